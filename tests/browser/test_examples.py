"""Both example games, served from their files and played on the generic board."""

import re

from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, end_screen, press, start_match, status, take_seat

DECK = ["jack", "queen", "king"]


def table(page):
    return page.get_by_role("region", name="The table")


def story(page):
    return page.get_by_role("list", name="Story")


def own_card(page):
    return table(page).get_by_text(re.compile(f"^({'|'.join(DECK)})$")).inner_text()


def test_two_friends_play_kuhn_poker_to_a_showdown(visit):
    me, friend = visit(), visit(phone=True, theme="light")
    [link] = start_match(me, "kuhn-poker", ["me", "friend"])
    take_seat(friend, link, "Bo")
    mine, theirs = own_card(me), own_card(friend)
    expect(me.locator("main")).not_to_contain_text(theirs)

    press(me, "Bet")
    expect(status(friend)).to_have_text("Your move")
    expect(friend.locator("main")).not_to_contain_text(mine)
    assert_accessible(friend)
    press(friend, "Call")

    winner = me if DECK.index(mine) > DECK.index(theirs) else friend
    expect(status(winner)).to_have_text("You win")
    for page in (me, friend):
        expect(end_screen(page)).to_contain_text(f"shows the {mine}")


def test_liars_dice_against_the_search_bot(visit):
    me = visit(phone=True)
    start_match(me, "liars-dice", ["me", "bot:search"], options={"dice": 3}, seed="1")
    told = story(me).locator("li:not(.muted)")
    # All sixes is the highest bid, so the computer must call it. With this seed it is a lie each time.
    for dice in (6, 5, 4):
        expect(status(me)).to_have_text("Your move")
        before = told.count()
        if dice == 6:
            press(me, "6 x …")
            press(me, "6 x 6")
        else:
            me.get_by_label("Type a move").fill(f"{dice}X6")
            press(me, "Play the typed move")
        expect(told.nth(before + 1)).to_contain_text("Liar!")
    expect(end_screen(me)).to_contain_text("loses a die")
    expect(status(me)).to_have_text("Computer wins")
