import os
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fogtable import BadRecord, Match, Record

CLEAN = """\
# A match at the café
format = 1
game = "smoke-screen"
seats = 2
moves = [
  "1: knight centre smoke",
  "2: peasant left",
]

[options]
first = 1
health = [10, 4]
"""
SAVED = {
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first, with no mark": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "capitals": CLEAN.upper(),
    "title case": CLEAN.title(),
    "stray spaces": CLEAN.replace('"1: knight ', '" 1 :  knight\t').replace('screen"', 'screen " '),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "curly quotes": CLEAN.replace(' "', " \u201c").replace('"', "\u201d"),
    "numbers in quotes": CLEAN.replace("= 1", '= "1"'),
    "the game's title": CLEAN.replace("smoke-screen", "Smoke Screen"),
}


def replayed(data):
    return Match.replay(Record.parse(data)).record()


@pytest.mark.parametrize("form", SAVED)
def test_a_record_as_people_save_it_replays_like_a_clean_one(form):
    assert replayed(SAVED[form]) == replayed(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "cause", "move"),
    [
        ("format = 1", "format = 2", "Upgrade Fogtable", None),
        ("format = 1", "", "format is missing", None),
        ("seats = 2", "seats = 3", "for 2 seats", None),
        ("seats = 2", "seats = true", "whole number", None),
        ("seats = 2", "seats = 2\nSeats = 2", "twice", None),
        ("seats = 2", "seats = 2\nsede = 7", "sede", None),
        ("seats = 2", "seats = 2\nseed = 1.5", "seed", None),
        ("seats = 2", 'seats = 2\nplayers = ["Ada"]', "1 names for 2 seats", None),
        ("seats = 2", "seats = 2\nrules = 2", "rules version 1", None),
        ("seats = 2", "seats = ", "line 4", None),
        pytest.param("first = 1", "a." * 50_000 + "a = 1", "nested more than 16", None, id="a long key"),
        pytest.param("[options]", "[" + "'a' . " * 50_000 + "a]", "nested more than 16", None, id="a long header"),
        pytest.param("first = 1", "first = " + "[" * 20 + "]" * 20, "nested more than 16", None, id="deep lists"),
        pytest.param("first = 1", "[[a]]\n" * 30_000, "20,000 keys", None, id="many tables"),
        pytest.param("seats = 2", "seats = 2\nseed = 0x" + "f" * 5000, "too long", None, id="a long number"),
        ("smoke-screen", "my_game.py", "no game", None),
        ("first = 1", "first = 3", "first cannot be 3", None),
        ("2: peasant left", "peasant left", "SEAT: MOVE", 2),
        ("2: peasant left", "3: peasant left", "no seat 3", 2),
        ("2: peasant left", "1: peasant left", "not seat 1's turn", 2),
        ("1: knight centre", "1: knight up", "no lane", 1),
    ],
)
def test_a_broken_record_names_the_cause_and_the_move(old, new, cause, move):
    with pytest.raises(BadRecord, match=cause) as refusal:
        replayed(CLEAN.replace(old, new))
    assert refusal.value.move == move


def test_a_saved_record_spells_out_every_option_and_keeps_its_extras(tmp_path):
    Match.replay(
        Record.parse(CLEAN.replace("first = 1", "").split("moves")[0] + 'moves = []\n[extras]\nvenue = "pub"')
    ).save(tmp_path / "a.toml")
    saved = Record.load(tmp_path / "a.toml")
    assert saved.options["first"] in (1, 2)
    assert (saved.options["health"], saved.seed, saved.extras) == (10, "0", {"venue": "pub"})


def test_a_saved_record_that_is_cut_short_anywhere_is_refused():
    text = replayed(CLEAN).text()
    for length in range(len(text.rstrip())):
        with pytest.raises(BadRecord):
            Record.parse(text[:length])


def test_a_failed_save_leaves_the_old_one(tmp_path, monkeypatch):
    path = tmp_path / "match.toml"
    path.write_text(CLEAN, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", lambda _: (_ for _ in ()).throw(OSError("disk full")))
    with pytest.raises(OSError, match="disk full"):
        Match("smoke-screen").save(path)
    assert (path.read_text(encoding="utf-8"), list(tmp_path.iterdir())) == (CLEAN, [path])


def test_loading_names_the_file(tmp_path):
    with pytest.raises(BadRecord, match=r"lost\.toml: The file cannot be read"):
        Match.load(tmp_path / "lost.toml")


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, len(CLEAN)),
    st.binary(max_size=12) | st.text(max_size=12).map(str.encode),
)
def test_any_damage_is_refused_clearly_or_replays(start, length, filling):
    data = CLEAN.encode()
    with suppress(BadRecord):
        record = replayed(data[:start] + filling + data[start + length :])
        assert replayed(record.text()) == record
