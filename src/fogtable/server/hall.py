"""The matches in memory. Any other is loaded from its rows when it is wanted."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import Connection

from fogtable.core.match import Match
from fogtable.core.record import Record
from fogtable.core.snapshot import reopen
from fogtable.server import clocks, limits
from fogtable.server.club_time import ClubTime
from fogtable.server.errors import Halted, NotFound
from fogtable.server.keys import is_id
from fogtable.server.live import LiveMatch, awaits_computer, due_at
from fogtable.server.peers import Peers
from fogtable.server.seating import Seat, Status, Terms
from fogtable.server.storage import blocks, matches, ratings
from fogtable.server.storage.database import Database
from fogtable.server.storage.matches import Conflict, Revision, Stored, StoredMove

log = logging.getLogger(__name__)

UNAVAILABLE = "This match is unavailable: its game has changed or is no longer installed. It is kept as it was."


class Hall:
    def __init__(self, database: Database, club_time: ClubTime, peers: Peers) -> None:
        self.listeners: list[Callable[[LiveMatch], None]] = []
        """Called when any match is loaded, and after each of its changes."""
        self._database = database
        self._peers = peers
        self._club_time = club_time
        self._started_at = club_time.now()
        self._live: dict[str, LiveMatch] = {}
        self._loading: dict[str, asyncio.Task[LiveMatch]] = {}

    def __len__(self) -> int:
        return len(self._live)

    async def get(self, match_id: str) -> LiveMatch:
        if live := self._live.get(match_id):
            live.last_used = time.monotonic()
            if self._peers.exist:
                # The caller's last request may have gone to a peer a moment ago.
                await live.refresh()
            return live
        if match_id not in self._loading:
            self._loading[match_id] = asyncio.create_task(self._load(match_id))
            self._loading[match_id].add_done_callback(lambda _: self._loading.pop(match_id))
        return await asyncio.shield(self._loading[match_id])

    def founding(
        self, match_id: str, match: Match, terms: Terms, seats: Sequence[Seat]
    ) -> Callable[[Connection], None]:
        """The write that stores a new match. It is separate so that it can share a transaction with its cause."""
        log.info("Match %s begins.", match_id, extra={"match": match_id, "game": terms.game})
        record = match.record()
        now = self._club_time.now()
        timed = match.to_act if all(seat.claimed for seat in seats) else ()
        status = Status(
            to_act=match.to_act,
            ranks=match.ranks,
            clock=clocks.start(terms.control, match.seats, timed, now) if terms.control else None,
            unstarted=tuple(seat.number for seat in seats if terms.origin),
            begun_at=now,
            updated_at=time.time(),
        )
        first = Revision(
            match_id=match_id,
            number=1,
            status=status,
            due_at=due_at(status),
            awaits_computer=awaits_computer(status, seats),
            seats=seats,
            moves=[StoredMove(entry) for entry in record.moves],
        )

        def found(connection: Connection) -> None:
            matches.create(connection, record, terms, first)
            blocks.mute_blocked(connection, match_id)
            if terms.rated:
                ratings.note_at_start(connection, match_id, terms.game)

        return found

    def loaded(self, match_ids: Iterable[str]) -> list[LiveMatch]:
        return [self._live[match_id] for match_id in set(match_ids) if match_id in self._live]

    async def refresh(self, match_ids: Sequence[str]) -> None:
        """After a write that changed these matches behind their backs."""
        for match_id in match_ids:
            self._peers.tell(f"match:{match_id}")
        for live in self.loaded(match_ids):
            await live.refresh()

    async def poll(self) -> None:
        """Find what a peer or a host's command has changed, in case no hint came."""
        stored = await self._database.read(matches.revisions, list(self._live)) if self._live else {}
        for live in self.loaded(stored):
            if stored[live.id] > live.revision:
                await live.refresh()

    async def resume(self, waited: float) -> None:
        """Load the matches in which the computer has been awaited this long. That sets their bots going."""
        for match_id in await self._database.read(matches.awaiting_computer, time.time() - waited):
            with suppress(Halted, NotFound):
                await self.get(match_id)

    def forget(self, match_id: str) -> None:
        self._live.pop(match_id, None)

    def let_idle_go(self) -> None:
        cutoff = time.monotonic() - limits.IDLE_SECONDS
        for live in list(self._live.values()):
            watched = len(live.listeners) > len(self.listeners)
            if live.last_used < cutoff and not (watched or live.busy or awaits_computer(live.status, live.seats)):
                del self._live[live.id]

    async def _load(self, match_id: str) -> LiveMatch:
        stored = await self._database.read(matches.read, match_id) if is_id(match_id) else None
        if stored is None:
            raise NotFound("There is no such match.")
        record = replace(stored.heading, moves=tuple(move.entry for move in stored.moves))
        stretches, position = await self._database.read(matches.read_snapshots, match_id, len(stored.moves))
        try:
            live, reached = await asyncio.to_thread(self._replay, match_id, record, stored, stretches, position)
        except Exception as error:
            await self._mark_unavailable(match_id, stored, error)
            raise Halted(UNAVAILABLE) from None
        if reached != stored.snapshot_at:
            await self._database.write(matches.drop_snapshots, match_id)
        if live.status.halted:
            # It replays, so whatever stopped it may have been mended.
            await live.change(lambda draft: draft.halt(None))
        self._live[match_id] = live
        live.listeners += self.listeners
        for listener in self.listeners:
            listener(live)
        return live

    def _replay(
        self, match_id: str, record: Record, stored: Stored, stretches: list[bytes], position: bytes
    ) -> tuple[LiveMatch, int]:
        """The live match, and how many of its moves the snapshots covered."""
        match = reopen(record, stretches, position)
        if match.move_count != stored.snapshot_at:
            match = Match.opening_of(record)
        reached = match.move_count
        live = LiveMatch(
            match_id, match, replace(stored, snapshot_at=reached), self._database, self._club_time, self._peers
        )
        if not stored.status.aborted and (match.to_act, match.ranks) != (stored.status.to_act, stored.status.ranks):
            raise Halted("its moves now lead somewhere else")
        return live, reached

    async def _mark_unavailable(self, match_id: str, stored: Stored, error: Exception) -> None:
        if stored.status.halted != UNAVAILABLE:
            log.warning("Match %s of %s does not replay: %s", match_id, stored.heading.game, error)
            clock = stored.status.clock
            # Nobody has been able to move since the server started with the game changed.
            stopped = clocks.run_for(clock, (), self._started_at) if clock else None
            status = replace(stored.status, halted=UNAVAILABLE, clock=stopped)
            marked = Revision(
                match_id=match_id, number=stored.revision + 1, status=status, due_at=None, awaits_computer=False
            )
            with suppress(Conflict):
                await self._database.write(matches.revise, marked)
