"""`master`: the book or a search opens the round, and the endgame solver plays the rest of it."""

from functools import cache

from msgspec.structs import replace

from fogtable import Bot, Budget, Chance, Decision, Match, Notes
from fogtable.games.smoke_screen.bots.hard import searched_mix
from fogtable.games.smoke_screen.game import SmokeScreen
from fogtable.games.smoke_screen.notation import Place
from fogtable.games.smoke_screen.options import Options
from fogtable.games.smoke_screen.solver.book import BOOK_HEALTH
from fogtable.games.smoke_screen.solver.bot import warm_up
from fogtable.games.smoke_screen.solver.endgame.planning import plan_for
from fogtable.games.smoke_screen.solver.endgame.position import read_round
from fogtable.games.smoke_screen.solver.layouts import MOST_SMOKES
from fogtable.games.smoke_screen.solver.opening import opening_for
from fogtable.games.smoke_screen.solver.reading import is_solved, read
from fogtable.games.smoke_screen.units import ARMY
from fogtable.games.smoke_screen.view import View

USUAL_SECONDS = 1.2
"""About the longest that a move takes at the usual effort. A time to think is turned into work at this rate."""
NEAR_BOOK_EFFORT = 0.2
"""Where the standard round only stands in for the real one, there is less to gain from solving it well."""


class Master(Bot[View, Place]):
    def act(self, view: View, notes: Notes, chance: Chance, budget: Budget) -> Decision[Place]:
        _warm_up()
        mix = mix_for(view, chance, budget)
        return Decision(chance("mix").generator().choices(list(mix), list(mix.values())))


def mix_for(view: View, chance: Chance, budget: Budget) -> dict[Place, float]:
    """How often `master` makes each move."""
    effort = budget.effort if budget.seconds is None else budget.seconds / USUAL_SECONDS
    seen, board = read_round(view)
    plan = plan_for(seen, effort)
    if plan is None:
        return _opening_mix(view, effort) if _suits_book(view) else searched_mix(view, chance, budget)
    return {seen.move(*move): share for move, share in plan.endgame.moves(plan.node(seen), board).items()}


def _opening_mix(view: View, effort: float) -> dict[Place, float]:
    health, history, _, moves = read(_as_in_book(view))
    mix = opening_for(health, history, effort if is_solved(view) else NEAR_BOOK_EFFORT * effort).advice.mix
    return {move: float(mix[slot]) for slot, move in moves.items()}


def _suits_book(view: View) -> bool:
    """Smoke cannot shift before a side's third placement, and by then the solver has taken over."""
    return view.armies == (ARMY, ARMY) and view.options.smokes_of(1) == view.options.smokes_of(2) == MOST_SMOKES


def _as_in_book(view: View) -> View:
    """The nearest standard round: the same lead, at healths that the book has."""
    excess = max(0, max(view.health) - BOOK_HEALTH)
    first, second = (max(1, health - excess) for health in view.health)
    return replace(view, options=Options(), round=1, health=(first, second))


@cache
def _warm_up() -> None:
    """A server asks for one move to get a bot ready. That one would leave most of the kernels to a later move."""
    warm_up()
    match = Match(SmokeScreen(), options={"first": 1, "smokes": 1}, seed=0)
    for unit in ARMY[:3]:
        match.play(1, f"{unit.name} left")
        match.play(2, f"{unit.name} left")
    match.play(1, f"{ARMY[3].name} left smoke")
    mix_for(match.view(2), Chance(0), Budget(effort=0))
