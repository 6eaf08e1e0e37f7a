"""Keep this release's data for every later one to open: python -m tests.records.keep"""

import gzip
import json
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from fogtable import Chance, Match, Table, game_names, load_bot
from fogtable.server.storage.copies import back_up
from tests.server.harness import BLITZ, Seat, TestServer, challenge, fragment, move, ok, sign_up, start_match

SETUPS = {
    "hundred": {"seats": 4, "options": {"round_limit": 6}},
    "casus-belli": {"options": {"round_limit": 40}},
}
KEPT_FIELDS = ("to_act", "ranks", "scores", "update", "talk", "notes", "rated")


def outcome(match):
    told = [match.update(audience) for audience in range(match.seats + 1)]
    return {"ranks": list(match.ranks), "scores": list(match.scores), "updates": told}


def keep_records(folder):
    outcomes = {}
    for name in game_names():
        match = Match(name, seed="kept", **SETUPS.get(name, {}))
        Table(match, {seat: load_bot(match.game, "normal") for seat in range(1, match.seats + 1)}, Chance(1)).play()
        match.save(folder / f"{name}.toml")
        outcomes[name] = outcome(match)
    (folder / "outcomes.json").write_text(json.dumps(outcomes, indent=2) + "\n")


def fill_club(server):
    """A little of everything that a club stores. Returns what a later release must still answer."""
    ada, ben = sign_up(server, "ada"), sign_up(server, "ben")
    finished = challenge(ada, ben, control=BLITZ, rated=True)
    finished[1].play("resign")
    going = challenge(ada, ben, "smoke-screen", options={"first": 1}, control={"kind": "days", "seconds": 86400})
    move(going[0])
    ok(going[0].request("POST", "/talk", text="Good luck", to=2))
    by_token, created = start_match(server.program(), "hundred", ["human"] * 3)
    by_token[0].play("ally 2")
    local = Seat(ada, start_match(ada, "casus-belli", local=True)[1]["id"], seat=1)
    ok(local.request("PUT", "/notes", notes={"kept": True}))
    ok(ada.put("/me/saves/casus-belli/1", json={"match": local.id}))
    ok(ada.post("/rooms", json={"game": "hundred"}))
    seats = [
        {
            "cookies": dict(seat.client.cookies),
            "access": [seat.id, seat.token, seat.seat],
            "seen": {field: seat.look()[field] for field in KEPT_FIELDS},
        }
        for seat in (*finished, *going, by_token[0], local)
    ]
    invitation = {"match": created["id"], "invitation": fragment(created["seats"][2]["link"])}
    return {"seats": seats, "leaders": ok(ada.get("/leaderboards/blockade")), "unclaimed": invitation}


def keep_club(folder):
    with tempfile.TemporaryDirectory() as scratch, closing(TestServer(Path(scratch) / "club.sqlite")) as server:
        (folder / "club.json").write_text(json.dumps(fill_club(server), indent=2) + "\n")
        back_up(Path(server.settings.database), copy := Path(scratch) / "copy.sqlite")
        (folder / "club.sqlite.gz").write_bytes(gzip.compress(copy.read_bytes()))


if __name__ == "__main__":
    release = Path(__file__).with_name(version("fogtable"))
    release.mkdir(exist_ok=True)
    keep_records(release)
    keep_club(release)
