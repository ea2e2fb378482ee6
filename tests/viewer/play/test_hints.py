import pytest
from PySide6.QtCore import Qt

from starbattle3d.drawing import palette
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.ways import way_pictures
from starbattle3d.session.play.screen import HintCard
from starbattle3d.solving import Area, Position
from starbattle3d.solving.steps import Way
from starbattle3d.support.bits import members
from tests.support import SMALL_LINK
from tests.viewer.driver import LEFT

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
    ui.view.arranger.show("solid")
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


def test_the_keys_and_buttons_of_the_card_reach_the_controller(open_window, qtbot):
    ui = open_window(SMALL_LINK)
    panel = ui.window.hint
    for key, title in (Qt.Key.Key_F1, "Regions"), (".", "Lines"), (",", "Regions"):
        ui.ask(key)
        assert panel.title.text() == title
    assert not panel.back.isEnabled()
    ui.key(ESCAPE)
    assert not panel.isVisible()
    # The move overtakes this answer, which must never be shown.
    ui.key(C)
    ui.window.view.clicked.emit(20, "primary", None)
    ui.ask(H)
    assert (panel.title.text(), ui.count(palette.ERROR)) == ("There is a mistake", 0)
    qtbot.mouseClick(panel.onward, LEFT)
    assert ui.count(palette.ERROR)
    qtbot.mouseClick(panel.main, LEFT)
    assert ui.play.position == Position()


def test_placements_lie_side_by_side_on_a_card_that_needs_no_scrolling(open_window, qtbot):
    ui = open_window(SMALL_LINK)
    panel, unit = ui.window.hint, Area((0, 1, 2))
    ways = Way(Position(1), fails=True), Way(Position(4))
    ui.window.page.show_hint(HintCard("Short", "One line."))
    pictures = way_pictures(ui.play.puzzle, Highlights((unit,), ways=ways))
    panel.say("Longer", "Words that take up several lines. " * 3, ways=pictures)
    qtbot.waitUntil(lambda: pictures.height <= panel.ways.height() < 2 * pictures.height)
    image, middle = panel.ways.grab().toImage(), pictures.height // 2
    rims = [image.pixelColor(x, middle).getRgb()[:3] for x in range(image.width())]
    assert palette.ERROR in rims[: pictures.width]
    assert palette.ERROR not in rims[pictures.width + 1 :]
    assert palette.GOLD in rims[pictures.width + 1 :]
    qtbot.waitUntil(lambda: not panel.scroll_area.verticalScrollBar().isVisible())
