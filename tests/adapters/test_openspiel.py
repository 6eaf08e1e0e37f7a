from importlib.metadata import entry_points

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability, ismcts, mcts

from examples.kuhn_poker import KuhnPoker
from examples.liars_dice import LiarsDice
from fogtable import BadOption
from fogtable.adapters.openspiel import openspiel_game
from fogtable.core.registry import playable_games
from tests.toys.lowest_bid import LowestBid
from tests.toys.prospectors import Prospectors

INSTALLED = [game for game in playable_games() if game.name in entry_points(group="fogtable.games").names]
SEQUENTIAL = [game for game in INSTALLED if game.lists_all_moves and not game.simultaneous]


@pytest.fixture(scope="module")
def kuhn():
    return openspiel_game(KuhnPoker(), payoff_range=(-2, 2), payoff_sum=0)


def dealt(game, *actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


@pytest.mark.parametrize("game", [*SEQUENTIAL, KuhnPoker(), LiarsDice()], ids=lambda game: game.name)
def test_random_simulations(game):
    pyspiel.random_sim_test(openspiel_game(game, game.seats[:2][-1]), num_sims=2, serialize=True, verbose=False)


def test_kuhn_poker_has_its_known_value(kuhn):
    solver = cfr.CFRPlusSolver(kuhn)
    for _ in range(150):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    assert expected_game_score.policy_value(kuhn.new_initial_state(), [policy] * 2)[0] == pytest.approx(
        -1 / 18, abs=2e-4
    )
    assert exploitability.exploitability(kuhn, policy) < 0.002


def test_the_resampler_keeps_what_a_player_knows_and_varies_the_rest(kuhn):
    state = dealt(kuhn, 0, 0, 1)
    guesses = [state.resample_from_infostate(1, np.random.default_rng(seed).random) for seed in range(12)]
    assert {guess.information_state_string(1) for guess in guesses} == {state.information_state_string(1)}
    assert len({guess.information_state_string(0) for guess in guesses}) == 2


def test_openspiels_own_search_plays_through_the_resampler(kuhn):
    state = next(deal for deal in (dealt(kuhn, draw, 0, 1) for draw in range(3)) if deal.view(1).your_card == "king")
    generator = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(kuhn, mcts.RandomRolloutEvaluator(1, generator), 2.0, 50, random_state=generator)
    assert state.action_to_string(bot.step(state)) == "call"


def test_games_that_do_not_fit_are_refused_with_the_cause():
    with pytest.raises(BadOption, match="move at the same time"):
        openspiel_game(LowestBid())
    with pytest.raises(BadOption, match="outcomes that a chance node holds"):
        openspiel_game(Prospectors()).new_initial_state()
