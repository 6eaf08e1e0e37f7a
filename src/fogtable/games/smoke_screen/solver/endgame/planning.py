"""Which solve `master` follows. Like `hard`'s, its plan depends only on what both sides have seen."""

from functools import lru_cache
from typing import NamedTuple

from fogtable.games.smoke_screen.solver.compiling import Array
from fogtable.games.smoke_screen.solver.endgame.position import Position, Round
from fogtable.games.smoke_screen.solver.endgame.ranges import (
    AFTER_BOOK,
    book_ranges,
    even_range,
    range_after,
    searched_range,
)
from fogtable.games.smoke_screen.solver.endgame.solve import Endgame, Node, is_in_reach
from fogtable.games.smoke_screen.solver.planning import OWN_DOUBT
from fogtable.games.smoke_screen.solver.tree import Settings

VISITS_AFTER_BOOK = 1_000_000
"""This solve is followed to the end of the round, so it must answer every line well."""
VISITS = {1: 4, 2: 200, 3: 1_500, 4: 6_000, 5: 25_000, 6: 50_000}
"""For any other, by the placements to come."""
LATE = Settings(megabytes=48, threshold=2e-4, curiosity=0.15)
EARLY_VISITS = 100_000
EARLY = Settings(megabytes=48, threshold=2e-3)
"""With more placements to come than `VISITS` lists, a solve keeps closer to the main lines."""
DOUBT = 0.3
"""How much of the other side's play since the last solve is taken to be at random."""


class Plan(NamedTuple):
    start: int
    """The placements made before the solve."""
    ranges: list[Array]
    endgame: Endgame

    def node(self, seen: Round) -> Node:
        return self.endgame.node(seen.edges[self.start :])


def plan_for(seen: Round, effort: float) -> Plan | None:
    """For the side that is to move, or None while too much of the round is left."""
    starts = _starts(seen)
    return _plan(seen.after(starts[-1]), starts[:-1], effort) if starts else None


def _starts(seen: Round) -> tuple[int, ...]:
    """The placements made before each of the side's solves so far.

    The solve after the book holds until somebody wastes smoke, which it does not foresee. Beyond the book the ranges
    are guesses, so each move has a solve of its own.
    """
    starts: list[int] = []
    holds, position = False, seen.opening
    for made, edge in enumerate([*seen.edges, None]):
        if position.stakes.is_in_book and made <= AFTER_BOOK:
            is_due = holds = made == AFTER_BOOK
        else:
            is_due = not holds and position.order[0] == seen.side and _is_worth_solving(position, seen.opening)
        if is_due:
            starts.append(made)
        if edge is not None:
            holds = holds and edge in position.mover.branches(position.mover.hands())
            position = position.after(edge)
    return tuple(starts)


def _is_worth_solving(position: Position, opening: Position) -> bool:
    """The last placements always are. Earlier ones are if there is no smoke, or if the whole round is small."""
    has_smoke = any(side.smokes or side.hidden for side in position.sides)
    # Shifting smoke multiplies a side's layouts until listing them takes seconds.
    is_small = is_in_reach(opening) and not opening.mover.may_shift
    return (len(position.order) in VISITS or not has_smoke or is_small) and is_in_reach(position)


# Each holds a tree. A plan that has been dropped is worked out again, so nothing has to be stored with a match.
@lru_cache(maxsize=2)
def _plan(seen: Round, earlier_starts: tuple[int, ...], effort: float) -> Plan:
    position, doubt = seen.position(), None
    to_come = len(position.order)
    visits, settings = (VISITS[to_come], LATE) if to_come in VISITS else (EARLY_VISITS, EARLY)
    if earlier_starts:
        earlier = _plan(seen.after(earlier_starts[-1]), earlier_starts[:-1], effort)
        ranges = _carried(earlier, seen)
        ranges[1 - seen.side] = (ranges[1 - seen.side] + searched_range(seen, effort)) / 2
    elif position.stakes.is_in_book:
        (ranges, doubt), visits = book_ranges(seen, effort), VISITS_AFTER_BOOK
    else:
        ranges = [even_range(side) for side in position.sides]
        ranges[1 - seen.side] = searched_range(seen, effort)
    endgame = Endgame(position, settings)
    endgame.learn(ranges, max(1, round(visits * effort)), doubt)
    return Plan(len(seen.edges), ranges, endgame)


def _carried(plan: Plan, seen: Round) -> list[Array]:
    """Both ranges, from a plan's start to now. Once smoke is wasted, the plan says nothing of later moves."""
    ranges, is_foreseen = list(plan.ranges), True
    for made in range(plan.start, len(seen.edges)):
        before, edge = seen.after(made), seen.edges[made]
        position = before.position()
        side, mix = position.order[0], plan.endgame.mix(plan.node(before)) if is_foreseen else {}
        is_foreseen = edge in mix
        ranges[side] = range_after(position.mover, edge, ranges[side], mix, OWN_DOUBT if side == seen.side else DOUBT)
    return ranges
