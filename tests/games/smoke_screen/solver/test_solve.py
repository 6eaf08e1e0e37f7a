"""The solver on an army of three, where a plain search of every line can check it."""

import numpy as np
import pytest

from fogtable.games.smoke_screen.combat import fight
from fogtable.games.smoke_screen.solver.bounds import bounds_of
from fogtable.games.smoke_screen.solver.foresight import damage_payoffs, foresight, match_payoffs
from fogtable.games.smoke_screen.solver.history import choices_after, is_wasteful, layout_after
from fogtable.games.smoke_screen.solver.layouts import EMPTY, HIDDEN, Edge, extended, layouts_of
from fogtable.games.smoke_screen.solver.solve import Situation, Solve
from fogtable.games.smoke_screen.solver.tree import Settings
from fogtable.games.smoke_screen.units import ARMY

SMALL = ARMY[1:4]
HEALTH = (3, 4)


def chance_after(mine, theirs):
    return (100 + 30 * mine - 20 * theirs) / 255


def solve_small(smokes, visits, payoffs=None, **settings):
    layouts = layouts_of(SMALL, smokes)
    table = foresight(layouts, match_payoffs(HEALTH, chance_after) if payoffs is None else payoffs)
    solve = Solve(layouts, table, Situation(), Settings(**{"megabytes": 30, "threshold": 1e-4, **settings}))
    solve.learn(visits)
    return solve


def payoff(first, second):
    health = HEALTH
    for queues in zip(first, second, strict=True):
        damage = fight(*(tuple(SMALL[unit] for unit in queue) for queue in queues)).damage
        health = (health[0] - damage[0], health[1] - damage[1])
        if min(health) <= 0:
            return 255 * (health[0] > 0)
    return round(255 * chance_after(*health))


def naive_response(solve, side, history=(), board=EMPTY, reach=None):
    """The most that `side` can get, with its real board, against `reach`: the other's boards and their chances."""
    reach = reach or {EMPTY: 1.0}
    if len(history) == 2 * len(SMALL):
        results = {other: 255 - payoff(other, board) if side else payoff(board, other) for other in reach}
        return sum(reach[other] * results[other] for other in reach)
    if len(history) % 2 == side:
        moves = [(lane, unit) for lane in range(3) for unit in range(len(SMALL)) if unit not in sum(board, ())]
        seen = [(move, (*history, Edge(move[0], shown))) for move in moves for shown in (move[1], HIDDEN)]
        allowed = [(move, after) for move, after in seen if not is_wasteful(solve.layouts, after)]
        return max(naive_response(solve, side, after, extended(board, *move), reach) for move, after in allowed)
    choices, hands = choices_after(solve.layouts, history), solve.layouts.hands(layout_after(history, 1 - side))
    following = {}
    for edge, hand, other, share in zip(*choices, solve.advice(history).mix, strict=True):
        if share and hands[hand] in reach:
            following.setdefault(edge, {})[other] = reach[hands[hand]] * share
    return sum(naive_response(solve, side, (*history, edge), board, after) for edge, after in following.items())


@pytest.mark.parametrize(
    ("smokes", "visits", "threshold"), [(0, 30, 0.3), (2, 30, 0.3), (1, 20_000, 1e-4), (2, 20_000, 1e-4)]
)
def test_the_best_response_agrees_with_a_naive_one(smokes, visits, threshold):
    solve = solve_small(smokes, visits, threshold=threshold)
    lower, upper = bounds_of(solve)
    assert upper == pytest.approx(naive_response(solve, 0))
    assert lower == pytest.approx(255 - naive_response(solve, 1))


def test_heeding_a_response_shows_the_learner_its_value_and_leaves_the_bounds_exact():
    plain, heeding = (solve_small(2, 300, threshold=0.01, heeds_responses=heeds) for heeds in (False, True))
    bounds = bounds_of(plain)
    assert bounds_of(heeding) == bounds
    openings = len(choices_after(plain.layouts, ()).hands)
    assert heeding.tree.slots["value"][:openings].max() == pytest.approx(bounds.upper)
    assert plain.tree.slots["value"][:openings].max() < bounds.upper - 1


@pytest.mark.parametrize("smokes", [1, 2])
def test_learning_closes_the_bounds(smokes):
    solve = solve_small(smokes, 1)
    assert bounds_of(solve).exploitability > 5
    solve.learn(400_000)
    bounds = bounds_of(solve)
    assert 0 <= bounds.exploitability < 1
    assert solve.values(0)[0] == pytest.approx(bounds.lower, abs=3)


def test_taking_the_lanes_as_alike_does_not_change_the_value():
    alike = bounds_of(solve_small(1, 200_000, damage_payoffs(), lanes_alike=True)).in_damage()
    apart = bounds_of(solve_small(1, 400_000, damage_payoffs())).in_damage()
    assert max(alike.lower, apart.lower) <= min(alike.upper, apart.upper) + 1e-9
    assert max(alike.exploitability, apart.exploitability) < 0.03


def test_a_solve_repeats():
    first, second = (solve_small(2, 5_000).advice(()) for _ in range(2))
    assert np.array_equal(first.mix, second.mix)


def test_a_tree_that_runs_out_of_memory_stops_growing_and_stays_sound():
    cramped, roomy = solve_small(1, 50_000, megabytes=0.05), solve_small(1, 50_000)
    assert cramped.tree.run["endings"] < roomy.tree.run["endings"] / 10
    assert bounds_of(cramped).lower <= bounds_of(roomy).upper
