import random
from collections import Counter

import numpy as np
import pytest

from examples.fogbank import Fogbank
from examples.stowaway import Stowaway
from fogtable import Match, NoOptions
from fogtable.kit.guessing import Puzzle
from fogtable.kit.knowledge import puzzle_of
from fogtable.kit.odds import odds_in
from fogtable.kit.state import Clue, Mix

DEALT = [Mix("deck", after=(0, 1, 2, 3), stock=("Ace", "King", "Queen", "Queen"))]


def odds(known, clues=(), dice=None, mixes=DEALT):
    found = odds_in(Puzzle(known, mixes, clues, dice or {}))
    return {tuple(things): {face: share for face, share in faces.items() if share > 0.03} for things, faces in found}


def near(**shares):
    return pytest.approx(shares, abs=0.03)


def test_the_odds_after_a_shuffle_and_of_a_die_are_exact():
    assert odds(["Ace", None, None, None, None], dice={4: ["1", "1", "1", "6"]}) == {
        (1, 2, 3): pytest.approx({"King": 1 / 3, "Queen": 2 / 3}),
        (4,): {"1": 0.75, "6": 0.25},
    }


def test_a_clue_about_some_things_tells_of_the_others():
    both_queens = Clue((1, 2), ("Queen",), 2, "hand:2", hearers=2)
    assert odds(["Ace", None, None, None], [both_queens]) == {(1, 2): near(Queen=1), (3,): near(King=1)}


def test_a_face_is_followed_through_a_later_mix():
    is_ace = Clue((0,), ("Ace",), 1, "hand:2", hearers=2)
    mixes = [*DEALT, Mix("hand:2", after=(4, 5), before=(0, 1))]
    assert odds([None] * 6, [is_ace], mixes=mixes) == {
        (2, 3): near(King=1 / 3, Queen=2 / 3),
        (4, 5): near(Ace=1 / 2, King=1 / 6, Queen=1 / 3),
    }


def test_a_clue_about_a_die_is_met():
    is_six = Clue((4,), ("6",), 1, "cup", hearers=2)
    assert odds(["Ace", "King", None, None, None], [is_six], dice={4: ["1", "6"]})[(4,)] == {"6": 1}


def test_the_odds_in_play_are_near_those_of_many_guesses():
    match, generator = Match(Stowaway(), seed=2), random.Random(2)
    for _ in range(10):
        (seat,) = match.to_act
        match.play(seat, generator.choice([move for move in match.moves(seat) if not move.startswith("accuse")]))
        puzzle = puzzle_of(match.game.plan, match.view(seat))
        guesses = [puzzle.guess(generator) for _ in range(200)]
        for things, shares in odds_in(puzzle):
            found = Counter(faces[thing] for faces in guesses for thing in things)
            assert shares == pytest.approx({face: found[face] / found.total() for face in shares}, abs=0.13)


def described(match, seat, move):
    encoding = match.game.encoding(NoOptions(), 2)
    (positions,) = encoding.about(encoding.number(move))
    return tuple(np.take(encoding.tensor(match.view(seat)), positions))


def test_a_move_points_to_what_is_known_of_its_card():
    match = Match(Stowaway(), seed=1)
    view = match.view(1)
    held = {view.faces[card].lower().replace(" ", "-") for card in view.places["hand:1"]}
    unseen = {name.lower().replace(" ", "-") for name in match.game.plan.words} - held
    # The first columns are the copies known in each zone, and then those expected.
    assert Counter(described(match, 1, f"accuse {card}")[:5] for card in held) == {(0, 0, 0, 1, 0): 4}
    for card in unseen:
        assert described(match, 1, f"accuse {card}")[:10] == pytest.approx([0] * 5 + [7 / 12, 1 / 12, 0, 0, 4 / 12])


def test_each_seat_sees_a_cell_from_its_own_side():
    match = Match(Fogbank(), seed=1)
    ground = slice(0, 4)
    assert described(match, 1, "spy c1")[ground] == described(match, 2, "spy c6")[ground]
    assert described(match, 1, "spy c6")[ground] == (1, 0, 0, 1)
