"""Smooth UCT (Heinrich and Silver, 2015) over the rest of the round.

Each side has one node for each thing it could know, so neither sees through the other's smoke. Part of the time the
searcher's own smoked units are dealt again too. Otherwise the imagined opponent would learn them, and no bluff
would pay.
"""

from typing import NamedTuple

import numpy as np

from fogtable.games.smoke_screen.bots.kernel import (
    ATTACK,
    DOWN,
    KIND,
    LANE,
    MOST,
    MOVES,
    ORDER,
    SIZE,
    SMOKED,
    Floats,
    Ints,
    Stakes,
    compiled,
    holds,
    list_moves,
    place,
    swap,
    worth,
)

SLOTS = 1 << 17
EDGES = 1 << 20
HONEST_SHARE = 0.4
"""How many simulations keep the searcher's true smoked units."""
GREEDY_SHARE = 0.8
"""How often a side plays UCT's choice; otherwise it plays its average so far, which steadies the bluffs."""


class Tree(NamedTuple):
    keys: Ints
    """An open-addressed table of what a side knows; 0 is a free slot."""
    first_edge: Ints
    visits: Floats
    """For each edge. A node's first entry is its own total, and its moves follow."""
    totals: Floats
    used: Ints
    """How many slots, and how many edges."""
    sides: Ints
    """Room for the simulation in progress, as are `moves` and `path`."""
    moves: Ints
    path: Ints


def new_tree(root: Ints) -> Tree:
    keys, first_edge = np.zeros((2, SLOTS), np.int64)
    room = root.copy(), np.empty(MOVES, np.int64), np.empty((2 * MOST, 3), np.int64)
    return Tree(keys, first_edge, np.zeros(EDGES), np.zeros(EDGES), np.zeros(2, np.int64), *room)


_CODES = np.random.default_rng(0).integers(1, 1 << 62, size=(2, 3, MOST, 2 * MOST + 2))


@compiled
def knowledge(sides: Ints, knower: int) -> int:
    """A hash of the board as one side sees it. It forgets the order in which different lanes were filled."""
    key = _CODES[knower, 0, 0, 2 * MOST + 1]
    for side in range(2):
        lengths = 0
        for index in range(sides[side, DOWN]):
            lane, seen = sides[side, LANE + index], sides[side, KIND + sides[side, ORDER + index]]
            if sides[side, SMOKED + index]:
                seen = MOST + seen if side == knower else 2 * MOST
            key ^= _CODES[side, lane, lengths >> 4 * lane & 15, seen]
            lengths += 1 << 4 * lane
    return int(key)


@compiled
def find_node(tree: Tree, key: int, moves: int) -> int:
    """The node's first edge. It is made if it is new, or -1 if the tree is full."""
    slot = key % SLOTS
    while tree.keys[slot] != key:
        if tree.keys[slot] == 0:
            if tree.used[0] > SLOTS * 3 // 4 or tree.used[1] + moves >= EDGES:
                return -1
            tree.keys[slot], tree.first_edge[slot] = key, tree.used[1]
            tree.used[0] += 1
            tree.used[1] += moves + 1
        else:
            slot = (slot + 1) % SLOTS
    return int(tree.first_edge[slot])


@compiled
def _below(limit: int) -> int:
    return int(np.random.random() * limit)


@compiled
def _choose(visits: Floats, totals: Floats, node: int, moves: int, exploration: float) -> int:
    seen = visits[node]
    if seen > moves and np.random.random() > GREEDY_SHARE:
        draw = np.random.random() * seen
        for move in range(moves):
            draw -= visits[node + 1 + move]
            if draw < 0:
                return move
    best, best_bound = 0, -1.0
    start, width = _below(moves), exploration * np.sqrt(np.log(seen + 1))
    for step in range(moves):
        move = start + step - (moves if start + step >= moves else 0)
        tries = visits[node + 1 + move]
        if tries == 0:
            return move
        bound = totals[node + 1 + move] / tries + width / np.sqrt(tries)
        if bound > best_bound:
            best, best_bound = move, bound
    return best


@compiled
def _deal_again(sides: Ints, side: int) -> None:
    """Draw each smoked unit anew from those that the side has not shown."""
    for index in range(sides[side, DOWN]):
        while sides[side, SMOKED + index]:
            other = index + _below(sides[side, SIZE] - index)
            if other >= sides[side, DOWN] or sides[side, SMOKED + other]:
                swap(sides, side, index, other)
                break


@compiled
def _finish_at_random(sides: Ints) -> None:
    for side in range(2):
        for index in range(sides[side, DOWN], sides[side, SIZE]):
            swap(sides, side, index, index + _below(sides[side, SIZE] - index))
            sides[side, LANE + index] = _below(3)


@compiled
def grow(tree: Tree, root: Ints, stakes: Stakes, exploration: float, simulations: int, seed: int) -> None:
    """Run simulations from `root`, where side 0 is the searcher and is to move."""
    np.random.seed(seed)
    sides, moves, path = tree.sides, tree.moves, tree.path
    for _ in range(simulations):
        for column in range(ATTACK):
            sides[0, column], sides[1, column] = root[0, column], root[1, column]
        _deal_again(sides, 1)
        if np.random.random() > HONEST_SHARE:
            _deal_again(sides, 0)
        side = depth = 0
        while holds(sides, side):
            count = list_moves(sides, side, stakes.shifting_smoke, moves)
            node = find_node(tree, knowledge(sides, side), count)
            if node < 0:
                break
            choice = _choose(tree.visits, tree.totals, node, count, exploration)
            path[depth, 0], path[depth, 1], path[depth, 2] = side, node, node + 1 + choice
            depth += 1
            place(sides, side, moves[choice])
            if tree.visits[node] == 0:
                break
            if holds(sides, 1 - side):
                side = 1 - side
        _finish_at_random(sides)
        result = worth(sides, stakes)
        for step in range(depth):
            tree.visits[path[step, 1]] += 1
            tree.visits[path[step, 2]] += 1
            tree.totals[path[step, 2]] += 1 - result if path[step, 0] else result
