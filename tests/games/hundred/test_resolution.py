import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fogtable.core.match import Match
from fogtable.core.record import Record
from fogtable.games.hundred import Hundred
from fogtable.games.hundred.events import Chose, Defended, Foiled, Gave, Spied, Stole
from fogtable.games.hundred.notation import Split
from fogtable.games.hundred.options import MOST_ROUNDS, MOST_SEATS
from fogtable.games.hundred.resolution import share_out
from fogtable.games.hundred.state import STARTING_POINTS, interest_on
from tests.games.hundred.playing import choose, play_round, reports, table


def test_the_designers_worked_case():
    record = 'format = 1\ngame = "hundred"\nseats = 2\nmoves = ["1: 100/0/0 spy 2", "2: 100/0/0 steal 1 100"]'
    match = Match.replay(Record.parse(record))
    assert (match.scores, match.ranks) == ((0, 200), (2, 1))
    assert reports(match, 1) == (Spied(1, 2, allies=(), points=100, split=Split(100, 0, 0)),)


def test_one_point_of_defence_would_have_saved_the_spy():
    match = play_round(table(100, 100), "99/1/0 spy 2", "100/0/0 steal 1 100")
    assert match.scores == (100, 100)
    assert Foiled(2, 1, "steal") in reports(match, 1)


@pytest.mark.parametrize(("amount", "scores"), [(10, (110, 90)), (11, (100, 100))])
def test_a_steal_needs_the_defence_plus_the_amount(amount, scores):
    assert play_round(table(100, 100), f"40/60/0 steal 2 {amount}", "70/30/0 pass").scores == scores


@pytest.mark.parametrize(("attack", "kind"), [(30, Spied), (29, Foiled)])
def test_a_spy_needs_the_defence(attack, kind):
    match = play_round(table(100, 100), f"{attack}/{100 - attack}/0 spy 2", "70/30/0 pass")
    assert [type(report) for report in reports(match, 1)] == [kind]
    assert reports(match, 2) == ((Foiled(1, 2, "spy"),) if kind is Foiled else ())


def test_a_steal_larger_than_the_attack_is_legal_and_fails():
    match = play_round(table(100, 100), "10/90/0 steal 2 50", "100/0/0 pass")
    assert reports(match, 1) == reports(match, 2) == (Foiled(1, 2, "steal"),)


def test_a_thief_gets_no_more_than_the_victim_has():
    match = play_round(table(100, 30), "100/0/0 steal 2 80", "0/0/30 pass")
    assert match.scores == (130, 0)
    assert reports(match, 1) == (Stole(1, 2, loot=30),)


def test_interest_is_a_quarter_of_the_bank_rounded_down():
    assert play_round(table(100, 100), "0/57/43 pass", "0/97/3 pass").scores == (110, 100)


def test_interest_is_paid_only_on_what_thieves_and_gifts_left():
    match = play_round(table(100, 100, 100), "0/0/100 give 3 20", "60/40/0 steal 1 60")
    assert match.scores == (25, 160, 120)


def test_help_adds_up_and_stops_a_thief():
    orders = "0/10/90 pass", "20/80/0 defend 1", "15/85/0 defend 1", "50/50/0 steal 1 6"
    match = play_round(table(100, 100, 100, 100), *orders)
    assert reports(match, 1) == (Defended(2, 1, 20), Defended(3, 1, 15), Foiled(4, 1, "steal"))


def test_a_spy_must_beat_the_help_but_sees_the_split_without_it():
    match = choose(table(100, 100, 100, 100), "ally 2", "ally 1")
    choose(match, "0/10/90 pass", "20/80/0 defend 1", "30/70/0 spy 1", "29/71/0 spy 1")
    assert reports(match, 3) == (Spied(3, 1, allies=(2,), points=100, split=Split(0, 10, 90)),)
    assert reports(match, 4) == (Foiled(4, 1, "spy"),)


def test_thieves_share_in_proportion_to_claims_capped_at_the_victims_points():
    match = play_round(table(50, 200, 100), "0/0/50 pass", "200/0/0 steal 1 200", "100/0/0 steal 1 25")
    assert match.scores == (0, 233, 117)


def test_odd_points_go_to_the_largest_remainder_and_then_the_lower_seat():
    assert share_out(10, {4: 10, 2: 10, 3: 10}) == {2: 4, 3: 3, 4: 3}
    assert share_out(10, {1: 9, 2: 2, 3: 4}) == {1: 6, 2: 1, 3: 3}


def test_shares_are_exact_where_the_products_pass_64_bits():
    points = 10**13 + 1
    assert share_out(points, {1: points - 1, 2: points}) == {1: 5 * 10**12, 2: 5 * 10**12 + 1}


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**13), st.lists(st.integers(1, 10**13), min_size=1, max_size=31))
def test_sharing_out_loses_no_point_and_exceeds_no_claim(points, amounts):
    claims = {thief: min(amount, points) for thief, amount in enumerate(amounts)}
    shares = share_out(points, claims)
    assert sum(shares.values()) == min(points, sum(claims.values()))
    assert all(0 <= shares[thief] <= claim for thief, claim in claims.items())


def test_allies_who_swap_everything_can_still_be_robbed():
    match = play_round(table(100, 100, 100), "0/0/100 give 2 100", "0/0/100 give 1 100", "70/30/0 steal 1 70")
    assert match.scores == (100, 30, 170)
    assert Gave(1, 2, 30) in reports(match, 2)


def test_two_seats_that_rob_each_other_of_everything_swap_fortunes():
    assert play_round(table(100, 100), "100/0/0 steal 2 100", "100/0/0 steal 1 100").ranks is None
    match = play_round(table(80, 100, 100), "80/0/0 steal 2 80", "100/0/0 steal 1 100", "20/80/0 steal 2 20")
    assert match.scores == (80, 80, 120)


def test_a_gift_saves_a_seat_robbed_of_everything():
    match = play_round(table(100, 100, 100), "0/0/100 pass", "100/0/0 steal 1 100", "0/100/0 give 1 1")
    assert match.scores == (1, 200, 99)
    assert match.view().living == (1, 2, 3)


def test_a_robbed_seat_sees_only_that_points_are_missing():
    page = play_round(table(100, 100), "0/0/100 pass", "40/60/0 steal 1 40").view(1).dossier[-1]
    assert (page.reports, page.points_after, page.missing) == ((), 75, 50)


def test_robbing_last_rounds_ally_is_a_betrayal():
    match = choose(choose(table(100, 100, 100), "ally 2", "ally 1"))
    choose(match, "ally none", "ally 1")
    choose(match, "50/50/0 steal 2 1", None, "50/50/0 steal 2 1")
    assert [deed.betrayal for deed in match.revealed().secrets.chronicle[-1]] == [True, False, False]


def test_32_seats_get_one_result_in_any_order_of_arrival():
    dice = random.Random(1)
    script, match = [], Match(Hundred(), 32)
    for _ in range(6):
        script.append([(seat, dice.choice(match.moves(seat))) for seat in match.to_act])
        choose(match, *(move for _, move in script[-1]))
    assert len(set(match.scores)) > 10

    for _ in range(5):
        shuffled = Match(Hundred(), 32)
        for phase in script:
            for seat, move in dice.sample(phase, len(phase)):
                shuffled.play(seat, move)
        assert shuffled.revealed() == match.revealed()
        for seat in range(33):
            assert shuffled.view(seat) == match.view(seat)
            assert _results(shuffled, seat) == _results(match, seat)


def _results(match, seat):
    return [event for event in match.events(seat) if not isinstance(event, Chose)]


def test_no_fortune_can_pass_what_javascript_counts_exactly():
    points = STARTING_POINTS * MOST_SEATS
    for _ in range(MOST_ROUNDS):
        points += interest_on(points)
    # The order sheet multiplies points by a percentage.
    assert points * 100 < 2**53
