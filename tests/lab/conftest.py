import pytest

from tests.lab.commands import forgetting_games


@pytest.fixture(autouse=True)
def _forget_games():
    with forgetting_games():
        yield
