"""Play without a mouse: the keys move a cursor from cell to cell, and click where it is."""

import copy

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from starbattle3d.drawing.camera import framing
from starbattle3d.session.events import Commanded, DigitTyped, Pointed
from starbattle3d.support.arrays import Floats, unit
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.play.display import PlayDisplay
from starbattle3d.viewer.widgets.keyboard_layouts import latin_key, physical_key

# Each key's direction on the screen, as (right, up). All lean slightly the same way,
# so that no two keys tie for a diagonal side.
_STEPS = {
    Qt.Key.Key_W: (-0.02, 1.0),
    Qt.Key.Key_A: (-1.0, -0.02),
    Qt.Key.Key_S: (0.02, -1.0),
    Qt.Key.Key_D: (1.0, 0.02),
}
_CLICKS = {
    Qt.Key.Key_Space: "click",
    Qt.Key.Key_X: "right_click",
    Qt.Key.Key_Delete: "middle_click",
    Qt.Key.Key_Backspace: "middle_click",
}
_DIGITS = {Qt.Key.Key_1: 1, Qt.Key.Key_2: 2}
_HARMLESS = (
    Qt.KeyboardModifier.ShiftModifier
    | Qt.KeyboardModifier.KeypadModifier
    | Qt.KeyboardModifier.GroupSwitchModifier
)
_MOST_TILT = 0.8
"""The board turns when the cursor's cell faces more than this many radians from the eye."""
_SPARE_TILT = 0.25


def _meaning(event: QKeyEvent) -> Qt.Key:
    """Return the key that an event stands for.

    W, A, S and D are found by their place on the keyboard, so that they form a cross on any layout.
    """
    place, label = physical_key(event), latin_key(event)
    if place is not None and place in _STEPS:
        return place
    return Qt.Key.Key_unknown if label in _STEPS else label


class KeyCursor(QObject):
    def __init__(self, view: BoardView, display: PlayDisplay) -> None:
        super().__init__(view)
        self._view, self._display = view, display
        view.key_pressed.connect(self._press)
        view.key_offered.connect(self._claim)
        view.pointer_moved.connect(self._give_way_to_mouse)

    def _give_way_to_mouse(self) -> None:
        if "by_keys" in self._display.screen.conditions:
            self._display.send(Pointed(None, by_keys=True))

    def _claim(self, event: QKeyEvent) -> None:
        """Keep the cursor keys from the menus while the player is steering by keyboard.

        Dvorak's E and Colemak's R are cursor keys as well as shortcuts.
        """
        steering = {"by_keys", "playable"} <= self._display.screen.conditions
        if steering and physical_key(event) in _STEPS and not event.modifiers() & ~_HARMLESS:
            event.accept()

    def _press(self, event: QKeyEvent) -> None:
        key, screen = _meaning(event), self._display.screen
        # With a tool for notes in hand, the digits are the tool's.
        buttons = len(screen.picture.buttons) * (screen.tools.tool == "pieces")
        known = key in _STEPS or key in _CLICKS or (key in _DIGITS and _DIGITS[key] <= buttons)
        if not known or event.modifiers() & ~_HARMLESS or "playable" not in screen.conditions:
            return
        self._view.halt()
        cell = screen.cursor
        if cell is None:
            self._go_to(self._middle())
        elif key in _STEPS:
            stage = self._view.scene.stage
            step = _STEPS[key] * stage.camera.mirroring(stage.body.centres[cell])
            self._go_to(self._beside(cell, step), cell)
        elif not event.isAutoRepeat():
            self._go_to(cell)
            send = self._display.send
            send(Commanded(_CLICKS[key]) if key in _CLICKS else DigitTyped(_DIGITS[key]))

    def _middle(self) -> int:
        cell = self._view.cell_at(self._view.panes[0].middle)
        if cell is not None:
            return cell
        stage = self._view.scene.stage
        return int(np.linalg.norm(stage.body.centres - stage.camera.eye, axis=1).argmin())

    def _normal(self, cell: int) -> Floats:
        """Return the cell's normal, pointing out of the side that is played on."""
        stage = self._view.scene.stage
        normal: Floats = stage.body.cell_normals[cell]
        either = stage.camera.flat or stage.body.board.surface.see_through
        return -normal if either and normal @ stage.camera.axes[2] < 0 else normal

    def _bearings(self, cell: int, points: Floats, axes: Floats | None = None) -> Floats:
        """Return the screen direction from the cell to each point, as if the cell faced the eye."""
        stage = self._view.scene.stage
        normal = self._normal(cell)
        axes = stage.camera.axes_seeing(normal) if axes is None else axes
        ways = points - stage.body.centres[cell]
        ways -= np.outer(ways @ normal, normal)
        ways -= np.outer(ways @ axes[2], normal + axes[2]) / max(1 + normal @ axes[2], 1e-6)
        return unit(ways @ axes[:2].T)

    def _beside(self, cell: int, step: Floats) -> int:
        body = self._view.scene.stage.body
        board = body.board
        edges, ends = np.nonzero((board.edge_cells == cell) & (board.edge_sides >= 0))
        middles = board.surface.lift(
            np.array(cell), board.net.midpoints[board.edge_sides[edges, ends]]
        )
        inner = board.edge_sides[edges, 1] >= 0
        # Prefer a side with a neighbour to one on the rim, unless its direction is much worse.
        fits = self._bearings(cell, middles) @ step + 0.3 * inner
        if inner[best := fits.argmax()]:
            return int(board.edge_cells[edges[best], 1 - ends[best]])
        # Jump a hole, since some cells have no other way in.
        others = np.delete(np.arange(len(board)), cell)
        ahead = others[self._bearings(cell, body.centres[others]) @ step > 0.8]
        gaps = np.linalg.norm(body.centres[ahead] - body.centres[cell], axis=1)
        return int(ahead[gaps.argmin()]) if len(ahead) else cell

    def _go_to(self, cell: int, origin: int | None = None) -> None:
        self._display.send(Pointed(cell, by_keys=True))
        view, stage = self._view, self._view.scene.stage
        view.keyed = cell
        goal, normal = copy.copy(stage.camera), self._normal(cell)
        front = goal.axes_seeing(normal)[2]
        excess = np.arccos(np.clip(normal @ front, -1, 1)) - _MOST_TILT
        if excess > 1e-6:
            goal.turn((excess + _SPARE_TILT) * unit(np.cross(front, normal)))
            if origin is not None and origin != cell:
                # Roll, so that the key that led here leads straight on.
                centres = stage.body.centres
                before = complex(*self._bearings(origin, centres[[cell]])[0])
                axes = goal.axes_seeing(normal)
                after = -complex(*self._bearings(cell, centres[[origin]], axes)[0])
                goal.turn(np.angle(after * before.conjugate()) * axes[2])
        point = goal.project(stage.body.centres[[cell]])[0, :2]
        on_screen = (abs(point / goal.size - 0.5) < 0.49).all()
        if (
            view.pose_animator.can_slide
            or not on_screen
            or stage.first_hit(*goal.ray(*point)) != cell
        ):
            view.bring_into_view((np.arange(len(stage.body.board)) == cell).astype(float))
        elif step := framing.journey(stage.camera, goal):
            view.animate(step, 220, lambda: step(1.0))
        else:
            view.chose(view.panes[0], cell)
