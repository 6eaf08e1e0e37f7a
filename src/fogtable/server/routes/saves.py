"""Opening files, and save slots. Both are only for local matches."""

from typing import Annotated

from fastapi import Path

from fogtable.core.registry import find_game
from fogtable.server import files
from fogtable.server.bodies import NewSave
from fogtable.server.errors import Malformed, NotNow, Unauthorised
from fogtable.server.messages import MatchId, Progress, SaveSlot
from fogtable.server.routes.callers import Caller, MayStart, TheClub
from fogtable.server.routes.plumbing import Routes
from fogtable.server.storage import saves

SLOTS = 3
# Two devices' saves, once merged, can fill more than three.
AnySlot = Annotated[int, Path(ge=1, le=1000)]

routes = Routes()


@routes.post("/me/imports")
async def open_file(club: TheClub, person: Caller, _: MayStart, body: bytes) -> MatchId:
    return MatchId(await files.open_file(club, person, body))


@routes.get("/me/imports")
async def import_progress(club: TheClub, person: Caller) -> Progress:
    return club.imports.get(person.id, Progress(0, 0))


@routes.get("/me/saves/{game}")
async def list_saves(club: TheClub, person: Caller, game: str) -> list[SaveSlot]:
    return await club.database.read(saves.listed, person.id, find_game(game).name)


@routes.put("/me/saves/{game}/{slot}")
async def save(
    club: TheClub, person: Caller, game: str, slot: Annotated[int, Path(ge=1, le=SLOTS)], body: NewSave
) -> None:
    live = await club.hall.get(body.match)
    seat = next((seat for seat in live.seats if seat.person_id == person.id), None)
    if seat is None:
        raise Unauthorised("That match is not yours.")
    if not live.terms.local:
        raise NotNow("Only a local match can be saved. An online one is kept as it goes, and cannot be taken back.")
    if live.terms.game != find_game(game).name:
        raise Malformed(f"That is a match of {live.match.game.title}.")
    record = files.record_for(live, seat.number)
    await club.database.write(saves.overwrite if body.overwrite else saves.fill, person.id, slot, body.label, record)


@routes.post("/me/saves/{game}/{slot}/load")
async def load(club: TheClub, person: Caller, _: MayStart, game: str, slot: AnySlot) -> MatchId:
    text = await club.database.read(saves.record_in, person.id, find_game(game).name, slot)
    return MatchId(await files.open_file(club, person, text))


@routes.delete("/me/saves/{game}/{slot}")
async def delete_save(club: TheClub, person: Caller, game: str, slot: AnySlot) -> None:
    await club.database.write(saves.empty, person.id, find_game(game).name, slot)
