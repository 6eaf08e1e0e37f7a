"""The rules on bitboards, and alpha-beta search over them, compiled by Numba.

A position is two 64-bit sets of squares, `own` and `enemy`, with bit 8 × rank + file counted from 0. The board is
turned over after every move, so that the side to move always runs upward. A move is 64 × origin + target.

All compiled code is in this one file, because Numba's cache notices a change only in a function's own file.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

from fogtable.games.blockade.engine.weights import Weights

Bits = Any
"""A `uint64`. Numba widens one that meets a signed integer, hence the typed constants below."""

NONE, ONE = np.uint64(0), np.uint64(1)
FIRST_RANK = np.uint64(0xFF)
NOT_FILE_A = np.uint64(0xFEFEFEFEFEFEFEFE)
NOT_FILE_H = np.uint64(0x7F7F7F7F7F7F7F7F)
MIXERS = (np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F))

WIN = 30_000
"""The score of a game already won. A forced win scores one less for each ply that it may still take."""
PROVEN = WIN - 1_000
"""Scores beyond this, either way, are proofs and not estimates."""
DEEPEST = 64
MOST_MOVES = 96
MOVE_BITS = 12
MOVE_MASK = (1 << MOVE_BITS) - 1

LOWER, UPPER = 1, 2
"""What a stored score is a bound of. An exact score is both."""

SHAPE = np.dtype(
    [("squares", "u8"), ("far_rank", "u8"), ("edges", "u8"), ("straight", "u8"), ("size", "i8")],
    align=True,
)
"""The board in play. `straight` is every square if pieces may step straight ahead, and none if not."""
ENTRY = np.dtype(
    [("own", "u8"), ("enemy", "u8"), ("score", "i2"), ("move", "i2"), ("depth", "i2"), ("bound", "i2")],
    align=True,
)
"""A row of the transposition table. It holds the whole position, so no hash collision can spoil a proof."""
WORK = np.dtype(
    [
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("weights", [(name, "i8") for name in Weights._fields]),
        ("history", "i8", (2, 1 << MOVE_BITS)),
        ("queue", "i8", (DEEPEST, MOST_MOVES)),
    ],
    align=True,
)
"""One search's counters and weights, how often each side's moves have refuted others, and each ply's untried moves."""

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    # Nothing here allocates, so Numba need not count references to the arrays at every call.
    return cast(Function, numba.njit(cache=True, nogil=True, _nrt=False, error_model="numpy")(function))


def _instruction(result: Any, emit: Callable[[Any, Any], Any]) -> Any:
    """A processor instruction on one `uint64`, for which Numba has no function."""

    def typed(context: Any, bits: Any) -> Any:
        return result(numba.uint64), lambda context, builder, signature, arguments: emit(builder, arguments[0])

    return intrinsic(typed)


count: Callable[[Bits], int] = _instruction(numba.int64, lambda builder, bits: builder.ctpop(bits))
swap_bytes = _instruction(numba.uint64, lambda builder, bits: builder.bswap(bits))


@compiled
def turned(shape: Any, pieces: Bits) -> Bits:
    return swap_bytes(pieces) >> 8 * (8 - shape.size)


@compiled
def beside(shape: Any, pieces: Bits) -> Bits:
    """The squares of the same rank that one step can shift to. Add a rank, up or down, to make the step."""
    return ((pieces & NOT_FILE_A) >> 1 | (pieces & NOT_FILE_H) << 1 | pieces & shape.straight) & shape.squares


@compiled
def two_of(first: Bits, second: Bits, third: Bits) -> Bits:
    return first & second | first & third | second & third


@compiled
def step(shape: Any, own: Bits, enemy: Bits, move: int) -> tuple[Bits, Bits]:
    """Play a move, remove the blocked, and turn the board over: the result is the other side's `own` and `enemy`."""
    own ^= ONE << (move >> 6) | ONE << (move & 63)
    if not own & shape.far_rank:
        enemy &= beside(shape, shape.squares & ~(own | enemy)) << 8
        own &= beside(shape, shape.squares & ~(own | enemy)) >> 8
    return turned(shape, enemy), turned(shape, own)


@compiled
def list_moves(shape: Any, own: Bits, enemy: Bits, moves: Any) -> int:
    """Write the legal moves into `moves`, and return their number."""
    empty = shape.squares & ~(own | enemy)
    found = 0
    for stride, pieces in ((7, own & NOT_FILE_A), (8, own & shape.straight), (9, own & NOT_FILE_H)):
        targets = pieces << stride & empty
        while targets:
            target = count(~targets & targets - ONE)  # The lowest bit's number.
            moves[found] = (target - stride) << 6 | target
            found += 1
            targets &= targets - ONE
    return found


@compiled
def spread(shape: Any, enemy: Bits) -> Bits:
    """Every square that the enemy might hold after one more move."""
    return enemy | beside(shape, enemy) >> 8


@compiled
def dash(shape: Any, own: Bits, guarded: Bits) -> int:
    """In how many moves `own` is sure to reach the far rank first, or 0 if that is not sure.

    It looks for a path over squares that no enemy piece can get to in time. A piece on such a path always has an
    exit, so it cannot be killed on the way. `guarded` is where the enemy may stand at the first step.
    """
    runners, moves = own, 0
    while runners and not guarded & FIRST_RANK:
        runners = beside(shape, runners) << 8 & shape.squares & ~(own | guarded)
        moves += 1
        if runners & shape.far_rank:
            return moves
        guarded = spread(shape, guarded)
    return 0


@compiled
def verdict(shape: Any, own: Bits, enemy: Bits) -> int:
    """The proven score of a finished game or a decided race, for the side to move. 0 if the game is still open."""
    if enemy & FIRST_RANK or not own:
        return -WIN
    if not enemy:
        return WIN
    # Nobody can step back onto their own home rank to block it, so a piece that survives next to it is through.
    if own << 8 & shape.far_rank:
        return WIN - 1
    if enemy >> 8 & FIRST_RANK:
        return 2 - WIN
    moves = dash(shape, own, enemy)
    if moves:
        return WIN - (2 * moves - 1)
    defenders = turned(shape, own)
    moves = dash(shape, turned(shape, enemy), spread(shape, defenders))
    if moves:
        return 2 * moves - WIN
    return 0


@compiled
def strength(shape: Any, weights: Any, own: Bits, enemy: Bits) -> int:
    """What the side that runs upward has in its favour."""
    empty = shape.squares & ~(own | enemy)
    worth = weights.on_rank_1 * count(own & FIRST_RANK)
    worth += weights.on_rank_2 * count(own & FIRST_RANK << 8)
    worth += weights.on_rank_3 * count(own & FIRST_RANK << 16)
    worth += weights.on_rank_4 * count(own & FIRST_RANK << 24)
    worth += weights.on_rank_5 * count(own & FIRST_RANK << 32)
    worth += weights.on_rank_6 * count(own & FIRST_RANK << 40)

    left, ahead, right = empty >> 7 & NOT_FILE_A, empty >> 8 & shape.straight, empty >> 9 & NOT_FILE_H
    worth += weights.cornered * count(own & ~two_of(left, ahead, right))
    worth += weights.on_the_edge * count(own & shape.edges)
    worth += weights.open_door * count(beside(shape, ~own & shape.squares & FIRST_RANK))

    doors = beside(shape, empty & shape.far_rank) >> 8 & empty
    two_steps_out = beside(shape, doors) >> 8
    three_steps_out = beside(shape, two_steps_out & empty) >> 8
    worth += weights.two_steps_out if own & two_steps_out else 0
    worth += weights.three_steps_out if own & three_steps_out else 0
    return int(worth)


@compiled
def last_exits(shape: Any, own: Bits, enemy: Bits) -> Bits:
    """The empty squares that are some enemy piece's only way on."""
    empty = shape.squares & ~(own | enemy)
    left, ahead, right = empty << 9 & NOT_FILE_A, empty << 8 & shape.straight, empty << 7 & NOT_FILE_H
    return beside(shape, enemy & ~two_of(left, ahead, right)) >> 8 & empty


@compiled
def estimate(shape: Any, weights: Any, own: Bits, enemy: Bits) -> int:
    """The lead of the side to move, at a glance."""
    lead = strength(shape, weights, own, enemy) - strength(shape, weights, turned(shape, enemy), turned(shape, own))
    lead += weights.kill_in_hand if beside(shape, own) << 8 & last_exits(shape, own, enemy) else 0
    return int(lead)


@compiled
def from_root(score: int, ply: int) -> int:
    """A proof's length is stored as from its own position, and compared as from the root."""
    if score > PROVEN:
        return score - ply
    return score + ply if score < -PROVEN else score


@compiled
def queue_moves(shape: Any, own: Bits, enemy: Bits, work: Any, ply: int, hint: int) -> int:
    """List the moves, each with its promise in the high bits: the table's hint, then kills, then past refutations."""
    queue = work.queue[ply]
    deadly = last_exits(shape, own, enemy)
    found = list_moves(shape, own, enemy, queue)
    for index in range(found):
        move = queue[index]
        target = move & 63
        promise = work.history[ply & 1, move] + (target >> 3)
        if deadly >> target & ONE:
            promise += 1 << 40
        if move == hint:
            promise += 1 << 41
        queue[index] = promise << MOVE_BITS | move
    return found


@compiled
def take_best(work: Any, ply: int, waiting: int) -> int:
    """Remove the most promising of the moves still waiting. Most nodes need only one, so nothing is sorted."""
    queue = work.queue[ply]
    best: int = queue[waiting - 1]
    for index in range(waiting - 1):
        rival = queue[index]
        queue[index] = min(rival, best)
        best = max(rival, best)
    return best & MOVE_MASK


@compiled
def hashed(own: Bits, enemy: Bits) -> Any:
    mixed = own * MIXERS[0] + swap_bytes(enemy) * MIXERS[1]
    return np.int64((mixed ^ mixed >> 29) * MIXERS[0] >> 32)


@compiled
def settles(entry: Any, score: int, depth: int, alpha: int, beta: int) -> bool:
    """Whether a table entry, whose score is given as from the root, makes searching again needless."""
    at_least = entry.bound & LOWER != 0 and (entry.depth >= depth or score > PROVEN)
    at_most = entry.bound & UPPER != 0 and (entry.depth >= depth or score < -PROVEN)
    return bool((at_least and at_most) or (at_least and score >= beta) or (at_most and score <= alpha))


@compiled
def search(
    shape: Any, work: Any, table: Any, own: Bits, enemy: Bits, depth: int, ply: int, alpha: int, beta: int
) -> int:
    """The score for the side to move. It means nothing if `work.nodes` has passed `work.node_limit` on return."""
    work.nodes += 1
    decided = verdict(shape, own, enemy)
    if decided:
        return from_root(decided, ply)
    if depth <= 0:
        return estimate(shape, work.weights, own, enemy)

    entry = table[hashed(own, enemy) & len(table) - 1]
    known = entry.own == own and entry.enemy == enemy
    stored = from_root(entry.score, ply)
    if known and settles(entry, stored, depth, alpha, beta):
        return stored
    hint = entry.move if known else 0

    best, best_move = -WIN - 1, 0
    found = queue_moves(shape, own, enemy, work, ply, hint)
    for tried in range(found):
        move = take_best(work, ply, found - tried)
        next_own, next_enemy = step(shape, own, enemy, move)
        floor = max(alpha, best)
        score = floor + 1
        if tried and depth > 1:
            # A later move is first only asked whether it beats the best so far, and a much later one less deeply.
            shallower = depth - (3 if tried > 3 and depth > 3 else 1)
            score = -search(shape, work, table, next_own, next_enemy, shallower, ply + 1, -floor - 1, -floor)
        if score > floor:
            score = -search(shape, work, table, next_own, next_enemy, depth - 1, ply + 1, -beta, -floor)
        if work.nodes > work.node_limit:
            return 0
        if score > best:
            best, best_move = score, move
        if score >= beta:
            work.history[ply & 1, move] += depth * depth
            break

    entry.own, entry.enemy, entry.move, entry.depth = own, enemy, best_move, depth
    entry.score = from_root(best, -ply)
    entry.bound = LOWER * (best > alpha) + UPPER * (best < beta)
    return best
