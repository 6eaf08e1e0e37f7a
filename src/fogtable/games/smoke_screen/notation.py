"""Moves as text: `knight left`, `pikeman centre smoke`."""

from msgspec import Struct

from fogtable.core.errors import MalformedMove, quoted
from fogtable.games.smoke_screen.units import ARMY, LANES, Lane

_LANE_NAMES: dict[str, Lane] = {**{lane: lane for lane in LANES}, "center": "centre", "middle": "centre"}


class Place(Struct, frozen=True):
    unit: str
    lane: Lane
    smoke: bool = False

    def __str__(self) -> str:
        return f"{self.unit} {self.lane} smoke" if self.smoke else f"{self.unit} {self.lane}"


def parse(text: str) -> Place:
    words = text.split()
    if len(words) < 2 or words[2:] not in ([], ["smoke"]):
        raise MalformedMove(
            f"{quoted(text)} is not a move. Give a unit, a lane and perhaps smoke: 'knight left smoke'."
        )
    unit, lane = words[:2]
    names = [known.name for known in ARMY]
    if unit not in names:
        raise MalformedMove(f"There is no unit {quoted(unit)}. The units are {', '.join(names)}.")
    if lane not in _LANE_NAMES:
        raise MalformedMove(f"There is no lane {quoted(lane)}. The lanes are {', '.join(LANES)}.")
    return Place(unit, _LANE_NAMES[lane], smoke=len(words) == 3)
