"""One round's orders, settled. Every step reads the points held at its start, so order of arrival cannot matter."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from fogtable.games.hundred.events import Defended, Foiled, Gave, Report, Spied, Stole
from fogtable.games.hundred.notation import Order
from fogtable.games.hundred.state import Deed, Page, Player, interest_on

Orders: TypeAlias = Mapping[int, Order]
BySeat: TypeAlias = Mapping[int, int]


def resolve(players: Mapping[int, Player], orders: Orders) -> dict[int, Deed]:
    points = {seat: player.points for seat, player in players.items()}
    defence = reinforced_defence(orders)
    loot = steal(orders, points, defence)
    lost = _by_target(orders, loot)
    gifts = {seat: min(order.amount, points[seat] - lost[seat]) for seat, order in _doing("give", orders).items()}
    received = _by_target(orders, gifts)

    deeds = {}
    for seat, order in orders.items():
        left = points[seat] - lost[seat] - gifts.get(seat, 0)
        interest = interest_on(min(order.split.bank, left))
        deeds[seat] = Deed(
            seat=seat,
            ties=players[seat].ties,
            order=order,
            defence=defence[seat],
            succeeded=succeeds(order, defence),
            moved=loot.get(seat, 0) + gifts.get(seat, 0),
            betrayal=_betrays(players[seat], order),
            lost=lost[seat],
            interest=interest,
            points_after=left + interest + received[seat] + loot.get(seat, 0),
        )
    return deeds


def reinforced_defence(orders: Orders) -> dict[int, int]:
    lent = {seat: order.split.attack for seat, order in _doing("defend", orders).items()}
    helped = _by_target(orders, lent)
    return {seat: order.split.defence + helped[seat] for seat, order in orders.items()}


def succeeds(order: Order, defence: BySeat) -> bool:
    if order.action in ("steal", "spy"):
        return order.split.attack >= defence[order.target] + order.amount
    return True


def steal(orders: Orders, points: BySeat, defence: BySeat) -> dict[int, int]:
    """What each successful thief gets."""
    claims_on: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for thief, order in _doing("steal", orders).items():
        if succeeds(order, defence):
            claims_on[order.target][thief] = min(order.amount, points[order.target])
    loot = {}
    for victim, claims in claims_on.items():
        loot.update(share_out(points[victim], claims))
    return loot


def share_out(points: int, claims: BySeat) -> dict[int, int]:
    """Meet the claims if the points allow, and otherwise in proportion, by largest remainder."""
    claimed = sum(claims.values())
    if claimed <= points:
        return dict(claims)
    shares = {thief: claim * points // claimed for thief, claim in claims.items()}
    by_remainder = sorted(claims, key=lambda thief: (-(claims[thief] * points % claimed), thief))
    for thief in by_remainder[: points - sum(shares.values())]:
        shares[thief] += 1
    return shares


def pages(round_number: int, deeds: Mapping[int, Deed]) -> dict[int, Page]:
    """What each seat learns of the round."""
    told: dict[int, list[Report]] = {seat: [] for seat in deeds}
    for report in reports(deeds):
        for seat in audience_of(report):
            told[seat].append(report)
    return {
        seat: Page(
            round=round_number,
            ties=deed.ties,
            order=deed.order,
            reports=tuple(told[seat]),
            points_after=deed.points_after,
            missing=_promised(seat, deed.order, told[seat]) - deed.points_after,
        )
        for seat, deed in deeds.items()
    }


def reports(deeds: Mapping[int, Deed]) -> list[Report]:
    return [_report(deed, deeds[deed.order.target]) for deed in deeds.values() if deed.order.action != "pass"]


def audience_of(report: Report) -> tuple[int, ...]:
    """The target never hears of a steal or a spy that worked."""
    return (report.seat,) if isinstance(report, Stole | Spied) else (report.seat, report.target)


def _report(deed: Deed, target: Deed) -> Report:
    action = deed.order.action
    if action == "defend":
        return Defended(deed.seat, target.seat, deed.order.split.attack)
    if action == "give":
        return Gave(deed.seat, target.seat, deed.moved)
    if not deed.succeeded:
        return Foiled(deed.seat, target.seat, "steal" if action == "steal" else "spy")
    if action == "steal":
        return Stole(deed.seat, target.seat, deed.moved)
    return Spied(deed.seat, target.seat, target.ties.allies, target.order.split.total, target.order.split)


def _promised(seat: int, order: Order, told: list[Report]) -> int:
    """The points that a seat would have if nobody had robbed it, worked out from what it was told alone."""
    gifts = [report for report in told if isinstance(report, Gave)]
    left = order.split.total - sum(gift.amount for gift in gifts if gift.seat == seat)
    received = sum(gift.amount for gift in gifts if gift.target == seat)
    loot = sum(report.loot for report in told if isinstance(report, Stole))
    return left + interest_on(min(order.split.bank, left)) + received + loot


def _betrays(player: Player, order: Order) -> bool:
    return order.action == "steal" and bool(player.dossier) and order.target in player.dossier[-1].ties.allies


def _doing(action: str, orders: Orders) -> dict[int, Order]:
    return {seat: order for seat, order in orders.items() if order.action == action}


def _by_target(orders: Orders, amounts: BySeat) -> Counter[int]:
    totals: Counter[int] = Counter()
    for seat, amount in amounts.items():
        totals[orders[seat].target] += amount
    return totals
