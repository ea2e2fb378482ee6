"""Decides which lesson comes next, and remembers what is finished."""

from msgspec.structs import replace

from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import Lesson, syllabus
from starbattle3d.session.storage.store import Store


class Itinerary:
    def __init__(self, store: Store) -> None:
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
        def note_the_end() -> None:
            if play.task is None and lesson.id not in self.progress.finished:
                following = self.after(lesson) or lesson
                self._change(current=following.id, finished=lesson.id)

        play = GuidedPlay(lesson)
        play.answered.append(note_the_end)
        self._change(current=lesson.id)
        return play

    def leave(self) -> None:
        if self.progress.is_open:
            self._change(self.progress.current, is_open=False)

    def _change(self, current: str, finished: str = "", is_open: bool = True) -> None:
        # Another window may have finished other lessons.
        stored = self._store.course_progress()
        ids = dict.fromkeys(filter(None, (*stored.finished, *self.progress.finished, finished)))
        self.progress = replace(stored, finished=tuple(ids), current=current, is_open=is_open)
        self._store.save_course_progress(self.progress)
