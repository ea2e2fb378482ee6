"""The editor's frame: the bar, the palette, the card, New and Share."""

import json

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
)

from starbattle3d.exporting.html import page_of
from starbattle3d.formats import library, load
from starbattle3d.session.edit.editing import blank
from starbattle3d.support.bits import members
from tests.support import SMALL_LINK
from tests.viewer.driver import LEFT, RIGHT, Designer

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def ui(open_window):
    player = open_window(SMALL_LINK)
    player.window.resize(1280, 800)
    player.window.navigator.edit_this()
    return Designer(player)


@pytest.fixture
def names(monkeypatch, tmp_path):
    """The names to give when asked for one, in turn."""
    names = []
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / names.pop(0)), "")
    )
    return names


def begin(ui, game, geometry):
    ui.editor.edit(blank(game, geometry))
    ui.wait()


def test_the_board_has_most_of_the_window_and_the_aims_stay_in_sight(ui):
    editor, whole = ui.editor, QRect(0, 0, 1280, 800)
    for tool in editor.tools.buttons:
        ui.use(tool)
        ui.qtbot.wait(1)
        least = 0.5 if tool in ("Stamp", "Board") else 0.75
        assert ui.view.width() * ui.view.height() > least * 1280 * 800
        for part in editor.verdict_bar.verdict, *editor.bar.always.controls.widgets:
            assert part.isVisible()
            assert whole.contains(QRect(part.mapTo(ui.window, QPoint()), part.size()))
        for kind in QAbstractButton, QComboBox, QAbstractSpinBox, QAbstractItemView:
            for control in filter(kind.isVisible, editor.findChildren(kind)):
                assert control.accessibleName() or (kind is QAbstractButton and control.text())
    page = editor.card.board.page
    assert page.widget().width() <= page.viewport().width()
    assert ui.window.size() == whole.size()


def test_keys_take_tools_after_a_field_has_been_used(ui):
    def type_e():
        ui.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_E)
        return ui.editor.tools.buttons["Erase"].isChecked()

    ui.write("title", "Red & blue")
    ui.qtbot.waitUntil(ui.view.hasFocus)
    assert type_e()
    assert ui.design.puzzle.title == "Red & blue"
    ui.use("Board")
    ui.editor.card.board.page.form.controls["size"].setFocus()
    ui.use("Inspect")
    assert type_e()


def test_borders_follow_the_pointer_and_a_selection_has_its_controls_beside_it(ui):
    begin(ui, None, "square-6")
    ui.use("Borders")
    across, down = ui.point_of(8) - ui.point_of(7), ui.point_of(13) - ui.point_of(7)
    corner = ui.point_of(7) - (across + down) / 2
    for start in corner, corner + across * 3:
        ui.drag([start, start + across * 2, start + across * 2 + down, start + down, start])
        ui.wait_for_strokes()
        if start is corner:
            assert (7, 8) in ui.design.puzzle.regions
    ui.use("Select")
    bar = ui.editor.beside_selection
    assert bar.isHidden()
    ui.click(7)
    ui.click(10, RIGHT)
    assert list(members(ui.design.selection)) == [7, 8, 10, 11]
    assert 0 < bar.y() - ui.point_of(7).y() < 1.5 * down.y()
    ui.use("Lock")
    assert list(members(ui.design.locked)) == [7, 8, 10, 11]


def test_a_border_may_start_just_outside_the_rim_and_finish_clears_a_loose_one(ui):
    begin(ui, None, "square-6")
    ui.use("Borders")
    first = ui.point_of(0)
    across, down = ui.point_of(1) - first, ui.point_of(6) - first
    rim, outside = first + (down - across) / 2, QPoint(-6, 0)
    ui.drag([rim + outside, rim + across * 3, rim + across * 3 - down + QPoint(0, -6)])
    ui.drag([rim + down * 3 + outside, rim + down * 3 + across * 2])
    ui.wait()
    assert (ui.design.puzzle.regions, len(ui.design.loose_borders)) == (((0, 1, 2),), 2)
    assert ui.point_of(0) == first
    ui.use("Finish for me")
    ui.press("Accept")
    assert (0, 1, 2) in ui.design.puzzle.regions
    assert not ui.design.loose_borders
    ui.drag([rim + outside * 10, rim + outside * 20])
    assert ui.point_of(0).x() < first.x()


def test_the_banner_leaves_the_guide_in_sight(ui):
    ui.editor.verdict_bar.guides.menu().actions()[1].trigger()
    ui.use("Let the solver complete")
    assert ui.banner.isVisible()
    assert ui.banner.geometry().right() < ui.editor.card.x()


def test_a_guide_gives_way_to_the_solve_path_and_is_left_without_loss(ui):
    begin(ui, None, "square-6")
    card = ui.editor.card
    ui.key(Qt.Key.Key_H)
    ui.editor.verdict_bar.guides.menu().actions()[0].trigger()
    assert (card.guide.isVisible(), card.path.isVisible()) == (True, False)
    ui.use("Draw")
    ui.stroke([0, 2])
    ui.key(Qt.Key.Key_H)
    assert (card.guide.isVisible(), card.path.isVisible()) == (False, True)
    ui.key(Qt.Key.Key_H)
    ui.qtbot.mouseClick(card.guide.leave, LEFT)
    assert not card.guide.isVisible()
    assert ui.design.puzzle.regions == ((0, 1, 2),)


def test_design_asks_what_to_make_only_while_there_is_no_work(open_window):
    player = open_window(SMALL_LINK)
    player.window.menus["design"].trigger()
    new = player.window.editor.new_draft
    assert new.isVisible()
    new.boards.choose("square-6")
    new.blank.click()
    ui = Designer(player)
    ui.stroke([0, 2])
    ui.editor.menus["home"].trigger()
    assert player.window.navigator.at_home
    player.window.menus["design"].trigger()
    assert (player.window.navigator.editing, new.isVisible()) == (True, False)
    assert ui.design.puzzle.regions == ((0, 1, 2),)


def test_new_generates_a_puzzle_of_the_chosen_game_and_board(ui):
    ui.key(Qt.Key.Key_N, CONTROL)
    new = ui.editor.new_draft
    new.games.choose("akari")
    new.boards.choose("cube-4")
    ui.qtbot.mouseClick(new.generated, LEFT)
    ui.wait()
    assert (ui.design.puzzle.game, len(ui.design.puzzle.board)) == ("akari", 96)
    assert ui.verdict.startswith("Unique")


def test_share_offers_what_the_board_allows_and_holds_no_answer(ui, names, tmp_path):
    ui.use("Stars", "Let the solver complete")
    assert ui.design.target
    for way in "Copy a starbattle3d link", "Copy a puzz.link link", "Copy a Penpa+ link":
        ui.share(way)
        link = QApplication.clipboard().text()
        assert next(load(link)).puzzle().identity == ui.design.puzzle.identity
        assert "&a=" not in link
    ui.share("Copy a Penpa+ link that checks it")
    assert "&a=" in QApplication.clipboard().text()
    names += "page.html", "puzzle.json", "picture.png"
    for way in "Web page…", "Puzzle file…", "Picture…":
        ui.share(way)
    assert "target" not in json.loads((tmp_path / "puzzle.json").read_bytes())
    saved = next(load(str(tmp_path / "puzzle.json"))).puzzle()
    assert (tmp_path / "page.html").read_text("utf-8") == page_of([saved], hints=False)[0]
    with Image.open(tmp_path / "picture.png") as picture:
        assert picture.format == "PNG"
    ui.editor.edit(library()["cube-4-001"].load())
    assert [way for way in ui.ways_to_share() if "link" in way] == ["Copy a starbattle3d link"]


def test_a_draft_is_named_once_and_never_replaces_other_work_unasked(
    ui, names, tmp_path, open_window
):
    def save():
        ui.key(Qt.Key.Key_S, CONTROL)
        ui.wait()
        return json.loads(file.read_bytes()).get("title")

    file = tmp_path / "made.json"
    names.append(file.name)
    ui.write("author", "The setter")
    save()
    ui.window.close()
    player = open_window(SMALL_LINK)
    player.window.edit()
    ui = Designer(player)
    ui.write("title", "First")
    assert save() == "First"
    file.write_text(file.read_text().replace("First", "Other"))
    assert save() == "Other"
    ui.press("Replace it")
    assert save() == "First"
    first = ui.editor.controller.screen().draft_name
    ui.key(Qt.Key.Key_D, CONTROL)
    names.append(file.name)
    save()
    ui.editor.open_draft(first)
    names.append("again.json")
    save()
    assert not names


def test_the_editors_keys_work_in_it_and_end_with_it(ui):
    ui.key(Qt.Key.Key_V)
    assert ui.editor.tools.buttons["Select"].isChecked()
    ui.key(Qt.Key.Key_P, CONTROL)
    assert ui.window.export_dialog.isVisible()
    ui.window.export_dialog.reject()
    ui.window.activateWindow()
    ui.qtbot.waitUntil(ui.window.isActiveWindow)
    ui.key(Qt.Key.Key_W, CONTROL)
    ui.qtbot.keyClick(ui.window.view, Qt.Key.Key_V)
    assert ui.window.options.isVisible()
