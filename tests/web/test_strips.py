"""The strips on the page, and drags that paint, by mouse and by finger."""

from starbattle3d.formats.library import library
from starbattle3d.support.bits import mask_of
from tests.web.playing import FINGERS, UPRIGHT
from tests.web.test_fingers import swipe
from tests.web.test_playing import position, where

MIDDLE = """([strip, place]) => {
    const { canvas, layout } = player.strips, { left, top } = canvas.getBoundingClientRect();
    const [x, y] = layout.corner(strip, place);
    return [left + x + layout.size / 2, top + y + layout.size / 2];
}"""


def opened(visit, name, **options):
    page = visit(library()[name].load(), hints=False, **options)
    page.keyboard.press("Escape")
    return page


def on_strip(page, strip, place):
    return page.evaluate(MIDDLE, [strip, place])


def test_a_resting_mouse_unrolls_lines_that_take_clicks_and_drags(visit):
    page = opened(visit, "cube-4-001", viewport={"width": 1000, "height": 700})
    board = page.locator("#board").bounding_box()
    page.mouse.move(board["x"] + board["width"] / 2 + 30, board["y"] + board["height"] / 2 + 30)
    page.wait_for_function("() => player.strips.rows.length === 2")
    assert page.locator("#board").bounding_box() == board
    cells = page.evaluate("player.strips.rows[1]")
    page.mouse.click(*on_strip(page, 1, 0))
    page.mouse.move(*on_strip(page, 1, 3))
    page.mouse.down()
    page.mouse.move(*on_strip(page, 1, 7))
    page.mouse.up()
    assert position(page) == (1 << cells[0], mask_of(cells[3:8]))
    assert page.evaluate("player.strips.rows[1]") == cells


def test_one_finger_plays_on_strips_that_wrap(visit):
    page = opened(visit, "cube-4-001", viewport=UPRIGHT, **FINGERS)
    page.evaluate("player.handle({type: 'Held', cell: 5})")
    cells = page.evaluate("player.strips.rows[0]")
    for _ in range(2):
        page.touchscreen.tap(*on_strip(page, 0, 15))
    swipe(page, *(on_strip(page, 0, place) for place in range(3)))
    assert position(page) == (1 << cells[15], mask_of(cells[:3]))


def test_a_left_drag_paints_a_flat_board_once_it_leaves_its_cell(visit):
    page = opened(visit, "square-6-001")
    assert page.locator("#strips").is_hidden()
    x, y = where(page, 20)
    for start, end in ((x, y), (x + 12, y)), (where(page, 0), where(page, 3)):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
    assert position(page) == (1 << 20, 0b1111)


def test_a_long_press_paints_on_where_a_drag_would_scroll(visit):
    page = opened(visit, "torus-10-001", viewport=UPRIGHT, **FINGERS)
    device = page.context.new_cdp_session(page)
    for kind, cells in ("Start", [44]), ("Move", [45]), ("Move", [46]), ("End", []):
        fingers = [dict(zip("xy", where(page, cell), strict=True)) for cell in cells]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        page.wait_for_function("() => player.play.historyIndex === 1")
    assert position(page) == (0, mask_of([44, 45, 46]))
