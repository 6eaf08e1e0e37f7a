"""What sets the levels apart. No level is given anything but its view."""

from msgspec import Struct


class Skill(Struct, frozen=True, kw_only=True):
    scouts: int
    """Units that explore each landmass at once."""
    first_fleet: int
    """The round from which it wants a fleet."""
    troops_a_fleet: float
    """It builds another fleet when it has this many land units for each."""
    least_load: int
    """A fleet waits for this many passengers."""
    seeks_land: bool
    """Whether it explores where land is likely, rather than whatever is nearest."""
    uses_labs: bool
    values_mines: bool
    """Whether a steel mine draws troops from farther than anything else."""
    guards_the_coast: bool
    """Whether it garrisons coastal cities before an enemy is in sight."""
    combines_attacks: bool
    """Whether it counts the attackers who could follow, when it weighs a fight."""
    hunts: bool
    """Whether its fleets go looking for something to strike, rather than strike what they happen upon."""
    repairs: bool
    keeps_its_distance: bool
    """Whether its fleets wait out of reach of a stronger navy until they match it."""


EASY = Skill(
    scouts=1,
    first_fleet=14,
    troops_a_fleet=8,
    least_load=2,
    seeks_land=False,
    uses_labs=False,
    values_mines=False,
    guards_the_coast=False,
    combines_attacks=False,
    hunts=False,
    repairs=False,
    keeps_its_distance=False,
)
NORMAL = Skill(
    scouts=2,
    first_fleet=8,
    troops_a_fleet=4,
    least_load=3,
    seeks_land=True,
    uses_labs=False,
    values_mines=False,
    guards_the_coast=False,
    combines_attacks=True,
    hunts=False,
    repairs=False,
    keeps_its_distance=False,
)
HARD = Skill(
    scouts=3,
    first_fleet=4,
    troops_a_fleet=2,
    least_load=2,
    seeks_land=True,
    uses_labs=True,
    values_mines=True,
    guards_the_coast=True,
    combines_attacks=True,
    hunts=True,
    repairs=True,
    keeps_its_distance=True,
)
