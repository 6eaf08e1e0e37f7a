"""How likely each face is under each thing that an audience has not seen."""

import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from fogtable.kit.guessing import Puzzle
from fogtable.kit.routes import spread_over

GUESSES = 8


def odds_in(puzzle: Puzzle) -> list[tuple[list[int], Mapping[str, float]]]:
    """Each group of unseen things that nothing tells apart, with the odds of each face. They never vary."""
    dealt = _groups({thing: (pool, puzzle.feeds.get(thing)) for pool in puzzle.pools for thing in pool.outputs}, puzzle)
    dice = _groups({die: tuple(sides) for die, sides in puzzle.dice.items()}, puzzle)
    odds = _worked_out(dealt, dice, puzzle)
    if odds is None:
        odds = _guessed(dealt + dice, puzzle)
    found = zip(dealt + dice, odds, strict=True)
    return [(things, each) for things, each in found if not puzzle.known[things[0]] and things[0] not in puzzle.feeds]


def _groups(kinds: Mapping[int, Hashable], puzzle: Puzzle) -> list[list[int]]:
    groups: defaultdict[Hashable, list[int]] = defaultdict(list)
    for thing, kind in kinds.items():
        groups[kind, *puzzle.demands_on.get(thing, ())].append(thing)
    return list(groups.values())


def _worked_out(dealt: list[list[int]], dice: list[list[int]], puzzle: Puzzle) -> Sequence[Mapping[str, float]] | None:
    if any(die in puzzle.demands_on for die in puzzle.dice):
        return None
    spreads = spread_over(dealt, puzzle) if dealt else []
    return None if spreads is None else [*spreads, *(_shares(puzzle.dice[die]) for die, *_ in dice)]


def _guessed(groups: list[list[int]], puzzle: Puzzle) -> Sequence[Mapping[str, float]]:
    """Pooling a group makes a few guesses go a long way."""
    generator = random.Random(0)
    guesses = [puzzle.guess(generator) for _ in range(GUESSES)]
    return [_shares([faces[thing] for faces in guesses for thing in things]) for things in groups]


def _shares(faces: Iterable[str]) -> Mapping[str, float]:
    counts = Counter(faces)
    return {face: count / counts.total() for face, count in counts.items()}
