"""Between the plain rules' positions and the kernel's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from fogtable.games.blockade.board import Square, file_of, other, rank_of, square_at
from fogtable.games.blockade.engine import kernel
from fogtable.games.blockade.notation import Move
from fogtable.games.blockade.options import Steps
from fogtable.games.blockade.rules import State


@dataclass(frozen=True)
class Position:
    """A position as the side to move sees it, with its own home rank at the bottom."""

    size: int
    steps: Steps
    turn: int
    own: np.uint64
    enemy: np.uint64

    @classmethod
    def of(cls, state: State) -> "Position":
        own = _bits(state.army(state.turn), state)
        enemy = _bits(state.army(other(state.turn)), state)
        return cls(state.size, state.steps, state.turn, own, enemy)

    @property
    def shape(self) -> Any:
        return _shape(self.size, self.steps)

    def moves(self) -> list[int]:
        moves = np.empty(kernel.MOST_MOVES, np.int64)
        found = kernel.list_moves(self.shape, self.own, self.enemy, moves)
        return [int(move) for move in moves[:found]]

    def after(self, move: int) -> "Position":
        own, enemy = kernel.step(self.shape, self.own, self.enemy, move)
        return Position(self.size, self.steps, other(self.turn), np.uint64(own), np.uint64(enemy))

    def named(self, move: int) -> Move:
        origin, target = divmod(move, 64)
        return Move(self._square(origin), self._square(target))

    def _square(self, bit: int) -> Square:
        advance, file = divmod(bit, 8)
        return square_at(file, advance + 1 if self.turn == 1 else self.size - advance)


def _bits(squares: Iterable[Square], state: State) -> np.uint64:
    bits = 0
    for square in squares:
        advance = rank_of(square) - 1 if state.turn == 1 else state.size - rank_of(square)
        bits |= 1 << 8 * advance + file_of(square)
    return np.uint64(bits)


@cache
def _shape(size: int, steps: Steps) -> Any:
    ranks = [(1 << size) - 1 << 8 * advance for advance in range(size)]
    squares = sum(ranks)
    edges = sum((1 | 1 << size - 1) << 8 * advance for advance in range(size))
    straight = squares if steps == "forward" else 0
    return np.array([(squares, ranks[-1], edges, straight, size)], kernel.SHAPE)[0]
