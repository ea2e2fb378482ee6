"""A convex solid rounded into a sphere, in the real window."""

import numpy as np
from PySide6.QtCore import Qt

from starbattle3d.session.edit.editing import blank
from starbattle3d.session.storage.store import Store
from tests.viewer.driver import Designer

SHIFT = Qt.KeyboardModifier.ShiftModifier


def is_round(view):
    return np.ptp(np.linalg.norm(view.stages.solid.body.points, axis=1)) < 1e-6


def test_a_sphere_takes_clicks_keeps_its_net_and_is_remembered(open_window, home):
    ui = open_window("cube-4-007")
    ui.key(Qt.Key.Key_B)
    net = ui.view.stages.net
    ui.key(Qt.Key.Key_F, SHIFT)
    assert is_round(ui.view)
    assert [pane.stage for pane in ui.view.panes] == [ui.view.stages.solid, net]
    for cell in 3, 5, 17:
        ui.click(cell)
    assert ui.play.position.placed == 1 << 3 | 1 << 5 | 1 << 17
    ui.window.close()
    assert Store(home, print).options.sphere
    ui = open_window("dodecahedron-1-001")
    ui.key(Qt.Key.Key_F, SHIFT)
    assert is_round(ui.view)
    assert ui.view.scene.stage is ui.view.stages.solid
    ui.key(Qt.Key.Key_F, SHIFT)
    assert not is_round(ui.view)


def test_the_editor_rounds_the_boards_that_are_convex(open_window):
    ui = open_window("cube-4-007")
    ui.key(Qt.Key.Key_F, SHIFT)
    ui.window.edit(blank(geometry="corner-2"))
    designer = Designer(ui)
    designer.wait()
    assert not is_round(designer.view)
    ui.window.editor.edit(blank(geometry="dodecahedron-1"))
    designer.wait()
    assert is_round(designer.view)
