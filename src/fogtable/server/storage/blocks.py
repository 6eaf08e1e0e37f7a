"""Who has blocked whom. Two such people are never paired, cannot challenge each other, and the blocked one is muted."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, or_, select, update

from fogtable.server.seating import Person
from fogtable.server.storage.matches import touch
from fogtable.server.storage.people import as_person
from fogtable.server.storage.schema import blocks, challenges, matches, people, seats


def block(connection: Connection, person_id: str, blocked_id: str, from_match: str | None) -> Sequence[str]:
    """Returns the matches in which this muted someone: the one that it was done from, and unfinished ones."""
    unblock(connection, person_id, blocked_id)
    connection.execute(blocks.insert().values(person_id=person_id, blocked_id=blocked_id))
    for sender, target in ((person_id, blocked_id), (blocked_id, person_id)):
        connection.execute(challenges.delete().filter_by(person_id=sender, target_id=target))
    current = or_(seats.c.ended_at.is_(None), seats.c.match_id == from_match)
    own = connection.scalars(select(seats.c.match_id).filter_by(person_id=person_id).where(current)).all()
    # Muting in an anonymous match would tell the blocker which seat is whose.
    return [
        match_id for match_id in own if not _is_anonymous(connection, match_id) and mute_blocked(connection, match_id)
    ]


def unblock(connection: Connection, person_id: str, blocked_id: str) -> None:
    connection.execute(blocks.delete().filter_by(person_id=person_id, blocked_id=blocked_id))


def blocked_by(connection: Connection, person_id: str) -> list[Person]:
    query = select(people).join(blocks, blocks.c.blocked_id == people.c.id).where(blocks.c.person_id == person_id)
    return [as_person(row) for row in connection.execute(query.order_by(people.c.name))]


def kept_apart_from(connection: Connection, person_id: str) -> set[str]:
    either = or_(blocks.c.person_id == person_id, blocks.c.blocked_id == person_id)
    return {other for pair in connection.execute(select(blocks).where(either)) for other in pair} - {person_id}


def among(connection: Connection, person_ids: Collection[str]) -> set[tuple[str, str]]:
    query = select(blocks).where(blocks.c.person_id.in_(person_ids), blocks.c.blocked_id.in_(person_ids))
    return {(row.person_id, row.blocked_id) for row in connection.execute(query)}


def mute_blocked(connection: Connection, match_id: str) -> bool:
    query = select(seats.c.number, seats.c.person_id, seats.c.muted).filter_by(match_id=match_id)
    seated = connection.execute(query.where(seats.c.person_id.is_not(None))).all()
    pairs = among(connection, {seat.person_id for seat in seated}) if len(seated) > 1 else set()
    for seat in seated:
        if blocked := {other.number for other in seated if (seat.person_id, other.person_id) in pairs}:
            row = update(seats).filter_by(match_id=match_id, number=seat.number)
            connection.execute(row.values(muted=sorted({*seat.muted, *blocked})))
    if pairs:
        touch(connection, [match_id])
    return bool(pairs)


def _is_anonymous(connection: Connection, match_id: str) -> bool:
    row = connection.execute(select(matches.c.terms, matches.c.finished).filter_by(id=match_id)).one()
    return bool(row.terms.get("anonymous")) and not row.finished
