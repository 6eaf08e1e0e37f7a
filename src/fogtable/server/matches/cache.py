"""The matches in memory. Any other is loaded from its rows when it is wanted."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.json import encode
from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from fogtable.core.game import AnyGame
from fogtable.core.match import Match
from fogtable.core.snapshot import Snapshot, reopen
from fogtable.server import size_limits
from fogtable.server.errors import Halted, NotFound, TooMany
from fogtable.server.keys import is_id
from fogtable.server.matches.change import Change
from fogtable.server.matches.live import LiveMatch, awaits_computer
from fogtable.server.matches.result_only import result_only
from fogtable.server.matches.versions import Versions
from fogtable.server.model import clocks
from fogtable.server.model.events import MatchRemoved, MatchRevised
from fogtable.server.model.match import Status
from fogtable.server.quotas.turns import LightTurns
from fogtable.server.runtime.background import Background
from fogtable.server.runtime.club_time import ClubTime
from fogtable.server.runtime.long_work import with_rests
from fogtable.server.runtime.peers import Peers
from fogtable.server.storage import matches, snapshots
from fogtable.server.storage.database import Database
from fogtable.server.storage.matches import MOVES_AT_ONCE, Conflict, Revision, Stored

log = logging.getLogger(__name__)

UNAVAILABLE = "This match is unavailable: its game has changed or is no longer installed. It is kept as it was."


class _DoesNotReplay(Exception):
    def __init__(self, stored: Stored, cause: Exception) -> None:
        super().__init__(str(cause))
        self.stored = stored


class MatchCache:
    def __init__(
        self, database: Database, club_time: ClubTime, peers: Peers, background: Background, versions: Versions
    ) -> None:
        self.listeners: list[Callable[[LiveMatch], None]] = []
        """Called when any match is loaded, and after each of its changes."""
        self.database = database
        self.club_time = club_time
        self.setting_up = LightTurns()
        self._versions = versions
        self._peers = peers
        self._background = background
        self._started_at = club_time.now()
        self._live: dict[str, LiveMatch] = {}
        self._polled: dict[str, int] = {}
        """Each match's revision at the last poll."""
        self._loading: dict[str, asyncio.Task[LiveMatch]] = {}
        self._changed_while_loading: set[str] = set()
        self._loading_long = asyncio.Lock()

    def __len__(self) -> int:
        return len(self._live)

    async def get(self, match_id: str) -> LiveMatch:
        live = self._live.get(match_id) or await asyncio.shield(self._loading_of(match_id))
        live.last_used = time.monotonic()
        if self._peers.exist:
            # The caller's last request may have gone to a peer a moment ago.
            await live.refresh()
        elif live.behind:
            await live.refresh_if_behind()
        return live

    def catch_up(self, event: MatchRevised) -> None:
        if live := self._live.get(event.match_id):
            live.mark_behind()
            self._background.once(live.refresh_if_behind)
        elif event.match_id in self._loading:
            self._changed_while_loading.add(event.match_id)

    def forget(self, event: MatchRemoved) -> None:
        if live := self._live.pop(event.match_id, None):
            live.mark_removed()

    async def poll(self) -> None:
        """Find what a peer or a host's command has changed, in case no event came."""
        loaded = self._not_known_to_be_current()
        stored = await self.database.read(matches.revisions, [live.id for live in loaded]) if loaded else {}
        for live in loaded:
            if live.id not in stored:
                self.forget(MatchRemoved(live.id, live.people))
            elif stored[live.id] > live.revision:
                await live.refresh()

    async def resume(self, waited: float) -> None:
        """Load the matches in which the computer has been awaited this long. That sets their bots going."""
        for match_id in await self.database.read(matches.awaiting_computer, time.time() - waited):
            await self.wake(match_id)

    async def wake(self, match_id: str) -> None:
        if match_id not in self._live:
            with suppress(Halted, NotFound, TooMany):
                await self.get(match_id)

    def let_idle_go(self) -> None:
        now = time.monotonic()
        for live in list(self._live.values()):
            kept = size_limits.FINISHED_IDLE_SECONDS if live.status.over else size_limits.IDLE_SECONDS
            if live.last_used < now - kept and not self._in_use(live):
                del self._live[live.id]

    def _not_known_to_be_current(self) -> list[LiveMatch]:
        """Every write checks a match's revision, so a lone server can leave those in play until they fall quiet."""
        before, self._polled = self._polled, {live.id: live.revision for live in self._live.values()}
        if self._peers.exist:
            return list(self._live.values())
        return [live for live in self._live.values() if before.get(live.id, live.revision) == live.revision]

    def _in_use(self, live: LiveMatch) -> bool:
        return len(live.listeners) > len(self.listeners) or live.busy or awaits_computer(live.status, live.seats)

    def _loading_of(self, match_id: str) -> asyncio.Task[LiveMatch]:
        def done(task: asyncio.Task[LiveMatch]) -> None:
            del self._loading[match_id]
            self._changed_while_loading.discard(match_id)
            # Whoever asked may have hung up.
            _ = task.cancelled() or task.exception()

        if match_id not in self._loading:
            self._loading[match_id] = asyncio.create_task(self._load(match_id))
            self._loading[match_id].add_done_callback(done)
        return self._loading[match_id]

    async def _load(self, match_id: str) -> LiveMatch:
        if not is_id(match_id):
            raise NotFound("There is no such match.")
        moves = await self.database.read(matches.count_moves, match_id)
        if moves < size_limits.LONG_MATCH_MOVES:
            return await self._read(match_id, moves)
        async with self._loading_long:
            self._make_room(_long_moves, moves, size_limits.LONG_MOVES_IN_MEMORY, "very long matches")
            return await self._read(match_id, moves)

    def make_room_for_notes(self, size: int) -> None:
        if size >= size_limits.LARGE_NOTES_BYTES:
            self._make_room(_large_notes, size, size_limits.LARGE_NOTES_IN_MEMORY, "matches with very large notes")

    def _make_room(self, weight: Callable[[LiveMatch], int], wanted: int, most: int, what: str) -> None:
        heavy = [live for live in self._live.values() if weight(live)]
        excess = sum(map(weight, heavy)) + wanted - most
        for live in sorted(heavy, key=lambda live: live.last_used):
            if excess > 0 and not self._in_use(live):
                excess -= weight(self._live.pop(live.id))
        if excess > 0 and heavy:
            raise TooMany(f"Too many {what} are open on this server. Try again in a few minutes.")

    async def _read(self, match_id: str, moves: int) -> LiveMatch:
        read = self.database.read_long if moves > MOVES_AT_ONCE else self.database.read
        try:
            live, snapshots_served, overdue = await read(partial(self._replay, match_id=match_id))
        except _DoesNotReplay as failure:
            await self._mark_unavailable(match_id, failure.stored, failure)
            raise Halted(UNAVAILABLE) from None
        if not snapshots_served:
            await self.database.write(snapshots.drop, match_id)
        for covered, snapshot in overdue:
            stamp = snapshots.stamp_of(live.match.game)
            await self.database.write(snapshots.add_if_next, match_id, covered, snapshot, stamp)
        if live.status.halted:
            await live.change(_go_on)
        self.make_room_for_notes(_large_notes(live))
        if match_id in self._changed_while_loading:
            live.mark_behind()
        self._live[match_id] = live
        live.listeners += self.listeners
        for listener in self.listeners:
            listener(live)
        return live

    def _replay(self, connection: Connection, match_id: str) -> tuple[LiveMatch, bool, list[tuple[range, Snapshot]]]:
        """The live match, whether its snapshots were good, and those that it lacks."""
        stored = matches.read(connection, match_id)
        if stored is None:
            raise NotFound("There is no such match.")
        try:
            game = self._versions.of_stored(connection, stored.heading)
            match = _at_last_snapshot(connection, match_id, stored, game)
            reached = match.move_count
            unplayed = replace(stored, snapshot_at=reached)
            live = LiveMatch(match_id, match, unplayed, self.database, self.club_time, self._peers)
            if not agrees_with(match, stored.status):
                raise Halted("its moves now lead somewhere else")
        except SQLAlchemyError:
            raise
        except Exception as error:
            if not stored.status.over:
                raise _DoesNotReplay(stored, error) from None
            log.info("Match %s of %s shows only its result: %s", match_id, stored.heading.game, error)
            live = LiveMatch(match_id, result_only(stored), stored, self.database, self.club_time, self._peers)
            return live, True, []
        return live, reached == stored.snapshot_at, live.take_overdue_snapshots()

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
                await self.database.write(matches.revise, marked)


def agrees_with(match: Match, status: Status) -> bool:
    """Whether a replay has led to what was stored."""
    if status.aborted:
        return True
    same_scores = status.scores is None or encode(match.scores) == encode(status.scores)
    return (match.to_act, match.ranks) == (status.to_act, status.ranks) and same_scores


def _long_moves(live: LiveMatch) -> int:
    return live.match.move_count if live.match.move_count >= size_limits.LONG_MATCH_MOVES else 0


def _large_notes(live: LiveMatch) -> int:
    size = sum(len(seat.notes) for seat in live.seats)
    return size if size >= size_limits.LARGE_NOTES_BYTES else 0


def _go_on(change: Change) -> None:
    """It replays, so whatever stopped it may have been mended. Nobody could be put out while it was stopped."""
    change.halt(None)
    for seat in change.seats:
        if (seat.closed or seat.vacated) and not change.terms.local:
            change.put_out_leaver(seat.number)


def _at_last_snapshot(connection: Connection, match_id: str, stored: Stored, game: AnyGame) -> Match:
    """Or at the opening, if there is none that these rules wrote."""
    record = replace(stored.heading, moves=tuple(move.entry for move in stored.moves))
    if stored.snapshot_at:
        stamp = snapshots.stamp_of(game.under_rules(record.rules))
        stretches, position = snapshots.read(connection, match_id, stamp)
        match = reopen(record, with_rests(stretches), position, game)
        if match.move_count == stored.snapshot_at:
            return match
    return Match.opening_of(record, game)
