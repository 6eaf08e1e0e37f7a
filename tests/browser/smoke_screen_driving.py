"""What browser tests do to Smoke Screen's board."""

import re
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, press, take_seat

GAME = "smoke-screen"


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def queue(page, lane, side):
    return page.locator(f'[data-drop="{lane}"] [data-side="{side}"] .ss-piece:not(.ss-vacancy)')


def my_move(page):
    expect(page.locator('.ss-board[data-ready="true"]')).to_be_visible()


def send(page, unit, lane, smoke=False):
    my_move(page)
    if smoke:
        press(page, re.compile("^Smoke"))
    held = hand(page).count()
    card = hand(page).filter(has_text=f"{unit}, attack").first
    if page.evaluate("navigator.maxTouchPoints > 0"):
        card.tap()
    else:
        card.click()
    press(page, f"Send to the {lane} lane")
    expect(hand(page)).not_to_have_count(held)


def keep_watch(page):
    """Note what the page shows or announces, in order: a busy machine may look too late for a passing text."""
    page.evaluate("""() => {
        window.shown = new Set();
        const parts = ".ss-round :is(h2, p), .ss-piece > .visually-hidden, .ss-hint, dialog.end h2, #announcer p";
        const look = () => document.querySelectorAll(parts).forEach((part) => shown.add(part.lastChild.textContent));
        new MutationObserver(look).observe(document.body, {subtree: true, childList: true, characterData: true});
    }""")


def assert_shown(page, *texts):
    assert [text for text in page.evaluate("[...shown]") if text in texts] == list(texts)


def leave_round_screen(page):
    """Between two people it also leaves by itself, so there may be no button to press."""
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Last battle")).to_be_visible()


def assert_fits(page):
    assert_accessible(page)
    boxes = page.locator(".ss-castle, .ss-lane, .ss-card, .ss-toggle").evaluate_all(
        "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 5
    assert all(box["top"] >= 0 and box["bottom"] <= page.viewport_size["height"] for box in boxes), boxes
    assert all(box["left"] >= 0 and box["right"] <= page.viewport_size["width"] for box in boxes), boxes


class Ben:
    """A person in seat 2 who plays over the API, and invites the page's person to seat 1."""

    def __init__(self, site, page, **options):
        self._site = site
        self._cookies = {}
        self._moves = 0
        self._call("POST", "/me")
        self._call("PATCH", "/me", {"name": "Ben"})
        terms = {"game": GAME, "seats": ["human", "human"], "mine": [2], "options": {"first": 1, **options}}
        created = self._call("POST", "/matches", terms)
        self.match_id = created["id"]
        link = urlsplit(created["seats"][0]["link"])
        take_seat(page, f"{link.path}#{link.fragment}", "Ada")

    def plays(self, move):
        self._moves += 1
        self._call("POST", f"/matches/{self.match_id}/moves?seat=2", {"move": move, "key": str(self._moves)})

    def _call(self, method, path, body=None):
        url = f"{self._site.loopback_url}/api/v1{path}"
        response = httpx.request(method, url, json=body, cookies=self._cookies, trust_env=False, timeout=30)
        assert response.status_code == 200, response.text
        self._cookies.update(response.cookies)
        return response.json()
