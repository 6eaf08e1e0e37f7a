import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.harness import PASSWORD, TestServer, eventually, ok, seats_of, sign_up

BOT = Path(__file__).parents[2] / "examples/flanker_bot.py"


@pytest.fixture
def server(tmp_path):
    running = TestServer(tmp_path / "club.sqlite")
    yield running
    running.close()


def command(server, token):
    return [sys.executable, "-m", "fogtable", "connect", f"http://{server.address}", "--token", token, "--bot", BOT]


def test_the_example_bot_accepts_a_challenge_and_plays_it_out(server):
    owner, person = sign_up(server, "flanker"), server.browser()
    token = ok(owner.post("/me/token", json={"password": PASSWORD}))["token"]
    for game, options in (("blockade", {}), ("smoke-screen", {"round_limit": 2})):
        ok(person.post("/challenges", json={"game": game, "options": options, "to": "flanker"}))
    with subprocess.Popen(command(server, token), stderr=subprocess.PIPE, text=True) as bot:
        try:
            (summary,) = eventually(lambda: ok(person.get("/me/matches")))
            (me,) = seats_of(summary["id"], person)
            while (seen := me.wait_until(lambda seen: seen["moves"] or seen["rematch"]["offers"]))["moves"]:
                me.play(seen["moves"][0])
        finally:
            bot.terminate()
            said = bot.stderr.read()
    assert (seen["game"], ok(person.get("/me/inbox"))["challenges"]) == ("smoke-screen", [])
    assert any(event.get("smoke") for event in seen["events"]), "the bot smokes, and the default move does not"
    assert token not in said
    assert "failed" not in said
    assert len(BOT.read_text().splitlines()) < 40


def test_a_wrong_token_is_one_clear_line(server):
    ran = subprocess.run(command(server, "fogtable_wrong"), capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stderr) == (1, "fogtable: This account token is wrong, or has been revoked.\n")
