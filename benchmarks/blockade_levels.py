"""Blockade's levels: each against the one below, `easy` against a beginner, and the slowest move of each.

Run `python benchmarks/blockade_levels.py [--games N] [--seed S]`. It exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections import defaultdict

from fogtable.bots.bot import Bot, Budget, Decision, Notes
from fogtable.bots.roster import load_bot
from fogtable.bots.table import Table, ask_bot
from fogtable.core.chance import Chance, new_seed
from fogtable.core.match import Match
from fogtable.games.blockade import Blockade, rules
from fogtable.games.blockade.board import far_rank, rank_of
from fogtable.games.blockade.notation import Move
from fogtable.games.blockade.view import View
from fogtable.lab.intervals import share_of

GAME = Blockade()
LADDER = [("easy", "random"), ("normal", "easy"), ("hard", "normal")]
TARGET_SCORE = 0.65
TARGET_SECONDS = 1.0


class Beginner(Bot[View, Move]):
    """Stands in for someone who has read the rules and heeds the board's preview, but never thinks about a reply."""

    def act(self, view: View, notes: Notes, chance: Chance, budget: Budget) -> Decision[Move]:
        def appeal(move: Move) -> tuple[bool, int, int]:
            after = rules.play(view.position, move)
            to_go = abs(rank_of(move.target) - far_rank(view.seat, after.size))
            return to_go == 0, len(after.last.killed) - len(after.last.lost), -to_go

        return Decision([max(chance("move").shuffled(view.moves), key=appeal)])


def play(names: tuple[str, str], chance: Chance, times: dict[str, list[float]]) -> str:
    """The winner's name. Each move's CPU time is added to `times`."""
    match = Match(GAME)
    bots = {seat: Beginner(GAME) if name == "beginner" else load_bot(GAME, name) for seat, name in enumerate(names, 1)}
    table = Table(match, bots, chance)
    while not match.finished:
        mover, began = names[match.to_act[0] - 1], time.process_time()
        table.step()
        times[mover].append(time.process_time() - began)
    return names[match.ranks.index(1)]


def duel(pair: tuple[str, str], games: int, chance: Chance, times: dict[str, list[float]]) -> float:
    winners = [play(pair[::-1] if game % 2 else pair, chance.fork(*pair, game), times) for game in range(games)]
    score = share_of([float(winner == pair[0]) for winner in winners])
    print(f"{pair[0]} against {pair[1]}: {score.mean:.1%} ({score.low:.1%} to {score.high:.1%})", flush=True)
    return score.mean


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default=new_seed())
    arguments = parser.parse_args()
    print(f"{arguments.games} games a pair, seed {arguments.seed}")
    ask_bot(Match(GAME), 1, "hard")  # Compiling is no part of a move's time.

    chance, times = Chance(arguments.seed), defaultdict(list)
    duel(("easy", "beginner"), arguments.games, chance, times)
    scores = [duel(pair, arguments.games, chance, times) for pair in LADDER]
    for level, _ in LADDER:
        mean = sum(times[level]) / len(times[level])
        print(f"{level}: {1000 * mean:.1f} ms a move on average, {1000 * max(times[level]):.0f} ms at most")
    slowest = max(max(times[level]) for level, _ in LADDER)
    return 0 if min(scores) >= TARGET_SCORE and slowest <= TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
