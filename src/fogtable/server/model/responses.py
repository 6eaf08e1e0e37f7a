"""Everything that the server sends. The client's types and the OpenAPI description are generated from these."""

from typing import Any, Literal

from msgspec import Struct

from fogtable.core.patches import Change


class Problem(Struct):
    code: str
    message: str


class Done(Struct):
    ok: bool = True


class ServerInfo(Struct):
    version: str
    address: str
    """What links begin with."""
    local_only: bool
    """True if links work only on the computer that runs the server."""
    sign_ups: bool
    """Whether new accounts can be made."""
    reloads: bool
    """Whether the games' files are watched."""


class Arrival(Struct):
    """How a request reached the server, for `fogtable doctor`."""

    club: str
    scheme: str
    port: int | None
    """The server's own."""
    links: str
    """What links begin with."""
    forwarded_for: Literal["absent", "ignored", "believed"]
    """What became of the header X-Forwarded-For."""
    push: bool


class GameInfo(Struct):
    name: str
    title: str
    summary: str
    designer: str
    fewest_seats: int
    most_seats: int
    bots: list[str]
    options: dict[str, Any]
    """The JSON schema of the options, with `title`, `description` and `default` for each."""
    has_own_board: bool
    has_secrets: bool
    has_analysis: bool
    ratable: bool
    """Whether the default options can be rated."""
    can_stop: bool
    """Whether a room's host can end a match by count."""
    version: str | None
    """Of its files, if it is served from one."""
    asks_questions: bool
    """Whether playtesters are asked any at the end."""
    uses_kit: bool = False
    """Whether the game has a layout, from which the kit's board is drawn."""
    printable: bool = False
    has_generic_master: bool = False
    """Whether `hard` and `master` are solved, trained or searched for it: see `Opponent`."""


class RulesFault(Struct):
    file: str
    line: int | None
    message: str
    code: str | None
    """The line itself, if it is Python."""


class WatchedFile(Struct):
    game: str
    version: str
    """The last good one, which new matches begin under."""
    number: int
    """Counts the game's versions, from 1."""
    fault: RulesFault | None
    """What is wrong with the last save."""


class WatchedFiles(Struct, tag="watched-files"):
    files: list[WatchedFile]


class Question(Struct):
    text: str
    choices: list[str]
    """Empty if it is answered in words."""
    answer: str


class Opponent(Struct):
    """How the computer plays a game that has no `master` of its own."""

    method: Literal["solving", "solved", "trained", "search"]
    """While it is `solving`, ask again."""
    words: str
    """The method, and how strong it is known to be."""


class RulesPage(Struct):
    html: str


class Me(Struct):
    id: str
    name: str
    account: bool
    """False for a guest."""
    program: bool
    """Whether this is a bot account."""
    signed_out: str | None = None
    """Why this device's last session ended, if that is why it has just become a guest."""
    moderator: bool = False
    just_arrived: bool = False
    """Whether this request made the guest, who therefore has no matches."""


class Link(Struct):
    link: str


class SeatKeys(Struct):
    token: str | None
    link: str | None


class CreatedMatch(Struct):
    id: str
    seats: list[SeatKeys]


class MatchId(Struct, omit_defaults=True):
    id: str
    campaign: str | None = None
    """Given when a campaign was opened, and stands between two matches or at its end."""


class ClaimedSeat(Struct):
    token: str
    seat: int


class Rating(Struct, frozen=True):
    value: int
    provisional: bool
    """Shown with a "?"."""


class Player(Struct):
    name: str
    bot: str | None
    """The computer's level, or null for a person."""
    claimed: bool
    """False while the seat waits for whoever has its link."""
    account: bool = False
    """Whether the name has a profile."""
    program: bool = False
    rating: Rating | None = None
    """In a rated match, as it stood at the start."""
    rating_change: int | None = None
    """Null at the end of a rated match that did not count."""
    out: bool = False
    """Whether the seat is out while others play on."""


class Series(Struct, frozen=True):
    best_of: int
    number: int
    """Which match of the series this is, from 1."""
    points: tuple[float, ...]
    """By this match's seats. Each finished match's one point is shared among its winners."""
    decided: bool = False


class TimeControl(Struct, frozen=True):
    kind: Literal["deadline", "clock", "days"]
    """`deadline`: so long for each turn or phase, then the default move. `clock`: a bank of time with an increment.
    `days`: so long for each turn. With the last two, running out forfeits."""
    seconds: int
    increment: int = 0


class Clock(Struct, frozen=True):
    """A running seat has `remaining[seat - 1] - max(0, now - since)` seconds left; `now` comes with each frame."""

    control: TimeControl
    remaining: tuple[float, ...]
    running: tuple[int, ...]
    since: float


class Line(Struct, frozen=True):
    """A line of talk."""

    seat: int
    """0 for an announcement by the referee."""
    text: str
    to: int | None
    """The seat whispered to, by another or by the referee."""
    tag: str | None
    turn: str | None
    """The match's `turn` when this was said."""
    by: str | None = None
    """In a room, where seats change hands, who said it."""


class HandOver(Struct, frozen=True):
    """Someone who held a seat earlier in the match."""

    seat: int
    name: str
    bot: str | None
    turn: str | None
    """The match's `turn` when the seat was handed on."""
    update: int
    """How many of this audience's events had been told by then."""


class ChangedOption(Struct, frozen=True):
    """An option that is not the standard one."""

    name: str
    title: str
    value: Any
    """Null if it is long, or may hold a secret."""
    secret: bool
    """True if whoever chose it knows what the rules hide from the others, such as a map."""


class KeptNotes(Struct):
    version: str
    ok: bool = True


class Rematch(Struct, frozen=True):
    offers: tuple[int, ...] = ()
    """The seats that have asked."""
    match: str | None = None
    """The new match, once everyone has."""


class Standing(Struct, kw_only=True):
    """How a match stands for one audience. A socket's `changes` apply to these fields."""

    id: str
    game: str
    seat: int
    """0 for a spectator."""
    update: int
    """How many events this audience has been told in all."""
    view: Any
    turn: str | None
    to_act: tuple[int, ...]
    moves: list[str]
    """The seat's legal moves while it is awaited. Empty in a game with its own board that cannot list them all."""
    still_in: bool
    ranks: tuple[int, ...] | None
    scores: tuple[float, ...] | None
    """Null until the end; before it, the view has what may be known."""
    players: list[Player]
    hand_overs: list[HandOver]
    notes: dict[str, Any]
    notes_version: str
    changed_options: list[ChangedOption]
    """Empty in a local match."""
    extras: dict[str, Any]
    """What the creator chose that is no rule, such as colours."""
    local: bool
    room: str | None
    tournament: str | None
    campaign: str | None
    clock: Clock | None
    paused: bool
    rematch: Rematch
    halted: str | None
    """Why the match cannot go on, if it has stopped without a result."""
    aborted: bool
    """The match ended unrated and without a result, because someone left before everyone had played."""
    can_abort: bool
    start_by: float | None
    """The club's time by which this seat must make its first move."""
    rated: bool
    anonymous: bool
    """Whether names and ratings are hidden until the end."""
    from_lobby: bool
    series: Series | None
    muted: tuple[int, ...]
    """The seats whose talk this seat is not sent."""
    hints: bool
    result_only: bool
    """The match is over and its rules are not to be had: there is no view, and the result is the one stored."""


class MatchDocument(Standing, kw_only=True, tag="match"):
    """The answer to a GET, and a socket's first frame."""

    events: list[Any]
    story: list[str]
    """The same events in words, for a game with no board of its own."""
    talk: list[Line]
    now: float | None
    """The club's time, if the match has a clock."""


class Update(Struct, omit_defaults=True, tag="update"):
    """What changed for this audience since its last frame. Empty fields are left out."""

    changes: list[Change] = []
    events: list[Any] = []
    story: list[str] = []
    talk: list[Line] = []
    now: float | None = None


class Accepted(Struct, tag="accepted"):
    """The move is stored."""

    key: str | None
    update: int


class Refused(Struct, tag="refused"):
    code: str
    message: str
    key: str | None = None


class Pong(Struct, tag="pong"):
    pass


class MatchSummary(Struct):
    id: str
    game: str
    players: list[Player]
    seats: list[int]
    """The seats that are the caller's."""
    host: bool
    local: bool
    room: str | None
    tournament: str | None
    campaign: str | None
    to_act: list[int]
    ranks: list[int] | None
    halted: str | None
    updated_at: float
    """Unix time of the last change of turn."""
    aborted: bool
    rated: bool
    control: TimeControl | None
    origin: str | None
    """The id of the challenge or the open tournament, or "pairing", for a match from the lobby."""
    turn: str | None
    extras: dict[str, Any]
    version: str | None
    """Of the game's files when the match began, if it is served from one."""
    time_left: float | None = None
    """Seconds until the caller is late or, if not awaited, until someone else is. Only `GET /me/matches` gives it."""


class Score(Struct):
    """How often a person has finished ahead of one opponent in a game, level, and behind."""

    game: str
    won: int
    drawn: int
    lost: int


class History(Struct):
    matches: list[MatchSummary]
    """Finished ones, the latest first."""
    older: str | None
    """Pass it as `before` for the next page."""
    scores: list[Score]
    """On the first page of a search for an opponent, whatever result was asked for."""


class ReviewStep(Struct):
    seat: int
    move: str | None
    """Null if the audience was not shown the move, or if the step is a whole phase of simultaneous choices."""
    turn: str | None
    """The turn or phase that the step belongs to, in a game that names them."""
    changes: list[Change]
    """From the view before to the view after."""
    events: list[Any]
    story: list[str]
    to_act: tuple[int, ...]
    moves: int
    """How many of the record's moves have been played by the end of this step."""


class Review(Struct):
    view: Any
    """Before the first move."""
    to_act: tuple[int, ...]
    steps: list[ReviewStep]


class Analysis(Struct):
    positions: list[Any]
    """What the game's analyser says of the mover's view before each step of the review."""


class Hint(Struct):
    hint: Any
    """What the game's analyser says of the seat's view."""


class Progress(Struct):
    done: int
    total: int


class SaveSlot(Struct):
    slot: int
    label: str
    players: list[str]
    saved_at: float


class Member(Struct):
    id: str
    name: str
    bot: str | None
    seat: int | None
    """The member's seat in the room's present match; null for a latecomer."""
    absent: bool
    """Whether the member has had no page open for a while."""
    out: bool
    """Whether the member's seat is out of the present match."""


class Outsider(Struct):
    """Someone whom the host can let in."""

    id: str
    name: str
    replaces: str | None
    """The member whose place they ask for. Null for someone who was removed."""


class RoomDocument(Struct, tag="room"):
    id: str
    game: str
    options: dict[str, Any]
    """Shown only to the host, since options may hold a secret such as a map."""
    deadline: int | None
    members: list[Member]
    you: str | None
    """The caller's member id."""
    host: bool
    match: str | None
    """The latest match."""
    playing: bool
    """Whether that match is still going. If not, the room is open."""
    changed_options: list[ChangedOption]
    standing: Literal["in", "asking", "removed"] | None
    """The caller's. Null for someone who has not joined."""
    outsiders: list[Outsider]
    """Shown only to the host."""


class CreatedRoom(Struct):
    id: str
    link: str


class Token(Struct):
    token: str


class PushKey(Struct):
    key: str
    """A browser's `applicationServerKey`."""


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
    changed_options: list[ChangedOption]
    allow_bots: bool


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


class RematchOffer(Struct):
    match: MatchSummary
    """The finished match."""
    offers: list[int]
    """The seats that have asked."""


class InboxNotice(Struct):
    id: str
    text: str
    created_at: float


class Inbox(Struct, tag="inbox"):
    matches: list[MatchSummary]
    """The caller's unfinished matches."""
    challenges: list[Challenge]
    """Those that the caller has sent or been sent."""
    seeking: Seeking | None
    rematches: list[RematchOffer]
    """Finished matches whose rematch, or next match of a series, is waiting for someone."""
    notices: list[InboxNotice]
    """What happened while the caller was away, until each is dismissed."""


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
