"""The parts of a kit game's tensor that describe its things, its faces and its cells, as one seat knows them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fogtable.kit.grids import Cell, Grid
from fogtable.kit.knowledge import puzzle_of
from fogtable.kit.odds import odds_in
from fogtable.kit.plan import Plan
from fogtable.kit.state import View

Rows: TypeAlias = NDArray[np.float32]

NOTHING = -1
"""The id of the row of zeros that stands for an empty place."""
ODDS_KEPT = 1024
MOST_CELLS = 121
"""On a larger grid, telling each cell of its surroundings would make the tensor too long to learn from."""


class Things(NamedTuple):
    """A row for each id, and a last one for `NOTHING`. Seats are in the viewer's order."""

    owners: Rows
    seen_by: Rows
    known: Rows
    """A column for each face, with a 1 if the viewer has seen that the thing is that."""
    guessed: Rows
    """The odds of each face, for a thing that it has not seen."""

    def slots(self, ids: Sequence[int]) -> Rows:
        """One thing or none in each row: its owner, who has seen it, and the odds of each face."""
        at = np.array(ids, int)
        faces = self.known[at] + self.guessed[at]
        return np.concatenate([(at != NOTHING)[:, None], self.owners[at], self.seen_by[at], faces], axis=1)


class FaceFeatures:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        faces = {name: face for by_name in plan.faces.values() for name, face in by_name.items()}
        self.columns = {name: column for column, name in enumerate(faces)}
        self._one_hot = np.eye(len(faces) + 1, len(faces), dtype=np.float32)
        self._kinships = _kinships([face._traits for face in faces.values()])
        self._odds = lru_cache(ODDS_KEPT)(self._work_out_odds)

    def things_in(self, view: View[Any], order: list[int]) -> Things:
        owners = np.array([*(self._plan.owners.get(back, 0) for back in view.backs), 0])[:, None] == order
        seen_by = np.array([*view.seen, 0])[:, None] >> order & 1
        return Things(owners.astype(np.float32), seen_by.astype(np.float32), *self._odds(_Knowledge(view)))

    def rows(self, things: Things, zones: Sequence[Sequence[int]]) -> Rows:
        """A row for each face: the copies known and expected in each zone, and who is known to have seen it.

        For each trait it also has what is expected of all the faces that share it, and how much of that is in doubt.
        """
        holds = np.zeros((len(zones), len(things.known)), np.float32)
        for row, ids in zip(holds, zones, strict=True):
            row[list(ids)] = 1
        known, expected = holds @ things.known, holds @ things.guessed
        doubt = np.maximum(0, 4 * expected * (1 - expected))
        by_trait = [part @ kinship for kinship in self._kinships for part in (known, expected, doubt)]
        shown = np.minimum(1, things.seen_by.T @ things.known)
        return _squeezed(np.concatenate([known, expected, *by_trait, shown])).T

    def _work_out_odds(self, knowledge: "_Knowledge") -> tuple[Rows, Rows]:
        view = knowledge.view
        known = self._one_hot[[*(self.columns[face] if face else NOTHING for face in view.faces), NOTHING]]
        guessed = np.zeros_like(known)
        for things, found in odds_in(puzzle_of(self._plan, view)):
            odds = np.zeros(len(self.columns), np.float32)
            odds[[self.columns[face] for face in found]] = list(found.values())
            guessed[things] = odds
        return known, guessed


class _Knowledge:
    """A view, equal to any other that knows as much of the faces. Most moves on a board teach nothing of them."""

    def __init__(self, view: View[Any]) -> None:
        self.view, self._key = view, (view.faces, view.backs, view.mixes, view.clues)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Knowledge) and self._key == other._key


def _kinships(traits_of: list[dict[str, Any]]) -> list[Rows]:
    """For each trait that some faces share, a matrix that takes the mean over each face's fellows."""
    values: defaultdict[str, list[Any]] = defaultdict(lambda: [None] * len(traits_of))
    for column, traits in enumerate(traits_of):
        for trait, value in traits.items():
            values[trait][column] = value
    shared = [each for each in values.values() if 1 < len(set(each)) < len(each)]
    alike = [np.array([[one == other for other in each] for one in each], np.float32) for each in shared]
    return [matrix / matrix.sum(axis=0) for matrix in alike]


def _squeezed(copies: Rows) -> Rows:
    """One copy is 1, and no number of them reaches 2."""
    return np.where(copies > 1, 2 - 1 / np.maximum(1, copies), copies)


class CellFeatures:
    def __init__(self, grid: Grid, plan: Plan) -> None:
        self._cells = cells = grid.cells
        terrains = sorted({cell.terrain for cell in cells} - {""})
        self._ground: list[Rows] = []
        self._surroundings: list[Rows] = []
        for seat in plan.seats[1:3]:
            rows = {cell: cell.row_for(seat) for cell in cells}
            self._ground.append(np.array([_ground(cell, rows[cell], terrains) for cell in cells], np.float32))
            near = [[_bearing(cell, other, rows) for other in cells] for cell in cells if len(cells) <= MOST_CELLS]
            self._surroundings.append(np.array(near, np.float32).reshape(len(cells), len(cells), -1).swapaxes(1, 2))

    def rows(self, things: Things, view: View[Any]) -> Rows:
        """A row for each cell: its ground, its piece, and the viewer's and others' pieces around it.

        Ahead and behind are as the viewer faces, so what one seat learns holds for the one opposite.
        """
        side = (max(1, view.seat) - 1) % 2
        tops = np.array([ids[-1] if (ids := view.places[cell.key]) else NOTHING for cell in self._cells])
        faces, owners = things.known[tops] + things.guessed[tops], things.owners[tops]
        own = faces * owners[:, :1]
        pieces = np.concatenate([own, faces - own], axis=1)
        around = _squeezed(self._surroundings[side] @ pieces).reshape(len(tops), -1)
        return np.concatenate([self._ground[side], owners, things.seen_by[tops], pieces, around], axis=1)


def _ground(cell: Cell, row: int, terrains: list[str]) -> list[float]:
    rows = cell.grid.rows
    place = [row / rows, row == 1, row == rows - 1, row == rows, len(cell.neighbours) / len(cell.grid.sides)]
    return [*place, *(cell.terrain == terrain for terrain in terrains)]


def _bearing(cell: Cell, other: Cell, rows: dict[Cell, int]) -> list[float]:
    """Whether the other touches it from ahead, beside or behind; and its nearness if it is further ahead, or not."""
    lead, touches = rows[other] - rows[cell], other in cell.neighbours or other in cell.diagonals
    nearness = 0 if touches or other is cell else 0.5 ** (cell.distance(other) - 1)
    return [
        touches and lead > 0,
        touches and lead == 0,
        touches and lead < 0,
        nearness * (lead > 0),
        nearness * (lead <= 0),
    ]
