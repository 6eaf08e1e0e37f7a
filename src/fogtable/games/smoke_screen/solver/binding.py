"""Making the book: one solve of the whole round for each pair of healths, the lowest first."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from fogtable.games.smoke_screen.solver.book import ALL_VALUES_UNTIL, Health, Page, array_name, key_of, payoffs_at
from fogtable.games.smoke_screen.solver.compiling import Array
from fogtable.games.smoke_screen.solver.foresight import TOP, foresight
from fogtable.games.smoke_screen.solver.history import Advice, History, choices_after
from fogtable.games.smoke_screen.solver.layouts import layouts_of
from fogtable.games.smoke_screen.solver.planning import BOOK_UNTIL
from fogtable.games.smoke_screen.solver.solve import Situation, Solve
from fogtable.games.smoke_screen.solver.tree import Settings

VISITS = 2_500_000
"""For healths that are evenly matched. Others get fewer."""
THRESHOLD = 6e-4
FULL_HEALTH_BONUS = 4
"""Every standard match begins on the last page."""
UNLIKELY = 0.03
"""A move less likely than this is left out, as little was learned about what follows it."""


def healths_up_to(most: int) -> list[Health]:
    """Each pair comes after all those that a round with damage can lead to."""
    return sorted(((first, second) for first in range(1, most + 1) for second in range(1, most + 1)), key=sum)


def bind(path: Path, most_health: int, effort: float, megabytes: float) -> Iterator[tuple[Health, float]]:
    """Write a book, yielding each page's healths and winning chance. A run that was stopped goes on where it was."""
    drafts = path.with_name(f"{path.name}.{most_health}-{effort:g}.drafts")
    drafts.mkdir(exist_ok=True)
    chances = np.zeros((most_health + 1, most_health + 1))
    chances[1:, 0] = 1
    arrays: dict[str, Array] = {}
    for health in healths_up_to(most_health):
        draft = drafts / array_name(health, "page.npz")
        if not draft.exists():
            bonus = FULL_HEALTH_BONUS if min(health) == most_health else 1
            chance, page = _solve_page(health, chances, effort * bonus, megabytes)
            _save(draft, {"chance": np.array(chance), **page._asdict()})
        with np.load(draft) as saved:
            chances[health] = saved["chance"]
            arrays |= {array_name(health, part): saved[part] for part in Page._fields}
        yield health, float(chances[health])
    _save(path, {"chances": chances, **arrays})
    for health in healths_up_to(most_health):
        (drafts / array_name(health, "page.npz")).unlink()
    drafts.rmdir()


def _save(path: Path, arrays: dict[str, Array]) -> None:
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def _limits(health: Health, chances: Array) -> tuple[float, float]:
    """More health never hurts, so a chance lies between two that are known already."""
    return chances[health[0] - 1, health[1]], chances[health[0], health[1] - 1]


def _solve_page(health: Health, known: Array, effort: float, megabytes: float) -> tuple[float, Page]:
    chances = known.copy()
    # A round with no damage leads to these healths with the other side starting. It is rare, so a guess will do.
    chances[health[::-1]] = np.mean(_limits(health[::-1], known))
    lowest, highest = _limits(health, known)
    guess = (lowest + highest) / 2
    table = foresight(layouts_of(), payoffs_at(health, chances))
    solve = Solve(layouts_of(), table, Situation(), Settings(megabytes, THRESHOLD))
    solve.learn(round(VISITS * effort * max(0.2, 4 * guess * (1 - guess))))
    return float(np.clip(solve.values(0)[0] / TOP, lowest, highest)), _page(dict(_entries(solve, (), (True, True))))


def _entries(solve: Solve, history: History, plays_here: tuple[bool, bool]) -> Iterator[tuple[int, Advice]]:
    """What a side that follows the book can need, whatever the other does. `plays_here` says which sides do."""
    side, choices = len(history) % 2, choices_after(solve.layouts, history)
    mix, values = solve.advice(history)
    if values is None:
        return
    mix = choices.normalised(mix * (mix >= UNLIKELY))
    if len(history) > ALL_VALUES_UNTIL:
        values = values * (values == choices.best(values)[choices.hands])
    if len(history) > BOOK_UNTIL:
        # Side 1 wants to know what side 0 may have done here, and what it was promised.
        if plays_here[1]:
            yield key_of(history), Advice(mix * plays_here[0], values)
        return
    yield key_of(history), Advice(mix, values)
    for edge in dict.fromkeys(choices.edges):
        follows = plays_here[side] and bool(mix[choices.on_edge(edge)].any())
        after = (plays_here[0], follows) if side else (follows, plays_here[1])
        if any(after) or len(history) < ALL_VALUES_UNTIL:
            yield from _entries(solve, (*history, edge), after)


def _page(entries: dict[int, Advice]) -> Page:
    keys = sorted(entries)
    mixes, values = zip(*(entries[key] for key in keys), strict=True)
    ends = np.cumsum([len(mix) for mix in mixes], dtype=np.uint32)
    return Page(np.array(keys, np.uint32), ends, _bytes(TOP * np.concatenate(mixes)), _bytes(np.concatenate(values)))


def _bytes(numbers: Array) -> Array:
    return np.asarray(np.rint(numbers).clip(0, TOP), np.uint8)
