"""The promises about moves, endings and records."""

import copy
import random
from typing import Any

from fogtable.core.chance import Chance
from fogtable.core.errors import FogtableError, MalformedMove
from fogtable.core.match import Match
from fogtable.core.record import Entry, Record
from fogtable.core.referee import FORFEIT, RESIGN, tidy
from fogtable.lab.check.faults import Fault, audience_name, crashes_as_faults, difference, encoded
from fogtable.lab.check.walk import Walk

MOVES_TRIED = 6
NONSENSE = ("?", "0", "-1", "9" * 40, "a b c d", "1,1", "²")


def check_moves(walk: Walk, generator: random.Random) -> None:
    """Listed and default moves are legal, wrong ones are refused in words, and neither changes the state."""
    before = copy.deepcopy(walk.state)
    comparable = before == walk.state
    seat = generator.choice(walk.to_act)
    view = walk.view(seat)
    moves = walk.game.moves(view)
    if not moves:
        raise Fault("moves", f"Seat {seat} is awaited, but `moves` lists nothing for it.")
    offered = [walk.game.default_move(view), *generator.sample(list(moves), min(len(moves), MOVES_TRIED))]
    entries = [Entry(seat, _round_trip(walk, move)) for move in offered]
    entries.append(Entry(generator.choice(walk.seats_in_play()), RESIGN))
    for entry in entries:
        with crashes_as_faults(then=entry):
            walk.rule_on_legal(entry)
        if comparable and walk.state != before:
            raise Fault("mutation", f"Playing {entry.move!r} changed the old state. Build a new one.", then=entry)
    for entry in _doubtful_entries(walk, entries, generator):
        with crashes_as_faults(then=entry):
            _try_doubtful(walk, entry)
        if comparable and walk.state != before:
            raise Fault("mutation", f"Ruling on {entry.move!r} changed the state.", then=entry)


def _round_trip(walk: Walk, move: Any) -> str:
    text = walk.game.notate(move)
    if text.lower() in (RESIGN, FORFEIT):
        raise Fault("notation", f"The move {text!r} belongs to the referee. Give this one another name.")
    try:
        parsed = walk.game.parse(tidy(text))
    except (MalformedMove, ValueError) as error:
        raise Fault("notation", f"`notate` writes {text!r}, which `parse` refuses: {error}") from None
    if parsed != move:
        raise Fault("notation", f"`notate` writes {move!r} as {text!r}, which `parse` reads as {parsed!r}.")
    return text


def _doubtful_entries(walk: Walk, legal: list[Entry], generator: random.Random) -> list[Entry]:
    """What people really send: an old move, another seat's move, a move with a slip in it, and nonsense."""
    old = [generator.choice(walk.entries or legal).move for _ in range(3)]
    words = generator.choice(legal).move.split()
    words[generator.randrange(len(words))] = generator.choice(NONSENSE)
    slips = [" ".join(words), generator.choice(legal).move[:-1], generator.choice(NONSENSE)]
    anyone = generator.randint(1, walk.seats)
    return [Entry(legal[0].seat, text) for text in old + slips] + [Entry(anyone, legal[1].move), Entry(anyone, old[0])]


def _try_doubtful(walk: Walk, entry: Entry) -> None:
    try:
        accepted = walk.referee.rule(walk.position, *entry).entry
    except FogtableError:
        return
    game = walk.game
    if not game.lists_all_moves or entry.seat not in walk.to_act or accepted.move in (RESIGN, FORFEIT):
        return
    listed = {game.notate(move) for move in game.moves(walk.view(entry.seat))}
    if accepted.move not in listed and accepted.move != game.stop_move:
        message = f"`check` accepts {accepted.move!r}, which `moves` leaves out, though `lists_all_moves` is true."
        raise Fault("moves", message, then=entry)


def check_ending(walk: Walk) -> None:
    game, ranks = walk.game, walk.referee.ranks(walk.position)
    if ranks is None:
        raise Fault("ending", "No seat is awaited, but `ranks` is still None.")
    if not walk.position.conceded:
        if game.to_act(walk.state):
            raise Fault("ending", "`ranks` says that the game is over, but `to_act` still awaits a seat.")
        if len(game.payoffs(walk.state)) != walk.seats:
            raise Fault("ending", f"`payoffs` must have one entry for each of the {walk.seats} seats.")
        encoded(game.ending(walk.state), "The ending")
    if len(ranks) != walk.seats or min(ranks) != 1:
        raise Fault("ending", f"`ranks` is {ranks}. It needs one rank for each of {walk.seats} seats, and a 1.")
    if len(game.scores(walk.state)) != walk.seats:
        raise Fault("ending", f"`scores` must have one entry for each of the {walk.seats} seats.")
    encoded(game.reveal(walk.state), "What `reveal` gives")


def check_record(walk: Walk) -> None:
    """The record, written as TOML and read back, is the same match to every audience."""
    if walk.game.resolve(walk.options, walk.seats, Chance("another seed")) != walk.options:
        raise Fault("record", "`resolve` changes options that it has already resolved, so records would not replay.")
    record = walk.record()
    advice = "Draw only from `chance`, and keep nothing outside the state."
    try:
        again = Match.replay(Record.parse(record.text()), walk.game)
    except FogtableError as error:
        raise Fault("record", f"The record does not replay: {error} {advice}") from None
    if again.record().options != record.options:
        raise Fault("record", f"The options {record.options} are read back as {again.record().options}.")
    for audience in range(walk.seats + 1):
        pairs = {
            "view": (walk.view(audience), again.view(audience)),
            "events": (walk.told[audience], again.events(audience)),
        }
        for name, (first, second) in pairs.items():
            one, other = encoded(first, f"The {name}"), encoded(second, f"The {name}")
            if one != other:
                field, words = difference(name, one, other)
                message = f"The record replays to another match: for {audience_name(audience)}, {words}. {advice}"
                raise Fault("record", message, field)
    if again.ranks != walk.referee.ranks(walk.position):
        raise Fault("record", f"The record replays to other ranks. {advice}")
