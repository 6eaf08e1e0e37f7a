import pytest

from fogtable import Match
from fogtable.core.errors import BadOption, IllegalMove, MalformedMove, MatchOver, OutOfTurn
from tests.games.smoke_screen.boards import all_in, play, start


def test_the_start_alternates_and_units_and_smoke_come_back():
    army = "knight left smoke,pikeman left smoke," + all_in("left", "peasant swordsman shieldman")
    match = play(start(), army, army)
    view = match.view(2)
    assert (view.round, view.turn, view.smokes, view.placed, len(view.hand)) == (2, 2, (2, 2), (), 5)
    assert play(match, army, army).to_act == (1,)


def test_health_carries_over():
    first = "peasant right," + all_in("left", "swordsman knight pikeman shieldman")
    second = "peasant centre," + all_in("left", "swordsman knight pikeman shieldman")
    match = play(start(), first, second)
    assert match.scores == (9, 9)
    assert play(match, first, second).scores == (8, 8)


@pytest.mark.parametrize(
    ("lanes", "scores", "fought"),
    [(("left", "right"), (10, 0), 1), (("right", "left"), (0, 10), 1), (("right", "centre"), (0, 10), 2)],
)
def test_the_first_death_from_the_left_ends_the_match(lanes, scores, fought):
    match = play(start(), all_in(lanes[0]), all_in(lanes[1]))
    assert (match.scores, match.ending, match.to_act) == (scores, "knockout", ())
    assert match.ranks[scores.index(10)] == 1
    assert len(match.view().last_battle.lanes) == fought


def test_health_is_never_below_zero():
    assert play(start(health=[10, 4]), all_in("left"), all_in("right")).scores == (10, 0)


@pytest.mark.parametrize(("health", "ranks"), [(10, (1, 1)), ([3, 4], (2, 1))])
def test_after_the_round_limit_the_healthier_seat_wins(health, ranks):
    match = play(start(round_limit=1, health=health), all_in("left"), all_in("left"))
    assert (match.ranks, match.ending) == (ranks, "round limit")
    with pytest.raises(MatchOver):
        match.play(1, "knight left")


def test_chance_picks_who_starts_and_the_record_says_who():
    matches = [Match("smoke-screen", seed=seed) for seed in range(12)]
    assert {match.to_act for match in matches} == {(1,), (2,)}
    assert all(match.to_act == (match.record().options["first"],) for match in matches)


def test_only_its_owner_knows_a_smoked_unit_until_the_battle():
    knight, peasant = (play(start(), f"{unit} left smoke", "knight right") for unit in ("knight", "peasant"))
    for audience in (0, 2):
        assert knight.view(audience) == peasant.view(audience)
        assert knight.events(audience) == peasant.events(audience)
    assert [knight.view(seat).placed[0].unit for seat in (0, 1, 2)] == [None, "knight", None]
    assert knight.revealed().placed[0].unit == "knight"
    others = "peasant swordsman pikeman shieldman"
    play(knight, all_in("left", others), all_in("left", others))
    assert knight.events(2)[-1].placed[0].unit == "knight"


@pytest.mark.parametrize("text", ["  Knight   CENTER  Smoke ", "knight middle smoke", "knight\tcentre smoke"])
def test_case_spacing_and_lane_spellings_are_free(text):
    assert play(start(), text, "").record().moves[0].move == "knight centre smoke"


@pytest.mark.parametrize(
    ("seat", "move", "error", "words"),
    [
        (2, "peasant left", OutOfTurn, "waiting for seat 1"),
        (1, "knight right", IllegalMove, "knight is already on the board"),
        (1, "peasant left smoke", IllegalMove, "no smoke screen left"),
        (1, "peasant left smoke from left 1", IllegalMove, "needs the option shifting_smoke"),
        (1, "dragon left", MalformedMove, "no unit 'dragon'"),
        (1, "captor left", MalformedMove, "no unit 'captor'"),
        (1, "peasant up", MalformedMove, "no lane 'up'"),
        (1, "peasant up smoke", MalformedMove, "no lane 'up'"),
        (1, "peasant", MalformedMove, "is not a move"),
        (1, "peasant smoke", MalformedMove, "is not a move"),
        (1, "peasant left fog", MalformedMove, "is not a move"),
        (1, "peasant left smoke from left", MalformedMove, "smoke from centre 1"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(seat, move, error, words):
    match = play(start(smokes=1), "knight left smoke", "knight left")
    before = match.view(1), match.record()
    with pytest.raises(error, match=words):
        match.play(seat, move)
    assert (match.view(1), match.record()) == before


@pytest.mark.parametrize(
    "option",
    [
        {"first": 3},
        {"health": 0},
        {"health": 51},
        {"health": [10]},
        {"health": [10, 0]},
        {"smokes": -1},
        {"smokes": 6},
        {"round_limit": 0},
        {"round_limit": 201},
        {"captor": "perhaps"},
        {"armies": "navy"},
    ],
)
def test_an_option_out_of_range_is_refused_by_name(option):
    with pytest.raises(BadOption, match=f"option {next(iter(option))}"):
        start(**option)


def test_a_battle_is_told_in_words():
    match = play(start(), "knight right," + all_in("left", "peasant swordsman pikeman shieldman"), all_in("left"))
    told = match.events()[-1].tell()
    assert "Right: knight against nobody; seat 2 takes 3." in told
    assert "Centre: nobody against nobody; nobody is hurt." in told
