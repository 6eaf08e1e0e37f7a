import json
from importlib.metadata import entry_points

import numpy as np
import pytest
from gymnasium import spaces
from pettingzoo.test import api_test, seed_test

from examples.kuhn_poker import KuhnPoker
from examples.liars_dice import LiarsDice
from fogtable import BadOption, IllegalMove
from fogtable.adapters.pettingzoo import FogtableEnv
from fogtable.core.registry import playable_games
from tests.toys.lowest_bid import LowestBid

INSTALLED = [game for game in playable_games() if game.name in entry_points(group="fogtable.games").names]


# PettingZoo advises against the dictionary that carries a mask, except in its own games, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
@pytest.mark.parametrize("game", [*INSTALLED, KuhnPoker(), LiarsDice(), LowestBid()], ids=lambda game: game.name)
def test_api(game):
    env = FogtableEnv(game, game.seats[:3][-1])
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    api_test(env, num_cycles=30)


def test_a_seed_repeats_an_episode():
    seed_test(lambda: FogtableEnv(LiarsDice()), num_cycles=30)


def test_named_actions_keep_their_numbers_and_payoffs_are_rewards():
    env = FogtableEnv(KuhnPoker(), actions=["check", "bet", "fold", "call"])
    env.reset(seed=1)
    env.step(1)
    assert env.observe("seat_2")["action_mask"].tolist() == [0, 0, 1, 1]
    with pytest.raises(IllegalMove, match="not in seat_2's action mask"):
        env.step(0)
    env.step(2)
    assert env.rewards == {"seat_1": 1, "seat_2": -1}


def test_a_simultaneous_choice_does_not_reach_the_next_agent():
    seen = set()
    for bid in (0, 5):
        env = FogtableEnv(LowestBid())
        env.reset(seed=1)
        env.step(bid)
        seen.add(env.last()[0]["observation"].tobytes())
    (observation,) = seen
    assert json.loads(observation.rstrip(b"\0"))["waiting"] == [2]


def test_a_view_that_outgrows_its_room_is_cut_with_a_warning():
    env = FogtableEnv(KuhnPoker(), view_bytes=9)
    env.reset()
    with pytest.warns(UserWarning, match="Raise view_bytes from 9"):
        assert env.observe("seat_1")["observation"].tobytes() == b'{"seat":1'


def test_an_observer_replaces_the_bytes():
    env = FogtableEnv(KuhnPoker(), observer=(spaces.Box(2, 4, (1,), np.int64), lambda view: np.array([view.pot])))
    env.reset()
    assert env.observe("seat_1")["observation"].tolist() == [2]


def test_a_full_list_of_moves_is_never_cut_but_a_spread_is_thinned():
    class Spread(LowestBid):
        lists_all_moves = False

    with pytest.raises(BadOption, match="Raise most_moves"):
        FogtableEnv(LowestBid(), most_moves=3).reset()
    env = FogtableEnv(Spread(), most_moves=3)
    env.reset()
    assert env.infos["seat_1"]["moves"] == {0: "1", 1: "4", 2: "7"}
