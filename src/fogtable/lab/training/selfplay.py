"""A network playing many games against itself at once, on any worker."""

import random
import time
from collections import defaultdict
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from fogtable.bots.search import unfinished_worth
from fogtable.bots.setting import Setting, begin
from fogtable.bots.trained.facts import Vocabulary
from fogtable.bots.trained.network import NO_MOVE, Network, Weights, softmax
from fogtable.bots.trained.strategy import encoding_for
from fogtable.core.chance import QuickChance
from fogtable.core.encoding import Encoding
from fogtable.core.game import AnyGame
from fogtable.lab.game_file import load_game
from fogtable.lab.python_file import PythonFile

LONGEST_GAME = 600
"""Moves after which a game is judged by its scores."""


class Foresight(NamedTuple):
    """How far each is judged by what really followed, rather than by the next view's value: GAE's lambda."""

    move: float
    value: float


class Task(Struct, frozen=True):
    source: str | PythonFile
    setting: Setting
    vocabulary: Vocabulary | None
    payoff_scale: tuple[float, float]
    weights: Weights
    games: int
    seed: int
    foresight: Foresight


class Choices(NamedTuple):
    """A row for each choice that was made."""

    tensors: Any
    legal: Any
    chosen: Any
    """Its place among the legal."""
    odds: Any
    """With which it was chosen."""
    advantages: Any
    returns: Any


class Batch(NamedTuple):
    choices: Choices
    games: int
    cpu_seconds: float


def play_task(task: Task) -> Batch:
    began, game = time.process_time(), load_game(task.source)
    tables = _Tables(game, *_player(game, task.setting, task.vocabulary), task)
    for _ in range(LONGEST_GAME):
        if not tables.step():
            break
    return Batch(tables.choices(), task.games, time.process_time() - began)


@lru_cache(maxsize=2)
def _player(game: AnyGame, setting: Setting, vocabulary: Vocabulary | None) -> tuple[Encoding[Any, Any], Network]:
    encoding = encoding_for(game, setting, vocabulary)
    return encoding, Network(game, encoding)


class _Tables:
    """Games that move in step, so that the network is asked once for all."""

    def __init__(self, game: AnyGame, encoding: Encoding[Any, Any], network: Network, task: Task) -> None:
        self._game, self._encoding, self._network, self._task = game, encoding, network, task
        self._chance = QuickChance(random.Random(task.seed))
        self._generator = np.random.default_rng(task.seed)
        options = task.setting.read(game)
        self._states = [begin(game, options, task.setting.seats, self._chance) for _ in range(task.games)]
        self._going = list(range(task.games))
        self._rows_of: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self._tensors = [np.zeros((0, encoding.size), np.float32)]
        self._legal: list[list[int]] = []
        self._chosen: list[int] = []
        self._odds: list[float] = []
        self._values: list[float] = []

    def step(self) -> bool:
        game, number = self._game, self._encoding.number
        turns: list[tuple[int, int, Any]] = []
        going, tensors, legal = [], [], []
        for table in self._going:
            if not (awaited := game.to_act(self._states[table])):
                continue
            going.append(table)
            # In a match, simultaneous seats move in any order.
            seat = min(awaited) if len(awaited) == 1 else self._chance("order").choice(sorted(awaited))
            view = game.view(self._states[table], seat)
            moves = game.moves(view)
            if len(moves) == 1:
                self._play(table, seat, moves[0])
                continue
            self._rows_of[table, seat].append(len(self._legal) + len(turns))
            turns.append((table, seat, moves))
            tensors.append(self._encoding.tensor(view))
            legal.append(list(map(number, moves)))
        if turns:
            for (table, seat, moves), chosen in zip(turns, self._choose(tensors, legal), strict=True):
                self._play(table, seat, moves[chosen])
        self._going = going
        return bool(going)

    def choices(self) -> Choices:
        game, values, foresight = self._game, self._values, self._task.foresight
        mean, deviation = self._task.payoff_scale
        payoffs = [unfinished_worth(game, each) if game.to_act(each) else game.payoffs(each) for each in self._states]
        advantages, returns = np.zeros((2, len(values)), np.float32)
        for (table, seat), rows in self._rows_of.items():
            later_value, advantage, error = (payoffs[table][seat - 1] - mean) / deviation, 0.0, 0.0
            for row in reversed(rows):
                surprise, later_value = later_value - values[row], values[row]
                advantage, error = surprise + foresight.move * advantage, surprise + foresight.value * error
                advantages[row], returns[row] = advantage, values[row] + error
        chosen, odds = np.array(self._chosen, np.int32), np.array(self._odds, np.float32)
        return Choices(np.concatenate(self._tensors), _padded(self._legal), chosen, odds, advantages, returns)

    def _choose(self, tensors: list[Any], legal: list[list[int]]) -> list[int]:
        inputs, numbers, rows = np.array(tensors, np.float32), _padded(legal), np.arange(len(legal))
        scores, values = self._network.forward(self._task.weights, inputs, numbers)
        shares = softmax(np.where(numbers == NO_MOVE, -np.inf, scores))
        limits = shares.cumsum(axis=1)
        drawn = (1 - self._generator.random((len(legal), 1))) * limits[:, -1:]
        chosen: list[int] = (limits < drawn).sum(axis=1).tolist()
        self._tensors.append(inputs)
        self._legal += legal
        self._chosen += chosen
        self._odds += shares[rows, chosen].tolist()
        self._values += values.tolist()
        return chosen

    def _play(self, table: int, seat: int, move: Any) -> None:
        self._states[table], _ = self._game.play(self._states[table], seat, move, self._chance)


def _padded(rows: list[list[int]]) -> Any:
    lengths = np.array(list(map(len, rows)), np.int32)
    numbers = np.full((len(rows), lengths.max(initial=1)), NO_MOVE, np.int32)
    numbers[np.arange(numbers.shape[1]) < lengths[:, None]] = list(chain.from_iterable(rows))
    return numbers
