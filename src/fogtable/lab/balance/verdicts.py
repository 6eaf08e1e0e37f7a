"""What the figures say, in a sentence each. They claim only what the intervals support."""

import math
from statistics import NormalDist

from fogtable.lab.balance.figures import Figures
from fogtable.lab.balance.study import Balance


def seat_verdict(figures: Figures) -> str:
    even = 1 / len(figures.win_rates)
    seat, best = max(enumerate(figures.win_rates, 1), key=lambda item: item[1].mean)
    share = f"{best.mean:.0%} of the wins ({best.low:.0%} to {best.high:.0%})"
    # Some seat always comes out best, so the more seats there are, the further ahead it must be.
    luck = NormalDist().inv_cdf(1 - 0.05 * even) * math.sqrt(even * (1 - even) / figures.games)
    if best.mean > even + luck:
        return f"Seat {seat} is ahead, with {share}. An even share is {even:.0%}."
    return f"No seat is clearly ahead. The best, seat {seat}, has {share}."


def length_verdict(figures: Figures) -> str:
    shortest, longest = min(figures.lengths), max(figures.lengths)
    if shortest == longest:
        return f"Every game took {shortest:,} moves."
    return f"A game takes {figures.length.mean:,.1f} moves on average, and from {shortest:,} to {longest:,}."


def ending_verdict(figures: Figures) -> str:
    draws = figures.draws
    if not draws.mean:
        return "No game was drawn."
    return f"{draws.mean:.1%} of games were drawn ({draws.low:.1%} to {draws.high:.1%})."


def thinking_verdict(balance: Balance) -> str:
    method = "One seat thinks less or more than the others, and moves round the table."
    thinkers = balance.thinking[1:]
    if len(thinkers) < 2:
        return method
    least, most = thinkers[0], thinkers[-1]
    if most.score.low > least.score.high:
        return (
            f"Yes. {method} It wins {least.score.mean:.0%} with {least.label}, and {most.score.mean:.0%} with "
            f"{most.label}."
        )
    return f"Not clearly, for this bot in this many games. {method}"
