"""Leaderboards and profiles."""

from typing import Annotated

from fastapi import Query
from sqlalchemy import Connection

from fogtable.core.registry import find_game
from fogtable.server.members.messages import Leader, Profile
from fogtable.server.routes.callers import TheClub
from fogtable.server.routes.plumbing import Routes
from fogtable.server.storage import accounts, listings, ratings

routes = Routes()


@routes.get("/leaderboards/{game}")
async def leaderboard(club: TheClub, game: str) -> list[Leader]:
    return await club.database.read(ratings.leaders, find_game(game).name)


@routes.get("/profiles/{name}")
async def profile(club: TheClub, name: str, before: Annotated[float | None, Query(ge=0, le=1e12)] = None) -> Profile:
    return await club.database.read(_profile, name, before)


def _profile(connection: Connection, name: str, before: float | None) -> Profile:
    account = accounts.named(connection, name)
    person = account.person
    matches, older = listings.past_of(connection, person.id, before)
    rated = ratings.ratings_of(connection, person.id)
    return Profile(person.name, person.program, account.closed, account.created_at, rated, matches, older)
