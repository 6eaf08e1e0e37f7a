"""What the table is told."""

from msgspec import Struct

from fogtable.core.events import Event
from fogtable.games.smoke_screen.combat import Fight
from fogtable.games.smoke_screen.units import Lane


class Placed(Event, frozen=True):
    seat: int
    lane: Lane
    unit: str | None
    """None when smoke hides it from this audience."""
    smoke: bool

    def tell(self) -> str:
        smoke = " under smoke" if self.smoke else ""
        return f"Seat {self.seat} puts a {self.unit or 'unit'} in the {self.lane} lane{smoke}."


class LaneResult(Struct, frozen=True):
    lane: Lane
    fight: Fight
    health: tuple[int, int]
    """The seats' health once this lane's damage has landed."""

    def tell(self) -> str:
        sides = [", ".join(unit.name for unit in queue) or "nobody" for queue in self.fight.queues]
        hurt = [f"seat {seat} takes {damage}" for seat, damage in enumerate(self.fight.damage, 1) if damage]
        return f"{self.lane.capitalize()}: {sides[0]} against {sides[1]}; {hurt[0] if hurt else 'nobody is hurt'}."


class Battle(Event, frozen=True):
    """The smoke lifts and the lanes fight."""

    round: int
    placed: tuple[Placed, ...]
    """Every unit of the round, named, in the order in which they went down."""
    health_before: tuple[int, int]
    lanes: tuple[LaneResult, ...]
    """Fewer than three if a seat died first."""

    @property
    def health(self) -> tuple[int, int]:
        return self.lanes[-1].health

    def tell(self) -> str:
        lanes = "".join(f"\n  {lane.tell()}" for lane in self.lanes)
        return f"The smoke lifts on round {self.round}.{lanes}\n  Health is {self.health[0]} to {self.health[1]}."
