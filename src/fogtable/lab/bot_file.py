"""A bot from one Python file."""

import os
from typing import Any

from fogtable.bots.bot import Bot
from fogtable.bots.roster import load_bot
from fogtable.core.game import AnyGame
from fogtable.lab.python_file import BadFile, PythonFile, describe_error


def load_bot_file(path: str | os.PathLike[str], game: AnyGame) -> Bot[Any, Any]:
    """The one Bot that the file defines, ready to play this game."""
    return make_bot(PythonFile.read(path), game)


def make_bot(source: str | PythonFile, game: AnyGame) -> Bot[Any, Any]:
    if isinstance(source, str):
        return load_bot(game, source)
    player = source.only_subclass(Bot)
    try:
        bot: Bot[Any, Any] = player(game)
    except Exception as error:
        raise BadFile(f"{source.path}: {player.__name__}(game) fails: {describe_error(error)}") from error
    return bot
