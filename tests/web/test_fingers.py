"""Play by touch on a phone, both ways up, and play by keyboard."""

import time

import pytest
from playwright.sync_api import expect

from starbattle3d.formats.library import library
from starbattle3d.support.bits import members
from tests.support import SMALL_STARS, SMALL_TEXT, answer, read_one
from tests.web.playing import FINGERS, SIDEWAYS, UPRIGHT
from tests.web.test_playing import position, puzzle_on, where

BOTH_WAYS = pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
MISFITS = """() => [...document.querySelectorAll(":is(#play, #menu) :is(a, button, select, label)")]
    .filter(target => target.offsetParent)
    .map(target => [target.id || target.textContent, target.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 44 || box.right > innerWidth + 0.5)
    .map(([name]) => name)"""


def tap(page, selector):
    """Tap without waiting for frames, which software rendering makes dear."""
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def swipe(page, *points):
    device = page.context.new_cdp_session(page)
    steps = [("Start", points[:1]), *(("Move", [point]) for point in points[1:]), ("End", [])]
    for kind, held in steps:
        fingers = [{"x": x, "y": y} for x, y in held]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


@BOTH_WAYS
def test_moonlight_by_touch_with_controls_that_fit_a_finger(visit, viewport):
    puzzle = library()["moonlight-001"].load()
    page, size = visit(puzzle, viewport=viewport, **FINGERS), len(puzzle.board)
    expect(page.locator("#card-title")).to_have_text("How to play Moonlight")
    tap(page, "#next")
    expect(page.locator("#card-text")).to_contain_text("tap again for a star")
    tap(page, "#close")
    board = page.locator("#board").bounding_box()
    assert board["width"] * board["height"] > 0.8 * 375 * 667
    for target in "hint", "next", "more", "menu-close", "notes", "tool-group":
        tap(page, f"#{target}")
        assert page.evaluate(MISFITS) == []
    first = where(page, 0)
    # Even on the star's button, a tap is for the cloud's candidate, and sets no piece.
    cell, width = members(puzzle.playable)[0], where(page, 1)[0] - first[0]
    assert width >= 44
    tap(page, "#tool-mark1")
    x, y = where(page, cell)
    for corner, removed in (-0.3, True), (0.3, False):
        page.touchscreen.tap(x + corner * width, y + corner * width)
        assert position(page) == (0, removed << size + cell)
    for spot in answer(puzzle):
        if not position(page).placed >> spot & 1:
            tap(page, f"#tool-piece{spot // size}")
            # With one button, the first tool leads through a mark.
            for _ in range(2):
                if not position(page).placed >> spot & 1:
                    page.touchscreen.tap(*where(page, spot % size))
    expect(page.locator("#card-text")).to_contain_text("with 1 hint.")
    page.reload()
    expect(page.locator("#card-title")).to_have_text("Solved!")


def test_looking_painting_and_writing_by_touch(visit):
    page = visit(puzzle_on("star-battle", "square-8"), hints=False, viewport=UPRIGHT, **FINGERS)
    for target in "#close", "#notes", "#tool-mark0":
        tap(page, target)
    swipe(page, where(page, 8), where(page, 10), where(page, 12))
    assert members(position(page).crossed) == [8, 9, 10, 11, 12]
    tap(page, "#tool-look")
    page.touchscreen.tap(*where(page, 9))
    expect(page.locator("#legend")).to_contain_text("Row 2: 0 of")
    assert page.evaluate("player.play.historyIndex") == 1
    tap(page, "#tool-colour")
    swipe(page, where(page, 0), where(page, 1))
    tap(page, "#tool-dot")
    (x, y), width = where(page, 18), where(page, 1)[0] - where(page, 0)[0]
    page.touchscreen.tap(x + 0.4 * width, y)
    page.touchscreen.tap(x + 0.35 * width, y + 0.35 * width)
    tap(page, "#tool-group")
    swipe(page, where(page, 40), where(page, 42))
    for target in "#bound", "#finish-group", "#tool-pin":
        tap(page, target)
    page.touchscreen.tap(*where(page, 63))
    tap(page, "#choices button:first-child")
    written = {note.rsplit(":", 1)[0] for note in page.evaluate("[...player.play.notes]")}
    assert written == {
        *("tint:0", "tint:1", "dot:18,19", "dot:18,19,26,27", "group:40,41,42"),
        "pin:56,57,58,59,60,61,62,63",
    }
    tap(page, "#begin_trial")
    for _ in range(2):
        page.touchscreen.tap(*where(page, 30))
    tap(page, "#refute_trial")
    assert position(page) == (0, 0b11111 << 8 | 1 << 30)


def test_a_button_takes_a_tap_straight_after_a_flick(visit):
    page = visit(read_one(SMALL_TEXT), hints=False, viewport=UPRIGHT, **FINGERS)
    tap(page, "#close")
    tap(page, "#notes")
    device, box = page.context.new_cdp_session(page), page.locator("#tool-look").bounding_box()
    tap(page, "#tool-mark0")
    flick = [("Start", 5), ("Move", 6), ("Move", 7), ("Move", 8), ("Move", 9)]
    touches = [(kind, where(page, cell)) for kind, cell in flick] + [("End", None)]
    touches += [("Start", (box["x"] + 22, box["y"] + 22)), ("End", None)]
    # The times are given, so the flick is as quick on a slow machine.
    started = time.time()
    for step, (kind, point) in enumerate(touches):
        fingers = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": started + step / 60}
        device.send("Input.dispatchTouchEvent", event)
    expect(page.locator("#tool-look")).to_have_attribute("aria-pressed", "true")


def test_solving_by_keyboard_alone(visit):
    page = visit(read_one(SMALL_TEXT), viewport={"width": 240, "height": 400})
    page.keyboard.press("w")
    for star in SMALL_STARS:
        (row, column), (goal_row, goal_column) = (
            divmod(c, 5) for c in (page.evaluate("player.cursor"), star)
        )
        down, right = goal_row - row, goal_column - column
        page.keyboard.type("s" * down + "w" * -down + "d" * right + "a" * -right + " ")
    expect(page.locator("#card-text")).to_contain_text("Well done")
