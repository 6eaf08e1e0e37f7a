"""Kuhn poker, by Harold Kuhn (1950). Try `fogtable serve --game examples/kuhn_poker.py`."""

from msgspec import Struct
from msgspec.structs import replace

from fogtable import SPECTATOR, Chance, Event, Game, NoOptions, Step, ranks_by, to_all

DECK = ("jack", "queen", "king")


class State(Struct, frozen=True):
    cards: tuple[str, str]
    betting: tuple[str, ...] = ()


class View(Struct, frozen=True):
    seat: int
    your_card: str | None
    betting: tuple[str, ...]
    pot: int
    shown: tuple[str, ...]


class Acted(Event, frozen=True):
    seat: int
    action: str

    def tell(self) -> str:
        return f"Seat {self.seat} {self.action}s."


class Showdown(Event, frozen=True):
    cards: tuple[str, str]

    def tell(self) -> str:
        return f"Seat 1 shows the {self.cards[0]}, and seat 2 the {self.cards[1]}."


def is_shown_down(betting: tuple[str, ...]) -> bool:
    return betting == ("check", "check") or "call" in betting


class KuhnPoker(Game[State, View, str, NoOptions]):
    """Each seat puts in one chip and gets one card from a deck of three: jack, queen and king.

    Seat 1 starts. **Check**, or **bet** one more chip. Facing a bet, **call** or **fold**.
    After two checks or a call, the higher card takes the pot.
    """

    name = "kuhn-poker"
    title = "Kuhn Poker"
    summary = "Three cards, one bet, and still room to bluff."
    designer = "Harold Kuhn"

    def setup(self, options: NoOptions, seats: int, chance: Chance) -> State:
        first, second, _ = chance("deal").shuffled(DECK)
        return State((first, second))

    def to_act(self, state: State) -> tuple[int, ...]:
        over = "fold" in state.betting or is_shown_down(state.betting)
        return () if over else (len(state.betting) % 2 + 1,)

    def view(self, state: State, seat: int) -> View:
        card = None if seat == SPECTATOR else state.cards[seat - 1]
        pot = 2 + ("bet" in state.betting) + ("call" in state.betting)
        return View(seat, card, state.betting, pot, state.cards if is_shown_down(state.betting) else ())

    def parse(self, text: str) -> str:
        return text

    def moves(self, view: View) -> tuple[str, str]:
        return ("fold", "call") if "bet" in view.betting else ("check", "bet")

    def play(self, state: State, seat: int, move: str, chance: Chance) -> Step[State]:
        state = State(state.cards, (*state.betting, move))
        notices = [to_all(Acted(seat, move))]
        if is_shown_down(state.betting):
            notices.append(to_all(Showdown(state.cards)))
        return state, notices

    def scores(self, state: State) -> tuple[int, int]:
        """Chips won or lost."""
        if self.to_act(state):
            return (0, 0)
        if "fold" in state.betting:
            return (1, -1) if len(state.betting) == 2 else (-1, 1)
        stake = 2 if "call" in state.betting else 1
        return (stake, -stake) if DECK.index(state.cards[0]) > DECK.index(state.cards[1]) else (-stake, stake)

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return None if self.to_act(state) else ranks_by(self.scores(state))

    def payoffs(self, state: State) -> tuple[int, int]:
        return self.scores(state)

    def ending(self, state: State) -> str:
        return "fold" if "fold" in state.betting else "showdown"

    def imagine(self, view: View, chance: Chance) -> State:
        return State(deal_around(view.seat, view.your_card, chance), view.betting)

    def disguise(self, state: State, seat: int, chance: Chance) -> State:
        card = None if seat == SPECTATOR else state.cards[seat - 1]
        return replace(state, cards=deal_around(seat, card, chance))

    def reveal(self, state: State) -> View:
        return replace(self.view(state, SPECTATOR), shown=state.cards)


def deal_around(seat: int, card: str | None, chance: Chance) -> tuple[str, str]:
    """A deal in which the seat holds its card."""
    card = card or chance("deal").choice(DECK)
    other = chance("deal").choice([rest for rest in DECK if rest != card])
    return (other, card) if seat == 2 else (card, other)
