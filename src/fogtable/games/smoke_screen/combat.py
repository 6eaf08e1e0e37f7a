"""How a lane fights. Pairs are (seat 1, seat 2)."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from fogtable.games.smoke_screen.units import Unit


class Blow(Struct, frozen=True):
    """The two front units strike at once."""

    places: tuple[int, int]
    """Where each stands in its queue, from 0."""
    health: tuple[int, int]
    """What each has left afterwards."""


class Fight(Struct, frozen=True):
    queues: tuple[tuple[Unit, ...], tuple[Unit, ...]]
    blows: tuple[Blow, ...]
    damage: tuple[int, int]
    """What each seat takes from the other's survivors."""


@lru_cache(maxsize=1 << 17)
def fight(first: tuple[Unit, ...], second: tuple[Unit, ...]) -> Fight:
    """Front units trade blows until a queue is empty; then every survivor hits the enemy seat once."""
    health = [unit.health for unit in first], [unit.health for unit in second]
    blows = []
    one = two = 0
    while one < len(first) and two < len(second):
        health[0][one] = max(0, health[0][one] - second[two].attack)
        health[1][two] = max(0, health[1][two] - first[one].attack)
        blows.append(Blow((one, two), (health[0][one], health[1][two])))
        one += health[0][one] == 0
        two += health[1][two] == 0
    return Fight((first, second), tuple(blows), damage=(_attack(second[two:]), _attack(first[one:])))


def _attack(survivors: Sequence[Unit]) -> int:
    return sum(unit.attack for unit in survivors)
