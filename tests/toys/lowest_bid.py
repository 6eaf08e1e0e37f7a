"""A toy that proves the interface for simultaneous secret moves, with up to 32 seats."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from fogtable import SPECTATOR, Event, Game, ranks_by, to, to_all

BIDS = range(1, 10)


class Options(Struct, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=1000)] = 3


class Chose(Event, frozen=True):
    seat: int
    bid: int | None
    """None for everyone but the bidder."""


class Opened(Event, frozen=True):
    bids: tuple[int, ...]
    winner: int | None


class State(Struct, frozen=True):
    rounds_left: int
    points: tuple[int, ...]
    bids: tuple[int | None, ...]
    last: Opened | None = None


class View(Struct, frozen=True):
    seat: int
    rounds_left: int
    points: tuple[int, ...]
    waiting: tuple[int, ...]
    bid: int | None
    last: Opened | None


class LowestBid(Game[State, View, int, Options]):
    """Every seat bids from 1 to 9 in secret. The lowest bid that nobody else made scores a point."""

    name = "lowest-bid"
    title = "Lowest Bid"
    seats = range(2, 33)
    simultaneous = True
    events = (Chose, Opened)

    def setup(self, options, seats, chance):
        return State(options.rounds, (0,) * seats, (None,) * seats)

    def to_act(self, state):
        return tuple(seat for seat, bid in enumerate(state.bids, 1) if bid is None and state.rounds_left)

    def turn(self, state):
        return state.rounds_left

    def view(self, state, seat):
        own = None if seat == SPECTATOR else state.bids[seat - 1]
        return View(seat, state.rounds_left, state.points, self.to_act(state), own, state.last)

    def parse(self, text):
        return int(text)

    def moves(self, view):
        return BIDS

    def play(self, state, seat, move, chance):
        bids = (*state.bids[: seat - 1], move, *state.bids[seat:])
        others = [audience for audience in range(len(bids) + 1) if audience != seat]
        notices = [to(seat, Chose(seat, move)), to(others, Chose(seat, None))]
        if None in bids:
            return replace(state, bids=bids), notices
        unique = [bid for bid in bids if bids.count(bid) == 1]
        opened = Opened(bids, bids.index(min(unique)) + 1 if unique else None)
        points = tuple(held + (owner == opened.winner) for owner, held in enumerate(state.points, 1))
        return State(state.rounds_left - 1, points, (None,) * len(bids), opened), [*notices, to_all(opened)]

    def scores(self, state):
        return state.points

    def ranks(self, state):
        return None if state.rounds_left else ranks_by(state.points)

    def imagine(self, view, chance):
        bids = [None if seat in view.waiting else chance("bid").choice(BIDS) for seat in range(1, len(view.points) + 1)]
        if view.seat != SPECTATOR:
            bids[view.seat - 1] = view.bid
        return State(view.rounds_left, view.points, tuple(bids), view.last)

    def disguise(self, state, seat, chance):
        bids = [
            bid if bid is None or owner == seat else chance("bid").choice(BIDS)
            for owner, bid in enumerate(state.bids, 1)
        ]
        return replace(state, bids=tuple(bids))
