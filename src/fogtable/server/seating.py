"""What the server keeps about a match beside its record."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from fogtable.server.clocks import runs_out_at
from fogtable.server.messages import Clock, Player, Rating, Rematch, Series, TimeControl


class Person(Struct, frozen=True):
    id: str
    name: str
    account: bool = False
    program: bool = False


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
    muted: tuple[int, ...] = ()
    account: bool = False
    program: bool = False
    rating: Rating | None = None
    rating_change: int | None = None

    @classmethod
    def of_person(cls, number: int, person: Person) -> "Seat":
        return cls(number=number, name=person.name, person_id=person.id, account=person.account, program=person.program)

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
    origin: str | None = None
    """For a match from the lobby: its challenge's id, or "pairing"."""
    rated: bool = False
    anonymous: bool = False
    series: Series | None = None
    """As it stood before this match."""


class Status(Struct, frozen=True, kw_only=True):
    """What changes as a match goes on. It is stored so that lists and timers need not replay anything."""

    to_act: tuple[int, ...]
    ranks: tuple[int, ...] | None = None
    clock: Clock | None = None
    paused: bool = False
    rematch: Rematch = Rematch()
    halted: str | None = None
    aborted: bool = False
    unstarted: tuple[int, ...] = ()
    """In a match from the lobby, the seats that have never moved. Secret, since a first move may be unseen."""
    begun_at: float = 0.0
    """In the club's time."""
    updated_at: float
    """When the turn last changed. The time of the last move would betray unseen ones."""

    @property
    def over(self) -> bool:
        return self.ranks is not None or self.aborted

    @property
    def going(self) -> bool:
        return not self.over and not self.paused and self.halted is None

    def deadlines(self) -> dict[int, float]:
        """When each seat whose clock is running will be late."""
        if self.clock is None or not self.going:
            return {}
        return {seat: runs_out_at(self.clock, seat, started=seat not in self.unstarted) for seat in self.clock.running}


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


def players(seats: Sequence[Seat], terms: Terms, status: Status) -> list[Player]:
    """Who is playing, as anyone may know it."""
    if terms.anonymous and not status.over:
        return [Player(f"Player {seat.number}", None, claimed=True) for seat in seats]
    return [
        Player(seat.name, seat.bot, seat.claimed, seat.account, seat.program, seat.rating, seat.rating_change)
        for seat in seats
    ]
