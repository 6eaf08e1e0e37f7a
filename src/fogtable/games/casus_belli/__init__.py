"""Casus Belli, from David Bolton's 2006 design: conquest under fog."""

from fogtable.games.casus_belli.game import CasusBelli

__all__ = ["CasusBelli"]
