import json

import pytest

from fogtable import Match, Record
from fogtable.lab import trials
from tests.lab.commands import KUHN, LOWEST_BID, edited, run

ALWAYS_BETS = """
from fogtable import Bot, Decision

class AlwaysBets(Bot):
    def act(self, view, notes, chance, budget):
        return Decision([self.game.moves(view)[-1]])
"""
ALWAYS_FOLDS = ALWAYS_BETS.replace("[-1]", "[0]")


def bot_file(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def test_scores_follow_the_bots_round_the_table(tmp_path):
    bets, folds = bot_file(tmp_path, "bets.py", ALWAYS_BETS), bot_file(tmp_path, "folds.py", ALWAYS_FOLDS)
    result = run("arena", KUHN, "--bots", f"{folds},{bets}", "--games", 10, "--workers", 1, "--json")
    assert json.loads(result.out) == {
        "games": 10,
        "bots": [
            {"name": str(folds), "score": 0, "interval": [0, pytest.approx(0.2775, abs=1e-4)]},
            {"name": str(bets), "score": 1, "interval": [pytest.approx(0.7225, abs=1e-4), 1]},
        ],
    }


def test_winners_share_a_games_one_point():
    result = run("arena", LOWEST_BID, "--bots", "random,random,random", "--games", 30, "--workers", 1, "--json")
    assert sum(bot["score"] for bot in json.loads(result.out)["bots"]) == pytest.approx(1)


def test_a_seed_gives_the_same_figures_with_any_number_of_workers():
    arguments = ("arena", KUHN, "--bots", "easy,random", "--games", 60, "--json")
    alone = run(*arguments, "--seed", 7, "--workers", 1)
    assert run(*arguments, "--seed", 7, "--workers", 2) == alone
    assert run(*arguments, "--seed", 8, "--workers", 1) != alone


def test_records_hold_the_options_and_the_rotated_seats(tmp_path):
    (tmp_path / "options.toml").write_text("smokes = 1\nhealth = 9\n", encoding="utf-16")
    result = run(
        *("arena", "smoke-screen", "--bots", "search, Random", "--games", 2, "--think", 0.0001, "--workers", 1),
        *("--options", tmp_path / "options.toml", "--option", "health=[3, 2]", "--records", tmp_path / "kept"),
    )
    assert "2 games" in result.out
    first, second = (Record.load(tmp_path / "kept" / f"game-{number}.toml") for number in (1, 2))
    assert (first.players, second.players) == (("search", "Random"), ("Random", "search"))
    assert (first.options["smokes"], first.options["health"]) == (1, [3, 2])
    assert Match.replay(second).finished


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "--bots", "random,random"], "There is no game 'chess'"),
        (["smoke-screen", "--bots", "random,clever"], "has no bot 'clever'"),
        (["smoke-screen", "--bots", "random"], "is for 2 seats, not 1"),
        (["smoke-screen", "--bots", "random,gone.py"], "gone.py cannot be read"),
        (["smoke-screen", "--bots", "random,random", "--option", "smokes"], "KEY=VALUE"),
        (["smoke-screen", "--bots", "random,random", "--option", "smokes=9"], "smokes cannot be 9"),
        (["smoke-screen", "--bots", "random,random", "--options", "gone.toml"], "gone.toml cannot be read"),
        (["smoke-screen", "--bots", "random,random", "--think", "0"], "above 0"),
        (["smoke-screen", "--bots", "random,random", "--records", KUHN, "--workers", 1], "cannot be written"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    result = run("arena", *arguments)
    assert result.status != 0
    assert cause in result.err


def test_a_bot_that_raises_is_named_with_its_line(tmp_path):
    broken = bot_file(tmp_path, "broken.py", ALWAYS_BETS.replace("[-1]", "[7]"))
    result = run("arena", KUHN, "--bots", f"{broken},random", "--games", 4, "--workers", 2)
    assert result.status == 1
    assert f"IndexError: tuple index out of range ({broken}, line 6, in act)" in result.err


def test_a_game_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "LONGEST_GAME", 100)
    endless = edited(LOWEST_BID, tmp_path, "state.rounds_left - 1", "1")
    result = run("arena", endless, "--bots", "random,random", "--workers", 1)
    assert f"{endless}, game 1 of seed 0: it has not ended after 100 moves" in result.err
