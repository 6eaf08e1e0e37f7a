"""The exact best response to a tree's strategy. It tries every move, and goes wherever the strategy can."""

from fogtable.games.smoke_screen.solver.compiling import Row, inner, kernel
from fogtable.games.smoke_screen.solver.endings import replies_at, reply_values
from fogtable.games.smoke_screen.solver.strategy import ending_at, settled_lanes, settled_mix
from fogtable.games.smoke_screen.solver.tree import ABSENT, Tree, edge_count


@kernel
def respond(tree: Tree, index: int, depth: int, mover: int, waiter: int, side: int) -> None:
    """Given the other side's reach in this depth's frame, leave there the most that each hand of `side` can get."""
    _respond(tree, index, depth, tree.layouts[mover], tree.layouts[waiter], side)


@inner
def _respond(tree: Tree, index: int, depth: int, mover: Row, waiter: Row, side: int) -> None:
    run, frame, below = tree.run[0], tree.frames[depth], tree.frames[depth + 1]
    responder_moves = side == depth % 2
    for hand in range(mover.hands if responder_moves else waiter.hands):
        frame.value[hand] = 0.0
    if depth == run.last_depth:
        if responder_moves:
            _end_as_first(ending_at(tree, index, mover, waiter), frame)
        else:
            _end_as_second(ending_at(tree, index, mover, waiter), frame)
        return
    if not responder_moves:
        settled_mix(tree, index, depth, mover, waiter)
    for edge in range(edge_count(run, mover, waiter)):
        mass = _reach_below(frame, below, mover, waiter, edge, responder_moves)
        if mass > 0:
            child = ABSENT if index == ABSENT else tree.nodes[index].child[edge]
            _respond(tree, child, depth + 1, waiter, tree.layouts[mover.edge_layout[edge]], side)
            if run.heeds_responses and index != ABSENT and tree.nodes[index].has_values[side]:
                _heed(tree, tree.nodes[index], below, mover, waiter, edge, responder_moves, mass)
            _gather(frame, below, mover, waiter, edge, responder_moves)


@inner
def _reach_below(frame: Row, below: Row, mover: Row, waiter: Row, edge: int, responder_moves: bool) -> float:
    """Returns the reach in all, which is 0 if the strategy never goes this way."""
    first, mass = mover.edge_start[edge], 0.0
    if responder_moves:
        for other in range(waiter.hands):
            below.reach[other] = frame.reach[other]
            mass += frame.reach[other]
        return mass
    for slot in range(first, mover.edge_start[edge + 1]):
        below.reach[slot - first] = frame.reach[mover.slot_hand[slot]] * frame.mix[slot]
        mass += below.reach[slot - first]
    return mass


@inner
def _heed(
    tree: Tree, node: Row, below: Row, mover: Row, waiter: Row, edge: int, responder_moves: bool, mass: float
) -> None:
    """Put the response's values in place of those that its side last saw below an edge.

    Where a learner has hardly been, it expects good play from the other side, and so never finds that side's holes.
    These values draw it to them, and once it plays there, the other side learns to close them.
    """
    if responder_moves:
        first = mover.edge_start[edge]
        for slot in range(first, mover.edge_start[edge + 1]):
            tree.slots[node.first_slot + slot].value = below.value[slot - first] / mass
    else:
        for hand in range(waiter.hands):
            tree.replies[node.first_reply + edge * waiter.hands + hand].value = below.value[hand] / mass


@inner
def _gather(frame: Row, below: Row, mover: Row, waiter: Row, edge: int, responder_moves: bool) -> None:
    if responder_moves:
        first = mover.edge_start[edge]
        for slot in range(first, mover.edge_start[edge + 1]):
            frame.value[mover.slot_hand[slot]] = max(frame.value[mover.slot_hand[slot]], below.value[slot - first])
    else:
        for hand in range(waiter.hands):
            frame.value[hand] += below.value[hand]


@inner
def _end_as_first(ending: Row, frame: Row) -> None:
    payoff = ending.payoff
    for hand in range(ending.hands[0]):
        for lane in range(3):
            value, at = 0.0, replies_at(ending, hand, lane)
            for other in range(ending.hands[1]):
                if frame.reach[other] > 0:
                    left, centre, right = settled_lanes(ending.reply_played, ending.reply_regret, at + 3 * other)
                    cell = 18 * (3 * hand + lane) + 3 * other
                    expected = left * payoff[cell] + centre * payoff[cell + 1] + right * payoff[cell + 2]
                    value += frame.reach[other] * expected
            frame.value[hand] = max(frame.value[hand], value)


@inner
def _end_as_second(ending: Row, frame: Row) -> None:
    for hand in range(ending.hands[0]):
        mix = settled_lanes(ending.played, ending.regret, 3 * hand)
        for lane in range(3):
            frame.mix[3 * hand + lane] = frame.reach[hand] * mix[lane]
    for start in range(0, ending.hands[0], ending.hands_an_edge):
        for lane in range(3):
            for other in range(ending.hands[1]):
                left, centre, right = reply_values(ending, frame, start, lane, other)
                frame.value[other] += max(left, centre, right)
