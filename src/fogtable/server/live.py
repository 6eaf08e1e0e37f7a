"""A match in the server's memory. Every change goes through `change`, which stores it before anyone hears of it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from fogtable.core.errors import FogtableError
from fogtable.core.events import Notice
from fogtable.core.match import Match
from fogtable.core.snapshot import Snapshot, can_snapshot, take_snapshot
from fogtable.server import clocks
from fogtable.server.club_time import ClubTime
from fogtable.server.draft import Draft, RulesFailed
from fogtable.server.errors import NotFound, StorageFailed
from fogtable.server.messages import Line
from fogtable.server.peers import Peers
from fogtable.server.reporting import MOVES
from fogtable.server.seating import Seat, Status, Terms
from fogtable.server.storage import matches, ratings
from fogtable.server.storage.database import Database
from fogtable.server.storage.matches import Conflict, Revision, Stored, StoredMove

log = logging.getLogger(__name__)

T = TypeVar("T")

MOVES_A_SNAPSHOT = 400
ATTEMPTS = 20


class LiveMatch:
    terms: Terms
    seats: list[Seat]
    status: Status
    revision: int

    def __init__(
        self, match_id: str, match: Match, stored: Stored, database: Database, club_time: ClubTime, peers: Peers
    ) -> None:
        """`match` may stand short of the stored moves, at a snapshot or at the opening: the rest are played here."""
        self.id = match_id
        self.match = match
        self.club_time = club_time
        self.talk: list[Line] = []
        self.listeners: list[Callable[[LiveMatch], None]] = []
        """Called after each change."""
        self.last_used = time.monotonic()
        self._database = database
        self._peers = peers
        self._lock = asyncio.Lock()
        self.moves_by: Counter[int] = Counter()
        self._keys: set[tuple[int, str]] = set()
        self._takes_snapshots = can_snapshot(match.game)
        self._told_since_snapshot: list[Sequence[Notice]] = []
        self._remember(stored.moves)
        self._adopt(stored, stored.moves[match.move_count :])

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    def has_key(self, seat: int, key: str | None) -> bool:
        return (seat, key) in self._keys

    async def change(self, edit: Callable[[Draft], T]) -> T:
        """Run `edit` on a draft, store the draft, and only then apply it. `edit` runs again after a conflict."""
        async with self._lock:
            self.last_used = time.monotonic()
            try:
                return await self._commit(edit)
            except RulesFailed as failure:
                reason = str(failure)
                await self._commit(lambda draft: draft.halt(reason))
                raise
            except asyncio.CancelledError:
                # The caller has hung up, but its change may yet be stored, and then the others must hear of it.
                self._recovery = asyncio.create_task(self._catch_up_after_writes())
                raise

    async def refresh(self) -> None:
        """Catch up with what was written by anything but this object."""
        async with self._lock:
            await self._catch_up()

    async def _reread_talk(self) -> None:
        """A deleted account's lines have been erased."""
        if stored := await self._database.read(matches.read, self.id, self.match.move_count):
            self.talk = stored.talk[: len(self.talk)]

    async def _catch_up_after_writes(self) -> None:
        async with self._lock:
            with suppress(StorageFailed):
                await self._database.write(lambda _: None)
                await self._catch_up()

    async def _commit(self, edit: Callable[[Draft], T]) -> T:
        for _ in range(ATTEMPTS):
            draft = Draft(self.match, self.seats, self.status, self.club_time.now())
            # With peers, memory may be behind. A write would find that out; a refusal or a no-op has to look.
            try:
                result = edit(draft)
            except FogtableError:
                if self._peers.exist and await self._catch_up():
                    continue
                raise
            revision = self._revision(draft)
            if revision is None:
                if self._peers.exist and await self._catch_up():
                    continue
                return result
            try:
                await self._database.revise(revision)
            except Conflict:
                if not await self._catch_up():
                    raise NotFound("This match has been deleted.") from None
                continue
            self._apply(draft, revision)
            if revision.also:
                # Those writes may have changed seats: a rating, or who is muted.
                with suppress(StorageFailed):
                    await self._catch_up()
            return result
        raise StorageFailed("The match keeps changing under this request. Try again.")

    def _revision(self, draft: Draft) -> Revision | None:
        seats = [] if draft.seats == self.seats else [seat for seat in draft.seats if seat not in self.seats]
        if not (draft.moves or draft.talk or seats or draft.also or draft.status != self.status):
            return None
        return Revision(
            match_id=self.id,
            number=self.revision + 1,
            status=draft.status,
            due_at=due_at(draft.status),
            awaits_computer=awaits_computer(draft.status, draft.seats),
            seats=seats,
            moves_before=self.match.move_count,
            moves=draft.moves,
            talk_before=len(self.talk),
            talk=draft.talk,
            snapshot=self._snapshot(draft),
            also=[*draft.also, *self._closing(draft)],
        )

    def _closing(self, draft: Draft) -> list[Callable[[Connection], object]]:
        """What is written with the result, and so exactly once."""
        if not draft.status.over or self.status.over:
            return []
        log.info("Match %s ended.", self.id, extra={"match": self.id, "game": self.terms.game})
        writes: list[Callable[[Connection], object]] = [partial(matches.close, match_id=self.id)]
        if self.terms.rated and draft.status.ranks:
            writes.append(partial(ratings.settle, match_id=self.id, game=self.terms.game, ranks=draft.status.ranks))
        return writes

    def _snapshot(self, draft: Draft) -> Snapshot | None:
        if not draft.rulings or len(self._told_since_snapshot) < MOVES_A_SNAPSHOT:
            return None
        told = [*self._told_since_snapshot, *(ruling.notices for ruling in draft.rulings)]
        return take_snapshot(told, draft.rulings[-1].position)

    def _apply(self, draft: Draft, revision: Revision) -> None:
        self.match.accept(draft.rulings)
        if revision.snapshot:
            self._told_since_snapshot.clear()
        elif self._takes_snapshots:
            self._told_since_snapshot += [ruling.notices for ruling in draft.rulings]
        self._remember(draft.moves)
        self.talk += draft.talk
        self.seats = draft.seats if revision.seats else self.seats
        self.status, self.revision = draft.status, revision.number
        MOVES.inc(len(draft.moves))
        self._peers.tell(f"match:{self.id}")
        self._tell_listeners()

    async def _catch_up(self) -> bool:
        known = self.revision, self.match.move_count, len(self.talk)
        stored = await self._database.read(matches.read_if_changed, self.id, *known)
        if stored:
            if any(old.person_id and not new.person_id for old, new in zip(self.seats, stored.seats, strict=True)):
                await self._reread_talk()
            self._remember(stored.moves)
            self._adopt(stored, stored.moves)
            self._tell_listeners()
        return stored is not None

    def _adopt(self, stored: Stored, unplayed: Sequence[StoredMove]) -> None:
        for move in unplayed:
            ruling = self.match.consider(*move.entry)
            self.match.accept([ruling])
            if self._takes_snapshots:
                self._told_since_snapshot.append(ruling.notices)
        # A peer may have taken a snapshot of some of these moves.
        covered = len(self._told_since_snapshot) - (self.match.move_count - stored.snapshot_at)
        del self._told_since_snapshot[: max(0, covered)]
        self.talk += stored.talk
        self.terms = stored.terms
        self.seats, self.status, self.revision = stored.seats, stored.status, stored.revision

    def _remember(self, moves: Sequence[StoredMove]) -> None:
        for move in moves:
            self.moves_by[move.entry.seat] += 1
            if move.key is not None:
                self._keys.add((move.entry.seat, move.key))

    def _tell_listeners(self) -> None:
        for listener in tuple(self.listeners):
            listener(self)


def due_at(status: Status) -> float | None:
    """When to call time: once the slowest move that could be refunded has had time to arrive."""
    deadlines = status.deadlines()
    return min(deadlines.values()) + clocks.MOST_LAG if deadlines else None


def awaits_computer(status: Status, seats: Sequence[Seat]) -> bool:
    return status.going and any(seats[seat - 1].bot for seat in status.to_act)
