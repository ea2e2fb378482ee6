"""Passes the player's events to the controller, and shows the screens that it returns."""

from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal

from starbattle3d.drawing import draw
from starbattle3d.games import Click
from starbattle3d.session import events
from starbattle3d.session.course.controller import CourseController, CourseScreen
from starbattle3d.session.play.controller import PlayStore
from starbattle3d.session.play.events import Opened
from starbattle3d.session.play.screen import HintCard, Subject
from starbattle3d.viewer.canvas.motion import Flourish
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.job_runner import JobRunner
from starbattle3d.viewer.play.page import PlayPage

_PATIENCE_MILLISECONDS = 200


class PlayDisplay(QObject):
    shown = Signal()
    """The board, the hint and the banner show a new `screen`. The other parts follow it."""
    next_wanted = Signal()
    """Outside the course, the window decides which puzzle is next."""

    def __init__(self, page: PlayPage, controller: CourseController, store: PlayStore) -> None:
        super().__init__(page)
        self._page, self._controller, self._store = page, controller, store
        self.screen, self.lesson = controller.screen()
        self.jobs = JobRunner(self, self.send)
        self.flourish = Flourish(page.view)
        self._waiting: deque[events.Event] = deque()
        self._stage: Stage | None = None
        self._hint: HintCard | None = None
        self._subject: Subject | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(lambda: page.show_hint(self._hint))
        view, send = page.view, self.send
        view.clicked.connect(self._click)
        view.hovered.connect(lambda cell: send(events.Pointed(cell)))
        view.stroke_began.connect(lambda cell: send(events.StrokeBegan(cell, view.pressed_button)))
        view.stroke_crossed.connect(lambda cells: send(events.StrokeCrossed(tuple(cells))))
        page.strips.sent.connect(send)
        for part in page.hint, page.choice:
            part.commanded.connect(self.command)

    def show_first(self) -> None:
        """Show the screen that the controller starts with. The view has its stage already."""
        self._page.view.show_picture(self.screen.picture)
        self._show(CourseScreen(self.screen, self.lesson))

    def open(self, event: Opened, stage: Stage) -> None:
        """Open a puzzle whose stage was built in the background."""
        self._stage = stage
        self.send(event)

    def command(self, command_id: str) -> None:
        self.send(events.Commanded(command_id))

    def send(self, event: events.Event) -> None:
        if event == events.Commanded("next") and not self.lesson:
            self.next_wanted.emit()
            return
        # Showing a screen may cause an event, as when the board turns under the pointer.
        # That event waits its turn, or the older screen would be shown over the newer.
        self._waiting.append(event)
        if len(self._waiting) > 1:
            return
        try:
            while self._waiting:
                screen = self._controller.handle(self._waiting[0])
                self._show_board(screen)
                self._show(screen)
                self._waiting.popleft()
        finally:
            self._waiting.clear()

    def _click(self, cell: int, click: Click, button: int | None) -> None:
        place = self._page.view.rim_place() if self.screen.tools.tool == "dot" else None
        self.send(events.Clicked(cell, click, button, place))

    def _show_board(self, screen: CourseScreen) -> None:
        view, picture = self._page.view, screen.play.picture
        self.flourish.allow(not self._store.options.less_motion)
        if screen.play.started:
            stage, self._stage = self._stage or Stage(draw(screen.play.puzzle)), None
            view.forget_things()
            view.set_stage(picture, stage)
        elif picture is not self.screen.picture:
            self.flourish.show(picture)

    def _show(self, whole: CourseScreen) -> None:
        self.screen, self.lesson = whole
        page, screen, banner = self._page, self.screen, self._page.banner
        self.jobs.follow(screen.jobs)
        new_subject, self._subject = screen.subject is not self._subject, screen.subject
        # The banner also carries remarks from the rest of the window, which must not linger.
        in_the_way = screen.moved or (new_subject and screen.subject and screen.hint)
        if screen.started or (in_the_way and banner.tone != "warning"):
            banner.hide()
        banner.show_message(screen.message, self.send)
        page.choice.show_message(screen.choice)
        page.show_screen(screen)
        self._show_hint(screen.hint)
        self.shown.emit()
        page.arrange()
        if new_subject and screen.subject:
            page.view.show_things(*screen.subject)
        elif new_subject:
            page.view.forget_things()
        if screen.moved and screen.message:
            page.view.show_off(banner.geometry().bottom())

    def _show_hint(self, card: HintCard | None) -> None:
        if card != self._hint:
            self._hint = card
            if card and card.waiting:
                self._patience.start()
            else:
                self._patience.stop()
                self._page.show_hint(card)
