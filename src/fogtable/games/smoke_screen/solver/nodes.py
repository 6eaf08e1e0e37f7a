"""What happens at a node when a learner passes through. `own` is an edge's slots, and `theirs` its replies."""

from fogtable.games.smoke_screen.solver.compiling import Array, Row, inner
from fogtable.games.smoke_screen.solver.tree import UNTOUCHED, Tree, edge_count, foreseen, normalise


@inner
def match_regrets(frame: Row, slots: Array, mover: Row, count: int) -> None:
    for slot in range(count):
        frame.mix[slot] = slots[slot].regret
    normalise(frame, mover, count)


@inner
def foresee(tree: Tree, node: Row, depth: int, learner: int, mover: Row, waiter: Row, mass: float) -> None:
    """A learner's first values at a node: foresight's, against the reach that it came with."""
    frame, edges = tree.frames[depth], edge_count(tree.run[0], mover, waiter)
    if learner == depth % 2:
        _foresee_own(tree.foresight, frame, tree.slots[node.first_slot :], learner, mover, waiter, edges, mass)
    else:
        _foresee_theirs(tree.foresight, frame, tree.replies[node.first_reply :], learner, mover, waiter, edges)


@inner
def _foresee_own(
    foresight: Array, frame: Row, slots: Array, side: int, mover: Row, waiter: Row, edges: int, mass: float
) -> None:
    for slot in range(mover.edge_start[edges]):
        value = 0.0
        for other in range(waiter.hands):
            value += frame.reach[other] * foreseen(foresight, side, mover.slot_board[slot], waiter.hand_board[other])
        slots[slot].value = value / mass


@inner
def _foresee_theirs(
    foresight: Array, frame: Row, replies: Array, side: int, mover: Row, waiter: Row, edges: int
) -> None:
    for edge in range(edges):
        for hand in range(waiter.hands):
            value = mass = 0.0
            for slot in range(mover.edge_start[edge], mover.edge_start[edge + 1]):
                reach = frame.reach[mover.slot_hand[slot]] * (frame.mix[slot] + 0.01) + 1e-12
                value += reach * foreseen(foresight, side, waiter.hand_board[hand], mover.slot_board[slot])
                mass += reach
            replies[edge * waiter.hands + hand].value = value / mass


@inner
def offer_own(run: Row, frame: Row, below: Row, own: Array, theirs: Array, mover: Row, first: int) -> float:
    """Add the other side's reach to one of the learner's edges. Returns how much the edge matters, from 0 to 1."""
    for other in range(len(theirs)):
        theirs[other].pending += frame.reach[other]
    share = 0.0
    for slot in range(len(own)):
        hand = mover.slot_hand[first + slot]
        shortfall = max(0.0, frame.value[hand] - own[slot].value) / run.tolerance
        below.interest[slot] = frame.interest[hand] * max(frame.mix[first + slot], run.curiosity / (1 + shortfall**3))
        share += below.interest[slot]
    return min(1.0, share)


@inner
def offer_theirs(run: Row, frame: Row, own: Array, mover: Row, first: int) -> float:
    """Add the mover's reach to one of its edges, and to its average strategy. Returns the reach added."""
    added = 0.0
    for hand in range(len(own)):
        reach = frame.reach[mover.slot_hand[first + hand]] * frame.mix[first + hand]
        own[hand].pending += reach
        own[hand].played += reach * run.average_weight
        added += reach
    return added


@inner
def hand_down(frame: Row, below: Row, own: Array, theirs: Array, learner_moves: bool) -> None:
    if learner_moves:
        interest = 0.0
        for hand in range(len(own)):
            interest += below.interest[hand]
        for hand in range(len(own)):
            below.interest[hand] /= interest
        for other in range(len(theirs)):
            below.reach[other], theirs[other].pending = theirs[other].pending, 0.0
    else:
        for hand in range(len(theirs)):
            below.interest[hand] = frame.interest[hand]
        for other in range(len(own)):
            below.reach[other], own[other].pending = own[other].pending, 0.0


@inner
def take_up(below: Row, own: Array, theirs: Array, learner_moves: bool) -> None:
    if learner_moves:
        for hand in range(len(own)):
            own[hand].value = below.value[hand]
    else:
        for hand in range(len(theirs)):
            theirs[hand].value = below.value[hand]


@inner
def expect(frame: Row, replies: Array, hands: int, edges: int) -> None:
    """The waiting learner's values, given each edge's likelihood in `frame.guess`."""
    for hand in range(hands):
        frame.value[hand] = 0.0
    for edge in range(edges):
        if frame.guess[edge] > 0:
            for hand in range(hands):
                frame.value[hand] += frame.guess[edge] * replies[edge * hands + hand].value


@inner
def weigh(frame: Row, slots: Array, mover: Row, count: int) -> None:
    for hand in range(mover.hands):
        frame.value[hand] = 0.0
    for slot in range(count):
        frame.value[mover.slot_hand[slot]] += frame.mix[slot] * slots[slot].value


@inner
def update(run: Row, frame: Row, slots: Array, mover: Row, count: int, mass: float) -> None:
    """One step of regret matching. The values left in the frame are those of the new mix."""
    weigh(frame, slots, mover, count)
    step = mass * run.regret_weight
    for index in range(count):
        slot, hand = slots[index], mover.slot_hand[index]
        regret = run.trust * step * frame.mix[index] if frame.total[hand] < UNTOUCHED else slot.regret
        slot.regret = frame.mix[index] = max(0.0, regret + step * (slot.value - frame.value[hand]))
        slot.value_sum += mass * run.average_weight * slot.value
    normalise(frame, mover, count)
    weigh(frame, slots, mover, count)
