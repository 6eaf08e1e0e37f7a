"""Which moves a game's winners played more often than its losers."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from fogtable.core.record import Entry

Usage: TypeAlias = dict[str, tuple[float, float]]
"""For each term, the share of the winners' moves that held it, and of the losers'."""

WHOLE_MOVES_UNTIL = 1000
"""A longer game has too many different moves for any to recur, so only their words are counted."""


def usage_in(entries: Sequence[Entry], ranks: Sequence[int]) -> Usage | None:
    """None if nobody lost. A term is a whole move, or a word of one such as `knight`."""
    whole = len(entries) <= WHOLE_MOVES_UNTIL
    winners = _rates([move for seat, move in entries if ranks[seat - 1] == 1], whole)
    losers = _rates([move for seat, move in entries if ranks[seat - 1] != 1], whole)
    if not winners or not losers:
        return None
    return {term: (winners.get(term, 0.0), losers.get(term, 0.0)) for term in winners | losers}


def _rates(moves: Sequence[str], whole: bool) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for move in moves:
        words = {word for word in move.split() if any(letter.isalpha() for letter in word)}
        counts.update(words | {move} if whole else words)
    return {term: count / len(moves) for term, count in counts.items()}
