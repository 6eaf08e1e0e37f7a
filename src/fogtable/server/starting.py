"""Beginning a match: casual ones by request, and rematches."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

import msgspec
import tomli_w
from msgspec.structs import replace

from fogtable.bots.roster import bot_path
from fogtable.core.errors import FogtableError, UnknownSeat, quoted
from fogtable.core.game import AnyGame
from fogtable.core.match import Match
from fogtable.core.options import check_seats
from fogtable.core.registry import find_game
from fogtable.server import limits
from fogtable.server.bodies import NewMatch
from fogtable.server.club import Club
from fogtable.server.draft import Draft, RulesFailed
from fogtable.server.errors import Malformed, NotSignedIn, TooEarly, TooLarge
from fogtable.server.keys import hashed, new_id, new_secret
from fogtable.server.live import LiveMatch
from fogtable.server.messages import CreatedMatch, Rematch, SeatKeys
from fogtable.server.seating import Person, Seat, Terms, deadline
from fogtable.server.series import new_series, next_in_series

log = logging.getLogger(__name__)

RESERVED_EXTRAS = ("bots", "notes")
"""Where an exported record keeps bot levels and seats' notes."""


async def set_up(terms: Terms, seats: int, seed: str | int | None = None) -> Match:
    """On a thread, since drawing a map takes a while."""
    try:
        return await asyncio.to_thread(lambda: Match(terms.game, seats, options=terms.options, seed=seed))
    except FogtableError:
        raise
    except Exception:
        log.exception("%s failed to set up a match.", terms.game)
        raise RulesFailed("The game's rules failed while setting up. The server's log has the cause.") from None


async def start_casual(club: Club, asked: NewMatch, creator: Person | None, address: str) -> CreatedMatch:
    game = find_game(asked.game)
    _check_request(game, asked, creator)
    if any(kind != "human" for kind in asked.seats):
        club.workers.check_room()
    terms = Terms(
        game=game.name,
        options=asked.options,
        extras=asked.extras,
        control=asked.control.control() if asked.control else deadline(asked.deadline),
        series=new_series(asked.best_of, len(asked.seats)),
        local=asked.local,
        host_id=creator.id if creator else None,
    )
    match_id = new_id()
    seated = [_seat(game, asked, number, creator, address, match_id) for number in range(1, len(asked.seats) + 1)]
    match = await set_up(terms, len(seated), asked.seed)
    await club.database.write(club.hall.founding(match_id, match, terms, name_local([seat for seat, _ in seated])))
    await club.hall.get(match_id)
    return CreatedMatch(match_id, [keys for _, keys in seated])


def join_link(address: str, match_id: str, invitation: str) -> str:
    return f"{address}/join/{match_id}#{invitation}"


def name_local(seats: Sequence[Seat]) -> list[Seat]:
    """People who share a device share a cookie, and so need other names."""
    owners = [seat.person_id for seat in seats if seat.person_id]
    shared = {owner for owner in owners if owners.count(owner) > 1}
    return [
        replace(seat, name=f"Player {seat.number}", account=False) if seat.person_id in shared else seat
        for seat in seats
    ]


def check_extras(extras: dict[str, Any]) -> None:
    if len(msgspec.json.encode(extras)) > limits.EXTRAS_BYTES:
        raise TooLarge(f"The extras may take at most {limits.EXTRAS_BYTES} bytes.")
    if reserved := [key for key in RESERVED_EXTRAS if key in extras]:
        raise Malformed(f"The extras cannot have the key {reserved[0]}, which records use.")
    try:
        tomli_w.dumps(extras)
    except TypeError:
        raise Malformed("The extras cannot hold null, since a record could not keep it.") from None


def _check_request(game: AnyGame, asked: NewMatch, creator: Person | None) -> None:
    check_seats(game, len(asked.seats))
    check_extras(asked.extras)
    if asked.seed is not None and not asked.local:
        raise Malformed("Only a local match takes a seed: whoever knows it can work out the secrets.")
    if asked.mine and creator is None:
        raise NotSignedIn("Seats can be yours only with the cookie from POST /me.")
    for number in asked.mine:
        if number > len(asked.seats) or asked.seats[number - 1] != "human":
            raise UnknownSeat(f"Seat {number} cannot be yours: it is not a human seat of this match.")


def _seat(
    game: AnyGame, asked: NewMatch, number: int, creator: Person | None, address: str, match_id: str
) -> tuple[Seat, SeatKeys]:
    kind = asked.seats[number - 1]
    if kind.startswith("bot:"):
        level = kind.removeprefix("bot:")
        bot_path(game, level)
        return Seat.of_bot(number, level, len(asked.seats)), SeatKeys(None, None)
    if kind != "human":
        raise Malformed(f'Seat {number} is {quoted(kind)}; it must be "human", or a bot such as "bot:normal".')
    if creator and (asked.local or number in asked.mine):
        return Seat.of_person(number, creator), SeatKeys(None, None)
    token, invitation = new_secret(), new_secret()
    seat = Seat(number=number, name=f"Player {number}", token_hash=hashed(token))
    if asked.local:
        return seat, SeatKeys(token, None)
    invited = replace(seat, invitation_hash=hashed(invitation), claimed=False)
    return invited, SeatKeys(token, join_link(address, match_id, invitation))


async def ask_rematch(club: Club, live: LiveMatch, seat: int) -> Rematch:
    if not live.status.over:
        raise TooEarly("The match is not over yet.")
    if live.terms.room_id:
        raise TooEarly("This match was played in a room, whose host starts the next one.")
    match = None if live.status.rematch.match else await set_up(live.terms, live.match.seats)

    def offer(draft: Draft) -> Rematch:
        if match is None or draft.status.rematch.match:
            return draft.status.rematch
        owner = draft.seat(seat).person_id
        own = {other.number for other in draft.seats if owner and other.person_id == owner}
        rematch = Rematch(tuple(sorted({*draft.status.rematch.offers, seat, *own})))
        people = {other.number for other in draft.seats if other.claimed and not other.bot}
        if live.terms.local or people <= set(rematch.offers):
            match_id = new_id()
            rematch = Rematch(rematch.offers, match_id)
            draft.also.append(club.hall.founding(match_id, match, *_next_terms_and_seats(live)))
        draft.change_status(rematch=rematch)
        return rematch

    rematch = await live.change(offer)
    if rematch.match:
        await club.hall.get(rematch.match)
    return rematch


def _next_terms_and_seats(live: LiveMatch) -> tuple[Terms, list[Seat]]:
    """Everyone moves along one seat, since the first seat often has the edge."""
    order = live.seats if live.terms.local else [*live.seats[1:], live.seats[0]]
    fresh = {"notes": {}, "heard": 0, "muted": (), "invitation_hash": None, "rating": None, "rating_change": None}
    seats = [replace(seat, number=number, **fresh) for number, seat in enumerate(order, 1)]
    series = next_in_series(live.terms.series, live.status.ranks, [seat.number for seat in order])
    # Those who were strangers now know each other's names, so their rematch is casual.
    rated = live.terms.rated and not live.terms.anonymous
    return replace(live.terms, series=series, rated=rated, anonymous=False), seats
