"""Games and bots from a designer's files."""

import pytest

from fogtable import FogtableError, Match, find_game, load_bot
from fogtable.lab import load_bot_file, load_game_file
from tests.lab.commands import KUHN, edited


def test_a_file_is_registered_and_may_be_loaded_again():
    game = load_game_file(KUHN)
    assert find_game("kuhn-poker") is game is load_game_file(str(KUHN))
    assert Match("kuhn-poker").moves(1) == ["check", "bet"]


def test_a_file_saved_on_windows_loads(tmp_path):
    file = tmp_path / "My Game.PY"
    file.write_bytes(b"\xef\xbb\xbf" + KUHN.read_bytes().replace(b"\n", b"\r\n"))
    assert load_game_file(file).title == "Kuhn Poker"


def test_a_file_named_like_a_module_does_not_replace_it(tmp_path):
    import random

    file = tmp_path / "random.py"
    file.write_bytes(KUHN.read_bytes())
    load_game_file(file)
    assert __import__("random") is random


def test_a_game_can_name_a_bot_in_its_own_file(tmp_path):
    file = tmp_path / "own_bot_game.py"
    text = KUHN.read_text(encoding="utf-8").replace(
        "    designer =", '    bots = {"hard": "own_bot_game:Own"}\n    designer ='
    )
    file.write_text(f"{text}\nfrom fogtable.bots.bot import RandomBot\nclass Own(RandomBot): ...\n", encoding="utf-8")
    game = load_game_file(file)
    assert type(load_bot(game, "hard")).__name__ == "Own"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("DECK = (", "DECK = ((", "SyntaxError"),
        ("DECK = (", "import no_such_thing\nDECK = (", "No module named 'no_such_thing'"),
        ("DECK = (", "1 / 0\nDECK = (", "ZeroDivisionError: division by zero .*line 8"),
        ("DECK = (", "raise SystemExit(3)\nDECK = (", "SystemExit"),
        ("def imagine(", "def imagined(", "lacks these methods: imagine"),
        ("(Game[State, View, str, NoOptions])", "", "defines no subclass of fogtable.Game"),
        ("class Acted(", "class Other(Game): ...\nclass Acted(", "defines KuhnPoker and Other"),
        ('name = "kuhn-poker"', "", "needs a name"),
        ('"kuhn-poker"', '"Kuhn Poker!"', "needs a name"),
        ('"kuhn-poker"', '"smoke-screen"', "name of an installed game"),
        ('title = "Kuhn Poker"', "", "needs a title"),
        ('designer = "Harold Kuhn"', "seats = 2", "needs a range as its seats"),
        ("str, NoOptions]", "str, None]", "NoOptions"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, old, new, cause):
    file = edited(KUHN, tmp_path, old, new)
    with pytest.raises(FogtableError, match=cause) as refusal:
        load_game_file(file)
    assert str(file) in str(refusal.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FogtableError, match=r"nowhere\.py cannot be read"):
        load_game_file(tmp_path / "nowhere.py")


def test_a_bot_file_must_define_a_bot_that_acts(tmp_path):
    game = load_game_file(KUHN)
    file = tmp_path / "lazy.py"
    file.write_text("from fogtable import Bot\nclass Lazy(Bot): ...\n")
    with pytest.raises(FogtableError, match="Lazy lacks these methods: act"):
        load_bot_file(file, game)
