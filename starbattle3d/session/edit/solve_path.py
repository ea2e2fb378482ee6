"""How a design is solved, step by step, as far as the techniques go."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

import numpy as np

from starbattle3d.drawing.highlights import Highlights
from starbattle3d.editor.spec import Overlay
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games import Puzzle
from starbattle3d.session.hints.explanations import ExplanationPage, explain_step
from starbattle3d.solving import LEVELS, Area, Ladder, Level, Position, SolveStep, grade
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

Ending = Literal["solved", "stuck", "none", "working", "timeout"]
# A long solve is taken in stretches, so that its beginning outlasts the time limit.
_SCORE_OF_A_STRETCH = 400
_ENDINGS: dict[Ending, str] = {
    "solved": "Solved",
    "stuck": "Stuck",
    "none": "Contradiction",
    "working": "Looking further…",
    "timeout": "Out of time",
}


class SolvePath:
    """A path has a *stop* for each step, and a last one for its ending."""

    def __init__(
        self, puzzle: Puzzle, ladder: Ladder, steps: list[SolveStep], ending: Ending, cap: Level
    ) -> None:
        self.puzzle, self.steps, self.ending, self.cap = puzzle, tuple(steps), ending, cap
        self._terms, size = ladder.terms, len(puzzle.board)
        self.positions = [Position()]
        """The position before each stop."""
        self.stop_of = np.full(size, -1)
        """For each cell, the step that fills it or else the last that marks it; -1 if none does."""
        for index, step in enumerate(steps):
            self.positions.append(step.after(self.positions[-1]))
            self.stop_of[[spot % size for spot in members(step.cross)]] = index
        for index, step in enumerate(steps):
            self.stop_of[[spot % size for spot in members(step.place)]] = index
        end = self.positions[-1]
        self.open_cells = tuple(sorted({spot % size for spot in members(ladder.undecided(end))}))
        clash = ladder.contradiction(end) if ending == "none" else None
        self._clash = clash and clash.explain()
        self.labels = [f"{n}. {self._named(step)}" for n, step in enumerate(steps, 1)]
        self.labels.append(_ENDINGS[ending])
        costs = {technique.name: technique.cost for technique in ladder.techniques}
        ranks = [
            (LEVELS.index(s.level), not s.is_human, costs.get(s.technique, math.inf), s.links)
            for s in steps
        ]
        self.hardest = ranks.index(max(ranks)) if steps else None
        by_rank = sorted(range(len(steps)), key=ranks.__getitem__, reverse=True)
        self.counts = Counter(self._named(steps[index]) for index in by_rank)
        """How often each technique is used, with the hardest first."""

    @staticmethod
    def _named(step: SolveStep) -> str:
        level = step.level if step.is_human else "beyond expert"
        return f"{sentence(step.alias or step.technique)} · {level}"

    def next_use(self, technique: str, after: int) -> int:
        """Return the next step that uses one of the `counts`, going round at the end."""
        uses = [i for i, step in enumerate(self.steps) if self._named(step) == technique]
        return next((index for index in uses if index > after), uses[0])

    @property
    def summary(self) -> str:
        steps, left = counted(len(self.steps), "step"), counted(len(self.open_cells), "cell")
        capped = f" Steps are capped at {self.cap}." * (self.cap != LEVELS[-1])
        return {
            "solved": f"Solved in {steps}.",
            "stuck": f"Stuck after {steps}, with {left} open.{capped}",
            "none": f"A contradiction after {steps}.",
            "working": f"{steps} so far. Looking for harder ones…",
            "timeout": f"Time ran out after {steps}, with {left} open.",
        }[self.ending]

    @property
    def overlay(self) -> Overlay:
        """All that the path deduces."""
        if clash := self._clash:
            return Overlay(f"{self.summary} {clash.reason}", self.positions[-1], areas=clash.areas)
        return Overlay(self.summary, self.positions[-1])

    @cached_property
    def lateness(self) -> dict[int, float]:
        """When each decided cell falls, from 0 for the first step to 1 for the last."""
        shares = self.stop_of / max(1, len(self.steps) - 1)
        shares[list(self.open_cells)] = -1
        return {cell: share for cell, share in enumerate(shares.tolist()) if share >= 0}

    def pages(self, stop: int) -> tuple[ExplanationPage, ...]:
        """Explain a stop as a hint would. This may be slow, and is for one thread at a time."""
        position = self.positions[stop]
        if stop < len(self.steps):
            explanation = explain_step(self.steps[stop], position, 0, self._terms)
            return tuple(page._replace(position=position) for page in explanation.pages)
        text, highlights = self.summary, None
        if clash := self._clash:
            text, highlights = clash.reason, Highlights(clash.areas, clash.spots)
        elif self.open_cells:
            highlights = Highlights((Area(self.open_cells, name="open cells"),))
        return (ExplanationPage(self.labels[-1], text, highlights, position),)


def trace(puzzle: Puzzle, cap: Level, budget: Budget) -> Iterator[SolvePath]:
    """Yield the path as far as each level takes it. The last one is final."""
    steps: list[SolveStep] = []
    position = Position()
    for level in dict.fromkeys((min(cap, "medium", key=LEVELS.index), cap)):
        # The steps already yielded are explained on another thread, with their own ladder.
        ladder = puzzle.ladder()
        stretch = math.inf if LEVELS.index(level) > 1 else _SCORE_OF_A_STRETCH
        try:
            while True:
                found = grade(ladder, budget, level, position, stretch)
                steps += found.steps
                position = found.position
                if found.status != "stuck" or not found.steps or stretch == math.inf:
                    break
        except OutOfTimeError:
            if not budget.cancelled:
                yield SolvePath(puzzle, ladder, steps, "timeout", cap)
            return
        final = found.status != "stuck" or level == cap
        yield SolvePath(puzzle, ladder, steps, found.status if final else "working", cap)
        if final:
            return
