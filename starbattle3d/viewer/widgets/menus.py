"""The window's actions, each with its menu and keys."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from starbattle3d.viewer.widgets.icons import icon


class Menus:
    """Actions are kept by their names, as shown without the `&`."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        self._nested: set[str] = set()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def named(self, *names: str) -> list[QAction]:
        return [self[name] for name in names]

    def add(
        self,
        menu: str,
        text: str,
        slot: Callable[[], object],
        *keys: str,
        picture: str = "",
        checkable: bool = False,
    ) -> QAction:
        if menu not in self._menus:
            self._menus[menu] = self._window.menuBar().addMenu(menu)
        action = QAction(text, self._window)
        name = text.replace("&", "").removesuffix("…")
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setCheckable(checkable)
        action.triggered.connect(lambda: slot())
        if keys:
            native = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{name} ({native})")
        if picture:
            action.setIcon(icon(picture, self._window.palette().windowText().color()))
        self._menus[menu].addAction(action)
        self._actions[name] = action
        return action

    def nest(self, menu: str, inner: str) -> None:
        self._menus[inner] = self._menus[menu].addMenu(inner)
        self._nested.add(inner)

    def set_shown(self, shown: bool) -> None:
        """Menus that are off the bar lose their keys too."""
        bar = self._window.menuBar()
        for menu in (menu for name, menu in self._menus.items() if name not in self._nested):
            (bar.addAction if shown else bar.removeAction)(menu.menuAction())

    def separate(self, menu: str) -> None:
        self._menus[menu].addSeparator()
