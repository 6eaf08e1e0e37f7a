"""The promises about secrets. A state is held against its disguise, which is written without `view`."""

import copy
import random
from collections.abc import Sequence
from typing import Any, NoReturn

from msgspec.structs import replace

from fogtable.core.chance import Chance
from fogtable.core.errors import FogtableError
from fogtable.core.events import SPECTATOR
from fogtable.core.record import Entry
from fogtable.core.referee import RESIGN, Position, Ruling
from fogtable.lab.check.faults import Fault, audience_name, crashes_as_faults, difference, encoded
from fogtable.lab.check.walk import Walk

RIVAL_MOVES = 8
"""How many other moves are tried in a disguise, in search of one that looks like the true move."""
IMAGINED_MOVES = 4


def check_secrets(walk: Walk, generator: random.Random) -> set[str]:
    """Test a sample of audiences. Returns which of `imagine` and `disguise` were seen to vary."""
    mover = generator.choice(walk.to_act)
    others = [seat for seat in range(1, walk.seats + 1) if seat != mover]
    varied = set()
    for audience in [mover, *generator.sample(others, min(1, len(others))), SPECTATOR]:
        view = walk.view(audience)
        twins = [_disguise(walk, audience, generator) for _ in range(2)]
        for twin in twins:
            _check_alike(walk, twin, audience, view)
        if audience != SPECTATOR and twins[0] != twins[1]:
            varied.add("disguise")
        if walk.game.has_secrets:
            _check_events(walk, replace(walk.position, state=twins[0]), mover, audience, generator)
        if audience != SPECTATOR and walk.game.still_in(view):
            guesses = [_imagine(walk, audience, view, generator) for _ in range(2)]
            _play_on(walk, guesses[0], generator)
            if guesses[0] != guesses[1]:
                varied.add("imagine")
    return varied


def _chance(generator: random.Random) -> Chance:
    return Chance(generator.getrandbits(64))


def _disguise(walk: Walk, audience: int, generator: random.Random) -> Any:
    def forbidden(*_: object) -> NoReturn:
        raise Fault("disguise", "`disguise` calls `view`, so it would copy a leak unseen. Redraw the state's secrets.")

    blindfolded = copy.copy(walk.game)
    vars(blindfolded)["view"] = forbidden
    return blindfolded.disguise(walk.state, audience, _chance(generator))


def _check_alike(walk: Walk, twin: Any, audience: int, view: Any) -> None:
    game, who = walk.game, audience_name(audience)
    comparisons = (
        ("view", "view-leak", view, game.view(twin, audience)),
        ("to_act", "turn-leak", walk.to_act, sorted(game.to_act(twin))),
    )
    for name, rule, true, disguised in comparisons:
        one, other = encoded(true, f"The {name}"), encoded(disguised, f"The {name}")
        if one != other:
            field, words = difference(name, one, other)
            raise Fault(rule, f"{who.capitalize()} can tell the true state from its disguise: {words}.", field)
    if game.turn(walk.state) != game.turn(twin):
        raise Fault("turn-leak", f"`turn` is public, but depends on what {who} may not know.", "turn")


def _check_events(walk: Walk, twin: Position, mover: int, audience: int, generator: random.Random) -> None:
    """Wherever two moves leave an audience with the same view, they must have told it the same."""
    game = walk.game
    true_move = game.notate(generator.choice(game.moves(walk.view(mover))))
    entry = Entry(mover, RESIGN if generator.random() < 0.05 else true_move)
    with crashes_as_faults(then=entry):
        true = walk.rule_on_legal(entry)
    view = game.view(true.position.state, audience)
    rivals = [entry.move]
    if audience != mover and entry.move != RESIGN:
        # A smoked knight and a smoked peasant look alike: only different moves show that an event names the unit.
        offered = game.moves(game.view(twin.state, mover))
        sample = generator.sample(list(offered), min(len(offered), 8 * RIVAL_MOVES))
        rivals += _look_alikes(entry.move, [game.notate(move) for move in sample])
    for rival in rivals:
        try:
            other = walk.referee.rule(twin, mover, rival)
        except FogtableError:
            continue
        if game.view(other.position.state, audience) == view:
            _check_told_alike(true, other, audience)


def _look_alikes(move: str, others: Sequence[str]) -> list[str]:
    """The moves that share most words with this one, and a few of the rest."""
    words = set(move.split())
    unlike = [other for other in others if other != move]
    nearest = sorted(unlike, key=lambda other: len(words ^ set(other.split())))[: RIVAL_MOVES - 2]
    return list(dict.fromkeys([*nearest, *unlike[:2]]))


def _check_told_alike(true: Ruling, other: Ruling, audience: int) -> None:
    one, two = (
        encoded([notice.event for notice in ruling.notices if notice.reaches(audience)], "An event")
        for ruling in (true, other)
    )
    if one != two:
        field, words = difference("events", one, two)
        raise Fault(
            "event-leak",
            f"Seat {true.entry.seat} plays {true.entry.move!r} in the true state and {other.entry.move!r} in its "
            f"disguise. Both leave {audience_name(audience)} with the same view, but not the same events: {words}. "
            "Either the event leaks, or the view forgets something that its audience knows.",
            field,
            then=true.entry,
        )


def _imagine(walk: Walk, seat: int, view: Any, generator: random.Random) -> Any:
    game = walk.game
    state = game.imagine(view, _chance(generator))
    seen = game.view(state, seat)
    if seen != view:
        field, words = difference("view", encoded(view, "The view"), encoded(seen, "The view"))
        raise Fault("imagine", f"The state that `imagine` gives seat {seat} does not fit its view: {words}.", field)
    if tuple(sorted(game.to_act(state))) != walk.to_act:
        raise Fault("imagine", f"The state that `imagine` gives seat {seat} awaits other seats.", "to_act")
    return state


def _play_on(walk: Walk, state: Any, generator: random.Random) -> None:
    """A search plays from imagined states, and judges them by their scores."""
    game, chance = walk.game, _chance(generator)
    for _ in range(IMAGINED_MOVES):
        if awaited := game.to_act(state):
            seat = min(awaited)
            state, _ = game.play(state, seat, generator.choice(game.moves(game.view(state, seat))), chance)
    game.scores(state)
