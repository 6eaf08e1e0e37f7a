"""What the engine thinks a position is made of, where a piece on its home rank is worth 100."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Found in self-play by `benchmarks/blockade_tune.py`."""

    on_rank_1: int = 100
    on_rank_2: int = 161
    on_rank_3: int = 125
    on_rank_4: int = 113
    on_rank_5: int = 127
    on_rank_6: int = 77
    """For each piece, by its rank counted from home. One that gets further has won."""
    cornered: int = -8
    """For each piece with only one exit."""
    on_the_edge: int = -16
    open_door: int = -57
    """For each square of one's second rank from which an enemy piece could step into a gap in the home rank."""
    two_steps_out: int = 75
    three_steps_out: int = 151
    """For having a piece with a clear run of so many steps."""
    kill_in_hand: int = 74
    """For the side to move, if it can step onto an enemy piece's last exit."""
