"""The memory of a process that plays every game at `master`, as a worker does: `python benchmarks/bot_memory.py`.

Compiling takes memory of its own, so run it again if the kernels were not yet cached. Exits with 1 past 500 MB.
"""

import resource
import sys

import psutil

from fogtable import Chance, Match, Table, load_bot

MOST_MEGABYTES = 500
MATCHES = [
    # A game, its levels and options, and the most decisions to make. Only Smoke Screen's caches grow with play.
    ("blockade", ("master", "master"), {}, 8),
    ("hundred", ("master",) * 4, {}, 40),
    ("casus-belli", ("master", "master"), {}, 200),
    *[("smoke-screen", ("hard", "hard"), {}, 300)] * 6,
    ("smoke-screen", ("master", "master"), {}, 300),
    ("smoke-screen", ("master", "hard"), {"shifting_smoke": True}, 300),
    ("smoke-screen", ("master", "master"), {"captor": True}, 24),
    ("smoke-screen", ("master", "hard"), {"armies": "siege"}, 20),
    *[("smoke-screen", ("master", "hard"), {}, 300)] * 20,
]


def main() -> None:
    for number, (game, levels, options, decisions) in enumerate(MATCHES):
        match = Match(game, len(levels), options=options, seed=number)
        table = Table(
            match, {seat: load_bot(match.game, level) for seat, level in enumerate(levels, 1)}, Chance(number)
        )
        for _ in range(decisions):
            table.step()
        held, peak = (
            psutil.Process().memory_info().rss / 2**20,
            resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        )
        print(f"{game}, {' and '.join(dict.fromkeys(levels))}: holds {held:.0f} MB, peak {peak:.0f} MB", flush=True)
    sys.exit(peak > MOST_MEGABYTES)


if __name__ == "__main__":
    main()
