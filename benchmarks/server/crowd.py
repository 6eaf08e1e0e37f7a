"""10,000 connected players for ten minutes: how long does a move take to reach the opponent, and in how much memory?

python -m benchmarks.server.crowd

They play Smoke Screen at random, each match moving every 5 seconds. Meanwhile `hard` bots play each other at all four
games, which keeps the workers thinking. A move's time runs from sending it to reading the opponent's frame, in this one
process. A pause is the time for a ping to come back, on a socket that sends one after another. The exit status is 1 if
a target is missed.
"""

import argparse
import asyncio
import gc
import resource
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import uvloop

from benchmarks.server import rig
from benchmarks.server.crowd_players import SECONDS_A_MOVE, Table
from fogtable import game_names

PING_GAP = 0.02
MOVE_TARGET, PAUSE_TARGET, MEMORY_TARGET = 0.05, 0.15, 600e6


async def keep_bots_playing(server, http, game, turns):
    while True:
        match_id, _ = await rig.new_match(http, game, ["bot:hard"] * 2)
        socket, document = await server.socket(match_id, None)
        async with socket:
            ranks = document["ranks"]
            while not ranks:
                changed = {change[0][0] for change in (await rig.receive(socket)).get("changes", [])}
                turns[game] += "to_act" in changed
                ranks = "ranks" in changed


async def keep_pinging(socket, pauses):
    while True:
        sent = time.perf_counter()
        await rig.send(socket, type="ping")
        await rig.receive(socket)
        pauses.append(time.perf_counter() - sent)
        await asyncio.sleep(PING_GAP)


async def run(server, players, seconds):
    delays, pauses, turns = [], [], Counter()
    async with server.http() as http, asyncio.timeout(seconds + 900), asyncio.TaskGroup() as group:
        tables = await rig.in_batches(Table.open(server, http) for _ in range(players // 2))
        probe, _ = await server.table(http)
        # This process's own collections would be counted against the server.
        gc.freeze()
        gc.disable()
        aside = [group.create_task(keep_bots_playing(server, http, game, turns)) for game in game_names()]
        aside.append(group.create_task(keep_pinging(probe, pauses)))
        began, spent = time.perf_counter() + 1, rig.cpu_seconds(server.process)
        starts = [began + SECONDS_A_MOVE * place / len(tables) for place in range(len(tables))]
        await asyncio.gather(
            *(table.play(at, seconds // SECONDS_A_MOVE, delays) for table, at in zip(tables, starts, strict=True))
        )
        print(f"{2 * len(tables):,} players made {len(delays):,} moves, and the bots' turns were {dict(turns)}")
        print(f"the server used {(rig.cpu_seconds(server.process) - spent) / seconds:.0%} of a core; {rig.load()}")
        for task in aside:
            task.cancel()
    return report(delays, pauses, server.process)


def report(delays, pauses, process):
    """Returns whether a target is missed."""
    centiles, pause = statistics.quantiles(delays, n=100), max(pauses)
    times = (1000 * delay for delay in (centiles[49], centiles[98], max(delays), pause))
    print(
        "to the opponent: median {:.1f} ms, 99% in {:.1f} ms, worst {:.0f} ms; longest pause {:.0f} ms".format(*times)
    )
    own, *workers = (each.memory_full_info() for each in (process, *process.children()))
    resident, shared_once = (sum(getattr(one, kind) for one in (own, *workers)) / 1e6 for kind in ("rss", "pss"))
    print(f"resident memory at the end: server {own.rss / 1e6:.0f} MB, with its workers {resident:.0f} MB")
    print(f"with shared pages counted once: {shared_once:.0f} MB")
    return centiles[98] > MOVE_TARGET or pause > PAUSE_TARGET or own.rss > MEMORY_TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--checkout", type=rig.checkout, help="serve the Fogtable in this folder")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with (
        tempfile.TemporaryDirectory() as scratch,
        rig.Fogtable(Path(scratch) / "club.sqlite", warm=True, checkout=arguments.checkout) as server,
    ):
        return uvloop.run(run(server, arguments.players, arguments.seconds))


if __name__ == "__main__":
    raise SystemExit(main())
