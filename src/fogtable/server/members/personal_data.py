"""Taking one's data away, and leaving."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, select

from fogtable.core.errors import FogtableError
from fogtable.core.referee import RESIGN
from fogtable.server import hosting
from fogtable.server.club import Club
from fogtable.server.seating import Person
from fogtable.server.storage import accounts, blocks, listings, matches, ratings, rooms
from fogtable.server.storage.schema import saves, seats
from fogtable.server.timekeeper import remove


def export(connection: Connection, person: Person) -> dict[str, Any]:
    own = select(seats.c.match_id).filter_by(person_id=person.id).distinct()
    match_ids = connection.scalars(own.order_by("match_id")).all()
    slots = connection.execute(select(saves).filter_by(person_id=person.id))
    return {
        "person": person,
        "ratings": ratings.ratings_of(connection, person.id, points=None),
        "blocked": [blocked.name for blocked in blocks.blocked_by(connection, person.id)],
        "saves": [{"game": row.game, "slot": row.slot, "label": row.label, "record": row.record} for row in slots],
        "matches": [_match(connection, match_id, person) for match_id in match_ids],
    }


async def erase(club: Club, person: Person) -> None:
    """Unfinished matches are resigned first, so that nobody is left waiting and nobody escapes a rated loss."""
    for summary in await club.database.read(listings.unfinished_of, person.id):
        for seat in [] if summary.local else summary.seats:
            with suppress(FogtableError):
                live = await club.hall.get(summary.id)
                await live.change(partial(remove, seat=seat, move=RESIGN))
    # Their rooms go with them, and then nobody could end a pause.
    for match_id in await club.database.read(rooms.matches_hosted_by, person.id):
        with suppress(FogtableError):
            await (await club.hall.get(match_id)).change(hosting.resume)
    changed = await club.database.write(accounts.erase, person.id)
    for live in club.hall.loaded(changed):
        if live.terms.local:
            club.hall.forget(live.id)
    await club.hall.refresh(changed)
    club.signals.send("lobby")


def _match(connection: Connection, match_id: str, person: Person) -> dict[str, Any]:
    """Only finished and local matches come with a record: an export shows no more than the seat knows."""
    (summary,) = listings.summaries(connection, [match_id], person.id)
    stored = matches.read(connection, match_id)
    assert stored is not None
    names = tuple(player.name for player in summary.players)
    record = replace(stored.heading, moves=tuple(move.entry for move in stored.moves), players=names)
    own = set(summary.seats)
    return {
        "summary": summary,
        "record": record.text() if summary.ranks or summary.local else None,
        "notes": {seat.number: seat.notes for seat in stored.seats if seat.number in own},
        "talk": [line for line in stored.talk if line.to is None or own & {line.seat, line.to}],
    }
