"""A round, from the first placement to the battle."""

from msgspec import Struct
from msgspec.structs import replace

from fogtable.core.events import SPECTATOR, Notice, to, to_all
from fogtable.games.smoke_screen.combat import fight
from fogtable.games.smoke_screen.events import Battle, LaneResult, Placed
from fogtable.games.smoke_screen.notation import Place
from fogtable.games.smoke_screen.options import Options
from fogtable.games.smoke_screen.units import ARMY, LANES, Lane, Unit

_UNITS = {unit.name: unit for unit in ARMY}


class State(Struct, frozen=True):
    options: Options
    round: int
    health: tuple[int, int]
    turn: int | None
    """The seat to place next; None once the match is over."""
    placed: tuple[Placed, ...] = ()
    last_battle: Battle | None = None


def opponent(seat: int) -> int:
    return 3 - seat


def hand(state: State, seat: int) -> tuple[str, ...]:
    down = {placed.unit for placed in state.placed if placed.seat == seat}
    return tuple(unit.name for unit in ARMY if unit.name not in down)


def smokes_left(state: State, seat: int) -> int:
    return state.options.smokes - sum(placed.smoke for placed in state.placed if placed.seat == seat)


def seen_by(audience: int, placed: Placed) -> Placed:
    known = placed.seat == audience or not placed.smoke
    return Placed(placed.seat, placed.lane, placed.unit if known else None, placed.smoke)


def place(state: State, seat: int, move: Place) -> tuple[State, list[Notice]]:
    placed = Placed(seat, move.lane, move.unit, move.smoke)
    notices = [to(seat, placed), to((opponent(seat), SPECTATOR), seen_by(SPECTATOR, placed))]
    state = replace(state, placed=(*state.placed, placed), turn=opponent(seat))
    if len(state.placed) < 2 * len(ARMY):
        return state, notices
    battle = join_battle(state)
    return next_round(state, battle), [*notices, to_all(battle)]


def join_battle(state: State) -> Battle:
    """Lanes fight from left to right. Damage lands at once, so the first death leaves the rest unfought."""
    health = state.health
    results = []
    for lane in LANES:
        outcome = fight(_queue(state, 1, lane), _queue(state, 2, lane))
        health = (max(0, health[0] - outcome.damage[0]), max(0, health[1] - outcome.damage[1]))
        results.append(LaneResult(lane, outcome, health))
        if 0 in health:
            break
    return Battle(state.round, state.placed, state.health, tuple(results))


def next_round(state: State, battle: Battle) -> State:
    if 0 in battle.health or state.round == state.options.round_limit:
        return State(state.options, state.round, battle.health, turn=None, last_battle=battle)
    starter = opponent(state.placed[0].seat)
    return State(state.options, state.round + 1, battle.health, turn=starter, last_battle=battle)


def _queue(state: State, seat: int, lane: Lane) -> tuple[Unit, ...]:
    return tuple(_UNITS[p.unit] for p in state.placed if p.seat == seat and p.lane == lane and p.unit)
