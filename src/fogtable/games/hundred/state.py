"""The truth about a game of Hundred."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fogtable.games.hundred.events import Outcome, Phase, Report
from fogtable.games.hundred.notation import Choice, Order
from fogtable.games.hundred.options import Options

STARTING_POINTS = 100


def interest_on(banked: int) -> int:
    return banked // 4


class Ties(Struct, frozen=True):
    """How one seat's phase of alliances came out."""

    named: tuple[int, ...] = ()
    allies: tuple[int, ...] = ()
    suitors: tuple[int, ...] = ()
    """Who named it without being named back."""


class Page(Struct, frozen=True):
    """All that one seat learned in one round."""

    round: int
    ties: Ties
    order: Order
    reports: tuple[Report, ...]
    points_after: int
    missing: int
    """How far its points fell short of what its order and these reports promised: the only sign of a robbery."""


class Deed(Struct, frozen=True):
    """All that one seat did in one round, and what came of it."""

    seat: int
    ties: Ties
    order: Order
    defence: int
    """With the help that it received."""
    succeeded: bool
    moved: int
    """The loot that it got, or the gift that it gave."""
    betrayal: bool
    """It tried to rob an ally of the round before."""
    lost: int
    interest: int
    points_after: int


class Player(Struct, frozen=True):
    points: int = STARTING_POINTS
    choice: Choice | None = None
    ties: Ties = Ties()
    dossier: tuple[Page, ...] = ()
    stopped: bool = False
    resigned: bool = False
    out_in: int | None = None
    """The round that put it out. A seat that resigns lives until that round ends."""


class State(Struct, frozen=True):
    options: Options
    round: int
    phase: Phase
    players: tuple[Player, ...]
    chronicle: tuple[tuple[Deed, ...], ...] = ()
    """The deeds of each finished round."""
    outcome: Outcome | None = None

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def living(self) -> dict[int, Player]:
        return {seat: player for seat, player in enumerate(self.players, 1) if player.out_in is None}

    @property
    def awaited(self) -> tuple[int, ...]:
        if self.outcome:
            return ()
        return tuple(seat for seat, player in self.living.items() if player.choice is None)

    def with_players(self, changed: Mapping[int, Player]) -> "State":
        return replace(self, players=tuple(changed.get(seat, old) for seat, old in enumerate(self.players, 1)))

    def with_player(self, seat: int, **changes: Any) -> "State":
        return self.with_players({seat: replace(self.player(seat), **changes)})
