import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

from starbattle3d.formats import load_file
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.edit.requests import ApplyStroke
from starbattle3d.session.storage.store import Store
from tests.support import SMALL_LINK, SMALL_STARS, answer
from tests.viewer.driver import LEFT, PLAIN, RIGHT, Designer

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def design(open_window):
    def design_(geometry, game=None):
        player = open_window(SMALL_LINK)
        player.window.edit(blank(game, geometry))
        return player, Designer(player)

    return design_


@pytest.fixture
def file(tmp_path, monkeypatch):
    path = tmp_path / "made.json"
    for name in "getSaveFileName", "getOpenFileName":
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
    return path


def save_open_and_solve(player, designer):
    made = designer.design.puzzle
    assert designer.verdict.startswith("Unique")
    designer.key(Qt.Key.Key_S, CONTROL)
    designer.wait()
    assert designer.banner.tone == "success"
    designer.key(Qt.Key.Key_W, CONTROL)
    player.key(Qt.Key.Key_O, CONTROL)
    player.wait_until_open()
    opened = player.play.puzzle
    assert (opened.identity, opened.title) == (made.identity, made.title)
    assert f"{opened.difficulty}, with a score of {opened.score}" in designer.verdict
    stars = answer(opened)
    while stars:
        # Those in view first, to save turning.
        cell = next((cell for cell in stars if player.point_of(cell)), stars[0])
        player.click(cell)
        stars.remove(cell)
    assert player.play.solved


def test_a_cube_with_a_cell_removed_is_finished_saved_and_solved(design, file, qtbot):
    player, designer = design("cube-4")
    assert designer.editor.bar.goal.text() == "3 stars in each belt."
    designer.write("title", "Holed, uneven")
    designer.key(Qt.Key.Key_Left)
    axes, hole = designer.view.viewpoint.axes, designer.point_of(5)
    designer.use("Board", "Remove cells")
    designer.click(5)
    designer.use("Draw")
    assert designer.view.scene.picture.board.recipe.removed == (5,)
    assert (designer.view.viewpoint.axes == axes).all()
    # The board returns to its place once the Board mode's card has closed.
    qtbot.waitUntil(lambda: bool(designer.pixels()[hole.y(), hole.x()].max() < 150), timeout=20_000)
    assert designer.view.cell_at(hole.toPointF()) is None
    designer.use("Finish for me")
    assert not designer.editor.menus["test_play"].isEnabled()
    designer.press("Accept")
    designer.wait()
    designer.editor.menus["test_play"].trigger()
    player.wait_until_open()
    assert player.play.puzzle == designer.design.puzzle
    qtbot.mouseClick(player.window.bar.back_to_editor, LEFT)
    assert player.window.navigator.editing
    designer.wait()
    save_open_and_solve(player, designer)
    assert player.play.puzzle.title == "Holed, uneven"


def test_strokes_undo_turning_and_a_doubtful_save(design, file, home):
    _, designer = design("square-6")
    designer.stroke([14, 17])
    colour = designer.colour_of(15, (-0.5, 0.5))
    designer.stroke([0, 12])
    designer.click(1, RIGHT)
    assert designer.design.puzzle.regions == ((0, 1, 6, 12), (14, 15, 16, 17))
    assert designer.colour_of(15, (-0.5, 0.5)) == colour
    before = designer.point_of(0)
    designer.drag([QPoint(5, 200), QPoint(45, 200)])
    assert designer.point_of(0).x() > before.x() + 30
    for _ in range(2):
        designer.key(Qt.Key.Key_Z, CONTROL)
    assert designer.design.puzzle.regions == ((14, 15, 16, 17),)
    designer.key(Qt.Key.Key_S, CONTROL)
    designer.wait()
    assert "not unique" in designer.banner.label.text()
    assert not file.exists()
    designer.press("Save anyway")
    assert next(load_file(file, ReadOptions())).puzzle() == designer.design.puzzle
    # The window is still open, as it would be at a kill.
    designer.window.store.flush()
    assert Store(home, pytest.fail).last_draft().design.puzzle == designer.design.puzzle


def test_the_board_follows_its_parameters_and_comes_back(design, qtbot):
    _, designer = design("square:size=17")
    designer.stroke([0, 2])
    designer.use("Board")
    size = designer.editor.card.board.page.form.controls["size"]
    for key, cells, regions in (Qt.Key.Key_Up, 324, ()), (Qt.Key.Key_Down, 289, ((0, 1, 2),)):
        qtbot.keyClick(size, key)
        qtbot.waitUntil(lambda n=cells: len(designer.view.scene.picture.board) == n)
        assert designer.design.puzzle.regions == regions
    designer.use("Merge cells")
    designer.stroke([40, 42])
    assert len(designer.view.scene.picture.board) == 287


@pytest.fixture
def slow_tool(design, monkeypatch):
    """A designer whose Draw waits for the gate to open, and the strokes that it has been given."""
    _, designer = design("square-6")
    gate, given, answers = threading.Event(), [], ApplyStroke.answers

    def slow(request, budget):
        given.append(request.stroke.cells)
        assert gate.wait(30)
        return answers(request, budget)

    monkeypatch.setattr(ApplyStroke, "answers", slow)
    yield designer, gate, given
    gate.set()


def test_the_window_goes_on_during_a_slow_stroke_and_loses_none(slow_tool):
    designer, gate, given = slow_tool
    for cells in [0, 1, 2], [12, 13, 14, 15]:
        designer.drag([designer.point_of(cell) for cell in cells])
    before = designer.point_of(0)
    designer.key(Qt.Key.Key_Right)
    assert designer.point_of(0) != before
    assert designer.design.puzzle.regions == ()
    designer.qtbot.waitUntil(lambda: designer.view.cursor().shape() == Qt.CursorShape.BusyCursor)
    gate.set()
    designer.wait_for_strokes()
    assert designer.view.cursor().shape() == Qt.CursorShape.ArrowCursor
    assert given == [(0,), (0, 1, 2), (12, 13, 14, 15)]
    for regions in ((0, 1, 2), (12, 13, 14, 15)), ((0, 1, 2),), ():
        assert designer.design.puzzle.regions == regions
        designer.key(Qt.Key.Key_Z, CONTROL)


@pytest.mark.parametrize("ending", ["test_play", "quit"])
def test_a_stroke_still_at_work_is_played_and_saved(slow_tool, home, ending):
    designer, gate, _ = slow_tool
    designer.drag([designer.point_of(cell) for cell in (0, 1)])
    threading.Timer(0.1, gate.set).start()
    designer.editor.menus[ending].trigger()
    if ending == "test_play":
        designer.wait_until_open()
        assert designer.play.puzzle.regions == ((0, 1),)
        designer.window.store.flush()
    assert Store(home, pytest.fail).last_draft().design.puzzle.regions == ((0, 1),)


def test_switching_loses_neither_the_draft_nor_the_play(open_window, qtbot):
    player = open_window(SMALL_LINK)
    original = player.play.puzzle
    player.click(SMALL_STARS[0])
    player.key(Qt.Key.Key_E, CONTROL)
    designer = Designer(player)
    designer.use("Erase")
    designer.click(24)
    designer.key(Qt.Key.Key_E, CONTROL)
    player.wait_until_open()
    assert player.play.puzzle == designer.design.puzzle != original
    player.click(7)
    for expected in 1 << 7, 1 << SMALL_STARS[0]:
        player.key(Qt.Key.Key_E, CONTROL)
        assert designer.view.isVisible()
        assert not player.play.clock.running
        if expected != 1 << 7:
            designer.key(Qt.Key.Key_Z, CONTROL)
        designer.key(Qt.Key.Key_E, CONTROL)
        player.wait_until_open()
        assert player.play.position.placed == expected


def test_akari_moonlight_and_the_way_back_to_a_draft(design):
    _, designer = design("square:size=3", "akari")
    assert designer.verdict.startswith("Several")
    designer.use("Numbers")
    designer.click(4, RIGHT)
    designer.wait()
    assert designer.design.puzzle.numbers == ((4, 4),)
    assert designer.verdict.startswith("Unique")
    menus = designer.editor.menus
    for game in "akari", "moonlight":
        designer.key(Qt.Key.Key_N, CONTROL)
        new = designer.editor.new_draft
        assert new.games.chosen == "akari"
        new.games.choose(game)
        new.boards.choose("cube-4")
        new.blank.click()
        assert designer.design.puzzle == blank(game, "cube-4")
    designer.wait()
    designer.click(5)
    first, lit = dict(designer.design.puzzle.moons)[5], []
    for offset in (0, 0.7), (0.7, 0):
        designer.click(5, offset=offset)
        lit.append(dict(designer.design.puzzle.moons)[5] ^ first)
    board = designer.design.puzzle.board
    middles = board.net.midpoints[board.net.sides_of(5)]
    top, right = int(middles[:, 1].argmax()), int(middles[:, 0].argmax())
    assert lit == [1 << top, 1 << top | 1 << right]
    menus["drafts"].trigger()
    designer.wait()
    drafts = designer.editor.versions.drafts
    row = next(i for i, tile in enumerate(drafts.model.entries) if tile.detail == "Akari")
    drafts.list.setCurrentIndex(drafts.model.index(row))
    drafts.buttons["Open"].click()
    assert designer.design.puzzle.numbers == ((4, 4),)


def test_a_tool_that_crashes_does_not_stop_the_editor(design, monkeypatch, qtbot):
    _, designer = design("square-6")
    with monkeypatch.context() as patch, qtbot.captureExceptions() as errors:
        patch.setattr(ApplyStroke, "answers", lambda *_: 1 / 0)
        designer.click(0)
        designer.wait()
    assert [kind for kind, *_ in errors] == [ZeroDivisionError]
    designer.click(1)
    assert designer.design.puzzle.regions == ((1,),)


def test_the_lists_of_a_tab_follow_its_filters_and_its_tool(design, qtbot):
    _, designer = design("square-10")
    designer.stroke([0, 3])
    designer.use("Stamp")
    catalogue = designer.editor.card.catalogue
    fields = catalogue.controls.fields
    shapes, size = fields["shape"].list, fields["shape_size"].box
    size.activated.emit(size.findText("4 cells"))
    assert shapes.model().rowCount() == 4
    size.activated.emit(size.findText("1 cell"))
    assert not shapes.isVisible()
    designer.use("Grouping")
    (groups,) = [field.list for field in catalogue.controls.fields.values()]
    assert groups.isVisible()
    row = groups.model().index(0)
    assert row.data() == "None left in 6 cells\nrow 1"
    qtbot.mouseClick(groups.viewport(), LEFT, PLAIN, groups.visualRect(row).center())
    assert designer.design.chosen_lines
