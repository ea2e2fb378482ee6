import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from starbattle3d.builders import geometry_name
from starbattle3d.formats import library
from starbattle3d.games import LevelMissedError, games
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
    assert "Medium" in ui.read_rules().byline.text()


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


def type_into(qtbot, box, text):
    box.setFocus()
    box.selectAll()
    qtbot.keyClicks(box, text)


def create(ui, dialog):
    ui.qtbot.mouseClick(dialog.create_button, LEFT)
    ui.qtbot.waitUntil(lambda: not dialog.maker.busy, timeout=60_000)
    ui.wait_until_open()
    return ui.play.puzzle


def test_a_key_switches_game_and_comes_back_to_the_same_puzzle(open_window):
    ui = open_window(SMALL_TEXT)
    own = ui.play.puzzle
    for key, game in ("2", "moonlight"), ("3", "akari"), ("1", "star-battle"):
        ui.key(key, Qt.KeyboardModifier.ControlModifier)
        ui.wait_until_open()
        assert ui.play.puzzle.game == game
    assert ui.play.puzzle == own


@pytest.mark.parametrize(
    ("start", "id"), [("moonlight-001", "moonlight-250"), ("square-6-030", "square-6-001")]
)
def test_a_typed_number_opens_that_puzzle_even_if_it_is_retired(open_window, qtbot, start, id):
    ui, wanted = open_window(start), library()[id]
    ui.key(Qt.Key.Key_G, Qt.KeyboardModifier.ControlModifier)
    box = ui.window.number
    qtbot.keyClicks(box.field, "9999")
    qtbot.keyClick(box.field, Qt.Key.Key_Return)
    assert "numbered from 1 to" in box.note.text()
    qtbot.keyClicks(box.field, str(wanted.number))
    qtbot.keyClick(box.field, Qt.Key.Key_Return)
    ui.wait_until_open()
    assert (ui.play.puzzle.identity, box.isVisible()) == (wanted.identity, False)
    assert f"No. {wanted.number} " in ui.read_rules().byline.text()
    assert f"score {wanted.score} " in ui.window.guide.byline.text()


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
    assert "No." not in ui.read_rules().byline.text()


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
