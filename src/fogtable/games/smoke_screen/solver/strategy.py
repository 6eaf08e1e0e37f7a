"""The strategy that a tree stands for: its average where it has learned, and the first guess everywhere else."""

from fogtable.games.smoke_screen.solver.compiling import Array, Row, inner, kernel
from fogtable.games.smoke_screen.solver.endings import Three, mix_at, set_up
from fogtable.games.smoke_screen.solver.tree import ABSENT, RARE, Tree, edge_count, first_guess, normalise


@inner
def settled_mix(tree: Tree, index: int, depth: int, mover: Row, waiter: Row) -> None:
    """Leave the mover's strategy in this depth's `frame.mix`."""
    run, frame = tree.run[0], tree.frames[depth]
    if index == ABSENT:
        first_guess(run, tree.foresight, frame, depth % 2, mover, waiter)
        return
    slots, count = tree.slots[tree.nodes[index].first_slot :], mover.edge_start[edge_count(run, mover, waiter)]
    for hand in range(mover.hands):
        frame.total[hand] = 0.0
    for slot in range(count):
        frame.total[mover.slot_hand[slot]] += slots[slot].played
    for slot in range(count):
        frame.mix[slot] = slots[slot].played if frame.total[mover.slot_hand[slot]] > 0 else slots[slot].regret
    normalise(frame, mover, count)
    for slot in range(count):
        if frame.mix[slot] < RARE:
            frame.mix[slot] = 0.0
    normalise(frame, mover, count)


@inner
def settled_lanes(played: Array, regret: Array, at: int) -> Three:
    """The same for one hand in an ending."""
    was_played = played[at] + played[at + 1] + played[at + 2] > 1e-30
    left, centre, right = mix_at(played if was_played else regret, at)
    left, centre, right = left * (left >= RARE), centre * (centre >= RARE), right * (right >= RARE)
    total = left + centre + right
    return left / total, centre / total, right / total


@inner
def ending_at(tree: Tree, index: int, first: Row, second: Row) -> Row:
    if index == ABSENT:
        set_up(tree.endings[ABSENT], tree.foresight, first, second)
    return tree.endings[index]


@kernel
def read_mix(tree: Tree, index: int, depth: int, mover: int, waiter: int) -> None:
    """For Python. An ending gives side 0's lanes by hand, followed by side 1's by edge and hand."""
    if depth < tree.run[0].last_depth:
        settled_mix(tree, index, depth, tree.layouts[mover], tree.layouts[waiter])
        return
    ending, mix = ending_at(tree, index, tree.layouts[mover], tree.layouts[waiter]), tree.frames[depth].mix
    for at in range(0, 3 * ending.hands[0], 3):
        mix[at], mix[at + 1], mix[at + 2] = settled_lanes(ending.played, ending.regret, at)
    for edge in range(3 * ending.hands[0] // ending.hands_an_edge):
        for at in range(18 * edge, 18 * edge + 3 * ending.hands[1], 3):
            mix[18 + at], mix[19 + at], mix[20 + at] = settled_lanes(ending.reply_played, ending.reply_regret, at)
