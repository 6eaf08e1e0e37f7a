"""The server benchmarks' game: as little rule as can be, with a secret hand. peer/server.cjs is its twin."""

from msgspec import Struct

from fogtable import Event, Game, IllegalMove, NoOptions, to_all

MOVES = 1_000_000


class State(Struct, frozen=True):
    board: tuple[int, ...] = (0,) * 9
    hands: tuple[tuple[int, ...], ...] = ((), (1, 2, 3), (4, 5, 6))
    played: int = 0


class View(Struct, frozen=True):
    board: tuple[int, ...]
    hand: tuple[int, ...]
    played: int


class Staked(Event, frozen=True):
    seat: int
    square: int


class Stakes(Game[State, View, int, NoOptions]):
    name = "stakes"
    title = "Stakes"
    events = (Staked,)
    # Like its twin, it is sent no list of moves and no story in words.
    has_own_board = True
    lists_all_moves = False

    def setup(self, options, seats, chance):
        return State()

    def to_act(self, state):
        return (state.played % 2 + 1,)

    def view(self, state, seat):
        return View(state.board, state.hands[seat], state.played)

    def parse(self, text):
        return int(text)

    def moves(self, view):
        return range(9)

    def check(self, view, move):
        if not 0 <= move < 9:
            raise IllegalMove("The squares are 0 to 8.")

    def play(self, state, seat, move, chance):
        card, *kept = state.hands[seat]
        board = (*state.board[:move], card, *state.board[move + 1 :])
        hands = (*state.hands[:seat], (*kept, state.played % 9 + 1), *state.hands[seat + 1 :])
        return State(board, hands, state.played + 1), [to_all(Staked(seat, move))]

    def ranks(self, state):
        return (1, 1) if state.played == MOVES else None

    def scores(self, state):
        return (0, 0)

    def imagine(self, view, chance):
        return State(view.board, ((), view.hand, view.hand), view.played)
