"""Short ways to set up and play a round of Hundred."""

from msgspec.structs import replace

from fogtable.core.match import Match
from fogtable.core.referee import Position
from fogtable.games.hundred import Hundred, rules


def table(*points, **options):
    """A match in its first round whose seats hold these points."""
    match = Match(Hundred(), len(points), options=options, seed=0)
    state = rules.setup(match.view().options, len(points))
    players = tuple(replace(player, points=own) for player, own in zip(state.players, points, strict=True))
    match.restore(Position(replace(state, players=players), {}), [])
    return match


def choose(match, *moves):
    """The awaited seats play these moves, the lowest seat first. Any seats beyond them play their defaults."""
    awaited = match.to_act
    for index, seat in enumerate(awaited):
        match.play(seat, moves[index] if index < len(moves) and moves[index] else match.default_move(seat))
    return match


def play_round(match, *orders):
    if match.view().phase == "alliances":
        choose(match)
    return choose(match, *orders)


def reports(match, seat):
    return match.view(seat).dossier[-1].reports
