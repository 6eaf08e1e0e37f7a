"""How strong Hundred's bots are, and how long they think: `python benchmarks/hundred_strength.py`.

Exits with 1 if a target is missed. Times are CPU time, so a busy machine does not change them.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from statistics import mean

from fogtable.bots.bot import Bot, Decision
from fogtable.bots.roster import load_bot
from fogtable.bots.table import Table
from fogtable.core.chance import Chance
from fogtable.core.game import shares
from fogtable.core.match import Match
from fogtable.games.hundred import Hundred
from fogtable.games.hundred.events import Spied
from fogtable.games.hundred.legality import split_of
from fogtable.games.hundred.notation import Order, Split
from fogtable.games.hundred.view import View
from fogtable.lab.intervals import share_of

GAME = Hundred()


def saver(tenths_in_defence: int) -> Callable[[View], Order]:
    return lambda view: Order(split_of(view.points, 0, 10 - tenths_in_defence, parts=10))


def all_in_theft(view: View) -> Order:
    return Order(Split(view.points, 0, 0), "steal", view.rivals[0], view.points)


def steal_half(view: View) -> Order:
    """Everything in attack, to steal half as much."""
    return Order(Split(view.points, 0, 0), "steal", view.rivals[0], max(1, view.points // 2))


def spy_then_steal(view: View) -> Order:
    """Spy with 60%; then, if that got in, steal all that 80% can against the defence that it saw."""
    reports = view.dossier[-1].reports if view.dossier else ()
    raid = split_of(view.points, 8, 0, parts=10)
    for report in reports:
        if isinstance(report, Spied) and raid.attack > report.split.defence:
            return Order(raid, "steal", report.target, raid.attack - report.split.defence)
    return Order(split_of(view.points, 6, 0, parts=10), "spy", view.rivals[0])


HABITS = {
    "all in defence": saver(10),
    "all in the bank": saver(0),
    "half in defence": saver(5),
    "80% in defence": saver(8),
    "all-in theft": all_in_theft,
    "steal half": steal_half,
    "spy then steal": spy_then_steal,
}


class Habit(Bot):
    def __init__(self, order: Callable[[View], Order]) -> None:
        super().__init__(GAME)
        self.order = order

    def act(self, view, notes, chance, budget):
        return Decision([self.order(view)])


class Series:
    def __init__(self, games: int, seed: str) -> None:
        self.games, self.seed = games, seed
        self.slowest_move = 0.0
        self.missed = False

    def measure(self, names: Sequence[str], target: float | None) -> float:
        """Print the first player's score, with seats rotating."""
        bots = [Habit(HABITS[name]) if name in HABITS else load_bot(GAME, name) for name in names]
        score = share_of([self.play(bots, number)[0] for number in range(self.games)])
        interval = f"({score.low:.1%} to {score.high:.1%})"
        self.report(f"{names[0]} against {', '.join(names[1:])}", score.mean, target, interval)
        return score.mean

    def report(self, label: str, score: float, target: float | None, interval: str = "") -> None:
        met = target is None or score >= target
        self.missed |= not met
        verdict = "" if target is None else f"target {target:.0%} {'met' if met else 'MISSED'}"
        print(f"{label:<40} {score:6.1%} {interval:<18} {verdict}", flush=True)

    def play(self, bots: Sequence[Bot], number: int, **options: int) -> list[float]:
        """Each bot's share of one game's point."""
        seats = [(index + number) % len(bots) + 1 for index in range(len(bots))]
        match = Match(GAME, len(bots), options=options, seed=0)
        table = Table(match, dict(zip(seats, bots, strict=True)), Chance(f"{self.seed}/{number}"))
        while not match.finished:
            began = time.process_time()
            table.step()
            self.slowest_move = max(self.slowest_move, time.process_time() - began)
        points = shares(match.ranks)
        return [points[seat - 1] for seat in seats]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="measure")
    arguments = parser.parse_args()
    series = Series(arguments.games, arguments.seed)

    for pair in ("easy", "random"), ("normal", "easy"), ("hard", "normal"):
        series.measure(pair, 0.65)
    scores = [series.measure(("hard", name), 0.45) for name in (*HABITS, "random")]
    series.report("hard against those eight, on average", mean(scores), 0.65)
    series.measure(("hard", "easy", "easy", "easy"), 0.40)
    series.measure(("hard", "normal", "normal", "normal"), None)

    # The longest dossiers make the slowest moves.
    hard = load_bot(GAME, "hard")
    series.play([hard, Habit(saver(10))], 0, round_limit=100)
    series.play([hard] * 32, 0, round_limit=100)
    print(f"The slowest move took {series.slowest_move * 1000:.0f} ms of CPU time (target: under a second).")
    sys.exit(series.missed or series.slowest_move >= 1)


if __name__ == "__main__":
    main()
