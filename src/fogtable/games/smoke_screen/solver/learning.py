"""CFR+ that spends its time where play goes.

The sides learn in turn. Reach builds up on each edge, and the learner goes down only once enough has; until then it
uses the values that it last saw there, or foresight's if it has never been.
"""

import numpy as np

from fogtable.games.smoke_screen.solver.compiling import Array, Row, inner, kernel
from fogtable.games.smoke_screen.solver.endings import set_up, teach
from fogtable.games.smoke_screen.solver.layouts import MOST_HANDS
from fogtable.games.smoke_screen.solver.nodes import (
    expect,
    foresee,
    hand_down,
    match_regrets,
    offer_own,
    offer_theirs,
    take_up,
    update,
    weigh,
)
from fogtable.games.smoke_screen.solver.tree import (
    ABSENT,
    ROOT,
    Tree,
    edge_count,
    fullness,
    grow_node,
)

# Where a solve begins. The *chooser*, if there is one, may shift part of its range to whichever hands do best against
# `promised`, the values that an earlier solve allowed it. That keeps the other side from trusting a guessed range.
START = np.dtype(
    [
        ("depth", "i8"),
        ("layout", "i8", 2),
        ("chooser", "i8"),
        ("range", "f8", (2, MOST_HANDS)),
        ("promised", "f8", MOST_HANDS),
        ("regret", "f8", MOST_HANDS),
        ("current", "f8", (2, MOST_HANDS)),
        ("range_sum", "f8", (2, MOST_HANDS)),
        ("value_sum", "f8", (2, MOST_HANDS)),
        ("weight", "f8"),
    ]
)
NOBODY = -1
CHOSEN_SHARE = 0.5


@kernel
def learn(tree: Tree, starts: Array, visits: int) -> None:
    """Run whole iterations until the tree has had this many visits in all."""
    run, start = tree.run[0], starts[0]
    frame = tree.frames[start.depth]
    mover, waiter = tree.layouts[start.layout[start.depth % 2]], tree.layouts[start.layout[1 - start.depth % 2]]
    if run.iteration == 0:
        _grow(tree, start.depth, mover, waiter)
    while run.visits < visits:
        run.iteration += 1
        run.regret_weight = np.sqrt(run.iteration)
        run.average_weight = run.iteration * run.iteration
        # As memory fills, what is left is kept for the lines that matter most.
        run.growth_threshold = run.threshold / max(1e-9, 1 - fullness(tree)) ** 2
        start.weight += run.average_weight
        for learner in range(2):
            hands = tree.layouts[start.layout[learner]].hands
            for hand in range(MOST_HANDS):
                frame.reach[hand] = start.current[1 - learner, hand]
                frame.interest[hand] = 0.9 * start.current[learner, hand] + 0.1 / hands
            _walk(tree, np.int64(ROOT), start.depth, mover, waiter, learner, 1.0)
            for hand in range(hands):
                start.range_sum[learner, hand] += run.average_weight * start.current[learner, hand]
                start.value_sum[learner, hand] += run.average_weight * frame.value[hand]
            if learner == start.chooser:
                _choose_hands(run, start, frame, hands)


@inner
def _choose_hands(run: Row, start: Row, frame: Row, hands: int) -> None:
    total = margin = 0.0
    for hand in range(hands):
        total += start.regret[hand]
        margin += start.regret[hand] * (frame.value[hand] - start.promised[hand])
    margin /= total
    total = 0.0
    for hand in range(hands):
        gain = frame.value[hand] - start.promised[hand] - margin
        start.regret[hand] = max(0.0, start.regret[hand] + run.regret_weight * gain)
        total += start.regret[hand]
    for hand in range(hands):
        guessed = (1 - CHOSEN_SHARE) * start.range[start.chooser, hand]
        start.current[start.chooser, hand] = guessed + CHOSEN_SHARE * start.regret[hand] / total


@inner
def _grow(tree: Tree, depth: int, mover: Row, waiter: Row) -> int:
    run = tree.run[0]
    if depth < run.last_depth:
        return grow_node(tree, depth, mover, waiter)
    if run.endings == len(tree.endings):
        return ABSENT
    set_up(tree.endings[run.endings], tree.foresight, mover, waiter)
    run.endings += 1
    return int(run.endings - 1)


@inner
def _walk(tree: Tree, index: np.int64, depth: int, mover: Row, waiter: Row, learner: int, urgency: float) -> None:
    """Learn from the reach in this depth's frame, and leave there the value of each of the learner's hands."""
    run, frame = tree.run[0], tree.frames[depth]
    run.visits += 1
    learner_moves = learner == depth % 2
    mass = 0.0
    for hand in range(waiter.hands if learner_moves else mover.hands):
        mass += frame.reach[hand]
    if depth == run.last_depth:
        teach(run, tree.endings[index], frame, learner, mass)
        return
    node, below = tree.nodes[index], tree.frames[depth + 1]
    slots, replies = tree.slots[node.first_slot :], tree.replies[node.first_reply :]
    edges = edge_count(run, mover, waiter)
    match_regrets(frame, slots, mover, mover.edge_start[edges])
    if not node.has_values[learner]:
        node.has_values[learner] = True
        foresee(tree, node, depth, learner, mover, waiter, mass)
    weigh(frame, slots, mover, mover.edge_start[edges] if learner_moves else 0)
    for edge in range(edges):
        first, last = mover.edge_start[edge], mover.edge_start[edge + 1]
        own, theirs = slots[first:last], replies[edge * waiter.hands : (edge + 1) * waiter.hands]
        if learner_moves:
            frame.guess[edge] = offer_own(run, frame, below, own, theirs, mover, first)
        else:
            frame.guess[edge] = offer_theirs(run, frame, own, mover, first) / mass
        node.urgency[learner, edge] += urgency * frame.guess[edge]
        built_up, moved = 1.0 * node.urgency[learner, edge], tree.layouts[mover.edge_layout[edge]]
        if node.child[edge] == ABSENT and built_up >= run.growth_threshold:
            node.child[edge] = _grow(tree, depth + 1, waiter, moved)
        if node.child[edge] != ABSENT and built_up >= run.threshold:
            node.urgency[learner, edge] = 0.0
            hand_down(frame, below, own, theirs, learner_moves)
            _walk(tree, np.int64(node.child[edge]), depth + 1, waiter, moved, learner, built_up)
            take_up(below, own, theirs, learner_moves)
    if learner_moves:
        node.value_weight += mass * run.average_weight
        update(run, frame, slots, mover, mover.edge_start[edges], mass)
    else:
        expect(frame, replies, waiter.hands, edges)
