"""The frames that one socket has yet to send. Filling an outbox never waits, so a slow reader delays nobody else."""

import asyncio

from fogtable.core.errors import FogtableError
from fogtable.server import size_limits
from fogtable.server.errors import TooMany
from fogtable.server.quotas.held_bytes import UNCOUNTED_BYTES, Holding
from fogtable.server.runtime.fast_websocket import DirectProtocol


class Outbox:
    __slots__ = ("_backlog", "_catching_up", "_connection", "_held", "_holding", "closed")

    def __init__(self, connection: DirectProtocol, holding: Holding) -> None:
        self.closed: asyncio.Future[FogtableError] = asyncio.get_running_loop().create_future()
        """The reason, once the socket is to be closed."""
        self._connection = connection
        self._holding = holding
        self._held: list[bytes] | None = None
        self._backlog: list[bytes] = []
        """Nearly always empty, when a deque would take ten times the memory."""
        self._catching_up: asyncio.Task[None] | None = None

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

    def give_up(self) -> None:
        """Write nothing more."""
        self.closed.cancel()
        if self._catching_up:
            self._catching_up.cancel()

    async def _work_off_backlog(self) -> None:
        while self._backlog:
            # It is counted, and cannot be overtaken, until the reader has taken it.
            await self._connection.write_and_drain(self._backlog[0])
            self._holding.add(-len(self._backlog.pop(0)))

    def _write(self, frames: list[bytes]) -> None:
        size = sum(map(len, frames))
        if self.closed.done() or (size < UNCOUNTED_BYTES and not self._backlog and self._connection.write_now(frames)):
            return
        try:
            if self._backlog and self._holding.size - len(self._backlog[0]) > size_limits.BACKLOG_BYTES:
                raise TooMany("This connection fell too far behind. Connect again.")
            self._holding.add(size)
        except TooMany as refusal:
            self.close(refusal)
            return
        if not self._backlog:
            self._catching_up = asyncio.create_task(self._work_off_backlog())
        self._backlog += frames
