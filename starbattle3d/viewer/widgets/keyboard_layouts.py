"""Makes the keys work on any keyboard layout, by their places on a US keyboard."""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

_PC_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}
# X11 and Wayland add this to a PC's scan codes.
_XKB_OFFSET = 8
_FIRST_NON_LATIN = 0x250


def _by_code(rows: dict[int, str]) -> dict[int, Qt.Key]:
    return {
        code: Qt.Key(ord(letter))
        for first, row in rows.items()
        for code, letter in enumerate(row, first)
    }


_PC_KEYS, _MAC_KEYS = _by_code(_PC_ROWS), _by_code(_MAC_ROWS)


def physical_key(event: QKeyEvent, platform: str = sys.platform) -> Qt.Key | None:
    """The letter that a US keyboard has where this key is, or None if it has no letter there."""
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey())
    if not event.nativeScanCode():
        # An on-screen keyboard may give a key no place.
        return Qt.Key(event.key())
    return _PC_KEYS.get(event.nativeScanCode() - (0 if platform == "win32" else _XKB_OFFSET))


def latin_key(event: QKeyEvent) -> Qt.Key:
    """The key as it is labelled or, if that is in another script, the letter at its place."""
    key = Qt.Key(event.key())
    foreign = _FIRST_NON_LATIN <= event.key() <= sys.maxunicode
    return (physical_key(event) or key) if foreign else key


class LatinShortcuts(QObject):
    """Gives a window's menus their letter keys under a layout such as Russian or Greek.

    Qt does so only if a Latin layout is installed too. A key that Qt has matched to a shortcut
    never reaches this filter, so no command runs twice.
    """

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QMainWindow):
            if event.type() == QEvent.Type.Show:
                # The native window sees each key before the widget that has the focus.
                watched.windowHandle().installEventFilter(self)
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._run_shortcut(event)
        return False

    def _run_shortcut(self, event: QKeyEvent) -> bool:
        key = latin_key(event)
        if key == event.key() or QApplication.activePopupWidget() or _is_typing(event, key):
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
        keys = QKeySequence(QKeyCombination(modifiers, key))
        for action in _live_actions(self._window.menuBar()):
            if keys in action.shortcuts():
                if action.autoRepeat() or not event.isAutoRepeat():
                    action.trigger()
                return True
        return False


def _is_typing(event: QKeyEvent, key: Qt.Key) -> bool:
    """Whether the widget with the focus, such as a text field, claims the key for itself."""
    offer = QKeyEvent(QEvent.Type.ShortcutOverride, key, event.modifiers(), event.text())
    offer.ignore()
    if focused := QApplication.focusWidget():
        QApplication.sendEvent(focused, offer)
    return offer.isAccepted()


def _live_actions(menu: QWidget) -> list[QAction]:
    found = []
    for action in menu.actions():
        if action.isEnabled() and action.isVisible():
            inner = QMenu.menuInAction(action)
            found += _live_actions(inner) if inner else [action]
    return found
