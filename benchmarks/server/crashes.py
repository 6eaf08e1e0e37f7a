"""`kill -9` under load: is every acknowledged move there afterwards, once?

python -m benchmarks.server.crashes sqlite
python -m benchmarks.server.crashes postgres

Each match plays as fast as it can. After a kill, the move in doubt is sent again under the same key. Every reconnect
checks the number of moves, and at the end each match's moves are compared with those that were sent.
"""

import argparse
import asyncio
import random
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop
from websockets.exceptions import WebSocketException

from benchmarks.server import rig
from tests.server.services import Postgres, Redis

MATCHES = 20


class Table:
    def __init__(self, match_id, tokens, seed):
        self.id, self.tokens = match_id, tokens
        self.chance = random.Random(seed)
        self.sent = []
        self.acknowledged = self.lost = self.in_doubt = self.stored_unacknowledged = 0
        self.stop = False

    async def play(self, servers):
        while not (self.stop and self.acknowledged == len(self.sent)):
            sockets = []
            try:
                for token in self.tokens:
                    socket, document = await self.chance.choice(servers).socket(self.id, token)
                    sockets.append(socket)
                self._check(document["view"]["played"])
                await self._move_on(sockets)
            except (OSError, WebSocketException):
                await asyncio.sleep(0.1)
            finally:
                for socket in sockets:
                    socket.transport.abort()

    def _check(self, stored):
        self.lost += max(0, self.acknowledged - stored)
        self.in_doubt += len(self.sent) - self.acknowledged
        self.stored_unacknowledged += max(0, stored - self.acknowledged)

    async def _move_on(self, sockets):
        while not (self.stop and self.acknowledged == len(self.sent)):
            number = self.acknowledged
            if number == len(self.sent):
                self.sent.append(self.chance.randrange(9))
            await rig.send(sockets[number % 2], move=str(self.sent[number]), key=str(number))
            while (answer := await rig.receive(sockets[number % 2]))["type"] == "update":
                pass
            assert answer["type"] == "accepted", answer
            self.acknowledged += 1


async def run(servers, kills):
    chance = random.Random(1)
    async with servers[0].http() as http:
        tables = [Table(*await rig.new_match(http), seed) for seed in range(MATCHES)]
    async with asyncio.timeout(60 + 30 * kills), asyncio.TaskGroup() as players:
        for table in tables:
            players.create_task(table.play(servers))
        for number in range(kills):
            before = sum(table.acknowledged for table in tables)
            while sum(table.acknowledged for table in tables) < before + 5 * MATCHES:
                await asyncio.sleep(0.01)
            await asyncio.sleep(chance.uniform(0, 0.2))
            victim = servers[number % len(servers)]
            victim.kill()
            await asyncio.to_thread(victim.start)
        for table in tables:
            table.stop = True
    return await verdict(servers[-1], tables, kills)


async def verdict(server, tables, kills):
    wrong = 0
    async with server.http() as http:
        for table in tables:
            events = (await http.get(f"/matches/{table.id}")).json()["events"]
            wrong += [event["square"] for event in events] != table.sent
    acknowledged, lost, in_doubt, stored = (
        sum(getattr(table, name) for table in tables)
        for name in ("acknowledged", "lost", "in_doubt", "stored_unacknowledged")
    )
    print(f"{kills} kills, {acknowledged:,} moves acknowledged, {lost} lost")
    print(f"{in_doubt} moves in doubt were sent again, of which {stored} had been stored")
    print(f"{wrong} of {len(tables)} matches differ from what was sent")
    return 1 if lost or wrong else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=["sqlite", "postgres"])
    parser.add_argument("--kills", type=int, default=50)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        if arguments.database == "sqlite":
            settings = [[Path(stack.enter_context(tempfile.TemporaryDirectory())) / "club.sqlite"]]
        else:
            stack.callback((postgres := Postgres()).remove)
            stack.callback((redis := Redis()).stop)
            settings = [[postgres.new_database(), "--redis", redis.url]] * 2
        servers = [stack.enter_context(rig.Fogtable(*flags)) for flags in settings]
        return uvloop.run(run(servers, arguments.kills))


if __name__ == "__main__":
    raise SystemExit(main())
