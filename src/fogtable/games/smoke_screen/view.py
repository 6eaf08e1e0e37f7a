"""What a seat knows, and the states that fit it. The one secret is which unit stands under a smoke screen."""

from msgspec import Struct
from msgspec.structs import replace

from fogtable.core.chance import Chance
from fogtable.core.events import SPECTATOR
from fogtable.games.smoke_screen.events import Battle, Placed
from fogtable.games.smoke_screen.options import Options
from fogtable.games.smoke_screen.rules import State, hand, seen_by, smokes_left
from fogtable.games.smoke_screen.units import ARMY, Unit


class View(Struct, frozen=True):
    seat: int
    options: Options
    armies: tuple[tuple[Unit, ...], tuple[Unit, ...]]
    round: int
    health: tuple[int, int]
    turn: int | None
    placed: tuple[Placed, ...]
    """This round's units, in the order in which they went down."""
    hand: tuple[str, ...]
    smokes: tuple[int, int]
    last_battle: Battle | None


def view_of(state: State, seat: int) -> View:
    return View(
        seat=seat,
        options=state.options,
        armies=(ARMY, ARMY),
        round=state.round,
        health=state.health,
        turn=state.turn,
        placed=tuple(seen_by(seat, placed) for placed in state.placed),
        hand=() if seat == SPECTATOR else hand(state, seat),
        smokes=(smokes_left(state, 1), smokes_left(state, 2)),
        last_battle=state.last_battle,
    )


def imagine(view: View, chance: Chance) -> State:
    placed = _deal_smoked(view.placed, view.seat, chance)
    return State(view.options, view.round, view.health, view.turn, placed, view.last_battle)


def disguise(state: State, seat: int, chance: Chance) -> State:
    return replace(state, placed=_deal_smoked(state.placed, seat, chance))


def _deal_smoked(placed: tuple[Placed, ...], audience: int, chance: Chance) -> tuple[Placed, ...]:
    """Put under each of the others' smoke screens a random unit that its seat has not shown."""
    dealt = list(placed)
    for seat in {1, 2} - {audience}:
        shown = {p.unit for p in placed if p.seat == seat and not p.smoke}
        unseen = chance("smoke", seat).shuffled(unit.name for unit in ARMY if unit.name not in shown)
        for index, p in enumerate(placed):
            if p.seat == seat and p.smoke:
                dealt[index] = replace(p, unit=unseen.pop())
    return tuple(dealt)
