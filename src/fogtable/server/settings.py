"""What a host can set, by flag or by a FOGTABLE_* environment variable."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


def default_database() -> str:
    return str(user_data_path("fogtable", appauthor=False) / "club.sqlite")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FOGTABLE_", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    lan: bool = False
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    """What links begin with, behind a reverse proxy."""
    database: str = Field(default_factory=default_database)
    """A database URL, or the path of a SQLite file."""
    workers: int = Field(default=2, ge=1, le=64)
    """How many processes the computer thinks in."""
    warm: bool = True
    """Whether workers load every game's bots at start-up, rather than at their first move."""
    rate_limits: bool = True
    game_files: tuple[Path, ...] = ()
