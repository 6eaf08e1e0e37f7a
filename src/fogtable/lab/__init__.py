"""The designer's tools: the conformance check, the arena and balance reports."""

from fogtable.lab.bot_file import load_bot_file
from fogtable.lab.check import check_game
from fogtable.lab.game_file import load_game_file

__all__ = ["check_game", "load_bot_file", "load_game_file"]
