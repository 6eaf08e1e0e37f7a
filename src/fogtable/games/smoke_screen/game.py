"""Smoke Screen as the platform sees it."""

from msgspec.structs import replace

from fogtable.core.chance import Chance
from fogtable.core.errors import IllegalMove
from fogtable.core.events import SPECTATOR
from fogtable.core.game import Game, Step, ranks_by
from fogtable.games.smoke_screen import notation, rules
from fogtable.games.smoke_screen.events import Battle, Placed
from fogtable.games.smoke_screen.notation import Place
from fogtable.games.smoke_screen.options import Options
from fogtable.games.smoke_screen.rules import State
from fogtable.games.smoke_screen.units import LANES
from fogtable.games.smoke_screen.view import View, disguise, imagine, view_of


class SmokeScreen(Game[State, View, Place, Options]):
    name = "smoke-screen"
    title = "Smoke Screen"
    summary = "Five units, three lanes and two smoke screens. Bluff, then watch them fight."
    designer = "dollarone"
    events = (Placed, Battle)
    has_own_board = True

    def resolve(self, options: Options, seats: int, chance: Chance) -> Options:
        return replace(options, first=chance("first").between(1, 2)) if options.first == "random" else options

    def setup(self, options: Options, seats: int, chance: Chance) -> State:
        return State(options, round=1, health=options.starting_health, turn=int(options.first))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def parse(self, text: str) -> Place:
        return notation.parse(text)

    def moves(self, view: View) -> list[Place]:
        covers = (False, True) if view.smokes[view.seat - 1] else (False,)
        return [Place(unit, lane, smoke) for unit in view.hand for lane in LANES for smoke in covers]

    def check(self, view: View, move: Place) -> None:
        if move.unit not in view.hand:
            raise IllegalMove(f"Your {move.unit} is already on the board. You still hold: {', '.join(view.hand)}.")
        if move.smoke and not view.smokes[view.seat - 1]:
            raise IllegalMove("You have no smoke screen left this round.")

    def play(self, state: State, seat: int, move: Place, chance: Chance) -> Step[State]:
        return rules.place(state, seat, move)

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(state.health) if state.turn is None else None

    def scores(self, state: State) -> tuple[int, int]:
        return state.health

    def ending(self, state: State) -> str:
        return "knockout" if 0 in state.health else "round limit"

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def disguise(self, state: State, seat: int, chance: Chance) -> State:
        return disguise(state, seat, chance)

    def reveal(self, state: State) -> View:
        return replace(view_of(state, SPECTATOR), placed=state.placed)
