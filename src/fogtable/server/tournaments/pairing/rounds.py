"""How many rounds a tournament has, and the tables of each."""

from collections.abc import Collection, Sequence
from math import ceil

from fogtable.server.model.tournaments import Format, Rules, Table
from fogtable.server.tournaments import scoring
from fogtable.server.tournaments.pairing import knockout, round_robin
from fogtable.server.tournaments.pairing.history import History


def count_rounds(rules: Rules, entrants: int) -> int:
    if rules.format is Format.KNOCKOUT:
        return knockout.count_rounds(entrants, rules.seats)
    swiss_rounds = (entrants - 1).bit_length() + 1
    if rules.seats == 2:
        all_meet = round_robin.count_rounds(entrants)
        return all_meet if rules.format is Format.ROUND_ROBIN else min(rules.rounds or swiss_rounds, all_meet)
    # Enough for all to meet, if none met twice, and for each to have every seat.
    all_meet = max(ceil((entrants - 1) / (rules.seats - 1)), min(entrants, rules.seats))
    return rules.rounds or (all_meet if rules.format is Format.ROUND_ROBIN else swiss_rounds)


def pair_round(
    rules: Rules,
    rounds: int,
    entrants: Sequence[int],
    earlier: Sequence[Table],
    *,
    gone: Collection[int] = (),
    blocks: Collection[tuple[int, int]] = (),
) -> list[Table]:
    """The round after `earlier`. Those who are `gone` forfeit where the format has a place kept for them."""
    number = earlier[-1].round + 1 if earlier else 1
    if rules.format is Format.ROUND_ROBIN and rules.seats == 2:
        seated = round_robin.pair(len(entrants), number)
    elif rules.format is Format.KNOCKOUT:
        history = History(rules, earlier)
        seated = [_seat(group, rules, history) for group in _knockout(rules, entrants, earlier)]
    else:
        staying = [entrant for entrant in entrants if entrant not in gone]
        seated = _match_up(rules, staying, History(rules, earlier, blocks), rounds - number + 1)
    paired = (Table(round=number, number=index, entrants=each) for index, each in enumerate(seated, 1))
    return [scoring.settled(scoring.without(table, gone), rules, final=number == rounds) for table in paired]


def _match_up(rules: Rules, entrants: Sequence[int], history: History, rounds_left: int) -> list[tuple[int, ...]]:
    # They bring NumPy and rustworkx, which a server need not hold until it pairs a round.
    from fogtable.server.tournaments.pairing import swiss, tables

    if rules.seats == 2:
        return swiss.pair(entrants, history)
    if rules.format is Format.SWISS:
        groups = tables.by_score(entrants, rules.seats, history)
    else:
        groups = tables.by_meetings(entrants, rules.seats, history, rounds_left)
    return [_seat(group, rules, history) for group in groups]


def _knockout(rules: Rules, entrants: Sequence[int], earlier: Sequence[Table]) -> list[list[int]]:
    if not earlier:
        return knockout.first_round(len(entrants)) if rules.seats == 2 else knockout.deal(entrants, rules.seats)
    last = (table for table in earlier if table.round == earlier[-1].round)
    winners = [entrant for table in last for entrant in scoring.through(table, rules, final=False)]
    return knockout.next_round(winners) if rules.seats == 2 else knockout.deal(winners, rules.seats)


def _seat(group: list[int], rules: Rules, history: History) -> tuple[int, ...]:
    from fogtable.server.tournaments.pairing import tables

    if rules.seats > 2:
        return tables.in_seats(rules.filled(group), history)
    return history.seat_pair(*group) if len(group) == 2 else tuple(group)
