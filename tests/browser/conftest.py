"""A real server and a real Chromium. Any console error fails the test."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import expected_errors
from tests.browser.serving import HOST, Site

PATIENCE_MS = 45_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    """None leaves it to Playwright's own download. The headless shell comes first, since it is a third quicker."""
    on_path = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("FOGTABLE_CHROMIUM") or next(filter(None, on_path), None)


def launch_chromium(playwright):
    """It can reach loopback alone. Left to itself, Chromium calls its maker's services, as when a password is typed."""
    hosts = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    flags = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-quic", "--mute-audio"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


# Not for the whole session: Playwright leaves an event loop running, which would break other tests' asyncio.run.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The server that tests share. Each visitor is a new guest, so they do not meet."""
    shared = Site(tmp_path_factory.mktemp("site"))
    shared.start()
    yield shared
    shared.stop()


@pytest.fixture
def own_site(tmp_path):
    """A second server, which the test may stop and start."""
    own = Site(tmp_path)
    own.start()
    yield own
    own.stop()


@pytest.fixture
def visit(browser, site):
    """`visit()` is a new person at the front page, in a browser of their own."""
    errors = {}

    def open_page(path="/", *, phone=False, theme="dark", motion=False, site=site):
        context = browser.new_context(
            **(PHONE if phone else DESKTOP),
            base_url=site.url,
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        logged = errors[context] = []
        context.on("console", lambda line: logged.append(line.text) if line.type == "error" else None)
        context.on("weberror", lambda thrown: logged.append(str(thrown.error)))
        page = context.new_page()
        page.goto(path)
        assert page.evaluate("isSecureContext") is False
        # The first heading is drawn once the guest's cookie has come.
        page.locator("h1").first.wait_for(state="attached")
        return page

    yield open_page
    unexpected = []
    for context, logged in errors.items():
        patterns = expected_errors.get(context, [])
        unexpected += [line for line in logged if not any(re.search(pattern, line) for pattern in patterns)]
        context.close()
    assert not unexpected, "\n".join(unexpected)
