"""The shipped openings, and the chance of winning from each pair of healths. `fogtable solve --book` writes them."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fogtable.games.smoke_screen.solver.compiling import Array
from fogtable.games.smoke_screen.solver.foresight import match_payoffs
from fogtable.games.smoke_screen.solver.history import Advice, History, choices_after
from fogtable.games.smoke_screen.solver.layouts import layouts_of

SHIPPED = Path(__file__).with_name("book.npz")
BOOK_HEALTH = 10
ALL_VALUES_UNTIL = 2
"""After more placements than this, a page keeps the value of each hand's best move only."""

Health = tuple[int, int]
"""Side 0's, then side 1's."""


class Page(NamedTuple):
    """The opening for one pair of healths. Entries are in the order of their keys, and their slots are end to end."""

    keys: Array
    ends: Array
    mixes: Array
    """In 255ths."""
    values: Array

    def advice(self, history: History) -> Advice | None:
        entry = int(np.searchsorted(self.keys, key_of(history)))
        if entry == len(self.keys) or self.keys[entry] != key_of(history):
            return None
        slots = slice(self.ends[entry - 1] if entry else 0, self.ends[entry])
        mix = choices_after(layouts_of(), history).normalised(self.mixes[slots].astype(float))
        return Advice(mix, self.values[slots].astype(float))


def key_of(history: History) -> int:
    key = 0
    for lane, unit in history:
        key = 19 * key + 6 * lane + unit + 2
    return key


def payoffs_at(health: Health, chances: Array) -> Array:
    """`chances[a, b]` is the winning chance of the seat that starts a round, with health a against b."""
    return match_payoffs(health, lambda mine, theirs: 1 - chances[theirs, mine])


def array_name(health: Health, part: str) -> str:
    return f"{health[0]}-{health[1]}-{part}"


@cache
def shipped_chances() -> Array:
    with np.load(SHIPPED) as book:
        return np.asarray(book["chances"])


@lru_cache(maxsize=16)
def shipped_page(health: Health) -> Page:
    with np.load(SHIPPED) as book:
        return Page(*(book[array_name(health, part)] for part in Page._fields))
