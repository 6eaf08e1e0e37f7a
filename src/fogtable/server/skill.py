"""Ratings: openskill's Bradley-Terry model, on the familiar scale on which a newcomer has 1500."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from fogtable.server.messages import Rating

PROVISIONAL_SIGMA = 150.0


class Skill(NamedTuple):
    mu: float = 1500.0
    sigma: float = 350.0

    @property
    def shown(self) -> Rating:
        return Rating(round(self.mu), provisional=self.sigma > PROVISIONAL_SIGMA)


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    # This beta makes 400 points worth about ten to one, as in Elo's system. With openskill's own gamma,
    # a rating would stay provisional for a hundred matches.
    model = BradleyTerryFull(beta=120.0, tau=10.0, gamma=lambda *_: 1 / (len(skills) - 1))
    teams = model.rate([[model.rating(skill.mu, skill.sigma)] for skill in skills], ranks=[*map(float, ranks)])
    # The model counts a table as so many separate duels, though they all turned on the same luck.
    weight = 1 / math.sqrt(len(skills) - 1)
    return [Skill(old.mu + weight * (new.mu - old.mu), new.sigma) for old, (new,) in zip(skills, teams, strict=True)]
