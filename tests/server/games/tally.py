"""A game for testing the server: seats count up in turn, and some moves and bots go wrong on purpose."""

import os
import time
from pathlib import Path

from msgspec import Struct

from fogtable import Bot, Decision, Event, Game, to_all


class Options(Struct, frozen=True):
    target: int = 1000


class Count(Struct, frozen=True):
    total: int
    target: int


class Counted(Event, frozen=True):
    total: int


class Tally(Game[Count, Count, str, Options]):
    name = "tally"
    title = "Tally"
    events = (Counted,)
    has_secrets = False
    standing_orders = f"{__name__}:Orders"
    analyser = f"{__name__}:analyse"
    bots = {"broken": f"{__name__}:Broken", "gated": f"{__name__}:Gated", "cheat": f"{__name__}:Illegal"}

    def setup(self, options, seats, chance):
        return Count(0, options.target)

    def to_act(self, state):
        return () if state.total >= state.target else (state.total % 2 + 1,)

    def view(self, state, seat):
        return state

    def parse(self, text):
        return text

    def moves(self, view):
        return ["one", "two", "crash"]

    def play(self, state, seat, move, chance):
        total = state.total + {"one": 1, "two": 2}[move]
        return Count(total, state.target), [to_all(Counted(total))]

    def ranks(self, state):
        return (1, 2) if state.total >= state.target else None

    def scores(self, state):
        return (state.total, 0)

    def imagine(self, view, chance):
        return view


def analyse(view):
    return {"to_go": view.target - view.total}


class Orders(Bot):
    """Two keeps the turn, so this moves until the count in the notes is used up."""

    def act(self, view, notes, chance, budget):
        return Decision(["two"], {"twos": notes["twos"] - 1}) if notes.get("twos") else Decision()


class Broken(Bot):
    def act(self, view, notes, chance, budget):
        raise RuntimeError("a bot's fault")


class Illegal(Bot):
    def act(self, view, notes, chance, budget):
        return Decision(["two", "nine"])


class Gated(Bot):
    """Says which process it is in, and thinks until the test opens the gate."""

    def act(self, view, notes, chance, budget):
        folder = Path(os.environ["TALLY_FOLDER"])
        (folder / f"{os.getpid()}.thinking").touch()
        while not (folder / "gate").exists():
            time.sleep(0.02)
        return Decision(["one"], {"turns": notes.get("turns", 0) + 1})
