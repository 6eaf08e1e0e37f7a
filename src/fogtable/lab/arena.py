"""Bots against each other."""

from collections.abc import Sequence

from msgspec import Struct

from fogtable.lab.intervals import share_of
from fogtable.lab.trials import Lineup, Outcome


class Standing(Struct, frozen=True):
    name: str
    score: float
    interval: tuple[float, float]


class Standings(Struct, frozen=True):
    games: int
    bots: list[Standing]


def standings(lineup: Lineup, outcomes: Sequence[Outcome]) -> Standings:
    """Each player's mean share of a game's one point, in the line-up's order."""
    bots = []
    for index, player in enumerate(lineup.players):
        score = share_of([outcome.points[lineup.seat_of(index, outcome.number) - 1] for outcome in outcomes])
        bots.append(Standing(player.name, score.mean, (score.low, score.high)))
    return Standings(len(outcomes), bots)
