import threading

import msgspec

from fogtable import Match
from fogtable.server import replays

PAIRS = threading.Barrier(2, timeout=30)


def ply_in_company(view):
    """Answers only while a second position is being analysed."""
    PAIRS.wait()
    return view.position.ply


def test_blockades_positions_are_analysed_two_at_a_time_and_stay_in_order():
    match = Match("blockade")
    for _ in range(6):
        [seat] = match.to_act
        match.play(seat, match.moves(seat)[0])
    analysis = replays.analysis(match.record(), f"{__name__}:ply_in_company")
    assert msgspec.json.decode(analysis) == {"positions": [0, 1, 2, 3, 4, 5]}
