"""Rooms and their members."""

import time
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select, update

from fogtable.server.errors import NotFound, NotNow, Unauthorised
from fogtable.server.keys import is_id, new_id
from fogtable.server.storage.schema import matches, room_codes, room_members, rooms

LISTED = 5
LATECOMERS = 8
"""How many may wait in a room beyond the game's seats while a match is on."""


class RoomMember(Struct, frozen=True):
    id: str
    name: str
    person_id: str | None
    bot: str | None
    seat: int | None


class Room(Struct, frozen=True):
    id: str
    host_id: str
    game: str
    options: dict[str, Any]
    deadline: int | None
    match_id: str | None
    playing: bool
    members: list[RoomMember]

    def member_who_is(self, person_id: str | None) -> RoomMember | None:
        return next((member for member in self.members if person_id and member.person_id == person_id), None)


def create(connection: Connection, room: Room, code_hash: str) -> None:
    row = {"id": room.id, "host_id": room.host_id, "game": room.game, "options": room.options}
    connection.execute(rooms.insert().values(**row, deadline=room.deadline, used_at=time.time()))
    add_code(connection, room.id, code_hash)


def read(connection: Connection, room_id: str) -> Room:
    query = select(rooms, matches.c.status).outerjoin(matches).where(rooms.c.id == room_id)
    row = connection.execute(query).one_or_none() if is_id(room_id) else None
    if row is None:
        raise NotFound("There is no such room.")
    members = connection.execute(select(room_members).filter_by(room_id=room_id).order_by("joined_at"))
    playing = row.status is not None and row.status["ranks"] is None and row.status["halted"] is None
    present = [msgspec.convert(member, RoomMember, from_attributes=True) for member in members]
    return Room(row.id, row.host_id, row.game, row.options, row.deadline, row.match_id, playing, present)


def add_code(connection: Connection, room_id: str, code_hash: str) -> None:
    connection.execute(room_codes.insert().values(hash=code_hash, room_id=room_id))


def join(connection: Connection, room_id: str, person_id: str, name: str, code_hash: str, seats: int) -> None:
    room = _take(connection, room_id)
    member = room.member_who_is(person_id)
    invited = connection.scalar(select(room_codes.c.hash).filter_by(hash=code_hash, room_id=room_id))
    if not (member or invited or person_id == room.host_id):
        raise Unauthorised("This link does not open the room. Ask the host for the whole link, or scan it again.")
    if any(other.name.casefold() == name.casefold() for other in room.members if other != member):
        raise NotNow(f"Someone in this room is already called {name}. Choose another name.")
    if member:
        connection.execute(update(room_members).filter_by(id=member.id).values(name=name))
    else:
        _add_member(connection, room, seats, name=name, person_id=person_id)


def add_bot(connection: Connection, room_id: str, level: str, seats: int) -> None:
    room = _take(connection, room_id)
    names = {member.name for member in room.members}
    name = next(name for n in range(1, len(names) + 2) if (name := f"Computer {n}") not in names)
    _add_member(connection, room, seats, name=name, bot=level)


def of_person(connection: Connection, person_id: str) -> list[Room]:
    """The latest that the person hosts or has joined."""
    joined = rooms.c.id.in_(select(room_members.c.room_id).filter_by(person_id=person_id))
    query = select(rooms.c.id).where(joined | (rooms.c.host_id == person_id)).order_by(rooms.c.used_at.desc())
    return [read(connection, room_id) for room_id in connection.scalars(query.limit(LISTED)).all()]


def matches_hosted_by(connection: Connection, person_id: str) -> Sequence[str]:
    query = select(matches.c.id).join(rooms).where(rooms.c.host_id == person_id, ~matches.c.finished)
    return connection.scalars(query).all()


def _take(connection: Connection, room_id: str) -> Room:
    """Writing first locks the row, so that two servers cannot both give away the last place."""
    change_settings(connection, room_id, used_at=time.time())
    return read(connection, room_id)


def _add_member(connection: Connection, room: Room, seats: int, **member: str) -> None:
    if len(room.members) >= seats + (LATECOMERS if room.playing else 0):
        raise NotNow(f"The room is full: the game has at most {seats} seats.")
    connection.execute(room_members.insert().values(id=new_id(), room_id=room.id, joined_at=time.time(), **member))


def remove_member(connection: Connection, room_id: str, member_id: str) -> None:
    connection.execute(room_members.delete().filter_by(room_id=room_id, id=member_id))


def change_settings(connection: Connection, room_id: str, **settings: object) -> None:
    connection.execute(update(rooms).filter_by(id=room_id).values(**settings))


def begin(connection: Connection, room: Room, match_id: str, seated: Sequence[RoomMember]) -> None:
    started = update(rooms).filter_by(id=room.id, match_id=room.match_id).values(match_id=match_id, used_at=time.time())
    if connection.execute(started).rowcount == 0:
        raise NotNow("The match has already begun.")
    connection.execute(update(room_members).filter_by(room_id=room.id).values(seat=None))
    for seat, member in enumerate(seated, 1):
        connection.execute(update(room_members).filter_by(id=member.id).values(seat=seat))


def reseat(connection: Connection, room_id: str, seat: int, member_id: str | None) -> None:
    """Whoever had the seat stays in the room without one, and may be handed it back."""
    connection.execute(update(room_members).filter_by(room_id=room_id, seat=seat).values(seat=None))
    connection.execute(update(room_members).filter_by(id=member_id).values(seat=seat))
