import os

import pytest

from tests.server.services import Missing, Postgres, Redis


def started(service):
    try:
        return service()
    except Missing as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def postgres():
    service = started(Postgres)
    yield service
    service.remove()


@pytest.fixture
def redis():
    service = started(Redis)
    yield service
    service.stop()
