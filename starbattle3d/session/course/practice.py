"""Finds positions in the library's puzzles that need one technique, and makes lessons of them."""

import contextlib
import random
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats.library import entries_of
from starbattle3d.formats.native import to_record
from starbattle3d.games import Puzzle
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import Landmark, Lesson, Moves, Task
from starbattle3d.solving import LEVELS, Ladder, Position, SolveStep, grade
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

_SECONDS_FOR_A_PUZZLE = 5.0
# Sizes are blurred by up to this factor, so that each practice begins with other positions.
_BLUR = 1.3


class Practice:
    """Practice of the technique of a `step`. Only one thread at a time may use it."""

    def __init__(self, step: SolveStep, playing: Puzzle, seed: int) -> None:
        self.title = f"Practice: {step.title}"
        self._step = step
        chance = random.Random(seed)
        entries = [
            entry
            for entry in entries_of(playing.game)
            if LEVELS.index(entry.difficulty or "expert") >= LEVELS.index(step.level)
            # The player's own puzzle must not be given away.
            and entry.identity != playing.identity
        ]
        # The length of its record tells a puzzle's size without building its board.
        entries.sort(key=lambda entry: len(entry.line) * chance.uniform(1, _BLUR))
        self._entries = deque(entries)
        self._found: deque[Lesson] = deque()

    def next_lesson(self, budget: Budget) -> Lesson | None:
        """Return another position, or None if there are no more. Raises `OutOfTimeError`."""
        while self._entries and not self._found:
            budget.check()
            puzzle = self._entries.popleft().load()
            with contextlib.suppress(OutOfTimeError):
                lessons = list(self._lessons(puzzle, Budget(_SECONDS_FOR_A_PUZZLE, within=budget)))
                # Only the first and the last are taken, since the others are much alike.
                self._found += lessons[:1] + lessons[1:][-1:]
        return self._found.popleft() if self._found else None

    def _lessons(self, puzzle: Puzzle, budget: Budget) -> Iterator[Lesson]:
        ladder, position = puzzle.ladder(), Position()
        solve = grade(ladder, budget)
        for step in solve.steps if solve.solved else ():
            shown = position._replace(crossed=position.crossed & ~puzzle.evident(position))
            wanted = (step.technique, step.level) == (self._step.technique, self._step.level)
            # A step that only makes the plain marks is nothing to practise.
            if wanted and (step.place or not puzzle.plain_marks(shown)):
                with budget.enforced():
                    answers = _answers(ladder, position, step, solve.position)
                yield Lesson(
                    "practice",
                    self.title,
                    "That is the step. Try another position, or go back to your own puzzle.",
                    to_record(puzzle),
                    tuple(members(solve.position.placed)),
                    (_task(ladder, step, answers),),
                    Moves.of(shown),
                )
            position = step.after(position)


@dataclass(frozen=True)
class NextPosition:
    """The request for another position. It has no answer if there are no more."""

    practice: Practice

    def answers(self, budget: Budget) -> Iterator[GuidedPlay]:
        if lesson := self.practice.next_lesson(budget):
            yield GuidedPlay(lesson)


def _answers(
    ladder: Ladder, position: Position, step: SolveStep, solved: Position
) -> tuple[Moves, ...]:
    """Return the conclusion of `step`, and then those of the technique's other steps."""
    named = [t for t in ladder.up_to(step.level) if t.name == step.technique]
    steps = [step, *(found for technique in named for found in technique.find(position))]
    # The marks that follow from a piece are made for the player.
    moves = [Position(s.place, 0 if s.place else s.cross) for s in steps]
    if not named:
        # The last resorts can prove almost anything that is true, so any true move will do.
        for spot in members(ladder.undecided(position)):
            moves.append(Position(1 << spot & solved.placed, 1 << spot & ~solved.placed))
    return tuple(Moves.of(move) for move in dict.fromkeys(moves))


def _task(ladder: Ladder, step: SolveStep, answers: tuple[Moves, ...]) -> Task:
    name = step.alias or step.technique
    meaning = " ".join(text for term, text in ladder.terms.items() if term in name)
    first = step.explain().all_pages[0]
    return Task(
        f"Nothing simpler works here. Find a step by “{name}”, and play it. {meaning}".strip(),
        sentence(first.text),
        step.technique,
        answers=answers,
        help_look=tuple(Landmark(a.name, a.cells, a.line, a.role) for a in first.areas),
    )
