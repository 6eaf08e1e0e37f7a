"""The engine's opinion of a position, for the review and for hints."""

from msgspec import Struct

from fogtable.games.blockade.board import other
from fogtable.games.blockade.engine.position import Position
from fogtable.games.blockade.engine.search import Search
from fogtable.games.blockade.view import View

NODES = 350_000
"""About 50 ms, since a review analyses every position of a match."""


class Analysis(Struct, frozen=True):
    lead: float | None = None
    """Seat 1's estimated lead, in pieces. None once the winner is known."""
    winner: int | None = None
    """The seat that has won, or can force a win."""
    plies: int | None = None
    """The most plies that the winner still needs."""
    best: str | None = None
    """The engine's move."""


def analyse(view: View) -> Analysis:
    """Threads may call this at once: a search shares nothing, and releases the interpreter's lock."""
    state = view.position
    if state.won:
        return Analysis(winner=state.won.seat, plies=0)
    position = Position.of(state)
    found = Search(NODES).best(position, position.moves())
    best = str(position.named(found.move))
    if found.proven:
        return Analysis(winner=state.turn if found.score > 0 else other(state.turn), plies=found.plies, best=best)
    return Analysis(lead=found.score / 100 if state.turn == 1 else -found.score / 100, best=best)
