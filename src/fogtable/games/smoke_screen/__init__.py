"""Smoke Screen, by dollarone: bluffing in three lanes."""

from fogtable.games.smoke_screen.game import SmokeScreen

__all__ = ["SmokeScreen"]
