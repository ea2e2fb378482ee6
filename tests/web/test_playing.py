from dataclasses import replace

import pytest
from playwright.sync_api import expect

from starbattle3d.formats.library import library
from starbattle3d.games.akari import Akari
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.support import SAMPLES, SMALL_STARS, SMALL_TEXT, answer, board_for, read_one

GAMES = "star-battle", "akari", "moonlight"
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def puzzle_on(game, geometry="cube-4"):
    return next(e for e in library().values() if (e.game, e.geometry) == (game, geometry)).load()


def where(page, cell):
    return page.evaluate(
        """cell => {
            // A hand that is aiming is not at a pause, so the board keeps its place.
            dispatchEvent(new PointerEvent("pointermove"));
            player.view.reveal(cell);
            const [x, y] = player.view.locate(cell);
            return [x, y + player.view.canvas.getBoundingClientRect().top];
        }""",
        cell,
    )


def position(page):
    spots = page.evaluate("[[...player.play.placed], [...player.play.crossed]]")
    return Position(*map(mask_of, spots))


@pytest.mark.parametrize("game", GAMES)
def test_solving_by_clicks_with_a_reload(visit, game):
    puzzle = puzzle_on(game)
    page = visit(puzzle)
    for count, spot in enumerate(answer(puzzle)):
        before = position(page)
        if count == 2:
            page.reload()
            expect(page.locator("#status")).to_have_text(puzzle.status(before))
            assert position(page) == before != Position()
            page.keyboard.press("f")
        if not before.placed >> spot & 1:
            piece, cell = divmod(spot, len(puzzle.board))
            page.mouse.click(*where(page, cell), button=("left", "right")[piece])
    expect(page.locator("#card-title")).to_have_text("Solved!")
    page.keyboard.press("u")
    expect(page.locator("#card")).to_be_hidden()


def test_either_drag_paints_marks_on_a_flat_board_as_one_move(visit):
    page = visit(puzzle_on("star-battle", "square-8"))
    for button in "right", "left":
        page.mouse.move(*where(page, 8))
        page.mouse.down(button=button)
        page.mouse.move(*where(page, 12))
        page.mouse.up(button=button)
        assert position(page) == Position(0, mask_of(range(8, 13)))
        page.keyboard.press("Control+z")
        assert position(page) == Position()
    expect(page.locator("#clock")).not_to_have_text("0:00")


def test_a_small_button_takes_its_own_clicks(visit):
    puzzle = puzzle_on("moonlight", "square-8")
    page, cell = visit(puzzle), members(puzzle.playable)[0]
    x, y = where(page, cell)
    quarter = (where(page, 1)[0] - where(page, 0)[0]) / 4
    page.mouse.click(x + quarter, y + quarter, button="right")
    assert position(page).crossed >> len(puzzle.board) + cell & 1


def test_touch_on_a_phone(visit):
    puzzle = puzzle_on("star-battle")
    page, stars = visit(puzzle, **PHONE), answer(puzzle)
    device = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", where(page, stars[0]))
    expect(page.locator("#undo")).to_be_enabled()
    touch("End")
    touch("Start", (150, 300), (220, 300))
    touch("Move", (100, 300), (270, 300))
    touch("End")
    assert page.evaluate("player.view.camera.zoom") > 2
    assert position(page) == Position(0, 1 << stars[0])
    page.keyboard.press("0")
    # With one button, a star takes two taps, and the first is marked already.
    for star in [stars[0], *sorted(stars[1:] * 2)]:
        page.touchscreen.tap(*where(page, star))
    expect(page.locator("#card-title")).to_have_text("Solved!")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize("game", GAMES)
def test_hints_name_a_mistake_and_then_lead_to_the_end(visit, game):
    puzzle = puzzle_on(game)
    page = visit(puzzle)
    page.mouse.click(*where(page, min(set(members(puzzle.playable)) - set(answer(puzzle)))))
    page.keyboard.press("h")
    expect(page.locator("#card-title")).to_contain_text("mistake")
    page.evaluate("for (let i = 0; i < 900; i++) document.getElementById('hint').click()")
    expect(page.locator("#card-title")).to_have_text("Solved!")


def test_titles_stay_text(visit):
    title = '</script></title><img src="x"> $script &amp;'
    page = visit(replace(puzzle_on("akari", "square-7"), title=title, author=title), hints=False)
    expect(page.locator("#name")).to_have_text(title)
    expect(page.locator("#author")).to_have_text(f"by {title}")
    expect(page.locator("#hint")).to_be_hidden()
    assert page.evaluate("player.puzzle.solve") is None
    assert page.title() == title


@pytest.mark.parametrize("geometry", ["cube-4", "torus-10"])
def test_a_hint_turns_the_board_to_its_reason(visit, geometry):
    page = visit(puzzle_on("star-battle", geometry))
    page.keyboard.press("h")
    seen = page.evaluate(
        "player.explanation.pages[0].areas[0].cells.map(c => !!player.view.locate(c))"
    )
    assert sum(seen) > len(seen) / 2


@pytest.mark.parametrize(("version", "expected"), [(1, Position(0b10, 0b101)), (3, Position())])
def test_stored_progress_opens_and_a_later_format_is_left_alone(visit, version, expected):
    puzzle = read_one(SMALL_TEXT)
    page, key = visit(puzzle), f"starbattle3d:{'progress:' * (version > 1)}{puzzle.identity}"
    stored = (SAMPLES / "browser-v1.json").read_text().replace(":1,", f":{version},", 1)
    page.evaluate("item => localStorage.setItem(...item)", [key, stored])
    page.reload()
    page.locator("#status:not(:empty)").wait_for()
    assert position(page) == expected
    page.mouse.click(*where(page, 12))
    assert page.evaluate("key => localStorage.getItem(key)", key) == stored
    assert ("not keeping" in page.text_content("#status")) == (version == 3)


def reload(page):
    page.reload()
    page.locator("#status:not(:empty)").wait_for()


@pytest.mark.parametrize("told", [True, False], ids=["told", "asleep"])
@pytest.mark.parametrize("leave", ["reload", "close", "move"])
def test_a_first_tab_does_not_overwrite_what_a_second_has_solved(visit, leave, told):
    first = visit(read_one(SMALL_TEXT))
    if not told:
        first.context.add_init_script(
            """for (const type of ["storage", "focus"])
                addEventListener(type, event => event.stopImmediatePropagation())"""
        )
        reload(first)
    first.mouse.click(*where(first, SMALL_STARS[0]))
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.locator("#status")).to_have_text("1 of 5 stars")
    for star in SMALL_STARS[1:]:
        second.mouse.click(*where(second, star))
    expect(second.locator("#status")).to_have_text("Solved")
    # Storage reaches the other tab a moment later.
    first.wait_for_function("() => Object.values(localStorage).join().includes('\"made\":5')")
    expect(first.locator("#status")).to_have_text("Solved" if told else "1 of 5 stars")
    if leave == "move":
        first.mouse.click(*where(first, SMALL_STARS[1]), button="right")
    elif leave == "reload":
        reload(first)
    else:
        first.goto("about:blank")
        first.close()
    reload(second)
    if leave == "move" and not told:
        assert position(second) == Position(1 << SMALL_STARS[0], 1 << SMALL_STARS[1])
        second.get_by_role("button", name="Show the other").click()
        second.get_by_role("button", name="Keep this one").click()
    expect(second.locator("#status")).to_have_text("Solved")


def test_undoing_a_restart_brings_back_the_solving_time(visit):
    page = visit(read_one(SMALL_TEXT))
    page.evaluate("player.play.seconds = 75")
    page.evaluate("stars => player.play.moveTo(new Set(stars), new Set())", list(SMALL_STARS))
    page.click("#more")
    page.click("#restart")
    assert page.evaluate("player.play.seconds") < 60
    reload(page)
    page.click("#undo")
    expect(page.locator("#card-text")).to_have_text("Solved in 1:15. Well done!")


def test_stored_progress_with_a_restart_opens(visit):
    puzzle = read_one(SMALL_TEXT)
    page, stored = visit(puzzle), (SAMPLES / "browser-v1-restarted.json").read_text()
    page.evaluate(
        "item => localStorage.setItem(...item)", [f"starbattle3d:{puzzle.identity}", stored]
    )
    reload(page)
    assert position(page) == Position()
    page.click("#undo")
    expect(page.locator("#card-text")).to_have_text("Solved in 1:15. Well done!")


def test_a_fast_drag_skips_no_cell(visit):
    """The cells are 6 pixels wide, one event holds a corner, and the button comes up further on."""
    puzzle = Akari(board=board_for("square:size=40"), walls=())
    page = visit(puzzle, hints=False, viewport={"width": 260, "height": 600})
    corners = [where(page, cell) for cell in (0, 39, 1599, 1560)]
    assert corners[1][0] - corners[0][0] < 39 * 7
    page.mouse.move(*corners[0])
    page.mouse.down(button="right")
    page.evaluate(
        """([, ...corners]) => {
            const event = (type, [clientX, clientY], coalescedEvents = []) => new PointerEvent(
                type, {clientX, clientY, coalescedEvents, pointerId: 1, pointerType: "mouse"});
            const merged = corners.slice(0, 2).map(point => event("pointermove", point));
            player.view.canvas.dispatchEvent(event("pointermove", corners[1], merged));
            player.view.canvas.dispatchEvent(event("pointerup", corners[2]));
        }""",
        corners,
    )
    assert members(position(page).crossed) == [*range(39), *range(39, 1560, 40), *range(1560, 1600)]
    assert page.evaluate("player.play.historyIndex") == 1


def test_shortcuts_follow_the_letter_or_else_the_place_of_the_key(visit):
    page = visit(read_one(SMALL_TEXT))
    page.mouse.click(*where(page, 0))

    def press(key, code, **modifiers):
        page.dispatch_event("body", "keydown", {"key": key, "code": code} | modifiers)
        return position(page).placed

    assert press("\N{CYRILLIC SMALL LETTER GHE}", "KeyU") == 0
    assert press("\N{CYRILLIC SMALL LETTER EN}", "KeyY", ctrlKey=True) == 1
    # On a German keyboard, Z is where a US one has Y.
    assert press("z", "KeyY", ctrlKey=True) == 0
    press("\N{CYRILLIC SMALL LETTER U}", "KeyE")
    page.click("#more")
    expect(page.locator("#errors")).to_have_attribute("aria-pressed", "true")


def test_a_browser_that_cannot_unpack_the_puzzle_is_told_what_to_do(visit):
    page = visit(read_one(SMALL_TEXT))
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(page.locator("#card-text")).to_contain_text("Update the browser")
