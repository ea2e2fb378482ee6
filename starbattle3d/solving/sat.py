"""Finds the solutions of a `Model` exactly, with the SAT solvers of python-sat."""

import copy
import math
import sys
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, Self

from pysat.solvers import Gluecard4, Minicard

from starbattle3d.errors import OutOfTimeError
from starbattle3d.solving.model import Model, literals
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget, checkpoint

Status = Literal["unique", "multiple", "none", "timeout"]

DOUBTS: dict[Status, str] = {
    "multiple": "has several solutions",
    "none": "has no solution",
    "timeout": "was not proved unique in time",
}
"""What to say of a puzzle that is not known to be unique."""

# After the first number of propagations a search gets the model's shortcuts. After the second it
# moves to a thread, where it can be interrupted.
_PLAIN_EFFORT = 6_000
_UNWATCHED_EFFORT = 100_000
_POLL_SECONDS = 0.02
# Gluecard heeds its limits only as it restarts, which on a larger model can take minutes.
_MANY_VARIABLES = 4_000
_CONSTRAINTS_BETWEEN_CHECKS = 2_000
# On Windows python-sat reads a limit into half of a variable, so a limited run may never end.
_LIMITS_WORK = sys.platform != "win32"
# A browser has no threads, so there a long search stops now and then to look at its budget.
_HAS_THREADS = sys.platform != "emscripten"
_SLICE = 500_000


class EffortSpentError(OutOfTimeError):
    """A search did as much work as it was allowed, and settled nothing."""


@dataclass(frozen=True)
class Verdict:
    status: Status
    solutions: tuple[int, ...]
    """The solutions found, as masks of spots: two for `multiple`, and at most one for `timeout`."""


def decide(model: Model, budget: Budget) -> Verdict:
    """Find a solution, and then prove that there is no other."""
    found: list[int] = []
    try:
        with Search(model, budget=budget) as search:
            while len(found) < 2 and (solution := search.find(budget)) is not None:
                found.append(solution)
                search.exclude(solution)
    except OutOfTimeError:
        return Verdict("timeout", tuple(found))
    statuses: tuple[Status, ...] = "none", "unique", "multiple"
    return Verdict(statuses[len(found)], tuple(found))


class Search:
    """An incremental solver for one model. The same calls always give the same answers."""

    def __init__(self, model: Model, *, loose: bool = False, budget: Budget | None = None) -> None:
        """`loose` picks the engine that is quicker on models with many solutions.

        With a `budget`, or one in force, loading the model may raise `OutOfTimeError`.
        """
        self._model = model
        self._engine = Minicard() if loose or model.variables > _MANY_VARIABLES else Gluecard4()
        self._loaded_limits = self._loaded_clauses = 0
        self._is_loaded = False
        self._load(budget)
        if model.eager:
            self.prefer(range(model.variables))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._engine.delete()

    def exclude(self, solution: int) -> None:
        clause = [-spot - 1 for spot in members(solution)]
        if self._model.may_nest:
            clause += [spot + 1 for spot in range(self._model.spots) if not solution >> spot & 1]
        self._engine.add_clause(clause)

    def require_any(self, terms: Iterable[int]) -> None:
        self._engine.add_clause(literals(terms))

    def prefer(self, terms: Iterable[int]) -> None:
        """Make the solver try these terms first."""
        self._engine.set_phases(literals(terms))

    def find(self, budget: Budget, assuming: Iterable[int] = (), effort: int = -1) -> int | None:
        """Return a solution in which the assumed terms hold, or None. Raises `OutOfTimeError`.

        An `effort` limits a long search to so many propagations, except on Windows.
        """
        budget.check()
        assumed = literals(assuming)
        if not self._is_loaded:
            self._load(budget)
        answer = None
        if shortcuts := self._model.shortcuts:
            answer = self._try(assumed, _PLAIN_EFFORT)
            if answer is None:
                self._add_shortcuts(shortcuts, budget)
        if answer is None:
            answer = self._try(assumed, _UNWATCHED_EFFORT)
        if answer is None:
            run = self._run_watched if _HAS_THREADS else self._run_in_slices
            answer = run(assumed, budget, budget.grant_long_search() if effort < 0 else effort)
        if answer is None:
            raise EffortSpentError("the search was cut short")
        if not answer:
            return None
        values = self._engine.get_model()[: self._model.spots]
        return mask_of(literal - 1 for literal in values if literal > 0)

    def _add_shortcuts(self, shortcuts: Callable[[Model], None], budget: Budget) -> None:
        # The shortcuts go into a copy, so that giving up halfway leaves the model as it was.
        extended = copy.copy(self._model)
        extended.clauses, extended.limits = [*extended.clauses], [*extended.limits]
        extended.shortcuts = None
        with budget.enforced():
            shortcuts(extended)
        self._model = extended
        self._load(budget)

    def _load(self, budget: Budget | None) -> None:
        """Load the constraints that the engine lacks. If time runs out, a later call resumes."""
        model, share, self._is_loaded = self._model, _CONSTRAINTS_BETWEEN_CHECKS, False
        # The engine reports only on the variables that it has heard of.
        self._engine.add_clause([model.variables or 1, -(model.variables or 1)])
        while self._loaded_limits < len(model.limits) or self._loaded_clauses < len(model.clauses):
            if budget:
                budget.check()
            checkpoint()
            if limits := model.limits[self._loaded_limits : self._loaded_limits + share]:
                for chosen, most in limits:
                    self._engine.add_atmost(chosen, most)
                self._loaded_limits += len(limits)
            else:
                clauses = model.clauses[self._loaded_clauses : self._loaded_clauses + share]
                for clause in clauses:
                    self._engine.add_clause(clause)
                self._loaded_clauses += len(clauses)
        self._is_loaded = True

    def _try(self, assumed: list[int], propagations: int) -> bool | None:
        """Search briefly on this thread. The answer is None if that settles nothing."""
        return self._run(assumed, propagations) if _LIMITS_WORK else None

    def _run(self, assumed: list[int], propagations: int) -> bool | None:
        if _LIMITS_WORK:
            self._engine.prop_budget(propagations)
        # python-sat lets other threads run only in this mode.
        answer: bool | None = self._engine.solve_limited(assumed, expect_interrupt=True)
        return answer

    def _run_in_slices(self, assumed: list[int], budget: Budget, propagations: int) -> bool | None:
        answer, left = None, propagations if propagations > 0 else math.inf
        while answer is None and left > 0:
            # Slices must not use up the steps of an `Allowance`.
            if budget.spent:
                budget.check()
            answer = self._run(assumed, int(min(left, _SLICE)))
            left -= _SLICE
        return answer

    def _run_watched(self, assumed: list[int], budget: Budget, propagations: int) -> bool | None:
        """Search on another thread, so that this one can notice the budget and Ctrl-C."""
        answers: list[bool | None] = []
        finished = threading.Event()

        def work() -> None:
            try:
                answers.append(self._run(assumed, propagations))
            finally:
                finished.set()

        threading.Thread(target=work, daemon=True).start()
        try:
            while not finished.wait(_POLL_SECONDS):
                # Waiting must not use up the steps of an `Allowance`.
                if budget.spent:
                    budget.check()
        finally:
            self._engine.interrupt()
            finished.wait()
            self._engine.clear_interrupt()
        return answers[0]
