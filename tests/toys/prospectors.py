"""A toy that proves the interface for a 4,000-square fogged map, with many moves a turn."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from fogtable import SPECTATOR, Event, Game, ranks_by, to, to_all

WIDTH, HEIGHT = 80, 50
STEPS_A_TURN = 12
GOLD, GROUND, FOG = "$", ".", "?"
DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

Map = tuple[str, ...]
Square = tuple[int, int]


class Options(Struct, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=10_000)] = 10


class Stepped(Event, frozen=True):
    square: Square
    found_gold: bool


class TurnEnded(Event, frozen=True):
    seat: int


class Prospector(Struct, frozen=True):
    square: Square
    known: Map
    """What it has seen, less the gold that it has taken. Each seat may take every piece once."""
    gold: int = 0
    steps_left: int = STEPS_A_TURN


class State(Struct, frozen=True):
    land: Map
    prospectors: tuple[Prospector, ...]
    turn: int
    last_turn: int


class View(Struct, frozen=True):
    seat: int
    seats: int
    turn: int
    last_turn: int
    own: Prospector | None


def painted(rows, x, y, letter):
    return (*rows[:y], rows[y][:x] + letter + rows[y][x + 1 :], *rows[y + 1 :])


def arrived(prospector, square, land):
    known = prospector.known
    for y in range(max(0, square[1] - 1), min(HEIGHT, square[1] + 2)):
        for x in range(max(0, square[0] - 1), min(WIDTH, square[0] + 2)):
            if known[y][x] == FOG:
                known = painted(known, x, y, land[y][x])
    gold = prospector.gold + (known[square[1]][square[0]] == GOLD)
    return replace(prospector, square=square, known=painted(known, *square, GROUND), gold=gold)


def new_land(chance):
    """One draw a row: two bits a square make a quarter of them gold."""
    rows = (chance("land").below(1 << WIDTH) & chance("land").below(1 << WIDTH) for _ in range(HEIGHT))
    return tuple(f"{bits:0{WIDTH}b}".replace("1", GOLD).replace("0", GROUND) for bits in rows)


def new_world(seats, seat, own, chance):
    """Fresh land and prospectors, keeping only what `own` knows."""
    land = new_land(chance)
    lost = Prospector((0, 0), (FOG * WIDTH,) * HEIGHT)
    starts = [(chance("start").below(WIDTH), chance("start").below(HEIGHT)) for _ in range(seats)]
    return land, tuple(own if owner == seat else arrived(lost, start, land) for owner, start in enumerate(starts, 1))


class Prospectors(Game[State, View, str, Options]):
    """Take up to twelve steps a turn through the fog, then `end`. Whoever steps on most gold wins."""

    name = "prospectors"
    title = "Prospectors"
    seats = range(2, 5)
    events = (Stepped, TurnEnded)

    def setup(self, options, seats, chance):
        return State(*new_world(seats, SPECTATOR, None, chance), turn=0, last_turn=options.rounds * seats - 1)

    def to_act(self, state):
        return (state.turn % len(state.prospectors) + 1,) if state.turn <= state.last_turn else ()

    def turn(self, state):
        return state.turn

    def view(self, state, seat):
        own = None if seat == SPECTATOR else state.prospectors[seat - 1]
        return View(seat, len(state.prospectors), state.turn, state.last_turn, own)

    def parse(self, text):
        return text

    def moves(self, view):
        x, y = view.own.square
        steps = [name for name, (dx, dy) in DIRECTIONS.items() if 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT]
        return ["end", *steps] if view.own.steps_left else ["end"]

    def play(self, state, seat, move, chance):
        before = state.prospectors[seat - 1]
        if move == "end":
            after, notice = replace(before, steps_left=STEPS_A_TURN), to_all(TurnEnded(seat))
        else:
            square = (before.square[0] + DIRECTIONS[move][0], before.square[1] + DIRECTIONS[move][1])
            after = replace(arrived(before, square, state.land), steps_left=before.steps_left - 1)
            notice = to(seat, Stepped(square, after.gold > before.gold))
        prospectors = (*state.prospectors[: seat - 1], after, *state.prospectors[seat:])
        return replace(state, prospectors=prospectors, turn=state.turn + (move == "end")), [notice]

    def review_stops_at(self, move):
        return move == "end"

    def scores(self, state):
        return [prospector.gold for prospector in state.prospectors]

    def ranks(self, state):
        return None if self.to_act(state) else ranks_by(self.scores(state))

    def imagine(self, view, chance):
        return State(*new_world(view.seats, view.seat, view.own, chance), view.turn, view.last_turn)

    def disguise(self, state, seat, chance):
        land, prospectors = new_world(len(state.prospectors), seat, state.prospectors[seat - 1], chance)
        return replace(state, land=land, prospectors=prospectors)
