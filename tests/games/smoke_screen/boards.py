"""Ways to set up a round in a line or two."""

from fogtable import Match


def start(**options):
    return Match("smoke-screen", options={"first": 1, **options}, seed=0)


def play(match, first, second):
    """Play each seat's moves, given with commas between them, whenever that seat is awaited."""
    moves = {1: iter(filter(None, first.split(","))), 2: iter(filter(None, second.split(",")))}
    while match.to_act and (move := next(moves[match.to_act[0]], None)):
        match.play(match.to_act[0], move)
    assert [*moves[1], *moves[2]] == [], "these moves were never awaited"
    return match


def all_in(lane, units="peasant swordsman knight pikeman shieldman"):
    return ",".join(f"{unit} {lane}" for unit in units.split())


def army(*units, **more):
    return {"units": [{"name": name, "attack": attack, "health": health} for name, attack, health in units], **more}
