"""What a series of games between equal bots shows."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from fogtable.lab.intervals import Estimate, mean_of, share_of
from fogtable.lab.trials import Outcome

FAVOURED_SHOWN = 12
RARE = 0.05
"""A term that stands in fewer of the decided games than this is left out."""


class Favoured(Struct, frozen=True):
    """A move, or a word of one, as a share of the moves that winners and losers made."""

    term: str
    winners: float
    losers: float
    lead: Estimate


class Figures(Struct, frozen=True):
    label: str
    games: int
    win_rates: list[Estimate]
    """One a seat. A game's one point is shared among its winners."""
    draws: Estimate
    """Games in which every seat ranked first."""
    length: Estimate
    """In moves."""
    lengths: dict[int, int]
    endings: dict[str, int]
    favoured: list[Favoured]


def figures_of(label: str, seats: int, outcomes: Sequence[Outcome]) -> Figures:
    endings = Counter(outcome.ending for outcome in outcomes)
    return Figures(
        label=label,
        games=len(outcomes),
        win_rates=[share_of([outcome.points[seat] for outcome in outcomes]) for seat in range(seats)],
        draws=share_of([seats > 1 and max(outcome.ranks) == 1 for outcome in outcomes]),
        length=mean_of([outcome.moves for outcome in outcomes]),
        lengths=dict(sorted(Counter(outcome.moves for outcome in outcomes).items())),
        endings=dict(sorted(endings.items(), key=lambda ending: (-ending[1], ending[0]))),
        favoured=_favoured(outcomes),
    )


def _favoured(outcomes: Sequence[Outcome]) -> list[Favoured]:
    """The terms in which winners and losers differ most surely, the winners' first."""
    decided = [outcome.usage for outcome in outcomes if outcome.usage]
    appearances = Counter(term for usage in decided for term in usage)
    terms = []
    for term in sorted(term for term, games in appearances.items() if games >= max(2, RARE * len(decided))):
        won, lost = zip(*(usage.get(term, (0.0, 0.0)) for usage in decided), strict=True)
        lead = mean_of([winners - losers for winners, losers in zip(won, lost, strict=True)])
        if lead.mean:
            terms.append(Favoured(term, mean_of(won).mean, mean_of(lost).mean, lead))
    surest = sorted(terms, key=lambda item: (item.lead.high - item.lead.low) / abs(item.lead.mean))[:FAVOURED_SHOWN]
    return sorted(surest, key=lambda item: -item.lead.mean)
