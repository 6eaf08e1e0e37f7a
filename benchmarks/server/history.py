"""Does a club slow down as it ages? Start-up and three pages, with 10,000 finished matches stored and with 100,000.

python -m benchmarks.server.history

One rated match is really played and its rows are copied, among one account for every 50 matches. The profile is that
of an account which played in a tenth of them all. The two clubs are measured in turn.
"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

import uvloop
from sqlalchemy import select

from benchmarks.server import rig
from fogtable.server.storage import schema
from fogtable.server.storage.connect import opened

SIZES = (10_000, 100_000)
PAGES = {"lobby": "/lobby", "profile": "/profiles/player0", "leaderboard": "/leaderboards/blockade"}
STARTS = 5
REQUESTS = 200


async def play_one(server):
    """It also leaves challenges and live matches in the lobby."""
    async with server.http() as ada, server.http() as ben:
        for client, name in ((ada, "ada"), (ben, "ben")):
            await client.post("/accounts", json={"name": name, "password": "a benchmark"})
        terms = {"game": "blockade", "rated": True, "control": {"kind": "days", "seconds": 86400}}
        sent = [(await ada.post("/challenges", json=terms)).json()["id"] for _ in range(10)]
        match_id, *_ = [(await ben.post(f"/challenges/{each}/accept")).json()["id"] for each in sent[:5]]
        seats = {(await client.get(f"/me/matches/{match_id}")).json()["seats"][0]: client for client in (ada, ben)}
        while to_act := (await ada.get(f"/matches/{match_id}")).json()["to_act"]:
            client, where = seats[to_act[0]], {"seat": to_act[0]}
            move = (await client.get(f"/matches/{match_id}", params=where)).json()["moves"][-1]
            await client.post(f"/matches/{match_id}/moves", params=where, json={"move": move})
    return match_id


def multiply(connection, match_id, size):
    def rows(table, **where):
        return [dict(row) for row in connection.execute(select(table).filter_by(**where)).mappings()]

    chance = random.Random(1)
    names = [f"player{number}" for number in range(size // 50)]
    person, rating, (match,) = rows(schema.people)[0], rows(schema.ratings)[0], rows(schema.matches, id=match_id)
    seats, moves, history = (
        rows(table, match_id=match_id) for table in (schema.seats, schema.moves, schema.rating_history)
    )
    connection.execute(schema.people.insert(), [person | {"id": name, "name": name, "handle": name} for name in names])
    ratings = [rating | {"person_id": name, "mu": chance.gauss(1500, 200), "provisional": False} for name in names]
    connection.execute(schema.ratings.insert(), ratings)
    for start in range(0, size, 1000):
        copies = {table: [] for table in (schema.matches, schema.seats, schema.moves, schema.rating_history)}
        for number in range(start, start + 1000):
            own, at = {"match_id": f"{chance.getrandbits(48):012x}"}, 1.7e9 + number
            players = chance.sample(names[1:], 2) if number % 10 else [names[0], chance.choice(names[1:])]
            copies[schema.matches].append(match | {"id": own["match_id"], "created_at": at, "updated_at": at})
            copies[schema.moves] += [move | own for move in moves]
            for seat, point, name in zip(seats, history, players, strict=True):
                copies[schema.seats].append(seat | own | {"person_id": name, "name": name, "ended_at": at})
                copies[schema.rating_history].append(point | own | {"person_id": name, "at": at})
        for table, copied in copies.items():
            connection.execute(table.insert(), copied)


async def build(path, size):
    with rig.Fogtable(path) as server:
        match_id = await play_one(server)
    with opened(str(path)) as engine, engine.execution_options(writes=True).begin() as connection:
        multiply(connection, match_id, size)


async def measure(path, seconds):
    began = time.perf_counter()
    with rig.Fogtable(path) as server:
        async with server.http() as http:
            (await http.get("/health")).raise_for_status()
            seconds["start-up"].append(time.perf_counter() - began)
            for _ in range(REQUESTS // STARTS):
                for name, page in PAGES.items():
                    began = time.perf_counter()
                    (await http.get(page)).raise_for_status()
                    seconds[name].append(time.perf_counter() - began)


async def run(folder):
    seconds = {size: {name: [] for name in ("start-up", *PAGES)} for size in SIZES}
    async with asyncio.timeout(1800):
        for size in SIZES:
            await build(folder / f"{size}.sqlite", size)
        for _ in range(STARTS):
            for size in SIZES:
                await measure(folder / f"{size}.sqlite", seconds[size])
    for name in seconds[SIZES[0]]:
        few, many = (1000 * statistics.median(seconds[size][name]) for size in SIZES)
        print(f"{name:12} {few:8.1f} ms {many:8.1f} ms  ratio {many / few:.2f}")
    print(rig.load())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(run(Path(scratch)))
