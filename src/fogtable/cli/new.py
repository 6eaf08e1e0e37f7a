"""`fogtable new`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from fogtable.lab.starter import write_starter


def new(
    name: Annotated[str, typer.Argument(help="The game's name, such as high-card.")],
    folder: Annotated[Path, typer.Option(metavar="DIR", help="Where to write it.")] = Path(),
) -> None:
    """Write a small working game with a secret, and its test, to start from."""
    game, test = write_starter(name, folder)
    file = shlex.quote(str(game))
    typer.echo(
        f"Wrote {game} and {test}. Next:\n\n"
        f"  fogtable serve --game {file}\n"
        f"  fogtable check {file}\n"
        f"  fogtable balance {file}"
    )
