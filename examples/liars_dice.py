"""Liar's Dice, a traditional game. Try `fogtable serve --game examples/liars_dice.py`."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from fogtable import SPECTATOR, Chance, Event, Game, Step, ranks_by, to_all

Cup = tuple[int, ...]


class Options(Struct, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=5, title="Dice", description="Dice for each seat: 1 to 5.")] = 3


class Bid(Event, frozen=True):
    seat: int
    count: int
    face: int

    def tell(self) -> str:
        return f"Seat {self.seat} bids {self.count} × {self.face}."


class Showdown(Event, frozen=True):
    bid: Bid
    cups: tuple[Cup, ...]
    found: int
    loser: int

    def tell(self) -> str:
        return f"Liar! The cups hold {self.found} × {self.bid.face}, so seat {self.loser} loses a die."


class State(Struct, frozen=True):
    cups: tuple[Cup, ...]
    turn: int
    bids: tuple[Bid, ...] = ()
    last_showdown: Showdown | None = None


class View(Struct, frozen=True):
    seat: int
    your_dice: Cup
    dice_left: tuple[int, ...]
    turn: int
    bids: tuple[Bid, ...]
    last_showdown: Showdown | None
    shown: tuple[Cup, ...] = ()


def roll(sizes: tuple[int, ...], chance: Chance, keep: int = SPECTATOR, kept: Cup = ()) -> tuple[Cup, ...]:
    """Shake every cup, except that of the seat to `keep`."""
    cups = [[chance("cup", seat).between(1, 6) for _ in range(size)] for seat, size in enumerate(sizes, 1)]
    return tuple(kept if seat == keep else tuple(sorted(cup)) for seat, cup in enumerate(cups, 1))


def first_with_dice(cups: tuple[Cup, ...], start: int) -> int:
    return next(place % len(cups) + 1 for place in range(start - 1, 2 * len(cups)) if cups[place % len(cups)])


class LiarsDice(Game[State, View, str, Options]):
    """Everyone rolls in secret. In turn, bid on all the dice together: **3 x 4** claims at least three fours.

    A bid must name more dice than the last, or as many of a higher face. Or call **liar**: the cups lift, and whoever
    was wrong loses a die and starts the next round. The last seat with dice wins.
    """

    name = "liars-dice"
    title = "Liar's Dice"
    summary = "Raise the bid, or call the bluff."
    seats = range(2, 7)

    def setup(self, options: Options, seats: int, chance: Chance) -> State:
        return State(roll((options.dice,) * seats, chance), turn=1)

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if sum(map(bool, state.cups)) > 1 else ()

    def view(self, state: State, seat: int) -> View:
        own = () if seat == SPECTATOR else state.cups[seat - 1]
        return View(seat, own, self.scores(state), state.turn, state.bids, state.last_showdown)

    def parse(self, text: str) -> str:
        return " x ".join(text.replace("x", " ").replace("×", " ").split())

    def moves(self, view: View) -> list[str]:
        last = (view.bids[-1].count, view.bids[-1].face) if view.bids else (0, 0)
        bids = [(count, face) for count in range(1, sum(view.dice_left) + 1) for face in range(1, 7)]
        return (["liar"] if view.bids else []) + [f"{count} x {face}" for count, face in bids if (count, face) > last]

    def play(self, state: State, seat: int, move: str, chance: Chance) -> Step[State]:
        if move != "liar":
            bid = Bid(seat, *map(int, move.split("x")))
            return replace(state, turn=first_with_dice(state.cups, seat + 1), bids=(*state.bids, bid)), [to_all(bid)]
        bid = state.bids[-1]
        found = sum(cup.count(bid.face) for cup in state.cups)
        showdown = Showdown(bid, state.cups, found, loser=seat if found >= bid.count else bid.seat)
        cups = roll(tuple(len(cup) - (owner == showdown.loser) for owner, cup in enumerate(state.cups, 1)), chance)
        return State(cups, first_with_dice(cups, showdown.loser), last_showdown=showdown), [to_all(showdown)]

    def still_in(self, view: View) -> bool:
        return bool(view.your_dice)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.cups))

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return None if self.to_act(state) else ranks_by(self.scores(state))

    def imagine(self, view: View, chance: Chance) -> State:
        return State(roll(view.dice_left, chance, view.seat, view.your_dice), view.turn, view.bids, view.last_showdown)

    def disguise(self, state: State, seat: int, chance: Chance) -> State:
        return replace(state, cups=roll(self.scores(state), chance, seat, state.cups[seat - 1]))

    def reveal(self, state: State) -> View:
        return replace(self.view(state, SPECTATOR), shown=state.cups)
