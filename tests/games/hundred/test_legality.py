import re

import pytest

from fogtable.core.errors import IllegalMove, MalformedMove
from tests.games.hundred.playing import choose, play_round, table


def second_round():
    """Seat 4 is out, and seat 1 has 100 points."""
    return play_round(table(100, 100, 100, 100), None, None, "100/0/0 steal 4 100", "0/0/100 pass")


def assert_refused(match, move, error, reason):
    before = match.record(), match.revealed(), match.events(1)
    with pytest.raises(error, match=re.escape(reason)):
        match.play(1, move)
    assert (match.record(), match.revealed(), match.events(1)) == before


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("40/30/20 pass", IllegalMove, "adds up to 90, but you have 100"),
        ("40/30/30 steal 2 10", IllegalMove, "Seat 2 is your ally"),
        ("40/30/30 steal 4 10", IllegalMove, "Seat 4 is out"),
        ("40/30/30 defend 4", IllegalMove, "Seat 4 is out"),
        ("40/30/30 spy 1", IllegalMove, "cannot spy on yourself"),
        ("40/30/30 give 5 1", IllegalMove, "There is no seat 5"),
        ("40/30/30 spy 0", IllegalMove, "There is no seat 0"),
        ("40/30/30 steal 3 0", IllegalMove, "from 1 to your own points, 100, not 0"),
        ("40/30/30 give 3 101", IllegalMove, "from 1 to your own points, 100, not 101"),
        (f"40/30/30 steal 3 {2**64}", IllegalMove, "from 1 to your own points"),
        ("ally 2", IllegalMove, "alliances are settled"),
        (f"{'9' * 150}/0/0 pass", MalformedMove, "Attack is far too large"),
        ("110/-10/0 pass", MalformedMove, "Defence cannot be negative"),
        ("40/30/30 give 3 -5", MalformedMove, "The amount cannot be negative"),
        ("40/30.5/29.5 pass", MalformedMove, "whole number, not '30.5'"),
        ("40/3 0/30 pass", MalformedMove, "whole number, not '3 0'"),
        ("40/60 pass", MalformedMove, "three parts"),
        ("40/30/30", MalformedMove, "needs an action"),
        ("40/30/30 rob 3 5", MalformedMove, "no action 'rob'"),
        ("40/30/30 steal 3", MalformedMove, "'steal SEAT AMOUNT'"),
        ("40/30/30 pass 3", MalformedMove, "as 'pass'"),
        ("steal 3 5", MalformedMove, "is not a move"),
    ],
)
def test_a_bad_order_gets_its_reason_and_changes_nothing(move, error, reason):
    assert_refused(choose(second_round(), "ally 2", "ally 1"), move, error, reason)


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("ally 1", IllegalMove, "cannot ally with yourself"),
        ("ally 2 4", IllegalMove, "Seat 4 is out"),
        ("ally 9", IllegalMove, "There is no seat 9"),
        ("0/100/0 pass", IllegalMove, "Alliances come before orders"),
        ("ally 2 2", MalformedMove, "named twice"),
        ("ally", MalformedMove, "'ally none'"),
        ("ally bob", MalformedMove, "whole number, not 'bob'"),
    ],
)
def test_a_bad_naming_gets_its_reason_and_changes_nothing(move, error, reason):
    assert_refused(second_round(), move, error, reason)


def test_two_seats_cannot_ally():
    assert_refused(table(100, 100), "ally 2", IllegalMove, "only two seats alive")


@pytest.mark.parametrize(
    ("typed", "recorded"),
    [
        (" 40 / 30 / 30  STEAL 2 10", "40/30/30 steal 2 10"),
        ("0/060/40pass", "0/60/40 pass"),
        ("Stop", "stop"),
    ],
)
def test_case_and_spacing_are_free(typed, recorded):
    match = table(100, 100)
    match.play(1, typed)
    assert match.record().moves[-1].move == recorded


def test_allies_are_recorded_in_order():
    match = table(100, 100, 100)
    match.play(1, "Ally 3, 2")
    assert match.record().moves[-1].move == "ally 2 3"


@pytest.mark.parametrize("points", [1, 2, 3, 100, 10**13])
def test_the_spread_is_legal_and_repeats_nothing(points):
    match = choose(table(points, 100, 100), "ally 2", "ally 1")
    moves = match.moves(1)
    assert len(set(moves)) == len(moves) > 5
    for move in moves:
        assert match.consider(1, move).entry.move == move
