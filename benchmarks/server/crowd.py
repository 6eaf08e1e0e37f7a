"""5,000 connected players: how long does a move take to reach the opponent, and how much memory does it all take?

python -m benchmarks.server.crowd

They play Smoke Screen, each match moving every 5 seconds. Meanwhile `hard` bots play Blockade against each other, which
keeps every worker thinking. The time runs from sending a move to reading the opponent's frame, in this one process.
"""

import argparse
import asyncio
import gc
import resource
import statistics
import tempfile
import time
from pathlib import Path

import uvloop

from benchmarks.server import rig

SECONDS_A_MOVE = 5
UNITS = ("peasant", "swordsman", "knight", "pikeman", "shieldman")
BOT_MATCHES = 3


async def play(sockets, first_at, moves, delays):
    for number in range(moves):
        await asyncio.sleep(first_at + SECONDS_A_MOVE * number - time.perf_counter())
        # The start alternates each round of ten moves.
        seat = (number + number // 10) % 2
        mover, other = sockets[seat], sockets[1 - seat]
        sent = time.perf_counter()
        await rig.send(
            mover, move=f"{UNITS[number % 10 // 2]} {('left', 'centre', 'right')[number % 3]}", key=str(number)
        )
        heard = await rig.receive(other)
        delays.append(time.perf_counter() - sent)
        kinds = [heard["type"], (await rig.receive(mover))["type"], (await rig.receive(mover))["type"]]
        assert kinds == ["update", "update", "accepted"], kinds


async def keep_bots_playing(server, http, bot_moves):
    while True:
        match_id, _ = await rig.new_match(http, "blockade", ["bot:hard"] * 2)
        socket, _ = await server.socket(match_id, None)
        async with socket:
            while not any(change[0] == ["ranks"] for change in (await rig.receive(socket)).get("changes", [])):
                bot_moves.append(time.perf_counter())


async def run(server, players, seconds):
    delays, bot_moves = [], []
    async with server.http() as http, asyncio.timeout(900):
        bots = [asyncio.create_task(keep_bots_playing(server, http, bot_moves)) for _ in range(BOT_MATCHES)]
        tables = await rig.in_batches(
            server.table(http, "smoke-screen", first=1, health=50) for _ in range(players // 2)
        )
        while not bot_moves:
            await asyncio.sleep(0.1)
        # This process's own collections would be counted against the server.
        gc.disable()
        began = time.perf_counter() + 1
        starts = [began + SECONDS_A_MOVE * place / len(tables) for place in range(len(tables))]
        await asyncio.gather(
            *(play(table, at, seconds // SECONDS_A_MOVE, delays) for table, at in zip(tables, starts, strict=True))
        )
        memory = [process.memory_full_info() for process in (server.process, *server.process.children())]
        for bot in bots:
            bot.cancel()
    centiles = [1000 * delay for delay in statistics.quantiles(delays, n=100)]
    print(
        f"{2 * len(tables):,} players, {len(delays):,} moves; {sum(at > began for at in bot_moves):,} by bots meanwhile"
    )
    worst = 1000 * max(delays)
    print(f"to the opponent: median {centiles[49]:.1f} ms, 99th percentile {centiles[98]:.1f} ms, worst {worst:.0f} ms")
    resident, shared_once = (sum(getattr(one, kind) for one in memory) / 1e6 for kind in ("rss", "pss"))
    print(f"resident memory: server {memory[0].rss / 1e6:.0f} MB, with its workers {resident:.0f} MB")
    print(f"with shared pages counted once: {shared_once:.0f} MB; {rig.load()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as scratch, rig.Fogtable(Path(scratch) / "club.sqlite", warm=True) as running:
        uvloop.run(run(running, arguments.players, arguments.seconds))
