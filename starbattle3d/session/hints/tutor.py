"""Answers a player's questions about a position."""

from collections.abc import Sequence
from functools import cached_property

from starbattle3d.drawing.highlights import Highlights
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games import Puzzle
from starbattle3d.session.hints.explanations import (
    Explanation,
    ExplanationPage,
    Offer,
    explain_step,
    remark,
    replay_pages,
)
from starbattle3d.solving import Ladder, Position, Search, grade, next_step
from starbattle3d.support.bits import lowest, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

_SECONDS_FOR_A_STEP = 10.0
_NO_SOLUTION = remark("No solution", "This puzzle has no solution, whatever you play.")
_KEPT = "Your own position is kept, and returns when you close this."


class Tutor:
    """Only one thread at a time may use a tutor. `positions` are the player's, oldest first.

    `followed` has the spots of the last position that follow-on moves made, and the player did not.
    Every question may raise `OutOfTimeError`.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._solutions: list[int] = []

    @cached_property
    def _ladder(self) -> Ladder:
        return self.puzzle.ladder()

    def hint(self, positions: Sequence[Position], budget: Budget, followed: int = 0) -> Explanation:
        position = positions[-1]
        if self.puzzle.is_solved(position):
            return remark("Solved", "There is nothing left to find.")
        solution = self._extend(position, budget)
        if solution is None:
            return self._mistake(positions, followed, budget, shown=self.puzzle.hints_show_mistakes)
        implied = self.puzzle.plain_marks(position)
        known = Position(
            position.placed, position.crossed | implied | self.puzzle.evident(position)
        )
        try:
            with (share := Budget(_SECONDS_FOR_A_STEP, within=budget)).enforced():
                step = next_step(self._ladder, known, share)
        except OutOfTimeError:
            budget.check()
            return _reveal(position, solution, "No step was found in time.")
        if step is None:
            why = "No technique applies here. The puzzle may have more than one solution."
            return _reveal(position, solution, why)
        return explain_step(step, position, implied, self._ladder.terms)

    def check(
        self, positions: Sequence[Position], budget: Budget, followed: int = 0
    ) -> Explanation:
        if self._extend(positions[-1], budget) is None:
            return self._mistake(positions, followed, budget, shown=True)
        return remark("Right so far", "Everything that you have placed and marked is correct.")

    def solution(self, position: Position, budget: Budget) -> Explanation:
        """Show a solution. If there are several, prefer one that agrees with the position."""
        solution = self._extend(position, budget)
        if solution is None and (solution := self._extend(Position(), budget)) is None:
            return _NO_SOLUTION
        return Explanation((ExplanationPage("Solution", _KEPT, position=Position(solution)),))

    def replay(self, budget: Budget) -> Explanation:
        solution = self._extend(Position(), budget)
        if solution is None:
            return _NO_SOLUTION
        with budget.enforced():
            graded = grade(self._ladder, budget)
        opening = f"The solve from an empty board, in {counted(len(graded.steps), 'step')}. {_KEPT}"
        last = (
            ExplanationPage("The end", "These steps leave only this solution.")
            if graded.solved
            else ExplanationPage(
                "No further step", "The techniques go no further. Here is a solution."
            )
        )
        first = ExplanationPage("Replay", opening, position=Position())
        pages = replay_pages(graded.steps, self._ladder.terms)
        return Explanation((first, *pages, last._replace(position=Position(solution))))

    def _extend(self, position: Position, budget: Budget) -> int | None:
        """Return a solution that agrees with the position, or None if there is none."""
        with budget.enforced(), Search(self.puzzle.model()) as search:
            return self._extend_by(search, position, budget)

    def _extend_by(self, search: Search, position: Position, budget: Budget) -> int | None:
        placed, crossed = position
        for known in self._solutions:
            if not placed & ~known and not crossed & known:
                return known
        found = search.find(budget, [*members(placed), *(~spot for spot in members(crossed))])
        if found is not None:
            self._solutions.append(found)
        return found

    def _mistake(
        self, positions: Sequence[Position], followed: int, budget: Budget, shown: bool
    ) -> Explanation:
        now = positions[-1]
        own = Position(now.placed & ~followed, now.crossed & ~followed)
        with budget.enforced(), Search(self.puzzle.model()) as search:
            for moves, correct in enumerate(reversed(positions)):  # noqa: B007
                if self._extend_by(search, correct, budget) is not None:
                    break
            else:
                return _NO_SOLUTION
            # A wrong move that was taken back by hand may have left its follow-on moves behind.
            suspects = own, Position(now.placed, own.crossed), now
            found = (self._wrong_spots(search, correct, each, budget) for each in suspects)
            wrong = next(filter(None, found))
        mended = Position(own.placed & ~wrong, own.crossed & ~wrong)
        if followed:
            mended = self.puzzle.follow_on(Position(), mended)
        count, ago = wrong.bit_count(), counted(moves, "move")
        title = "There is a mistake" if count == 1 else f"There are {count} mistakes"
        advice = f"go back {ago}, to your last correct position."
        told = ExplanationPage(title, f"The puzzle cannot be finished from here. You can {advice}")
        text = f"What is wrong is shown in red. Check again to clear it, or {advice}"
        red = ExplanationPage(title, text, Highlights(wrong=wrong))
        undo = "Undo returns to where you were."
        back = ExplanationPage("Right again", f"You went back {ago}. {undo}")
        cleared = ExplanationPage("Right again", f"What was wrong is cleared. {undo}")
        return Explanation(
            (red,) if shown else (told, red),
            Offer("Go back", correct, back, advances=False),
            "Show where",
            Offer("Clear", mended, cleared, advances=False),
        )

    def _wrong_spots(self, search: Search, correct: Position, now: Position, budget: Budget) -> int:
        """Return the spots that the player has got wrong since the last correct position.

        With several solutions, a spot counts as wrong if it conflicts with the spots kept before
        it.
        """
        kept, wrong = Position(correct.placed & now.placed, correct.crossed & now.crossed), 0
        for spot in members(now.placed & ~kept.placed | now.crossed & ~kept.crossed):
            bit = 1 << spot
            trial = Position(kept.placed | now.placed & bit, kept.crossed | now.crossed & bit)
            if self._extend_by(search, trial, budget) is None:
                wrong |= bit
            else:
                kept = trial
        return wrong


def _reveal(position: Position, solution: int, why: str) -> Explanation:
    bit = 1 << lowest(solution & ~position.placed)
    outcome = ExplanationPage(
        "Revealed", "This comes from a solution, not from a step.", Highlights(concluded=bit)
    )
    offer = Offer("Reveal a cell", Position(position.placed | bit, position.crossed), outcome)
    return remark("No step to show", f"You are right so far. {why}", offer)
