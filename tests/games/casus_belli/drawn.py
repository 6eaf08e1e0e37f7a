"""Games drawn as text, and dice that fall as a test says."""

from collections import deque

from fogtable import Chance, Match
from fogtable.games.casus_belli import CasusBelli
from fogtable.games.casus_belli.notation import parse_square as at

GAME = CasusBelli()

HIT, MISS = 5, 0
ON_THE_UNIT, ON_THE_CITY = 0, 1

_UNITS = {"i": "infantry", "t": "tank", "m": "mech", "s": "fleet"}
_SITES = {"o": "oil", "x": "steel", "u": "uranium"}


def drawn(picture, changes=None, *, seats=2, player=None, players=None, seed=0, **options):
    """A match on a map whose squares are separated by spaces.

    A square is a terrain letter, `?` (an artifact), or pieces with their seat: `C1` a city, `i1` infantry, `t1` a
    tank, `m1` a mech, `s1` a ship (fleet), `o0` an oil well, `x0` a steel mine, `u0` a uranium mine. They combine:
    `C2i2` is a garrison, `fi2` infantry in a forest. `changes` adds to an entry: `{"C 2,1": {"level": 3}}`.
    """
    scenario = {"cities": [], "units": [], "sites": [], "artifacts": [], "players": players or [player or {}]}
    changes = dict(changes or {})
    rows = []
    for y, line in enumerate(picture.strip().splitlines(), 1):
        rows.append("".join(_read(cell, f"{x},{y}", scenario, changes) for x, cell in enumerate(line.split(), 1)))
    assert not changes, f"nothing is drawn at {list(changes)}"
    return Match(GAME, seats, options={"scenario": {"map": "\n".join(rows), **scenario}, **options}, seed=seed)


def _read(cell, square, scenario, changes):
    ground = "~" if "s" in cell else "."
    if cell[0] in ".~,f^":
        ground, cell = cell[0], cell[1:]
    if cell == "?":
        scenario["artifacts"].append({"at": square, "kind": "treasury"} | changes.pop(f"? {square}", {}))
        return ground
    for letter, owner in zip(cell[::2], cell[1::2], strict=True):
        entry = {"at": square, "owner": int(owner)} | changes.pop(f"{letter} {square}", {})
        if letter == "C":
            scenario["cities"].append(entry)
        elif letter in _SITES:
            scenario["sites"].append({"type": _SITES[letter]} | entry)
        else:
            scenario["units"].append({"type": _UNITS[letter]} | entry)
    return ground


def play(match, *moves):
    """Play for whoever is awaited."""
    for move in moves:
        match.play(match.to_act[0], move)
    return match


def rounds(match, count=1):
    """End turns until seat 1 is to move, this many rounds on."""
    goal = match.view().round + count
    while match.to_act and match.view().round < goal:
        play(match, "end")
    return match


def truth(match):
    return match._position.state


def unit(match, square):
    return match.revealed().units.get(at(square))


def city(match, square):
    return match.revealed().cities[at(square)]


def values(piece):
    return piece.attack, piece.defence


def told(match, seat, kind):
    return [event for event in match.events(seat) if isinstance(event, kind)]


class Loaded(Chance):
    def __init__(self, draws):
        super().__init__(0)
        self.left = deque(draws)

    def draw(self, stream, outcomes):
        assert self.left[0] < outcomes
        return self.left.popleft()


def with_dice(match, move, *draws):
    """The revealed view and the mover's events after a move that must use exactly these draws."""
    seat, dice = match.to_act[0], Loaded(draws)
    GAME.check(match.view(seat), GAME.parse(move))
    state, notices = GAME.play(truth(match), seat, GAME.parse(move), dice)
    assert not dice.left
    return GAME.reveal(state), [notice.event for notice in notices if notice.reaches(seat)]
