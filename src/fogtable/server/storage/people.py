"""People, the devices that they are signed in on, and the matches that are theirs."""

import time
from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, select, update

from fogtable.server.errors import NotNow, Unauthorised
from fogtable.server.messages import MatchSummary, Player
from fogtable.server.seating import Person, Status, Terms
from fogtable.server.storage.matches import read_seats
from fogtable.server.storage.schema import device_codes, matches, people, room_members, rooms, saves, seats, sessions

DEVICE_CODE_SECONDS = 600
LISTED_MATCHES = 200


def add_guest(connection: Connection, person: Person, session_hash: str) -> None:
    connection.execute(people.insert().values(id=person.id, name=person.name, created_at=time.time()))
    add_session(connection, person.id, session_hash)


def add_session(connection: Connection, person_id: str, session_hash: str) -> None:
    connection.execute(sessions.insert().values(hash=session_hash, person_id=person_id, created_at=time.time()))


def by_session(connection: Connection, session_hash: str) -> Person | None:
    row = connection.execute(select(people).join(sessions).where(sessions.c.hash == session_hash)).one_or_none()
    return None if row is None else Person(row.id, row.name)


def rename(connection: Connection, person: Person, name: str) -> Sequence[str]:
    """Returns the matches that changed. A seat named for a room or a shared device keeps its name."""
    connection.execute(update(people).filter_by(id=person.id).values(name=name))
    renamed = update(seats).filter_by(person_id=person.id, name=person.name).values(name=name)
    return touch(connection, connection.scalars(renamed.returning(seats.c.match_id)).all())


def touch(connection: Connection, match_ids: Sequence[str]) -> Sequence[str]:
    """After changing seats behind a live match's back: make its next write notice."""
    for match_id in set(match_ids):
        connection.execute(update(matches).filter_by(id=match_id).values(revision=matches.c.revision + 1))
    return match_ids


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
    row = connection.execute(select(people).filter_by(id=person_id)).one()
    return Person(row.id, row.name)


def absorb(connection: Connection, guest: Person, heir: Person) -> Sequence[str]:
    """Give a guest's seats, rooms and saves to the person that their device has become."""
    opposed = select(seats.c.match_id).filter_by(person_id=heir.id).join(matches).where(~matches.c.finished)
    if connection.scalar(select(seats.c.match_id).where(seats.c.person_id == guest.id, seats.c.match_id.in_(opposed))):
        raise NotNow(f"This device is playing against {heir.name}. Finish that match first, or use another device.")
    connection.execute(update(rooms).filter_by(host_id=guest.id).values(host_id=heir.id))
    joined = connection.scalars(select(room_members.c.room_id).filter_by(person_id=heir.id)).all()
    memberships = update(room_members).filter_by(person_id=guest.id).where(room_members.c.room_id.not_in(joined))
    connection.execute(memberships.values(person_id=heir.id))
    _move_saves(connection, guest, heir)
    moved = update(seats).filter_by(person_id=guest.id).values(person_id=heir.id)
    match_ids = connection.scalars(moved.returning(seats.c.match_id)).all()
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


def matches_of(connection: Connection, person_id: str) -> list[MatchSummary]:
    own = matches.c.id.in_(select(seats.c.match_id).filter_by(person_id=person_id))
    query = select(matches.c.id).where(own).order_by(matches.c.finished, matches.c.updated_at.desc())
    return summaries(connection, connection.scalars(query.limit(LISTED_MATCHES)).all(), person_id)


def summaries(connection: Connection, match_ids: Sequence[str], person_id: str | None) -> list[MatchSummary]:
    query = select(matches.c.id, matches.c.terms, matches.c.status).where(matches.c.id.in_(match_ids))
    seating = read_seats(connection, match_ids)
    found = {}
    for row in connection.execute(query):
        terms, status = msgspec.convert(row.terms, Terms), msgspec.convert(row.status, Status)
        found[row.id] = MatchSummary(
            id=row.id,
            game=terms.game,
            players=[Player(seat.name, seat.bot, seat.claimed) for seat in seating[row.id]],
            seats=[seat.number for seat in seating[row.id] if person_id and seat.person_id == person_id],
            host=person_id is not None and terms.host_id == person_id,
            local=terms.local,
            room=terms.room_id,
            to_act=list(status.to_act),
            ranks=None if status.ranks is None else list(status.ranks),
            halted=status.halted,
            updated_at=status.updated_at,
        )
    return [found[match_id] for match_id in match_ids if match_id in found]
