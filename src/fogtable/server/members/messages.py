"""What the club's routes accept and send."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from fogtable.server.bodies import BestOf, Body, Pace, Seat, Word
from fogtable.server.messages import MatchSummary, Rating, TimeControl

Password = Annotated[str, Meta(max_length=1000)]


class Credentials(Body):
    name: Annotated[str, Meta(max_length=200)]
    password: Password


class PasswordChange(Body):
    password: Password
    new_password: Password


class Confirmation(Body):
    password: Password = ""
    """A guest has none."""


class NewBlock(Body):
    """An account by `name`, or whoever holds a `seat` of a `match` that the caller is in."""

    name: Word | None = None
    match: Word | None = None
    seat: Seat | None = None


class NewChallenge(Body):
    game: Word
    options: dict[str, Any] = {}
    control: Pace | None = None
    rated: bool = False
    best_of: BestOf = 1
    to: Word | None = None
    """An account's name. Without one, the challenge is open to all."""


class NewPairing(Body):
    game: Word
    control: Pace
    rated: bool = False
    seats: Seat | None = None


class Token(Struct):
    token: str


class Blocked(Struct):
    id: str
    name: str


class Challenge(Struct):
    id: str
    sender: str
    account: bool
    program: bool
    rating: Rating | None
    to: str | None
    mine: bool
    game: str
    options: dict[str, Any]
    control: TimeControl | None
    rated: bool
    best_of: int


class Seeking(Struct):
    """The caller's place in the queue for quick pairing."""

    game: str
    control: TimeControl | None
    rated: bool
    seats: int
    offer_computer: bool
    """True once the wait has been long enough to suggest the computer instead."""


class LobbyDocument(Struct, tag="lobby"):
    challenges: list[Challenge]
    """The open ones."""
    matches: list[MatchSummary]
    """The latest that can be watched."""


class Inbox(Struct, tag="inbox"):
    matches: list[MatchSummary]
    """The caller's unfinished matches."""
    challenges: list[Challenge]
    """Those that the caller has sent or been sent."""
    seeking: Seeking | None


class Absentee(Struct):
    seat: int
    claim_in: float
    """Seconds until the absence can be claimed; 0 if it can be now."""


class Leader(Struct):
    name: str
    program: bool
    rating: Rating
    matches: int


class GameRating(Struct):
    game: str
    rating: Rating
    matches: int
    history: list[tuple[float, int]]
    """Unix time and rating after each of the latest matches."""


class Profile(Struct):
    name: str
    program: bool
    closed: bool
    joined_at: float
    ratings: list[GameRating]
    matches: list[MatchSummary]
    """Finished matches from the lobby. Their `seats` are this person's."""
    older: float | None
    """Pass it as `before` for the next page of matches."""
