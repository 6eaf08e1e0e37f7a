"""Real server processes on loopback, and matches to play on them."""

import argparse
import asyncio
import os
import subprocess
import sys
from pathlib import Path

import httpx
import msgspec
import psutil
from websockets.asyncio.client import connect

from tests.server.services import free_port

STAKES = Path(__file__).with_name("stakes.py")


class Fogtable:
    """`fogtable serve` as a host runs it, from this checkout or another.

    It has no rate limits unless asked, since every player comes from one address.
    """

    def __init__(self, database, *flags, warm=False, checkout=None, rate_limits=False, log=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/api/v1"
        self.command = [
            sys.executable,
            "-m",
            "fogtable",
            "serve",
            "--port",
            str(self.port),
            "--database",
            str(database),
        ]
        self.command += ["--game", str(STAKES), *flags]
        self.environment = os.environ | {"FOGTABLE_RATE_LIMITS": str(rate_limits), "FOGTABLE_WARM": str(warm)}
        if checkout:
            self.environment["PYTHONPATH"] = str(checkout / "src")
        self._log = log
        self.start()

    def start(self):
        self.process = psutil.Popen(self.command, stdout=subprocess.PIPE, stderr=self._log, env=self.environment)
        if b"serving" not in self.process.stdout.readline():
            raise SystemExit("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def http(self):
        return httpx.AsyncClient(base_url=self.url, timeout=60, trust_env=False)

    def socket_address(self, match_id):
        return f"ws://127.0.0.1:{self.port}/api/v1/matches/{match_id}/socket"

    async def socket(self, match_id, token, since=-1):
        """An open socket, and the match's document."""
        socket = await open_socket(self.socket_address(match_id))
        await send(socket, token=token, since=since)
        return socket, await receive(socket)

    async def table(self, http, game="stakes", **options):
        """Both seats' sockets in a new match."""
        match_id, tokens = await new_match(http, game, **options)
        sockets = [(await self.socket(match_id, token))[0] for token in tokens]
        # The first seat is told that the second has come.
        await receive(sockets[0])
        return sockets


def checkout(text):
    """An argument's type. Without this check, a wrong folder would quietly serve the installed Fogtable."""
    folder = Path(text).resolve()
    if not (folder / "src" / "fogtable" / "__main__.py").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of Fogtable")
    return folder


def open_socket(address, **more):
    return connect(address, compression=None, ping_interval=None, proxy=None, max_size=None, close_timeout=1, **more)


async def send(socket, **frame):
    await socket.send(msgspec.json.encode(frame), text=True)


async def receive(socket):
    return msgspec.json.decode(await socket.recv(decode=False))


async def new_match(http, game="stakes", seats=("human", "human"), deadline=None, **options):
    """Its id, and its seats' tokens."""
    body = {"game": game, "seats": seats, "options": options, "deadline": deadline}
    created = (await http.post("/matches", json=body)).raise_for_status().json()
    return created["id"], [seat["token"] for seat in created["seats"]]


async def in_batches(jobs, size=50):
    results = []
    jobs = list(jobs)
    for start in range(0, len(jobs), size):
        results += await asyncio.gather(*jobs[start : start + size])
    return results


def cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system


def load():
    return f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
