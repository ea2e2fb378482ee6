import random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage

from starbattle3d.solving import Position
from starbattle3d.viewer.files.picture_dialog import PictureDialog
from starbattle3d.viewer.files.picture_overlay import DOUBTFUL, READ
from tests.formats.images.drawn import board, saved
from tests.support import SMALL_TEXT, read_one
from tests.viewer.driver import LEFT, PLAIN

PUZZLE = read_one(SMALL_TEXT)


def picture(**options):
    return saved(board(PUZZLE, "borders", random.Random(1), **options))


def dialog_of(driver):
    driver.wait_until_open()
    (dialog,) = [each for each in driver.window.findChildren(PictureDialog) if each.isVisible()]
    return dialog


def shows(dialog, colour):
    image = dialog.overlay.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return bytes(colour.getRgb()) in bytes(image.constBits())


@pytest.fixture
def driver(open_window):
    return open_window(read_one("4x3:2a1Be0b"))


def test_a_pasted_picture_is_shown_with_its_reading_and_then_played(driver, qtbot):
    progress = Position(1 << 1, 1 << 20)
    QGuiApplication.clipboard().setImage(QImage.fromData(picture(progress=progress)))
    driver.window.opener.paste()
    dialog = dialog_of(driver)
    QGuiApplication.clipboard().clear()
    assert driver.play.puzzle.game == "akari"
    assert "Opening" not in driver.window.message.text()
    assert shows(dialog, READ)
    assert not shows(dialog, DOUBTFUL)
    dialog.shown.click()
    assert not shows(dialog, READ)
    qtbot.mouseClick(dialog.play, LEFT)
    assert driver.play.puzzle == PUZZLE
    assert driver.play.position == progress


def test_a_doubt_is_marked_and_goes_along_to_the_editor(driver, qtbot, tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(picture(erased=[(13, 14)]))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    driver.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    dialog = dialog_of(driver)
    assert shows(dialog, DOUBTFUL)
    assert "the border right of row 3, column 4" in dialog.verdict.text()
    qtbot.mouseClick(dialog.correct, LEFT)
    editor = driver.window.editor
    assert driver.window.navigator.editing
    assert editor.drawn() == PUZZLE
    assert "row 3, column 4" in editor.banner.label.text()


def test_a_picture_opened_in_the_editor_is_offered_only_for_editing(driver, qtbot, tmp_path):
    (tmp_path / "shot.png").write_bytes(picture())
    driver.window.navigator.edit_this()
    editor = driver.window.editor
    editor.opener.open_file(tmp_path / "shot.png")
    qtbot.waitUntil(lambda: not editor.opener.loader.busy, timeout=60_000)
    dialog = dialog_of(driver)
    assert not dialog.play.isVisible()
    qtbot.mouseClick(dialog.correct, LEFT)
    assert editor.drawn() == PUZZLE


def test_cells_from_a_spreadsheet_are_read_as_text_and_a_blank_picture_is_refused(driver):
    data, blank = QMimeData(), QImage(200, 200, QImage.Format.Format_RGB32)
    blank.fill(0)
    data.setImageData(blank)
    driver.window.opener.open_data(data)
    driver.wait_until_open()
    assert "no board was found" in driver.banner.label.text()
    data.setText(SMALL_TEXT)
    driver.window.opener.open_data(data)
    driver.wait_until_open()
    assert driver.play.puzzle == PUZZLE
