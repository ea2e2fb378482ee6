"""Finds positions in the library's puzzles that need one technique, and makes lessons of them."""

import contextlib
import random
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats.library import Entry, entries_of
from starbattle3d.formats.native import to_record
from starbattle3d.games import Puzzle
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import Landmark, Lesson, Moves, Task
from starbattle3d.solving import LEVELS, Ladder, Level, Position, SolveStep, grade, next_step
from starbattle3d.solving.chain_pages import NAME as SUPPOSITION
from starbattle3d.solving.chain_pages import chain_step
from starbattle3d.solving.chains import ChainSearch
from starbattle3d.solving.steps import HUMAN_LINKS
from starbattle3d.support.bits import lowest, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

_SECONDS_FOR_A_PUZZLE = 5.0
# Sizes are blurred by up to this factor, so that each practice begins with other positions.
_BLUR = 1.3
_EXACT_COUNT = "exact count"
# No exact count is larger than this.
_ANY_EFFORT = 8.0
# A count this small is plainer than any chain with a link.
_SMALL_EFFORT = 3.7


class Practice:
    """Practice of the technique of a `step`. Only one thread at a time may use it."""

    def __init__(self, step: SolveStep, playing: Puzzle, seed: int) -> None:
        self._technique, self._level = _in_the_library(step, playing.ladder())
        same = self._technique == step.technique
        self.title = f"Practice: {step.title if same else self._technique}"
        self._preface = f"No library puzzle needs “{step.technique}”, so try a plainer step. "
        self._preface *= not same
        chance = random.Random(seed)
        # A short chain will do where the library has no more long ones.
        least = "hard" if self._technique == SUPPOSITION else self._level
        entries = [
            entry
            for entry in entries_of(playing.game)
            if LEVELS.index(entry.difficulty or "expert") >= LEVELS.index(least)
            # The player's own puzzle must not be given away.
            and entry.identity != playing.identity
        ]
        # The length of its record tells a puzzle's size without building its board.
        entries.sort(key=lambda entry: len(entry.line) * chance.uniform(1, _BLUR))
        self._entries = deque(sorted(entries, key=self._is_unlikely))
        self._found: deque[Lesson] = deque()

    def _is_unlikely(self, entry: Entry) -> bool:
        if self._technique == _EXACT_COUNT:
            # Counts need lines that lie side by side, and a square has most of those.
            return not entry.geometry.startswith("square")
        return LEVELS.index(entry.difficulty or "expert") < LEVELS.index(self._level)

    def next_lesson(self, budget: Budget) -> Lesson | None:
        """Return another position, or None if there are no more. Raises `OutOfTimeError`."""
        while self._entries and not self._found:
            budget.check()
            puzzle = self._entries.popleft().load()
            share = Budget(_SECONDS_FOR_A_PUZZLE, within=budget)
            with contextlib.suppress(OutOfTimeError), share.enforced():
                self._found += self._lessons(puzzle, share)
        return self._found.popleft() if self._found else None

    def _lessons(self, puzzle: Puzzle, budget: Budget) -> Iterator[Lesson]:
        ladder = puzzle.ladder().human()
        solve = grade(ladder, budget)
        if not solve.solved:
            return
        level = min(self._level, solve.level, key=LEVELS.index)
        positions = accumulate(solve.steps, lambda at, step: step.after(at), initial=Position())
        stops = deque(zip(positions, solve.steps, strict=False))
        # Only the first and the last are taken, since the others are much alike.
        for take in stops.popleft, stops.pop:
            while stops:
                position, taken = take()
                shown = position._replace(crossed=position.crossed & ~puzzle.evident(position))
                step = self._wanted(ladder, position, taken, level, budget)
                # A step that only makes the plain marks is nothing to practise.
                if step and (step.place or not puzzle.plain_marks(shown)):
                    yield Lesson(
                        "practice",
                        self.title,
                        "That is the step. Try another position, or go back to your own puzzle.",
                        to_record(puzzle),
                        tuple(members(solve.position.placed)),
                        (_task(ladder, len(puzzle.board), position, step, self._preface),),
                        Moves.of(shown),
                    )
                    break

    def _wanted(
        self, ladder: Ladder, position: Position, taken: SolveStep, level: Level, budget: Budget
    ) -> SolveStep | None:
        """The step that a hint would give here, if it is of the kind to practise."""
        step: SolveStep | None = taken
        # Among the last resorts a solve takes the first that it finds, and a hint the plainest.
        if {taken.technique, self._technique} <= {SUPPOSITION, _EXACT_COUNT}:
            if LEVELS.index(taken.level) < LEVELS.index(level):
                return None
            if (taken.technique, self._technique) == (SUPPOSITION, _EXACT_COUNT):
                # Looking for a small count is far quicker than a hint, and is mostly in vain.
                small = ladder.exact_counts and ladder.exact_counts(position, _SMALL_EFFORT)
                if not (small and next(small, None)):
                    return None
            step = next_step(ladder, position, budget, level)
        wanted = step and (step.technique, step.level) == (self._technique, level)
        return step if wanted else None


@dataclass(frozen=True)
class NextPosition:
    """The request for another position. It has no answer if there are no more."""

    practice: Practice

    def answers(self, budget: Budget) -> Iterator[GuidedPlay]:
        if lesson := self.practice.next_lesson(budget):
            yield GuidedPlay(lesson)


def _in_the_library(step: SolveStep, ladder: Ladder) -> tuple[str, Level]:
    """The step's technique and level, or the nearest that the library's puzzles need."""
    if step.technique in (SUPPOSITION, *(technique.name for technique in ladder.techniques)):
        return step.technique, step.level
    return _EXACT_COUNT if ladder.exact_counts else SUPPOSITION, "hard"


def _answers(ladder: Ladder, position: Position, step: SolveStep) -> tuple[Moves, ...]:
    """Return the conclusion of `step`, and then those of the technique's other steps."""
    named = [t for t in ladder.up_to(step.level) if t.name == step.technique]
    steps = [step, *(found for technique in named for found in technique.find(position))]
    if step.technique == _EXACT_COUNT and ladder.exact_counts:
        steps += ladder.exact_counts(position, _ANY_EFFORT)
    if step.technique == SUPPOSITION:
        for spot in members(ladder.undecided(position)):
            search = ChainSearch(1 << spot, ladder.links)
            if chain := search.shortest(position, HUMAN_LINKS, thorough=False):
                steps.append(chain_step(ladder, chain, position))
    # The marks that follow from a piece are made for the player.
    moves = (Position(s.place, 0 if s.place else s.cross) for s in steps)
    return tuple(Moves.of(move) for move in dict.fromkeys(moves))


def _task(ladder: Ladder, size: int, position: Position, step: SolveStep, preface: str) -> Task:
    name = step.alias or step.technique
    meaning = " ".join(text for term, text in ladder.terms.items() if term in name)
    first = step.explain().all_pages[0]
    text = f"{preface}Nothing simpler works here. Find a step by “{name}”, and play it. {meaning}"
    look = [Landmark(a.name, a.cells, a.line, a.role) for a in first.areas]
    advice = sentence(first.text)
    if step.technique == SUPPOSITION:
        # A lesson has no rings, and does not show the marks that are only supposed.
        spot = lowest(step.place | step.cross)
        look = [Landmark("the cell to try", (spot % size,))]
        supposed = ladder.links.describe(spot, bool(step.cross)).replace("ringed", "outlined")
        advice = f"Suppose that {supposed}, and follow what that forces until a rule breaks."
    return Task(
        text.strip(),
        advice,
        step.technique,
        answers=_answers(ladder, position, step),
        help_look=tuple(look),
    )
