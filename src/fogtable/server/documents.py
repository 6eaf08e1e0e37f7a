"""The one way out of a match: everything that a seat or a spectator is sent is built here, for that audience."""

import logging
from collections.abc import Sequence
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from fogtable.core.events import SPECTATOR, Event
from fogtable.core.game import AnyGame
from fogtable.server.draft import RulesFailed
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Line, MatchDocument
from fogtable.server.seating import players
from fogtable.server.series import series_after

log = logging.getLogger(__name__)


def play(live: LiveMatch, audience: int) -> dict[str, Any]:
    """The part of a Standing that any move may change. The view is JSON already."""
    status, turn = live.status, live.match.turn
    view, moves, still_in = _as_seen(live, audience)
    return {
        "update": live.match.update(audience),
        "view": view,
        "turn": None if turn is None else str(turn),
        "to_act": status.to_act,
        "moves": moves,
        "still_in": still_in,
        "clock": status.clock,
        "start_by": status.deadlines().get(audience) if audience in status.unstarted else None,
    }


def table(live: LiveMatch, audience: int) -> dict[str, Any]:
    """The rest of a Standing, which changes only when `table_source` does."""
    status, terms = live.status, live.terms
    return {
        "id": live.id,
        "game": terms.game,
        "seat": audience,
        "ranks": status.ranks,
        "scores": None if status.ranks is None else live.match.scores,
        "players": players(live.seats, terms, status),
        "notes": {} if audience == SPECTATOR else live.seats[audience - 1].notes,
        "extras": terms.extras,
        "local": terms.local,
        "room": terms.room_id,
        "paused": status.paused,
        "rematch": status.rematch,
        "halted": status.halted,
        "aborted": status.aborted,
        "rated": terms.rated,
        "anonymous": terms.anonymous,
        "from_lobby": terms.origin is not None,
        "series": series_after(terms.series, status.ranks),
        "muted": _muted_by(live, audience),
        "hints": offers_hints(live, audience),
    }


def table_source(live: LiveMatch) -> tuple[object, ...]:
    status = live.status
    return live.seats, live.terms, status.ranks, status.paused, status.rematch, status.halted, status.aborted


def document(live: LiveMatch, audience: int, since: int) -> MatchDocument:
    events = live.match.events(audience, since)
    return MatchDocument(
        **table(live, audience),
        **play(live, audience),
        events=events,
        story=story(live.match.game, events),
        talk=heard_by(live, audience),
        now=clock_time(live),
    )


def story(game: AnyGame, events: Sequence[Event]) -> list[str]:
    return [] if game.has_own_board else [event.tell() for event in events]


def heard_by(live: LiveMatch, audience: int, since: int = 0) -> list[Line]:
    lines = [line for line in live.talk[since:] if line.to is None or audience in (line.seat, line.to)]
    return [line for line in lines if line.seat not in _muted_by(live, audience)]


def offers_hints(live: LiveMatch, audience: int) -> bool:
    """Only to someone who plays alone against the computer, which is never rated."""
    if audience == SPECTATOR or live.match.game.analyser is None:
        return False
    return all(seat.bot for seat in live.seats if seat.number != audience)


def _muted_by(live: LiveMatch, audience: int) -> tuple[int, ...]:
    return () if audience == SPECTATOR else live.seats[audience - 1].muted


def clock_time(live: LiveMatch) -> float | None:
    return live.club_time.now() if live.status.clock else None


def _as_seen(live: LiveMatch, audience: int) -> tuple[Raw, list[str], bool]:
    game = live.match.game
    try:
        view = live.match.view(audience)
        listed = audience in live.status.to_act and (game.lists_all_moves or not game.has_own_board)
        moves = [game.notate(move) for move in game.moves(view)] if listed else []
        return Raw(encode(view)), moves, audience != SPECTATOR and game.still_in(view)
    except Exception:
        log.exception("%s failed to show match %s to seat %d.", game.title, live.id, audience)
        raise RulesFailed from None
