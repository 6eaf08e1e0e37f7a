"""A round of Smoke Screen in arrays, compiled by Numba. Tests hold it to the plain rules.

Sides are 0 and 1, and a unit is its index in its side's army. `sides[side]` is one row that holds all of a side.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from fogtable.games.smoke_screen.bots.outlook import outlook

F = TypeVar("F", bound=Callable[..., Any])
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

MOST = 10
"""The largest army: eight units, a captor and a prisoner."""

# The columns of a side's row. Units in `ORDER` before `DOWN` are on the board, and the rest are the hand.
DOWN, SIZE, SMOKES, HEALTH = range(4)
ORDER, LANE, SMOKED = 4, 4 + MOST, 4 + 2 * MOST
ATTACK, TOUGHNESS, CAPTURES, KIND = (4 + block * MOST for block in range(3, 7))
COLUMNS = 4 + 7 * MOST

# A move is (unit * 3 + lane) * COVERS + cover. Cover SHIFT + n takes the smoke from the side's nth placement.
OPEN, SMOKE, SHIFT = range(3)
COVERS = SHIFT + MOST
MOVES = MOST * 3 * COVERS


class Stakes(NamedTuple):
    shifting_smoke: bool
    last_round: bool
    ransom_rate: float


def compiled(function: F) -> F:
    """No kernel allocates, so Numba's costly reference counting is off."""
    return cast(F, numba.njit(cache=True, error_model="numpy", _nrt=False)(function))


_outlook = compiled(outlook)


@compiled
def holds(sides: Ints, side: int) -> int:
    return int(sides[side, SIZE] - sides[side, DOWN])


@compiled
def list_moves(sides: Ints, side: int, shifting_smoke: bool, moves: Ints) -> int:
    """Fill `moves` with those worth weighing, in an order that depends only on the side's own knowledge."""
    answerable = min(holds(sides, side), holds(sides, 1 - side))
    smokes = sides[side, SMOKES]
    kinds = 0
    for index in range(sides[side, DOWN], sides[side, SIZE]):
        kinds |= 1 << sides[side, KIND + sides[side, ORDER + index]]
    covers = 0
    # Smoke that nobody can answer hides nothing, and smoke that would go spare is free.
    if answerable == 0 or smokes < answerable:
        covers |= 1 << OPEN
    if answerable > 0 and smokes > 0:
        covers |= 1 << SMOKE
    elif answerable > 0 and shifting_smoke:
        for index in range(sides[side, DOWN]):
            covers |= sides[side, SMOKED + index] << (SHIFT + index)
    count = 0
    for cover in range(SHIFT + sides[side, DOWN]):
        for unit in range(sides[side, SIZE] if covers >> cover & 1 else 0):
            for lane in range(3 if kinds >> unit & 1 else 0):
                moves[count] = (unit * 3 + lane) * COVERS + cover
                count += 1
    return count


@compiled
def place(sides: Ints, side: int, move: int) -> None:
    kind, lane, cover = move // (3 * COVERS), move // COVERS % 3, move % COVERS
    down = found = sides[side, DOWN]
    while sides[side, KIND + sides[side, ORDER + found]] != kind:
        found += 1
    swap(sides, side, down, found)
    sides[side, LANE + down] = lane
    sides[side, SMOKED + down] = cover != OPEN
    sides[side, SMOKES] -= cover == SMOKE
    if cover >= SHIFT:
        sides[side, SMOKED + cover - SHIFT] = 0
    sides[side, DOWN] += 1


@compiled
def swap(sides: Ints, side: int, one: int, other: int) -> None:
    sides[side, ORDER + one], sides[side, ORDER + other] = sides[side, ORDER + other], sides[side, ORDER + one]


@compiled
def _next_in_lane(sides: Ints, side: int, lane: int, after: int) -> int:
    """The index of the side's next placement in this lane, or -1."""
    for index in range(after + 1, sides[side, SIZE]):
        if sides[side, LANE + index] == lane:
            return index
    return -1


@compiled
def _survivors_attack(sides: Ints, side: int, lane: int, front: int) -> int:
    attack = 0
    while front >= 0:
        attack += sides[side, ATTACK + sides[side, ORDER + front]]
        front = _next_in_lane(sides, side, lane, front)
    return attack


@compiled
def fight(sides: Ints, lane: int) -> tuple[int, int, int]:
    """The damage that each side takes, and by how much side 0's prisoner outweighs side 1's."""
    one, two = _next_in_lane(sides, 0, lane, -1), _next_in_lane(sides, 1, lane, -1)
    wounds_one = wounds_two = prisoners = 0
    while one >= 0 and two >= 0:
        first, second = sides[0, ORDER + one], sides[1, ORDER + two]
        captor = sides[0, CAPTURES + first] - sides[1, CAPTURES + second]
        if captor > 0:
            prisoners += sides[1, ATTACK + second] + sides[1, TOUGHNESS + second]
        elif captor < 0:
            prisoners -= sides[0, ATTACK + first] + sides[0, TOUGHNESS + first]
        wounds_one += sides[1, ATTACK + second]
        wounds_two += sides[0, ATTACK + first]
        if captor or wounds_one >= sides[0, TOUGHNESS + first]:
            one, wounds_one = _next_in_lane(sides, 0, lane, one), 0
        if captor or wounds_two >= sides[1, TOUGHNESS + second]:
            two, wounds_two = _next_in_lane(sides, 1, lane, two), 0
    return _survivors_attack(sides, 1, lane, two), _survivors_attack(sides, 0, lane, one), prisoners


@compiled
def worth(sides: Ints, stakes: Stakes) -> float:
    """Side 0's outlook after the battle, once every unit is down."""
    first, second = sides[0, HEALTH], sides[1, HEALTH]
    prisoners = 0
    for lane in range(3):
        first_takes, second_takes, taken = fight(sides, lane)
        first -= first_takes
        second -= second_takes
        prisoners += taken
        if first <= 0 or second <= 0:
            break
    return _outlook(first, second, prisoners * stakes.ransom_rate, stakes.last_round)
