"""What open sockets are sent: one document, then differences, and nothing when nothing changed for that audience."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from fogtable.core.errors import FogtableError
from fogtable.core.events import SPECTATOR
from fogtable.core.patches import changes_between
from fogtable.server import documents, limits
from fogtable.server.errors import TooMany, Unauthorised
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Update
from fogtable.server.seating import Pass


def encode(message: object) -> str:
    return msgspec.json.encode(message).decode()


class Outbox:
    """The frames that one socket has yet to send. Filling it never waits, so a slow reader delays nobody else."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[str | FogtableError] = asyncio.Queue()
        self._closed = False
        self.overflowed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Fails when the reader has stalled, since then the writer is stuck and will never reach a queued reason."""

    def send(self, frame: str) -> None:
        if self._closed:
            return
        self._queue.put_nowait(frame)
        if self._queue.qsize() > limits.QUEUED_FRAMES:
            self._closed = True
            self.overflowed.set_exception(TooMany("This connection fell too far behind. Connect again."))

    def close(self, reason: FogtableError) -> None:
        if not self._closed:
            self._closed = True
            self._queue.put_nowait(reason)

    async def next_frame(self) -> str:
        frame = await self._queue.get()
        if isinstance(frame, FogtableError):
            raise frame
        return frame


class Feed:
    """One audience of one match. Its sockets share the work of finding what changed."""

    def __init__(self, live: LiveMatch, audience: int) -> None:
        self.watchers: dict[Outbox, Pass] = {}
        self._audience = audience
        self._standing = self._look(live)
        self._lines = len(live.talk)

    def __call__(self, live: LiveMatch) -> None:
        self._turn_away_strangers(live)
        try:
            update = self._update(live)
        except FogtableError as error:
            for outbox in self.watchers:
                outbox.close(error)
            return
        if update.changes or update.talk:
            frame = encode(update)
            for outbox in self.watchers:
                outbox.send(frame)

    def _update(self, live: LiveMatch) -> Update:
        before, self._standing = self._standing, self._look(live)
        events = live.match.events(self._audience, since=before["update"])
        talk = documents.heard_by(live, self._audience, since=self._lines)
        self._lines = len(live.talk)
        story = documents.story(live.match.game, events)
        return Update(changes_between(before, self._standing), events, story, talk, documents.clock_time(live))

    def _look(self, live: LiveMatch) -> dict[str, Any]:
        return msgspec.structs.asdict(documents.standing(live, self._audience))

    def _turn_away_strangers(self, live: LiveMatch) -> None:
        if self._audience != SPECTATOR:
            for outbox, seat_pass in self.watchers.items():
                if not seat_pass.admits_to(live.seats[self._audience - 1]):
                    outbox.close(Unauthorised("This seat has been handed to someone else."))


class Feeds:
    def __init__(self) -> None:
        self._feeds: dict[tuple[str, int], Feed] = {}

    @contextmanager
    def watch(self, live: LiveMatch, seat_pass: Pass, since: int, outbox: Outbox) -> Iterator[None]:
        """Nothing here waits, so no move can fall between the document and the first update."""
        outbox.send(encode(documents.document(live, seat_pass.seat, since)))
        key = (live.id, seat_pass.seat)
        if key not in self._feeds:
            self._feeds[key] = Feed(live, seat_pass.seat)
            live.listeners.append(self._feeds[key])
        feed = self._feeds[key]
        feed.watchers[outbox] = seat_pass
        try:
            yield
        finally:
            del feed.watchers[outbox]
            if not feed.watchers:
                live.listeners.remove(self._feeds.pop(key))
