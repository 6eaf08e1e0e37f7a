"""A seat's view in the solver's terms, and the solver's slots as moves."""

from typing import NamedTuple

from fogtable.games.smoke_screen.notation import Place
from fogtable.games.smoke_screen.rules import opponent
from fogtable.games.smoke_screen.solver.book import BOOK_HEALTH, Health
from fogtable.games.smoke_screen.solver.history import History, choices_after, layout_after
from fogtable.games.smoke_screen.solver.layouts import EMPTY, HIDDEN, MOST_SMOKES, Edge, extended, layouts_of
from fogtable.games.smoke_screen.units import ARMY, LANES
from fogtable.games.smoke_screen.view import View

_UNITS = {unit.name: number for number, unit in enumerate(ARMY)}


class Reading(NamedTuple):
    health: Health
    history: History
    hand: int
    moves: dict[int, Place]
    """The hand's slots."""


def is_solved(view: View) -> bool:
    """Whether the book covers this round. The last round before the limit has other stakes.

    The page says the same, in web/src/games/smoke-screen/coaching.ts.
    """
    options = view.options
    standard = options.armies == "standard" and not options.captor and not options.shifting_smoke
    in_reach = max(view.health) <= BOOK_HEALTH and view.round < options.round_limit
    return standard and options.smokes == MOST_SMOKES and in_reach


def read(view: View) -> Reading:
    """For the awaited seat of a round that `is_solved`."""
    layouts, side = layouts_of(), len(view.placed) % 2
    starter = opponent(view.seat) if side else view.seat
    history = tuple(
        Edge(LANES.index(placed.lane), HIDDEN if placed.smoke else _UNITS[str(placed.unit)]) for placed in view.placed
    )
    board = EMPTY
    for placed in view.placed[side::2]:
        board = extended(board, LANES.index(placed.lane), _UNITS[str(placed.unit)])
    hand = layouts.hands(layout_after(history, side)).index(board)
    choices = choices_after(layouts, history)
    is_last = len(history) == 2 * len(ARMY) - 1
    moves = {}
    for slot in choices.of_hand(hand).tolist():
        lane, shown = choices.edges[slot]
        moves[slot] = Place(ARMY[choices.boards[slot][lane][-1]].name, LANES[lane], shown == HIDDEN and not is_last)
    return Reading((view.health[starter - 1], view.health[opponent(starter) - 1]), history, hand, moves)
