"""What open sockets are sent: one document, then differences, and nothing when nothing changed for that audience."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import compress
from operator import ne
from typing import Any

from msgspec import Raw, ValidationError
from msgspec.json import Decoder, decode, encode

from fogtable.core.errors import FogtableError
from fogtable.core.events import SPECTATOR
from fogtable.core.patches import Change, changes_between
from fogtable.server.errors import NotFound
from fogtable.server.matches import documents, talk
from fogtable.server.matches.documents import Past
from fogtable.server.matches.live import LiveMatch
from fogtable.server.model.responses import Update
from fogtable.server.model.seats import Pass
from fogtable.server.quotas.outbox import Outbox

WHOLE_VIEW_BYTES = 1_000
"""A view this small shares a packet with the rest of its update, so finding its differences would save nothing."""
_fields_of = Decoder(dict[str, Raw]).decode


class Feed:
    """One audience of one match. Its sockets share the work of finding what changed."""

    def __init__(self, live: LiveMatch, audience: int) -> None:
        self.watchers: dict[Outbox, Pass] = {}
        self._audience = audience
        self._play = documents.play(live, audience)
        self._table = documents.table(live, audience)
        self._table_source = documents.table_source(live)
        self._lines = len(live.talk)

    def __call__(self, live: LiveMatch) -> None:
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
        if live.removed:
            raise NotFound("This match has been removed.")
        events = live.match.events(self._audience, since=self._play["update"])
        update = Update(self._play_changes(live), events, documents.story(live.match.game, events))
        if documents.table_source(live) != self._table_source:
            update.changes += self._table_changes(live)
        if len(live.talk) > self._lines:
            update.talk = talk.heard_by(live, self._audience, since=self._lines)
            self._lines = len(live.talk)
        update.now = documents.clock_time(live)
        return update

    def _play_changes(self, live: LiveMatch) -> list[Change]:
        before, now = self._play, documents.play(live, self._audience)
        self._play = now
        changed = compress(now.items(), map(ne, now.values(), before.values()))
        changes: list[Change] = [[(field,), value] for field, value in changed]
        if len(now["view"]) > WHOLE_VIEW_BYTES and now["view"] != before["view"]:
            changes.remove([("view",), now["view"]])
            changes += changes_between(*_differing(before["view"], now["view"]), ("view",))
        return changes

    def _table_changes(self, live: LiveMatch) -> list[Change]:
        self._turn_away_strangers(live)
        before, self._table = self._table, documents.table(live, self._audience)
        self._table_source = documents.table_source(live)
        return changes_between(before, self._table)

    def _turn_away_strangers(self, live: LiveMatch) -> None:
        if self._audience != SPECTATOR:
            for outbox, seat_pass in self.watchers.items():
                if not seat_pass.admits_to(live.seats[self._audience - 1]):
                    outbox.close(seat_pass.refusal())


def _differing(before: Raw, now: Raw) -> tuple[Any, Any]:
    """Two views, less the fields that they share. They are kept as JSON: decoded, they take ten times the memory."""
    try:
        old, new = _fields_of(before), _fields_of(now)
    except ValidationError:
        return decode(before), decode(now)
    return (
        {field: decode(value) for field, value in old.items() if value != new.get(field)},
        {field: decode(value) for field, value in new.items() if value != old.get(field)},
    )


class Feeds:
    def __init__(self) -> None:
        self._feeds: dict[tuple[LiveMatch, int], Feed] = {}

    @contextmanager
    def watch(self, live: LiveMatch, seat_pass: Pass, past: Past, outbox: Outbox) -> Iterator[None]:
        """Nothing here waits, so no move can fall between the document and the first update."""
        outbox.send(documents.document(live, seat_pass.seat, past))
        key = (live, seat_pass.seat)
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
