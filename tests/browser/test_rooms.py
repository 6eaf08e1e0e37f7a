import re

from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, end_screen, match_id, press, status


def open_room(visit):
    host = visit()
    host.get_by_role("article", name="Lowest Bid").get_by_role("button", name="Host a room").click()
    host.get_by_text("Options", exact=True).click()
    host.get_by_role("textbox", name="Rounds").fill("1")
    press(host, "Open the room")
    return host, host.get_by_role("textbox", name="Room link").input_value()


def join(visit, link, name):
    guest = visit(link, phone=True)
    guest.get_by_label("Your name").fill(name)
    press(guest, "Join")
    expect(guest.get_by_role("heading", name="You are in")).to_be_visible()
    return guest


def open_host_controls(host):
    press(host, "Menu")
    host.get_by_role("dialog").get_by_role("button", name="Host controls").click()


def test_a_room_fills_plays_on_a_shared_screen_and_reopens_for_a_rematch(visit):
    host, link = open_room(visit)
    ben = join(visit, link, "Ben")
    host.get_by_label("Your name").fill("Ada")
    press(host, "Play too")
    press(host, "Add a computer")
    expect(ben.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(3)
    assert_accessible(host)
    assert_accessible(ben)
    with host.context.expect_page() as opened:
        host.get_by_role("link", name="Open a shared screen").click()
    screen = opened.value

    press(host, "Start the match")
    press(host, "9")
    expect(status(screen)).to_have_text("Watching · Ben to move")
    expect(screen.get_by_role("main")).not_to_contain_text("9")

    press(host, "Talk")
    host.get_by_label("Who hears").select_option(label="Whisper to Ben")
    host.get_by_label("Message").fill("take the one")
    press(host, "Send")
    expect(ben.locator(".toast")).to_have_text("Ada whispers: take the one")
    press(ben, "1")
    expect(end_screen(screen)).to_be_visible()
    press(screen, "Close")
    press(screen, re.compile("^Talk"))
    expect(screen.get_by_role("list", name="What has been said")).not_to_contain_text("take the one")

    first = match_id(ben)
    host.get_by_role("link", name="Rematch").click()
    press(host, "Start the match")
    expect(status(ben)).to_have_text("Your move")
    expect(status(screen)).to_contain_text("Watching")
    assert match_id(ben) == match_id(screen) != first


def test_the_host_pauses_sets_a_deadline_and_hands_a_seat_to_a_latecomer(visit):
    host, link = open_room(visit)
    ben = join(visit, link, "Ben")
    press(host, "Add a computer")
    expect(host.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)
    press(host, "Start the match")
    expect(status(ben)).to_have_text("Your move")

    open_host_controls(host)
    press(host, "Pause")
    expect(status(ben)).to_have_text("Paused")
    press(host, "Resume")
    host.get_by_label("Time for each turn").select_option(label="10 minutes")
    expect(ben.get_by_role("timer")).to_have_text(re.compile(r"10:00|9:\d\d"))
    assert_accessible(host)

    cleo = join(visit, link, "Cleo")
    press(host, "Change Ben’s seat")
    host.get_by_label("Hand it to").select_option(label="Cleo")
    press(host, "Hand over")
    expect(status(cleo)).to_have_text("Your move")
    expect(status(ben)).to_contain_text("Watching")

    press(host, "Change Cleo’s seat")
    press(host, "Resign the seat")
    press(host, "Resign")
    expect(end_screen(cleo).get_by_role("heading")).to_contain_text("wins")
