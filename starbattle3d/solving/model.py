"""The constraints that the exact solver works on. Each game derives them from its rules."""

from collections.abc import Callable, Iterable, Sequence

from starbattle3d.support.budget import checkpoint

_LONG_CLAUSE = 64


class Model:
    """Clauses and counts over true-or-false variables; `~v` means "not v".

    Variables below `spots` are the answer. The rest are helpers, which follow from the answer.
    """

    def __init__(self, spots: int, *, may_nest: bool = False, eager: bool = False) -> None:
        self.spots = spots
        self.may_nest = may_nest
        """Whether one solution might contain another. If none can, excluding one is cheaper."""
        self.eager = eager
        """Whether the solver should try filling a spot before it tries leaving it empty."""
        self.variables = spots
        self.clauses: list[list[int]] = []
        self.limits: list[tuple[list[int], int]] = []
        self.shortcuts: Callable[[Model], None] | None = None
        """A function that adds redundant constraints. It is called only if a search is hard."""

    def new_variable(self) -> int:
        self.variables += 1
        return self.variables - 1

    def any_of(self, terms: Iterable[int]) -> None:
        self.clauses.append(clause := literals(terms))
        if len(clause) > _LONG_CLAUSE:
            checkpoint()

    def count(self, terms: Iterable[int], least: int, most: int) -> None:
        chosen = literals(terms)
        if least > min(most, len(chosen)):
            self.clauses.append([])
            return
        if most == 0:
            self.clauses += [[-literal] for literal in chosen]
        elif most < len(chosen):
            self.limits.append((chosen, most))
        if least == len(chosen):
            self.clauses += [[literal] for literal in chosen]
        elif least == 1:
            self.clauses.append(chosen)
        elif least > 1:
            self.limits.append(([-literal for literal in chosen], len(chosen) - least))

    def either(self, terms: Sequence[int]) -> int:
        """Return a variable that is true exactly when one of the terms is."""
        if len(terms) == 1:
            return terms[0]
        joined = self.new_variable()
        self.any_of([~joined, *terms])
        self.clauses += [[joined + 1, -literal] for literal in literals(terms)]
        return joined


def literals(terms: Iterable[int]) -> list[int]:
    """Convert terms to SAT literals, which count from 1. A negated `~v` is already `-(v + 1)`."""
    return [term + 1 if term >= 0 else term for term in terms]
