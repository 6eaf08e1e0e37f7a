"""Challenges between two people, and what they share with pairing: the terms, and sitting down."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from fogtable.core.errors import BadOption
from fogtable.core.game import AnyGame
from fogtable.core.options import check_seats, read_options
from fogtable.core.registry import find_game
from fogtable.server import limits
from fogtable.server.club import Club
from fogtable.server.errors import Malformed, NeedsAccount, NotFound, NotNow, TooLarge
from fogtable.server.keys import new_id
from fogtable.server.members.messages import Challenge, NewChallenge
from fogtable.server.messages import TimeControl
from fogtable.server.presence import on_site
from fogtable.server.seating import Person, Seat, Terms
from fogtable.server.series import new_series
from fogtable.server.starting import set_up
from fogtable.server.storage import accounts, blocks, lobby
from fogtable.server.storage.lobby import StoredChallenge


def check_ratable(game: AnyGame, options: dict[str, Any], seats: int, control: TimeControl | None) -> None:
    if control is None:
        raise Malformed("A rated match needs a time control.")
    if seats < 2 or not game.ratable(read_options(game, options), seats):
        raise BadOption(f"Only {game.title}'s standard rules are rated. Use the default options, or play casually.")


def check_account(person: Person) -> None:
    if not person.account:
        raise NeedsAccount("Rated matches are between accounts. Sign up, or play casually.")


async def sit_down(club: Club, terms: Terms, people: Sequence[Person], take: Callable[[Connection], None]) -> str:
    """Begin a match in the same transaction that takes its challenge or queue entries."""
    order = random.SystemRandom().sample(people, len(people))
    seats = [Seat.of_person(number, person) for number, person in enumerate(order, 1)]
    match_id = new_id()
    found = club.hall.founding(match_id, await set_up(terms, len(seats)), terms, seats)

    def begin(connection: Connection) -> None:
        take(connection)
        found(connection)
        for person in people:
            if lobby.is_live(terms) and not person.program:
                lobby.stop_seeking(connection, person.id)

    await club.database.write(begin)
    await club.hall.get(match_id)
    return match_id


async def send(club: Club, sender: Person, asked: NewChallenge) -> Challenge:
    challenge_id = new_id()
    terms = replace(_terms(asked, sender), origin=challenge_id)
    await set_up(terms, 2)
    target = await club.database.read(_target, sender, asked.to) if asked.to else None
    club.presence.touch(on_site(sender.id))
    await club.database.write(lobby.add_challenge, challenge_id, sender.id, target.id if target else None, terms)
    stored = await club.database.read(lobby.challenge, challenge_id)
    _tell(club, stored)
    return shown(stored, sender)


async def accept(club: Club, person: Person, challenge_id: str) -> str:
    challenge = await club.database.read(lobby.challenge, challenge_id)
    if challenge.sender.id == person.id:
        raise NotNow("You cannot accept your own challenge.")
    kept_apart = await club.database.read(blocks.kept_apart_from, person.id)
    if challenge.sender.id in kept_apart or (challenge.target and challenge.target.id != person.id):
        raise NotFound("That challenge is not open to you.")
    if challenge.terms.rated:
        check_account(person)
    take = partial(lobby.take_challenges, ids=[challenge.id])
    return await sit_down(club, challenge.terms, [challenge.sender, person], take)


async def drop(club: Club, person: Person, challenge_id: str) -> None:
    """Its sender withdraws it, or its target declines."""
    challenge = await club.database.read(lobby.challenge, challenge_id)
    if person.id not in (challenge.sender.id, challenge.target and challenge.target.id):
        raise NotFound("That challenge is not yours.")
    await club.database.write(lobby.take_challenges, [challenge.id])
    _tell(club, challenge)


def shown(challenge: StoredChallenge, reader: Person | None) -> Challenge:
    sender, terms = challenge.sender, challenge.terms
    return Challenge(
        id=challenge.id,
        sender=sender.name,
        account=sender.account,
        program=sender.program,
        rating=challenge.rating,
        to=challenge.target.name if challenge.target else None,
        mine=reader is not None and reader.id == sender.id,
        game=terms.game,
        options=terms.options,
        control=terms.control,
        rated=terms.rated,
        best_of=terms.series.best_of if terms.series else 1,
    )


def _terms(asked: NewChallenge, sender: Person) -> Terms:
    game = find_game(asked.game)
    check_seats(game, 2)
    if len(msgspec.json.encode(asked.options)) > limits.EXTRAS_BYTES:
        raise TooLarge(f"A challenge's options, which the lobby shows, may take at most {limits.EXTRAS_BYTES} bytes.")
    control = asked.control.control() if asked.control else None
    if asked.rated:
        check_account(sender)
        check_ratable(game, asked.options, 2, control)
    series = new_series(asked.best_of, 2)
    return Terms(game=game.name, options=asked.options, control=control, rated=asked.rated, series=series)


def _target(connection: Connection, sender: Person, name: str) -> Person:
    account = accounts.named(connection, name)
    if account.person.id == sender.id:
        raise NotNow("You cannot challenge yourself.")
    if account.closed or account.person.id in blocks.kept_apart_from(connection, sender.id):
        raise NotNow(f"{account.person.name} cannot be challenged.")
    return account.person


def _tell(club: Club, challenge: StoredChallenge) -> None:
    club.signals.send(f"person:{challenge.sender.id}")
    club.signals.send(f"person:{challenge.target.id}" if challenge.target else "lobby")
