"""Hints, checks, replays and solutions: asks the tutor in the background, and shows the answer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from starbattle3d.drawing import pointing
from starbattle3d.drawing.framing import importance
from starbattle3d.session import Lesson, Offer, Store, Tutor
from starbattle3d.session.lessons import tutorial_lesson
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.play.lesson_panel import LessonPanel
from starbattle3d.viewer.play.mode import PlayMode

_PATIENCE_MILLISECONDS = 200


class HintController(QObject):
    """Any move or change of puzzle ends the lesson, and drops an answer that is on its way."""

    def __init__(self, mode: PlayMode, view: BoardView, store: Store, panel: LessonPanel) -> None:
        super().__init__(mode)
        self._mode, self._view, self._store, self._panel = mode, view, store, panel
        self._tutor = Tutor(mode.play.puzzle)
        self.lesson: Lesson | None = None
        self._index = 0
        self.thinker = Background(self)
        self.thinker.failed.connect(self._fail)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(lambda: panel.say("Thinking…", "Esc cancels."))
        mode.moved.connect(self.close)
        mode.started.connect(self._change_puzzle)
        panel.closed.connect(self.close)
        panel.back.clicked.connect(lambda: self.turn_page(-1))
        panel.onward.clicked.connect(lambda: self.check() if self._mending else self.turn_page(1))
        panel.main.clicked.connect(self.hint)

    def hint(self) -> None:
        """The second press accepts what the first one offered."""
        if self.lesson and (offer := self.lesson.offer):
            self._accept(offer)
        elif not self.thinker.busy:
            trail, automatic = self._mode.play.trail(), self._store.options.automatic_marks
            self._ask(lambda tutor, budget: tutor.hint(trail, automatic, budget))

    def check(self) -> None:
        """The second press clears what the first one showed to be wrong."""
        if offer := self._mending:
            self._accept(offer)
        else:
            trail = self._mode.play.trail()
            self._ask(lambda tutor, budget: tutor.check(trail, budget))

    def teach(self) -> None:
        self._ask(lambda tutor, _: tutorial_lesson(tutor.puzzle))

    def replay(self) -> None:
        self._ask(Tutor.replay)

    def show_solution(self) -> None:
        position = self._mode.play.position
        self._ask(lambda tutor, budget: tutor.solution(position, budget))

    def turn_page(self, step: int) -> None:
        if self.lesson and 0 <= self._index + step < len(self.lesson.pages):
            self._index += step
            self._show(self.lesson)

    def close(self) -> None:
        self._forget()
        self._panel.hide()
        self._mode.show_page(None)

    @property
    def _mending(self) -> Offer | None:
        """On offer only while the mistakes are on show."""
        lesson = self.lesson
        return lesson.mending if lesson and self._index == len(lesson.pages) - 1 else None

    def _accept(self, offer: Offer) -> None:
        self._mode.accept(offer)
        if not self._mode.play.solved:
            self._begin(Lesson((offer.outcome,)))

    def _forget(self) -> None:
        self.thinker.cancel()
        self._patience.stop()
        self.lesson = None

    def _change_puzzle(self) -> None:
        self.close()
        self._tutor = Tutor(self._mode.play.puzzle)

    def _ask(self, question: Callable[[Tutor, Budget], Lesson]) -> None:
        self._forget()
        tutor = self._tutor
        self._patience.start()
        self.thinker.run(lambda budget: question(tutor, budget), self._begin)

    def _fail(self, message: str) -> None:
        self.close()
        self._panel.say("No answer", f"The search gave up: {message}.")

    def _begin(self, lesson: Lesson) -> None:
        self._patience.stop()
        self.lesson, self._index = lesson, 0
        self._show(lesson)

    def _show(self, lesson: Lesson) -> None:
        page, several = lesson.pages[self._index], len(lesson.pages) > 1
        if lesson.offer:
            main = f"{lesson.offer.label} (H)"
        elif page.invitation:
            main = f"{page.invitation} (H)"
        else:
            main = "Next hint (H)" * (page.position is None and page.pointers is not None)
        # A replay keeps both buttons in place. A hint has room for only those that it needs.
        back = "Back" * (several and (self._index > 0 or not lesson.offer))
        onward = ("Next" if self._index else lesson.onward) * (several and not page.invitation)
        if mending := self._mending:
            back, onward = "", f"{mending.label} (C)"
        key = pointing.key(page.pointers) if page.pointers else []
        self._panel.say(page.title, page.text, (back, onward, main), key)
        self._panel.back.setEnabled(self._index > 0)
        self._panel.onward.setEnabled(bool(mending) or self._index + 1 < len(lesson.pages))
        self._mode.show_page(page)
        if page.pointers:
            self._view.bring_into_view(importance(self._tutor.puzzle.board, page.pointers))
