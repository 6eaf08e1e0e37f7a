from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from fogtable import FogtableError
from fogtable.cli import build_app
from tests.server.harness import BLITZ, TestServer, challenge, move, ok, sign_up, start_match


def run(*words):
    return CliRunner().invoke(build_app(words[0]), list(map(str, words)), catch_exceptions=False).output


@pytest.fixture
def server(tmp_path):
    with closing(TestServer(tmp_path / "club.sqlite")) as running:
        yield running


def test_a_backup_made_during_play_restores(server, tmp_path):
    database, backup = server.settings.database, tmp_path / "backup.sqlite"
    (one, two), _ = start_match(server.program())
    one.play("knight left")
    busy, _ = start_match(server.program(), "blockade")
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(lambda: [move(busy[number % 2]) for number in range(6)])
        run("backup", backup, "--database", database)
    playing.result()
    two.play("peasant left")
    with pytest.raises(FogtableError, match="Another Fogtable server"):
        run("restore", backup, "--database", database)
    server.stop()
    said = run("restore", backup, "--database", database)
    server.start()
    assert one.look()["update"] == 1
    assert busy[0].look()["halted"] is None
    server.stop()
    run("restore", said.split()[-1], "--database", database)
    server.start()
    assert one.look()["update"] == 2


def test_a_restore_never_meets_a_lost_databases_log(server, tmp_path):
    run("backup", tmp_path / "backup.sqlite", "--database", server.settings.database)
    (tmp_path / "lost.sqlite-wal").write_bytes(b"left by a crash")
    run("restore", tmp_path / "backup.sqlite", "--database", tmp_path / "lost.sqlite")
    assert not (tmp_path / "lost.sqlite-wal").exists()


def test_nothing_is_overwritten_by_mistake(server, tmp_path):
    database, notes = server.settings.database, tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    for words, cause in [
        (("backup", notes, "--database", database), "already exists"),
        (("backup", database, "--force", "--database", database), "the database itself"),
        (("backup", tmp_path / "no/folder", "--database", database), "Cannot write"),
        (("backup", tmp_path / "copy", "--database", tmp_path / "typo"), "no file"),
        (("restore", notes, "--database", database), "not a Fogtable database"),
    ]:
        with pytest.raises(FogtableError, match=cause):
            run(*words)
    assert notes.read_text().startswith("Not a database")
    start_match(server.program())


def test_a_club_moves_to_postgres_whole(server, postgres):
    ada, ben = sign_up(server, "ada"), sign_up(server, "ben")
    challenge(ada, ben, control=BLITZ, rated=True)[0].play("resign")
    one, two = challenge(ada, ben, "smoke-screen", options={"first": 1})
    one.play("knight left smoke")
    ok(one.request("POST", "/talk", text="Grüß dich", to=2))

    def everything():
        return one.look(), two.look(), ok(ada.get("/me/export")), ok(ben.get("/leaderboards/blockade"))

    before, source, target = everything(), server.settings.database, postgres.new_database()
    with pytest.raises(FogtableError, match="Another Fogtable server"):
        run("transfer", target, "--database", source)
    server.stop()
    run("transfer", target, "--database", source)
    with pytest.raises(FogtableError, match="already holds a club"):
        run("transfer", target, "--database", source)
    server.settings = server.settings.model_copy(update={"database": target})
    server.start()
    assert everything() == before
    move(two)
