"""Uses the real window as a person would: by mouse, keys and eye."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPushButton
from vtkmodules.vtkRenderingCore import vtkCoordinate

from starbattle3d.drawing.interiors import interiors
from starbattle3d.session.edit.open_draft import STROKE
from starbattle3d.viewer.background import Background

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Driver:
    pane = 0
    """The view that the driver looks at and clicks in: 0 is the main one, and 1 the other."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.view = qtbot, window, window.view
        self.banner = window.banner
        with qtbot.waitExposed(window):
            window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    @property
    def play(self):
        return self.window.player.play

    def pixels(self):
        image = self.view.grabFramebuffer()
        rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
        return rows[..., 2::-1].copy()

    def point_of(self, cell, offset=(0, 0)):
        """Where VTK draws the cell, or None if it is hidden. Our own picking has no part in it."""
        self.view.grabFramebuffer()
        scene = self.view.panes[self.pane].scene
        body = scene.stage.body
        board, renderer = body.board, scene.renderer
        inside = interiors(board)
        flat = inside.centres[cell] + inside.radii[cell] * np.array(offset)
        place = board.surface.lift(np.array(cell), flat)
        if scene.stage is self.view.stages.globe:
            # A shader places the hemispheres. test_hemispheres.py checks it against the camera.
            return QPoint(
                *scene.stage.camera.project(place[None])[0, :2].round().astype(int).tolist()
            )
        coordinate = vtkCoordinate()
        coordinate.SetCoordinateSystemToWorld()
        coordinate.SetValue(*place)
        x, y = coordinate.GetComputedDoubleDisplayValue(renderer)
        towards_eye = np.array(renderer.GetActiveCamera().GetPosition()) - place
        facing = (
            board.surface.normals(np.array(cell), flat) @ towards_eye / np.linalg.norm(towards_eye)
        )
        if not renderer.IsInViewport(int(x), int(y)):
            return None
        self.view.render_window.MakeCurrent()
        renderer.SetDisplayPoint(x, y, renderer.GetZ(int(x), int(y)))
        renderer.DisplayToWorld()
        seen = np.array(renderer.GetWorldPoint()[:3])
        if (abs(facing) if board.surface.see_through else facing) < 0.4:
            return None
        if np.linalg.norm(seen - place) > 0.6 * max(inside.radii[cell], body.radii[cell]):
            return None
        ratio = self.view.devicePixelRatioF()
        return QPoint(round(x / ratio), round(self.view.height() - y / ratio))

    def turn_to(self, cell, offset=(0, 0)):
        for step in range(200):
            if (point := self.point_of(cell, offset)) is not None:
                return point
            middle = self.view.panes[self.pane].middle.toPoint()
            self.drag([middle, middle + QPoint(130, 0) if step % 4 else middle + QPoint(0, 150)])
        raise AssertionError(f"cell {cell} never came into view")

    def click(self, cell, button=LEFT, modifier=PLAIN, offset=(0, 0)):
        self.qtbot.mouseClick(self.view, button, modifier, self.turn_to(cell, offset))

    def drag(self, points, button=LEFT, modifier=PLAIN):
        self.qtbot.mousePress(self.view, button, modifier, points[0])
        for point in points[1:]:
            self.qtbot.mouseMove(self.view, point)
        self.qtbot.mouseRelease(self.view, button, modifier, points[-1])

    def hover(self, point):
        # Qt drops a move to where it last saw the pointer, and it does not see our clicks.
        for place in point + QPoint(1, 0), point:
            QTest.mouseMove(self.window.windowHandle(), self.view.mapTo(self.window, place))

    def look_away(self):
        self.hover(QPoint(2, self.view.panes[0].box.height - 2))

    def key(self, key, modifier=PLAIN):
        self.qtbot.keyClick(self.view, key, modifier)

    def colour_of(self, cell, offset=(0.62, 0.62)):
        point = self.point_of(cell, offset) * self.view.devicePixelRatioF()
        return tuple(self.pixels()[point.y(), point.x()].tolist())

    def count(self, colour):
        return int((self.pixels() == colour).all(axis=-1).sum())

    def press(self, text):
        """A button of the banner."""
        (button,) = [button for button in self.banner.buttons if button.text() == text]
        self.qtbot.mouseClick(button, LEFT)

    def ask(self, key=None, command=None):
        """Ask for a hint or the rules, and wait until it has come and the board is still."""
        if command:
            self.window.menus[command].trigger()
        else:
            self.key(key)
        self.qtbot.waitUntil(
            lambda: not (self.window.display.jobs.busy or self.view.moving), timeout=60_000
        )

    def read_rules(self):
        """Open the card with the rules and the keys."""
        self.window.menus["keys"].trigger()
        return self.window.guide

    def agree(self):
        """Say yes to the question in the panel, and wait for the answer."""
        self.qtbot.mouseClick(self.window.hint.onward, Qt.MouseButton.LeftButton)
        self.qtbot.waitUntil(lambda: not self.window.display.jobs.busy, timeout=60_000)

    def wait_until_open(self):
        self.qtbot.waitUntil(lambda: not self.window.opener.loader.busy, timeout=60_000)


class Designer(Driver):
    """Uses the editor of a window that is already on show."""

    def __init__(self, driver):
        self.qtbot, self.window, self.editor = driver.qtbot, driver.window, driver.window.editor
        self.view, self.banner = self.editor.view, self.editor.banner
        self.editor.controller.draft.random.seed(1)
        self.wait()

    @property
    def design(self):
        return self.editor.controller.draft.design

    @property
    def verdict(self):
        return self.editor.verdict_bar.verdict.text()

    def turn_to(self, cell, offset=(0, 0)):
        """By the arrow keys, since a drag on the board would draw."""
        self.banner.hide()
        for step in range(200):
            if (point := self.point_of(cell, offset)) is not None:
                return point
            for _ in range(4):
                self.key(Qt.Key.Key_Right if step % 4 else Qt.Key.Key_Down)
        raise AssertionError(f"cell {cell} never came into view")

    def click(self, *arguments, **options):
        super().click(*arguments, **options)
        self.wait_for_strokes()

    def stroke(self, cells, button=LEFT):
        self.drag([self.point_of(cell) for cell in cells], button)
        self.wait_for_strokes()

    def wait_for_strokes(self):
        self.qtbot.waitUntil(lambda: not self.editor.jobs.is_running(STROKE), timeout=60_000)

    def use(self, *labels):
        """Press buttons of the palette, or else any others that are in sight."""
        for label in labels:
            others = [b for b in self.editor.findChildren(QPushButton) if b.isVisible()]
            buttons = [*self.editor.tools.buttons.values(), *others]
            self.qtbot.mouseClick(next(b for b in buttons if b.text() == label), LEFT)
            self.wait()

    def pick(self, label, text):
        """Choose from a drop-down that is in sight."""
        boxes = self.editor.findChildren(QComboBox)
        (box,) = [box for box in boxes if box.accessibleName() == label and box.isVisible()]
        box.activated.emit(next(row for row in range(box.count()) if text in box.itemText(row)))
        self.wait()

    def write(self, field, text):
        """Type in what drops from the title."""
        self.qtbot.mouseClick(self.editor.bar.title, LEFT)
        self.qtbot.keyClicks(getattr(self.editor.bar.form, field), f"{text}\r")

    def ways_to_share(self):
        menu = self.editor.share
        menu.aboutToShow.emit()
        actions = [
            a for top in menu.actions() for a in (top.menu().actions() if top.menu() else [top])
        ]
        return {a.text(): a for a in actions if a.isVisible() and a.text()}

    def share(self, way):
        self.ways_to_share()[way].trigger()
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(
            lambda: not any(worker.busy for worker in self.editor.findChildren(Background)),
            timeout=60_000,
        )
