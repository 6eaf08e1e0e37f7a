"""One position searched on two cores. The kernel releases the interpreter's lock, so threads are enough."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from fogtable.games.blockade.engine.position import Position
from fogtable.games.blockade.engine.search import Finding, Search

THREADS = 2
"""Fixed, and the threads share no table, so that every machine gives the same answer every time."""


def best_in_parallel(position: Position, nodes_each: int) -> Finding:
    """Deal the moves out among the threads, and take the best that any finds."""
    moves = position.moves()
    hands = [moves[first::THREADS] for first in range(min(THREADS, len(moves)))]
    with ThreadPoolExecutor(len(hands)) as threads:
        return best_of(list(threads.map(lambda hand: _by_depth(position, hand, nodes_each), hands)))


def best_of(searches: Sequence[Sequence[Finding]]) -> Finding:
    """Compare searches at the greatest depth that all finished, since an estimate favours whoever moved last.

    A proof holds at any depth.
    """
    depth = min((len(findings) for findings in searches if not findings[-1].proven), default=0)
    rivals = [findings[-1] if findings[-1].proven else findings[depth - 1] for findings in searches]
    return max(rivals, key=lambda finding: finding.score)


def _by_depth(position: Position, moves: Sequence[int], nodes: int) -> list[Finding]:
    search = Search(nodes)
    search.best(position, moves)
    return search.finished
