"""The shortest record that can be found for a fault."""

import random
from collections.abc import Callable, Sequence
from typing import TypeAlias

from fogtable.core.record import Entry
from fogtable.lab.check.faults import Fault, crashes_as_faults
from fogtable.lab.check.walk import Walk

Inspect: TypeAlias = Callable[[Walk, random.Random], object]

FRESH_GAMES = 40
FRESH_MOVES = 12
MOVES_TO_REPLAY = 20_000
LOOKS = 4
"""The tests sample, so a position is looked at more than once before it is called sound."""


def shorten(fault: Fault, walk: Walk, inspect: Inspect, generator: random.Random) -> Fault:
    """Look for the same kind of fault near the start of other games, then drop moves while it still shows."""
    search = _Search(fault, walk, inspect, generator)
    search.try_fresh_games()
    search.drop_moves()
    search.fault.record = search.walk.record(search.fault.then)
    return search.fault


class _Search:
    def __init__(self, fault: Fault, walk: Walk, inspect: Inspect, generator: random.Random) -> None:
        self.fault = fault
        self.walk = walk
        self._inspect = inspect
        self._generator = generator

    def try_fresh_games(self) -> None:
        stem = self.walk.seed
        for number in range(FRESH_GAMES):
            if self.walk.entries:
                self._attempt(f"{stem}/{number}", (), min(FRESH_MOVES, len(self.walk.entries) - 1), looks=1)

    def drop_moves(self) -> None:
        allowance = MOVES_TO_REPLAY
        size = len(self.walk.entries)
        while size and allowance > 0:
            start = 0
            while start < len(self.walk.entries) and allowance > 0:
                entries = self.walk.entries
                allowance -= len(entries) + 100
                if not self._attempt(self.walk.seed, entries[:start] + entries[start + size :], 0, LOOKS):
                    start += size
            size //= 2

    def _attempt(self, seed: str, opening: Sequence[Entry], random_moves: int, looks: int) -> bool:
        """Play the opening and then at random, looking after each move. Keep the walk if it shows the fault."""
        walk = None
        try:
            with crashes_as_faults():
                walk = Walk(self.walk.game, self.walk.setting, seed)
                walk.follow(opening)
                for moves_left in range(random_moves, -1, -1):
                    for _ in range(looks):
                        self._inspect(walk, self._generator)
                    if not moves_left or not walk.to_act:
                        break
                    entry = walk.random_entry(self._generator)
                    with crashes_as_faults(then=entry):
                        walk.accept(walk.rule_on_legal(entry))
        except Fault as fault:
            if walk and fault.rule == self.fault.rule:
                self.fault, self.walk = fault, walk
                return True
        return False
