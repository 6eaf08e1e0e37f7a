"""Accounts: people with a name of their own and a password."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import IntegrityError

from fogtable.core.errors import quoted
from fogtable.server.errors import NameTaken, NotFound, NotNow
from fogtable.server.seating import Person
from fogtable.server.storage.club import takes_sign_ups
from fogtable.server.storage.matches import touch
from fogtable.server.storage.people import as_person, rename
from fogtable.server.storage.schema import (
    challenges,
    device_codes,
    matches,
    pairing_queue,
    people,
    seats,
    sessions,
    talk,
)

FORMER_MEMBER = "Former member"


class Account(NamedTuple):
    person: Person
    password_hash: str
    closed: bool
    created_at: float


def find(connection: Connection, name: str) -> Account | None:
    handle = name.strip().lower()
    row = connection.execute(select(people).filter_by(handle=handle)).first() if handle.isprintable() else None
    return None if row is None else Account(as_person(row), row.password_hash, row.closed, row.created_at)


def named(connection: Connection, name: str) -> Account:
    account = find(connection, name)
    if account is None:
        raise NotFound(f"There is no account {quoted(name)}.")
    return account


def sign_up(connection: Connection, guest: Person, name: str, password_hash: str) -> Sequence[str]:
    """The guest becomes the account, and so keeps every match. Returns the matches that changed."""
    if not takes_sign_ups(connection):
        raise NotNow("This club is not taking new accounts. You can still play as a guest.")
    if find(connection, name):
        raise NameTaken(f"The name {name} is taken.")
    row = update(people).filter_by(id=guest.id, handle=None)
    try:
        changed = connection.execute(row.values(handle=name.lower(), password_hash=password_hash)).rowcount
    except IntegrityError:
        raise NameTaken(f"The name {name} has just been taken.") from None
    if not changed:
        raise NotNow("You already have an account. Sign out first.")
    return rename(connection, guest, name)


def set_password(connection: Connection, person_id: str, password_hash: str) -> Sequence[str]:
    """Every device is signed out and every token revoked: whoever knew the old password may have made them."""
    connection.execute(update(people).filter_by(id=person_id).values(password_hash=password_hash))
    return _sign_out_everywhere(connection, person_id)


def set_closed(connection: Connection, person_id: str, *, closed: bool) -> None:
    connection.execute(update(people).filter_by(id=person_id).values(closed=closed))
    if closed:
        _sign_out_everywhere(connection, person_id)
        for table in (challenges, pairing_queue):
            connection.execute(table.delete().filter_by(person_id=person_id))


def issue_token(connection: Connection, person_id: str, token_hash: str) -> None:
    revoke_token(connection, person_id)
    connection.execute(update(people).filter_by(id=person_id).values(program=True))
    connection.execute(
        sessions.insert().values(hash=token_hash, person_id=person_id, created_at=time.time(), token=True)
    )


def revoke_token(connection: Connection, person_id: str) -> None:
    connection.execute(sessions.delete().filter_by(person_id=person_id, token=True))


def erase(connection: Connection, person_id: str) -> Sequence[str]:
    """Others keep the matches that they played with this person, less the name, notes and talk."""
    own = connection.execute(select(seats.c.match_id, seats.c.number).filter_by(person_id=person_id)).all()
    for match_id, number in own:
        connection.execute(update(talk).filter_by(match_id=match_id, seat=number).values(text="(erased)", tag=None))
        terms = connection.scalar(select(matches.c.terms).filter_by(id=match_id))
        if terms and terms["local"]:
            connection.execute(matches.delete().filter_by(id=match_id))
    vacated: dict[str, object] = {"name": FORMER_MEMBER, "notes": {}, "token_hash": None, "person_id": None}
    connection.execute(update(seats).filter_by(person_id=person_id).values(**vacated))
    connection.execute(people.delete().filter_by(id=person_id))
    return touch(connection, [match_id for match_id, _ in own])


def _sign_out_everywhere(connection: Connection, person_id: str) -> Sequence[str]:
    for table in (sessions, device_codes):
        connection.execute(table.delete().filter_by(person_id=person_id))
    # A seat's own token is another way in.
    held = update(seats).filter_by(person_id=person_id).where(seats.c.token_hash.is_not(None)).values(token_hash=None)
    return touch(connection, connection.scalars(held.returning(seats.c.match_id)).all())
