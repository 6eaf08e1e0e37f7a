"""Matches as files. A record holds every secret, so a live match leaves or enters the server only if it is local."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from fogtable.bots.roster import bot_path
from fogtable.core.errors import BadRecord
from fogtable.core.events import SPECTATOR
from fogtable.core.match import Match
from fogtable.core.record import Record
from fogtable.core.snapshot import Snapshot
from fogtable.server import limits, replays
from fogtable.server.bodies import NewNotes, decode
from fogtable.server.club import Club
from fogtable.server.errors import Malformed, TooEarly, TooLarge, TooMany
from fogtable.server.keys import new_id
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Progress
from fogtable.server.seating import Person, Seat, Terms
from fogtable.server.starting import RESERVED_EXTRAS, check_extras, name_local
from fogtable.server.storage import matches
from fogtable.server.wording import plain

MOVES_A_STRETCH = 2_000


def finished_record(live: LiveMatch) -> Record:
    if live.status.ranks is None:
        raise TooEarly("A record holds every secret, so it is given out only when the match is over.")
    return _record(live, notes={})


def record_for(live: LiveMatch, seat: int) -> Record:
    if not live.terms.local or seat == SPECTATOR:
        return finished_record(live)
    # TOML has no null, so notes are kept as JSON text.
    return _record(live, notes={str(seat.number): json.dumps(seat.notes) for seat in live.seats if seat.notes})


def _record(live: LiveMatch, notes: dict[str, str]) -> Record:
    bots = {str(seat.number): seat.bot for seat in live.seats if seat.bot}
    extras = live.terms.extras | {key: table for key, table in (("bots", bots), ("notes", notes)) if table}
    return replace(live.match.record(), players=tuple(seat.name for seat in live.seats), extras=extras)


async def open_file(club: Club, person: Person, data: bytes | str) -> str:
    """Make a record into a new local match, and return its id."""
    if person.id in club.imports:
        raise TooMany("Another of your games is still being opened.")
    progress = club.imports[person.id] = Progress(0, 0)
    try:
        record = await asyncio.to_thread(Record.parse, data)
        if len(record.moves) > limits.RECORD_MOVES:
            raise TooLarge(f"A record may have at most {limits.RECORD_MOVES} moves; this has {len(record.moves)}.")
        if not record.seed.isprintable():
            raise BadRecord("The seed has characters that cannot be printed.")
        progress.total = len(record.moves)
        match_id = new_id()
        await club.database.write(await _founding(club, match_id, person, record, progress))
        await club.hall.get(match_id)
        return match_id
    finally:
        del club.imports[person.id]


async def _founding(
    club: Club, match_id: str, person: Person, record: Record, progress: Progress
) -> Callable[[Connection], None]:
    match = await asyncio.to_thread(Match.opening_of, record)
    heading = replace(match.record(), extras={})
    terms = Terms(game=heading.game, options=record.options, extras=_extras(record), local=True, host_id=person.id)
    seats = _seats(match, record, person)
    snapshots: dict[int, Snapshot] = {}
    position = None
    for start in range(0, len(record.moves), MOVES_A_STRETCH):
        moves = record.moves[start : start + MOVES_A_STRETCH]
        stretch = await club.workers.run_aside(replays.stretch, heading, position, start, moves)
        position = stretch.last.position
        # This copy is only stored, so it needs no events: the live match gets them from the snapshots.
        match.restore(position, ((entry, ()) for entry in stretch.entries))
        progress.done = match.move_count
        if stretch.snapshot:
            snapshots[match.move_count] = stretch.snapshot
    found = club.hall.founding(match_id, match, terms, seats)

    def store(connection: Connection) -> None:
        found(connection)
        for after_moves, snapshot in snapshots.items():
            matches.add_snapshot(connection, match_id, after_moves, snapshot)

    return store


def _extras(record: Record) -> dict[str, Any]:
    kept = {key: value for key, value in record.extras.items() if key not in RESERVED_EXTRAS}
    extras: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(kept))
    check_extras(extras)
    return extras


def _seats(match: Match, record: Record, person: Person) -> list[Seat]:
    bots, notes = _by_seat(record, "bots"), _by_seat(record, "notes")
    seats = []
    for number in range(1, record.seats + 1):
        if level := bots.get(number):
            bot_path(match.game, level)
        seat = Seat.of_bot(number, level, record.seats) if level else Seat.of_person(number, person)
        seats.append(replace(seat, notes=_notes(number, notes.get(number, "{}"))))
    if all(seat.bot for seat in seats):
        # Somebody must own the match, or it could never be found again.
        seats[0] = Seat.of_person(1, person)
    names = [plain(name)[: limits.NAME_LENGTH] for name in record.players] or [""] * record.seats
    return [replace(seat, name=name or seat.name) for seat, name in zip(name_local(seats), names, strict=True)]


def _by_seat(record: Record, key: str) -> dict[int, str]:
    try:
        return msgspec.convert(record.extras.get(key, {}), dict[int, str], str_keys=True)
    except msgspec.ValidationError:
        raise BadRecord(f"The table [extras.{key}] must give text for each seat's number.") from None


def _notes(seat: int, text: str) -> dict[str, Any]:
    try:
        return decode(f'{{"notes": {text}}}', NewNotes).notes
    except Malformed:
        raise BadRecord(f"Seat {seat}'s notes in [extras.notes] are damaged.") from None
