"""The running club: the parts that routes use, started and stopped together."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

from sqlalchemy import Engine

from fogtable.core.errors import FogtableError
from fogtable.core.registry import playable_games
from fogtable.server.club_time import ClubTime
from fogtable.server.computer import Computer
from fogtable.server.errors import CannotServe, StorageFailed
from fogtable.server.feeds import Feeds
from fogtable.server.hall import Hall
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Progress
from fogtable.server.peers import Peers
from fogtable.server.presence import Presence
from fogtable.server.rates import Rates
from fogtable.server.settings import Settings
from fogtable.server.signals import Signals
from fogtable.server.storage.claim import claimed
from fogtable.server.storage.club import id_and_time
from fogtable.server.storage.connect import NEEDS_EXTRA, opened
from fogtable.server.storage.database import Database
from fogtable.server.timekeeper import TICK_SECONDS, Timekeeper
from fogtable.server.workers import Workers

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Duty: TypeAlias = tuple[float, Callable[[], Awaitable[object]]]
"""How many seconds to wait between doing something, and what."""

ORPHANED_SECONDS = 3.0
"""A bot's turn that has lasted this long may have been a lost server's, so every server takes it up."""


@contextmanager
def open_club(settings: Settings, wall: Callable[[], float] = time.time) -> Iterator["Club"]:
    with opened(settings.database) as engine, claimed(engine, shared=settings.redis is not None):
        yield Club(settings, engine, wall)


class Club:
    def __init__(self, settings: Settings, engine: Engine, wall: Callable[[], float]) -> None:
        with engine.begin() as connection:
            self.id, resume_at = id_and_time(connection)
        self.settings = settings
        self.peers = _redis_peers(settings.redis, self.id) if settings.redis else Peers()
        self.database = Database(engine)
        self.time = ClubTime(resume_at, wall)
        self.hall = Hall(self.database, self.time, self.peers)
        self.feeds = Feeds()
        self.signals = Signals(self.peers)
        self.workers = Workers(settings.workers, settings.game_files)
        self.computer = Computer(self.workers)
        self.timekeeper = Timekeeper(self.database, self.time, self.hall, shared=self.peers.exist)
        self.presence = Presence(self.time, self.peers)
        self.rates = Rates(self.peers, enabled=settings.rate_limits)
        self.imports: dict[str, Progress] = {}
        """By person."""
        self.hall.listeners += [self.computer.notice, self._wake_pages]
        self._hashing = asyncio.Lock()
        self._chores: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self, *duties: Duty) -> AsyncIterator[None]:
        await self.timekeeper.beat()
        own: list[Duty] = [(TICK_SECONDS, self.timekeeper.tick), (1 if self.peers.exist else 5, self._look_round)]
        for seconds, work in (*own, *duties):
            self._in_background(_every(seconds, work))
        self._in_background(self.peers.listen(self._hear))
        self._in_background(self._wake_up())
        try:
            yield
        finally:
            await self._close()

    async def hashing(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Passwords are hashed one at a time: each takes 64 MB, and must not crowd out the database's threads."""
        async with self._hashing:
            return await asyncio.to_thread(work, *arguments)

    def gauges(self) -> dict[str, Callable[[], float]]:
        return {
            "matches_in_memory": lambda: len(self.hall),
            "open_sockets": self.rates.open_sockets,
            "queued_jobs": lambda: self.workers.queued,
            "peers_reachable": lambda: self.peers.reachable,
        }

    async def _close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await self.computer.close()
        with suppress(StorageFailed):
            await self.timekeeper.beat()
        await self.peers.close()
        self.workers.close()
        await self.database.close()

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        chore = asyncio.create_task(work)
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)

    async def _wake_up(self) -> None:
        with suppress(FogtableError):
            await self.hall.resume(waited=0)
            if self.settings.warm:
                await self.workers.warm([game.name for game in await asyncio.to_thread(playable_games)])

    async def _look_round(self) -> None:
        """Hints can be lost, so nothing depends on one."""
        self.hall.let_idle_go()
        await self.presence.report()
        if not self.peers.reachable:
            self.signals.wake_all()
        await self.hall.poll()
        await self.hall.resume(ORPHANED_SECONDS)

    def _hear(self, topic: str) -> None:
        self.signals.wake(topic)
        for live in self.hall.loaded([topic.removeprefix("match:")]):
            self._in_background(_attempt(live.refresh))

    def _wake_pages(self, live: LiveMatch) -> None:
        """Wake the pages that list this match. They send nothing unless what they show has changed."""
        for seat in live.seats:
            if seat.person_id:
                self.signals.send(f"person:{seat.person_id}")
        if live.terms.room_id and not live.status.going:
            self.signals.send(f"room:{live.terms.room_id}")
        if live.terms.origin and (live.status.over or live.match.move_count == 0):
            self.signals.send("lobby")


async def _every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _attempt(work)


async def _attempt(work: Callable[[], Awaitable[object]]) -> None:
    """Whatever fails is tried again by the next round. A storage failure has been logged already."""
    try:
        await work()
    except StorageFailed:
        pass
    except Exception:
        log.exception("A background job failed.")


def _redis_peers(url: str, club_id: str) -> Peers:
    try:
        from fogtable.server.redis_peers import RedisPeers
    except ImportError:
        raise CannotServe(NEEDS_EXTRA) from None
    return RedisPeers(url, club_id)
