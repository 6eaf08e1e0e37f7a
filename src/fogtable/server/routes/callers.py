"""Who is asking, and about what: the dependencies that routes declare."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from starlette.requests import HTTPConnection

from fogtable.core.events import SPECTATOR
from fogtable.server import admission
from fogtable.server.addresses import link_address
from fogtable.server.club import Club
from fogtable.server.errors import NotSignedIn, Unauthorised
from fogtable.server.keys import hashed
from fogtable.server.live import LiveMatch
from fogtable.server.seating import Pass, Person
from fogtable.server.storage import people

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


def set_session(request: Request, response: Response, session: str) -> Response:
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
    session = session_of(connection)
    return await club_of(connection).database.read(people.by_session, hashed(session)) if session else None


async def admit(connection: HTTPConnection, live: LiveMatch, token: str | None, seat: int | None) -> Pass:
    if token is not None:
        return await admission.admit_token(live, token)
    if seat is None or seat == SPECTATOR:
        return admission.WATCHING
    return admission.admit_person(live, await visitor(connection), seat)


async def _club(request: Request) -> Club:
    return club_of(request)


async def _address(request: Request) -> str:
    return link_address(club_of(request).settings, f"{request.url.scheme}://{request.url.netloc}")


async def _person(request: Request) -> Person:
    person = await visitor(request)
    if person is None:
        raise NotSignedIn("This needs the cookie from POST /me.")
    return person


async def _live(request: Request, match_id: str) -> LiveMatch:
    return await club_of(request).hall.get(match_id)


async def _pass(request: Request, live: "Live", seat: Annotated[int | None, Query(ge=0, le=1000)] = None) -> Pass:
    return await admit(request, live, bearer_of(request), seat)


TheClub = Annotated[Club, Depends(_club)]
Address = Annotated[str, Depends(_address)]
Visitor = Annotated[Person | None, Depends(visitor)]
Caller = Annotated[Person, Depends(_person)]
Live = Annotated[LiveMatch, Depends(_live)]
SeatPass = Annotated[Pass, Depends(_pass)]
