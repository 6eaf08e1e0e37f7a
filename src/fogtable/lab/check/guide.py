"""A bot that chooses the moves of a walk."""

from collections import deque
from typing import Any

from fogtable.bots.bot import Bot, Budget, Notes
from fogtable.core.chance import Chance
from fogtable.core.record import Entry
from fogtable.lab.check.walk import Walk

LIGHT_THOUGHT = Budget(effort=0.1)


class Guide:
    def __init__(self, bot: Bot[Any, Any], walk: Walk) -> None:
        self._bot = bot
        self._walk = walk
        self._chance = Chance(f"guide/{walk.seed}")
        self._notes: dict[int, Notes] = {}
        self._batch: deque[Entry] = deque()
        self._expected_length = 0

    def next_entry(self) -> Entry | None:
        """None if the bot only talks."""
        walk = self._walk
        if len(walk.entries) != self._expected_length:
            # The check played a move of its own, which the rest of the batch did not reckon with.
            self._batch.clear()
        if not self._batch:
            seat = walk.to_act[0]
            decision = self._bot.act(walk.view(seat), self._notes.get(seat, {}), self._chance, LIGHT_THOUGHT)
            if decision.notes is not None:
                self._notes[seat] = decision.notes
            self._batch.extend(Entry(seat, walk.game.notate(move)) for move in decision.moves)
        self._expected_length = len(walk.entries) + 1
        return self._batch.popleft() if self._batch else None
