"""The guided game, from the splash screen to victory, with each kind of control alone."""

import re

from playwright.sync_api import expect

from tests.browser.casus_belli_board import Board, choose_by_keypad
from tests.browser.driving import assert_accessible, end_screen, press


class Mouse:
    def __init__(self, board):
        self.board, self.page = board, board.page

    def start(self):
        press(self.page, "Press any key, or tap")
        press(self.page, "Guided first game")

    def move(self, source, target):
        if not self.page.get_by_role("button", name="Deselect").is_visible():
            self.board.click(source)
        self.board.click(target)

    def build_a_tank(self, city):
        self.board.click(city)
        press(self.page, re.compile("^Tank"))

    def end_turn(self):
        self.board.end_turn()


class Touch(Mouse):
    def move(self, source, target):
        if not self.page.get_by_role("button", name="Deselect").is_visible():
            self.board.tap(source)
        self.board.tap(target)
        self.page.locator(".cb-confirm").tap()

    def build_a_tank(self, city):
        self.board.tap(city)
        assert_accessible(self.page)
        press(self.page, re.compile("^Tank"))


class Keypad:
    def __init__(self, board):
        self.board, self.page = board, board.page

    def start(self):
        self.board.keys("5")
        choose_by_keypad(self.page, "Guided first game")

    def move(self, source, target):
        for square in (source, target):
            self.board.scroll_to(square)
            self.board.keys("5")

    def build_a_tank(self, city):
        self.board.scroll_to(city)
        self.board.keys("1")
        choose_by_keypad(self.page, "Open")
        choose_by_keypad(self.page, "Tank")

    def end_turn(self):
        is_idle = "idle" in self.page.locator(".cb-end").inner_text()
        self.board.keys("1")
        choose_by_keypad(self.page, "End turn")
        if is_idle:
            choose_by_keypad(self.page, "End turn anyway")


def play_the_guided_game(page, controls):
    board = Board(page)
    hands = controls(board)

    def when_told(words, round_number):
        board.ready(round_number)
        expect(page.get_by_role("region", name="Guide")).to_contain_text(words)

    hands.start()
    when_told("Send your infantry", 1)
    hands.move("2,4", "3,4")
    when_told("Step into Belia", 1)
    hands.move("3,4", "4,4")
    expect(board.result).to_contain_text("Your infantry took Belia.")
    when_told("build a tank", 1)
    hands.build_a_tank("4,4")
    when_told("End your turn", 1)
    hands.end_turn()

    when_told("onto the fleet", 2)
    assert board.view()["cities"]["404"]["order"] == "tank"
    hands.move("4,4", "5,4")
    when_told("Sail", 2)
    hands.move("5,4", "7,4")
    when_told("cannot land in the turn that they board", 2)
    hands.end_turn()

    when_told("ashore", 3)
    expect(page.get_by_role("region", name="Report")).to_contain_text("New: 1 tank.")
    hands.move("7,4", "8,4")
    when_told("Landing ends", 3)
    hands.end_turn()

    when_told("Take", 4)
    hands.move("8,4", "9,3")
    when_told("Three cities in four", 4)
    hands.end_turn()

    expect(end_screen(page)).to_contain_text("You win")
    expect(end_screen(page)).to_contain_text("held 3 of the world")


def test_by_keypad_alone(visit):
    play_the_guided_game(visit("/game/casus-belli"), Keypad)


def test_by_touch_on_a_phone(visit):
    play_the_guided_game(visit("/game/casus-belli", phone=True, theme="light"), Touch)


def test_by_mouse_and_on_to_the_time_lapse_and_the_review(visit):
    page = visit("/game/casus-belli", motion=True)
    play_the_guided_game(page, Mouse)

    time_lapse, rounds = page.get_by_role("img", name="Time-lapse"), page.get_by_role("slider", name="Round")
    expect(rounds).to_have_value("4")
    at_the_end = time_lapse.evaluate("canvas => canvas.toDataURL()")
    rounds.fill("0")
    expect(end_screen(page)).to_contain_text("The start")
    assert time_lapse.evaluate("canvas => canvas.toDataURL()") != at_the_end
    expect(end_screen(page).locator("figcaption")).to_contain_text(["Cities", "Technology"])
    assert_accessible(page)

    page.get_by_role("link", name="Review").click()
    page.wait_for_url("**/review")
    board = Board(page)
    board.click("14,7")
    expect(board.panel).to_contain_text("Unexplored")
    page.get_by_label("See it as").select_option(label="Everything shown")
    expect(board.panel).not_to_contain_text("Unexplored")
    board.click("14,7")
    expect(board.panel).to_contain_text("population")
