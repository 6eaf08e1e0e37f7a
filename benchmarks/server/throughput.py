"""Moves for each second of the server's CPU time, beside boardgame.io on the same game.

python -m benchmarks.server.throughput

It installs boardgame.io with npm. In each of 100 matches both seats have a socket, and the next move is sent when
both have heard of the last: at once to saturate the server, or paced to 450 moves a second in all.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import httpx
import psutil
import uvloop

from benchmarks.server import rig
from tests.server.services import free_port

PEER = Path(__file__).with_name("peer")
MATCHES = 100
PACE = 450
# boardgame.io copies a match's log on every move, so long matches would count against it.
MOVES_A_MATCH = {"warm-up": 40, "saturated": 100, "paced": 24}


class OurTable:
    @classmethod
    async def open(cls, server, http):
        table = cls()
        table.sockets = await server.table(http)
        return table

    async def move(self, number):
        mover, other = self.sockets[number % 2], self.sockets[1 - number % 2]
        await rig.send(mover, move=str(number % 9), key=str(number))
        heard = [(await rig.receive(socket))["type"] for socket in (other, mover, mover)]
        assert heard == ["update", "update", "accepted"], heard


class Peer:
    def __init__(self):
        self.port = free_port()
        environment = os.environ | {"NODE_ENV": "production"}
        command = ["node", "server.cjs", str(self.port)]
        self.process = psutil.Popen(command, cwd=PEER, env=environment, stdout=subprocess.PIPE)
        self.process.stdout.readline()

    def http(self):
        return httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.port}/games/stakes", trust_env=False, timeout=60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()


class PeerTable:
    """It speaks Socket.IO by hand, so that both servers are driven by the same client."""

    @classmethod
    async def open(cls, server, http):
        table = cls()
        table.id = (await http.post("/create", json={"numPlayers": 2})).json()["matchID"]
        table.secrets, table.sockets = [], []
        for seat in "01":
            joined = await http.post(f"/{table.id}/join", json={"playerID": seat, "playerName": seat})
            table.secrets.append(joined.json()["playerCredentials"])
            socket = await rig.open_socket(f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/stakes,")
            await socket.recv()
            await table._emit(socket, "sync", table.id, seat, table.secrets[-1], 2)
            await table._await(socket, "sync")
            table.sockets.append(socket)
        return table

    async def move(self, number):
        seat = number % 2
        payload = {"type": "stake", "args": [number % 9], "playerID": str(seat), "credentials": self.secrets[seat]}
        await self._emit(
            self.sockets[seat], "update", {"type": "MAKE_MOVE", "payload": payload}, number, self.id, str(seat)
        )
        for socket in self.sockets:
            assert (await self._await(socket, "update"))[2]["G"]["played"] == number + 1

    async def _emit(self, socket, *message):
        await socket.send("42/stakes," + json.dumps(message))

    async def _await(self, socket, kind):
        while not (text := await socket.recv()).startswith(f'42/stakes,["{kind}"'):
            if text == "2":
                await socket.send("3")
        return json.loads(text.removeprefix("42/stakes,"))


async def measure(server, table_kind, condition):
    """Moves a CPU-second, and moves a second."""
    async with server.http() as http:
        tables = await rig.in_batches(table_kind.open(server, http) for _ in range(MATCHES))
    gap = MATCHES / PACE if condition == "paced" else 0
    began, spent = time.perf_counter(), rig.cpu_seconds(server.process)

    async def play(place, table):
        for number in range(MOVES_A_MATCH[condition]):
            if gap:
                await asyncio.sleep(began + gap * (number + place / MATCHES) - time.perf_counter())
            await table.move(number)

    async with asyncio.timeout(300):
        await asyncio.gather(*(play(place, table) for place, table in enumerate(tables)))
    moves = MATCHES * MOVES_A_MATCH[condition]
    result = moves / (rig.cpu_seconds(server.process) - spent), moves / (time.perf_counter() - began)
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
    return result


async def compare(folder, rounds):
    with rig.Fogtable(folder / "club.sqlite") as ours, Peer() as peer:
        sides = {"Fogtable": (ours, OurTable), "boardgame.io": (peer, PeerTable)}
        for side in sides.values():
            await measure(*side, "warm-up")
        for condition in ("saturated", "paced"):
            results = {name: [] for name in sides}
            for _ in range(rounds):
                for name, side in sides.items():
                    results[name].append(await measure(*side, condition))
            medians = {
                name: [statistics.median(column) for column in zip(*runs, strict=True)]
                for name, runs in results.items()
            }
            for name, (efficiency, rate) in medians.items():
                print(f"{condition:10} {name:13} {efficiency:6,.0f} moves a CPU-second at {rate:6,.0f} a second")
            print(f"{condition:10} ratio {medians['Fogtable'][0] / medians['boardgame.io'][0]:.2f}; {rig.load()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="the median of this many, taken in turn")
    arguments = parser.parse_args()
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=PEER, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(compare(Path(scratch), arguments.rounds))
