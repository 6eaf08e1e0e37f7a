import csv
import io
import json
import re

import pytest

from fogtable.cli import _lab
from fogtable.lab.workers import play_series
from tests.lab.commands import KUHN, LOWEST_BID, edited, run


def balance(folder, game, *arguments):
    return run("balance", game, "--out", folder / "report.html", "--workers", 1, *arguments)


def test_the_page_has_its_charts_and_loads_nothing(tmp_path):
    game = edited(LOWEST_BID, tmp_path, '"Lowest Bid"', '"<script>Bid"')
    result = balance(tmp_path, game, "--bot", "random", "--games", 40, "--vary", "rounds=1,2", "--vary", "seats=3")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Every game took 6 moves." in result.out
    assert (page.count("<section>"), page.count("<svg")) == (8, 7)
    assert "&lt;script&gt;Bid" in page
    assert not re.search(r"<script|<link|src=|href=|url\(", page)


def test_the_figures_show_what_the_rules_imply(tmp_path):
    result = balance(tmp_path, LOWEST_BID, "--bot", "random", "--games", 300, "--option", "rounds=1", "--json")
    main = json.loads(result.out)["main"]
    assert main["draws"]["low"] < 1 / 9 < main["draws"]["high"]
    assert (main["lengths"], main["endings"]) == ({"2": 300}, {"played out": 300})
    assert sum(rate["mean"] for rate in main["win_rates"]) == pytest.approx(1)
    favoured = {item["term"]: item for item in main["favoured"]}
    assert favoured["1"]["losers"] == favoured["9"]["winners"] == 0
    assert favoured["1"]["lead"]["low"] > 0 > favoured["9"]["lead"]["high"]


def test_more_thought_is_seen_to_help(tmp_path):
    result = balance(tmp_path, LOWEST_BID, "--games", 60, "--effort", 0.02, "--option", "rounds=1", "--json")
    scores = [challenge["score"] for challenge in json.loads(result.out)["thinking"]]
    assert scores[0]["high"] < scores[-1]["low"]


def test_csv_holds_each_setting_and_no_formula(tmp_path):
    game = edited(KUHN, tmp_path, '"showdown"', '"=1+1"')
    rows = list(csv.DictReader(io.StringIO(balance(tmp_path, game, "--bot", "random", "--games", 20, "--csv").out)))
    assert {row["of"] for row in rows if row["figure"] == "games ending"} == {"fold", "'=1+1"}


def test_values_to_vary_may_be_pairs(tmp_path):
    result = balance(tmp_path, "smoke-screen", "--bot", "random", "--games", 10, "--vary", "health=3,[1,50]", "--json")
    even, handicap = json.loads(result.out)["variants"]
    assert (even["label"], handicap["label"]) == ("health = 3", "health = [1, 50]")
    assert handicap["win_rates"][1]["mean"] == 1


def test_ctrl_c_keeps_what_has_been_played(tmp_path, monkeypatch):
    def interrupted(*arguments):
        for played, outcome in enumerate(play_series(*arguments)):
            if played == 12:
                raise KeyboardInterrupt
            yield outcome

    monkeypatch.setattr(_lab, "play_series", interrupted)
    result = balance(tmp_path, KUHN, "--bot", "random", "--games", 100)
    assert result.status == 130
    assert "Stopped after 12 of 300 games" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--vary", "smokes=0,9"], "smokes cannot be 9"),
        (["--vary", "smokes="], "needs values"),
        (["--vary", "seats=two"], "whole number"),
        (["--seats", 3], "is for 2 seats"),
        (["--out", KUHN / "report.html"], "cannot be written"),
        (["--json", "--csv"], "not both"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(tmp_path, arguments, cause):
    assert cause in balance(tmp_path, "smoke-screen", *arguments).err
    assert not list(tmp_path.iterdir())
