"""What is under the smoke never reaches the other seat's browser."""

import base64
import json
import re
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.driving import api
from tests.browser.smoke_screen_driving import Ben, my_move, queue, send

MINE = ["Peasant", "Swordsman", "Knight", "Pikeman", "Shieldman"]
UNSTEADY = ("date", "content-length")
"""Headers that follow the time: bodies hold times, which are written with more or fewer digits."""


class Heard(NamedTuple):
    responses: list[str]
    frames: list[str]


class Wiretap:
    """Every response and socket frame that a page receives."""

    def __init__(self, page):
        self._responses = []
        self._frames = []
        self._inbox = []
        # Each response is held until its body is read, since Chromium forgets bodies when the page moves on.
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.on("Fetch.requestPaused", self._read)
        self._devtools.send("Fetch.enable", {"patterns": [{"requestStage": "Response"}]})
        page.on("websocket", self._listen)

    def _listen(self, socket):
        frames = self._inbox if socket.url.endswith("/me/socket") else self._frames
        socket.on("framereceived", lambda frame: frames.append(frame))

    def _read(self, paused):
        request = {"requestId": paused["requestId"]}
        url, status = paused["request"]["url"], paused.get("responseStatusCode")
        # The client's own files are the same for every match, and the browser's cache decides which are asked for.
        if status and not re.search(r"/assets/|favicon", url):
            body = base64.b64decode(self._devtools.send("Fetch.getResponseBody", request)["body"]).decode()
            headers = [header for header in paused["responseHeaders"] if header["name"].lower() not in UNSTEADY]
            self._responses.append(f"{url} {status} {json.dumps(headers)} {body}")
        self._devtools.send("Fetch.continueRequest", request)

    def wait_for_acknowledgements(self, count):
        """The board moves on at a move's update, which comes just before its acknowledgement."""
        while sum('"type":"accepted"' in frame for frame in self._frames) < count:
            self._devtools.send("Page.getFrameTree")

    def heard(self, *ids):
        # The inbox joins changes that come close together, so its frames cannot be compared one by one.
        assert not re.search("|".join(MINE), "".join(self._inbox), re.IGNORECASE)
        frames = [frame for frame in self._frames if "pong" not in frame]
        # Requests made together may be answered in either order.
        responses = sorted(without_accidents(text, ids) for text in self._responses)
        return Heard(responses, [without_accidents(frame, ids) for frame in frames])


def without_accidents(text, ids):
    """Blank what differs between any two matches: ids, the seat's own secrets and the time."""
    for known in ids:
        text = text.replace(known, "ID")
    return re.sub(r'"(token|key|now|updated_at)":("[^"]*"|[\d.]+)', r'"\1":_', text)


def overhear(visit, site, smoked, other):
    """Ben's two smoked units change places. Returns what Ada had received before the battle, and then with it."""
    page = visit()
    person = api(page, "PATCH", "/me", {"name": "Ada"})["id"]
    page.goto("about:blank")
    wiretap = Wiretap(page)
    ben = Ben(site, page)
    script = [f"{smoked} left smoke", "swordsman centre", "pikeman right", "shieldman left"]
    for number, unit in enumerate(MINE):
        send(page, unit, "centre")
        wiretap.wait_for_acknowledgements(number + 1)
        if number == 2:
            page.reload()
            expect(queue(page, "centre", "near")).to_have_count(3)
        if script:
            ben.plays(script.pop(0))
            my_move(page)
    before = wiretap.heard(ben.match_id, person)
    ben.plays(f"{other} right smoke")
    expect(queue(page, "left", "far").first).to_contain_text(smoked.capitalize())
    return before, wiretap.heard(ben.match_id, person)


def test_a_browser_receives_the_same_whatever_is_under_the_other_seats_smoke(visit, site):
    before, after = overhear(visit, site, "knight", "peasant")
    other_before, other_after = overhear(visit, site, "peasant", "knight")
    assert any("/claim" in response for response in before.responses)
    assert sum('"unit":null' in frame for frame in before.frames) >= 2
    assert before.frames == other_before.frames
    assert before.responses == other_before.responses
    assert after.frames != other_after.frames, "the reveal must differ, or this test hears nothing"
