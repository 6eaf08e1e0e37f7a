import subprocess
import sys

import pytest

from tests.lab.commands import run


def test_the_new_game_passes_its_own_tests(tmp_path):
    result = run("new", "Coin Cups", "--folder", tmp_path)
    assert f"fogtable check {tmp_path / 'coin_cups.py'}" in result.out
    tests = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "3 passed" in tests.stdout


@pytest.mark.parametrize("name", ["state", "none", "high_card.py"])
def test_awkward_names_give_a_game_that_plays(tmp_path, name):
    run("new", name, "--folder", tmp_path)
    file = tmp_path / f"{name.removesuffix('.py')}.py"
    assert run("arena", file, "--bots", "random,random", "--games", 1).status == 0


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "test_cups.py").write_text("mine")
    assert "already exists" in run("new", "cups", "--folder", tmp_path).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("name", ["", "../up", "7up", 'a"b', "random", "class", "smoke-screen"])
def test_a_name_that_cannot_work_is_refused(tmp_path, name):
    assert run("new", name, "--folder", tmp_path).status == 1
    assert not list(tmp_path.iterdir())
