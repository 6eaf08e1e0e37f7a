"""Tools that study a game by playing it."""
