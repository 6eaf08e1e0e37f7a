import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, expect_errors, press, start_match, status


@pytest.mark.parametrize(("phone", "theme"), [(True, "dark"), (False, "light")])
def test_pages_are_accessible_and_load_nothing_from_elsewhere(visit, site, phone, theme):
    page = visit("/matches", phone=phone, theme=theme)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for path, words in (("/", "Kuhn Poker"), ("/game/liars-dice/rules", "rolls in secret"), ("/about", "CC BY 3.0")):
        page.goto(path)
        expect(page.get_by_role("main")).to_contain_text(words)
        assert_accessible(page)
    assert {url.split("/")[2] for url in asked} == {site.url.split("/")[2]}


def test_a_wrong_address_says_what_is_missing(visit):
    page = visit("/nowhere")
    expect_errors(page, "status of 404")
    for path, words in (
        ("/nowhere", "no page"),
        ("/game/chess", "“chess”"),
        ("/match/gone", "no such match"),
        ("/room/gone", "no such room"),
    ):
        page.goto(path)
        expect(page.get_by_role("heading", name="Lost in the fog")).to_be_visible()
        expect(page.get_by_role("main")).to_contain_text(words)


def test_the_theme_and_the_mute_are_remembered(visit):
    page = visit()
    press(page, "Use the light theme")
    start_match(page, "lowest-bid", ["me", "bot:random"])
    press(page, "Turn sound off")
    page.reload()
    expect(page.get_by_role("button", name="Turn sound on")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_a_match_goes_on_from_another_device(visit):
    laptop = visit()
    start_match(laptop, "lowest-bid", ["me", "bot:random"], options={"rounds": 1})
    press(laptop, "Menu")
    press(laptop, "Continue on another device")
    link = laptop.get_by_role("textbox", name="Link for your other device").input_value()

    phone = visit(link, phone=True)
    press(phone, "Continue on this device")
    phone.get_by_role("link", name="Lowest Bid").tap()
    expect(status(phone)).to_have_text("Your move")
    press(phone, "4")
    expect(laptop.locator("dialog.end")).to_be_visible()
