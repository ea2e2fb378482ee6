import threading

import pytest
from PySide6.QtCore import Qt

from starbattle3d.drawing import palette
from starbattle3d.formats import library
from starbattle3d.solving import Position, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.support import SMALL_LINK, SMALL_STARS
from tests.viewer.driver import LEFT, RIGHT

H, C, ESCAPE = Qt.Key.Key_H, Qt.Key.Key_C, Qt.Key.Key_Escape


def test_the_first_press_explains_and_the_second_is_one_move(open_window):
    ui = open_window(SMALL_LINK)
    ui.ask(H)
    reason = ui.window.hint.text.text()
    assert ui.window.hint.isVisible()
    assert (ui.play.position, ui.count(palette.CONCLUDED)) == (Position(), 0)
    stripes = ui.count(palette.LINES[0]), ui.count(palette.LINES[1])
    assert stripes[0]
    ui.hover(ui.point_of(24))
    assert ui.count(palette.LINES[0]) <= stripes[0]
    assert ui.count(palette.LINES[1]) <= stripes[1]
    ui.ask(H)
    assert ui.window.hint.text.text() != reason
    assert ui.count(palette.CONCLUDED)
    assert ui.play.position != Position()
    ui.key(Qt.Key.Key_U)
    assert ui.play.position == Position()
    assert not ui.window.hint.isVisible()


@pytest.mark.parametrize("name", ["cube-4-001", "torus-10-001", "mobius-18-001", "square-10-001"])
def test_a_hint_brings_its_place_into_view(open_window, name):
    ui = open_window(name)
    for _ in range(3):
        ui.view.viewpoint.drag(500, 130)
        ui.ask(H)
        offer = ui.window.player.hints.explanation.offer
        assert any(ui.point_of(cell) for cell in members(offer.outcome.highlights.concluded))
        ui.ask(H)


def test_a_hint_slides_a_zoomed_board(open_window):
    ui = open_window("square-14-001")
    ui.view.zoom_by(6)
    ui.view.viewpoint.pan(9000, 9000)
    ui.ask(H)
    camera, body = ui.view.viewpoint, ui.view.scene.stage.body
    points = camera.project(body.centres[members(ui.window.player.page.highlights.aim)])[:, :2]
    assert ((points > 0) & (points < camera.size)).all()


def test_a_mistake_is_told_shown_and_taken_back(open_window, qtbot):
    ui, right, wrong = open_window(SMALL_LINK), SMALL_STARS[0], 20
    ui.click(right)
    ui.ask(C)
    panel = ui.window.hint
    assert panel.title.text() == "Right so far"
    ui.click(wrong)
    ui.click(4, RIGHT)
    mistaken = ui.play.position
    ui.ask(H)
    assert (panel.title.text(), ui.count(palette.ERROR)) == ("There is a mistake", 0)
    qtbot.mouseClick(panel.onward, LEFT)
    assert ui.count(palette.ERROR)
    qtbot.mouseClick(panel.main, LEFT)
    assert ui.play.position == Position(1 << right)
    ui.key(Qt.Key.Key_U)
    assert ui.play.position == mistaken


def test_an_answer_that_a_move_overtakes_is_dropped(open_window, qtbot):
    ui, gate, done = open_window(SMALL_LINK), threading.Event(), []
    worker = ui.window.hints.worker
    worker.run(lambda _: gate.wait(30), done.append)
    ui.key(C)
    ui.click(20)
    gate.set()
    worker.run(lambda _: "last", done.append)
    qtbot.waitUntil(lambda: "last" in done)
    assert not ui.window.hint.isVisible()


@pytest.mark.parametrize("command", ["solution", "replay"])
def test_watching_leaves_progress_alone(open_window, command):
    ui = open_window(SMALL_LINK)
    ui.click(20)
    ui.ask(command=command)
    assert ui.window.player.position == Position(1 << 20)
    ui.agree()
    for _ in ui.window.player.hints.explanation.pages:
        ui.key(Qt.Key.Key_Period)
    assert ui.window.player.position.placed == mask_of(SMALL_STARS)
    ui.click(0)
    ui.key(ESCAPE)
    assert ui.window.player.position == Position(1 << 20)
    assert (len(ui.play.history), ui.play.ever_solved) == (1, False)


def test_a_proof_can_be_followed_back_and_forth_before_and_after_its_move(open_window):
    expert = next(e for e in library().values() if e.difficulty == "expert").load()
    ui = open_window(expert)
    ui.window.player.move_to(grade(expert.ladder(), Budget(), "hard").position)
    before, panel = ui.play.position, ui.window.hint
    ui.ask(H)
    texts = [panel.text.text()]
    while panel.onward.isEnabled():
        assert not ui.count(palette.CONCLUDED) or "uppos" in panel.title.text()
        ui.ask(Qt.Key.Key_Period)
        texts.append(panel.text.text())
    assert len(texts) > 3
    assert ui.count(palette.CONCLUDED)
    assert ui.play.position == before
    ui.ask(H)
    assert ui.play.position != before
    for text in texts[-2::-1]:
        ui.ask(Qt.Key.Key_Comma)
        assert (panel.text.text(), ui.window.player.position) == (text, before)


def test_the_rules_are_taught_on_the_board_and_lead_to_a_first_hint(open_window):
    ui = open_window()
    ui.ask(key=Qt.Key.Key_F1)
    panel, titles = ui.window.hint, []
    while panel.onward.isVisible():
        titles.append(panel.title.text())
        ui.ask(key=".")
    assert titles == ["Regions", "Lines", "Stars never touch"]
    assert not ui.play.history
    panel.main.click()
    ui.qtbot.waitUntil(lambda: panel.main.text() == "Apply (H)")
