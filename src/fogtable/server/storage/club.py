"""The one row about the club itself."""

from sqlalchemy import Connection, select, update

from fogtable.server.keys import new_id
from fogtable.server.storage.schema import club


def found(connection: Connection) -> tuple[str, float]:
    """The club's id and its time. This always writes, so that an unwritable database is found at start-up."""
    if connection.execute(update(club).values(time=club.c.time)).rowcount == 0:
        connection.execute(club.insert().values(id=new_id(), time=0.0))
    row = connection.execute(select(club.c.id, club.c.time)).one()
    return row.id, row.time


def keep_time(connection: Connection, now: float) -> None:
    connection.execute(update(club).values(time=now))


def takes_sign_ups(connection: Connection) -> bool:
    return bool(connection.scalar(select(club.c.sign_ups)))


def set_sign_ups(connection: Connection, *, taken: bool) -> None:
    found(connection)
    connection.execute(update(club).values(sign_ups=taken))
