import random

import msgspec
import pytest

from fogtable.core.chance import Chance
from fogtable.core.match import Match
from fogtable.games.hundred import Hundred
from tests.games.hundred.playing import choose, play_round, table


def received(match, seat):
    return msgspec.json.encode([match.view(seat), match.events(seat), match.update(seat), match.to_act])


@pytest.mark.parametrize("action", ["steal 2 40", "spy 2"])
@pytest.mark.parametrize("bystander", [0, 3])
def test_a_successful_steal_or_spy_changes_nothing_for_a_bystander(action, bystander):
    quiet = play_round(table(100, 100, 100), "60/40/0 pass", "0/20/80 pass")
    busy = play_round(table(100, 100, 100), f"60/40/0 {action}", "0/20/80 pass")
    assert received(busy, 1) != received(quiet, 1)
    assert received(busy, bystander) == received(quiet, bystander)


def test_a_successful_spy_changes_nothing_for_its_target():
    quiet = play_round(table(100, 100, 100), "60/40/0 pass", "0/20/80 pass")
    spied = play_round(table(100, 100, 100), "60/40/0 spy 2", "0/20/80 pass")
    assert received(spied, 2) == received(quiet, 2)


def test_a_victim_cannot_tell_who_robbed_it_or_how_many_did():
    by_one = play_round(table(100, 100, 100), "0/0/100 pass", "40/60/0 steal 1 40")
    by_two = play_round(table(100, 100, 100), "0/0/100 pass", "40/60/0 steal 1 10", "40/60/0 steal 1 30")
    assert received(by_one, 1) == received(by_two, 1)


def test_a_choice_is_replaced_unseen():
    match = table(100, 100, 100)
    match.play(1, "ally 2")
    before = [received(match, seat) for seat in (0, 2, 3)]
    match.play(1, "ally 3")
    assert [received(match, seat) for seat in (0, 2, 3)] == before


def test_others_alliances_are_secret():
    apart = choose(table(100, 100, 100))
    allied = choose(table(100, 100, 100), "ally 2", "ally 1")
    assert [received(allied, seat) for seat in (0, 3)] == [received(apart, seat) for seat in (0, 3)]


def test_a_seat_that_is_out_is_told_only_what_spectators_are():
    match = play_round(table(100, 100, 100, 100), "0/0/100 pass", "100/0/0 steal 1 100")
    heard = match.update(1), match.update(0)
    play_round(match, "200/0/0 spy 3", "50/50/0 give 4 5")
    assert match.events(1, since=heard[0]) == match.events(0, since=heard[1])
    assert match.view(1).secrets is None


def test_the_end_lays_every_move_open():
    match = play_round(table(100, 100, round_limit=1), "40/60/0 steal 2 10", "0/0/100 pass")
    [[thief, victim]] = match.view(0).secrets.chronicle
    assert (str(thief.order), thief.moved, victim.lost, victim.interest) == ("40/60/0 steal 2 10", 10, 10, 22)


@pytest.mark.parametrize("seats", [2, 3, 7])
def test_imagined_and_disguised_states_fit_the_view_and_differ_from_the_truth(seats):
    game, dice = Hundred(), random.Random(seats)
    match = Match(game, seats, options={"round_limit": 5})
    differed = 0
    while not match.finished:
        mover = dice.choice(match.to_act)
        ruling = match.consider(mover, "resign" if match.move_count == 12 else dice.choice(match.moves(mover)))
        match.accept([ruling])
        state = ruling.position.state
        for seat in range(seats + 1):
            view, chance = match.view(seat), Chance(match.move_count)
            disguised = game.disguise(state, seat, chance)
            assert game.view(game.imagine(view, chance), seat) == game.view(disguised, seat) == view
            differed += game.scores(disguised) != game.scores(state)
    assert differed
