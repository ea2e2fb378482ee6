"""Input that comes through the X server, where Qt merges moves and the layout names the keys."""

import shutil
import subprocess

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from starbattle3d.session.edit.editing import blank
from starbattle3d.support.bits import mask_of
from starbattle3d.viewer.widgets.keyboard_layouts import physical_key
from tests.support import SMALL_TEXT
from tests.viewer.driver import LEFT, PLAIN, RIGHT, Designer

pytestmark = pytest.mark.skipif(
    not (shutil.which("xdotool") and shutil.which("setxkbmap")),
    reason="xdotool or setxkbmap is not installed",
)
# X's codes for the keys that have these letters on a US keyboard.
CODES = {"w": 25, "e": 26, "r": 27, "a": 38, "s": 39, "d": 40, "z": 52, "x": 53, "ctrl": 37}
CORNERS = 0, 4, 24, 20
ROUND_THREE_SIDES = 0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20


def xdotool(*words):
    """The window handles nothing until this returns, just as on a busy machine."""
    subprocess.run(["xdotool", *map(str, words)], check=True)


def drag_while_busy(user, cells, button):
    places = [user.view.mapToGlobal(user.point_of(cell)) for cell in cells]
    first, *rest = [("mousemove", place.x(), place.y()) for place in places]
    moves = [word for move in rest for word in move]
    # The pointer is parked afterwards, so that it hovers over no later test's board.
    xdotool(*first, "mousedown", button, *moves, "mouseup", button, "mousemove", 0, 0)


@pytest.fixture
def use_layout(qtbot):
    def use(*name):
        subprocess.run(["setxkbmap", *name], check=True)
        qtbot.wait(100)

    yield use
    use("us", "-variant", "")


def press(*keys):
    xdotool("key", *("+".join(str(CODES[part]) for part in key.split("+")) for key in keys))


def test_a_bent_stroke_on_a_busy_machine_marks_its_whole_way(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    drag_while_busy(ui, CORNERS, 3)
    qtbot.waitUntil(lambda: ui.play.position.crossed >> 20 & 1 == 1)
    assert ui.play.position.crossed == mask_of(ROUND_THREE_SIDES)


def test_the_editor_is_given_the_whole_of_a_bent_stroke(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    ui.window.edit(blank(None, "square:size=5"))
    designer, strokes = Designer(ui), []
    designer.banner.hide()
    designer.view.dragged.connect(lambda stroke: strokes.append(stroke.cells))
    drag_while_busy(designer, CORNERS, 1)
    qtbot.waitUntil(lambda: any(20 in cells for cells in strokes))
    assert strokes[-1] == ROUND_THREE_SIDES
    qtbot.mousePress(designer.view, LEFT, PLAIN, designer.point_of(10))
    qtbot.mouseRelease(designer.view, LEFT, PLAIN, designer.point_of(13))
    assert strokes[-1] == (10, 11, 12, 13)
    designer.wait()


def test_a_stroke_runs_on_to_where_the_button_is_released(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    qtbot.mousePress(ui.view, RIGHT, PLAIN, ui.point_of(5))
    qtbot.mouseRelease(ui.view, RIGHT, PLAIN, ui.point_of(9))
    assert ui.play.position.crossed == mask_of(range(5, 10))


@pytest.mark.parametrize("layout", ["ru", "ru,us", "gr"])
def test_the_cursor_and_the_shortcuts_work_in_another_script(
    open_window, qtbot, use_layout, layout
):
    ui = open_window(SMALL_TEXT)
    mode = ui.window.player
    use_layout(layout)
    press(*"wwwaaassddaxdx")
    qtbot.waitUntil(lambda: ui.play.position.crossed == mask_of([11, 12]))
    press("ctrl+z", "e")
    qtbot.waitUntil(lambda: mode.showing_errors)
    assert ui.play.position.crossed == 1 << 11, "Undo ran exactly once"
    press("r")
    qtbot.waitUntil(lambda: not mode.showing_errors)


@pytest.mark.parametrize("layout", [["fr"], ["us", "-variant", "dvorak"]])
def test_the_cursor_keys_keep_their_places_on_a_latin_layout(
    open_window, qtbot, use_layout, layout
):
    ui = open_window(SMALL_TEXT)
    use_layout(*layout)
    press(*"wwwaaasddd")
    qtbot.waitUntil(lambda: ui.window.player.cursor == 8)
    assert not ui.window.player.showing_errors


@pytest.mark.parametrize(
    ("platform", "codes"), [("win32", (0x11, 0x1E, 0x1F, 0x20)), ("darwin", (13, 0, 1, 2))]
)
def test_other_systems_codes_for_the_cursor_keys(platform, codes):
    events = [QKeyEvent(QEvent.Type.KeyPress, 0x426, PLAIN, code, code, 0) for code in codes]
    assert [physical_key(event, platform) for event in events] == [Qt.Key(ord(c)) for c in "WASD"]
