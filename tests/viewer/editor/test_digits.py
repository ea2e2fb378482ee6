from PySide6.QtCore import Qt

from starbattle3d.session.edit.editing import blank
from tests.support import SMALL_LINK
from tests.viewer.driver import Designer


def test_a_digit_numbers_the_wall_under_the_pointer(open_window):
    player = open_window(SMALL_LINK)
    player.window.edit(blank("akari", "square:size=5"))
    designer, resets = Designer(player), []
    designer.editor.menus["reset_view"].triggered.connect(lambda: resets.append(1))
    for cell, key in (6, "2"), (18, "0"), (12, "1"), (12, "1"), (0, "3"):
        designer.hover(designer.point_of(cell))
        designer.key(Qt.Key(ord(key)))
        designer.wait_for_strokes()
    puzzle = designer.design.puzzle
    assert (puzzle.walls, puzzle.numbers, resets) == ((6, 12, 18), ((6, 2), (18, 0)), [])
    designer.look_away()
    designer.key(Qt.Key.Key_0)
    assert (designer.design.puzzle, resets) == (puzzle, [1])
