"""How often things may be done. Limits by address are wide, since a whole party shares one."""

from typing import NamedTuple

from limits import RateLimitItem, parse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from fogtable.server.errors import TooMany


class Rate(NamedTuple):
    what: str
    most: RateLimitItem


SIGN_INS_A_NAME = Rate("password attempts for this name", parse("10 per minute"))
SIGN_INS_AN_ADDRESS = Rate("password attempts from your network", parse("200 per 5 minutes"))
SIGN_UPS_AN_ADDRESS = Rate("sign-ups from your network", parse("200 per hour"))
GUESTS_AN_ADDRESS = Rate("new visitors from your network", parse("1000 per hour"))
STARTS_A_PERSON = Rate("new matches", parse("40 per minute"))
STARTS_AN_ADDRESS = Rate("new matches from your network", parse("600 per minute"))
TALK_A_SEAT = Rate("messages", parse("40 per 20 seconds"))


class Rates:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def count(self, rate: Rate, *who: str) -> None:
        if self._enabled and not await self._limiter.hit(rate.most, rate.what, *who):
            raise TooMany(f"Too many {rate.what}: the limit is {rate.most}. Wait a little, and try again.")
