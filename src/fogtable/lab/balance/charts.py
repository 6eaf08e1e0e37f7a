"""Charts as plain SVG, so that the page needs no script. They take their ink from the page, light or dark."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
import vl_convert

from fogtable.lab.intervals import Estimate

WIDTH = 390
ROW = 26
BINS = 24
BRASS = "#b9822b"
INK = "currentColor"
AXIS = {
    "domain": False,
    "ticks": False,
    "gridColor": INK,
    "gridOpacity": 0.12,
    "labelColor": INK,
    "labelFontSize": 13,
    "labelLimit": 170,
    "labelFlush": False,
    "labelPadding": 10,
    "titleColor": INK,
    "titleFontSize": 13,
    "titleFontWeight": "normal",
    "titlePadding": 8,
}


def interval_chart(rows: Sequence[tuple[str, Estimate]], title: str, style: str, even: float | None = None) -> str:
    """A dot and its 95% interval for each row, and a dashed line where things would be even."""
    values = [{"label": label, "mean": item.mean, "low": item.low, "high": item.high} for label, item in rows]
    base = alt.Chart({"values": values}).encode(y=alt.Y("label:N", sort=None, title=None))
    axis = alt.Axis(format=style.replace("%", "~%"), title=title, tickCount=4)
    layers = [
        base.mark_rule(color=BRASS, strokeWidth=3, opacity=0.55).encode(x=alt.X("low:Q", axis=axis), x2="high:Q"),
        base.mark_circle(color=BRASS, size=110, opacity=1).encode(x="mean:Q"),
    ]
    if even is not None:
        line = alt.Chart({"values": [{"even": even}]}).mark_rule(color=INK, strokeDash=[4, 4], opacity=0.7)
        layers.insert(0, line.encode(x=alt.X("even:Q", axis=axis)))
    return _svg(alt.layer(*layers).properties(width=WIDTH, height=ROW * max(2, len(rows))))


def length_chart(lengths: Mapping[int, int]) -> str:
    shortest = min(lengths)
    # Where games end only on every second or tenth move, a bar spans whole steps of that size.
    step = math.gcd(*(moves - shortest for moves in lengths)) or 1
    width = step * math.ceil(((max(lengths) - shortest) // step + 1) / BINS)
    bins: Counter[float] = Counter()
    for moves, games in lengths.items():
        bins[moves - (moves - shortest) % width + (width - step) / 2] += games
    margin = 0.42 * width
    values = [{"from": middle - margin, "to": middle + margin, "games": games} for middle, games in bins.items()]
    ticks = alt.Axis(format=",d", tickMinStep=1, tickCount=min(6, len(bins) + 1), grid=False)
    chart = alt.Chart({"values": values}).mark_rect(color=BRASS)
    chart = chart.encode(
        x=alt.X("from:Q", title="moves", scale=alt.Scale(zero=False, nice=False, padding=8), axis=ticks),
        x2="to:Q",
        y=alt.Y("games:Q", axis=alt.Axis(format=",d", tickCount=4, tickMinStep=1)),
        y2=alt.datum(0),
    )
    return _svg(chart.properties(width=WIDTH, height=130))


def _svg(chart: Any) -> str:
    fitted = chart.properties(autosize={"type": "fit-x", "contains": "padding"})
    styled = fitted.configure(background="transparent", font="sans-serif", axis=AXIS, view={"stroke": None})
    return vl_convert.vegalite_to_svg(styled.to_dict(validate=False))
