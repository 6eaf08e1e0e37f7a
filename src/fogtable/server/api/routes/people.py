"""The caller as a person: a guest's name, devices, matches and blocks."""

from fastapi import Request, Response
from sqlalchemy import Connection

from fogtable.server.accounts import blocking, joining, merging, names, sessions
from fogtable.server.api.callers import bearer_of, network_of, session_of, why_signed_out
from fogtable.server.api.cookies import welcome
from fogtable.server.api.dependencies import Address, Browser, Caller, Changer, TheClub, Visitor
from fogtable.server.api.endpoints import Routes
from fogtable.server.club import Club
from fogtable.server.errors import Malformed, NotFound, NotNow, Unauthorised
from fogtable.server.keys import hashed, is_id, new_id, new_secret
from fogtable.server.lobby import challenges
from fogtable.server.model.people import Ending, Person
from fogtable.server.model.requests import DeviceCode, NewBlock, NewName
from fogtable.server.model.responses import Blocked, Link, MatchSummary, Me
from fogtable.server.model.user_text import guest_name, read_name
from fogtable.server.quotas.rates import GUESTS_AN_ADDRESS
from fogtable.server.storage import listings, people

routes = Routes()


@routes.post("/me", answers=Me)
async def arrive(request: Request, club: TheClub, person: Visitor) -> Response:
    """Who the caller is. A newcomer becomes a guest."""
    if person:
        session_hash = hashed(session_of(request) or "")
        if await club.database.read(sessions.needs_renewing, session_hash):
            await club.database.write(sessions.renew, session_hash)
        return welcome(request, person, session_of(request))
    if bearer_of(request) is not None:
        raise Unauthorised("That is not an account's token. Make one on the account page.")
    await club.rates.count(GUESTS_AN_ADDRESS, network_of(request))
    guest, session, reason = Person(new_id(), guest_name()), new_secret(), await why_signed_out(request)
    await club.database.write(joining.add_guest, guest, hashed(session))
    return welcome(request, guest, session, signed_out=str(reason) if reason else None, just_arrived=True)


@routes.patch("/me")
async def rename(club: TheClub, person: Changer, body: NewName) -> Me:
    name = read_name(body.name)
    await club.database.write(names.rename_guest, person, name)
    return Me(person.id, name, account=False, program=False)


@routes.get("/me/matches")
async def my_matches(club: TheClub, person: Caller) -> list[MatchSummary]:
    return await club.database.read(listings.matches_of, person.id, club.time.now())


@routes.get("/me/matches/{match_id}")
async def my_match(club: TheClub, person: Visitor, match_id: str) -> MatchSummary:
    ids = [match_id] if is_id(match_id) else []
    found = await club.database.read(listings.summaries, ids, person.id if person else None)
    if not found:
        raise NotFound("There is no such match.")
    return found[0]


@routes.post("/me/devices")
async def offer_device_code(club: TheClub, person: Browser, _: Changer, address: Address) -> Link:
    code = new_secret()
    await club.database.write(sessions.add_device_code, person.id, hashed(code))
    return Link(f"{address}/continue#{code}")


@routes.post("/me/continue", answers=Me)
async def continue_here(request: Request, club: TheClub, before: Visitor, body: DeviceCode) -> Response:
    session = new_secret()

    def become(connection: Connection) -> Person:
        person = sessions.spend_device_code(connection, hashed(body.code))
        if before and not before.account and before.id != person.id:
            merging.check_not_playing_others(connection, before)
        sessions.end(connection, hashed(session_of(request) or ""), Ending.REPLACED)
        sessions.add(connection, person.id, hashed(session))
        if before:
            merging.merge(connection, before, person)
        return person

    return welcome(request, await club.database.write(become), session)


@routes.get("/me/blocks")
async def list_blocks(club: TheClub, person: Caller) -> list[Blocked]:
    return [Blocked(other.id, other.name) for other in await club.database.read(blocking.blocked_by, person.id)]


@routes.post("/me/blocks")
async def block(club: TheClub, person: Changer, body: NewBlock) -> None:
    if body.name:
        blocked_id = (await club.database.read(people.named, body.name)).person.id
    elif body.challenge:
        blocked_id = await club.database.read(challenges.sender_of, person, body.challenge)
    else:
        blocked_id = await _holder(club, person, body)
    await club.database.write(blocking.block, person.id, blocked_id)


@routes.delete("/me/blocks/{person_id}")
async def unblock(club: TheClub, person: Changer, person_id: str) -> None:
    if is_id(person_id):
        await club.database.write(blocking.unblock, person.id, person_id)


async def _holder(club: Club, person: Person, asked: NewBlock) -> str:
    if asked.match is None or asked.seat is None:
        raise Malformed("Give a name, a challenge, or a match and a seat.")
    live = await club.matches.get(asked.match)
    if person.id not in live.people:
        raise Unauthorised("That match is not yours.")
    if live.terms.anonymous and not live.status.over:
        raise NotNow("Names are hidden until this match ends. Mute the seat for now.")
    holder = live.seats[asked.seat - 1].person_id if asked.seat <= len(live.seats) else None
    if holder is None:
        raise NotFound("No person holds that seat. You can still mute it.")
    return holder
