"""Where games are played: in this process, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import TypeAlias

from fogtable.lab.trials import Lineup, Outcome, TrialFailed, play_trials

BATCH_SECONDS = 0.25
"""Long enough that sending a batch costs little, short enough that progress shows and Ctrl-C loses little."""

Series: TypeAlias = tuple[Lineup, int]
"""A line-up, and how many games it plays."""
Batch: TypeAlias = tuple[list[Outcome], float]
Played: TypeAlias = Generator[tuple[int, Outcome], None, None]
"""Outcomes in any order, each with the index of its series."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_series(series: Sequence[Series], workers: int | None = None, cluster: str | None = None) -> Played:
    """Play every game, taking the series in turn so that a run that is cut short has some of each."""
    for lineup, _ in series:
        lineup.validate()
    if cluster:
        from fogtable.lab.cluster import cluster_executor

        with cluster_executor(cluster) as (executor, width):
            yield from _spread(series, executor, width)
        return
    count = min(workers or usable_cores(), sum(games for _, games in series))
    if count > 1:
        with _pool(count) as executor:
            yield from _spread(series, executor, lambda: count)
        return
    for number in range(max(games for _, games in series)):
        for index, (lineup, games) in enumerate(series):
            if number < games:
                yield index, play_trials(lineup, [number])[0]


class _Queue:
    """The games yet to be sent out, in batches sized by how long each series' games have taken."""

    def __init__(self, series: Sequence[Series]) -> None:
        self._numbers = [iter(range(games)) for _, games in series]
        self._sizes = [1] * len(series)
        self._turns = deque(range(len(series)))

    def take(self) -> tuple[int, list[int]] | None:
        while self._turns:
            index = self._turns.popleft()
            if numbers := list(islice(self._numbers[index], self._sizes[index])):
                self._turns.append(index)
                return index, numbers
        return None

    def timed(self, index: int, games: int, seconds: float) -> None:
        self._sizes[index] = max(1, min(4 * games, int(BATCH_SECONDS * games / max(seconds, 1e-6))))


def _spread(series: Sequence[Series], executor: Executor, width: Callable[[], int]) -> Played:
    queue = _Queue(series)
    running: dict[Future[Batch], int] = {}
    while True:
        room = 2 * width() - len(running)
        for index, numbers in islice(iter(queue.take, None), max(0, room)):
            running[executor.submit(_play_batch, series[index][0], numbers)] = index
        if not running:
            return
        for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
            index = running.pop(future)
            outcomes, seconds = future.result()
            queue.timed(index, len(outcomes), seconds)
            for outcome in outcomes:
                yield index, outcome


def _play_batch(lineup: Lineup, numbers: Sequence[int]) -> Batch:
    began = time.perf_counter()
    return play_trials(lineup, numbers), time.perf_counter() - began


@contextmanager
def _pool(count: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_ignore_ctrl_c)
    try:
        yield pool
    except BrokenProcessPool:
        raise TrialFailed("A worker process died. Run with --workers 1 to see why.") from None
    except BaseException:
        # A game can take minutes, and nobody is waiting for it any more.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
