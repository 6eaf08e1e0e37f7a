"""A match's rows: its moves, seats, talk and snapshots."""

import time
from collections.abc import Callable, Sequence
from importlib.metadata import version

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection, and_, bindparam, func, select, update

from fogtable.core.record import Entry, Record
from fogtable.core.snapshot import Snapshot
from fogtable.server.messages import Line
from fogtable.server.seating import Seat, Status, Terms
from fogtable.server.storage import schema
from fogtable.server.storage.schema import matches, moves, people, snapshots, talk

# Another release may keep its states differently, so its snapshots are passed over.
SNAPSHOT_VERSION = version("fogtable")
IDS_AT_ONCE = 1_000


class Conflict(Exception):
    """Someone else changed the match first."""


class StoredMove(Struct, frozen=True):
    entry: Entry
    key: str | None = None


class Stored(Struct, kw_only=True):
    """A match as read, less the moves and talk that the reader said it had."""

    heading: Record
    """The record without its moves."""
    terms: Terms
    status: Status
    revision: int
    seats: list[Seat]
    moves: list[StoredMove]
    talk: list[Line]
    snapshot_at: int
    """How many moves the snapshots cover."""


class Revision(Struct, kw_only=True):
    """One change to a match, stored whole or not at all."""

    match_id: str
    number: int
    status: Status
    due_at: float | None
    awaits_computer: bool
    seats: Sequence[Seat] = ()
    moves_before: int = 0
    moves: Sequence[StoredMove] = ()
    talk_before: int = 0
    talk: Sequence[Line] = ()
    snapshot: Snapshot | None = None
    also: Sequence[Callable[[Connection], object]] = ()
    """Other writes that must stand or fall with this one."""


_REVISE = update(matches).where(matches.c.id == bindparam("match_id"), matches.c.revision == bindparam("last_seen"))
_REVISION = select(matches.c.revision).where(matches.c.id == bindparam("match_id"))
_FIRST_DUE = select(func.min(matches.c.due_at)).where(matches.c.due_at.is_not(None))
_ADD_MOVES = moves.insert()


def create(connection: Connection, heading: Record, terms: Terms, first: Revision) -> None:
    record = {"game": heading.game, "rules": heading.rules, "seed": heading.seed, "options": heading.options}
    row = {"id": first.match_id, "terms": terms, "created_at": time.time(), "listed": bool(terms.origin)}
    connection.execute(matches.insert(), record | row | _status_columns(first))
    seats = [{"match_id": first.match_id, **_seat_columns(seat)} for seat in first.seats]
    connection.execute(schema.seats.insert(), seats)
    _append(connection, first)
    if first.status.over:
        close(connection, first.match_id)


def revise(connection: Connection, revision: Revision) -> None:
    where = {"match_id": revision.match_id, "last_seen": revision.number - 1}
    if connection.execute(_REVISE, where | _status_columns(revision)).rowcount == 0:
        raise Conflict
    for seat in revision.seats:
        row = update(schema.seats).filter_by(match_id=revision.match_id, number=seat.number)
        connection.execute(row, _seat_columns(seat))
    _append(connection, revision)


def close(connection: Connection, match_id: str) -> None:
    connection.execute(update(matches).filter_by(id=match_id).values(listed=False))
    connection.execute(update(schema.seats).filter_by(match_id=match_id).values(ended_at=time.time()))


def touch(connection: Connection, match_ids: Sequence[str]) -> Sequence[str]:
    """After changing seats behind a live match's back: make its next write notice."""
    for match_id in sorted(set(match_ids)):
        connection.execute(update(matches).filter_by(id=match_id).values(revision=matches.c.revision + 1))
    return match_ids


def _seat_columns(seat: Seat) -> dict[str, object]:
    return {name: value for name, value in structs.asdict(seat).items() if name in schema.seats.c}


def _status_columns(revision: Revision) -> dict[str, object]:
    return {
        "revision": revision.number,
        "status": revision.status,
        "finished": revision.status.over,
        "updated_at": revision.status.updated_at,
        "due_at": revision.due_at,
        "awaits_computer": revision.awaits_computer,
    }


def _append(connection: Connection, revision: Revision) -> None:
    match_id = revision.match_id
    if revision.moves:
        rows = [
            {"match_id": match_id, "number": number, "seat": move.entry.seat, "move": move.entry.move, "key": move.key}
            for number, move in enumerate(revision.moves, revision.moves_before + 1)
        ]
        connection.execute(_ADD_MOVES, rows)
    for number, line in enumerate(revision.talk, revision.talk_before + 1):
        words = {"seat": line.seat, "text": line.text, "to_seat": line.to, "tag": line.tag, "turn": line.turn}
        connection.execute(talk.insert(), {"match_id": match_id, "number": number, **words})
    if revision.snapshot:
        add_snapshot(connection, match_id, revision.moves_before + len(revision.moves), revision.snapshot)
    for write in revision.also:
        write(connection)


def read(connection: Connection, match_id: str, moves_known: int = 0, talk_known: int = 0) -> Stored | None:
    row = connection.execute(select(matches).filter_by(id=match_id)).one_or_none()
    if row is None:
        return None
    seats = read_seats(connection, [match_id])[match_id]
    played = select(moves.c.seat, moves.c.move, moves.c["key"]).filter_by(match_id=match_id).order_by(moves.c.number)
    said = select(talk.c.seat, talk.c.text, talk.c.to_seat, talk.c.tag, talk.c.turn).filter_by(match_id=match_id)
    return Stored(
        heading=Record(game=row.game, seats=len(seats), rules=row.rules, seed=row.seed, options=row.options),
        terms=msgspec.convert(row.terms, Terms),
        status=msgspec.convert(row.status, Status),
        revision=row.revision,
        seats=seats,
        moves=[
            StoredMove(Entry(seat, move), key)
            for seat, move, key in connection.execute(played.where(moves.c.number > moves_known)).all()
        ],
        talk=[Line(*line) for line in connection.execute(said.where(talk.c.number > talk_known).order_by("number"))],
        snapshot_at=connection.scalar(select(func.max(snapshots.c.moves)).filter_by(match_id=match_id)) or 0,
    )


def read_if_changed(connection: Connection, match_id: str, revision: int, moves: int, lines: int) -> Stored | None:
    unchanged = connection.scalar(_REVISION, {"match_id": match_id}) == revision
    return None if unchanged else read(connection, match_id, moves, lines)


def revisions(connection: Connection, match_ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(match_ids), IDS_AT_ONCE):
        some = matches.c.id.in_(match_ids[start : start + IDS_AT_ONCE])
        found.update(
            (row.id, row.revision) for row in connection.execute(select(matches.c.id, matches.c.revision).where(some))
        )
    return found


def read_seats(connection: Connection, match_ids: Sequence[str]) -> dict[str, list[Seat]]:
    found: dict[str, list[Seat]] = {match_id: [] for match_id in match_ids}
    # A seat shows as an account only under the account's own name, not one typed for a room or a shared device.
    account = func.coalesce(and_(people.c.handle.is_not(None), people.c.name == schema.seats.c.name), False)
    program = func.coalesce(people.c.program, False)
    query = select(schema.seats, account.label("account"), program.label("program")).outerjoin(people)
    query = query.where(schema.seats.c.match_id.in_(match_ids)).order_by("number")
    for row in connection.execute(query):
        found[row.match_id].append(msgspec.convert(row, Seat, from_attributes=True))
    return found


def add_snapshot(connection: Connection, match_id: str, after_moves: int, snapshot: Snapshot) -> None:
    """Only the latest position is of any use, but each stretch's events are."""
    own = snapshots.c.match_id == match_id
    connection.execute(update(snapshots).where(own, snapshots.c.position.is_not(None)).values(position=None))
    row = {"match_id": match_id, "moves": after_moves, "version": SNAPSHOT_VERSION, **structs.asdict(snapshot)}
    connection.execute(snapshots.insert(), row)


def read_snapshots(connection: Connection, match_id: str, up_to: int) -> tuple[list[bytes], bytes]:
    """Every stretch of events, and the last position."""
    query = select(snapshots).filter_by(match_id=match_id).where(snapshots.c.moves <= up_to).order_by("moves")
    rows = connection.execute(query).all()
    if not rows or rows[-1].position is None or any(row.version != SNAPSHOT_VERSION for row in rows):
        return [], b""
    return [row.told for row in rows], rows[-1].position


def drop_snapshots(connection: Connection, match_id: str) -> None:
    connection.execute(snapshots.delete().where(snapshots.c.match_id == match_id))


def awaiting_computer(connection: Connection, since_before: float) -> Sequence[str]:
    query = select(matches.c.id).filter_by(awaits_computer=True).where(matches.c.updated_at < since_before)
    return connection.scalars(query).all()


def timers(connection: Connection, now: float) -> tuple[Sequence[str], bool]:
    """The matches whose time has run out, and whether any clock is running at all."""
    first = connection.scalar(_FIRST_DUE)
    if first is None or first > now:
        return [], first is not None
    return connection.scalars(select(matches.c.id).where(matches.c.due_at <= now)).all(), True
