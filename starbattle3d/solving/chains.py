"""The last resort: assume one thing, and follow simple steps to a contradiction. Never nested."""

from functools import partial

from starbattle3d.solving.position import Assumption, Position
from starbattle3d.solving.rounds import take_round
from starbattle3d.solving.steps import Ladder, Proof, ProofPage, SolveStep
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget, checkpoint

NAME = "supposition"

# Comparing every assumption afresh at every step is affordable only on a board of this size.
_MANY_OPEN_SPOTS = 150
_RUNNERS_UP = 4


class Supposer:
    """Finds the suppositions of one solve, whose positions only ever gain knowledge."""

    def __init__(self, ladder: Ladder) -> None:
        self._ladder = ladder
        # By the number of follow-ups: where harmless assumptions came to rest, and which others
        # led to a contradiction, shortest first.
        self._rests: dict[int, dict[Assumption, Position]] = {n: {} for n in ladder.follow_ups}
        self._doomed: dict[int, list[Assumption]] = {n: [] for n in ladder.follow_ups}

    def step(self, position: Position, budget: Budget, strong: bool = True) -> SolveStep | None:
        """Unless `strong` steps are allowed, a chain has only the simplest."""
        open_ = self._ladder.undecided(position)
        everything = [(spot, filled) for filled in (True, False) for spot in members(open_)]
        costly = open_.bit_count() > _MANY_OPEN_SPOTS
        for count in self._ladder.follow_ups[: None if strong else 1]:
            # Where a full search is dear, the last one's runners-up are used up first.
            doomed = [known for known in self._doomed[count] if open_ >> known[0] & 1]
            found = self._chains(count, doomed[:_RUNNERS_UP], position, budget) if costly else []
            if not found:
                found = self._chains(count, everything, position, budget)
                self._doomed[count] = [assumption for assumption, _ in found]
            if found:
                chain = self._retold(count, found[0][1], position)
                first, explain = chain[0], partial(_explain, chain)
                return SolveStep(
                    NAME, first.cross, first.place, self._ladder.spots, explain, len(chain)
                )
            costly = True
        return None

    def _chains(
        self, count: int, assumptions: list[Assumption], position: Position, budget: Budget
    ) -> list[tuple[Assumption, list[SolveStep]]]:
        """The assumptions that end in a contradiction, each with its chain, the shortest first."""
        rests, found = self._rests[count], []
        # Whatever follows from a harmless assumption is harmless too.
        harmless = position
        for spot, filled in assumptions:
            if (harmless.placed if filled else harmless.crossed) >> spot & 1:
                continue
            budget.check()
            end: SolveStep | Position | None = None
            if rest := rests.pop((spot, filled), None):
                resumed = _union(rest, position)
                if not resumed.placed & resumed.crossed:
                    end = rest if resumed == rest else self._follow(count, resumed, [])
            if not isinstance(end, Position):
                rounds = [[_assumption(self._ladder, spot, filled)]]
                end = self._follow(count, rounds[0][0].after(position), rounds)
            if isinstance(end, Position):
                rests[spot, filled] = end
                harmless = _union(harmless, end)
            else:
                found.append(((spot, filled), _needed(rounds, end)))
        return sorted(found, key=lambda item: len(item[1]))

    def _retold(self, count: int, chain: list[SolveStep], position: Position) -> list[SolveStep]:
        """Find each step of a chain afresh, in the position that the steps before it lead to.

        The search takes a round of steps at once, so their words may not fit that position.
        """
        ladder, retold, reached = self._ladder, chain[:1], chain[0].after(position)
        for link in chain[1:-1]:
            techniques = sorted(ladder.techniques[:count], key=lambda t: t.name != link.technique)
            while ladder.contradiction(reached) is None and (
                wanted := (link.place | link.cross) & ladder.undecided(reached)
            ):
                steps = (s._replace(level=t.level) for t in techniques for s in t.find(reached))
                step = next((s for s in steps if (s.place | s.cross) & wanted), None)
                if step is None:
                    return chain
                retold.append(step)
                reached = step.after(reached)
        contradiction = ladder.contradiction(reached)
        return [*retold, contradiction] if contradiction else chain

    def _follow(
        self, count: int, position: Position, rounds: list[list[SolveStep]]
    ) -> SolveStep | Position:
        """Take steps until there is a contradiction to return, or else the last position."""
        techniques = self._ladder.techniques[:count]
        while (contradiction := self._ladder.contradiction(position)) is None:
            checkpoint()
            steps, position = take_round(techniques, position)
            if not steps:
                return position
            rounds.append(steps)
        return contradiction


def _union(one: Position, other: Position) -> Position:
    return Position(one.placed | other.placed, one.crossed | other.crossed)


def _needed(rounds: list[list[SolveStep]], contradiction: SolveStep) -> list[SolveStep]:
    """Work back from the contradiction, keeping only the conclusions that something relies on."""
    chain, wanted = [contradiction], contradiction.basis
    for steps in rounds[:0:-1]:
        kept = [
            step._replace(place=step.place & wanted, cross=step.cross & wanted)
            for step in steps
            if (step.place | step.cross) & wanted
        ]
        chain += kept[::-1]
        for step in kept:
            wanted |= step.basis
    return [rounds[0][0], *chain[::-1]]


def _assumption(ladder: Ladder, spot: int, filled: bool) -> SolveStep:
    def explain() -> Proof:
        return Proof(
            (ProofPage(f"Suppose that {ladder.describe(spot, filled)}.", spots=1 << spot),),
            ProofPage(f"That cannot be, so {ladder.describe(spot, not filled)}.", spots=1 << spot),
        )

    return SolveStep(NAME, filled << spot, (not filled) << spot, 0, explain, level="expert")


def _explain(chain: list[SolveStep]) -> Proof:
    """Each page shows all that has been supposed so far."""
    assumption = chain[0].explain()
    supposed = chain[0].after(Position())
    pages = [assumption.pages[0]._replace(tried=supposed)]
    for link in chain[1:]:
        explanation = link.explain()
        reasons, conclusion = list(explanation.pages), explanation.conclusion
        if conclusion and conclusion.text.startswith("So "):
            last = reasons.pop()
            so = "and so" if ", so " in last.text else "so"
            conclusion = last._replace(text=f"{last.text[:-1]}, {so} {conclusion.text[3:]}")
        pages += [page._replace(tried=_union(page.tried, supposed)) for page in reasons]
        supposed = link.after(supposed)
        if conclusion:
            pages.append(
                conclusion._replace(
                    tried=_union(conclusion.tried, supposed), concluded=link.place | link.cross
                )
            )
    return Proof(tuple(pages), assumption.conclusion, tuple(chain))
