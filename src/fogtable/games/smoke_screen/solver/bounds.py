"""How good a solve is, exactly: what each side's best response to it gets."""

from typing import NamedTuple

import numpy as np

from fogtable.games.smoke_screen.solver.compiling import Array
from fogtable.games.smoke_screen.solver.foresight import A_POINT, EVEN, TOP
from fogtable.games.smoke_screen.solver.history import layout_after
from fogtable.games.smoke_screen.solver.response import respond
from fogtable.games.smoke_screen.solver.solve import Solve
from fogtable.games.smoke_screen.solver.tree import ROOT


class Bounds(NamedTuple):
    """Side 0's strategy gets at least `lower`, whatever it meets, and side 1's holds it to at most `upper`."""

    lower: float
    upper: float

    @property
    def exploitability(self) -> float:
        """The mean of what the two best responses gain."""
        return (self.upper - self.lower) / 2

    def in_damage(self) -> "Bounds":
        return Bounds((self.lower - EVEN) / A_POINT, (self.upper - EVEN) / A_POINT)


def bounds_of(solve: Solve) -> Bounds:
    first, second = solve.situation().ranges
    lower = TOP - best_response(solve, 1, first) @ second
    return Bounds(float(lower), float(best_response(solve, 0, second) @ first))


def best_response(solve: Solve, side: int, reach: Array) -> Array:
    """The most that each of a side's hands can get, when the other has this reach where the solve began."""
    frame = solve.tree.frames[len(solve.history)]
    frame["reach"][: len(reach)] = reach
    respond(solve.tree, ROOT, len(solve.history), *solve.movers(solve.history), side)
    return np.array(frame["value"][: len(solve.layouts.hands(layout_after(solve.history, side)))])
