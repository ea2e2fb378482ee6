import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPdfWriter
from PySide6.QtWidgets import QFileDialog, QMessageBox

from starbattle3d import load, save
from starbattle3d.session.edit.editing import blank
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.export import destinations
from starbattle3d.viewer.widgets.basics import choose
from tests.support import SMALL_LINK, SMALL_TEXT
from tests.viewer.driver import LEFT, PLAIN, Designer

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def player(open_window):
    return open_window(SMALL_LINK)


def settled(user):
    dialog = user.window.export_dialog
    workers = dialog.findChildren(Background)
    user.qtbot.waitUntil(lambda: not any(worker.busy for worker in workers), timeout=60_000)
    return dialog


def export(user, monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), "PDF (*.pdf)"))
    user.qtbot.mouseClick(settled(user).export_button, LEFT)
    return settled(user).status.text()


def test_the_puzzle_is_previewed_exported_and_printed(player, monkeypatch, tmp_path):
    player.key(Qt.Key.Key_P, CONTROL)
    dialog = settled(player)
    assert dialog.warnings.isHidden()
    assert dialog.preview.place.text() == "Page 1 of 1"
    grey = dialog.preview.desk.image
    dialog.form.colour.click()
    assert dialog.preview.desk.image is None
    assert not dialog.export_button.isEnabled()
    assert grey.allGray()
    assert not settled(player).preview.desk.image.allGray()
    assert export(player, monkeypatch, tmp_path / "sheet") == "Exported sheet.pdf."
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert "must end in" in export(player, monkeypatch, tmp_path / "sheet.doc")
    printer = QPdfWriter(str(tmp_path / "printed.pdf"))
    monkeypatch.setattr(destinations, "ask_for_printer", lambda _, shown: (printer, shown.pages))
    player.qtbot.mouseClick(dialog.print_button, LEFT)
    assert settled(player).status.text() == "Sent 1 page to the printer."
    assert (tmp_path / "printed.pdf").stat().st_size > 2000


def test_a_selection_asks_before_replacing_a_further_page(player, monkeypatch, tmp_path, qtbot):
    player.key(Qt.Key.Key_P, CONTROL)
    dialog = settled(player)
    dialog.contents.buttons["remove_all"].click()
    assert not dialog.export_button.isEnabled()
    dialog.contents.buttons["library"].click()
    picker = dialog.contents.picker
    choose(picker.library.filters["geometry"], "square-6")
    tiles = picker.library.list
    qtbot.waitUntil(tiles.isVisible)
    for row in 0, 2:
        place = tiles.visualRect(tiles.model().index(row)).center()
        qtbot.mouseClick(tiles.viewport(), LEFT, PLAIN, place)
    picker.add_selected.click()
    picker.reject()
    assert dialog.contents.chosen == tiles.model().entries[0:3:2]
    first = settled(player).preview.desk.image
    qtbot.mouseClick(dialog.preview.onward, LEFT)
    assert settled(player).preview.desk.image != first
    assert dialog.preview.place.text() == "Page 2 of 3"
    second = tmp_path / "book-page2.svg"
    second.write_text("mine")
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.No)
    export(player, monkeypatch, tmp_path / "book.svg")
    assert second.read_text() == "mine"
    assert not (tmp_path / "book.svg").exists()
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Yes)
    export(player, monkeypatch, tmp_path / "book.svg")
    assert "<svg" in second.read_text()


def test_a_booklet_of_new_puzzles_and_files_with_a_cube_to_fold(player, monkeypatch, tmp_path):
    player.key(Qt.Key.Key_P, CONTROL)
    dialog = settled(player)
    contents, maker = dialog.contents, dialog.contents.maker
    for game in "moonlight", "akari":
        contents.buttons["new"].click()
        choose(maker.form.game, game)
        maker.form.count.setValue(2)
        player.qtbot.keyClick(maker.form.count, Qt.Key.Key_Return)
        settled(player)
    save(load("cube-4-001"), tmp_path / "cube.json")
    (tmp_path / "bad.txt").write_text("no puzzle")
    names = [str(tmp_path / name) for name in ("bad.txt", "cube.json")]
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (names, ""))
    contents.buttons["files"].click()
    choose(dialog.form.per_page, 6)
    assert "bad.txt is left out" in settled(player).warnings.toPlainText()
    assert [puzzle.game[0] for puzzle in contents.chosen] == list("smmaas")
    assert len({puzzle.identity for puzzle in contents.chosen}) == 6
    assert len(dialog.document.pages) == 2
    dialog.form.whole_page_nets.click()
    assert len(settled(player).document.pages) == 3
    assert "To build it" in dialog.document.pages[1].svg()
    dialog.reject()
    player.window.export()
    assert len(contents.chosen) == 6, "the booklet is kept"


def test_any_size_of_paper_can_be_typed(player):
    player.key(Qt.Key.Key_P, CONTROL)
    dialog = settled(player)
    dialog.form.paper.lineEdit().selectAll()
    player.qtbot.keyClicks(dialog.form.paper, "150x200")
    player.qtbot.waitUntil(lambda: "is no size of paper" in dialog.status.text())
    assert not dialog.export_button.isEnabled()
    player.qtbot.keyClicks(dialog.form.paper, "mm")
    (page,) = settled(player).document.pages
    assert (page.width, page.height) == (150, 200)


def test_the_opened_file_is_never_replaced(player, monkeypatch, tmp_path):
    path = tmp_path / "odd.svg"
    path.write_text(SMALL_TEXT)
    player.window.opener.open_file(path)
    player.wait_until_open()
    player.key(Qt.Key.Key_P, CONTROL)
    assert "one of the inputs" in export(player, monkeypatch, path)
    assert path.read_text() == SMALL_TEXT


def test_a_draft_that_is_not_unique_gets_a_warning(player):
    player.window.edit(blank(None, "square-6"))
    designer = Designer(player)
    designer.key(Qt.Key.Key_P, CONTROL)
    warnings = settled(designer).warnings
    assert warnings.isVisible()
    assert "several solutions" in warnings.toPlainText()


def test_a_name_that_gains_an_ending_is_asked_about_again(player, monkeypatch, tmp_path):
    (tmp_path / "sheet.pdf").write_text("mine")
    player.key(Qt.Key.Key_P, CONTROL)
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.No)
    export(player, monkeypatch, tmp_path / "sheet")
    assert (tmp_path / "sheet.pdf").read_text() == "mine"
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Yes)
    assert export(player, monkeypatch, tmp_path / "sheet") == "Exported sheet.pdf."
