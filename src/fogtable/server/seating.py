"""What the server keeps about a match beside its record."""

from typing import Any

from msgspec import Struct

from fogtable.server.messages import Clock, Rematch, TimeControl


class Person(Struct, frozen=True):
    id: str
    name: str


class Seat(Struct, frozen=True, kw_only=True):
    number: int
    name: str
    person_id: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    invitation_hash: str | None = None
    claimed: bool = True
    notes: dict[str, Any] = {}
    heard: int = 0
    """How many lines of the match's talk a bot in this seat has dealt with."""

    @classmethod
    def of_person(cls, number: int, person: Person) -> "Seat":
        return cls(number=number, name=person.name, person_id=person.id)

    @classmethod
    def of_bot(cls, number: int, level: str, seats: int) -> "Seat":
        return cls(number=number, name="Computer" if seats == 2 else f"Computer {number}", bot=level)


class Terms(Struct, frozen=True, kw_only=True):
    """What was agreed before the first move. A rematch is played on the same terms."""

    game: str
    options: dict[str, Any] = {}
    """As asked for. The record has them resolved."""
    extras: dict[str, Any] = {}
    control: TimeControl | None = None
    local: bool = False
    host_id: str | None = None
    room_id: str | None = None


class Status(Struct, frozen=True, kw_only=True):
    """What changes as a match goes on. It is stored so that lists and timers need not replay anything."""

    to_act: tuple[int, ...]
    ranks: tuple[int, ...] | None = None
    clock: Clock | None = None
    paused: bool = False
    rematch: Rematch = Rematch()
    halted: str | None = None
    updated_at: float
    """When the turn last changed. The time of the last move would betray unseen ones."""

    @property
    def going(self) -> bool:
        return self.ranks is None and not self.paused and self.halted is None


class Pass(Struct, frozen=True):
    """A caller's claim to a seat: by the seat's token, or as the person whose seat it is."""

    seat: int
    token_hash: str | None = None
    person_id: str | None = None

    def admits_to(self, seat: Seat) -> bool:
        if self.token_hash is not None:
            return self.token_hash == seat.token_hash
        return self.person_id is not None and self.person_id == seat.person_id


def deadline(seconds: int | None) -> TimeControl | None:
    return None if seconds is None else TimeControl("deadline", seconds)
