"""Look for better weights for Blockade's engine by self-play, then try them against the ones that it has.

Run `python benchmarks/blockade_tune.py [--rounds N] [--games N] [--nodes N] [--start JSON] [--seed S]`. It changes no
file: weights that it finds better are for copying into `engine/weights.py`.

The method is simultaneous perturbation (SPSA). Each round nudges every weight up or down at random, plays the nudged
set against its opposite from both sides of one opening, and moves a little towards the winner.
"""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from fogtable.core.chance import Chance, new_seed
from fogtable.games.blockade import rules
from fogtable.games.blockade.engine import kernel
from fogtable.games.blockade.engine.position import Position
from fogtable.games.blockade.engine.search import Search
from fogtable.games.blockade.engine.weights import Weights
from fogtable.games.blockade.options import Options
from fogtable.lab.intervals import share_of

START = Position.of(rules.opening(Options()))
OPENING_PLIES = 4
SPARRING_NODES = 1_500
NUDGE = 12
FIRST_STRIDE, LAST_STRIDE = 1.0, 0.2
"""How far each weight moves when one side wins both games of a round."""

Player = Callable[[Position], int]


def sparring(weights: Weights) -> Player:
    """The kernel alone. At so few nodes, `Search` would spend most of its time in Python."""
    work, table = np.zeros(1, kernel.WORK)[0], np.zeros(1 << 12, kernel.ENTRY)
    work["weights"] = weights
    moves = table["move"]

    def choose(position: Position) -> int:
        shape, own, enemy = position.shape, position.own, position.enemy
        row = kernel.hashed(own, enemy) & len(table) - 1
        work["node_limit"] = limit = work["nodes"] + SPARRING_NODES
        for depth in range(1, kernel.DEEPEST):
            score = kernel.search(shape, work, table, own, enemy, depth, 0, -kernel.WIN, kernel.WIN)
            if work["nodes"] > limit:
                break
            move = int(moves[row])
            if abs(score) > kernel.PROVEN:
                break
        return move

    return choose


def in_earnest(weights: Weights, nodes: int) -> Player:
    return lambda position: Search(nodes, weights=weights).best(position, position.moves()).move


def mover_wins(position: Position, mover: Player, waiter: Player) -> bool:
    if decided := kernel.verdict(position.shape, position.own, position.enemy):
        return decided > 0
    return not mover_wins(position.after(mover(position)), waiter, mover)


def both_sides(player: Callable[[Weights], Player], ours: Weights, theirs: Weights, chance: Chance) -> list[bool]:
    """Whether `ours` wins from each side of one random opening."""
    opening = START
    for _ in range(OPENING_PLIES):
        opening = opening.after(chance("opening").choice(opening.moves()))
    return [mover_wins(opening, player(ours), player(theirs)), not mover_wins(opening, player(theirs), player(ours))]


def rounded(values: np.ndarray) -> Weights:
    return Weights(*(round(value) for value in values))


def tune(start: Weights, rounds: int, chance: Chance) -> Weights:
    values = np.array(start, float)
    for number, stride in enumerate(np.linspace(FIRST_STRIDE, LAST_STRIDE, rounds), 1):
        signs = np.array([chance("nudge").choice((-1, 1)) for _ in values])
        signs[0] = 0  # Only ratios matter, so a piece on the home rank stays the unit.
        wins = both_sides(sparring, rounded(values + NUDGE * signs), rounded(values - NUDGE * signs), chance)
        values += stride * (sum(wins) - 1) * signs
        if number % 500 == 0:
            print(f"Round {number}, {time.process_time():.0f} CPU-seconds: {tuple(rounded(values))}", flush=True)
    return rounded(values)


def trial(found: Weights, games: int, nodes: int, chance: Chance) -> None:
    player = partial(in_earnest, nodes=nodes)
    score = share_of([float(won) for _ in range(games // 2) for won in both_sides(player, found, Weights(), chance)])
    print(f"Against the engine's own, at {nodes:,} positions: {score.mean:.1%} ({score.low:.1%} to {score.high:.1%})")
    print("They are better." if score.low > 0.5 else "They are not shown to be better: keep the engine's own.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5000, help="rounds of tuning, two games each")
    parser.add_argument("--games", type=int, default=400, help="games in the trial")
    parser.add_argument("--nodes", type=int, default=20_000, help="positions a move in the trial")
    parser.add_argument("--start", type=json.loads, default={}, help='weights to change first: {"cornered": 0}')
    parser.add_argument("--seed", default=new_seed())
    arguments = parser.parse_args()
    chance, start = Chance(arguments.seed), Weights(**arguments.start)
    print(f"Seed {arguments.seed}, starting from {start}", flush=True)
    found = tune(start, arguments.rounds, chance.fork("tuning"))
    print(f"Found {found}", flush=True)
    trial(found, arguments.games, arguments.nodes, chance.fork("trial"))
    print(f"{time.process_time():.0f} CPU-seconds in all")


if __name__ == "__main__":
    main()
