"""A best-of-N series: each rematch is its next match, until it is decided."""

from collections.abc import Sequence

from fogtable.core.game import shares
from fogtable.server.messages import Series


def new_series(best_of: int, seats: int) -> Series | None:
    return None if best_of == 1 else Series(best_of, number=1, points=(0.0,) * seats)


def series_after(series: Series | None, ranks: Sequence[int] | None) -> Series | None:
    """With this match's result counted, if it has one."""
    if series is None or ranks is None:
        return series
    points = tuple(had + won for had, won in zip(series.points, shares(ranks), strict=True))
    leader, runner_up = sorted([*points, 0.0], reverse=True)[:2]
    to_play = series.best_of - series.number
    return Series(series.best_of, series.number, points, decided=to_play == 0 or leader > runner_up + to_play)


def next_in_series(series: Series | None, ranks: Sequence[int] | None, old_seats: Sequence[int]) -> Series | None:
    """`old_seats` gives, for each seat of the next match, where its player sat in this one."""
    after = series_after(series, ranks)
    if after is None:
        return None
    if after.decided:
        return new_series(after.best_of, len(old_seats))
    # An aborted match is played again.
    number = after.number if ranks is None else after.number + 1
    return Series(after.best_of, number, tuple(after.points[seat - 1] for seat in old_seats))
