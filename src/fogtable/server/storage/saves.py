"""Save slots. Each holds a record, so it opens in every later release."""

import time

from sqlalchemy import Connection, select

from fogtable.core.record import Record
from fogtable.server.errors import NotFound, SlotTaken
from fogtable.server.messages import SaveSlot
from fogtable.server.storage.schema import saves


def listed(connection: Connection, person_id: str, game: str) -> list[SaveSlot]:
    query = select(saves.c.slot, saves.c.label, saves.c.players, saves.c.saved_at).order_by("slot")
    return [SaveSlot(*row) for row in connection.execute(query.filter_by(person_id=person_id, game=game))]


def fill(connection: Connection, person_id: str, slot: int, label: str, record: Record) -> None:
    place = {"person_id": person_id, "game": record.game, "slot": slot}
    if connection.scalar(select(saves.c.slot).filter_by(**place)) is not None:
        raise SlotTaken(f"Slot {slot} already holds a game.")
    contents = {"label": label, "players": record.players, "record": record.text(), "saved_at": time.time()}
    connection.execute(saves.insert(), place | contents)


def overwrite(connection: Connection, person_id: str, slot: int, label: str, record: Record) -> None:
    empty(connection, person_id, record.game, slot)
    fill(connection, person_id, slot, label, record)


def empty(connection: Connection, person_id: str, game: str, slot: int) -> None:
    connection.execute(saves.delete().filter_by(person_id=person_id, game=game, slot=slot))


def record_in(connection: Connection, person_id: str, game: str, slot: int) -> str:
    text: str | None = connection.scalar(select(saves.c.record).filter_by(person_id=person_id, game=game, slot=slot))
    if text is None:
        raise NotFound(f"Slot {slot} is empty.")
    return text
