"""The other servers of a club. The database holds the truth; what passes between peers only hints at it."""

from collections.abc import Callable, Iterable, Sequence

from limits import RateLimitItem


class Peers:
    """A server with none. redis_peers.py has the kind that has some."""

    exist = False
    reachable = True

    def tell(self, topic: str) -> None:
        """Hint that something under this topic has changed."""

    async def listen(self, hear: Callable[[str], None]) -> None:
        """Pass on the peers' hints, until cancelled."""

    async def report_here(self, people: Iterable[str], now: float) -> None:
        """Say who is connected to this server."""

    async def last_seen(self, people: Sequence[str], now: float) -> Sequence[float]:
        """When each was last connected to a peer, in the club's time. In doubt, it is now."""
        return [float("-inf")] * len(people)

    async def within_rate(self, most: RateLimitItem, *who: str) -> bool | None:
        """Count one more across all servers. None if this server must count alone."""
        return None

    async def close(self) -> None:
        """Let go of any connections."""
