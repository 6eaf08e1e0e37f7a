from pathlib import Path

import pytest
from argon2 import PasswordHasher, profiles

from fogtable.core import registry
from fogtable.server.members import passwords
from tests.server.harness import TestServer, sign_up


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither restart it nor break it."""
    running = TestServer(tmp_path_factory.mktemp("club") / "club.sqlite", rate_limits=False)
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


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def members(own_server):
    """A new server, and two accounts on it."""
    server = own_server()
    return server, sign_up(server, "ada"), sign_up(server, "ben")


@pytest.fixture
def tally(own_server, tmp_path, monkeypatch):
    """A new server that also has the Tally game."""
    monkeypatch.setenv("TALLY_FOLDER", str(tmp_path))
    yield own_server(game_files=[Path(__file__).with_name("games") / "tally.py"])
    registry._loaded.pop("tally", None)
