"""Orders by rule of thumb: how `easy` always plays, and how any bot spies or helps."""

from collections.abc import Mapping
from math import ceil
from random import Random

from fogtable.games.hundred.bots.characters import Character
from fogtable.games.hundred.estimate import Estimate
from fogtable.games.hundred.notation import Order, Split
from fogtable.games.hundred.view import View

FRESH_ROUNDS = 3
"""How long a spy's report is trusted."""


def by_instinct(view: View, rivals: Mapping[int, Estimate], mark: int, traits: Character, dice: Random) -> Order:
    """Keep a fair part in defence, go for the mark with part of the rest, and bank what remains."""
    defence = ceil(view.points * dice.uniform(0.25, 0.55))
    spare = view.points - defence
    if mark:
        if wants_to_spy(view, rivals[mark], traits.curiosity, dice) and (spying := spy(view, mark, rivals[mark])):
            return spying
        amount = int((spare - rivals[mark].points * rivals[mark].defence) * dice.uniform(0.6, 1.0))
        if amount > spare // 10:
            return Order(Split(spare, defence, 0), "steal", mark, amount)
    quiet = Order(Split(0, defence, spare))
    return help_ally(view, rivals, quiet, traits, dice)


def wants_to_spy(view: View, rival: Estimate, curiosity: float, dice: Random) -> bool:
    stale = not rival.seen_in or view.round - rival.seen_in > FRESH_ROUNDS
    return stale and view.rounds_left > 1 and dice.random() < curiosity


def spy(view: View, target: int, rival: Estimate) -> Order | None:
    """A spy that is likely to get in, if one can be afforded."""
    attack = ceil(rival.points * min(1.0, rival.defence + 0.15))
    if attack > view.points * 0.7:
        return None
    defence = min(view.points - attack, ceil(view.points * 0.4))
    return Order(Split(attack, defence, view.points - attack - defence), "spy", target)


def help_ally(view: View, rivals: Mapping[int, Estimate], quiet: Order, traits: Character, dice: Random) -> Order:
    """Perhaps turn a pass into help for the best-liked ally: a small gift if it seems poor, or else a guard."""
    share = quiet.split.bank // 5
    if not view.ties.allies or not share or dice.random() >= traits.kindness:
        return quiet
    friend = max(view.ties.allies, key=lambda seat: rivals[seat].goodwill)
    if rivals[friend].points < view.points / 2:
        return Order(quiet.split, "give", friend, ceil(share / 3))
    return Order(Split(share, quiet.split.defence, quiet.split.bank - share), "defend", friend)
