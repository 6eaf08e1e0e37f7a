"""Giving a browser its session, and taking it away."""

from fastapi import Request, Response

from fogtable.server import lifetimes
from fogtable.server.api.answers import answer
from fogtable.server.api.callers import club_of, cookie_name
from fogtable.server.model.people import Person
from fogtable.server.model.responses import Done, Me


def welcome(
    request: Request, person: Person, session: str | None, signed_out: str | None = None, just_arrived: bool = False
) -> Response:
    """Answer with who the caller is, and set or renew the cookie."""
    me = Me(person.id, person.name, person.account, person.program, signed_out, person.moderator, just_arrived)
    response = answer(me)
    if session:
        # On plain http a browser would drop a Secure cookie.
        secure = request.url.scheme == "https"
        name, path = cookie_name(club_of(request)), _path(request)
        response.set_cookie(name, session, lifetimes.SESSION, path=path, httponly=True, samesite="lax", secure=secure)
    return response


def farewell(request: Request) -> Response:
    response = answer(Done())
    response.delete_cookie(cookie_name(club_of(request)), path=_path(request), httponly=True)
    return response


def _path(request: Request) -> str:
    """The rest of the site that a club lives on is not sent its sessions."""
    return club_of(request).settings.root or "/"
