"""The frames that one socket has yet to send. Filling an outbox never waits, so a slow reader delays nobody else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from fogtable.core.errors import FogtableError
from fogtable.server import limits
from fogtable.server.errors import TooMany
from fogtable.server.wire import WriteNow


class Outbox:
    def __init__(self, write_now: WriteNow) -> None:
        self.closed: asyncio.Future[FogtableError] = asyncio.get_running_loop().create_future()
        """The reason, once the socket is to be closed."""
        self._write_now = write_now
        self._held: list[bytes] | None = None
        self._backlog: deque[bytes] = deque()
        self._behind = asyncio.Event()

    def send(self, frame: bytes) -> None:
        if self._held is None:
            self._write([frame])
        else:
            self._held.append(frame)

    def hold(self) -> None:
        """Keep frames back until `release`, so that a move's update and its acknowledgement share one write."""
        self._held = []

    def release(self) -> None:
        frames, self._held = self._held, None
        if frames:
            self._write(frames)

    def close(self, reason: FogtableError) -> None:
        if not self.closed.done():
            self.closed.set_result(reason)

    async def work_off_backlog(self, send: Callable[[str], Awaitable[None]]) -> None:
        while True:
            await self._behind.wait()
            while self._backlog:
                # It stays in the backlog while it is sent, so that no later frame can overtake it.
                await send(self._backlog[0].decode())
                self._backlog.popleft()
            self._behind.clear()

    def _write(self, frames: list[bytes]) -> None:
        if self.closed.done() or (not self._backlog and self._write_now(frames)):
            return
        self._backlog += frames
        self._behind.set()
        if len(self._backlog) > limits.QUEUED_FRAMES:
            self.close(TooMany("This connection fell too far behind. Connect again."))
