"""Records a lesson of the course, which `web/play/lesson_guide.js` judges as `GuidedPlay` does."""

import msgspec

from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers import hint
from starbattle3d.exporting.html.document import puzzle_record
from starbattle3d.exporting.html.packing import Record
from starbattle3d.games import Puzzle
from starbattle3d.session.course.guided_play import highlights_at
from starbattle3d.session.course.syllabus import Lesson, Task
from starbattle3d.session.course.wording import mouse_words
from starbattle3d.support.budget import Budget


def lesson_record(lesson: Lesson, puzzle: Puzzle) -> Record:
    """Return the record of the lesson's puzzle, with the `lesson` in it."""
    taught = {
        "id": lesson.id,
        "moral": lesson.moral,
        "mouseWords": mouse_words(puzzle),
        "solution": lesson.solution,
        "start": msgspec.to_builtins(lesson.start),
        "tasks": [_task(puzzle, task) for task in lesson.tasks],
    }
    record = puzzle_record(puzzle, True, Budget(), [], lean=True)
    return record | {"name": lesson.title, "lesson": taught}


def _task(puzzle: Puzzle, task: Task) -> Record:
    return {
        "text": task.text,
        "help": task.help,
        "answers": msgspec.to_builtins(task.answers),
        "assisted": task.assisted,
        "look": _look(highlights_at(puzzle.board, task, helped=False)),
        "helpLook": _look(highlights_at(puzzle.board, task, helped=True)),
    }


def _look(highlights: Highlights) -> Record:
    """Record areas in the form that `web/picture/highlights.js` draws."""
    areas = [
        {
            "cells": area.cells,
            "line": area.line,
            "style": hint.ROLE_STYLES[area.role],
            "clump": area.role == "group" and highlights.has_clumps,
        }
        for area in highlights.areas
    ]
    return {"areas": areas, "key": hint.key(highlights)}
