import threading

import pytest
from PySide6.QtCore import Qt

from starbattle3d.builders import build, presets
from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.library import board_box
from starbattle3d.viewer.library.board_box import BoardBox
from starbattle3d.viewer.widgets.basics import fill
from tests.viewer.driver import LEFT


@pytest.fixture
def box(qtbot):
    box = BoardBox()
    qtbot.addWidget(box, before_close_func=close_workers)
    names = "torus-10", "square-6", "cube-4", "square-7"
    fill(box, {None: "All boards", **{name: presets()[name].title for name in names}})
    with qtbot.waitExposed(box):
        box.show()
    return box


def test_a_board_is_picked_from_pictures_in_families(box, qtbot, monkeypatch):
    threads, paint = set(), board_box.thumbnail
    monkeypatch.setattr(
        board_box, "thumbnail", lambda *given: threads.add(threading.get_ident()) or paint(*given)
    )
    board_box.board_picture.cache_clear()
    qtbot.mouseClick(box, LEFT)
    tiles = box.gallery.list
    assert [tiles.item(row).text().strip() for row in range(tiles.count())] == [
        *("All boards", "GRIDS", "Square 6×6", "Square 7×7"),
        *("SOLIDS", "Cube", "LOOPS AND TWISTS", "Torus"),
    ]
    qtbot.waitUntil(lambda: not box.painter.busy, timeout=60_000)
    pictures = [tile.icon().pixmap(76).toImage() for tile in box.gallery.tiles.values()]
    assert len({bytes(picture.constBits()) for picture in pictures}) == 4
    assert threads
    assert threading.get_ident() not in threads
    place = tiles.visualItemRect(box.gallery.tiles["cube-4"]).center()
    with qtbot.waitSignal(box.activated):
        qtbot.mouseClick(tiles.viewport(), LEFT, pos=place)
    assert (box.currentData(), box.gallery.isVisible()) == ("cube-4", False)


def test_the_keys_step_over_headings_and_escape_changes_nothing(box, qtbot):
    box.setCurrentIndex(box.findData("square-6"))
    for last, chosen in (Qt.Key.Key_Escape, "square-6"), (Qt.Key.Key_Return, "cube-4"):
        qtbot.keyClick(box, Qt.Key.Key_Space)
        assert box.gallery.isVisible()
        for key in Qt.Key.Key_Down, last:
            qtbot.keyClick(box.gallery.list, key)
        assert (box.currentData(), box.gallery.isVisible()) == (chosen, False)


def test_each_board_is_in_a_family_that_fits_its_surface():
    for preset in {preset.builder: preset for preset in presets().values()}.values():
        surface = build(preset.recipe).surface
        assert (preset.family == "Solids") == surface.creased, preset.name
        assert (preset.family in ("Solids", "Loops and twists")) != surface.flat, preset.name
