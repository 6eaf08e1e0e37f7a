"""Every installed game passes the check. `fogtable check GAME` runs it at full length."""

from importlib.metadata import entry_points

import pytest

from fogtable.core.registry import playable_games
from fogtable.lab import check_game

INSTALLED = [game for game in playable_games() if game.name in entry_points(group="fogtable.games").names]


@pytest.mark.parametrize("game", INSTALLED, ids=lambda game: game.name)
def test_the_game_conforms(game):
    short = {"round_limit": 8} if "round_limit" in game.types.options.__struct_fields__ else {}
    report = check_game(game, options=short, effort=0.25)
    assert report.fault is None, f"{report.fault}\n{report.fault.record and report.fault.record.text()}"
    assert report.positions >= 20
