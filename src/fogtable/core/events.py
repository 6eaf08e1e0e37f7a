"""What happened, and who may hear of it."""

import re
from collections.abc import Iterable

from msgspec import Struct, structs

SPECTATOR = 0
"""The audience that holds no seat. Seats are numbered from 1."""


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


class Event(Struct, frozen=True, tag=_tag):
    """Subclass this with fields. `RoundBegan` travels as `{"type": "round-began", ...}`."""

    def tell(self) -> str:
        """The event in words, for `fogtable replay` and the generic board."""
        details = ", ".join(f"{name} {value}" for name, value in structs.asdict(self).items())
        name = _tag(type(self).__name__).replace("-", " ").capitalize()
        return f"{name}: {details}." if details else f"{name}."


class Notice(Struct, frozen=True, array_like=True):
    """An event and its audience: some seats, perhaps with SPECTATOR, or None for everyone."""

    event: Event
    audience: tuple[int, ...] | None

    def reaches(self, audience: int) -> bool:
        return self.audience is None or audience in self.audience


def to_all(event: Event) -> Notice:
    """Tell every seat and the spectators."""
    return Notice(event, None)


def to(audience: int | Iterable[int], event: Event) -> Notice:
    """Tell one seat, or several. Spectators hear only if SPECTATOR is listed."""
    return Notice(event, (audience,) if isinstance(audience, int) else tuple(audience))


class Resigned(Event, frozen=True):
    """Told by the referee, in any game. A forfeit is a resignation that the seat's clock or absence forced."""

    seat: int
    forfeit: bool

    def tell(self) -> str:
        return f"Seat {self.seat} {'forfeits' if self.forfeit else 'resigns'}."


class Moved(Event, frozen=True):
    """Told by the referee to a mover whom the game told nothing, so that its own moves always count as updates."""

    seat: int
    move: str

    def tell(self) -> str:
        return f"Seat {self.seat} plays {self.move}."


REFEREE_EVENTS = (Resigned, Moved)
