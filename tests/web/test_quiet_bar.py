"""What is in sight in play, the options, and what a screen reader is told."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from starbattle3d.formats.library import library
from tests.support import SMALL_STARS, SMALL_TEXT, read_one
from tests.web.playing import FINGERS, SIDEWAYS, UPRIGHT
from tests.web.test_playing import puzzle_on, where

DESKTOP = {"width": 1280, "height": 800}
BOXES = """selector => [...document.querySelectorAll(selector)]
    .filter(target => target.checkVisibility())
    .map(target => target.getBoundingClientRect().toJSON())"""
CONTROLS = "a, button, input, select"


def stop_time(page):
    """A slow machine must not be taken for a pause."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def test_the_board_has_four_fifths_of_the_window_and_few_controls_are_in_sight(visit):
    page = visit(puzzle_on("star-battle"), hints=True, viewport=DESKTOP)
    page.click("#close")
    # The strips are cells of the board too.
    boxes = page.evaluate(BOXES, "#board, #strips")
    assert sum(box["width"] * box["height"] for box in boxes) >= 0.8 * 1280 * 800
    # A site adds Home.
    assert len(page.evaluate(BOXES, CONTROLS)) + 1 <= 10


@pytest.mark.parametrize("viewport", [DESKTOP, UPRIGHT, SIDEWAYS], ids=["desk", "up", "side"])
def test_a_card_covers_neither_the_board_nor_a_control(visit, viewport):
    page = visit(read_one(SMALL_TEXT), viewport=viewport, **FINGERS)
    for button in "#close", "#notes", "#hint":
        page.locator(button).dispatch_event("click")
    (card,) = page.evaluate(BOXES, "#card")
    others = page.evaluate(BOXES, f"#board, :is({CONTROLS}):not(#card *)")
    assert not [box for box in others if overlap(card, box)]
    assert card["bottom"] <= viewport["height"]
    if viewport is UPRIGHT:
        assert all(box["top"] > 600 for box in page.evaluate(BOXES, "#commands > *"))


def test_a_move_that_closes_the_card_leaves_the_board_under_the_pointer(visit):
    page = visit(read_one(SMALL_TEXT))
    stop_time(page)
    point = where(page, 0)
    page.mouse.click(*point)
    expect(page.locator("#card")).to_be_hidden()
    assert where(page, 0) == point
    page.click("#undo")
    assert where(page, 0) != point


def test_the_board_takes_back_the_room_of_a_card_at_a_pause_but_not_during_a_press(visit):
    page = visit(read_one(SMALL_TEXT), viewport={"width": 650, "height": 700})
    stop_time(page)
    small = page.evaluate(BOXES, "#board")
    page.mouse.click(*where(page, 0))
    page.mouse.down()
    page.clock.fast_forward(5000)
    assert page.evaluate(BOXES, "#board") == small
    page.mouse.up()
    page.clock.fast_forward(5000)
    (board,), (commands,) = (page.evaluate(BOXES, part) for part in ("#board", "#commands"))
    assert small[0]["bottom"] < board["bottom"] == commands["top"]


@pytest.mark.parametrize("viewport", [DESKTOP, UPRIGHT], ids=["desk", "up"])
def test_a_puzzles_note_covers_nothing_and_a_move_does_not_shift_the_board(visit, viewport):
    puzzle = replace(read_one(SMALL_TEXT), note="Begin with the smallest region. " * 4)
    page = visit(puzzle, viewport=viewport)
    (note,) = page.evaluate(BOXES, "#note")
    assert not [box for box in page.evaluate(BOXES, "#board, #card") if overlap(note, box)]
    stop_time(page)
    point = where(page, 0)
    page.mouse.click(*point)
    assert where(page, 0) == point
    page.clock.fast_forward(5000)
    expect(page.locator("#note")).to_be_hidden()


def test_on_a_phone_the_strips_take_taps_once_a_move_has_closed_the_card(visit):
    page = visit(puzzle_on("star-battle"), hints=False, viewport=UPRIGHT, **FINGERS)
    expect(page.locator("#strips")).to_be_hidden()
    page.touchscreen.tap(*where(page, 0))
    page.locator("#strips canvas").tap(trial=True)


def test_a_key_brings_the_tray_and_putting_the_tool_down_takes_it_away(visit):
    page = visit(read_one(SMALL_TEXT), hints=False)
    for key, shown in ("k", True), ("Escape", False), ("t", True), ("Shift+T", False):
        page.keyboard.press(key)
        expect(page.locator("#tray")).to_be_visible(visible=shown)


def test_new_defaults_reach_only_a_new_player_and_options_are_kept(visit):
    page = visit(read_one(SMALL_TEXT), hints=False)
    assert page.evaluate("[player.options.automatic, player.options.oneButton]") == [True, False]
    released = '{"automatic":false,"conflicts":true,"followOn":true,"greeted":["Star Battle"]}'
    page.evaluate("text => localStorage.setItem('starbattle3d-options', text)", released)
    page.reload()
    page.click("#more")
    expect(page.get_by_label("Automatic marks")).not_to_be_checked()
    page.get_by_label("Show the clock").uncheck()
    page.get_by_label("Less motion").check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-motion", "less")
    expect(page.locator("#clock")).to_be_hidden()


def test_a_screen_reader_hears_the_cursor_moves_hints_and_success(visit):
    page = visit(read_one(SMALL_TEXT))
    spoken = page.get_by_role("status")
    expect(spoken).to_contain_text("How to play Star Battle")
    page.keyboard.press("Escape")
    page.keyboard.type("wwwaa")
    assert spoken.text_content().startswith(
        "Empty, cell 1. Row 1: 0 of 1, 5 open. Column 1: 0 of 1, 5 open. Region 1: 0 of 1"
    )
    page.keyboard.type(" ")
    assert spoken.text_content().startswith("Star, cell 1. Row 1: 1 of 1, 0 open.")
    expect(spoken).to_contain_text("1 of 5 stars.")
    page.keyboard.type("d")
    expect(spoken).to_contain_text("Ruled out, cell 2.")
    page.keyboard.type(" ")
    expect(spoken).to_contain_text("A rule is broken.")
    page.keyboard.type("uux")
    expect(spoken).to_contain_text("Marked, cell 2.")
    page.keyboard.type("u")
    heard = ""
    while not page.evaluate("player.play.verdict.solved"):
        page.keyboard.press("h")
        heard += spoken.text_content()
        assert not page.is_visible("#card") or page.text_content("#card-text") in heard
    for star in SMALL_STARS:
        assert f"star on cell {star + 1} (Row {star // 5 + 1}, Column {star % 5 + 1})" in heard
    expect(spoken).to_contain_text("Solved!")


@pytest.mark.parametrize("name", ["akari-square-6-001", "moonlight-001"])
def test_a_screen_reader_hears_the_clues(visit, name):
    puzzle = library()[name].load()
    page, rules = visit(puzzle, hints=False), puzzle.rulebook()
    page.keyboard.press("w")
    wanted = [(owner, f"0 of {most} bulb") for _, _, most, owner in rules.numbers]
    wanted += [(clue, "lit along" if lit else "dark along") for clue, _, lit, _ in rules.sights]
    assert wanted
    for cell, words in wanted:
        page.evaluate("cell => player.handle({type: 'Pointed', cell})", int(cell))
        assert words in page.text_content("#spoken")
