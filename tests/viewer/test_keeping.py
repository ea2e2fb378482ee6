"""The window keeps the user's work, shows the way back to it, and says what went wrong."""

import shutil

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QFileDialog, QSlider, QTabBar

from starbattle3d.formats import library
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.library.model import TAG_ROLE
from tests.support import ROOT, SMALL_LINK, SMALL_TEXT, read_one
from tests.viewer.driver import LEFT, Designer
from tests.viewer.editor.test_importing import TETRAHEDRON

SAMPLES = ROOT / "tests" / "samples"


def roll(field, notches=1):
    """Roll the wheel over a field by way of its window, as the system does."""
    window = field.window()
    place = QPointF(field.mapTo(window, field.rect().center()))
    QTest.wheelEvent(window.windowHandle(), place, QPoint(0, 120 * notches))


def assert_the_wheel_changes_nothing(window):
    def value(field):
        names = "value", "currentIndex"
        return [field.property(name) for name in names], field.hasFocus()

    kinds = QAbstractSpinBox, QComboBox, QFileDialog, QSlider, QTabBar
    fields = [field for kind in kinds for field in window.findChildren(kind)]
    fields = [f for f in fields if f.isVisible() and f.window() is window and not f.hasFocus()]
    assert fields
    for field in fields:
        before = value(field)
        for notches in 1, -1:
            roll(field, notches)
            assert value(field) == before, field.accessibleName()


def test_the_wheel_spares_the_fields_of_the_window_and_its_dialogs(open_window, qtbot):
    window = open_window(SMALL_LINK).window
    for command in "home", "options":
        window.menus[command].trigger()
        qtbot.wait(1)
        assert_the_wheel_changes_nothing(window)
    for ask, name in (window.ask_for_new, "new_puzzle"), (window.export, "export_dialog"):
        ask()
        dialog = getattr(window, name)
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        assert_the_wheel_changes_nothing(dialog)
        dialog.close()


def drafts_after_a_kill(ui, home):
    ui.wait()
    ui.window.store.flush()
    store = Store(home, pytest.fail)
    puzzles = [store.draft(draft.name).design.puzzle for draft in store.drafts()]
    return sorted((len(puzzle.board), puzzle.regions) for puzzle in puzzles)


def test_a_change_of_board_keeps_the_old_draft(open_window, home):
    player = open_window(SMALL_LINK)
    player.window.edit(blank(None, "square-6"))
    ui = Designer(player)
    ui.stroke([0, 2])
    ui.use("Board")
    assert_the_wheel_changes_nothing(ui.window)

    size = ui.editor.card.board.page.form.controls["size"]
    size.setFocus()
    place = size.mapTo(ui.window, QPoint())
    for cells in 49, 64:
        roll(size)
        assert drafts_after_a_kill(ui, home) == [(36, ((0, 1, 2),)), (cells, ())]
        assert size.mapTo(ui.window, QPoint()) == place
    ui.editor.menus["undo"].trigger()
    assert drafts_after_a_kill(ui, home) == [(36, ((0, 1, 2),))]


@pytest.mark.parametrize(("command", "cells"), [("import", 48), ("enlarge", 16)])
def test_import_and_enlarge_keep_the_old_draft(open_window, home, monkeypatch, command, cells):
    player = open_window(SMALL_LINK)
    player.window.edit(blank(None, "square:size=3"))
    ui = Designer(player)
    ui.stroke([0, 2])
    ui.use("Board")
    if command == "import":
        mesh = home.parent / "shape.obj"
        mesh.write_text(TETRAHEDRON)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(mesh), ""))
        ui.qtbot.mouseClick(ui.editor.card.board.page.importer.button, LEFT)
    else:
        ui.use("Enlarge until it works")
    assert drafts_after_a_kill(ui, home) == [(9, ((0, 1, 2),)), (cells, ())]


def tiles(ui):
    my_puzzles = ui.window.navigator.home.my_puzzles
    ui.window.navigator.show_home()
    ui.window.navigator.home.tabs.setCurrentIndex(3)
    ui.qtbot.wait(1)
    ui.qtbot.waitUntil(lambda: not my_puzzles.reader.busy)
    indexes = map(my_puzzles.model.index, range(my_puzzles.model.rowCount()))
    return {index.data(TAG_ROLE): my_puzzles.list.visualRect(index).center() for index in indexes}


def test_my_puzzles_leads_back_to_old_and_new_work(open_window, home, qtbot):
    shutil.copytree(SAMPLES / "home-v1", home)
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-v1.json", home / "drafts" / "old.json")
    ui = open_window("square-6-002")
    window = ui.window
    assert set(tiles(ui)) == {"begun", "draft"}
    QGuiApplication.clipboard().setText("https://puzz.link/p?lightup/3/3/j4j")
    ui.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    ui.wait_until_open()
    pasted = ui.play.puzzle
    window.opener.open_entry(library()["square-6-002"])
    ui.wait_until_open()
    my_puzzles = window.navigator.home.my_puzzles
    viewport = my_puzzles.list.viewport()
    for tag, puzzle in (None, pasted), ("begun", read_one(SMALL_TEXT)):
        qtbot.mouseClick(viewport, LEFT, pos=tiles(ui)[tag])
        ui.wait_until_open()
        assert ui.play.puzzle.identity == puzzle.identity
    assert ui.play.position.placed == 2
    my_puzzles.list.setCurrentIndex(my_puzzles.list.indexAt(tiles(ui)["begun"]))
    qtbot.keyClick(my_puzzles.list, Qt.Key.Key_Delete)
    ui.banner = window.navigator.home.banner
    assert set(tiles(ui)) == {None, "draft"}
    ui.press("Bring it back")
    assert set(tiles(ui)) == {None, "begun", "draft"}
    qtbot.mouseClick(viewport, LEFT, pos=tiles(ui)["draft"])
    assert window.navigator.editing
    assert window.editor.controller.screen().draft_name == "old"


def test_no_notice_hides_another(open_window, home, qtbot):
    shutil.copytree(SAMPLES / "home-v1", home)
    (path,) = (home / "progress").iterdir()
    path.with_stem(f"{path.stem}+other").write_text('{"version": 99}')
    path.write_text("{")
    ui = open_window(SMALL_TEXT)
    notices = ui.window.notices
    qtbot.waitUntil(notices.isVisible)
    ui.window.opener.open_entry(library()["square-6-001"])
    ui.wait_until_open()
    ui.banner.say("Something else.")
    for text in "Third.", "Fourth.":
        notices.add(text)
    assert notices.isVisible()
    assert not notices.geometry().contains(ui.banner.mapTo(ui.window, ui.banner.rect().center()))
    assert "damaged" in notices.label.text()
    assert "left as it is" in notices.label.text()
    ui.key(Qt.Key.Key_Escape)
    assert notices.label.text() == "Fourth."
    qtbot.mouseClick(notices.buttons[-1], LEFT)
    assert not notices.isVisible()
