"""Wake-ups by topic, for pages that show rows: a woken socket reads them again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Signals:
    def __init__(self) -> None:
        self._sleepers: dict[str, set[asyncio.Event]] = {}

    def send(self, topic: str) -> None:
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
