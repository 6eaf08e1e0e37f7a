"""Squares, and the steps between them. A square is its name: `c3`."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from fogtable.games.blockade.options import Steps

Square: TypeAlias = str

FILES = "abcdefgh"
SIDEWAYS: Mapping[Steps, tuple[int, ...]] = {"forward": (-1, 0, 1), "diagonal": (-1, 1)}


def square_at(file: int, rank: int) -> Square:
    """Files count from 0 and ranks from 1."""
    return f"{FILES[file]}{rank}"


def file_of(square: Square) -> int:
    return FILES.index(square[0])


def rank_of(square: Square) -> int:
    return int(square[1:])


def far_rank(seat: int, size: int) -> int:
    return size if seat == 1 else 1


def other(seat: int) -> int:
    return 3 - seat


@cache
def squares_ahead(seat: int, size: int, steps: Steps) -> Mapping[Square, tuple[Square, ...]]:
    """For every square of the board, where a piece of this seat could step if nothing stood in its way."""
    forward = 1 if seat == 1 else -1
    return {
        square_at(file, rank): tuple(
            square_at(file + sideways, rank + forward)
            for sideways in SIDEWAYS[steps]
            if 0 <= file + sideways < size and rank != far_rank(seat, size)
        )
        for file in range(size)
        for rank in range(1, size + 1)
    }
