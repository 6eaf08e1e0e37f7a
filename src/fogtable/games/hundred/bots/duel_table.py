"""The game of two seats, solved as if each knew the other's points: a mix of plays for each position, and its value.

A position is the rounds left and one seat's share of all the points. Each is a matrix game whose entries are values
of positions one round later, so the table is built backwards from the last round, by regret matching.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from fogtable.games.hundred.bots.tenths import PLAYS, Floats, after_round

SHIPPED = Path(__file__).with_name("duel_table.npz")
ROUNDS = 20
"""With more rounds left than this, the mixes for this many are played."""
STEPS = 60
"""Shares of the points run from 0 to 1 in this many steps."""
ITERATIONS = 400


@dataclass(frozen=True)
class DuelTable:
    values: Floats
    """The chance to win, by rounds left (from 0) and share."""
    mixes: Floats
    """The odds of each play, by rounds left (from 1) and share."""

    def value(self, rounds_left: int, own: Floats, other: Floats) -> Floats:
        return _between_steps(self.values[min(rounds_left, ROUNDS)], own, other)

    def mix(self, rounds_left: int, own: float, other: float) -> Floats:
        step = min(max(round(STEPS * own / (own + other)), 1), STEPS - 1)
        mix: Floats = self.mixes[min(rounds_left, ROUNDS) - 1, step]
        return mix

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            mixes = np.round(self.mixes * 1000).astype(np.uint16)
            np.savez_compressed(file, values=self.values.astype(np.float32), mixes=mixes)


@cache
def load(path: Path = SHIPPED) -> DuelTable:
    with np.load(path) as stored:
        mixes = stored["mixes"].astype(float)
        return DuelTable(stored["values"], mixes / np.maximum(mixes.sum(axis=2, keepdims=True), 1))


def solve(rounds: int = ROUNDS) -> Iterator[DuelTable]:
    """Yield the table after each further round has been solved."""
    values = [(np.sign(np.arange(STEPS + 1) - STEPS // 2) + 1) / 2]
    mixes = []
    for _ in range(rounds):
        value, mix = values[0].copy(), np.zeros((STEPS + 1, len(PLAYS)))
        # One seat's position is the other's mirrored, so half of them will do.
        for step in range(1, STEPS // 2 + 1):
            payoffs = payoffs_at(step, values[-1])
            mix[step], mix[STEPS - step] = _regret_matching(payoffs)
            value[step] = mix[step] @ payoffs @ mix[STEPS - step]
            value[STEPS - step] = 1 - value[step]
        values.append(value)
        mixes.append(mix)
        yield DuelTable(np.array(values), np.array(mixes))


def payoffs_at(step: int, later_values: Floats) -> Floats:
    """The matrix game of one position, with a row for each of this seat's plays."""
    plays = np.arange(len(PLAYS))
    own, other = np.array([[step], [STEPS - step]], dtype=np.float32)
    return _between_steps(later_values, *after_round(own, plays[:, None], other, plays)).astype(np.float32)


def _between_steps(values: Floats, own: Floats, other: Floats) -> Floats:
    place = own / (own + other) * STEPS
    below = np.minimum(place.astype(np.intp), STEPS - 1)
    between: Floats = values[below] + (place - below) * np.diff(values)[below]
    return between


def _regret_matching(payoffs: Floats) -> tuple[Floats, Floats]:
    """Regret matching+ with alternating updates, and later iterations weighted more."""
    regrets = np.zeros((2, len(payoffs)), dtype=np.float32)
    mixes = np.full_like(regrets, 1 / len(payoffs))
    totals = np.zeros_like(regrets)
    games = payoffs, np.ascontiguousarray(-payoffs.T)
    for iteration in range(1, ITERATIONS + 1):
        for side, game in enumerate(games):
            gains = game @ mixes[1 - side]
            regrets[side] = np.maximum(regrets[side] + gains - gains @ mixes[side], 0)
            if (regret := regrets[side].sum()) > 0:
                mixes[side] = regrets[side] / regret
        totals += iteration**2 * mixes
    rows, columns = totals / totals.sum(axis=1, keepdims=True)
    return rows, columns
