"""Runs the course, and practice, on the board where the player's own puzzle was."""

import secrets
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QObject

from starbattle3d.drawing import draw
from starbattle3d.drawing.camera.framing import importance
from starbattle3d.games import Puzzle, games
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.itinerary import Itinerary
from starbattle3d.session.course.practice import Practice
from starbattle3d.session.course.syllabus import Lesson, syllabus
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.course.panel import CoursePanel
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.play.mode import PlayMode
from starbattle3d.viewer.play.page import PlayPage

_LEFT = "The course is in the Help menu (F2), and goes on where you left it."


class CourseController(QObject):
    def __init__(
        self, page: PlayPage, mode: PlayMode, hints: HintFlow, opener: Opener, store: Store
    ) -> None:
        super().__init__(mode)
        self._page, self._mode, self._hints, self._opener = page, mode, hints, opener
        self._store = store
        self.play: GuidedPlay | None = None
        """The lesson or the practice position that is on the board, if any."""
        self._practice: Practice | None = None
        self._own = mode.play.puzzle
        """The player's own puzzle, which comes back afterwards."""
        self._closed_library = False
        self._aimed_at: object = None
        self.finder = Background(self)
        self.finder.failed.connect(lambda why: page.banner.say(f"No position was found: {why}."))
        opener.began.connect(self.finder.cancel)
        mode.started.connect(self._follow_start)
        # The panel must know of its button before it fits itself to a page.
        hints.changed.insert(0, self._follow_hint)
        page.lesson.practise.clicked.connect(self.practise)

    @cached_property
    def itinerary(self) -> Itinerary:
        return Itinerary(self._store)

    @cached_property
    def panel(self) -> CoursePanel:
        """It is made when it is first wanted, so that the first frame does not wait for it."""
        panel = CoursePanel()
        self._page.put_above_hints(panel)
        panel.chooser.activated.connect(lambda index: self.begin(syllabus()[index]))
        panel.help.clicked.connect(self._help)
        panel.onward.clicked.connect(self.go_on)
        panel.leave.clicked.connect(self.leave)
        return panel

    def play_of(self, puzzle: Puzzle) -> Play | None:
        """Return the play of a puzzle that is being opened, if it is a lesson's."""
        return self.play if self.play and self.play.puzzle is puzzle else None

    def open(self) -> None:
        """Open the course where the player left it, or else at the game that is being played."""
        left_open = self.itinerary.progress.is_open
        self.begin(self.itinerary.to_resume(None if left_open else self._own.game))

    def begin(self, lesson: Lesson) -> None:
        self.finder.cancel()
        play = self.itinerary.begin(lesson)
        self._put_on_board(play, Stage(draw(play.puzzle)), None)

    def practise(self) -> None:
        """Practise the technique of the hint that is on show."""
        if step := self._hints.explanation and self._hints.explanation.step:
            self._find(Practice(step, self._own, secrets.randbits(32)))

    def go_on(self) -> None:
        if self._practice:
            self._find(self._practice)
        elif following := self.play and self.itinerary.after(self.play.lesson):
            self.begin(following)
        else:
            self.leave()

    def leave(self) -> None:
        self.finder.cancel()
        skipping = self.play and self.play.task and not self._practice
        # Marks that came with the puzzle were taken or declined when it was first opened.
        own = replace(self._own, progress=Position()) if any(self._own.progress) else self._own
        self._open(own, Stage(draw(own)))
        if skipping:
            self._page.banner.say(_LEFT)

    def _find(self, practice: Practice) -> None:
        def search(budget: Budget) -> tuple[GuidedPlay, Stage] | None:
            if lesson := practice.next_lesson(budget):
                play = GuidedPlay(lesson)
                return play, Stage(draw(play.puzzle))
            return None

        def arrived(found: tuple[GuidedPlay, Stage] | None) -> None:
            if found:
                self._put_on_board(*found, practice)
            else:
                other = "other " * (practice is self._practice)
                say(f"The library has no {other}position that needs this technique.")

        def cancel() -> None:
            self.finder.cancel()
            self._page.banner.hide()

        say = self._page.banner.say
        self.finder.cancel()
        say("Looking for a position to practise on…", "note", [("Cancel", cancel)], closable=False)
        self.finder.run(search, arrived)

    def _put_on_board(self, play: GuidedPlay, stage: Stage, practice: Practice | None) -> None:
        self.play, self._practice, self._aimed_at = play, practice, None
        play.answered.append(partial(self._show, play))
        self._page.guide.hide()
        if self._page.side_panel is self._page.library:
            self._closed_library = True
            self._page.toggle_side(self._page.library)
        self._open(play.puzzle, stage)

    def _open(self, puzzle: Puzzle, stage: Stage) -> None:
        self._opener.loader.cancel()
        self._opener.opened.emit(puzzle, stage)

    def _follow_start(self) -> None:
        if self.play is self._mode.play and self.play:
            self._show(self.play)
            return
        self._own = self._mode.play.puzzle
        if self.play:
            self.play = self._practice = None
            self.itinerary.leave()
            self.panel.hide()
            self._page.guide.show()
            if self._closed_library and self._page.side_panel is None:
                self._page.toggle_side(self._page.library)
            self._closed_library = False

    def _follow_hint(self) -> None:
        lesson = self._hints.explanation
        self._page.lesson.practise.setVisible(bool(lesson and lesson.step) and not self.play)

    def _help(self) -> None:
        if play := self.play:
            task = play.task
            if task and play.has_helped and (self._practice or not task.answers):
                self._hints.hint()
            else:
                self._hints.close()
                play.help()

    def _show(self, play: GuidedPlay) -> None:
        panel, highlights = self.panel, play.highlights
        panel.chooser.setVisible(not self._practice)
        if self._practice:
            panel.show_play(play, self._practice.title, "Another", "Back to my puzzle")
        else:
            panel.list_lessons(self.itinerary.progress.finished, play.lesson.id)
            leave = "Skip the course" if play.task else "Play a puzzle"
            panel.show_play(play, "", self._onward_label(play.lesson), leave)
        self._mode.guidance = highlights
        self._mode.redraw()
        # The board turns only when there is something new to see.
        if highlights and highlights.areas and highlights.areas != self._aimed_at:
            self._aimed_at, board = highlights.areas, play.puzzle.board
            things = [{*area.cells} for area in highlights.areas]
            weights = importance(board, replace(highlights, aim=play.spots_left))
            self._page.view.show_things(things, weights)

    def _onward_label(self, lesson: Lesson) -> str:
        following = self.itinerary.after(lesson)
        if following and following.game != lesson.game:
            return f"Learn {games()[following.game].title}"
        return "Next lesson" if following else ""
