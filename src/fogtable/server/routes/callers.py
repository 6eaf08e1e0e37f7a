"""Who is asking, and about what: the dependencies that routes declare."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from starlette.requests import HTTPConnection

from fogtable.core.events import SPECTATOR
from fogtable.server import admission, limits
from fogtable.server.addresses import link_address
from fogtable.server.club import Club
from fogtable.server.errors import NotSignedIn, TooMany, Unauthorised
from fogtable.server.keys import ACCOUNT_TOKEN, hashed
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Me
from fogtable.server.presence import at_seat
from fogtable.server.rates import STARTS_A_PERSON, STARTS_AN_ADDRESS
from fogtable.server.routes.plumbing import answer
from fogtable.server.seating import Pass, Person
from fogtable.server.storage import listings, people

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep one. Each visit renews it."""


def club_of(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


def cookie_name(club: Club) -> str:
    # Cookies ignore the port, so two clubs on one computer would otherwise overwrite each other's.
    return f"fogtable_{club.id}"


def session_of(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(cookie_name(club_of(connection)))


def welcome(request: Request, person: Person, session: str | None) -> Response:
    """Answer with who the caller is, and set or renew the cookie."""
    response = answer(Me(person.id, person.name, person.account, person.program))
    if session:
        # On plain http a browser would drop a Secure cookie.
        secure = request.url.scheme == "https"
        name = cookie_name(club_of(request))
        response.set_cookie(name, session, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


def bearer_of(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorised("Send a token as 'Authorization: Bearer TOKEN'.")
    return token.strip()


async def visitor(connection: HTTPConnection) -> Person | None:
    """The account whose token is sent, or else the cookie's person."""
    token = bearer_of(connection)
    if token and token.startswith(ACCOUNT_TOKEN):
        return await _account_of(connection, token)
    session = session_of(connection)
    return await club_of(connection).database.read(people.by_session, hashed(session)) if session else None


async def admit(connection: HTTPConnection, live: LiveMatch, token: str | None, seat: int | None) -> Pass:
    if token is not None and token.startswith(ACCOUNT_TOKEN):
        return admission.admit_person(live, await _account_of(connection, token), seat)
    if token is not None:
        return await admission.admit_token(live, token)
    if seat is None or seat == SPECTATOR:
        return admission.WATCHING
    return admission.admit_person(live, await visitor(connection), seat)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _account_of(connection: HTTPConnection, token: str) -> Person:
    person = await club_of(connection).database.read(people.by_session, hashed(token), token=True)
    if person is None:
        raise Unauthorised("This account token is wrong, or has been revoked.")
    return person


async def _may_start(request: Request) -> None:
    """Count one more match, room or challenge against the caller."""
    club, person = club_of(request), await visitor(request)
    rates = club.rates
    await rates.count(STARTS_AN_ADDRESS, address_of(request))
    if person:
        await rates.count(STARTS_A_PERSON, person.id)
        if await club.database.read(listings.count_unfinished, person.id) >= limits.UNFINISHED_A_PERSON:
            raise TooMany(f"You have {limits.UNFINISHED_A_PERSON} unfinished matches. Finish or resign some first.")


async def _club(request: Request) -> Club:
    return club_of(request)


async def _address(request: Request) -> str:
    return link_address(club_of(request).settings, f"{request.url.scheme}://{request.url.netloc}")


async def _person(request: Request) -> Person:
    person = await visitor(request)
    if person is None:
        raise NotSignedIn("This needs the cookie from POST /me.")
    return person


async def _browser(request: Request) -> Person:
    """For what a bot account's token must not do, since a leaked token would then own the account."""
    if bearer_of(request) is not None:
        raise NotSignedIn("This needs a browser's cookie, not a token.")
    return await _person(request)


async def _live(request: Request, match_id: str) -> LiveMatch:
    return await club_of(request).hall.get(match_id)


async def _pass(request: Request, live: "Live", seat: Annotated[int | None, Query(ge=0, le=1000)] = None) -> Pass:
    seat_pass = await admit(request, live, bearer_of(request), seat)
    club_of(request).presence.touch(at_seat(live.id, seat_pass.seat))
    return seat_pass


TheClub = Annotated[Club, Depends(_club)]
Address = Annotated[str, Depends(_address)]
Visitor = Annotated[Person | None, Depends(visitor)]
Caller = Annotated[Person, Depends(_person)]
Browser = Annotated[Person, Depends(_browser)]
Live = Annotated[LiveMatch, Depends(_live)]
SeatPass = Annotated[Pass, Depends(_pass)]
MayStart = Annotated[None, Depends(_may_start)]
