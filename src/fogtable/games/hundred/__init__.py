"""Hundred, by luda: secret alliances, theft and interest."""

from fogtable.games.hundred.game import Hundred

__all__ = ["Hundred"]
