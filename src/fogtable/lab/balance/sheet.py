"""A balance report as CSV, one figure a row."""

import csv
import io
from collections.abc import Iterator

from fogtable.lab.balance.figures import Figures
from fogtable.lab.balance.study import Balance
from fogtable.lab.intervals import Estimate

Row = tuple[str | float, ...]


def balance_csv(balance: Balance) -> str:
    rows: list[Row] = [("setting", "games", "figure", "of", "value", "low", "high")]
    for figures in (balance.main, *balance.variants):
        rows += [(figures.label, figures.games, *row) for row in _rows(figures)]
    rows += [(balance.main.label, item.games, "score", item.label, *_cells(item.score)) for item in balance.thinking]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue()


def _rows(figures: Figures) -> Iterator[Row]:
    for seat, rate in enumerate(figures.win_rates, 1):
        yield ("win rate", f"seat {seat}", *_cells(rate))
    yield ("draws", "", *_cells(figures.draws))
    yield ("mean length", "", *_cells(figures.length))
    for moves, games in figures.lengths.items():
        yield ("games of length", moves, games, "", "")
    for ending, games in figures.endings.items():
        yield ("games ending", ending, games, "", "")
    for item in figures.favoured:
        yield ("winners' lead", item.term, *_cells(item.lead))


def _cells(estimate: Estimate) -> Row:
    return round(estimate.mean, 6), round(estimate.low, 6), round(estimate.high, 6)


def _inert(cell: str | float) -> str | float:
    """A spreadsheet would run a move such as `+2` as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
