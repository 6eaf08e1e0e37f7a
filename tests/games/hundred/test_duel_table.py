import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fogtable.core.errors import FogtableError
from fogtable.games.hundred.bots import duel_table
from fogtable.games.hundred.bots.tenths import PLAYS, after_round
from fogtable.games.hundred.commands import hundred_table
from tests.games.hundred.playing import play_round, table

plays = st.integers(0, len(PLAYS) - 1)
# In forties, every tenth and its interest is a whole number.
fortunes = st.integers(1, 30).map(lambda forties: forties * 40)


def written(play, points, target):
    attack, bank, amount = (points * tenths // 10 for tenths in PLAYS[play])
    return f"{attack}/{points - attack - bank}/{bank} " + (f"steal {target} {amount}" if amount else "pass")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(fortunes, plays, fortunes, plays)
def test_the_game_in_tenths_agrees_with_the_rules(own, own_play, other, other_play):
    match = play_round(table(own, other), written(own_play, own, 2), written(other_play, other, 1))
    after = after_round(np.float32(own), own_play, np.float32(other), other_play)
    assert after == pytest.approx(match.scores, abs=0.01)


@pytest.mark.parametrize("rounds_left", [1, 2, 10, 20])
def test_no_play_gains_a_percent_against_the_shipped_mixes(rounds_left):
    shipped = duel_table.load()
    for step in range(3, duel_table.STEPS, 9):
        payoffs = duel_table.payoffs_at(step, shipped.values[rounds_left - 1])
        best_reply = (payoffs @ shipped.mixes[rounds_left - 1, duel_table.STEPS - step]).max()
        assert best_reply == pytest.approx(shipped.values[rounds_left, step], abs=0.01)


def test_solving_again_gives_the_shipped_values(tmp_path):
    [solved] = duel_table.solve(rounds=1)
    solved.save(tmp_path / "table.npz")
    assert duel_table.load(tmp_path / "table.npz").values == pytest.approx(duel_table.load().values[:2], abs=0.002)


def test_the_command_refuses_a_missing_folder_before_it_solves(tmp_path):
    with pytest.raises(FogtableError, match="there is no folder"):
        hundred_table(tmp_path / "nowhere" / "table.npz")


def test_the_game_and_its_command_load_without_numpy():
    code = "import sys, fogtable.games.hundred.commands; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
