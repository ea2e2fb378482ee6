"""The play of one lesson, in which every move is answered and only right moves stay."""

from dataclasses import replace
from functools import reduce
from operator import or_

import msgspec

from starbattle3d.board import Board
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.formats.native import from_record
from starbattle3d.games import Click
from starbattle3d.session.course.syllabus import Lesson, Task
from starbattle3d.session.play.game import Change, Play
from starbattle3d.solving import Area, Position
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import mask_of, members


def highlights_at(board: Board, task: Task, helped: bool) -> Highlights:
    """Return what a task highlights, before or after its help has been given."""
    areas = tuple(
        Area(s.cells if s.line is None else board.lines[s.line].cells, s.role, s.name, s.line)
        for s in task.look + task.help_look * helped
    )
    clumps = any(s.role == "group" and not s.name for s in task.look)
    return Highlights(areas, groups_are=CLUMPS if clumps else "outlined cells")


class GuidedPlay(Play):
    kept = False

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(replace(from_record(lesson.puzzle), title=lesson.title))
        self.lesson = lesson
        self.tasks_done = 0
        self.reply = ""
        """The answer to the last move, if it was refused, or the help that was asked for."""
        self._refused = 0
        self._showing_answer = False
        self._taking_hint = False
        self._solution = mask_of(lesson.solution)
        self._settle(lesson.start.position)

    @property
    def task(self) -> Task | None:
        """The task at hand. There is none once the lesson is finished."""
        return next(iter(self.lesson.tasks[self.tasks_done :]), None)

    @property
    def can_undo(self) -> bool:
        return self.history_index > self._settled_moves

    @property
    def spots_left(self) -> int:
        """The spots that the task still needs. There are none if it is to finish the puzzle."""
        placed, crossed = self._missing()
        return placed | crossed

    @property
    def highlights(self) -> Highlights | None:
        task = self.task
        look = highlights_at(self.puzzle.board, task, self.has_helped) if task else Highlights()
        if not (look.areas or self._refused or self._showing_answer):
            return None
        shown = self._missing() if self._showing_answer else Position()
        concluded = shown.placed | shown.crossed
        return replace(look, wrong=self._refused, tried=shown, concluded=concluded)

    @property
    def has_helped(self) -> bool:
        """Whether the task's help is on show, so that the next thing to give is its answer."""
        return bool(self.task and self.reply.endswith(self.task.help))

    def help(self) -> None:
        """The first call gives the task's help in words, and the second shows its moves."""
        if self.task:
            self._showing_answer = self.has_helped
            self.reply, self._refused = self.task.help, 0

    def make(self, position: Position, follow_on: bool = True) -> None:
        # Follow-on moves would do the tasks before the player had read them.
        super().make(position, False)

    def accept(self, position: Position, follow_on: bool) -> None:
        self._taking_hint = True
        super().accept(position, False)
        self._taking_hint = False

    def begin_trial(self) -> None:
        self.reply = "A lesson takes back wrong moves by itself, so it has no trials."

    def restart(self) -> None:
        """Go back to the start of the task."""
        self.move_to(self._settled)

    def _pass_by(self, cell: int, click: Click, onward: int, follow_on: bool) -> None:
        """A step on the way to the right piece is not a mistake, so it is not judged."""
        if onward & self._allowed().placed:
            after = self.puzzle.change_cell(self.position, cell, click, None)
            super()._record(Change.between(self.position, after))
        else:
            super()._pass_by(cell, click, onward, follow_on)

    def _record(self, change: Change) -> None:
        if not (change.placed or change.crossed):
            super()._record(change)
            return
        now, asked = self.position, change.made_on(self.position)
        added = Position(asked.placed & ~now.placed, asked.crossed & ~now.crossed)
        allowed = self._allowed()
        refused = Position(added.placed & ~allowed.placed, added.crossed & ~allowed.crossed)
        erased = self._settled.placed & ~asked.placed | self._settled.crossed & ~asked.crossed
        self.reply, self._refused = "", refused.placed | refused.crossed
        if self._refused:
            self.reply = f"{self._objection(refused)} {self.task.help if self.task else ''}".strip()
            # A stroke keeps those of its marks that are right.
            asked = now._replace(crossed=now.crossed | added.crossed & allowed.crossed)
        elif erased:
            self.reply, asked = "That cell is already settled, so it stays as it is.", now
        # A passing step that the player has left standing goes with the next move.
        asked = Position(asked.placed & self._solution, asked.crossed & ~self._solution)
        if asked.placed & added.placed:
            asked = self._assisted(asked)
        super()._record(msgspec.structs.replace(Change.between(now, asked), notes=change.notes))
        while self.task and (self.solved or (self.task.answers and not self.spots_left)):
            self.tasks_done += 1
            self.reply, self._refused, self._showing_answer = "", 0, False
            self._settle(self.position)

    def _settle(self, position: Position) -> None:
        """Begin a task from this position, which can then be neither undone nor erased."""
        self._settled = self._assisted(position)
        super()._record(Change.between(self.position, self._settled))
        self._settled_moves = self.history_index

    def _assisted(self, position: Position) -> Position:
        if self.task and not self.task.assisted:
            return position
        return position._replace(crossed=position.crossed | self.puzzle.plain_marks(position))

    def _missing(self) -> Position:
        """The moves that are left of the answer that the player has begun, or else of the first."""
        placed, crossed = self.position
        answers = [answer.position for answer in self.task.answers] if self.task else []
        left = [Position(a.placed & ~placed, a.crossed & ~crossed) for a in answers]
        begun = [rest for rest, answer in zip(left, answers, strict=True) if rest != answer]
        nearest = sorted(begun, key=lambda rest: (rest.placed | rest.crossed).bit_count())
        return next(iter(nearest + left), Position())

    def _allowed(self) -> Position:
        """The moves that may stay. Other true moves would spoil the tasks that are to come."""
        if self._taking_hint or not (self.task and self.task.answers):
            return Position(self._solution, ~self._solution)
        placed, crossed = zip(*(answer.position for answer in self.task.answers), strict=True)
        plain = self.puzzle.plain_marks(self.position) | self.puzzle.evident(self.position)
        return Position(reduce(or_, placed), reduce(or_, crossed, plain))

    def _objection(self, refused: Position) -> str:
        size = len(self.puzzle.board)

        def cells(position: Position) -> set[int]:
            return {spot % size for spot in members(position.placed | position.crossed)}

        if cells(refused) <= cells(self._missing()):
            return "That is the right cell, but the wrong move for it."
        if not (refused.placed & ~self._solution or refused.crossed & self._solution):
            return "That happens to be true, but it is not what this step shows."
        placed, crossed = self.position
        errors = self.puzzle.errors(Position(placed | refused.placed, crossed | refused.crossed))
        overfull = errors.overfull_lines or any(r.count > r.most for r in errors.regions)
        if errors.clashes or errors.broken or overfull:
            return f"Not there. That would leave {errors.text}"
        if refused.placed:
            return "Not there: it breaks no rule yet, but the puzzle could not be finished."
        return "That cannot be ruled out."
