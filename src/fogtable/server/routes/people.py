"""The caller as a person: a guest's name, devices and matches."""

from collections.abc import Sequence

from fastapi import Request, Response
from sqlalchemy import Connection

from fogtable.server.bodies import DeviceCode, NewName
from fogtable.server.errors import NotFound, NotNow, Unauthorised
from fogtable.server.keys import hashed, is_id, new_id, new_secret
from fogtable.server.messages import Link, MatchSummary, Me
from fogtable.server.rates import GUESTS_AN_ADDRESS
from fogtable.server.routes.callers import (
    Address,
    Browser,
    Caller,
    TheClub,
    Visitor,
    address_of,
    bearer_of,
    session_of,
    welcome,
)
from fogtable.server.routes.plumbing import Routes
from fogtable.server.seating import Person
from fogtable.server.storage import listings, people
from fogtable.server.wording import guest_name, read_name

routes = Routes()


@routes.post("/me", answers=Me)
async def arrive(request: Request, club: TheClub, person: Visitor) -> Response:
    """Who the caller is. A newcomer becomes a guest."""
    if person:
        return welcome(request, person, session_of(request))
    if bearer_of(request) is not None:
        raise Unauthorised("That is not an account's token. Make one on the account page.")
    await club.rates.count(GUESTS_AN_ADDRESS, address_of(request))
    guest, session = Person(new_id(), guest_name()), new_secret()
    await club.database.write(people.add_guest, guest, hashed(session))
    return welcome(request, guest, session)


@routes.patch("/me")
async def rename(club: TheClub, person: Caller, body: NewName) -> Me:
    if person.account:
        raise NotNow("An account keeps its name.")
    name = read_name(body.name)
    await club.hall.refresh(await club.database.write(people.rename, person, name))
    return Me(person.id, name, account=False, program=False)


@routes.get("/me/matches")
async def my_matches(club: TheClub, person: Caller) -> list[MatchSummary]:
    return await club.database.read(listings.matches_of, person.id)


@routes.get("/me/matches/{match_id}")
async def my_match(club: TheClub, person: Visitor, match_id: str) -> MatchSummary:
    ids = [match_id] if is_id(match_id) else []
    found = await club.database.read(listings.summaries, ids, person.id if person else None)
    if not found:
        raise NotFound("There is no such match.")
    return found[0]


@routes.post("/me/devices")
async def offer_device_code(club: TheClub, person: Browser, address: Address) -> Link:
    code = new_secret()
    await club.database.write(people.add_device_code, person.id, hashed(code))
    return Link(f"{address}/continue#{code}")


@routes.post("/me/continue", answers=Me)
async def continue_here(request: Request, club: TheClub, before: Visitor, body: DeviceCode) -> Response:
    session = new_secret()

    def become(connection: Connection) -> tuple[Person, Sequence[str]]:
        person = people.spend_device_code(connection, hashed(body.code))
        if before and not before.account and before.id != person.id:
            people.check_not_playing_others(connection, before)
        people.add_session(connection, person.id, hashed(session))
        return person, people.absorb(connection, before, person) if before else ()

    person, changed = await club.database.write(become)
    await club.hall.refresh(changed)
    return welcome(request, person, session)
