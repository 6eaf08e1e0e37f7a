"""Worker jobs that replay a record: reviews, analysis, and the stretches of an import."""

from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import msgspec

from fogtable.core.errors import FogtableError
from fogtable.core.events import SPECTATOR
from fogtable.core.match import Match, refused_entry
from fogtable.core.patches import changes_between
from fogtable.core.record import Entry, Record
from fogtable.core.referee import FORFEIT, RESIGN, Position, Ruling
from fogtable.core.registry import import_named
from fogtable.core.snapshot import Snapshot, can_snapshot, take_snapshot
from fogtable.server.messages import Analysis, Review, ReviewStep


def review(record: Record, audience: int | None) -> bytes:
    """As one audience saw the match or, with None, with everything shown and each mover's events."""
    match = Match.opening_of(record)
    game = match.game

    def look() -> Any:
        return msgspec.to_builtins(match.revealed() if audience is None else match.view(audience), str_keys=True)

    before = look()
    result = Review(before, match.to_act, [])
    events: list[Any] = []
    for number, entry in enumerate(record.moves, 1):
        listener = entry.seat if audience is None else audience
        told, turn = match.update(listener), match.turn
        match.play(*entry)
        events += match.events(listener, since=told)
        if number == len(record.moves) or _is_stop(match, entry, turn):
            after = look()
            is_phase = game.simultaneous and turn is not None
            shown = not is_phase and (listener == entry.seat or not game.has_secrets)
            step = ReviewStep(
                seat=entry.seat,
                move=entry.move if shown else None,
                turn=None if turn is None else str(turn),
                changes=changes_between(before, after),
                events=events,
                story=[] if game.has_own_board else [event.tell() for event in events],
                to_act=match.to_act,
            )
            result.steps.append(step)
            before, events = after, []
    return msgspec.json.encode(result)


def analysis(record: Record, analyser: str) -> bytes:
    match = Match.opening_of(record)
    with ThreadPoolExecutor(match.game.analyser_threads) as threads:
        positions = list(threads.map(import_named(analyser), _movers_views(match, record)))
    return msgspec.json.encode(Analysis(positions))


def _movers_views(match: Match, record: Record) -> Iterator[Any]:
    """What the mover saw before each step of the review."""
    step_begins = True
    for entry in record.moves:
        if step_begins:
            mover = entry.seat if entry.seat in match.to_act else next(iter(match.to_act), SPECTATOR)
            yield match.view(mover)
        turn = match.turn
        match.play(*entry)
        step_begins = _is_stop(match, entry, turn)


class Stretch(msgspec.Struct, frozen=True):
    """Some of an imported record's moves, refereed."""

    entries: list[Entry]
    last: Ruling
    snapshot: Snapshot | None


def stretch(heading: Record, start: Position | None, moves_before: int, moves: Sequence[Entry]) -> Stretch:
    """An import goes a stretch at a time, so that it can show progress and shares the workers with bots."""
    match = Match.opening_of(heading)
    if start:
        match.restore(start, ())
    entries, told = [], []
    for number, entry in enumerate(moves, moves_before + 1):
        try:
            ruling = match.consider(*entry)
        except FogtableError as error:
            raise refused_entry(number, entry, error) from None
        match.accept([ruling])
        entries.append(ruling.entry)
        told.append(ruling.notices)
    return Stretch(entries, ruling, take_snapshot(told, ruling.position) if can_snapshot(match.game) else None)


def _is_stop(match: Match, entry: Entry, turn_before: Hashable) -> bool:
    if match.game.simultaneous and turn_before is not None:
        # Choices made at the same time are one step.
        return match.turn != turn_before
    return entry.move in (RESIGN, FORFEIT) or match.game.review_stops_at(match.game.parse(entry.move))
