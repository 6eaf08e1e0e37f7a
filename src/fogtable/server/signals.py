"""Wake-ups by topic, for pages that show rows: a woken socket reads them again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from fogtable.server.peers import Peers


class Signals:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._sleepers: dict[str, set[asyncio.Event]] = {}

    def send(self, topic: str) -> None:
        self._peers.tell(topic)
        self.wake(topic)

    def wake_all(self) -> None:
        for topic in self._sleepers:
            self.wake(topic)

    def wake(self, topic: str) -> None:
        """On this server only."""
        for sleeper in self._sleepers.get(topic, ()):
            sleeper.set()

    @contextmanager
    def listen(self, *topics: str) -> Iterator[asyncio.Event]:
        sleeper = asyncio.Event()
        for topic in topics:
            self._sleepers.setdefault(topic, set()).add(sleeper)
        try:
            yield sleeper
        finally:
            for topic in topics:
                self._sleepers[topic].remove(sleeper)
                if not self._sleepers[topic]:
                    del self._sleepers[topic]
