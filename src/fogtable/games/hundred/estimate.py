"""What a seat can work out about the others from its own dossier."""

from dataclasses import dataclass

from fogtable.games.hundred.events import Defended, Foiled, Gave, Report, Spied, Stole
from fogtable.games.hundred.state import STARTING_POINTS, Page
from fogtable.games.hundred.view import View

GRUDGE_KEPT = 0.7
"""How much of a grudge, or of goodwill, is still felt a round later."""


@dataclass
class Estimate:
    """A best guess at one rival. Its points are at least 1, and its habits are shares of them."""

    points: float = STARTING_POINTS
    attack: float = 0.25
    defence: float = 0.4
    seen_in: int = 0
    """The last round in which it was spied on."""
    goodwill: float = 0.0
    """Above zero for help and alliances, below for attempts to rob or spy."""

    @property
    def bank(self) -> float:
        return max(0.0, 1 - self.attack - self.defence)


def estimate_rivals(view: View) -> dict[int, Estimate]:
    estimates = {seat: Estimate() for seat in range(1, len(view.standings) + 1) if seat != view.seat}
    for page in view.dossier:
        for report in page.reports:
            if report.seat == view.seat:
                _learn_from_own(estimates[report.target], report, page)
            else:
                _learn_from_theirs(estimates[report.seat], report)
        living = {seat: guess for seat, guess in estimates.items() if _lived_in(view, seat, page.round)}
        _end_round(living, page)
    # A spectator, or a seat that is out, has rounds with no page.
    for _ in range(len(view.dossier) + 1, view.round):
        for guess in estimates.values():
            guess.points *= 1 + guess.bank / 4
    return {seat: estimates[seat] for seat in view.rivals}


def _learn_from_own(rival: Estimate, report: Report, page: Page) -> None:
    # A steal or a spy works against any defence up to this share of the rival's points.
    reach = max(0, page.order.split.attack - page.order.amount) / rival.points
    if isinstance(report, Spied):
        trust = 0.6 if rival.seen_in else 0.8
        rival.attack += trust * (report.split.attack / report.points - rival.attack)
        rival.defence += trust * (report.split.defence / report.points - rival.defence)
        rival.points, rival.seen_in = report.points, page.round
    elif isinstance(report, Stole):
        rival.defence = min(rival.defence * 0.95, reach)
        # A rival that outlives the theft was richer than the loot, whatever the guess was.
        rival.points = max(1.0, report.loot / 5, rival.points - report.loot)
    elif isinstance(report, Foiled):
        rival.defence = min(1.0, max(rival.defence, reach) + 0.08)
    elif isinstance(report, Gave):
        rival.points += report.amount


def _learn_from_theirs(rival: Estimate, report: Report) -> None:
    if isinstance(report, Foiled):
        rival.goodwill -= 1.5 if report.action == "steal" else 0.5
    elif isinstance(report, Defended):
        rival.points = max(rival.points, report.amount)
        rival.goodwill += 1 if report.amount else 0
    elif isinstance(report, Gave):
        rival.points = max(1.0, rival.points - report.amount)
        rival.goodwill += min(2.0, report.amount / 10)


def _end_round(rivals: dict[int, Estimate], page: Page) -> None:
    cleared = {*page.ties.allies, *(report.seat for report in page.reports)}
    suspects = [guess for seat, guess in rivals.items() if seat not in cleared] if page.missing else []
    for suspect in suspects:
        suspect.points += page.missing / len(suspects)
        suspect.goodwill -= 2 / len(suspects)
    for seat, guess in rivals.items():
        guess.points *= 1 + guess.bank / 4
        friendly = seat in page.ties.allies or seat in page.ties.suitors
        guess.goodwill = guess.goodwill * GRUDGE_KEPT + (0.3 if friendly else 0)


def _lived_in(view: View, seat: int, round_number: int) -> bool:
    out_in = view.standings[seat - 1].out_in
    return out_in is None or out_in >= round_number
