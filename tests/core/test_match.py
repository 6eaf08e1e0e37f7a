from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fogtable import FogtableError, IllegalMove, MalformedMove, Match, MatchOver, OutOfTurn, ask_bot, find_game
from fogtable.core.patches import apply_changes, changes_between

GAMES = ["smoke-screen", "hundred", "blockade", "casus-belli"]


def test_every_game_that_ships_loads():
    assert [find_game(name).name for name in GAMES] == GAMES


def test_malformed_illegal_and_out_of_turn_are_different_errors():
    match = Match("smoke-screen", options={"first": 1, "smokes": 0})
    for seat, move, error in (
        (1, "knight", MalformedMove),
        (1, "knight left smoke", IllegalMove),
        (2, "knight left", OutOfTurn),
    ):
        with pytest.raises(error) as refusal:
            match.play(seat, move)
        assert type(refusal.value) is error
    assert match.record().moves == ()


def test_a_considered_move_is_invisible_until_it_is_accepted():
    match = Match("smoke-screen", options={"first": 1})
    first = match.consider(1, "knight left")
    second = match.consider(2, "knight left", after=[first])
    assert (match.events(), match.to_act) == ([], (1,))
    match.accept([first, second])
    assert match.update() == 2


@pytest.mark.parametrize("move", ["Resign ", "forfeit"])
def test_any_seat_may_give_up_out_of_turn(move):
    match = Match("smoke-screen", options={"first": 1})
    match.play(2, move)
    assert (match.ranks, match.to_act, match.payoffs) == ((1, 2), (), (1.0, 0.0))
    with pytest.raises(MatchOver):
        match.play(1, "resign")


def test_matches_without_a_seed_get_secret_ones():
    seeds = {Match("blockade").record().seed for _ in range(3)}
    assert [len(seed) for seed in seeds] == [32] * 3


def test_asking_a_bot_plays_nothing():
    match = Match("smoke-screen", options={"first": 1})
    assert ask_bot(match, 1, "easy", seed=1) in match.moves(1)
    assert match.move_count == 0


@pytest.mark.parametrize("game", GAMES)
def test_any_text_is_a_clear_refusal_or_a_legal_move(game):
    match = Match(game, seed=1)
    seat = match.to_act[0]
    words = st.sampled_from(sorted({word for move in match.moves(seat) for word in move.split()}))
    numbers = st.from_regex(r"-?\d{1,30}([,/-]\d{1,3}){0,2}", fullmatch=True)

    @settings(derandomize=True, deadline=None, max_examples=250)
    @given(st.text() | st.binary().map(lambda data: data.decode("latin-1")) | st.lists(words | numbers).map(" ".join))
    def consider(text):
        with suppress(FogtableError):
            spelt = match.consider(seat, text).entry.move
            assert match.consider(seat, spelt).entry.move == spelt

    consider()


JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(JSON, JSON)
def test_changes_turn_one_document_into_the_other(old, new):
    assert apply_changes(old, changes_between(old, new)) == new
