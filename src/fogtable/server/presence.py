"""Who is here: at a seat, or anywhere on the site. Counted in the club's time, so downtime makes nobody absent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fogtable.server.club_time import ClubTime

REMEMBERED_SECONDS = 600.0


def at_seat(match_id: str, seat: int) -> str:
    return f"seat:{match_id}:{seat}"


def on_site(person_id: str) -> str:
    return f"person:{person_id}"


class Presence:
    def __init__(self, club_time: ClubTime) -> None:
        self._club_time = club_time
        self._open: Counter[str] = Counter()
        self._last_seen: dict[str, float] = {}
        self._known_since = club_time.now()

    @contextmanager
    def here(self, who: str) -> Iterator[None]:
        self._open[who] += 1
        try:
            yield
        finally:
            self._open[who] -= 1
            if not self._open[who]:
                del self._open[who]
            self.touch(who)

    def touch(self, who: str) -> None:
        self._last_seen[who] = self._club_time.now()

    async def gone_for(self, people: Sequence[str]) -> list[float]:
        """Seconds since each was last here, or since this server began to know."""
        now = self._club_time.now()
        return [0.0 if who in self._open else now - self._last_seen.get(who, self._known_since) for who in people]

    def forget_the_long_gone(self) -> None:
        cutoff = self._club_time.now() - REMEMBERED_SECONDS
        self._last_seen = {who: seen for who, seen in self._last_seen.items() if seen > cutoff}
