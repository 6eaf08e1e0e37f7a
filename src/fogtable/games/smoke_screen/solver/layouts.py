"""One side's half of the board, numbered for the kernels: what it holds, what it shows, and where each move leads."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import permutations
from typing import NamedTuple, TypeAlias

import numpy as np

from fogtable.games.smoke_screen.solver.compiling import Array
from fogtable.games.smoke_screen.units import ARMY, Units

HIDDEN = -1
MOST_SMOKES = 2
MOST_HANDS = 20
MOST_EDGES = 18
MOST_SLOTS = 180

Board: TypeAlias = tuple[tuple[int, ...], ...]
"""Three queues of units, each given by its place in the army. In a *layout*, smoked units are HIDDEN."""


class Edge(NamedTuple):
    """A move as the other side sees it."""

    lane: int
    unit: int


# A *slot* is one move of one hand, and so is also a hand of the layout that follows. Slots are grouped by edge, and
# edges by lane.
LAYOUT = np.dtype(
    [
        ("hands", "u1"),
        ("edges_a_lane", "u1"),
        ("lanes_used", "u1"),
        ("edge_start", "u1", MOST_EDGES + 1),
        ("edge_layout", "u2", MOST_EDGES),
        ("hand_board", "u2", MOST_HANDS),
        ("slot_hand", "u1", MOST_SLOTS),
        ("slot_board", "u2", MOST_SLOTS),
    ],
    align=True,
)
EMPTY: Board = ((), (), ())


def extended(board: Board, lane: int, unit: int) -> Board:
    return (*board[:lane], (*board[lane], unit), *board[lane + 1 :])


def shortened(board: Board, lane: int) -> Board:
    return (*board[:lane], board[lane][:-1], *board[lane + 1 :])


def units_on(board: Board) -> tuple[int, ...]:
    return board[0] + board[1] + board[2]


class Layouts:
    """Every board and layout of an army that both sides hold."""

    def __init__(self, army: Units, smokes: int) -> None:
        self.army = army
        self.smokes = smokes
        self.levels = [[EMPTY]]
        """Boards by their number of units."""
        for _ in army:
            self.levels.append(list(dict.fromkeys(after for board in self.levels[-1] for after in self.after(board))))
        self.boards = {board: number for number, board in enumerate(b for level in self.levels for b in level)}
        self._hands: dict[Board, list[Board]] = {}
        self._numbers = {(side, layout): 0 for side in range(2) for layout in self._unfinished()}
        self._numbers = {key: number for number, key in enumerate(self._numbers)}
        self.table: Array = np.zeros(len(self._numbers), LAYOUT)
        self._fill_table()

    def number(self, side: int, layout: Board) -> int:
        return self._numbers[side, layout]

    def unseen(self, board: Board) -> list[int]:
        down = units_on(board)
        return [unit for unit in range(len(self.army)) if unit not in down]

    def after(self, board: Board) -> list[Board]:
        return [extended(board, lane, unit) for unit in self.unseen(board) for lane in range(3)]

    def hands(self, layout: Board) -> list[Board]:
        """The boards that fit a layout. Those with the same units left to place are neighbours."""
        if layout not in self._hands:
            deals = permutations(self.unseen(layout), units_on(layout).count(HIDDEN))
            self._hands[layout] = [_dealt(layout, iter(deal)) for deal in sorted(deals, key=sorted, reverse=True)]
        return self._hands[layout]

    def edges(self, side: int, layout: Board) -> list[Edge]:
        """The moves worth making: smoke that would otherwise go unused costs nothing, so it is always used.

        Nobody can answer side 1's last unit, so it counts as hidden.
        """
        down = units_on(layout)
        smokes = self.smokes - down.count(HIDDEN)
        answerable = len(self.army) - len(down) - side
        shown = self.unseen(layout) if smokes < answerable else []
        choices = [*shown, HIDDEN] if smokes or not answerable else shown
        return [Edge(lane, unit) for lane in range(3) for unit in choices]

    def outcomes(self, layout: Board, edge: Edge) -> list[tuple[int, Board]]:
        """An edge's slots: for each, the hand that makes the move and the board that results."""
        hands = self.hands(layout)
        if len(units_on(layout)) == len(self.army) - 1:
            last = [(hand, board, self.unseen(board)[0]) for hand, board in enumerate(hands)]
            return [(hand, extended(b, edge.lane, unit)) for hand, b, unit in last if edge.unit in (unit, HIDDEN)]
        return [(hands.index(shortened(board, edge.lane)), board) for board in self.hands(extended(layout, *edge))]

    def _unfinished(self) -> Iterator[Board]:
        level = [EMPTY]
        for _ in self.army:
            yield from level
            if len(units_on(level[0])) < len(self.army) - 1:
                level = list(dict.fromkeys(after for layout in level for after in self._shown_after(layout)))

    def _shown_after(self, layout: Board) -> list[Board]:
        has_smoke = units_on(layout).count(HIDDEN) < self.smokes
        return self.after(layout) + [extended(layout, lane, HIDDEN) for lane in range(3) if has_smoke]

    def _fill_table(self) -> None:
        fields = {name: self.table[name] for name in LAYOUT.names or ()}
        for (side, layout), number in self._numbers.items():
            hands = self.hands(layout)
            fields["hands"][number] = len(hands)
            fields["lanes_used"][number] = max((lane + 1 for lane in range(3) if layout[lane]), default=0)
            for name, values in self._lists(side, layout).items():
                fields[name][number, : len(values)] = values
            fields["edges_a_lane"][number] = len(self.edges(side, layout)) // 3

    def _lists(self, side: int, layout: Board) -> dict[str, list[int]]:
        hands, edges = self.hands(layout), self.edges(side, layout)
        lists = {"hand_board": [self.boards[board] for board in hands]}
        if len(units_on(layout)) == len(self.army) - 1:
            # Endings lay out their slots by hand and lane, and need only know how many hands share an edge.
            lists["slot_board"] = [number for board in hands for number in self._finished[board]]
            lists["edge_start"] = [0, len(hands) * 3 // len(edges)]
            return lists
        slots: list[tuple[int, Board]] = []
        lists["edge_start"] = [0]
        for edge in edges:
            slots += self.outcomes(layout, edge)
            lists["edge_start"].append(len(slots))
        lists["edge_layout"] = [self._numbers[side, extended(layout, *edge)] for edge in edges]
        lists["slot_hand"] = [hand for hand, _ in slots]
        lists["slot_board"] = [self.boards[board] for _, board in slots]
        return lists

    @cached_property
    def _finished(self) -> dict[Board, list[int]]:
        return {board: [self.boards[after] for after in self.after(board)] for board in self.levels[-2]}


def _dealt(layout: Board, deal: Iterator[int]) -> Board:
    return tuple([tuple([next(deal) if unit == HIDDEN else unit for unit in queue]) for queue in layout])


@cache
def layouts_of(army: Units = ARMY, smokes: int = MOST_SMOKES) -> Layouts:
    return Layouts(army, smokes)
