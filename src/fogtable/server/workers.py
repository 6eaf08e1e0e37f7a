"""The processes that bots think in, so that thinking never holds up anyone's move."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from fogtable.core.errors import FogtableError
from fogtable.server import jobs, limits
from fogtable.server.errors import TooMany, WorkerFailed
from fogtable.server.reporting import JOB_SECONDS, WORKERS_REPLACED

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """Each worker is a pool of one, so that one that dies or hangs is replaced without troubling the others."""

    def __init__(self, count: int, game_files: Sequence[Path]) -> None:
        self._game_files = game_files
        self._all = [self._spawn() for _ in range(count)]
        # Last in, first out: a quiet server keeps using the worker whose caches are warm.
        self._idle = list(self._all)
        self._free = asyncio.Semaphore(count)
        self.queued = 0
        self._aside = asyncio.Semaphore(max(1, count - 1))
        self._queued_aside = 0

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        self.queued += 1
        try:
            await self._free.acquire()
        finally:
            self.queued -= 1
        try:
            return await self._run_on(self._idle.pop(), job, *arguments)
        finally:
            self._free.release()

    async def run_aside(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """A job that no match waits for, such as a review. These queue apart, and leave a worker to the bots."""
        if self._queued_aside >= limits.QUEUED_JOBS:
            raise TooMany("Too many reviews and hints are being prepared. Try again in a moment.")
        self._queued_aside += 1
        try:
            async with self._aside:
                return await self.run(job, *arguments)
        finally:
            self._queued_aside -= 1

    def check_room(self) -> None:
        """Before a new match with bots. One that is in play is never refused."""
        if self.queued >= limits.QUEUED_JOBS:
            raise TooMany("The computer has too much to think about just now. Try again in a moment.")

    async def warm(self, games: Sequence[str]) -> None:
        """One worker at a time, so that the others are free for a match that begins meanwhile."""
        for game in games:
            for _ in self._all:
                async with self._free:
                    await self._run_on(self._idle.pop(0), jobs.warm, game)

    def close(self) -> None:
        for worker in self._all:
            _stop(worker)

    async def _run_on(self, worker: ProcessPoolExecutor, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            async with asyncio.timeout(limits.THINKING_SECONDS):
                with JOB_SECONDS.time():
                    return await asyncio.wrap_future(worker.submit(job, *arguments))
        except (BrokenExecutor, TimeoutError) as error:
            log.error("A worker %s, and was replaced.", "hung" if isinstance(error, TimeoutError) else "died")
            worker = self._replace(worker)
            raise WorkerFailed("The computer stopped while working on this. Try again.") from None
        except FogtableError:
            raise
        except Exception:
            log.exception("A worker's job failed.")
            raise WorkerFailed("The computer failed while working on this. The server's log has the cause.") from None
        finally:
            self._idle.append(worker)

    def _spawn(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), jobs.start_worker, (self._game_files,))

    def _replace(self, worker: ProcessPoolExecutor) -> ProcessPoolExecutor:
        WORKERS_REPLACED.inc()
        _stop(worker)
        fresh = self._all[self._all.index(worker)] = self._spawn()
        return fresh


def _stop(worker: ProcessPoolExecutor) -> None:
    # The executor has no public way to stop a busy process before Python 3.14.
    for process in list((worker._processes or {}).values()):
        process.kill()
    worker.shutdown(cancel_futures=True)
