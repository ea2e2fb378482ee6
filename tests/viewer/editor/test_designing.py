import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

from starbattle3d.editor.verdict import assess
from starbattle3d.formats import load_file
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.storage.store import Store
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.editor import display
from starbattle3d.viewer.editor.verdict_bar import CHECKING
from tests.support import SMALL_LINK, SMALL_STARS, answer
from tests.viewer.driver import LEFT, RIGHT, Designer

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def design(open_window):
    def design_(geometry, game=None):
        player = open_window(SMALL_LINK)
        player.window.library.model.painter.cancel()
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


def test_the_goal_is_in_view_and_a_refused_theme_can_be_saved(design):
    _, designer = design("square-10")
    assert designer.editor.goal.text().startswith("2 stars in each row and column.")
    designer.click(0)
    designer.wait()
    assert designer.editor.goal.text().startswith("2 stars in each row, column and region.")
    designer.use("Lock")
    designer.click(0)
    designer.use("Finish for me")
    assert designer.banner.tone == "warning"
    assert designer.editor.menus["save"].isEnabled()


def test_ctrl_n_starts_a_draft_of_the_same_game(design):
    _, designer = design("square-7", "akari")
    designer.click(0)
    designer.wait()
    assert designer.design.puzzle.walls == (0,)
    designer.key(Qt.Key.Key_N, CONTROL)
    assert (designer.design.puzzle.game, designer.design.puzzle.walls) == ("akari", ())


def test_forward_on_a_penrose_board(design, file, qtbot):
    player, designer = design("penrose-115")
    qtbot.keyClicks(designer.editor.panel.title, "Rhombs, uneven")
    designer.open_page("Forward")
    designer.click(0)
    (stamped,) = designer.design.puzzle.regions
    designer.open_page("Regions")
    designer.use("Lock")
    designer.click(0)
    assert designer.design.locked == mask_of(stamped)
    designer.use("Finish for me")
    assert len(designer.design.puzzle.regions) > 1
    designer.press("Reject")
    assert designer.design.puzzle.regions == (stamped,)
    designer.use("Finish for me")
    designer.press("Accept")
    designer.wait()
    assert stamped in designer.design.puzzle.regions
    save_open_and_solve(player, designer)
    assert player.play.puzzle.title == "Rhombs, uneven"


def test_nucleation_on_a_cube_with_a_cell_removed(design, file):
    player, designer = design("cube-4")
    designer.open_page("Board")
    designer.use("Remove cells")
    designer.key(Qt.Key.Key_Left)
    axes, hole = designer.view.viewpoint.axes, designer.point_of(5)
    designer.click(5)
    designer.open_page("Backward")
    assert designer.view.scene.picture.board.recipe.removed == (5,)
    assert (designer.view.viewpoint.axes == axes).all()
    assert designer.pixels()[hole.y(), hole.x()].max() < 150
    assert designer.view.cell_at(hole.toPointF()) is None
    designer.use("Seed crystals")
    assert designer.banner.label.text() == "Place a complete constellation first."
    for label in "Let the solver complete", "Seed crystals", "Adjust until unique", "Grow":
        designer.use(label)
    for crystal in designer.design.puzzle.regions:
        designer.click(crystal[0])
        designer.wait()
        if safe := designer.editor.display.advice.latest.tints["good"]:
            break
    designer.click(safe[0])
    assert tuple(sorted((*crystal, safe[0]))) in designer.design.puzzle.regions
    designer.use("Grow to the end")
    save_open_and_solve(player, designer)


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
    designer.open_page("Board")
    size = designer.editor.panel.page.form.controls["size"]
    for key, cells, regions in (Qt.Key.Key_Up, 324, ()), (Qt.Key.Key_Down, 289, ((0, 1, 2),)):
        qtbot.keyClick(size, key)
        qtbot.waitUntil(lambda n=cells: len(designer.view.scene.picture.board) == n)
        assert designer.design.puzzle.regions == regions


def test_a_stale_verdict_is_never_shown(design, monkeypatch):
    _, designer = design("square-6")
    started, release, shown = threading.Event(), threading.Event(), []

    def slow(editor_spec, draft, budget):
        completions = list(assess(editor_spec, draft, Budget()))
        started.set()
        release.wait(30)
        yield from completions

    monkeypatch.setattr(display, "assess", slow)
    monkeypatch.setattr(designer.editor.bar.verdict, "setText", shown.append)
    designer.click(0)
    assert started.wait(30)
    designer.click(1)
    assert set(shown) == {CHECKING}
    release.set()
    designer.wait()
    assert shown[-1].startswith("No solution")
    assert not any(text.startswith("Several") for text in shown)


@pytest.fixture
def slow_tool(design):
    """A designer whose Draw waits for the gate to open, and the strokes that it has been given."""
    _, designer = design("square-6")
    gate, given, draw = threading.Event(), [], designer.editor.mode.tool

    def slow(draft, stroke, values):
        given.append(stroke.cells)
        assert gate.wait(30)
        return draw.apply(draft, stroke, values)

    designer.editor.mode.take_tool(replace(draw, apply=slow))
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
    assert designer.view.cursor().shape() == Qt.CursorShape.BusyCursor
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
    player.key(Qt.Key.Key_V)
    qtbot.mouseClick(player.window.options.edit, LEFT)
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
    next(a for a in menus["new_draft"].menu().actions() if a.text() == "Moonlight").trigger()
    designer.wait()
    designer.click(5)
    lit = []
    for offset in (0, 0.7), (0.7, 0):
        designer.click(5, offset=offset)
        lit.append(dict(designer.design.puzzle.moons)[5])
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


def test_a_discarded_draft_leaves_the_list_and_can_be_brought_back(open_window):
    player = open_window()
    player.window.edit(blank(None, "square-6"))
    ui = Designer(player)
    ui.click(0)
    drawn, store = ui.design, ui.editor.store
    assert len(store.drafts()) == 1
    ui.editor.menus["discard_draft"].trigger()
    assert store.drafts() == []
    assert store.last_draft() is None
    ui.press("Bring it back")
    assert ui.design.puzzle == store.last_draft().design.puzzle == drawn.puzzle


def test_test_play_waits_for_a_proposal_and_shows_the_way_back(open_window):
    player = open_window()
    player.window.edit(blank(None, "square-6"))
    ui = Designer(player)
    ui.use("Finish for me")
    assert not ui.editor.menus["test_play"].isEnabled()
    ui.press("Accept")
    ui.editor.menus["test_play"].trigger()
    player.wait_until_open()
    assert player.play.puzzle == ui.design.puzzle
    player.qtbot.mouseClick(player.window.guide.back_to_editor, Qt.MouseButton.LeftButton)
    assert player.window.editing


def test_one_region_may_cover_a_whole_solid(open_window):
    player = open_window()
    player.window.edit(blank(None, "cube-4"))
    ui = Designer(player)
    ui.use("Fill")
    ui.click(0)
    ui.wait()
    assert len(ui.design.puzzle.regions[0]) == 96
    assert ui.verdict.startswith("No solution")
