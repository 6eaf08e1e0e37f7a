from collections import Counter
from random import Random

import pytest

from fogtable import Budget, Chance, Match, Remark, Table, ask_bot, load_bot
from fogtable.games.hundred import Hundred
from fogtable.games.hundred.bots.master import bot, network
from fogtable.games.hundred.bots.master.choices import draw_allies, draw_order
from fogtable.games.hundred.bots.master.knowledge import knowledge_in
from tests.games.hundred.playing import choose, play_round, table

MASTER = load_bot(Hundred(), "master")


def having_named(match, *named, character="guardian"):
    """`master` in seat 3, with these seats sealed."""
    bots = Table(match, {3: MASTER}, Chance(0))
    bots.notes[3] = {"round": match.view().round, "character": character, "named": list(named)}
    bots.play()
    return bots


def whisper(bots, tag="offer", seat=1):
    bots.say(Remark(seat, "Allies?", to=3, tag=tag))
    bots.play()
    return bots.remarks[-1]


@pytest.fixture
def drawing(monkeypatch):
    """Fixes the allies that the networks draw."""
    return lambda *seats: monkeypatch.setattr(bot, "draw_allies", lambda *_: list(seats))


@pytest.mark.parametrize("ending", ["auto", "first-out"])
@pytest.mark.parametrize("points", [(1, 1), (1, 10**13), (1, 2, 3), (2, 3, 10**13), (100,) * 4, (100,) * 32])
def test_it_plays_legally_to_the_end_with_any_fortunes(points, ending):
    for seed in range(1 if len(points) > 4 else 3):
        match = table(*points, round_limit=5, ending=ending)
        seated = {**dict.fromkeys(range(1, len(points) + 1), MASTER), 1 + seed % 2: load_bot(match.game, "random")}
        Table(match, seated, Chance(seed)).play()
        assert match.finished


@pytest.mark.parametrize(
    "notes", [{"flags": []}, {"character": "wizard"}, {"character": "raider", "round": 1, "named": [1, 9], "leader": 9}]
)
def test_it_takes_over_a_seat_whatever_its_notes_and_plays_on_after_a_resignation(notes):
    match = table(100, 100, 100, 100, round_limit=3)
    bots = Table(match, dict.fromkeys((1, 2, 3), MASTER), Chance(0))
    bots.notes = dict.fromkeys(bots.notes, notes)
    bots.play()
    match.play(4, "resign")
    bots.play()
    assert match.finished


def test_its_choice_does_not_depend_on_what_it_cannot_see():
    matches = [choose(table(100, hidden, 100)) for hidden in (5, 5000)]
    matches[1].play(2, "5000/0/0 steal 1 100")
    for seed in range(5):
        assert ask_bot(matches[0], 1, "master", seed=seed) == ask_bot(matches[1], 1, "master", seed=seed)


def test_it_mixes_its_opening():
    known, dice = knowledge_in(table(100, 100).view(1)), Random(0)
    openings = Counter(draw_order(known, network.load(), dice) for _ in range(200))
    assert max(openings.values()) < 50


def test_it_holds_its_own_against_the_script_that_beats_hard():
    wins = 0
    for seed in range(200):
        match, chance = Match("hundred", 2), Chance(seed)
        while not match.finished:
            points = match.view(2).points
            guard = f"0/{points * 7 // 10}/{points - points * 7 // 10} pass"
            raid = f"{points}/0/0 steal 1 {max(1, points // 2)}"
            [order] = MASTER.act(match.view(1), {}, chance, Budget()).moves
            choose(match, str(order), guard if match.view().round % 2 else raid)
        wins += match.ranks == (1, 2)
    # An equilibrium promises half, and `hard` wins about 6 of these.
    assert wins > 90


def test_a_spys_report_fixes_its_belief_in_a_rivals_points():
    match = play_round(table(100, 400, 100), "50/50/0 spy 2", "0/0/400 pass")
    assert knowledge_in(match.view(1)).beliefs[1].points == match.scores[1]


def test_it_blames_a_theft_on_the_one_seat_that_was_no_ally():
    match = choose(choose(table(100, 100, 100), "ally 3", "ally none", "ally 1"), "0/0/100 pass", "60/40/0 steal 1 40")
    _, thief, ally = knowledge_in(match.view(1)).beliefs
    assert (thief.blame, ally.blame, thief.least) == (1, 0, 140)


def test_it_accepts_a_seat_that_it_names_and_answers_plain_words_with_an_offer():
    bots = having_named(table(100, 100, 100), 1, 2)
    assert (whisper(bots).tag, whisper(bots, tag=None, seat=2).tag) == ("accept", "offer")


def test_an_offer_from_a_seat_that_is_surely_behind_earns_one_second_thought(drawing):
    match = table(100, 100, 200)
    bots = having_named(match, 2)
    drawing(1)
    assert (whisper(bots).tag, match.view(3).choice.seats) == ("accept", (1,))

    bots = having_named(table(100, 100, 200), 2)
    drawing(2)
    assert whisper(bots).tag == "decline"
    drawing(1, 2)
    assert whisper(bots).tag == "decline"


def test_asking_buys_no_peace_for_a_seat_that_may_be_level(drawing):
    bots = having_named(table(100, 100, 101), 2)
    drawing(1, 2)
    assert whisper(bots).tag == "decline"


def test_a_second_thought_breaks_no_promise(drawing):
    match = table(100, 100, 200)
    bots = having_named(match, 2)
    drawing(1)
    assert (whisper(bots, seat=2).tag, whisper(bots).tag, match.view(3).choice.seats) == ("accept", "decline", (2,))


def test_it_refuses_a_thief_and_says_why(drawing):
    drawing(1, 2)
    answer = whisper(having_named(play_round(table(100, 100, 100), "10/90/0 steal 3 5"), 2))
    assert (answer.tag, answer.text) == ("decline", "No alliance this round. You came for my points, and I remember.")


@pytest.mark.parametrize(("naming", "remembered"), [("ally none", True), ("ally 3", False)])
def test_it_remembers_a_broken_word(drawing, naming, remembered):
    match = table(100, 100, 100)
    bots = having_named(match, 1)
    whisper(bots)
    choose(choose(match, naming))
    drawing(1)
    assert ("You gave me your word" in whisper(bots).text) == remembered


def test_it_calls_on_its_allies_to_join_against_a_leader(drawing):
    match = play_round(table(900, 100, 100), "0/0/900 pass", None, "50/50/0 spy 1")
    drawing(2)
    bots = Table(match, {3: MASTER}, Chance(0))
    bots.step()
    assert [remark.to for remark in bots.remarks if remark.text.startswith("Seat 1 is pulling ahead")] == [2]


def left_out(match, doubted=(), networks=None):
    """How often seat 3 leaves out each rival, in 200 draws."""
    view, dice = match.view(3), Random(0)
    known, networks = knowledge_in(view), networks or network.load()
    namings = [draw_allies(known, networks, doubted, dice) for _ in range(200)]
    return Counter(seat for named in namings for seat in view.rivals if seat not in named)


def test_with_nothing_at_stake_it_leans_against_a_leader_a_traitor_and_a_liar():
    indifferent = {"allies": {layer: 0 * weights for layer, weights in network.load()["allies"].items()}}
    led = play_round(table(900, 100, 100), "0/0/900 pass", None, "50/50/0 spy 1")
    betrayed = choose(choose(table(100, 100, 300), "ally 3", "ally 3", "ally 1 2"))
    choose(choose(betrayed, "ally none", "ally 3", "ally 2"), "60/40/0 steal 3 40", None, "0/0/300 pass")
    for match, doubted in (led, []), (betrayed, []), (table(100, 100, 100), [1]):
        counts = left_out(match, doubted, indifferent)
        assert counts[1] > 2 * counts[2]
    counts = left_out(table(100, 100, 100), [], indifferent)
    assert counts[1] == pytest.approx(counts[2], rel=0.4)


def test_a_whisper_after_the_alliances_changes_no_order():
    match = choose(table(100, 100, 100))
    bots = having_named(match)
    moves = match.move_count
    assert (whisper(bots).tag, whisper(bots, tag=None).tag, match.move_count) == ("decline", "chat", moves)
