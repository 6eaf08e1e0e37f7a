import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from fogtable import find_game
from fogtable.core import registry
from fogtable.lab.game_file import load_game_file
from fogtable.server import size_limits
from fogtable.server.matches import live
from fogtable.server.storage.connect import opened
from fogtable.server.storage.schema import metadata
from tests.server.conftest import TALLY
from tests.server.harness import BLITZ, eventually, ok, refused, start_match


def sql(server, statement):
    with closing(sqlite3.connect(server.settings.database)) as database, database:
        return database.execute(statement).fetchall()


def test_the_migrations_build_the_schema(tmp_path, any_database):
    with opened(any_database or str(tmp_path / "club.sqlite")) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_restart_keeps_every_match_as_each_seat_saw_it(own_server):
    server = own_server()
    (one, two), _ = start_match(server.program())
    one.play("knight left smoke", key="a")
    ok(two.request("PUT", "/notes", notes={"guess": "knight"}))
    before = one.look(), two.look()
    server.restart()
    one.play("knight left smoke", key="a")
    assert (one.look(), two.look()) == before


def test_a_full_disk_refuses_the_move_and_keeps_the_match(own_server):
    server = own_server()
    (one, two), _ = start_match(server.program())
    one.look()
    pages = [1]

    @event.listens_for(server.club.database._writing, "begin")
    def limit_the_file(connection):
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages[0]}")

    sql(server, "CREATE TABLE ballast (weight)")
    sql(server, "CREATE TRIGGER heavy AFTER INSERT ON moves BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END")
    with server.watch(two.id, token=two.token) as socket:
        response = one.send("knight left", key="a")
        assert (refused(response), socket.drain(), one.look()["update"]) == ((503, "storage"), [], 0)
        assert "full" in response.json()["message"]
        pages[0] = 1_000_000
        one.play("knight left", key="a")
        assert len(socket.drain()) == 1


def test_a_move_whose_sender_hangs_up_while_it_is_stored_still_reaches_the_others(server, program):
    (_, two), _ = start_match(program)

    async def hang_up():
        match = await server.club.matches.get(two.id)
        sending = asyncio.create_task(match.change(lambda change: change.play(1, "knight left")))
        await asyncio.sleep(0)
        sending.cancel()
        await asyncio.wait([sending])
        await match._recovery

    with server.watch(two.id, token=two.token) as socket:
        server.run(hang_up())
        socket.drain()
        assert socket.document["update"] == 1


def test_a_game_that_raises_stops_only_its_own_match(tally):
    (broken, _), _ = start_match(tally.program(), "tally")
    (sound, _), _ = start_match(tally.program(), "tally")
    response = broken.send("crash")
    assert refused(response) == refused(broken.send("one")) == (409, "halted")
    assert "crash" not in response.text
    assert broken.look()["halted"]
    sound.play("one")


def test_no_time_runs_while_a_match_is_halted(tally):
    (one, two), _ = start_match(tally.program(), "tally", control=BLITZ)
    two.look()
    one.send("crash")
    tally.let_pass(200)
    tally.restart()
    one.play("one")


def test_a_match_whose_game_has_gone_is_kept_and_comes_back_with_it(tally):
    owner = tally.browser()
    (one, _), _ = start_match(tally.program(), "tally")
    _, mine = start_match(owner, "tally", local=True)
    one.play("one")
    registry._loaded.pop("tally")
    tally.restart(game_files=())
    assert refused(one.request("GET")) == refused(owner.get(f"/matches/{mine['id']}")) == (409, "halted")
    assert "unavailable" in ok(owner.get("/me/matches"))[0]["halted"]
    tally.restart(game_files=(TALLY,))
    assert (one.look()["halted"], one.look()["view"]["total"]) == (None, 1)


def test_a_match_whose_rules_have_changed_is_unavailable(tally, monkeypatch):
    (one, _), _ = start_match(tally.program(), "tally")
    one.play("one")
    monkeypatch.setattr(find_game("tally"), "to_act", lambda state: (1,) if state.total else (1, 2))
    tally.restart()
    assert "unavailable" in one.request("GET").json()["message"]


@pytest.mark.parametrize("damage", [None, "told = x'c1'", "position = x'80'", "version = 'another'"])
def test_snapshots_spare_a_replay_and_are_only_a_cache(tally, monkeypatch, damage):
    monkeypatch.setattr(live, "MOVES_A_SNAPSHOT", 3)
    (one, _), _ = start_match(tally.program(), "tally")
    for _ in range(9):
        one.play("two")
    before = one.look()
    if damage:
        sql(tally, f"UPDATE snapshots SET {damage}")
    game, replayed = find_game("tally"), []
    monkeypatch.setattr(game, "check", lambda view, move: replayed.append(move))
    tally.restart()
    assert (one.look(), len(replayed)) == (before, 9 if damage else 1)
    for _ in range(4):
        one.play("two")
    before = one.look()
    tally.restart()
    assert one.look() == before


def test_an_idle_match_leaves_memory_and_a_watched_one_stays(own_server, monkeypatch):
    server = own_server()
    (idle, _), _ = start_match(server.program())
    (watched, _), _ = start_match(server.program())
    idle.play("knight left")
    monkeypatch.setattr(size_limits, "IDLE_SECONDS", 0)
    with server.watch(watched.id) as socket:
        eventually(lambda: len(server.club.matches) == 1)
        watched.play("knight left")
        assert socket.drain()
    assert idle.look()["update"] == 1


def test_a_finished_match_leaves_memory_sooner(own_server, monkeypatch):
    server = own_server()
    (finished, _), _ = start_match(server.program())
    (going, _), _ = start_match(server.program())
    going.play("knight left")
    finished.play("resign")
    monkeypatch.setattr(size_limits, "FINISHED_IDLE_SECONDS", 0)
    eventually(lambda: len(server.club.matches) == 1)
    assert finished.look()["ranks"] == [2, 1]


def test_a_match_in_play_that_is_removed_unannounced_is_found_by_the_second_poll(own_server):
    server = own_server()
    (one, _), _ = start_match(server.program())
    one.look()
    server.run(server.club.matches.poll())
    one.play("knight left")
    sql(server, "UPDATE matches SET discard_at = 1e12, revision = revision + 1")
    for _ in range(2):
        server.run(server.club.matches.poll())
    assert len(server.club.matches) == 0


@pytest.mark.parametrize("default", [lambda view: 1 / 0, lambda view: "nine"], ids=["raises", "is illegal"])
def test_a_default_move_that_fails_halts_its_match(tally, monkeypatch, default):
    monkeypatch.setattr(find_game("tally"), "default_move", default)
    (one, two), _ = start_match(tally.program(), "tally", deadline=30)
    one.look(), two.look()
    tally.let_pass(32)
    assert "rules failed" in two.look()["halted"]
    assert refused(one.send("one")) == (409, "halted")


def test_a_snapshot_is_used_only_under_the_rules_that_wrote_it(own_server, tmp_path, monkeypatch):
    """For a game that is registered, as an installed one is. One served from a file keeps its old rules."""
    monkeypatch.setattr(live, "MOVES_A_SNAPSHOT", 3)
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))
    rules = tmp_path / "edited_tally.py"
    rules.write_text(TALLY.read_text())
    load_game_file(rules)
    server = own_server()
    (one, _), _ = start_match(server.program(), "tally")
    for _ in range(9):
        one.play("two")
    rules.write_text(TALLY.read_text().replace('"two": 2', '"two": 4'))
    load_game_file(rules)
    server.restart()
    assert one.look()["view"]["total"] == 36
