"""What the end of a round is worth. Every level aims at this."""

from fogtable.games.smoke_screen.units import Unit

RANSOM_RATE = 0.6
"""The health that a prisoner is worth for each point of its attack and health."""


def outlook(mine: int, theirs: int, prisoner_edge: float, last_round: bool) -> float:
    """A rough chance of winning the match from these healths. Numba compiles this too, so it uses only numbers."""
    if mine <= 0 or theirs <= 0 or last_round:
        return 0.5 if mine == theirs else 1.0 * (mine > theirs)
    # The margin of 2 is there because the last few points of health all fall to a single survivor.
    my_strength = (mine + 2 + max(0.0, prisoner_edge)) ** 2
    their_strength = (theirs + 2 + max(0.0, -prisoner_edge)) ** 2
    return my_strength / (my_strength + their_strength)


def ransom(prisoner: Unit | None) -> float:
    """What a round's service from a prisoner is worth, in health."""
    return RANSOM_RATE * (prisoner.attack + prisoner.health) if prisoner else 0.0
