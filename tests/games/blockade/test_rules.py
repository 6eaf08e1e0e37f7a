import pytest
from hypothesis import given, settings

from fogtable.core.errors import BadOption, IllegalMove, MalformedMove
from fogtable.core.match import Match
from fogtable.games.blockade import Blockade, rules
from fogtable.games.blockade.events import Stepped, Won
from fogtable.games.blockade.options import Options
from fogtable.games.blockade.view import view_of
from tests.games.blockade.boards import open_positions, play, position


def test_the_standard_start():
    assert Match("blockade").view().position == position("""
        o o o o o o o o
        . . . . . . . .
        o o o o o o o o
        . . . . . . . .
        . . . . . . . .
        x x x x x x x x
        . . . . . . . .
        x x x x x x x x
    """)


@pytest.mark.parametrize(
    ("steps", "turn", "expected"),
    [
        ("forward", 1, ["a1-a2", "a1-b2", "c2-b3", "c2-c3"]),
        ("diagonal", 1, ["a1-b2", "c2-b3"]),
        ("forward", 2, ["d3-d2", "d3-e2"]),
        ("diagonal", 2, ["d3-e2"]),
    ],
)
def test_a_piece_steps_forward_onto_an_empty_square(steps, turn, expected):
    state = position("""
        . . . . .
        . . . . .
        . . . o .
        . . x . .
        x . . . .
    """, turn, steps)  # fmt: skip
    assert [str(move) for move in rules.legal_moves(state)] == expected


def test_reaching_the_far_rank_wins_before_anything_dies():
    after = play("b4-b5", on="""
        . . . . o
        . x . . .
        . . . . .
        . . . . .
        . . . . .
    """)  # fmt: skip
    assert after.won == Won(1, "breakthrough")
    assert after.pieces == (("b5",), ("e5",))
    assert rules.legal_moves(after) == []


def test_the_edge_and_both_colours_block():
    after = play("b2-b3", on="""
        . . . . .
        o . . . .
        o . . . .
        . x . . .
        . . . . .
    """)  # fmt: skip
    assert after.last == Stepped(1, "b2", "b3", killed=("a4",))
    assert after.won is None


def test_blocked_pieces_die_together():
    after = play("c3-b4", on="""
        o o . . o
        x . o . .
        . . x . .
        . . . . .
        . . . . .
    """)  # fmt: skip
    assert after.last.killed == ("a5", "b5")


def test_the_enemy_dies_first_which_can_save_the_movers_piece():
    after = play("b3-a4", on="""
        o o . . .
        . o . . .
        . x . . .
        . . . . .
        . . . . .
    """)  # fmt: skip
    assert (after.last.killed, after.last.lost) == (("a5",), ())
    assert after.army(1) == ("a4",)


def test_a_move_can_wall_in_the_movers_other_pieces():
    after = play("c1-b2", on="""
        . . . . o
        . . . . .
        . . . . .
        x . . . .
        x . x . .
    """)  # fmt: skip
    assert (after.last.killed, after.last.lost) == ((), ("a1",))


def test_killing_the_last_enemy_piece_wins():
    after = play("c2-b3", on="""
        . . . . .
        o . . . .
        . . . . .
        . . x . .
        . . . . .
    """, steps="diagonal")  # fmt: skip
    assert after.won == Won(1, "last piece")


def test_losing_ones_own_last_piece_loses():
    after = play("c3-c2", on="""
        . . . . .
        . . . . .
        . . o . .
        . . . . .
        . x x x .
    """, turn=2)  # fmt: skip
    assert after.last.lost == ("c2",)
    assert after.won == Won(1, "last piece")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(open_positions())
def test_the_preview_is_what_happens_and_no_move_leaves_a_piece_blocked(state):
    view = view_of(state, state.turn)
    assert view.moves
    for move in view.moves:
        after = rules.play(state, move)
        moved = state.occupied() - {move.origin} | {move.target}
        assert set(view.deaths.get(str(move), ())) == moved - after.occupied()
        if not after.won:
            assert not any(rules.blocked(after.army(seat), after.ahead(seat), after.occupied()) for seat in (1, 2))


def test_a_whole_match_is_told_ranked_and_scored():
    match = Match("blockade", options={"size": 5})
    for number, move in enumerate(["a1-a2", "a5-b4", "a2-a3", "b4-c3", "a3-a4", "c3-c2", "a4-a5"]):
        match.play(number % 2 + 1, move)
    assert (match.ranks, match.scores, match.ending, match.to_act) == ((1, 2), (5, 4), "breakthrough", ())
    assert [event.tell() for event in match.events()[-3:]] == [
        "Seat 2 plays c3-c2. It loses its own c2.",
        "Seat 1 plays a4-a5.",
        "Seat 1 wins by reaching the far rank.",
    ]
    assert Match.replay(match.record()).view() == match.view()


@pytest.mark.parametrize("text", ["c3-d4", "C3-D4", "c3d4", "c3 d4", " c3 – d4 "])
def test_a_move_has_several_spellings(text):
    match = Match("blockade")
    match.play(1, text)
    assert match.record().moves[0].move == "c3-d4"


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("pass", MalformedMove, "not a move"),
        ("c3", MalformedMove, "not a move"),
        ("c3-d" + "9" * 100, MalformedMove, "not a move"),
        ("h3-i4", IllegalMove, "no square i4"),
        ("a0-a1", IllegalMove, "no square a0"),
        ("a6-a5", IllegalMove, "not yours"),
        ("a4-a5", IllegalMove, "no piece on a4"),
        ("a3-a2", IllegalMove, "one rank forward"),
        ("a3-a5", IllegalMove, "one rank forward"),
        ("b3-c4", IllegalMove, "c4 is occupied.* a4 or b4"),
    ],
)
def test_a_bad_move_gets_its_reason_and_changes_nothing(text, error, reason):
    match = Match("blockade")
    match.play(1, "d3-c4")
    match.play(2, "h6-h5")
    before = match.view(1)
    with pytest.raises(error, match=reason):
        match.play(1, text)
    assert match.view(1) == before


def test_a_straight_step_is_refused_in_the_diagonal_game():
    with pytest.raises(IllegalMove, match="only diagonally"):
        Match("blockade", options={"steps": "diagonal"}).play(1, "c3-c4")


@pytest.mark.parametrize(
    ("asked", "ranks"), [({}, [1, 3]), ({"size": 7}, [1]), ({"ranks": [3, 1]}, [1, 3]), ({"ranks": [2]}, [2])]
)
def test_a_record_spells_out_the_ranks(asked, ranks):
    assert Match("blockade", options=asked).record().options["ranks"] == ranks


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"size": 4}, "5 to 8"),
        ({"size": 9}, "5 to 8"),
        ({"steps": "sideways"}, "diagonal"),
        ({"ranks": []}, "at least one"),
        ({"ranks": [0]}, "no rank 0"),
        ({"size": 5, "ranks": [6]}, "no rank 6"),
        ({"ranks": [1, 1]}, "twice"),
        ({"ranks": [1, 8]}, "overlap"),
        ({"size": 5, "ranks": [3]}, "overlap"),
        ({"ranks": [1, 2]}, "a1 would start with nowhere"),
        ({"ranks": [4]}, "a4 would start with nowhere"),
        ({"ranks": [8]}, "a8 would start with nowhere"),
    ],
)
def test_an_unplayable_set_up_is_refused(options, reason):
    with pytest.raises(BadOption, match=reason):
        Match("blockade", options=options)


def test_only_the_standard_set_up_is_rated_however_it_is_spelled():
    game = Blockade()
    assert game.ratable(Options(), 2)
    assert game.ratable(Options(ranks=(3, 1)), 2)
    assert not game.ratable(Options(ranks=(1,)), 2)
