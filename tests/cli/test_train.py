import json
import os
import shutil
from contextlib import closing

import numpy as np
import pytest
from distributed import LocalCluster

from examples.liars_dice import Bid, LiarsDice
from examples.liars_dice import State as Cups
from fogtable import Budget, Chance, Match, load_bot
from fogtable.bots.setting import Setting
from fogtable.bots.solving import shelf
from fogtable.bots.solving.walk import finish
from fogtable.bots.standing import standing_of
from fogtable.bots.trained.certainties import worth_choosing
from fogtable.bots.trained.strategy import Score, trained_for
from fogtable.lab.game_file import load_game_file, locate
from fogtable.lab.training import training as training_module
from fogtable.lab.training.training import Training
from tests.lab.commands import KUHN, LIARS_DICE, ROOT, edited, forgetting_games, run


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    monkeypatch.setattr("fogtable.bots.trained.facts.MOVES_TO_LOOK_AT", 300)
    monkeypatch.setattr(training_module, "QUICK_ROUND", (512, *training_module.QUICK_ROUND[1:]))
    monkeypatch.setattr(os, "environ", os.environ.copy())
    with forgetting_games():
        yield


@pytest.fixture
def unlisted(tmp_path):
    """Kuhn poker that no solver takes on, so that `master` turns to what was trained."""
    return edited(KUHN, tmp_path, "    designer =", "    lists_all_moves = False\n    designer =")


def train(game, *more):
    return run("train", game, "--minutes", 0.003, "--workers", 1, *more)


def masters_policy(game):
    return load_bot(game, "master").policy(Match(game, seed=1).view(1), {}, Chance(0), Budget(0.02))


@pytest.mark.slow
def test_self_play_learns_to_give_little_away(tmp_path):
    training = Training(locate(shutil.copy(KUHN, str(tmp_path))), Setting(2))
    assert training.add_point(0).exploitability == pytest.approx(0.4583, abs=0.0001)
    for _ in zip(range(90), training.rounds(workers=1), strict=False):
        pass
    assert training.add_point(0).exploitability < 0.1


def test_master_plays_what_was_trained_and_the_page_says_so(unlisted):
    last = json.loads(train(unlisted, "--json").out.splitlines()[-1])
    assert last["file"] == str(unlisted.with_name("kuhn-poker.strategy.npz"))
    game = load_game_file(unlisted)
    assert masters_policy(game) == dict(trained_for(game, Setting(2)).mix(Match(game, seed=1).view(1)))
    finish(shelf.settling(game, Setting(2)))
    assert f"by playing itself {last['games']:,} times" in standing_of(game, Setting(2)).words


def test_ctrl_c_keeps_the_work_and_the_next_run_goes_on_from_it(unlisted, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Training, "add_point", interrupt)
        result = train(unlisted, "--json")
    games = json.loads(result.out.splitlines()[-1])["games"]
    assert result.status == 130
    assert f"Going on from {games:,} games" in train(unlisted).err


def other_rules(game_file, strategy):
    game_file.write_text(game_file.read_text().replace("stake = 2", "stake = 3"))


def cut_short(game_file, strategy):
    strategy.write_bytes(strategy.read_bytes()[:-2000])


def with_a_pickle(game_file, strategy):
    with np.load(strategy) as arrays:
        kept = dict(arrays)
    np.savez(strategy, **kept | {"first": np.array([object()])})


def with_no_numbers(game_file, strategy):
    with np.load(strategy) as arrays:
        kept = dict(arrays)
    np.savez(strategy, **kept | {"first": kept["first"] * np.nan})


@pytest.mark.parametrize("spoil", [other_rules, cut_short, with_a_pickle, with_no_numbers])
def test_a_bad_file_is_set_aside_and_play_goes_on(unlisted, spoil, caplog):
    training = Training(locate(str(unlisted)), Setting(2))
    training.save()
    spoil(unlisted, training.path)
    cause = "it was made for other rules" if spoil is other_rules else "it is damaged"
    assert sum(masters_policy(load_game_file(unlisted)).values()) == pytest.approx(1)
    assert f"is set aside: {cause}" in caplog.text
    spoiled = training.path.read_bytes()
    assert Training(locate(str(unlisted)), Setting(2)).set_aside[1].read_bytes() == spoiled


def test_a_game_with_a_master_of_its_own_is_refused():
    assert "has a `master` of its own" in train("blockade").err


def test_a_kit_game_is_trained_on_its_own_tensors_in_other_processes(tmp_path):
    for file in (ROOT / "examples").glob("stowaway.*"):
        shutil.copy(file, tmp_path)
    training = Training(locate(str(tmp_path / "stowaway.py")), Setting(2))
    with closing(training.rounds(workers=2)) as rounds:
        next(rounds)
    training.save()
    assert training.schooling.vocabulary is None
    policy = masters_policy(training.game)
    assert policy == dict(trained_for(training.game, Setting(2)).mix(Match(training.game, seed=1).view(1)))
    assert len(set(policy.values())) > 1


def test_a_strategy_that_search_has_beaten_is_not_played(tmp_path):
    training = Training(locate(shutil.copy(LIARS_DICE, str(tmp_path))), Setting(2))
    training.schooling.against_search = Score(20, 0.1, 0.03, 0.3)
    training.save()
    finish(shelf.settling(training.game, Setting(2)))
    assert standing_of(training.game, Setting(2)).method == "search"
    assert 0 in masters_policy(training.game).values()


def test_an_untaught_network_takes_a_sure_win_and_shuns_a_sure_loss():
    game = LiarsDice()
    assert worth_choosing(game, game.view(Cups(((1,), (2,)), 2, (Bid(1, 2, 4),)), 2), Chance(0)) == ["liar"]
    assert "liar" not in worth_choosing(game, game.view(Cups(((1,), (2,)), 2, (Bid(1, 1, 2),)), 2), Chance(0))
    assert "liar" in worth_choosing(game, game.view(Cups(((1,), (2,)), 2, (Bid(1, 1, 4),)), 2), Chance(0))


@pytest.mark.slow
def test_the_games_can_be_played_on_a_cluster(unlisted):
    training = Training(locate(str(unlisted)), Setting(2))
    on_loopback = {"host": "127.0.0.1", "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, dashboard_address=None, **on_loopback) as cluster,
        closing(training.rounds(cluster=cluster.scheduler_address)) as rounds,
    ):
        next(rounds)
        next(rounds)
    assert training.schooling.rounds == 2
    assert training.strategy.weights["actions"].any()
