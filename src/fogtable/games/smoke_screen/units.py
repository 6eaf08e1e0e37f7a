"""The units and the lanes."""

from typing import Literal, TypeAlias

from msgspec import Struct

Lane: TypeAlias = Literal["left", "centre", "right"]

LANES: tuple[Lane, ...] = ("left", "centre", "right")
"""In the order in which they fight."""


class Unit(Struct, frozen=True):
    name: str
    attack: int
    health: int


ARMY = (
    Unit("peasant", attack=1, health=1),
    Unit("swordsman", attack=2, health=2),
    Unit("knight", attack=3, health=3),
    Unit("pikeman", attack=3, health=1),
    Unit("shieldman", attack=1, health=2),
)
