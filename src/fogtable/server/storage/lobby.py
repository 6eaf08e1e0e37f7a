"""Challenges, and the queue for quick pairing. Taking a row deletes it, so each leads to at most one match."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Table, func, or_, select

from fogtable.server import limits
from fogtable.server.errors import NotFound, TooMany
from fogtable.server.keys import is_id
from fogtable.server.messages import Rating
from fogtable.server.seating import Person, Terms
from fogtable.server.storage.blocks import kept_apart_from
from fogtable.server.storage.people import by_id
from fogtable.server.storage.ratings import skill_of
from fogtable.server.storage.schema import challenges, pairing_queue

LISTED = 100


class StoredChallenge(NamedTuple):
    id: str
    sender: Person
    rating: Rating | None
    target: Person | None
    terms: Terms


class Waiting(NamedTuple):
    id: str
    person: Person
    terms: Terms
    seats: int
    rating: float
    joined_at: float
    """In the club's time."""


def add_challenge(connection: Connection, challenge_id: str, sender: str, target: str | None, terms: Terms) -> None:
    standing = connection.scalar(select(func.count()).select_from(challenges).filter_by(person_id=sender)) or 0
    if standing >= limits.CHALLENGES_A_PERSON:
        raise TooMany(f"You have {standing} challenges standing. Withdraw one first.")
    row = {"id": challenge_id, "person_id": sender, "target_id": target, "terms": terms, "created_at": time.time()}
    connection.execute(challenges.insert(), row)


def challenge(connection: Connection, challenge_id: str) -> StoredChallenge:
    found = _challenges(connection, challenges.c.id == challenge_id) if is_id(challenge_id) else []
    if not found:
        raise NotFound("That challenge has been taken or withdrawn.")
    return found[0]


def open_challenges(connection: Connection, reader_id: str | None) -> list[StoredChallenge]:
    hidden = kept_apart_from(connection, reader_id) if reader_id else set()
    return _challenges(connection, challenges.c.target_id.is_(None), challenges.c.person_id.not_in(hidden))


def challenges_of(connection: Connection, person_id: str) -> list[StoredChallenge]:
    return _challenges(connection, or_(challenges.c.person_id == person_id, challenges.c.target_id == person_id))


def live_challenges(connection: Connection, sent_before: float) -> list[tuple[str, str, str | None]]:
    """The id, sender and target of each challenge that needs its sender to be here."""
    rows = connection.execute(select(challenges).where(challenges.c.created_at < sent_before))
    return [(row.id, row.person_id, row.target_id) for row in rows if is_live(msgspec.convert(row.terms, Terms))]


def is_live(terms: Terms) -> bool:
    return terms.control is not None and terms.control.kind != "days"


def take_challenges(connection: Connection, ids: Sequence[str]) -> None:
    _take(connection, challenges, ids, "That challenge has been taken or withdrawn.")


def join_queue(connection: Connection, entry_id: str, person_id: str, terms: Terms, seats: int, now: float) -> None:
    leave_queue(connection, person_id)
    rating = skill_of(connection, person_id, terms.game).mu
    row = {"id": entry_id, "person_id": person_id, "terms": terms, "seats": seats, "rating": rating, "joined_at": now}
    connection.execute(pairing_queue.insert(), row)


def leave_queue(connection: Connection, person_id: str) -> None:
    connection.execute(pairing_queue.delete().filter_by(person_id=person_id))


def take_from_queue(connection: Connection, ids: Sequence[str]) -> None:
    _take(connection, pairing_queue, ids, "Someone has left the queue.")


def waiting(connection: Connection, person_id: str | None = None) -> list[Waiting]:
    """The longest waiting first."""
    query = select(pairing_queue).order_by("joined_at")
    rows = connection.execute(query.filter_by(person_id=person_id) if person_id else query).all()
    return [
        Waiting(
            row.id,
            by_id(connection, row.person_id),
            msgspec.convert(row.terms, Terms),
            row.seats,
            row.rating,
            row.joined_at,
        )
        for row in rows
    ]


def stop_seeking(connection: Connection, person_id: str) -> None:
    """Someone who has just sat down against the clock cannot sit down again."""
    leave_queue(connection, person_id)
    for row in connection.execute(select(challenges).filter_by(person_id=person_id)).all():
        if is_live(msgspec.convert(row.terms, Terms)):
            connection.execute(challenges.delete().filter_by(id=row.id))


def _take(connection: Connection, table: Table, ids: Sequence[str], missing: str) -> None:
    if connection.execute(table.delete().where(table.c.id.in_(ids))).rowcount != len(ids):
        raise NotFound(missing)


def _challenges(connection: Connection, *where: ColumnElement[bool]) -> list[StoredChallenge]:
    query = select(challenges).where(*where).order_by(challenges.c.created_at.desc()).limit(LISTED)
    found = []
    for row in connection.execute(query).all():
        sender, terms = by_id(connection, row.person_id), msgspec.convert(row.terms, Terms)
        rating = skill_of(connection, sender.id, terms.game).shown if sender.account else None
        target = by_id(connection, row.target_id) if row.target_id else None
        found.append(StoredChallenge(row.id, sender, rating, target, terms))
    return found
