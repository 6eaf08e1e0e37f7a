from dataclasses import replace
from random import Random

import numpy as np
import pytest

from fogtable import FogtableError, Match
from fogtable.core.game import shares
from fogtable.games.hundred.bots.master import network
from fogtable.games.hundred.bots.master.knowledge import knowledge_in
from fogtable.games.hundred.bots.master.records import ACTIONS
from fogtable.games.hundred.bots.training import (
    choosing,
    course,
    gradients,
    hunting,
    league,
    learning,
    scripts,
    settling,
    sparring,
    sparring_duel,
    tables,
)
from fogtable.games.hundred.commands import hundred_master
from tests.games.hundred.playing import choose


@pytest.fixture(autouse=True)
def _uncompiled(monkeypatch):
    """Compiling takes far longer than these tests, and plain Python checks every index."""
    for module in choosing, gradients, learning, scripts, settling, sparring, sparring_duel, tables:
        for name, function in list(vars(module).items()):
            if hasattr(function, "py_func"):
                monkeypatch.setattr(module, name, function.py_func)


def play_in_both(match, rows, dice):
    """One round of random choices, in the match and at the first of the tables."""
    if match.view().phase == "alliances":
        choose(match, *(str(dice.choice(match.game.moves(match.view(seat)))) for seat in match.to_act))
    orders = {seat: dice.choice(match.game.moves(match.view(seat))) for seat in match.to_act}
    for seat, order in orders.items():
        rows.contacts["named"][0, seat - 1, [named - 1 for named in match.view(seat).ties.named]] = True
        deed, split = rows.deeds[0, seat - 1], order.split
        deed.attack, deed.defence, deed.bank = split.attack, split.defence, split.bank
        deed.action, deed.target, deed.amount = ACTIONS.index(order.action), max(0, order.target - 1), order.amount
    choose(match, *map(str, orders.values()))
    tables.close_alliances(rows)
    tables.close_orders(rows, tables.new_workings(len(match.scores)))


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_training_plays_by_the_rules_and_believes_what_the_seats_view_leads_to(seats):
    for seed in range(2):
        match, rows, dice = Match("hundred", seats), tables.new_tables(1, seats), Random(seed)
        league.set_games(rows, [0], seats)
        tables.begin_games(rows, [0])
        while not match.finished:
            for seat in match.to_act:
                known = knowledge_in(match.view(seat))
                assert known.own.item() == pytest.approx(rows.selves[0, seat - 1].item())
                np.testing.assert_allclose(known.beliefs.tolist(), rows.beliefs[0, seat - 1].tolist())
            play_in_both(match, rows, dice)
            assert list(rows.deeds["after"][0]) == list(match.scores)
            assert rows.games["over"][0] == match.finished
        assert list(rows.shares[0]) == pytest.approx(shares(match.ranks))


def test_a_gradient_is_the_slope_of_the_outputs():
    dice = np.random.default_rng(0)
    weights = gradients.new_network(5, 6, 3, dice)
    weights["last"] += dice.normal(size=(6, 3))
    rows, wanted = (dice.normal(size=(6, columns)).astype(np.float32) for columns in (5, 3))
    starts = np.array([0, 1, 4, 6])
    reading, places = network.read(weights, rows, starts), dice.integers(18, size=wanted.shape)
    assert gradients.outputs_at(weights, reading, places) == pytest.approx(reading.outputs.ravel()[places], abs=1e-5)
    for layer, slope in gradients.gradient(weights, reading, places, wanted).items():
        step = (dice.normal(size=slope.shape) / 1000).astype(np.float32)
        above, below = (network.read({**weights, layer: weights[layer] + way}, rows, starts) for way in (step, -step))
        rise = ((above.outputs - below.outputs).ravel()[places] * wanted).sum()
        assert rise == pytest.approx(2 * (slope * step).sum(), rel=0.02, abs=1e-5)


def test_a_search_finds_the_scripts_that_score():
    search = league.Search(5, np.random.default_rng(0))
    while search.generation < 40:
        tickets = search.enter(200)
        search.score(tickets, 1 - abs(search.scripts[tickets % search.SIZE, -4:] - 0.6).mean(axis=1))
    assert search.scripts[0, -4:] == pytest.approx(0.6, abs=0.2)


def test_a_script_that_wins_plays_most_of_the_leagues_games_at_that_size_alone():
    members_only = tuple(float(company == league.MEMBER) for company in league.COMPANIES)
    dealer, rows = (
        league.League({4: 0.5, 6: 0.5}, members_only, league.Focus(), np.random.default_rng(0)),
        tables.new_tables(100, 6),
    )
    games, everywhere = rows.games, np.arange(100)
    for _ in range(10):
        dealer.deal(rows, everywhere)
        rows.shares[:, 0] = np.where(games["seats"] == 4, games["entrant"] == 3, 1 / 6)
        dealer.score(rows, everywhere)
    assert (games["entrant"][games["seats"] == 4] == 3).mean() > 0.7
    assert (games["entrant"][games["seats"] == 6] == 3).mean() < 0.3
    assert (dealer.most_feared(4, 1) == dealer.members[3]).all()


def test_the_command_goes_on_after_a_stop_and_writes_what_master_plays_from(tmp_path, monkeypatch, capsys):
    duel = replace(course.DUEL, lessons=2, tables=2)
    table = replace(course.TABLE, lessons=2, tables=3, sizes={4: 1}, companies=(0, 0, 0, 0.3, 0.3, 0.4))
    hunted_table = replace(course.HUNTED_TABLE, lessons=1, tables=1, sizes={4: 1}, hunts={4: 1})
    hunted_duel = replace(course.HUNTED_DUEL, lessons=1, tables=1, hunts={2: 1})
    fine_duel = replace(course.FINE_DUEL, lessons=1, tables=2, companies=(0, 1, 0, 0, 0, 0), hunts={})
    monkeypatch.setattr(course, "STAGES", (duel, table, hunted_table, hunted_duel, fine_duel))
    monkeypatch.setattr(course, "Search", lambda games_each, dice: league.Search(0, dice))
    monkeypatch.setattr(hunting, "TABLES", 2)
    monkeypatch.setattr(course, "LESSONS_A_SAVE", 1)
    stopped = course.Schooling(duel, tmp_path)
    next(stopped.run())
    assert (course.Schooling(duel, tmp_path).networks["duel"]["last"] == stopped.networks["duel"]["last"]).all()

    hundred_master(tmp_path / "networks.npz", tmp_path)
    progress = [line.split(".")[0] for line in capsys.readouterr().out.splitlines() if "seats" in line]
    assert progress == ["duel 2/2", "table 1/2", "table 2/2", "hunted-table 1/1", "hunted-duel 1/1", "fine-duel 1/1"]
    for name, shipped in network.load().items():
        trained = network.load(tmp_path / "networks.npz")[name]
        assert [trained[layer].shape for layer in shipped] == [weights.shape for weights in shipped.values()]
        assert trained["last"].any()


def test_the_command_names_a_save_that_it_cannot_read(tmp_path):
    (tmp_path / "duel.npz").write_text("notes")
    with pytest.raises(FogtableError, match=r"duel\.npz is not saved training"):
        hundred_master(tmp_path / "networks.npz", tmp_path)
