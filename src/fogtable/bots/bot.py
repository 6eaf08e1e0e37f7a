"""What a bot author writes."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from msgspec import Struct

from fogtable.core.chance import Chance
from fogtable.core.game import Game, MoveT, ViewT

Notes: TypeAlias = dict[str, Any]
"""A seat's private memory, as JSON. It is stored with the seat's moves, and replay ignores it."""


class Budget(Struct, frozen=True):
    """How hard to think: a multiple of the bot's usual work, so that runs repeat, or else a time for each call."""

    effort: float = 1.0
    seconds: float | None = None

    def work(self, usual: int) -> int:
        return max(1, round(usual * self.effort))

    def steps(self, usual: int) -> Iterator[int]:
        """Count off steps of work until the budget is spent. There is always at least one."""
        if self.seconds is None:
            yield from range(self.work(usual))
            return
        deadline = time.perf_counter() + self.seconds
        step = 0
        while step == 0 or time.perf_counter() < deadline:
            yield step
            step += 1


class Remark(Struct, frozen=True):
    """A line of talk. It is no move, binds nobody, and is not in the record."""

    seat: int
    text: str
    to: int | None = None
    """The seat whispered to; None speaks to the table."""
    tag: str | None = None
    """What the line means to a program, such as `offer`. Each game has its own."""

    def reaches(self, audience: int) -> bool:
        return self.to is None or audience in (self.seat, self.to)


class Decision(Struct, Generic[MoveT], frozen=True):
    moves: Sequence[MoveT] = ()
    """Stored together. End the batch at the first move whose result is uncertain: the bot is asked again."""
    notes: Notes | None = None
    """The notes to keep from now on; None keeps the old ones."""
    remarks: Sequence[Remark] = ()
    """An awaited bot may talk without moving. It is asked again once other bots have heard it."""


class Bot(ABC, Generic[ViewT, MoveT]):
    """One instance may serve many matches, so whatever it remembers of one goes in the notes."""

    games: ClassVar[tuple[str, ...]] = ()
    """The games whose challenges it accepts under `fogtable connect`. With none named, any."""

    def __init__(self, game: Game[Any, ViewT, MoveT, Any]) -> None:
        self.game = game

    @abstractmethod
    def act(self, view: ViewT, notes: Notes, chance: Chance, budget: Budget) -> Decision[MoveT]:
        """Choose for an awaited seat. `chance` is unrelated to the match's."""

    def hear(self, view: ViewT, notes: Notes, chance: Chance, remark: Remark) -> Decision[MoveT]:
        """Answer a whisper. The seat need not be awaited."""
        return Decision()


class RandomBot(Bot[ViewT, MoveT]):
    def act(self, view: ViewT, notes: Notes, chance: Chance, budget: Budget) -> Decision[MoveT]:
        return Decision([chance("move").choice(self.game.moves(view))])
