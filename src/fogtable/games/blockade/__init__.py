"""Blockade, by luda: a race in which a piece with nowhere to step dies."""

from fogtable.games.blockade.game import Blockade

__all__ = ["Blockade"]
