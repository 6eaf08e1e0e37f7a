"""A host's commands work on the club's database directly, whether or not the server is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Connection, Engine

from fogtable.server.errors import CannotServe
from fogtable.server.settings import Settings
from fogtable.server.storage.connect import database_url, open_engine, refusing_to_serve

DatabaseOption = Annotated[str | None, typer.Option("--database", help="A URL or a SQLite file, as for `serve`.")]


@contextmanager
def existing_club(database: str | None) -> Iterator[Engine]:
    """A mistyped path must not found a new, empty club."""
    where = database or Settings().database
    url = database_url(where)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").exists():
        raise CannotServe(f"There is no database at {url.database}.")
    engine = open_engine(where)
    with refusing_to_serve(engine):
        try:
            yield engine
        finally:
            engine.dispose()


@contextmanager
def changing(database: str | None) -> Iterator[Connection]:
    with existing_club(database) as engine, engine.execution_options(writes=True).begin() as connection:
        yield connection
