"""How a lane fights. Pairs are (seat 1, seat 2)."""

from functools import lru_cache

from msgspec import Struct

from fogtable.games.smoke_screen.units import CAPTOR, Unit, Units


class Blow(Struct, frozen=True):
    """The two front units strike at once, unless one takes the other prisoner."""

    places: tuple[int, int]
    """Where each stands in its queue, from 0."""
    health: tuple[int, int]
    """What each has left afterwards. At 0 it leaves the lane, as a captor and its prisoner both do."""
    captor: int | None = None
    """The seat that takes a prisoner."""


class Fight(Struct, frozen=True):
    queues: tuple[Units, Units]
    blows: tuple[Blow, ...]
    damage: tuple[int, int]
    """What each seat takes from the other's survivors."""
    prisoners: tuple[Unit | None, Unit | None]
    """Whom each seat's captor took."""


_shared_blow = lru_cache(4096)(Blow)
"""Thousands of fights are made of a few hundred blows."""


@lru_cache(maxsize=1 << 15)
def fight(first: Units, second: Units) -> Fight:
    """Front units trade blows until a queue is empty; then every survivor hits the enemy seat once."""
    health = [unit.health for unit in first], [unit.health for unit in second]
    blows = []
    prisoners: list[Unit | None] = [None, None]
    one = two = 0
    while one < len(first) and two < len(second):
        captor = _captor(first[one], second[two])
        if captor:
            prisoners[captor - 1] = second[two] if captor == 1 else first[one]
        health[0][one] = 0 if captor else max(0, health[0][one] - second[two].attack)
        health[1][two] = 0 if captor else max(0, health[1][two] - first[one].attack)
        blows.append(_shared_blow((one, two), (health[0][one], health[1][two]), captor))
        one += health[0][one] == 0
        two += health[1][two] == 0
    damage = _attack(second[two:]), _attack(first[one:])
    return Fight((first, second), tuple(blows), damage, (prisoners[0], prisoners[1]))


def _captor(first: Unit, second: Unit) -> int | None:
    """Two captors fight as ordinary units."""
    if first == CAPTOR:
        return None if second == CAPTOR else 1
    return 2 if second == CAPTOR else None


def _attack(survivors: Units) -> int:
    return sum(unit.attack for unit in survivors)
