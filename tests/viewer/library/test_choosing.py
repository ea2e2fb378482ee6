import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from starbattle3d.builders import geometry_name
from starbattle3d.formats import library, numbered
from starbattle3d.games import LevelMissedError, games
from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.library.model import TAG_ROLE
from starbattle3d.viewer.library.panel import LibraryPanel
from starbattle3d.viewer.library.settings_form import GRID
from starbattle3d.viewer.widgets.basics import choose
from tests.support import SMALL_TEXT, read_one
from tests.viewer.driver import LEFT


@pytest.fixture
def dialog_with(open_window, monkeypatch):
    def open_(generate=None):
        if generate:
            game = replace(games()["star-battle"], make=generate)
            monkeypatch.setitem(games(), game.name, game)
        ui = open_window("cube-4-001")
        ui.key(Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
        return ui, ui.window.new_puzzle

    return open_


def fields_of(form):
    return {setting.name: field for setting, field in form.fields.items()}


def test_the_dialog_makes_what_is_chosen(dialog_with, qtbot):
    ui, dialog = dialog_with()
    assert dialog.form.board.currentData() == "cube-4"
    choose(dialog.form.board, "square-8")
    choose(dialog.form.level, "medium")
    qtbot.keyClicks(fields_of(dialog.form)["stars"], "1")
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: not dialog.isVisible(), timeout=60_000)
    ui.wait_until_open()
    puzzle = ui.play.puzzle
    assert (geometry_name(puzzle.board.recipe), puzzle.line_stars) == ("square-8", 1)
    assert "Medium" in ui.window.guide.byline.text()


def test_a_missed_level_offers_the_nearest(dialog_with, qtbot):
    nearest = replace(read_one(SMALL_TEXT), difficulty="hard")

    def miss(order, budget):
        raise LevelMissedError("no easy puzzle was found; the nearest is hard", nearest)

    ui, dialog = dialog_with(miss)
    qtbot.mouseClick(dialog.create_button, LEFT)
    qtbot.waitUntil(dialog.take_nearest.isVisible)
    assert "nearest is hard" in dialog.note.text()
    qtbot.mouseClick(dialog.take_nearest, LEFT)
    ui.wait_until_open()
    assert ui.play.puzzle == nearest


def test_cancel_stops_the_generator(dialog_with, qtbot):
    budgets, gate = [], threading.Event()
    _, dialog = dialog_with(lambda order, budget: (budgets.append(budget), gate.wait(30)))
    qtbot.mouseClick(dialog.create_button, LEFT)
    qtbot.waitUntil(lambda: bool(budgets))
    assert dialog.busy.isVisible()
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    gate.set()
    assert budgets[0].cancelled


def test_next_follows_the_filters(open_window):
    ui, wanted = open_window("cube-4-001"), library()["square-10-001"]
    panel = ui.window.library
    fields = "geometry", "rule", "difficulty"
    for field in fields:
        choose(panel.filters[field], getattr(wanted, field))
    alike = [
        entry
        for entry in numbered(wanted.game)
        if all(getattr(entry, field) == getattr(wanted, field) for field in fields)
    ]
    assert panel.model.entries == alike
    panel.chosen.emit(alike[0])
    ui.wait_until_open()
    for entry in [*alike[1:], alike[0]]:
        ui.key(Qt.Key.Key_N)
        ui.wait_until_open()
        assert ui.play.puzzle.identity == entry.identity


def test_tiles_show_what_is_begun_now_and_after_a_restart(open_window, qtbot):
    ui = open_window(numbered("star-battle")[0].id)
    model = ui.window.library.model
    assert model.index(0).data(TAG_ROLE) is None
    ui.click(0)
    assert model.index(0).data(TAG_ROLE) == "begun"
    ui.window.close()
    model = open_window("cube-4-001").window.library.model
    qtbot.waitUntil(lambda: model.index(0).data(TAG_ROLE) == "begun")


def press(ui, name):
    ui.qtbot.mouseClick(ui.window.toolbar.button(name), LEFT)
    ui.wait_until_open()


def type_into(qtbot, box, text):
    box.setFocus()
    box.selectAll()
    qtbot.keyClicks(box, text)


def create(ui, dialog):
    ui.qtbot.mouseClick(dialog.create_button, LEFT)
    ui.qtbot.waitUntil(lambda: not dialog.maker.busy, timeout=60_000)
    ui.wait_until_open()
    return ui.play.puzzle


def test_a_tab_switches_game_and_comes_back_to_the_same_puzzle(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    panel, own = ui.window.library, ui.play.puzzle
    assert panel.filters["rule"].isVisible()
    qtbot.mouseClick(panel.tabs, LEFT, pos=panel.tabs.tabRect(1).center())
    ui.wait_until_open()
    assert ui.play.puzzle.game == "moonlight"
    assert {entry.game for entry in panel.model.entries} == {"moonlight"}
    assert not panel.filters["rule"].isVisible()
    assert panel.filters["geometry"].findData("hexagons-6") < 0
    ui.key(Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
    ui.wait_until_open()
    assert (ui.play.puzzle, panel.tabs.currentIndex()) == (own, 0)


def test_moonlight_starts_on_a_random_square_and_akari_on_its_first(qtbot):
    opened = []
    panel = LibraryPanel()
    qtbot.addWidget(panel, before_close_func=close_workers)
    panel.chosen.connect(opened.append)
    for game in ["moonlight", "akari"] * 6:
        panel.switch_to(game)
    assert len({entry.id for entry in opened[::2]}) > 1
    assert all(entry.geometry.startswith("square") for entry in opened[::2])
    assert {entry.number for entry in opened[1::2]} == {1}


def test_a_typed_number_opens_that_puzzle(open_window, qtbot):
    ui, wanted = open_window("moonlight-001"), library()["moonlight-250"]
    box = ui.window.number
    ui.key(Qt.Key.Key_G, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(box.field, "9999\r")
    assert "numbered from 1 to" in ui.window.banner.label.text()
    qtbot.keyClicks(box.field, "250\r")
    ui.wait_until_open()
    assert ui.play.puzzle.identity == wanted.identity
    assert (box.field.text(), box.score.text()) == ("250", f"Score {wanted.score}")
    assert ui.view.hasFocus()
    press(ui, "next")
    assert box.field.text() == "251"


def test_a_retired_puzzle_keeps_its_number(open_window, qtbot):
    ui, retired = open_window("square-6-030"), library()["square-6-001"]
    ui.key(Qt.Key.Key_G, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(ui.window.number.field, f"{retired.number}\r")
    ui.wait_until_open()
    assert ui.play.puzzle.identity == retired.identity
    assert ui.window.number.field.text() == str(retired.number)


def test_random_stays_within_the_filters(open_window):
    ui = open_window("moonlight-001")
    choose(ui.window.library.filters["geometry"], "square-7")
    for _ in range(3):
        before = ui.play.puzzle
        press(ui, "random")
        assert ui.play.puzzle != before
        assert (ui.play.puzzle.game, len(ui.play.puzzle.board)) == ("moonlight", 49)


@pytest.mark.parametrize("width", [1280, 1024])
def test_the_whole_toolbar_fits(open_window, qtbot, width):
    window = open_window(SMALL_TEXT).window
    window.resize(width, 700)
    qtbot.waitUntil(lambda: window.toolbar.width() == width)
    items = [window.toolbar.widgetForAction(action) for action in window.toolbar.actions()]
    qtbot.waitUntil(lambda: all(item.isVisible() for item in items))
    assert window.clock.isVisible()
    hint = window.toolbar.button("hint")
    assert hint.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def test_the_dialog_makes_an_akari_to_order(dialog_with, qtbot):
    ui, dialog = dialog_with()
    form, stars = dialog.form, fields_of(dialog.form)["stars"]
    for box, value in (form.game, "akari"), (form.board, GRID), (form.level, "easy"):
        choose(box, value)
    assert not stars.isVisible()
    walls, numbers, symmetry = fields_of(form).values()
    typed = {form.rows: "5", form.columns: "8", walls: "30", numbers: "100"}
    for box, text in typed.items():
        type_into(qtbot, box, text)
    qtbot.waitUntil(lambda: not form.surveyor.busy)
    assert symmetry.findData("quarter-turn") < 0
    qtbot.keyClicks(symmetry, "h")
    assert symmetry.currentData() == "half-turn"
    puzzle = create(ui, dialog)
    assert dict(puzzle.board.recipe.parameters) == {"width": 8, "height": 5}
    assert len(puzzle.walls) == len(puzzle.numbers) == 12
    assert {39 - wall for wall in puzzle.walls} == set(puzzle.walls)
    assert ui.window.number.field.text() == ""


def test_the_dialog_makes_a_moonlight_or_says_why_not(dialog_with, qtbot):
    ui, dialog = dialog_with()
    form = dialog.form
    for box, value in (form.game, "moonlight"), (form.board, "hexagons-6"), (form.level, "easy"):
        choose(box, value)
    create(ui, dialog)
    assert "cannot carry Moonlight" in dialog.note.text()
    choose(form.board, GRID)
    assert not form.rows.isVisible()
    assert not form.fields
    type_into(qtbot, form.side, "5")
    puzzle = create(ui, dialog)
    assert (puzzle.game, len(puzzle.board)) == ("moonlight", 25)


def test_pasting_text_that_fits_two_games_asks_which(open_window):
    ui = open_window(SMALL_TEXT)
    QGuiApplication.clipboard().setText("3 3\n- - -\n- - -\n- - -")
    ui.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    ui.wait_until_open()
    ui.press("Akari")
    ui.wait_until_open()
    assert ui.play.puzzle.game == "akari"
