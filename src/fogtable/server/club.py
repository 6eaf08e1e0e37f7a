"""The running club: the parts that routes use, started and stopped together."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import Engine

from fogtable.core.errors import FogtableError
from fogtable.core.registry import playable_games
from fogtable.server.club_time import ClubTime
from fogtable.server.computer import Computer
from fogtable.server.feeds import Feeds
from fogtable.server.hall import Hall
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Progress
from fogtable.server.presence import Presence
from fogtable.server.rates import Rates
from fogtable.server.settings import Settings
from fogtable.server.signals import Signals
from fogtable.server.storage import club, matches
from fogtable.server.storage.connect import refusing_to_serve
from fogtable.server.storage.database import Database
from fogtable.server.timekeeper import Timekeeper
from fogtable.server.workers import Workers

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Club:
    def __init__(self, settings: Settings, engine: Engine, wall: Callable[[], float] = time.time) -> None:
        with refusing_to_serve(engine), engine.execution_options(writes=True).begin() as connection:
            self.id, resume_at = club.found(connection)
        self.settings = settings
        self.database = Database(engine)
        self.time = ClubTime(resume_at, wall)
        self.hall = Hall(self.database, self.time)
        self.feeds = Feeds()
        self.signals = Signals()
        self.workers = Workers(settings.workers, settings.game_files)
        self.computer = Computer(self.workers)
        self.timekeeper = Timekeeper(self.database, self.time, self.hall)
        self.presence = Presence(self.time)
        self.rates = Rates(enabled=settings.rate_limits)
        self.imports: dict[str, Progress] = {}
        """By person."""
        self.hall.listeners += [self.computer.notice, self._signal_pages]
        self._hashing = asyncio.Lock()
        self._chores: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self, *duties: Callable[[], Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
        for duty in duties:
            self.in_background(duty())
        self.in_background(self.timekeeper.run())
        self.in_background(self._resume())
        try:
            yield
        finally:
            for chore in self._chores:
                chore.cancel()
            await asyncio.gather(*self._chores, return_exceptions=True)
            await self.computer.close()
            with suppress(FogtableError):
                await self.timekeeper.beat()
            self.workers.close()
            self.database.close()

    async def hashing(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Passwords are hashed one at a time: each takes 64 MB, and must not crowd out the database's threads."""
        async with self._hashing:
            return await asyncio.to_thread(work, *arguments)

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        chore = asyncio.create_task(work)
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)

    async def _resume(self) -> None:
        """Loading a match sets its bots going again."""
        for match_id in await self.database.read(matches.awaiting_computer):
            with suppress(FogtableError):
                await self.hall.get(match_id)
        if self.settings.warm:
            games = await asyncio.to_thread(playable_games)
            with suppress(FogtableError):
                await self.workers.warm([game.name for game in games])

    def _signal_pages(self, live: LiveMatch) -> None:
        """Wake the pages that list this match. They send nothing unless what they show has changed."""
        for seat in live.seats:
            if seat.person_id:
                self.signals.send(f"person:{seat.person_id}")
        if live.status.over or live.status.halted:
            self.signals.send(f"room:{live.terms.room_id}")
        if live.terms.origin and (live.status.over or live.match.move_count == 0):
            self.signals.send("lobby")
