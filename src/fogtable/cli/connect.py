"""`fogtable connect`."""

import asyncio
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from fogtable.bots.bot import Bot
from fogtable.client.connection import Connection
from fogtable.client.player import AnyBot, Player
from fogtable.core.errors import UnknownBot, UnknownGame
from fogtable.core.registry import find_game
from fogtable.lab.bot_file import make_bot
from fogtable.lab.game_file import load_game_file, locate
from fogtable.lab.python_file import PythonFile


def connect(
    url: Annotated[str, typer.Argument(help="The club's address, such as http://127.0.0.1:8000.")],
    token: Annotated[str, typer.Option(envvar="FOGTABLE_TOKEN", help="The bot account's token.")],
    bot: Annotated[str, typer.Option(help="A bot's .py file, or a built-in level such as hard.")],
    game: Annotated[list[Path] | None, typer.Option(help="A game's .py file that the club serves. Repeatable.")] = None,
) -> None:
    """Play as a bot account: accept challenges, and run a local bot on each seat's view."""
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger("fogtable").setLevel(logging.INFO)
    for path in game or ():
        load_game_file(path)
    source = locate(bot)
    games = source.only_subclass(Bot).games if isinstance(source, PythonFile) else ()

    @cache
    def bot_for(name: str) -> AnyBot | None:
        with suppress(UnknownGame, UnknownBot):
            return make_bot(source, find_game(name)) if not games or name in games else None
        return None

    with suppress(KeyboardInterrupt):
        asyncio.run(Player(Connection(url, token), bot_for).run())
