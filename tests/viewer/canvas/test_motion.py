import msgspec
import pytest

from starbattle3d.drawing import draw
from starbattle3d.formats import library
from starbattle3d.viewer.canvas import motion


@pytest.fixture
def ui(open_window):
    return open_window(library()["square-6-001"].load())


def test_a_star_lands_and_then_the_window_rests(ui, qtbot, monkeypatch):
    monkeypatch.setattr(motion, "system_wants_less_motion", lambda: False)
    display, flourish = ui.window.display, ui.window.display.flourish
    ui.view.clicked.emit(7, "primary", None)
    assert flourish.running
    assert ui.view.scene.picture is display.screen.picture
    qtbot.waitUntil(lambda: not flourish.running)
    assert ui.view.scene.picture is display.screen.picture
    qtbot.wait(100)
    with qtbot.assertNotEmitted(ui.view.painted, wait=300):
        pass


def test_a_motion_ends_when_another_board_is_shown(ui, monkeypatch):
    monkeypatch.setattr(motion, "system_wants_less_motion", lambda: False)
    flourish = ui.window.display.flourish
    ui.view.clicked.emit(35, "primary", None)
    assert flourish.running
    flourish.show(draw(library()["cube-4-001"].load()))
    assert not flourish.running


@pytest.mark.parametrize("by_system", [False, True])
def test_nothing_moves_if_less_motion_is_wished_for(ui, monkeypatch, by_system):
    monkeypatch.setattr(motion, "system_wants_less_motion", lambda: by_system)
    store = ui.window.store
    store.options = msgspec.structs.replace(store.options, less_motion=not by_system)
    ui.view.clicked.emit(7, "primary", None)
    assert ui.play.position.placed == 1 << 7
    assert not ui.window.display.flourish.running
