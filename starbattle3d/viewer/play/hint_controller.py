"""Shows a `HintFlow` in the window, and gives it a thread for its searches."""

from PySide6.QtCore import QObject, QTimer

from starbattle3d.drawing.camera.framing import importance
from starbattle3d.drawing.layers import hint
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.play.mode import PlayMode
from starbattle3d.viewer.widgets.hint_panel import HintPanel

_PATIENCE_MILLISECONDS = 200


class HintController(QObject):
    def __init__(self, mode: PlayMode, view: BoardView, store: Store, panel: HintPanel) -> None:
        super().__init__(mode)
        self._mode, self._view, self._panel = mode, view, panel
        worker = Background(self)
        worker.failed.connect(self._fail)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(lambda: panel.say("Thinking…", "Press Esc to cancel."))
        self.flow = flow = HintFlow(mode.play, store, worker)
        flow.changed.append(self._show)
        flow.moved.append(mode.after_move)
        mode.moved.connect(flow.close)
        mode.started.connect(lambda: flow.start(mode.play))
        panel.closed.connect(flow.close)
        panel.back.clicked.connect(lambda: flow.turn_page(-1))
        panel.onward.clicked.connect(flow.go_onward)
        panel.main.clicked.connect(flow.hint)

    def _fail(self, message: str) -> None:
        self.flow.close()
        self._panel.say("No answer", f"The search gave up: {message}.")

    def _show(self) -> None:
        flow, panel, page = self.flow, self._panel, self.flow.page
        if page is None and flow.worker.busy:
            # The old page stays for a moment, so that a fast answer does not flicker.
            self._patience.start()
            return
        self._patience.stop()
        if page:
            key = hint.key(page.highlights) if page.highlights else []
            panel.say(page.title, page.text, flow.button_labels, key, page.glossary)
            panel.back.setEnabled(flow.can_turn(-1))
            panel.onward.setEnabled(flow.can_go_onward)
        else:
            panel.hide()
        self._mode.show_page(page)
        if page and page.highlights:
            board = self._mode.play.puzzle.board
            things = page.highlights.named_cells(len(board))
            self._view.show_things(things, importance(board, page.highlights))
        else:
            self._view.forget_things()
