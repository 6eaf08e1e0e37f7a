"""`fogtable balance`."""

import math
import os
import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from fogtable.bots.bot import Budget
from fogtable.cli import _lab
from fogtable.core.errors import BadOption, FogtableError
from fogtable.lab.balance.sheet import balance_csv
from fogtable.lab.balance.study import Balance, Study
from fogtable.lab.balance.verdicts import ending_verdict, length_verdict, seat_verdict
from fogtable.lab.game_file import load_game, locate

_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^\[]*\])")


def balance(
    game: _lab.GameArgument,
    games: Annotated[int, typer.Option(min=1, help="Games for each setting.")] = 200,
    seats: Annotated[int | None, typer.Option(help="How many seats play.", show_default="the fewest")] = None,
    bot: Annotated[str, typer.Option(help="The bot in every seat: a name, or a .py file.")] = "normal",
    effort: Annotated[float, typer.Option(help="How hard it thinks, as a multiple of its usual work.")] = 0.25,
    option: _lab.Options = None,
    options: _lab.OptionsFile = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="K=A,B,...", help="Compare values of an option, or of `seats`.")
    ] = None,
    seed: _lab.Seed = "0",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The page to write.", show_default="GAME-balance.html")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Also print the figures as JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Also print the figures as CSV.")] = False,
    workers: _lab.Workers = None,
    cluster: _lab.Cluster = None,
) -> None:
    """Play a game many times, and write a page on how fair, long and deep it is."""
    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv, not both.")
    if not 0 < effort < math.inf:
        raise typer.BadParameter("it must be a number above 0.", param_hint="--effort")
    source = locate(game)
    page = out or Path(f"{load_game(source).name}-balance.html")
    _check_writable(page)
    study = Study(
        source,
        _lab.read_player(bot, Budget(effort)),
        games=games,
        seats=seats,
        options=_lab.read_options(options, option),
        vary=[setting for pair in vary or () for setting in _settings(pair)],
        seed=seed,
    )
    complete = _lab.play_with_progress(study.series, workers, cluster, study.keep)
    result = study.balance()
    if as_json:
        typer.echo(msgspec.json.encode(result).decode())
    elif as_csv:
        typer.echo(balance_csv(result), nl=False)
    elif result.main.games:
        typer.echo("\n".join(verdict(result.main) for verdict in (seat_verdict, length_verdict, ending_verdict)))
    if result.played:
        _write(page, result)
        typer.echo(f"The report is in {page}.", err=as_json or as_csv)
    if not complete:
        raise typer.Exit(_lab.INTERRUPTED)


def _settings(pair: str) -> list[tuple[str, Any]]:
    key, values = _lab.split_pair(pair)
    texts = dict.fromkeys(text.strip() for text in _COMMA_OUTSIDE_BRACKETS.split(values) if text.strip())
    if not texts:
        raise BadOption(f"--vary {key} needs values, as in {key}=1,2,3.")
    return [(key, _lab.read_value(text)) for text in texts]


def _check_writable(page: Path) -> None:
    """Say so now, not after an hour of play."""
    if page.is_dir() or not page.parent.is_dir() or not os.access(page if page.exists() else page.parent, os.W_OK):
        raise FogtableError(f"The report cannot be written to {page}: name a file in a folder that you can write to.")


def _write(page: Path, result: Balance) -> None:
    # Altair takes a second to import, which `fogtable --help` should not pay.
    from fogtable.lab.balance.page import balance_page

    try:
        page.write_text(balance_page(result), encoding="utf-8")
    except OSError as error:
        raise FogtableError(f"The report cannot be written to {page}: {error.strerror}.") from None
