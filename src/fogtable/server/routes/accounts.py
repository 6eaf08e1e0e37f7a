"""Accounts: signing up and in, passwords, tokens for programs, blocks, and one's own data."""

from collections.abc import Sequence
from typing import Any

from fastapi import Request, Response
from sqlalchemy import Connection

from fogtable.server import rates
from fogtable.server.club import Club
from fogtable.server.errors import Malformed, NeedsAccount, NotFound, NotNow, Unauthorised, WrongPassword
from fogtable.server.keys import ACCOUNT_TOKEN, hashed, is_id, new_id, new_secret
from fogtable.server.members import passwords, personal_data
from fogtable.server.members.messages import Blocked, Confirmation, Credentials, NewBlock, PasswordChange, Token
from fogtable.server.messages import Done, Me
from fogtable.server.routes.callers import (
    Browser,
    Caller,
    TheClub,
    Visitor,
    address_of,
    club_of,
    cookie_name,
    session_of,
    welcome,
)
from fogtable.server.routes.plumbing import Routes, answer
from fogtable.server.seating import Person
from fogtable.server.storage import accounts, blocks, people

routes = Routes()


@routes.post("/accounts", answers=Me)
async def sign_up(request: Request, club: TheClub, guest: Visitor, body: Credentials) -> Response:
    """A guest who signs up keeps their matches."""
    name = passwords.read_account_name(body.name)
    await club.rates.count(rates.SIGN_UPS_AN_ADDRESS, address_of(request))
    password_hash = await club.hashing(passwords.hash_password, body.password)
    person, session = guest or Person(new_id(), name), new_secret()

    def join(connection: Connection) -> Sequence[str]:
        if guest is None:
            people.add_guest(connection, person, hashed(session))
        else:
            people.end_session(connection, hashed(session_of(request) or ""))
            people.add_session(connection, person.id, hashed(session))
        return accounts.sign_up(connection, person, name, password_hash)

    await club.hall.refresh(await club.database.write(join))
    return welcome(request, Person(person.id, name, account=True), session)


@routes.post("/sessions", answers=Me)
async def sign_in(request: Request, club: TheClub, before: Visitor, body: Credentials) -> Response:
    """A guest's matches on this device join the account's."""
    person, session = await _verify(request, body.name, body.password), new_secret()

    def enter(connection: Connection) -> Sequence[str]:
        people.add_session(connection, person.id, hashed(session))
        return people.absorb(connection, before, person) if before else ()

    await club.hall.refresh(await club.database.write(enter))
    return welcome(request, person, session)


@routes.delete("/sessions", answers=Done)
async def sign_out(request: Request, club: TheClub) -> Response:
    await club.database.write(people.end_session, hashed(session_of(request) or ""))
    return _farewell(club)


@routes.put("/me/password", answers=Me)
async def change_password(request: Request, club: TheClub, person: Browser, body: PasswordChange) -> Response:
    """Every other device is signed out."""
    await _confirm(request, person, body.password)
    password_hash, session = await club.hashing(passwords.hash_password, body.new_password), new_secret()

    def change(connection: Connection) -> Sequence[str]:
        changed = accounts.set_password(connection, person.id, password_hash)
        people.add_session(connection, person.id, hashed(session))
        return changed

    await club.hall.refresh(await club.database.write(change))
    return welcome(request, person, session)


@routes.post("/me/token")
async def issue_token(request: Request, club: TheClub, person: Browser, body: Confirmation) -> Token:
    """Makes this a bot account for good, and replaces any earlier token."""
    await _confirm(request, person, body.password)
    token = ACCOUNT_TOKEN + new_secret()
    await club.database.write(accounts.issue_token, person.id, hashed(token))
    return Token(token)


@routes.delete("/me/token")
async def revoke_token(club: TheClub, person: Caller) -> None:
    await club.database.write(accounts.revoke_token, person.id)


@routes.get("/me/export", answers=dict[str, Any])
async def export(club: TheClub, person: Browser) -> Response:
    response = answer(await club.database.read(personal_data.export, person))
    response.headers["content-disposition"] = 'attachment; filename="fogtable-data.json"'
    return response


@routes.post("/me/delete", answers=Done)
async def delete_account(request: Request, club: TheClub, person: Browser, body: Confirmation) -> Response:
    if person.account:
        await _confirm(request, person, body.password)
    await personal_data.erase(club, person)
    return _farewell(club)


@routes.get("/me/blocks")
async def list_blocks(club: TheClub, person: Caller) -> list[Blocked]:
    return [Blocked(other.id, other.name) for other in await club.database.read(blocks.blocked_by, person.id)]


@routes.post("/me/blocks")
async def block(club: TheClub, person: Caller, body: NewBlock) -> None:
    if body.name:
        blocked_id = (await club.database.read(accounts.named, body.name)).person.id
    else:
        blocked_id = await _holder(club, person, body)
    if blocked_id == person.id:
        raise NotNow("You cannot block yourself.")
    await club.hall.refresh(await club.database.write(blocks.block, person.id, blocked_id, body.match))
    for topic in (f"person:{person.id}", f"person:{blocked_id}", "lobby"):
        club.signals.send(topic)


@routes.delete("/me/blocks/{person_id}")
async def unblock(club: TheClub, person: Caller, person_id: str) -> None:
    if is_id(person_id):
        await club.database.write(blocks.unblock, person.id, person_id)


async def _holder(club: Club, person: Person, asked: NewBlock) -> str:
    if asked.match is None or asked.seat is None:
        raise Malformed("Give a name, or a match and a seat.")
    live = await club.hall.get(asked.match)
    if all(seat.person_id != person.id for seat in live.seats):
        raise Unauthorised("That match is not yours.")
    if live.terms.anonymous and not live.status.over:
        raise NotNow("Names are hidden until this match ends. Mute the seat for now.")
    holder = live.seats[asked.seat - 1].person_id if asked.seat <= len(live.seats) else None
    if holder is None:
        raise NotFound("No person holds that seat. You can still mute it.")
    return holder


async def _confirm(request: Request, person: Person, password: str) -> None:
    if not person.account:
        raise NeedsAccount("A guest has no password. Sign up first.")
    await _verify(request, person.name, password)


async def _verify(request: Request, name: str, password: str) -> Person:
    club = club_of(request)
    await club.rates.count(rates.SIGN_INS_AN_ADDRESS, address_of(request))
    # By name and address together, so that a stranger cannot lock someone out.
    await club.rates.count(rates.SIGN_INS_A_NAME, address_of(request), hashed(name.strip().lower()))
    account = await club.database.read(accounts.find, name)
    right = await club.hashing(passwords.is_right, password, account.password_hash if account else None)
    if account is None or not right:
        raise WrongPassword("The name or the password is wrong.")
    if account.closed:
        raise Unauthorised("The host has closed this account.")
    return account.person


def _farewell(club: Club) -> Response:
    response = answer(Done())
    response.delete_cookie(cookie_name(club), httponly=True)
    return response
