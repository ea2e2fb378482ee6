"""Runs the course, and practice, on the board where the player's own puzzle was."""

import secrets
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from starbattle3d.drawing.camera.framing import importance
from starbattle3d.drawing.layers.hint import key
from starbattle3d.games import games
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.itinerary import CourseStore, Itinerary
from starbattle3d.session.course.practice import NextPosition, Practice
from starbattle3d.session.course.syllabus import Lesson, syllabus
from starbattle3d.session.course.wording import for_mouse
from starbattle3d.session.events import Answered, Commanded, Event, Finished
from starbattle3d.session.messages import Button, Message
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.play.events import Opened
from starbattle3d.session.play.screen import KeyRow, PlayScreen, Subject
from starbattle3d.solving import Position
from starbattle3d.support.wording import counted

_TOPIC = "practice"
_LEFT = "The course is on Home (or F2), and goes on where you left it."
_LOOKING = "Looking for a position to practise on…"


class LessonCard(NamedTuple):
    stage: str
    text: str
    reply: str
    key: tuple[KeyRow, ...]
    buttons: tuple[Button, Button, Button]
    """The buttons that help, go onward and leave. One without a label is left out."""
    lessons: tuple[Button, ...]
    """The lessons to choose from. Practice has none."""
    current: int
    """The place of this lesson among them."""


class CourseScreen(NamedTuple):
    play: PlayScreen
    lesson: LessonCard | None


class CourseController:
    """Passes every event on to the play controller, and adds what a lesson has to say."""

    def __init__(self, player: PlayController, store: CourseStore) -> None:
        self._player, self._store = player, store
        self._own = player.play.puzzle
        """The player's own puzzle, which comes back afterwards."""
        self._practice: Practice | None = None
        self._sought: Practice | None = None
        self._aimed_at: object = None
        self._card: LessonCard | None = None
        self._card_is_for: object = None

    @cached_property
    def itinerary(self) -> Itinerary:
        return Itinerary(self._store)

    @property
    def play(self) -> GuidedPlay | None:
        """The lesson or the practice position that is on the board, if any."""
        return self._player.play if isinstance(self._player.play, GuidedPlay) else None

    def handle(self, event: Event) -> CourseScreen:
        player = self._player
        if event == Commanded("lesson_help"):
            event = self._help()
        if isinstance(event, Opened):
            self._open(event)
        elif isinstance(event, Answered | Finished):
            is_search = _TOPIC in player.jobs and player.jobs[_TOPIC].id == event.job
            player.apply(event)
            if is_search:
                self._receive(event)
        else:
            player.apply(event)
            if isinstance(event, Commanded):
                self._obey(event.command)
        if self.play:
            self._guide(self.play)
        return self.screen()

    def screen(self) -> CourseScreen:
        return CourseScreen(self._player.screen(), self._card if self.play else None)

    def _obey(self, command: str) -> None:
        player, play = self._player, self.play
        match command.split(":"):
            case ["course"]:
                # It opens where the player left it, or else at the game that is being played.
                left_open = self.itinerary.progress.is_open
                self._begin(self.itinerary.to_resume(None if left_open else self._own.game))
            case ["lesson", lesson_id]:
                self._begin(next(lesson for lesson in syllabus() if lesson.id == lesson_id))
            case ["practise"] if step := player.hints.explanation and player.hints.explanation.step:
                self._seek(Practice(step, self._own, secrets.randbits(32)))
            case ["cancel_practice"] if player.jobs.pop(_TOPIC, None):
                player.message = None
            case ["next"] if self._practice:
                self._seek(self._practice)
            case ["next"] if play and (following := self.itinerary.after(play.lesson)):
                self._begin(following)
            case ["next" | "leave_course"] if play:
                skipping = play.task and not self._practice
                # Marks that came with the puzzle were taken or declined when it was first opened.
                own = self._own
                self._open(Opened(replace(own, progress=Position()) if any(own.progress) else own))
                if skipping:
                    player.message = Message(_LEFT)

    def _help(self) -> Event:
        """Give the task's help, or else a hint. Return the event that play is to get for it."""
        play = self.play
        if play and play.task and play.has_helped and (self._practice or not play.task.answers):
            return Commanded("hint")
        if play:
            play.help()
        return Commanded("close_hint")

    def _open(self, event: Opened) -> None:
        if self.play:
            self.itinerary.leave()
        self._player.jobs.pop(_TOPIC, None)
        self._own, self._practice = event.puzzle, None
        self._player.apply(event)

    def _begin(self, lesson: Lesson) -> None:
        self._put_on_board(self.itinerary.begin(lesson), None)

    def _put_on_board(self, play: GuidedPlay, practice: Practice | None) -> None:
        self._practice, self._aimed_at = practice, None
        self._player.jobs.pop(_TOPIC, None)
        self._player.start(play)

    def _seek(self, practice: Practice) -> None:
        self._sought, cancel = practice, Button("Cancel", "cancel_practice")
        self._player.jobs.ask(_TOPIC, NextPosition(practice))
        self._player.message = Message(_LOOKING, "note", (cancel,), closable=False)

    def _receive(self, event: Answered | Finished) -> None:
        if isinstance(event, Answered):
            self._put_on_board(event.answer, self._sought)
            return
        other = "other " * (self._sought is self._practice)
        none_left = f"The library has no {other}position that needs this technique."
        failed = f"No position was found: {event.failure}."
        self._player.message = Message(failed if event.failure else none_left)

    def _guide(self, play: GuidedPlay) -> None:
        highlights = self._player.guidance = play.highlights
        state = play, play.position, play.tasks_done, play.reply, highlights, self._player.options
        if state == self._card_is_for:
            return
        if not self._practice:
            self.itinerary.note_progress(play)
        self._card_is_for, self._card = state, self._card_of(play)
        # The board turns only when there is something new to see.
        if highlights and highlights.areas and highlights.areas != self._aimed_at:
            self._aimed_at = highlights.areas
            weights = importance(play.puzzle.board, replace(highlights, aim=play.spots_left))
            # A lesson stays in its one view, where the player turns the board or reads the strips.
            things = [{*area.cells} for area in highlights.areas if self._practice]
            self._player.subject = Subject(things, weights)

    def _card_of(self, play: GuidedPlay) -> LessonCard:
        task, tasks, practice = play.task, len(play.lesson.tasks), self._practice
        step = f"Step {play.tasks_done + 1} of {tasks}" * (tasks > 1) if task else "✓ Done"
        left = f"{counted(play.spots_left.bit_count(), 'move')} to go" if play.spots_left else ""
        if practice:
            heading, onward, leave = practice.title, "Another", "Back to my puzzle"
        else:
            heading, onward = "", self._onward_label(play.lesson)
            leave = "Skip the course" if task else "Play a puzzle"
        one_button = self._player.options.one_button
        buttons = (
            Button(("Show me" if play.has_helped else "Help me") * bool(task), "lesson_help"),
            Button(onward * (task is None), "next"),
            Button(leave, "leave_course"),
        )
        return LessonCard(
            " · ".join(filter(None, (heading, step, left * (tasks > 1)))),
            for_mouse(task.text if task else play.lesson.moral, play.puzzle, one_button),
            for_mouse(play.reply, play.puzzle, one_button),
            tuple(key(play.highlights)) if play.highlights else (),
            buttons,
            () if practice else tuple(map(self._entry, range(len(syllabus())))),
            0 if practice else syllabus().index(play.lesson),
        )

    def _entry(self, index: int) -> Button:
        lesson = syllabus()[index]
        game = f"{games()[lesson.game].title}: " * (lesson.game != syllabus()[0].game)
        tick = "  ✓" * (lesson.id in self.itinerary.progress.finished)
        return Button(f"{index + 1}. {game}{lesson.title}{tick}", f"lesson:{lesson.id}")

    def _onward_label(self, lesson: Lesson) -> str:
        following = self.itinerary.after(lesson)
        if following and following.game != lesson.game:
            return f"Learn {games()[following.game].title}"
        return "Next lesson" if following else ""
