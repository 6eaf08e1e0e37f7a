"""Quick pairing by rating, and the upkeep that clears the lobby of those who have left."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from fogtable.core.errors import BadOption
from fogtable.core.options import check_seats
from fogtable.core.registry import find_game
from fogtable.server.club import Club
from fogtable.server.errors import NotFound, NotNow
from fogtable.server.keys import new_id
from fogtable.server.members.challenges import check_account, check_ratable, sit_down
from fogtable.server.members.messages import NewPairing
from fogtable.server.presence import on_site
from fogtable.server.seating import Person, Terms
from fogtable.server.storage import blocks, lobby
from fogtable.server.storage.lobby import Waiting

UPKEEP_SECONDS = 1.0
GONE_SECONDS = 15.0
"""Someone who has had no page open for this long leaves the queue, and their timed challenges lapse."""
OFFER_COMPUTER_SECONDS = 15.0
FIRST_REACH = 150.0
REACH_A_SECOND = 30.0
"""How far apart two ratings may be at first, and how that widens with waiting."""
MOST_SEATS = 8


async def join(club: Club, person: Person, asked: NewPairing) -> None:
    game = find_game(asked.game)
    seats, control = asked.seats or max(2, game.seats[0]), asked.control.control()
    check_seats(game, seats)
    if not 2 <= seats <= MOST_SEATS:
        raise BadOption(f"Pairing fills 2 to {MOST_SEATS} seats. For a bigger table, open a room.")
    if person.program:
        raise NotNow("A bot account plays by challenge, so that nobody is paired with a program unasked.")
    if asked.rated:
        check_account(person)
        check_ratable(game, {}, seats, control)
    # Friends who know each other at a table of three can pool their strength, so they play it as strangers.
    anonymous = asked.rated and seats > 2
    terms = Terms(game=game.name, control=control, origin="pairing", rated=asked.rated, anonymous=anonymous)
    club.presence.touch(on_site(person.id))
    await club.database.write(lobby.join_queue, new_id(), person.id, terms, seats, club.time.now())
    club.signals.send(f"person:{person.id}")
    await pair(club)


def tables(queue: Sequence[Waiting], blocked: Collection[tuple[str, str]], now: float) -> list[list[Waiting]]:
    """Seat whoever has waited longest with the nearest ratings that everyone's wait allows."""

    def fits(one: Waiting, other: Waiting) -> bool:
        reach = FIRST_REACH + REACH_A_SECOND * (now - max(one.joined_at, other.joined_at))
        apart = (one.person.id, other.person.id) in blocked or (other.person.id, one.person.id) in blocked
        return (
            (one.terms, one.seats) == (other.terms, other.seats)
            and abs(one.rating - other.rating) <= reach
            and not apart
        )

    free, full = list(queue), []
    while free:
        table = [first := free.pop(0)]
        for other in sorted(free, key=lambda entry: abs(entry.rating - first.rating)):
            if len(table) < first.seats and all(fits(seated, other) for seated in table):
                table.append(other)
        if len(table) == first.seats:
            full.append(table)
            free = [entry for entry in free if entry not in table]
    return full


async def pair(club: Club) -> None:
    queue = await _still_waiting(club)
    if len(queue) < 2:
        return
    blocked = await club.database.read(blocks.among, [entry.person.id for entry in queue])
    for table in tables(queue, blocked, club.time.now()):
        take = partial(lobby.take_from_queue, ids=[entry.id for entry in table])
        # Someone has just left, or has just been seated by another request.
        with suppress(NotFound):
            await sit_down(club, table[0].terms, [entry.person for entry in table], take)


async def upkeep(club: Club) -> None:
    await pair(club)
    standing = await club.database.read(lobby.live_challenges, time.time() - GONE_SECONDS)
    gone = await club.presence.gone_for([on_site(sender) for _, sender, _ in standing])
    for (challenge_id, _, target), seconds in zip(standing, gone, strict=True):
        if seconds > GONE_SECONDS:
            with suppress(NotFound):
                await club.database.write(lobby.take_challenges, [challenge_id])
            club.signals.send(f"person:{target}" if target else "lobby")


async def _still_waiting(club: Club) -> list[Waiting]:
    queue = await club.database.read(lobby.waiting)
    gone = await club.presence.gone_for([on_site(entry.person.id) for entry in queue])
    here = []
    for entry, seconds in zip(queue, gone, strict=True):
        if min(seconds, club.time.now() - entry.joined_at) > GONE_SECONDS:
            await club.database.write(lobby.leave_queue, entry.person.id)
        else:
            here.append(entry)
        if club.time.now() - entry.joined_at >= OFFER_COMPUTER_SECONDS:
            club.signals.send(f"person:{entry.person.id}")
    return here
