import random

import numpy as np
import pytest

from fogtable import Match
from fogtable.games.smoke_screen.solver.foresight import (
    A_POINT,
    EVEN,
    TOP,
    battles_of,
    damage_payoffs,
    foresight,
    lane_results,
    match_payoffs,
)
from fogtable.games.smoke_screen.solver.layouts import layouts_of
from fogtable.games.smoke_screen.units import ARMY, LANES


def test_the_table_of_battles_has_the_counts_that_two_other_programs_found():
    pairs = np.bincount(battles_of(layouts_of()).results.ravel(), minlength=len(lane_results()))
    dealt, taken = lane_results().clip(0).sum(axis=1), (-lane_results()).clip(0).sum(axis=1)
    assert pairs.sum() == 6_350_400
    assert len(set(zip(dealt[pairs > 0], taken[pairs > 0], strict=True))) == 89
    assert pairs[(dealt == 0) & (taken == 0)].sum() == 66_336
    assert pairs[(dealt == 10) & (taken == 10)].sum() == 432_000
    assert pairs @ dealt == 33_744_492


def test_without_smoke_the_first_seat_loses_one_point():
    assert foresight(layouts_of(), damage_payoffs())[0, 0] == EVEN - A_POINT


@pytest.mark.parametrize("health", [(1, 1), (3, 7), (10, 10), (9, 2)])
def test_match_payoffs_follow_the_rules_lane_by_lane(health):
    def chance_after(mine, theirs):
        return (11 * mine + theirs) / TOP

    layouts, generator = layouts_of(), random.Random(str(health))
    table = foresight(layouts, match_payoffs(health, chance_after))
    for _ in range(60):
        boards = generator.choices(layouts.levels[-1], k=2)
        moves = [[f"{ARMY[unit].name} {LANES[lane]}" for lane in range(3) for unit in board[lane]] for board in boards]
        match = Match("smoke-screen", options={"first": 1, "health": list(health)}, seed=0)
        for first, second in zip(*moves, strict=True):
            match.play(1, first)
            match.play(2, second)
        expected = match.payoffs[0] if match.finished else chance_after(*match.view().health)
        assert table[layouts.boards[boards[0]], layouts.boards[boards[1]]] == round(TOP * expected)
