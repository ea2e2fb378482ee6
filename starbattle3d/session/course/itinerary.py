"""Decides which lesson comes next, and remembers what is finished."""

from typing import Protocol

from msgspec.structs import replace

from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import Lesson, syllabus
from starbattle3d.session.storage.progress import CourseProgress


class CourseStore(Protocol):
    def course_progress(self) -> CourseProgress: ...
    def save_course_progress(self, progress: CourseProgress) -> None: ...


class Itinerary:
    def __init__(self, store: CourseStore) -> None:
        self._store = store
        self.progress = store.course_progress()

    def to_resume(self, game: str | None = None) -> Lesson:
        """Return the lesson to go on with, among those of one game if it is given."""
        lessons = [lesson for lesson in syllabus() if lesson.game == game] or list(syllabus())
        finished, current = self.progress.finished, self.progress.current
        return min(lessons, key=lambda lesson: (lesson.id in finished, lesson.id != current))

    def after(self, lesson: Lesson) -> Lesson | None:
        return next(iter(syllabus()[syllabus().index(lesson) + 1 :]), None)

    def begin(self, lesson: Lesson) -> GuidedPlay:
        self._change(current=lesson.id)
        return GuidedPlay(lesson)

    def note_progress(self, play: GuidedPlay) -> None:
        lesson = play.lesson
        if play.task is None and lesson.id not in self.progress.finished:
            self._change(current=(self.after(lesson) or lesson).id, finished=lesson.id)

    def leave(self) -> None:
        if self.progress.is_open:
            self._change(self.progress.current, is_open=False)

    def _change(self, current: str, finished: str = "", is_open: bool = True) -> None:
        # Another window may have finished other lessons.
        stored = self._store.course_progress()
        ids = dict.fromkeys(filter(None, (*stored.finished, *self.progress.finished, finished)))
        self.progress = replace(stored, finished=tuple(ids), current=current, is_open=is_open)
        self._store.save_course_progress(self.progress)
