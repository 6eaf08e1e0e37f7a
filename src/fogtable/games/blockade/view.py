"""What the table sees: the whole position, and what each move would do, so that a board need know no rules."""

from msgspec import Struct

from fogtable.games.blockade import rules
from fogtable.games.blockade.board import Square
from fogtable.games.blockade.notation import Move
from fogtable.games.blockade.rules import State


class View(Struct, frozen=True):
    seat: int
    position: State
    moves: tuple[Move, ...]
    """The legal moves of the seat whose turn it is."""
    deaths: dict[str, tuple[Square, ...]]
    """For each of those moves that removes a piece, such as `c3-d4`, the squares that it clears, of either colour."""


def view_of(state: State, seat: int) -> View:
    moves = tuple(rules.legal_moves(state))
    return View(seat, state, moves, _deaths(state, moves))


def _deaths(state: State, moves: tuple[Move, ...]) -> dict[str, tuple[Square, ...]]:
    # Bots build a view at every step of an imagined game, so only the few moves that might remove a piece are tried:
    # those that take some piece's last exit, and those that walk into a dead end.
    occupied = state.occupied()
    last_exits = _last_exits(state, occupied)
    ahead = state.ahead(state.turn)
    deaths = {}
    for move in moves:
        if move.target in last_exits or occupied.issuperset(ahead[move.target]):
            stepped = rules.play(state, move).last
            if stepped and (stepped.killed or stepped.lost):
                deaths[str(move)] = stepped.killed + stepped.lost
    return deaths


def _last_exits(state: State, occupied: set[Square]) -> set[Square]:
    squares = set()
    for seat in (1, 2):
        ahead = state.ahead(seat)
        for piece in state.army(seat):
            exits = set(ahead[piece]) - occupied
            if len(exits) == 1:
                squares |= exits
    return squares
