"""A balance report as one HTML page that loads nothing."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

from fogtable.lab.balance.charts import interval_chart, length_chart
from fogtable.lab.balance.figures import Figures
from fogtable.lab.balance.study import Balance
from fogtable.lab.balance.verdicts import ending_verdict, length_verdict, seat_verdict, thinking_verdict
from fogtable.lab.intervals import Estimate, share_of

Rows = Sequence[tuple[str, Estimate]]


def balance_page(balance: Balance) -> str:
    title = escape(f"{balance.title}: balance report")
    sections = "\n".join([*_main_sections(balance), *_variant_sections(balance.variants)])
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{files(__package__).joinpath("page.css").read_text(encoding="utf-8")}</style>
</head>
<body>
<header><h1>{title}</h1>{_method(balance)}</header>
<main>
{sections}
</main>
</body>
</html>
"""


def _method(balance: Balance) -> str:
    options = ", ".join(f"{key} = {value}" for key, value in balance.options.items()) or "default options"
    method = (
        f"{balance.main.games:,} games for {balance.seats} seats, with {options}. Every seat is the bot {balance.bot} "
        f"at {balance.effort:g} times its usual effort. Seed {balance.seed}. Bars are 95% intervals, and a dashed "
        "line marks where things would be even. People may find ways to play that these bots miss."
    )
    cut_short = f'<p class="warning">Stopped after {balance.played:,} of {balance.planned:,} games.</p>'
    return f"<p>{escape(method)}</p>{cut_short if balance.played < balance.planned else ''}"


def _main_sections(balance: Balance) -> Iterator[str]:
    main, even = balance.main, 1 / balance.seats
    if main.games:
        seats = [(f"Seat {seat}", rate) for seat, rate in enumerate(main.win_rates, 1)]
        yield _section("Win rate by seat", seat_verdict(main), _plot(seats, "share of wins", ".0%", even))
        lengths = _figure(length_chart(main.lengths), "Games by length") if len(main.lengths) > 1 else ""
        yield _section("Game length", length_verdict(main), lengths)
        endings = [(name, share_of([1] * games + [0] * (main.games - games))) for name, games in main.endings.items()]
        yield _section("Draws and endings", ending_verdict(main), _plot(endings, "share of games", ".0%"))
    if balance.thinking:
        scores = [(challenge.label, challenge.score) for challenge in balance.thinking]
        yield _section("Does thinking help?", thinking_verdict(balance), _plot(scores, "share of wins", ".0%", even))
    if main.favoured:
        yield _section(
            "What winners favour",
            "Moves, and words in moves, that winners play more or less often than losers. These are the clearest of "
            "many, so some stand out by luck; and a move may follow from being ahead rather than cause it.",
            _plot([(item.term, item.lead) for item in main.favoured], "winners' share minus losers'", "+.1%", 0),
        )


def _variant_sections(variants: Sequence[Figures]) -> Iterator[str]:
    if not variants:
        return
    counts = {len(item.win_rates) for item in variants}
    even = 1 / min(counts) if len(counts) == 1 else None
    # With two seats, the second's rate is only the rest of the first's.
    rates = [
        (f"{item.label}, seat {seat}", rate)
        for item in variants
        for seat, rate in enumerate(item.win_rates[:1] if counts == {2} else item.win_rates, 1)
    ]
    lengths = [(item.label, item.length) for item in variants]
    draws = [(item.label, item.draws) for item in variants]
    note = "Each setting changes one option and keeps the rest."
    yield _section("Options: win rate", note, _plot(rates, "share of wins", ".0%", even))
    yield _section("Options: game length", "The mean number of moves.", _plot(lengths, "moves", ",.0f"))
    yield _section("Options: draws", "Games in which every seat tied for first.", _plot(draws, "share of games", ".0%"))


def _section(heading: str, verdict: str, body: str) -> str:
    return f"<section><h2>{heading}</h2><p>{escape(verdict)}</p>{body}</section>"


def _figure(svg: str, description: str) -> str:
    return f'<div role="img" aria-label="{escape(description)}">{svg}</div>'


def _plot(rows: Rows, measure: str, style: str, even: float | None = None) -> str:
    """The chart, and the same figures as a table for those who cannot see it or want the digits."""
    digits = style.replace(".0", ".1")
    body = "".join(
        f"<tr><td>{escape(label)}</td><td>{item.mean:{digits}}</td>"
        f"<td>{item.low:{digits}} to {item.high:{digits}}</td></tr>"
        for label, item in rows
    )
    table = f"<table><tr><td></td><th>{escape(measure)}</th><th>95% interval</th></tr>{body}</table>"
    chart = _figure(interval_chart(rows, measure, style, even), f"A chart of {measure}; its figures follow")
    return f"{chart}<details><summary>Figures</summary>{table}</details>"
