import asyncio

import pytest
from sqlalchemy import Connection, select, update

from fogtable.server.errors import StorageFailed, TooMany
from fogtable.server.model.events import RoomChanged
from fogtable.server.storage.announcing import announce
from fogtable.server.storage.schema import people
from tests.server.harness import me


def test_a_refused_write_is_undone_alone_and_its_group_is_not_run_again(own_server, any_database):
    server, runs, heard = own_server(any_database), [], []
    ids = {name: me(server.browser("Guest"))["id"] for name in ("Ada", "Refused", "Ben")}
    server.club.listeners.add(RoomChanged, lambda event: heard.append(event.room_id))

    def rename(connection, name):
        runs.append(name)
        connection.execute(update(people).filter_by(id=ids[name]).values(name=name))
        announce(connection, RoomChanged(name))
        if name == "Refused":
            raise TooMany("No.")

    async def together():
        return await asyncio.gather(*(server.club.database.write(rename, name) for name in ids), return_exceptions=True)

    assert [type(outcome) for outcome in server.run(together())] == [type(None), TooMany, type(None)]
    assert (runs, heard) == (list(ids), ["Ada", "Ben"])
    assert server.read(lambda connection: set(connection.scalars(select(people.c.name)))) == {"Ada", "Guest", "Ben"}


def test_an_outage_is_logged_once_however_many_requests_it_fails(own_server, caplog):
    server = own_server()
    for table in ("missing", "missing", "missing", "absent"):
        with pytest.raises(StorageFailed, match=table):
            server.run(server.club.database.read(Connection.exec_driver_sql, f"SELECT * FROM {table}"))
    assert [line for line in caplog.messages if "database failed" in line] == [
        "The database failed: no such table: missing",
        "The database failed: no such table: absent",
    ]
