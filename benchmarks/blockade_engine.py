"""Blockade's engine: compile time, positions a second, the proofs on small boards, and the cost of a review.

Run `python benchmarks/blockade_engine.py`. Times are CPU time. It exits with 1 if a target is missed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from fogtable.bots.roster import load_bot
from fogtable.bots.table import Table
from fogtable.core.chance import Chance
from fogtable.core.match import Match
from fogtable.games.blockade import rules
from fogtable.games.blockade.analysis import analyse
from fogtable.games.blockade.engine.position import Position
from fogtable.games.blockade.engine.search import Search
from fogtable.games.blockade.options import Options
from fogtable.server import replays

TARGET_POSITIONS_A_SECOND = 5_000_000
FIRST_MOVE = """
import time
from fogtable.bots.table import ask_bot
from fogtable.core.match import Match
ask_bot(Match("blockade"), 1, "hard")
print(time.process_time())
"""


def first_move() -> None:
    with tempfile.TemporaryDirectory() as cache:
        for state in ("empty", "filled"):
            environment = os.environ | {"NUMBA_CACHE_DIR": cache}
            seconds = float(subprocess.check_output([sys.executable, "-c", FIRST_MOVE], env=environment))
            print(f"A new process's first move, with Numba's cache {state}: {seconds:.1f} s")


def sample_views() -> list:
    """Every position of three games between `normal` bots."""
    views = []
    for seed in range(3):
        match = Match("blockade")
        table = Table(match, dict.fromkeys((1, 2), load_bot(match.game, "normal")), Chance(seed))
        while not match.finished:
            views.append(match.view())
            table.step()
    return views


def speed(views: list) -> bool:
    visited, began = 0, time.process_time()
    for view in views:
        position, search = Position.of(view.position), Search(1_000_000)
        search.best(position, position.moves())
        visited += search.nodes
    rate = visited / (time.process_time() - began)
    print(f"{rate / 1e6:.1f} million positions a second ({visited:,} positions, in {len(views)} searches)")
    return rate >= TARGET_POSITIONS_A_SECOND


def review(views: list) -> None:
    times = []
    for view in views:
        began = time.process_time()
        analyse(view)
        times.append(1000 * (time.process_time() - began))
    print(f"Analysis of a position: {statistics.mean(times):.0f} ms on average, {max(times):.0f} ms at most")

    match = Match("blockade", seed=0)
    Table(match, dict.fromkeys((1, 2), load_bot(match.game, "normal")), Chance(0)).play()
    began, spent = time.perf_counter(), time.process_time()
    replays.analysis(match.record(), match.game.analyser)
    wall, cpu = time.perf_counter() - began, time.process_time() - spent
    print(f"The review of {match.move_count} moves: {wall:.2f} s by the clock for {cpu:.2f} s of CPU time")


def proof(options: Options) -> bool:
    position, search = Position.of(rules.opening(options)), Search(50_000_000)
    found = search.best(position, position.moves())
    proved = found.proven and found.score > 0
    result = f"{position.named(found.move)} wins within {found.plies} plies" if proved else "NO WIN PROVED"
    print(f"Size {options.size}, {options.steps}: {result} ({search.nodes:,} positions)")
    return proved


def main() -> int:
    first_move()
    views = sample_views()
    met = [speed(views)]
    review(views)
    met += [proof(Options(size, steps=steps)) for size in (5, 6) for steps in ("forward", "diagonal")]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
