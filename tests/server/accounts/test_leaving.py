import json
import time

import pytest
from sqlalchemy import func, select, update
from websockets.exceptions import ConnectionClosed

from fogtable.server import lifetimes
from fogtable.server.accounts import leaving, passwords
from fogtable.server.club import transaction
from fogtable.server.storage import schema
from fogtable.server.storage.connect import opened
from tests.server.harness import (
    DAYS,
    PASSWORD,
    Seat,
    block,
    challenge,
    inbox,
    invite,
    make_program,
    me,
    member,
    move,
    ok,
    seat_of,
    sign_in,
    start_match,
)
from tests.server.party import Party


def test_a_device_that_is_signed_out_stops_at_once_and_is_told_why(members):
    server, laptop, ben = members
    ok(sign_in(phone := server.browser(), "ada"))
    own = seat_of(phone, challenge(phone, ben))
    with server.watch(own.id, phone, seat=own.seat) as match, server.socket("/me/socket", phone) as page:
        page.receive()
        ok(laptop.put("/me/password", json={"password": PASSWORD, "new_password": "battery staple"}))
        for socket in (match, page):
            frame = socket.receive()
            assert (frame["code"], "password was changed" in frame["message"]) == ("not-signed-in", True)
    assert "password was changed" in own.send("resign").json()["message"]
    assert "password was changed" in me(phone)["signed_out"]


def test_only_the_request_that_makes_a_guest_says_that_they_have_just_arrived(server):
    client = server.program()
    assert [me(client)["just_arrived"] for _ in range(2)] == [True, False]


def test_a_revoked_token_closes_its_sockets(server):
    robot = member(server)
    token = make_program(robot)
    with server.watch(challenge(robot, server.browser())[0].id, token=token) as socket:
        ok(robot.delete("/me/token"))
        assert "revoked" in socket.receive()["message"]


def test_signing_up_only_makes_a_guests_sockets_connect_again(server):
    guest = server.browser()
    with server.watch(start_match(guest, mine=[1])[1]["id"], guest, seat=1) as socket:
        ok(guest.post("/accounts", json={"name": "reconnects", "password": PASSWORD}))
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
    assert closed.value.rcvd.code == 1012


def test_the_matches_of_an_account_that_the_host_closes_are_settled(members):
    server, ada, ben = members
    played, unplayed = challenge(ada, ben, control=DAYS, rated=True), challenge(ada, ben, control=DAYS, rated=True)
    for seat in played:
        move(seat)
    own, ben_id = seat_of(ben, played), me(ben)["id"]
    with server.watch(own.id, ben, seat=own.seat) as socket:
        with opened(server.settings.database) as engine, transaction(engine) as connection:
            leaving.close(connection, ben_id)
        assert "has closed this account" in socket.receive()["message"]
    server.upkeep()
    winner = seat_of(ada, played)
    assert (winner.look()["ranks"][winner.seat - 1], seat_of(ada, unplayed).look()["aborted"]) == (1, True)
    assert inbox(ada)["matches"] == []


def test_an_export_has_something_of_every_table_that_names_the_person(server):
    party = Party(server, people=1)
    host, other = party.host, member(server)
    ok(party.ask_to_join(host, "The host"))
    party.start()
    party.command("hand-over", seat=2, bot="easy")
    block(host, other)
    sent = ok(host.post("/challenges", json={"game": "smoke-screen", "best_of": 7}))
    ok(host.put("/me/pairing", json={"game": "smoke-screen", "control": DAYS | {"seconds": 99_999}}))
    ok(host.put("/me/saves/smoke-screen/1", json={"match": start_match(host, local=True)[1]["id"]}))
    data = ok(host.get("/me/export"))
    assert [room["id"] for room in data["rooms"]] == [party.room()["id"]]
    assert all(data[key] for key in ("memberships", "seats_handed_on", "blocked", "seeking", "sessions", "saves"))
    assert (data["challenges"][0]["id"], len(data["matches"])) == (sent["id"], 2)
    assert "hash" not in json.dumps(data)
    exported = {"sessions", "seats", "former_holders", "rematch_offers", "notices", "saves", "rooms", "room_members"}
    exported |= {"ratings", "rating_history", "blocks", "challenges", "pairing_queue"}
    exported |= {"playtest_answers", "tournaments", "entrants"}
    exported |= {"push_subscriptions", "reports", "moderation_log"}
    naming = {
        key.parent.table.name
        for table in schema.metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(schema.people)
    }
    assert naming == exported | {"device_codes"}


def age_everything(connection, seconds):
    columns = [
        *(table.c.created_at for table in (schema.people, schema.matches, schema.challenges)),
        *(schema.sessions.c.used_at, schema.rooms.c.used_at, schema.club.c.lifetimes_from),
        schema.pairing_queue.c.joined_at,
    ]
    for column in columns:
        connection.execute(update(column.table).values({column: column - seconds}))


def rows(server, table):
    return server.read(lambda connection: connection.scalar(select(func.count()).select_from(table)))


def test_what_nobody_uses_expires_and_no_played_match_or_save_does(members):
    server, ada, _ = members
    server.write(lambda connection: connection.execute(update(schema.club).values(lifetimes_from=time.time())))
    idle, player, saver, party = server.browser(), server.browser(), server.browser(), Party(server, people=0)
    played = Seat(player, start_match(player, local=True)[1]["id"], seat=1)
    played.play("knight left")
    unplayed = Seat(saver, start_match(saver, local=True)[1]["id"], seat=1)
    ok(saver.put("/me/saves/smoke-screen/1", json={"match": unplayed.id}))
    server.write(age_everything, lifetimes.ROOM - 60)
    server.run(server.club.expire())
    unplayed.look(), party.room(), inbox(idle)
    server.write(age_everything, 120)
    server.run(server.club.expire())
    gone = [unplayed.request("GET"), party.host.get(party.path), idle.get("/me/inbox")]
    assert [response.status_code for response in gone] == [404, 404, 401]
    played.look(), inbox(ada), ok(saver.post("/me/saves/smoke-screen/1/load"))
    assert rows(server, schema.room_codes) == 0
    server.write(age_everything, lifetimes.SESSION)
    server.run(server.club.expire())
    assert (ada.get("/me/inbox").status_code, rows(server, schema.saves)) == (401, 1)
    assert Seat(server.program(), played.id).look()["update"] == 1
    ok(sign_in(ada, "ada"))


def test_a_slow_offer_waits_with_its_page_closed_and_says_when_it_lapses(members):
    server, ada, ben = members
    ok(ada.post("/challenges", json={"game": "blockade", "control": DAYS}))
    ok(ben.put("/me/pairing", json={"game": "blockade", "control": DAYS}))
    server.let_pass(100)
    server.upkeep()
    assert (len(inbox(ada)["challenges"]), inbox(ben)["seeking"]["game"]) == (1, "blockade")
    server.write(age_everything, lifetimes.SLOW_OFFER + 60)
    server.run(server.club.expire())
    assert (inbox(ada)["challenges"], inbox(ben)["seeking"]) == ([], None)
    for client in (ada, ben):
        [notice] = inbox(client)["notices"]
        assert "14 days" in notice["text"]
        ok(client.delete(f"/me/notices/{notice['id']}"))
        assert inbox(client)["notices"] == []


def test_an_account_that_is_closed_while_its_password_is_checked_gets_no_session(server, monkeypatch):
    ada, is_right = member(server), passwords.is_right
    ada_id = me(ada)["id"]

    def close_meanwhile(*arguments):
        server.write(leaving.close, ada_id)
        return is_right(*arguments)

    monkeypatch.setattr(passwords, "is_right", close_meanwhile)
    assert ada.post("/me/token", json={"password": PASSWORD}).status_code == 401


def test_a_match_that_was_halted_when_its_player_left_is_settled_when_it_goes_on(tally):
    one, two = invite(tally.browser(), tally.browser(), game="tally")
    one.send("crash")
    ok(one.client.post("/me/delete", json={}))
    tally.restart()
    assert two.look()["ranks"] == [2, 1]


def test_a_server_finds_its_duties_by_itself(members):
    server, ada, ben = members
    own = seat_of(ada, challenge(ada, ben))
    server.write(leaving.close, me(ben)["id"])
    own.wait_until(lambda seen: seen["aborted"])
