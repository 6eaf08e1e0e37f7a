"""The crowd's players. They share the cores with the server, so they use picows, which takes little of one."""

import asyncio
import random
import time

import msgspec
from picows import WSListener, WSMsgType, ws_connect

from benchmarks.server import rig

SECONDS_A_MOVE = 5
UNITS = ("peasant", "swordsman", "knight", "pikeman", "shieldman")
LANES = ("left", "centre", "right")


class Frame(msgspec.Struct):
    type: str


class Seat(WSListener):
    def __init__(self):
        self.on_frame = None

    def on_ws_connected(self, transport):
        self.transport = transport

    def on_ws_frame(self, _transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            self.on_frame(self, frame.get_payload_as_bytes())

    def send(self, **frame):
        self.transport.send(WSMsgType.TEXT, msgspec.json.encode(frame))


def random_round(generator, starter):
    """Each seat answers in the same lane, so that few matches end early."""
    lanes, smoked = generator.choices(LANES, k=len(UNITS)), generator.sample(range(len(UNITS)), 2)
    orders = [generator.sample(UNITS, len(UNITS)) for _ in range(2)]
    for place, lane in enumerate(lanes):
        for seat in (starter, 1 - starter):
            yield seat, f"{orders[seat][place]} {lane}{' smoke' * (place in smoked)}"


class Table:
    """A match of Smoke Screen, with both seats on sockets."""

    @classmethod
    async def open(cls, server, http):
        table, frames = cls(), asyncio.Queue()
        match_id, tokens = await rig.new_match(http, "smoke-screen", first=1, health=50)
        table.seats = []
        for token in tokens:
            _, seat = await ws_connect(Seat, server.socket_address(match_id), proxy=None)
            seat.on_frame = lambda _seat, frame: frames.put_nowait(frame)
            seat.send(token=token, since=-1)
            table.seats.append(seat)
            await frames.get()
        # The first seat is told that the second has come.
        await frames.get()
        return table

    async def play(self, first_at, count, delays):
        generator = random.Random(first_at)
        for number in range(count):
            if number % 10 == 0:
                moves = random_round(generator, starter=number // 10 % 2)
            await asyncio.sleep(first_at + SECONDS_A_MOVE * number - time.perf_counter())
            if await self._move(*next(moves), str(number), delays):
                return

    def _move(self, seat, move, key, delays):
        """A future of whether the move ended the match."""
        mover, done, kinds = self.seats[seat], asyncio.Future(), []

        def hear(hearer, frame):
            if hearer is not mover:
                delays.append(time.perf_counter() - sent)
            kinds.append(msgspec.json.decode(frame, type=Frame).type)
            self._is_over |= b'["ranks"]' in frame
            if kinds[-1] not in ("update", "accepted"):
                done.set_exception(AssertionError(frame))
            elif len(kinds) == 3:
                done.set_result(self._is_over)

        self.seats[0].on_frame = self.seats[1].on_frame = hear
        self._is_over, sent = False, time.perf_counter()
        mover.send(move=move, key=key)
        return done
