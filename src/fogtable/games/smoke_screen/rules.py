"""A round, from the first placement to the battle."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from fogtable import SPECTATOR, Notice, to, to_all
from fogtable.games.smoke_screen.combat import fight
from fogtable.games.smoke_screen.events import Battle, LaneResult, Lifted, Placed
from fogtable.games.smoke_screen.notation import Place, Spot
from fogtable.games.smoke_screen.options import Options
from fogtable.games.smoke_screen.units import CAPTURED, LANES, Lane, Unit, Units


class State(Struct, frozen=True):
    options: Options
    round: int
    health: tuple[int, int]
    turn: int | None
    """The seat to place next; None once the match is over."""
    armies: tuple[Units, Units]
    """This round's, with each prisoner on its captor's side."""
    placed: tuple[Placed, ...] = ()
    last_battle: Battle | None = None


def opening(options: Options) -> State:
    armies = options.units_of(1), options.units_of(2)
    return State(options, round=1, health=options.starting_health, turn=int(options.first), armies=armies)


def opponent(seat: int) -> int:
    return 3 - seat


def hand(state: State, seat: int) -> tuple[str, ...]:
    names = [unit.name for unit in state.armies[seat - 1]]
    for placed in state.placed:
        if placed.seat == seat and placed.unit:
            names.remove(placed.unit)
    return tuple(names)


def smokes_left(state: State) -> tuple[int, int]:
    left = [state.options.smokes_of(1), state.options.smokes_of(2)]
    for placed in state.placed:
        left[placed.seat - 1] -= placed.smoke
    return left[0], left[1]


def smoked_spots(placed: Sequence[Placed], seat: int) -> dict[Spot, int]:
    """Where the seat's smoke screens stand, each with its unit's index in `placed`."""
    lengths = dict.fromkeys(LANES, 0)
    spots = {}
    for index, unit in enumerate(placed):
        if unit.seat == seat:
            lengths[unit.lane] += 1
            if unit.smoke:
                spots[Spot(unit.lane, lengths[unit.lane])] = index
    return spots


def seen_by(audience: int, placed: Placed) -> Placed:
    known = placed.seat == audience or not placed.smoke
    return Placed(placed.seat, placed.lane, placed.unit if known else None, placed.smoke, placed.lifted)


def place(state: State, seat: int, move: Place) -> tuple[State, Sequence[Notice]]:
    notices: tuple[Notice, ...] = ()
    if move.smoke_from:
        state, lifted = _lift_smoke(state, seat, move.smoke_from)
        notices = (to_all(lifted),)
    # The bare name also serves for a prisoner, once the seat's own unit of that kind is down.
    name = CAPTURED + move.unit if state.options.captor and move.unit not in hand(state, seat) else move.unit
    placed, told = _placement(seat, move.lane, name, move.smoke)
    notices += told
    state = replace(state, placed=(*state.placed, placed), turn=opponent(seat))
    if len(state.placed) < len(state.armies[0]) + len(state.armies[1]):
        return state if hand(state, opponent(seat)) else replace(state, turn=seat), notices
    battle = join_battle(state)
    return next_round(state, battle), (*notices, to_all(battle))


@lru_cache(maxsize=512)
def _placement(seat: int, lane: Lane, name: str, smoke: bool) -> tuple[Placed, tuple[Notice, Notice]]:
    """There are few, and a server holds every one of every match, so they are shared."""
    placed = Placed(seat, lane, name, smoke)
    return placed, (to(seat, placed), to((opponent(seat), SPECTATOR), seen_by(SPECTATOR, placed)))


def _lift_smoke(state: State, seat: int, spot: Spot) -> tuple[State, Lifted]:
    placed = list(state.placed)
    index = smoked_spots(placed, seat)[spot]
    placed[index] = replace(placed[index], smoke=False, lifted=True)
    return replace(state, placed=tuple(placed)), Lifted(seat, spot.lane, spot.place, str(placed[index].unit))


def queues(state: State, seat: int) -> dict[Lane, Units]:
    units = {unit.name: unit for unit in state.armies[seat - 1]}
    lanes: dict[Lane, Units] = dict.fromkeys(LANES, ())
    for placed in state.placed:
        if placed.seat == seat and placed.unit:
            lanes[placed.lane] += (units[placed.unit],)
    return lanes


def join_battle(state: State) -> Battle:
    """Lanes fight from left to right. Damage lands at once, so the first death leaves the rest unfought."""
    first, second = queues(state, 1), queues(state, 2)
    health = state.health
    results = []
    for lane in LANES:
        outcome = fight(first[lane], second[lane])
        health = (max(0, health[0] - outcome.damage[0]), max(0, health[1] - outcome.damage[1]))
        results.append(LaneResult(lane, outcome, health))
        if 0 in health:
            break
    return Battle(state.round, state.armies, state.placed, state.health, tuple(results))


def next_round(state: State, battle: Battle) -> State:
    options = state.options
    if 0 in battle.health or state.round == options.round_limit:
        return State(options, state.round, battle.health, turn=None, armies=state.armies, last_battle=battle)
    starter = opponent(state.placed[0].seat)
    armies = _muster(options, battle, 1), _muster(options, battle, 2)
    return State(options, state.round + 1, battle.health, turn=starter, armies=armies, last_battle=battle)


def _muster(options: Options, battle: Battle, seat: int) -> Units:
    """The seat's army for the round after a battle. Old prisoners go home, and so does one that was taken back."""
    units = list(options.units_of(seat))
    lost, taken = battle.prisoner_of(opponent(seat)), battle.prisoner_of(seat)
    if lost and not _is_prisoner(lost):
        units.remove(lost)
    if taken and not _is_prisoner(taken):
        units.append(replace(taken, name=CAPTURED + taken.name))
    return tuple(units)


def _is_prisoner(unit: Unit) -> bool:
    return unit.name.startswith(CAPTURED)
