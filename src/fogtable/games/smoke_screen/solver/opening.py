"""How `master` plays the first four placements with the standard army.

It takes less from the book than `hard` does. A page's work was shared among all its lines, so it knows little about
the later ones, and least about those that follow an unusual move.
"""

from functools import lru_cache

from fogtable.games.smoke_screen.solver.book import Health
from fogtable.games.smoke_screen.solver.history import History, choices_after
from fogtable.games.smoke_screen.solver.layouts import layouts_of
from fogtable.games.smoke_screen.solver.planning import Plan, next_plan, opening_plan

UNUSUAL = 0.03
"""A first move is unusual if the book is less likely than this to be seen making it."""
EFFORT = 5.0
"""A multiple of the work that `hard` gives to a line that is not in the book."""


@lru_cache(maxsize=32)
def opening_for(health: Health, history: History, effort: float) -> Plan:
    earlier = opening_for(health, history[:-2], effort) if len(history) >= 2 else opening_plan(health)
    is_book = not history or (len(history) == 1 and _is_usual(earlier, history))
    return next_plan(health, earlier._replace(is_book=is_book), history, EFFORT * effort)


def _is_usual(first: Plan, history: History) -> bool:
    return bool(first.advice.mix[choices_after(layouts_of(), ()).on_edge(history[0])].sum() >= UNUSUAL)
