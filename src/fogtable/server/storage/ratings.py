"""Each account's rating in each game, and how it got there."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, select, update

from fogtable.server.members.messages import GameRating, Leader
from fogtable.server.skill import Skill, rate
from fogtable.server.storage.matches import touch
from fogtable.server.storage.schema import people, rating_history, ratings, seats

LEADERS = 50
HISTORY = 200


def skill_of(connection: Connection, person_id: str, game: str) -> Skill:
    row = connection.execute(select(ratings.c.mu, ratings.c.sigma).filter_by(person_id=person_id, game=game)).first()
    return Skill(*row) if row else Skill()


def note_at_start(connection: Connection, match_id: str, game: str) -> None:
    for number, person_id in enumerate(_seated(connection, match_id), 1):
        rating = skill_of(connection, person_id, game).shown
        connection.execute(update(seats).filter_by(match_id=match_id, number=number).values(rating=rating))


def settle(connection: Connection, match_id: str, game: str, ranks: Sequence[int]) -> None:
    """Rate a finished match among those whose accounts still exist."""
    placed = {person: rank for person, rank in zip(_seated(connection, match_id), ranks, strict=True) if person}
    # Two of one person's matches may end at once on different servers.
    connection.execute(
        select(people.c.id).where(people.c.id.in_(placed)).order_by("id").with_for_update(key_share=True)
    ).all()
    if len(placed) < 2:
        return
    before = [skill_of(connection, person_id, game) for person_id in placed]
    for person_id, old, new in zip(placed, before, rate(before, list(placed.values())), strict=True):
        _keep(connection, person_id, game, new)
        point = {"match_id": match_id, "person_id": person_id, "game": game, "mu": new.mu, "at": time.time()}
        connection.execute(rating_history.insert(), point)
        seat = update(seats).filter_by(match_id=match_id, person_id=person_id)
        connection.execute(seat.values(rating=old.shown, rating_change=new.shown.value - old.shown.value))
    touch(connection, [match_id])


def leaders(connection: Connection, game: str) -> list[Leader]:
    """Established ratings first, then provisional ones, so that a young club's board is not empty."""
    query = (
        select(ratings, people.c.name, people.c.program).join(people).where(ratings.c.game == game, ~people.c.closed)
    )
    found: list[Leader] = []
    for provisional in (False, True):
        best = query.where(ratings.c.provisional == provisional).order_by(ratings.c.mu.desc())
        rows = connection.execute(best.limit(LEADERS - len(found)))
        found += [Leader(row.name, row.program, Skill(row.mu, row.sigma).shown, row.matches) for row in rows]
    return found


def ratings_of(connection: Connection, person_id: str, points: int | None = HISTORY) -> list[GameRating]:
    found = []
    for row in connection.execute(select(ratings).filter_by(person_id=person_id).order_by("game")).all():
        query = select(rating_history.c.at, rating_history.c.mu).filter_by(person_id=person_id, game=row.game)
        latest = connection.execute(query.order_by(rating_history.c.at.desc()).limit(points)).all()
        history = [(at, round(mu)) for at, mu in reversed(latest)]
        found.append(GameRating(row.game, Skill(row.mu, row.sigma).shown, row.matches, history))
    return found


def _seated(connection: Connection, match_id: str) -> Sequence[str]:
    return connection.scalars(select(seats.c.person_id).filter_by(match_id=match_id).order_by(seats.c.number)).all()


def _keep(connection: Connection, person_id: str, game: str, skill: Skill) -> None:
    values = {"mu": skill.mu, "sigma": skill.sigma, "provisional": skill.shown.provisional}
    row = update(ratings).filter_by(person_id=person_id, game=game)
    if connection.execute(row.values(**values, matches=ratings.c.matches + 1)).rowcount == 0:
        connection.execute(ratings.insert().values(**values, person_id=person_id, game=game, matches=1))
