import json

import pytest

from tests.lab.commands import KUHN, LOWEST_BID, PROSPECTORS, edited, run


def record(folder, moves, game="smoke-screen", name="match.toml", extra="[options]\nfirst = 1"):
    path = folder / name
    path.write_text(f'format = 1\ngame = "{game}"\nseats = 2\nmoves = {json.dumps(moves)}\n{extra}\n')
    return path


@pytest.fixture
def smoked(tmp_path):
    return record(tmp_path, ["1: knight left smoke", "2: peasant right"])


def test_json_sums_up_a_match(smoked):
    line = json.loads(run("replay", smoked, "--json").out)
    assert line == {"file": str(smoked), "finished": False, "to_act": [1], "scores": [10, 10], "ranks": None}


@pytest.mark.parametrize(("seat", "unit"), [(1, "knight"), (2, None), (0, None)])
def test_a_seat_is_given_only_its_own_view_and_events(smoked, seat, unit):
    line = json.loads(run("replay", smoked, "--json", "--seat", seat).out)
    assert set(line) == {"view", "events"}
    assert line["events"][0]["unit"] == line["view"]["placed"][0]["unit"] == unit


def test_the_story_keeps_a_secret_from_the_seat_but_not_from_the_referee(smoked):
    assert "1. Seat 1 puts a knight in the left lane under smoke." in run("replay", smoked).out
    assert "knight" not in run("replay", smoked, "--seat", 2).out


def test_a_seats_story_betrays_neither_unseen_moves_nor_secret_scores(tmp_path):
    stories = set()
    for moves in (["1: end"], ["1: north", "1: south", "1: end"]):
        path = record(tmp_path, moves, "prospectors", extra="")
        stories.add(run("replay", path, "--game", PROSPECTORS, "--seat", 2))
    (story,) = stories
    assert story.status == 0
    assert "Scores" not in story.out


def test_the_story_ends_with_the_winner(tmp_path):
    path = record(tmp_path, ["1: bet", "2: fold"], "kuhn-poker", extra='players = ["A\\u001b[2J", "B"]')
    story = run("replay", path, "--game", KUHN).out
    assert story.endswith("Seat 1 (A [2J) wins: fold.\nScores: 1, -1.\n")


def test_a_refused_record_does_not_stop_the_others(tmp_path, smoked):
    illegal = record(tmp_path, ["1: knight left", "1: peasant left"], name="illegal.toml")
    result = run("replay", illegal, tmp_path / "gone.toml", smoked, "--json")
    first, second, third = map(json.loads, result.out.splitlines())
    assert result.status == 1
    assert (first["file"], first["move"], second["move"], third["to_act"]) == (str(illegal), 2, None, [1])
    assert set(first) == {"file", "error", "move"}
    assert "not seat 1's turn" in first["error"]


def test_a_refusal_in_words_names_the_file_and_the_move(tmp_path):
    path = record(tmp_path, ["1: dragon left"])
    result = run("replay", path)
    assert result.status == 1
    assert result.err.startswith(f"{path}: Move 1 ('1: dragon left'): ")
    assert "no unit 'dragon'" in result.err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_seat_that_is_not_there_is_refused(smoked, flags):
    result = run("replay", smoked, "--seat", 3, *flags)
    assert result.status == 1
    assert "There is no seat 3" in result.out + result.err


def test_a_record_cannot_load_a_file(tmp_path):
    path = record(tmp_path, [], KUHN.as_posix(), extra="")
    assert "There is no game" in run("replay", path).err


def test_rules_that_raise_stop_only_their_own_record(tmp_path, smoked):
    broken = edited(LOWEST_BID, tmp_path, "unique = [", "unique = 1 / 0 or [")
    path = record(tmp_path, ["1: 4", "2: 5"], "lowest-bid", "bids.toml", extra="")
    first, second = map(json.loads, run("replay", path, smoked, "--game", broken, "--json").out.splitlines())
    assert (first["move"], second["finished"]) == (2, False)
    assert "ZeroDivisionError" in first["error"]
