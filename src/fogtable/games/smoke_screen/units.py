"""The units and the lanes."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Lane: TypeAlias = Literal["left", "centre", "right"]

LANES: tuple[Lane, ...] = ("left", "centre", "right")
"""In the order in which they fight."""


class Unit(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    name: str
    attack: Annotated[int, Meta(ge=1, le=20)]
    health: Annotated[int, Meta(ge=1, le=20)]


Units: TypeAlias = tuple[Unit, ...]

ARMY = (
    Unit("peasant", attack=1, health=1),
    Unit("swordsman", attack=2, health=2),
    Unit("knight", attack=3, health=3),
    Unit("pikeman", attack=3, health=1),
    Unit("shieldman", attack=1, health=2),
)
CAPTOR = Unit("captor", attack=1, health=1)

CAPTURED = "captured "
"""Begins a prisoner's name, which sets it apart from its captor's own unit of that kind."""
