"""People, the devices that they are signed in on, and the matches that are theirs."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select, update

from fogtable.server.errors import NotNow, Unauthorised
from fogtable.server.seating import Person
from fogtable.server.storage.matches import touch
from fogtable.server.storage.schema import device_codes, matches, people, room_members, rooms, saves, seats, sessions

DEVICE_CODE_SECONDS = 600


def as_person(row: Row[*tuple[Any, ...]]) -> Person:
    return Person(row.id, row.name, account=row.handle is not None, program=row.program)


def add_guest(connection: Connection, person: Person, session_hash: str) -> None:
    connection.execute(people.insert().values(id=person.id, name=person.name, created_at=time.time()))
    add_session(connection, person.id, session_hash)


def add_session(connection: Connection, person_id: str, session_hash: str) -> None:
    connection.execute(sessions.insert().values(hash=session_hash, person_id=person_id, created_at=time.time()))


def by_session(connection: Connection, session_hash: str, *, token: bool = False) -> Person | None:
    query = select(people).join(sessions).where(sessions.c.hash == session_hash, sessions.c.token == token)
    row = connection.execute(query).one_or_none()
    return None if row is None else as_person(row)


def by_id(connection: Connection, person_id: str) -> Person:
    return as_person(connection.execute(select(people).filter_by(id=person_id)).one())


def end_session(connection: Connection, session_hash: str) -> None:
    connection.execute(sessions.delete().filter_by(hash=session_hash))


def rename(connection: Connection, person: Person, name: str) -> Sequence[str]:
    """Returns the matches that changed. A seat named for a room or a shared device keeps its name."""
    connection.execute(update(people).filter_by(id=person.id).values(name=name))
    renamed = update(seats).filter_by(person_id=person.id, name=person.name).values(name=name)
    return touch(connection, connection.scalars(renamed.returning(seats.c.match_id)).all())


def add_device_code(connection: Connection, person_id: str, code_hash: str) -> None:
    now = time.time()
    connection.execute(device_codes.delete().where(device_codes.c.expires_at < now))
    connection.execute(
        device_codes.insert().values(hash=code_hash, person_id=person_id, expires_at=now + DEVICE_CODE_SECONDS)
    )


def spend_device_code(connection: Connection, code_hash: str) -> Person:
    fresh = device_codes.delete().where(device_codes.c.hash == code_hash, device_codes.c.expires_at > time.time())
    person_id = connection.scalar(fresh.returning(device_codes.c.person_id))
    if person_id is None:
        raise Unauthorised("This code has been used or has expired. Show a new one on the other device.")
    return by_id(connection, person_id)


def check_not_playing_others(connection: Connection, guest: Person) -> None:
    """Before a device's code is used: anyone may have made it, an opponent too, and it would hand them the seat."""
    in_play = select(seats.c.match_id).filter_by(person_id=guest.id).join(matches).where(~matches.c.finished)
    others = select(seats.c.match_id).filter_by(bot=None).where(seats.c.person_id.is_distinct_from(guest.id))
    if connection.scalar(others.where(seats.c.match_id.in_(in_play))):
        raise NotNow(
            "This device is in a match with other people, and the link would share its seat. "
            "Finish that match first, or make a link here and open it on your other device."
        )


def absorb(connection: Connection, guest: Person, heir: Person) -> Sequence[str]:
    """Give a guest's seats, rooms and saves to the person that their device has become."""
    if guest.account or guest.id == heir.id:
        return ()
    opposed = select(seats.c.match_id).filter_by(person_id=heir.id).join(matches).where(~matches.c.finished)
    if connection.scalar(select(seats.c.match_id).where(seats.c.person_id == guest.id, seats.c.match_id.in_(opposed))):
        raise NotNow(f"This device is playing against {heir.name}. Finish that match first, or use another device.")
    connection.execute(update(rooms).filter_by(host_id=guest.id).values(host_id=heir.id))
    joined = connection.scalars(select(room_members.c.room_id).filter_by(person_id=heir.id)).all()
    memberships = update(room_members).filter_by(person_id=guest.id).where(room_members.c.room_id.not_in(joined))
    connection.execute(memberships.values(person_id=heir.id))
    _move_saves(connection, guest, heir)
    rename(connection, guest, heir.name)
    moved = update(seats).filter_by(person_id=guest.id).values(person_id=heir.id)
    match_ids = connection.scalars(moved.returning(seats.c.match_id)).all()
    connection.execute(people.delete().filter_by(id=guest.id))
    for row in connection.execute(select(matches.c.id, matches.c.terms).where(matches.c.id.in_(match_ids))).all():
        if row.terms["host_id"] == guest.id:
            connection.execute(update(matches).filter_by(id=row.id).values(terms=row.terms | {"host_id": heir.id}))
    return touch(connection, match_ids)


def _move_saves(connection: Connection, guest: Person, heir: Person) -> None:
    """A save whose slot is taken goes to the next free one, past the third if need be."""
    taken = {(row.game, row.slot) for row in connection.execute(select(saves).filter_by(person_id=heir.id))}
    for game, slot in connection.execute(select(saves.c.game, saves.c.slot).filter_by(person_id=guest.id)).all():
        free = next(n for n in (slot, *range(1, len(taken) + 2)) if (game, n) not in taken)
        taken.add((game, free))
        moved = update(saves).filter_by(person_id=guest.id, game=game, slot=slot)
        connection.execute(moved.values(person_id=heir.id, slot=free))
