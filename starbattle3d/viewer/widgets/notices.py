"""Notices about the user's stored work, which stay until they are dismissed."""

from PySide6.QtWidgets import QWidget

from starbattle3d.viewer.widgets.banner import Banner

_MOST_AT_ONCE = 3
# This clears the editor's verdict.
_ABOVE_THE_FOOT = 70


class Notices(Banner):
    """Notices lie at the foot of the window, so that they and the banner never hide each other."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._texts: list[str] = []

    def add(self, text: str) -> None:
        self._texts = [*(other for other in self._texts if other != text), text]
        self._show_oldest()

    def dismiss(self) -> None:
        del self._texts[:_MOST_AT_ONCE]
        self._show_oldest()

    def _show_oldest(self) -> None:
        shown, waiting = self._texts[:_MOST_AT_ONCE], self._texts[_MOST_AT_ONCE:]
        if shown:
            choices = [(f"{len(waiting)} more", self.dismiss)] if waiting else []
            self.say("\n\n".join(shown), "warning", choices, closable=not waiting)
        else:
            self.hide()

    def _place(self) -> None:
        super()._place()
        self.move(self.x(), max(0, self._over.height() - self.height() - _ABOVE_THE_FOOT))
