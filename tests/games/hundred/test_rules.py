import pytest

from fogtable.core.errors import BadOption, IllegalMove
from fogtable.core.match import Match
from fogtable.games.hundred import Hundred
from fogtable.games.hundred.events import Allied, SaidStop, WentOut
from fogtable.games.hundred.options import Options
from tests.games.hundred.playing import choose, play_round, table

EXPOSED = "0/0/100 pass"


def test_seats_that_name_each_other_are_allied_and_learn_of_their_suitors():
    match = choose(table(100, 100, 100, 100), "ally 2 3", "ally 1", "ally none", "ally 1")
    assert Allied(1, allies=(2,), suitors=(4,)) in match.events(1)
    assert Allied(3, allies=(), suitors=(1,)) in match.events(3)
    assert Allied(4, allies=(), suitors=()) in match.events(4)


def test_an_alliance_lasts_one_round_and_allows_spying():
    match = choose(table(100, 100, 100), "ally 2", "ally 1")
    choose(match, "100/0/0 spy 2")
    assert match.view(1).ties.allies == ()


def test_alliances_are_skipped_with_two_seats_alive():
    assert table(100, 100).view().phase == "orders"
    match = choose(table(100, 100, 100), "ally 2", "ally 1")
    choose(match, "100/0/0 steal 3 100", None, EXPOSED)
    assert (match.turn, match.view(1).ties.allies) == ("2 orders", ())
    assert WentOut(3) in match.events()


def test_a_choice_can_be_replaced_until_the_last_is_in():
    match = table(100, 100)
    match.play(1, "0/100/0 pass")
    match.play(1, "0/0/100 pass")
    match.play(2, "0/100/0 pass")
    assert match.scores == (125, 100)


def test_defaults_are_last_rounds_living_allies_and_all_in_defence():
    match = choose(table(100, 100, 100, 100), "ally 2 3 4", "ally 1", "ally 1")
    assert match.default_move(1) == "0/100/0 pass"
    choose(match, None, None, EXPOSED, "100/0/0 steal 3 100")
    assert match.default_move(1) == "ally 2"


@pytest.mark.parametrize(("seats", "ending"), [(2, "last-one"), (5, "last-one"), (6, "last-two"), (32, "last-two")])
def test_the_record_spells_out_the_usual_ending(seats, ending):
    assert Match(Hundred(), seats).record().options == {"ending": ending, "round_limit": 20}


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (2, {"ending": "last-two"}, "needs 3 seats"),
        (3, {"ending": "never"}, "first-out"),
        (3, {"round_limit": 0}, "1 to 100"),
        (3, {"round_limit": 101}, "1 to 100"),
        (1, {}, "2 to 32 seats"),
        (33, {}, "2 to 32 seats"),
    ],
)
def test_bad_options_get_their_reason(seats, options, reason):
    with pytest.raises(BadOption, match=reason):
        Match(Hundred(), seats, options=options)


def test_the_later_a_seat_goes_out_the_better_it_ranks():
    match = play_round(table(100, 100, 100), "100/0/0 steal 2 100", EXPOSED)
    play_round(match, "200/0/0 steal 3 100")
    assert (match.ranks, match.ending) == ((1, 3, 2), "last one left")


def test_the_last_two_share_the_win():
    match = play_round(table(100, 100, 100, ending="last-two"), "100/0/0 steal 2 100", EXPOSED)
    assert (match.ranks, match.ending) == ((1, 3, 1), "last two left")


def test_a_lone_survivor_of_last_two_wins_alone():
    match = play_round(table(100, 100, 100, ending="last-two"), "100/0/0 steal 2 100", EXPOSED, "0/100/0 give 1 100")
    assert match.ranks == (1, 2, 2)


def test_first_out_counts_the_points():
    match = play_round(table(100, 100, 100, 90, ending="first-out"), "100/0/0 steal 2 100", EXPOSED)
    assert (match.ranks, match.ending) == ((1, 4, 2, 3), "first out")


@pytest.mark.parametrize(
    ("ending", "points", "ranks"),
    [
        ("last-one", (9, 9, 5, 1), (1, 1, 3, 4)),
        ("last-two", (9, 7, 5, 1), (1, 1, 3, 4)),
        ("last-two", (9, 7, 7, 1), (1, 1, 1, 4)),
    ],
)
def test_points_are_counted_at_the_round_limit(ending, points, ranks):
    match = play_round(table(*points, ending=ending, round_limit=2))
    assert match.ranks is None
    assert (play_round(match).ranks, match.ending, match.to_act) == (ranks, "round limit", ())


def test_stop_is_public_uses_up_no_choice_and_ends_the_game_once_all_have_said_it():
    match = table(100, 120, 90)
    match.play(1, "stop")
    assert (match.to_act, match.events()) == ((1, 2, 3), [SaidStop(1)])
    choose(match)
    match.play(2, "0/0/120 pass")
    match.play(2, "stop")
    assert [Hundred().has_stopped(match.view(seat)) for seat in range(4)] == [False, True, True, False]
    match.play(3, "stop")
    assert (match.ranks, match.scores, match.ending) == ((2, 1, 3), (100, 120, 90), "stop")


def test_stop_lapses_with_the_round():
    match = table(100, 100)
    match.play(1, "stop")
    play_round(match).play(2, "stop")
    assert not match.finished


def test_saying_stop_again_tells_the_table_nothing():
    match = table(100, 100)
    match.play(1, "stop")
    match.play(1, "stop")
    assert match.events() == [SaidStop(1)]


def test_a_resigned_seat_is_not_waited_for_to_say_stop():
    match = table(100, 90, 500)
    for seat, move in [(1, "stop"), (2, "stop"), (3, "resign")]:
        match.play(seat, move)
    assert (match.ranks, match.scores) == ((1, 2, 3), (100, 90, 0))


def test_a_resigned_seats_order_gives_way_to_the_default_and_its_points_leave():
    match = choose(table(100, 100, 100))
    match.play(1, "0/0/100 give 2 100")
    match.play(1, "resign")
    choose(match, None, "100/0/0 steal 1 1")
    assert match.scores == (0, 100, 100)
    assert match.view().living == (2, 3)


def test_a_seat_that_resigns_early_in_a_round_names_its_old_allies_and_is_never_awaited():
    match = choose(choose(table(100, 100, 100), "ally 2", "ally 1"))
    match.play(1, "ally 3")
    match.play(1, "resign")
    choose(match, "ally 1", "ally 1")
    assert (match.view(2).ties.allies, match.view(3).ties.allies, match.to_act) == ((1,), (), (2, 3))
    with pytest.raises(IllegalMove, match="out of the match"):
        match.play(1, "0/0/100 pass")


def test_resigning_last_closes_the_phase():
    match = table(100, 100, 100)
    for seat, move in [(1, "ally none"), (2, "ally none"), (3, "resign")]:
        match.play(seat, move)
    assert (match.turn, match.to_act) == ("1 orders", (1, 2))


def test_a_resigned_seat_ranks_below_one_robbed_out_that_round():
    match = table(100, 100, 100)
    match.play(3, "resign")
    assert play_round(match, "100/0/0 steal 2 100", EXPOSED).ranks == (1, 2, 3)


def test_resigning_does_not_trigger_first_out():
    match = table(300, 100, 100, ending="first-out")
    match.play(3, "resign")
    assert not play_round(match, "300/0/0 steal 3 100").finished


def test_when_all_others_have_resigned_the_last_wins_at_once():
    match = table(1, 100, 100, ending="last-two")
    match.play(2, "resign")
    match.play(3, "forfeit")
    assert (match.ranks, match.scores, match.ending) == ((1, 2, 2), (1, 0, 0), "resignation")


def test_if_every_point_leaves_with_a_resigned_seat_the_others_share_the_win():
    match = table(100, 100, 100)
    match.play(3, "resign")
    assert play_round(match, "0/100/0 give 3 100", "0/100/0 give 3 100").ranks == (1, 1, 3)


def test_only_the_usual_rules_are_ratable():
    game = Hundred()
    assert game.ratable(Options(), 2)
    assert game.ratable(Options(ending="last-two"), 6)
    assert not game.ratable(Options(ending="first-out"), 2)
    assert not game.ratable(Options(round_limit=5), 2)
