"""The database from the event loop: reads on a thread pool, writes on one thread that commits them in groups."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from fogtable.core.errors import FogtableError
from fogtable.server.errors import StorageFailed
from fogtable.server.model.events import ClubEvent
from fogtable.server.runtime.listeners import Listeners
from fogtable.server.runtime.long_work import giving_way
from fogtable.server.runtime.telemetry import COMMIT_SECONDS
from fogtable.server.storage import matches, plain_moves
from fogtable.server.storage.announcing import Subscribers
from fogtable.server.storage.connect import cause_of
from fogtable.server.storage.matches import Revision

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

GATHER_SECONDS = 0.01
"""A commit costs as much as several moves, so a busy server waits this long for more to join the next one."""
FULL_GROUP = 10
LONGEST_CYCLE_SECONDS = 0.028
"""From one commit to the next, if several have joined but not yet a full group."""
READERS = 6
SECONDS_A_LOG_LINE = 10
"""In an outage every request fails for the same cause."""


@dataclass(slots=True, eq=False)
class _Write:
    work: Callable[[Connection], Any] | Revision
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, engine: Engine, subscribers: Subscribers, listeners: Listeners) -> None:
        # A read of several statements must see one moment, as it does by default in SQLite.
        steady = {"isolation_level": "REPEATABLE READ"} if engine.dialect.name == "postgresql" else {}
        self._reading = engine.execution_options(**steady)
        self._writing = engine.execution_options(writes=True, holds_up_moves=True)
        self._subscribers = subscribers
        self._listeners = listeners
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="database reader")
        self._long_reader = ThreadPoolExecutor(1, thread_name_prefix="long reader")
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="database writer")
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self._last_logged = "", 0.0

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._read_on(self._readers, lambda connection: work(connection, *args, **kwargs))

    async def read_long(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For work that takes more than a moment. These go one at a time, since each busy thread slows every move."""
        return await self._read_on(
            self._long_reader, giving_way()(lambda connection: work(connection, *args, **kwargs))
        )

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the work is on disk. It may be run twice, so it must touch nothing but the database."""
        result: T = await self._queue(lambda connection: work(connection, *args, **kwargs))
        return result

    def revise(self, revision: Revision) -> asyncio.Future[None]:
        """Like writing `matches.revise`, but plain moves share their statements with the rest of their group."""
        return self._queue(revision if plain_moves.is_plain(revision) else partial(matches.revise, revision=revision))

    async def close(self) -> None:
        if self._committing:
            await self._committing
        for threads in (self._writer, self._readers, self._long_reader):
            threads.shutdown(cancel_futures=True)

    async def _read_on(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self._reading.begin() as connection:
                    return work(connection)
            except SQLAlchemyError as error:
                raise self._failure(error) from None

        return await asyncio.get_running_loop().run_in_executor(threads, run)

    def _queue(self, work: Callable[[Connection], Any] | Revision) -> asyncio.Future[Any]:
        write = _Write(work, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_groups())
        return write.done

    async def _commit_groups(self) -> None:
        try:
            while self._waiting:
                group, self._waiting, began = self._waiting, [], time.monotonic()
                for event in await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, group):
                    self._listeners.tell_everywhere(event)
                _answer(group)
                if len(group) + len(self._waiting) > 1:
                    await self._gather(until=began + LONGEST_CYCLE_SECONDS)
        finally:
            self._committing = None

    async def _gather(self, until: float) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        if 2 < len(self._waiting) < FULL_GROUP and (left := until - time.monotonic()) > 0:
            await asyncio.sleep(left)

    def _commit(self, group: list[_Write]) -> list[ClubEvent]:
        """Returns the events of what was stored."""
        committing = False
        try:
            with COMMIT_SECONDS.time(), self._writing.begin() as connection:
                announced = self._subscribers.attend(connection)
                _run(connection, group, announced)
                committing = True
        except Exception as error:
            # One write's failure must not undo the others. But a commit that failed on its way back may have
            # landed, so running its writes again could repeat them.
            if len(group) > 1 and not committing:
                return self._commit(group[: len(group) // 2]) + self._commit(group[len(group) // 2 :])
            failure = self._failure(error) if isinstance(error, SQLAlchemyError) else error
            for write in group:
                write.error = failure
            return []
        return announced

    def _failure(self, error: SQLAlchemyError) -> StorageFailed:
        cause, now = cause_of(error), time.monotonic()
        last_cause, logged_at = self._last_logged
        if cause != last_cause or now - logged_at >= SECONDS_A_LOG_LINE:
            self._last_logged = cause, now
            log.error("The database failed: %s", cause)
        return StorageFailed(f"The server's storage failed ({cause}). Try again.")


def _run(connection: Connection, group: list[_Write], announced: list[ClubEvent]) -> None:
    plain_moves.revise_all(connection, [write.work for write in group if isinstance(write.work, Revision)])
    for write in group:
        if isinstance(write.work, Revision):
            continue
        if len(group) == 1:
            write.result = write.work(connection)
            continue
        # Undone alone if it is refused. Otherwise a caller who is always refused would have every group run again.
        heard, write.error = len(announced), None
        try:
            with connection.begin_nested():
                write.result = write.work(connection)
        except FogtableError as refusal:
            write.error = refusal
            del announced[heard:]


def _answer(group: list[_Write]) -> None:
    for write in group:
        if write.done.cancelled():
            continue
        if write.error is None:
            write.done.set_result(write.result)
        else:
            write.done.set_exception(write.error)
