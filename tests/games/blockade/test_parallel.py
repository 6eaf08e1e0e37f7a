from hypothesis import given, settings

from fogtable.games.blockade import rules
from fogtable.games.blockade.engine.kernel import WIN
from fogtable.games.blockade.engine.parallel import best_in_parallel, best_of
from fogtable.games.blockade.engine.position import Position
from fogtable.games.blockade.engine.search import Finding, Search
from fogtable.games.blockade.options import Options
from tests.games.blockade.boards import open_positions, position


def findings(move, *scores):
    return [Finding(move, score, depth) for depth, score in enumerate(scores, 1)]


def test_estimates_are_compared_at_the_same_depth():
    assert best_of([findings(1, 90, -20, 80), findings(2, 70, -10)]) == Finding(2, -10, depth=2)


def test_a_proof_holds_at_any_depth():
    assert best_of([findings(1, 0, 0, 500), findings(2, WIN - 9)]).move == 2
    assert best_of([findings(1, 0, 0, -500), findings(2, 9 - WIN)]) == Finding(1, -500, depth=3)
    assert best_of([findings(1, 5 - WIN), findings(2, 0, 9 - WIN)]).move == 2


@settings(derandomize=True, deadline=None, max_examples=100)
@given(open_positions(sizes=(5,), most_pieces=10))
def test_two_threads_prove_what_one_does(state):
    board = Position.of(state)
    alone, together = Search(200_000).best(board, board.moves()), best_in_parallel(board, 200_000)
    assert together.proven
    assert (together.score > 0) == (alone.score > 0)
    assert (Search(200_000).best(board, [together.move]).score > 0) == (alone.score > 0)


def test_two_threads_give_the_same_answer_every_time():
    board = Position.of(rules.opening(Options()))
    assert len({best_in_parallel(board, 100_000) for _ in range(5)}) == 1


def test_an_only_move_needs_only_one_thread():
    board = Position.of(position("""
        . . . . o
        . . . . .
        . . . . .
        . o . . .
        x . . . .
    """))  # fmt: skip
    assert str(board.named(best_in_parallel(board, 1_000).move)) == "a1-a2"
