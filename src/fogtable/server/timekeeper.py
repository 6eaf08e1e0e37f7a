"""What happens when time runs out, and the loop that watches for it."""

import asyncio
import logging
from contextlib import suppress

from fogtable.core.errors import FogtableError
from fogtable.core.referee import FORFEIT
from fogtable.server import clocks
from fogtable.server.club_time import ClubTime
from fogtable.server.draft import Draft
from fogtable.server.hall import Hall
from fogtable.server.storage import club, matches
from fogtable.server.storage.database import Database

log = logging.getLogger(__name__)

TICK_SECONDS = 0.2
# The club's time is stored this often, so a crash hands a running clock at most this much back.
BUSY_BEAT_SECONDS = 1.0
IDLE_BEAT_SECONDS = 60.0


def out_of_time(draft: Draft, grace: float) -> list[int]:
    """The first to run out comes first."""
    deadlines = draft.status.deadlines()
    return sorted((seat for seat, at in deadlines.items() if at + grace <= draft.now), key=deadlines.__getitem__)


def call_time(draft: Draft, grace: float = clocks.MOST_LAG) -> None:
    """Play the default move for a missed deadline, and forfeit a lost clock."""
    takes_default = draft.status.clock is not None and draft.status.clock.control.kind == "deadline"
    for seat in out_of_time(draft, grace):
        # An earlier seat's move may have ended the turn, or the match.
        if seat not in out_of_time(draft, grace):
            continue
        if takes_default and seat not in draft.status.unstarted:
            draft.play(seat, draft.match.default_move(seat))
        else:
            remove(draft, seat, FORFEIT)


def remove(draft: Draft, seat: int, move: str) -> None:
    """Put out a seat that is late or gone. If the match never really began, abort it instead."""
    unstarted = draft.status.unstarted
    if (seat in unstarted and len(draft.seats) <= 2) or len(unstarted) == len(draft.seats):
        draft.abort()
    else:
        draft.play(seat, move)


class Timekeeper:
    """Timers are rows, so they cover matches that are not in memory, and outlive a restart."""

    def __init__(self, database: Database, club_time: ClubTime, hall: Hall) -> None:
        self._database = database
        self._club_time = club_time
        self._hall = hall
        self._last_beat = club_time.now()

    async def run(self) -> None:
        while True:
            # A storage failure has been logged, and the next tick tries again.
            with suppress(FogtableError):
                await self.tick()
            await asyncio.sleep(TICK_SECONDS)

    async def tick(self) -> None:
        now = self._club_time.now()
        due, running = await self._database.read(matches.timers, now)
        await asyncio.gather(*map(self._call_time, due))
        if now - self._last_beat >= (BUSY_BEAT_SECONDS if running else IDLE_BEAT_SECONDS):
            self._hall.let_idle_go()
            await self.beat()

    async def beat(self) -> None:
        self._last_beat = self._club_time.now()
        await self._database.write(club.keep_time, self._last_beat)

    async def _call_time(self, match_id: str) -> None:
        try:
            live = await self._hall.get(match_id)
            await live.change(call_time)
        except Exception as error:
            log.warning("Time could not be called in match %s: %s", match_id, error)
