"""One game's training: games played on the workers, lessons learned here, and the file kept up to date."""

import os
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from itertools import count
from pathlib import Path

from fogtable.bots.costs import costs_of
from fogtable.bots.rules_id import rules_id
from fogtable.bots.setting import Setting
from fogtable.bots.strategy_file import BadStrategy, write_strategy
from fogtable.bots.trained.facts import vocabulary_of
from fogtable.bots.trained.strategy import Point, Schooling, Trained, read_trained, strategy_path
from fogtable.core.encoding import encoding_of
from fogtable.lab.cluster import cluster_executor
from fogtable.lab.game_file import load_game
from fogtable.lab.python_file import PythonFile
from fogtable.lab.training.exams import Exams
from fogtable.lab.training.learner import Learner
from fogtable.lab.training.selfplay import Batch, Foresight, Task, play_task
from fogtable.lab.workers import process_pool, usable_cores

QUICK_ROUND, SLOW_ROUND = (4096, 2, Foresight(1, 1)), (2048, 3, Foresight(0.5, 0.85))
"""Choices in a batch, passes over it, and foresight. Where the rules are slow, more is learned from each game, and
learned values stand in for the luck of its later moves. Where games are plenty, those values' errors cost more."""
SLOW_STEP = 80
FEWEST_GAMES, MOST_GAMES = 16, 2048
"""In a round."""
MOST_UNDER_WAY = 8
"""Batches. More would be played by weights too old to learn from."""


class Training:
    """Takes up the strategy that is beside the game, if it is for these rules."""

    def __init__(self, source: str | PythonFile, setting: Setting, seed: int = 0) -> None:
        self._source, self._seed, self.game = source, seed, load_game(source)
        self.path = strategy_path(self.game, setting)
        if not os.access(self.path.parent, os.W_OK):
            raise BadStrategy(f"The strategy belongs beside the game, but {self.path.parent} cannot be written to.")
        self.set_aside: tuple[BadStrategy, Path] | None = None
        self._exams = Exams(self.game, setting)
        self.strategy = self._resumed(setting) or self._untaught(setting)
        self.schooling = self.strategy.schooling
        is_slow = costs_of(self.game).step > SLOW_STEP
        self._choices_a_round, passes, self._foresight = SLOW_ROUND if is_slow else QUICK_ROUND
        self._learner = Learner(self.strategy.network, self.strategy.weights, passes)
        self.strategy.weights = self._learner.averaged
        self._tasks = self.schooling.rounds

    def rounds(self, workers: int | None = None, cluster: str | None = None) -> Generator[None, None, None]:
        """Learn from one batch of games after another, without end."""
        with closing(self._batches(workers or usable_cores(), cluster)) as batches:
            for batch in batches:
                began = time.process_time()
                choices_a_seat = len(batch.choices.chosen) / batch.games / self.schooling.setting.seats
                self._learner.learn(batch.choices, self.schooling.rounds, choices_a_seat)
                self.schooling.rounds += 1
                self.schooling.games += batch.games
                self.schooling.moves += len(batch.choices.chosen)
                self.schooling.cpu_seconds += batch.cpu_seconds + time.process_time() - began
                self.schooling.against_search = None
                yield

    def add_point(self, seconds: float) -> Point:
        """Measure the strategy for about this long."""
        schooling, score = self.schooling, self._exams.against_random(self.strategy, seconds)
        point = Point(schooling.games, schooling.cpu_seconds, score, self._exams.exploitability(self.strategy))
        schooling.curve.append(point)
        return point

    def face_search(self, seconds: float) -> None:
        self.schooling.against_search = self._exams.against_search(self.strategy, seconds)

    def save(self) -> None:
        try:
            write_strategy(self.path, self.schooling, self.strategy.weights)
        except OSError as error:
            raise BadStrategy(f"The strategy cannot be written to {self.path}: {error.strerror}.") from None

    def _resumed(self, setting: Setting) -> Trained | None:
        if not self.path.exists():
            return None
        try:
            return read_trained(self.path, self.game, setting)
        except BadStrategy as error:
            names = (self.path.with_name(f"{self.path.name}.old-{number}") for number in count(1))
            self.set_aside = error, self.path.rename(next(name for name in names if not name.exists()))
            return None

    def _untaught(self, setting: Setting) -> Trained:
        game = self.game
        has_tensors = encoding_of(game, setting.read(game), setting.seats) is not None
        vocabulary = None if has_tensors else vocabulary_of(game, setting)
        scale = self._exams.payoff_scale()
        schooling = Schooling(rules=rules_id(game), setting=setting, vocabulary=vocabulary, payoff_scale=scale)
        strategy = Trained(game, schooling, {})
        strategy.weights = strategy.network.first_weights(self._seed)
        return strategy

    def _task(self) -> Task:
        schooling = self.schooling
        self._tasks += 1
        games = min(MOST_GAMES, max(FEWEST_GAMES, self._choices_a_round * schooling.games // max(1, schooling.moves)))
        seed = self._seed * 2**32 + self._tasks
        rules = self._source, schooling.setting, schooling.vocabulary, schooling.payoff_scale
        return Task(*rules, self._learner.weights(), games, seed, self._foresight)

    def _batches(self, workers: int, cluster: str | None) -> Generator[Batch, None, None]:
        if cluster:
            with cluster_executor(cluster) as (executor, width):
                yield from self._batches_from(executor, width)
        elif workers > 1:
            with process_pool(min(workers, MOST_UNDER_WAY)) as executor:
                yield from self._batches_from(executor, lambda: workers)
        while True:
            yield play_task(self._task())

    def _batches_from(self, executor: Executor, width: Callable[[], int]) -> Iterator[Batch]:
        running: set[Future[Batch]] = set()
        done: list[Future[Batch]] = []
        while True:
            while len(running) < min(width(), MOST_UNDER_WAY) and len(done) <= 1:
                running.add(executor.submit(play_task, self._task()))
            if done:
                yield done.pop().result()
            else:
                finished, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
                done = list(finished)
