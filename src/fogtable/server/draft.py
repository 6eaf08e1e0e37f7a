"""A change to a match while it is being put together. Nobody can see it until it is stored."""

import logging
import time
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from fogtable.core.errors import FogtableError, MatchOver
from fogtable.core.events import SPECTATOR
from fogtable.core.match import Match
from fogtable.core.referee import Ruling
from fogtable.server import clocks
from fogtable.server.errors import Halted, Paused
from fogtable.server.messages import Line
from fogtable.server.seating import Seat, Status
from fogtable.server.storage.matches import StoredMove

log = logging.getLogger(__name__)


class RulesFailed(Halted):
    """The game's own code raised an error. Its words are only logged, since they may hold a secret."""

    def __init__(self, message: str = "The game's rules failed, so this match has stopped. See the log.") -> None:
        super().__init__(message)


class Draft:
    def __init__(self, match: Match, seats: Sequence[Seat], status: Status, now: float) -> None:
        self.match = match
        """As it stood before this draft."""
        self.seats = list(seats)
        self.status = status
        self.now = now
        self.rulings: list[Ruling] = []
        self.moves: list[StoredMove] = []
        self.talk: list[Line] = []
        self.also: list[Callable[[Connection], object]] = []
        self._turn = match.turn

    def play(self, seat: int, move: str, key: str | None = None, lag: float = 0.0) -> None:
        if self.status.halted:
            raise Halted(self.status.halted)
        if self.status.aborted:
            raise MatchOver("The match was aborted.")
        try:
            ruling = self.match.consider(seat, move, after=self.rulings)
            self._follow(ruling, lag)
        except FogtableError:
            raise
        except Exception:
            log.exception("%s failed on a move by seat %d.", self.match.game.title, seat)
            raise RulesFailed from None
        self.rulings.append(ruling)
        self.moves.append(StoredMove(ruling.entry, key))
        if seat in self.status.unstarted:
            self.change_status(unstarted=tuple(other for other in self.status.unstarted if other != seat))

    def abort(self) -> None:
        self.change_status(aborted=True, to_act=(), updated_at=time.time())
        self.wind_clock()

    def halt(self, reason: str | None) -> None:
        """With None, go on again."""
        self.change_status(halted=reason)
        self.wind_clock()

    def wind_clock(self) -> None:
        """Start or stop the clock after a pause or a halt, or after the last seat is claimed."""
        if clock := self.status.clock:
            self.change_status(clock=clocks.run_for(clock, self._timed(self.status.to_act), self.now))

    def _timed(self, to_act: tuple[int, ...]) -> tuple[int, ...]:
        return to_act if self.status.going and all(seat.claimed for seat in self.seats) else ()

    def check_not_paused(self) -> None:
        if self.status.paused:
            raise Paused("The host has paused the match.")

    def say(self, seat: int, text: str, to: int | None = None, tag: str | None = None) -> None:
        self.talk.append(Line(seat, text, to, tag, None if self._turn is None else str(self._turn)))

    def announce(self, text: str) -> None:
        self.say(SPECTATOR, text)

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def change_seat(self, number: int, **fields: Any) -> None:
        self.seats[number - 1] = replace(self.seat(number), **fields)

    def change_status(self, **fields: Any) -> None:
        self.status = replace(self.status, **fields)

    def _follow(self, ruling: Ruling, lag: float) -> None:
        """Bring the status up to date with a move."""
        to_act, ranks, turn = self.match.outlook(ruling)
        # In a game that names no turns, any move begins one, unless it only shortens the list of who is awaited.
        new_turn = not set(to_act) < set(self.status.to_act) if turn is None else turn != self._turn
        self._turn = turn
        if not new_turn and to_act == self.status.to_act:
            return
        clock = self.status.clock
        if clock:
            game = self.match.game
            playback = sum(game.playback(notice.event) for notice in ruling.notices if notice.audience is None)
            running = self._timed(to_act)
            refund = {ruling.entry.seat: lag}
            clock = clocks.after_move(clock, self.now, running, new_turn=new_turn, lag=refund, playback=playback)
        paused = self.status.paused and ranks is None
        self.change_status(to_act=to_act, ranks=ranks, clock=clock, paused=paused, updated_at=time.time())
