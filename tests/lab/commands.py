"""Running `fogtable` inside the test's process, as a person would from a shell."""

import contextlib
import io
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from fogtable.cli import main
from fogtable.core import registry

ROOT = Path(__file__).parents[2]
KUHN = ROOT / "examples" / "kuhn_poker.py"
LIARS_DICE = ROOT / "examples" / "liars_dice.py"
LOWEST_BID = ROOT / "tests" / "toys" / "lowest_bid.py"
PROSPECTORS = ROOT / "tests" / "toys" / "prospectors.py"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    status = 0
    with (
        mock.patch.object(sys, "argv", ["fogtable", *map(str, arguments)]),
        forgetting_games(),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def forgetting_games():
    """Games registered inside this block do not reach other tests' lobbies."""
    return mock.patch.dict(registry._loaded)


def edited(source, folder, old, new):
    """A copy of a game's file with one change."""
    text = source.read_text(encoding="utf-8")
    assert old in text
    copy = folder / source.name
    copy.write_text(text.replace(old, new), encoding="utf-8")
    return copy
