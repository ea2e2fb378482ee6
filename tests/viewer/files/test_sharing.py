import errno
import json
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog

from starbattle3d.exporting.html import page_of
from starbattle3d.formats import library
from starbattle3d.formats.link import to_link
from starbattle3d.formats.text.writing import write_text
from starbattle3d.solving import Position
from starbattle3d.viewer.files.site_dialog import SiteDialog
from tests.support import SMALL_LINK, SMALL_TEXT, read_one
from tests.viewer.driver import Designer

DESIGN_FILE = Path(__file__).parents[2] / "samples" / "puzzle-v2.json"


def paste(ui, text):
    QApplication.clipboard().setText(text)
    ui.key("V", Qt.KeyboardModifier.ControlModifier)
    ui.wait_until_open()
    ui.qtbot.waitUntil(lambda: not ui.window.uniqueness_check.checker.busy, timeout=60_000)
    return ui.window.banner.label.text()


def test_copy_as_and_paste_carry_the_progress(open_window):
    ui = open_window(SMALL_TEXT)
    ui.window.menus["copy:puzzlink"].trigger()
    assert QApplication.clipboard().text() == SMALL_LINK
    ui.click(1)
    ui.window.menus["copy:puzzlink"].trigger()
    assert "link. It leaves out the progress" in ui.banner.label.text()
    ui.window.menus["copy:pzprv3"].trigger()
    ui.window.menus["copy:tatham"].trigger()
    assert "cannot hold Star Battle" in ui.window.banner.label.text()
    paste(ui, QApplication.clipboard().text().replace(". # . . .", "+ # . . ."))
    assert ui.play.position == Position(1 << 1, 1 << 0)


def test_a_penpa_link_is_copied_with_its_answer_check_and_pasted(open_window):
    ui = open_window(SMALL_TEXT)
    puzzle = ui.play.puzzle
    ui.window.menus["copy:penpa"].trigger()
    ui.press("Without")
    assert "&p=" in QApplication.clipboard().text()
    assert "&a=" not in QApplication.clipboard().text()
    ui.window.menus["copy:penpa"].trigger()
    ui.press("With the answer")
    ui.qtbot.waitUntil(lambda: "Copied as Penpa+" in ui.window.banner.label.text(), timeout=60_000)
    link = QApplication.clipboard().text()
    assert "&a=" in link
    assert ui.banner.label.text().endswith("holds the answer, for its answer check.")
    assert "6 wide and 5 high" in paste(ui, "    1  \n       \n 52  5 \n2 1  1 \n       \n")
    paste(ui, link)
    assert ui.play.puzzle == puzzle


def test_a_puzzle_that_is_not_unique_says_so_and_offers_the_right_number(open_window):
    ui, puzzle = open_window(SMALL_TEXT), library()["square-10-001"].load()
    assert "no solution" in paste(ui, "starbattle/4/3/1/aid0")
    said = paste(ui, "AAAA\nBBBB\nCCCC\nDDDD")
    assert all(part in said for part in ("several solutions", "only 1 fits"))
    assert "With 2 stars" in paste(ui, write_text(puzzle, "puzzlink").replace("/10/2/", "/10/1/"))
    ui.press("Play that")
    ui.wait_until_open()
    assert ui.play.puzzle.identity == puzzle.identity


def test_a_doubt_about_a_text_is_a_question_with_buttons(open_window):
    ui = open_window(SMALL_TEXT)
    stripes = "\n".join(label * 9 for label in "ABCDEFGHI")
    said = paste(ui, f"{stripes}\n\n{stripes}")
    assert "number of stars is not given" in said
    assert "--" not in said
    assert len(ui.play.puzzle.board) == 25
    for button, stars in ("2 stars", 2), ("Open the next", 2), ("1 star", 1):
        ui.press(button)
        ui.wait_until_open()
        ui.qtbot.waitUntil(lambda: not ui.window.uniqueness_check.checker.busy, timeout=60_000)
        assert (len(ui.play.puzzle.board), ui.play.puzzle.line_stars) == (81, stars)
    assert "may be cut off" in paste(ui, ".#...\n.....\n.....")
    ui.press("Akari")
    ui.wait_until_open()
    assert len(ui.play.puzzle.board) == 15


def test_a_broken_puzzle_does_not_hide_those_after_it(open_window):
    ui = open_window(SMALL_TEXT)
    assert "Not opened" in paste(ui, "akari/4/3/7\nakari/4/3/71.ka")
    ui.press("Open the next")
    ui.wait_until_open()
    assert ui.play.puzzle.game == "akari"


def test_a_variant_opens_only_when_the_standard_rules_are_chosen(open_window):
    ui = open_window(SMALL_TEXT)
    links = "akari/v:/4/3/71.ka", "starbattle/v:x/4/3/1/aid0"
    said = paste(ui, "\n".join(links))
    assert "'v:' announces extra rules" in said
    assert "--" not in said
    assert ui.play.puzzle.game == "star-battle"
    for button in "Use the standard rules", "Open the next":
        ui.press(button)
        ui.wait_until_open()
        ui.qtbot.waitUntil(lambda: not ui.window.uniqueness_check.checker.busy, timeout=60_000)
        assert ui.play.puzzle.game == "akari"
    assert "'v:x'" in ui.banner.label.text()
    ui.window.navigator.edit_this()
    designer = Designer(ui)
    opener = designer.editor.opener
    QApplication.clipboard().setText(links[1])
    opener.paste()
    ui.qtbot.waitUntil(lambda: "'v:x'" in designer.banner.label.text(), timeout=60_000)
    designer.press("Use the standard rules")
    ui.qtbot.waitUntil(lambda: designer.design.puzzle.game == "star-battle", timeout=60_000)


def test_only_save_design_writes_the_answer_and_save_spares_it(open_window, monkeypatch, tmp_path):
    def saved(command, name):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / name), ""))
        designer.editor.menus[command].trigger()
        ui.qtbot.waitUntil(lambda: not designer.editor.saver.checker.busy, timeout=60_000)
        return json.loads((tmp_path / name).read_bytes()).keys() & {"target", "locked"}

    ui, design_file = open_window(SMALL_TEXT), tmp_path / "design.json"
    ui.window.edit(read_one(DESIGN_FILE.read_text("utf-8")))
    designer = Designer(ui)
    assert not saved("save", "puzzle.json")
    assert "leaves out the target and the locks" in designer.banner.label.text()
    assert saved("save_design", "design.json") == {"target", "locked"}
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(design_file), ""))
    designer.share("Puzzle file…")
    assert json.loads(design_file.read_bytes()).keys() >= {"target", "locked"}
    assert "Not saved" in designer.banner.label.text()
    designer.press("Replace it")
    assert (tmp_path / "design.json").read_bytes() == (tmp_path / "puzzle.json").read_bytes()
    designer.share("starbattle3d JSON")
    assert '"target"' not in QApplication.clipboard().text()
    assert "the target and the locks" in designer.banner.label.text()


def test_the_window_does_not_close_on_unsaved_work_without_saying_so(open_window, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    ui = open_window(SMALL_TEXT)
    with monkeypatch.context() as broken:
        broken.setattr("os.fsync", full_disk)
        ui.click(1)
        assert not ui.window.close()
    assert ui.window.close()
    assert open_window().play.position == Position(1 << 1)


def save_page(ui, monkeypatch, path, choice):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    ui.window.menus["save_page"].trigger()
    ui.press(choice)
    ui.qtbot.waitUntil(lambda: not ui.window.saver.checker.busy, timeout=60_000)
    return ui.banner.tone


def test_a_web_page_is_saved_from_play_and_from_the_editor(open_window, monkeypatch, tmp_path):
    ui, path = open_window(SMALL_TEXT), tmp_path / "page.html"
    for choice, hints in ("With hints", True), ("Without", False):
        assert save_page(ui, monkeypatch, path, choice) == "success"
        assert path.read_text("utf-8") == page_of([ui.play.puzzle], hints=hints)[0]
    assert save_page(ui, monkeypatch, tmp_path, "Without") == "warning"
    assert "Cannot write" in ui.banner.label.text()
    paste(ui, "AAAA\nBBBB\nCCCC\nDDDD")
    ui.window.navigator.edit_this()
    designer, draft = Designer(ui), tmp_path / "draft.html"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(draft), ""))
    designer.share("Web page with hints…")
    assert "not unique" in designer.banner.label.text()
    designer.press("Share anyway")
    designer.wait()
    assert designer.banner.tone == "warning"
    assert designer.banner.label.text().startswith("Saved draft.html. ")
    assert draft.exists()


def test_the_player_chooses_between_saved_and_pasted_marks(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    bar = ui.window.choice
    ui.click(1)
    assert not bar.isVisible()
    ui.window.opener.open_puzzle(replace(ui.play.puzzle, progress=Position(1 << 9)))
    ui.wait_until_open()
    assert (bar.isVisible(), ui.window.player.position) == (True, Position(1 << 1))
    qtbot.mouseClick(bar.swap, Qt.MouseButton.LeftButton)
    shown = ui.window.player.position
    assert shown == Position(1 << 9)
    qtbot.mouseClick(bar.keep, Qt.MouseButton.LeftButton)
    assert (bar.isVisible(), ui.play.position, ui.window.player.watching) == (False, shown, False)


def test_a_cube_is_shared_as_a_link_to_the_site_that_is_remembered(open_window):
    cube = replace(library()["cube-4-001"].load(), title="<b>Cube</b>", difficulty=None, score=None)
    ui = open_window(SMALL_TEXT)
    ui.window.edit(cube)
    designer = Designer(ui)
    designer.share("Copy a starbattle3d link")
    assert QApplication.clipboard().text() == to_link(cube)
    designer.press("Site address…")
    dialog = ui.window.findChild(SiteDialog)
    ui.qtbot.keyClicks(dialog.field, "example.org/stars/\r")
    assert "begin it with https://" in dialog.advice.text()
    dialog.field.clear()
    ui.qtbot.keyClicks(dialog.field, "https://example.org/stars/#new\r")
    link = QApplication.clipboard().text()
    assert link == to_link(cube, "https://example.org/stars/")
    ui.window.close()
    ui = open_window(SMALL_TEXT)
    assert "cut short" in paste(ui, link[:-3])
    paste(ui, f"<{link}>")
    assert ui.play.puzzle == cube
    QApplication.clipboard().clear()
    ui.window.menus["copy:link"].trigger()
    assert QApplication.clipboard().text() == link
    dropped = QMimeData()
    dropped.setUrls([QUrl("file:///site/" + to_link(read_one(SMALL_TEXT)))])
    ui.window.opener.open_data(dropped)
    ui.wait_until_open()
    assert ui.play.puzzle == read_one(SMALL_TEXT)
