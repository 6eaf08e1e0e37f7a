"""Solving a whole round for the damage difference, as far as a target."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from fogtable.games.smoke_screen.solver.bounds import Bounds, bounds_of
from fogtable.games.smoke_screen.solver.foresight import damage_payoffs, foresight
from fogtable.games.smoke_screen.solver.layouts import layouts_of
from fogtable.games.smoke_screen.solver.solve import Situation, Solve
from fogtable.games.smoke_screen.solver.tree import Settings
from fogtable.games.smoke_screen.units import ARMY

VISITS = 480_000_000
CHECKS = 12
"""How often the bounds are worked out. Each takes about 10 seconds, and shows the learners where to look next."""
SLICE = 1_000_000
"""Visits between reports of progress. Ctrl-C is heard between slices too."""


class Stage(NamedTuple):
    visits: int
    cpu_seconds: float
    bounds: Bounds


def _threshold(visits: int) -> float:
    """High at first, so that memory is not spent below openings that will be dropped. Precision needs it low."""
    return 800 / (visits + 4_000_000)


def solve_round(
    smokes: int, target: float, effort: float, megabytes: float, report: Callable[[float], None]
) -> Iterator[Stage]:
    """Yield ever closer bounds, in damage, until they meet the target or the work is done."""
    began = time.process_time()
    layouts = layouts_of(ARMY, smokes)
    settings = Settings(
        megabytes, _threshold(0), curiosity=0.1, tolerance=6, trust=10, lanes_alike=True, heeds_responses=True
    )
    solve = Solve(layouts, foresight(layouts, damage_payoffs()), Situation(), settings)
    allowed = VISITS * effort
    for check in range(1, CHECKS + 1):
        share = check / CHECKS
        if solve.visits >= share * allowed:
            continue
        while solve.visits < share * allowed:
            solve.tree.run["threshold"] = _threshold(solve.visits)
            solve.learn(min(solve.visits + SLICE, int(share * allowed) + 1))
            report(solve.visits / allowed)
        bounds = bounds_of(solve).in_damage()
        yield Stage(solve.visits, time.process_time() - began, bounds)
        if bounds.exploitability <= target:
            return
