"""Rooms: a table that fills by one link, and plays one match after another."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection
from starlette.websockets import WebSocket

from fogtable.bots.roster import bot_path
from fogtable.core.options import read_options
from fogtable.core.registry import find_game
from fogtable.server import starting
from fogtable.server.bodies import NewBot, NewMember, NewRoom, RoomSettings
from fogtable.server.club import Club
from fogtable.server.errors import NotHost, NotNow, Unauthorised
from fogtable.server.keys import hashed, new_id, new_secret
from fogtable.server.messages import CreatedRoom, Link, MatchId, Member, RoomDocument
from fogtable.server.routes.callers import Address, Caller, MayStart, TheClub, Visitor, club_of, visitor
from fogtable.server.routes.plumbing import Routes
from fogtable.server.routes.socketry import conversation, show_while_open
from fogtable.server.seating import Person, Seat, Terms, deadline
from fogtable.server.storage import rooms
from fogtable.server.storage.rooms import Room
from fogtable.server.wording import read_name

routes = Routes()


async def _room(club: TheClub, room_id: str) -> Room:
    return await club.database.read(rooms.read, room_id)


TheRoom = Annotated[Room, Depends(_room)]


async def _hosted_room(room: TheRoom, person: Caller) -> Room:
    if room.host_id != person.id:
        raise NotHost("Only the room's host can do that.")
    return room


HostedRoom = Annotated[Room, Depends(_hosted_room)]


@routes.post("/rooms")
async def create_room(club: TheClub, person: Caller, address: Address, _: MayStart, body: NewRoom) -> CreatedRoom:
    game = find_game(body.game)
    read_options(game, body.options)
    room = Room(new_id(), person.id, game.name, body.options, body.deadline, match_id=None, playing=False, members=[])
    code = new_secret()
    await club.database.write(rooms.create, room, hashed(code))
    return CreatedRoom(room.id, _link(address, room, code))


@routes.get("/me/rooms")
async def my_rooms(club: TheClub, person: Caller) -> list[RoomDocument]:
    return [_document(room, person) for room in await club.database.read(rooms.of_person, person.id)]


@routes.get("/rooms/{room_id}")
async def get_room(room: TheRoom, person: Visitor) -> RoomDocument:
    return _document(room, person)


@routes.router.websocket("/rooms/{room_id}/socket")
async def room_socket(socket: WebSocket, room_id: str) -> None:
    async def look() -> RoomDocument:
        return _document(await _room(club_of(socket), room_id), await visitor(socket))

    async with conversation(socket) as outbox:
        await show_while_open(socket, outbox, f"room:{room_id}", look)


@routes.post("/rooms/{room_id}/members")
async def join_room(club: TheClub, room: TheRoom, person: Caller, body: NewMember) -> None:
    name, code_hash, seats = read_name(body.name), hashed(body.code or ""), find_game(room.game).seats[-1]
    await _change(club, room, partial(rooms.join, person_id=person.id, name=name, code_hash=code_hash, seats=seats))


@routes.post("/rooms/{room_id}/links")
async def share_room(club: TheClub, room: TheRoom, person: Caller, address: Address) -> Link:
    if person.id != room.host_id and room.member_who_is(person.id) is None:
        raise Unauthorised("Only those in the room can invite others.")
    code = new_secret()
    await club.database.write(rooms.add_code, room.id, hashed(code))
    return Link(_link(address, room, code))


@routes.post("/rooms/{room_id}/bots")
async def add_bot(club: TheClub, room: HostedRoom, body: NewBot) -> None:
    game = find_game(room.game)
    bot_path(game, body.bot)
    await _change(club, room, partial(rooms.add_bot, level=body.bot, seats=game.seats[-1]))


@routes.delete("/rooms/{room_id}/members/{member_id}")
async def remove_member(club: TheClub, room: TheRoom, person: Caller, member_id: str) -> None:
    own = room.member_who_is(person.id)
    if person.id != room.host_id and (own is None or own.id != member_id):
        raise NotHost("Only the room's host can remove someone else.")
    if any(member.id == member_id for member in room.members):
        await _change(club, room, partial(rooms.remove_member, member_id=member_id))


@routes.put("/rooms/{room_id}/settings")
async def change_settings(club: TheClub, room: HostedRoom, body: RoomSettings) -> None:
    read_options(find_game(room.game), body.options)
    await _change(club, room, partial(rooms.change_settings, options=body.options, deadline=body.deadline))


@routes.post("/rooms/{room_id}/start")
async def start_match(club: TheClub, room: HostedRoom, _: MayStart) -> MatchId:
    if room.playing:
        raise NotNow("The room's match is still going.")
    if any(member.bot for member in room.members):
        club.workers.check_room()
    terms = Terms(
        game=room.game, options=room.options, control=deadline(room.deadline), host_id=room.host_id, room_id=room.id
    )
    seats = [
        Seat(number=number, name=member.name, person_id=member.person_id, bot=member.bot)
        for number, member in enumerate(room.members, 1)
    ]
    match_id = new_id()
    found = club.hall.founding(match_id, await starting.set_up(terms, len(seats)), terms, seats)

    def begin(connection: Connection, room_id: str) -> None:
        found(connection)
        rooms.begin(connection, room, match_id, room.members)

    await _change(club, room, begin)
    await club.hall.get(match_id)
    return MatchId(match_id)


async def _change(club: Club, room: Room, write: Callable[[Connection, str], None]) -> None:
    await club.database.write(write, room.id)
    club.signals.send(f"room:{room.id}")


def _link(address: str, room: Room, code: str) -> str:
    return f"{address}/room/{room.id}#{code}"


def _document(room: Room, person: Person | None) -> RoomDocument:
    own = room.member_who_is(person.id if person else None)
    host = person is not None and person.id == room.host_id
    return RoomDocument(
        id=room.id,
        game=room.game,
        options=room.options if host else {},
        deadline=room.deadline,
        members=[Member(member.id, member.name, member.bot, member.seat) for member in room.members],
        you=own.id if own else None,
        host=host,
        match=room.match_id,
        playing=room.playing,
    )
