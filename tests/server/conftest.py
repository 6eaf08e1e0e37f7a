import pytest

from tests.server.harness import TestServer


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither restart it nor break it."""
    running = TestServer(tmp_path_factory.mktemp("club") / "club.sqlite")
    yield running
    running.close()


@pytest.fixture
def own_server(tmp_path):
    """Call it, with any settings, for a server that the test may do anything to."""
    started = []

    def start(**settings):
        started.append(TestServer(tmp_path / f"club{len(started)}.sqlite", **settings))
        return started[-1]

    yield start
    for running in started:
        running.close()


@pytest.fixture
def program(server):
    return server.program()
