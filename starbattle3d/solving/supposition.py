"""The last resort: assume one thing, and follow simple steps to a contradiction. Never nested."""

from functools import partial

from starbattle3d.solving.position import Position
from starbattle3d.solving.rounds import take_round
from starbattle3d.solving.steps import Explanation, Ladder, Step
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget, checkpoint

NAME = "supposition"


Assumption = tuple[int, bool]
"""A spot, and whether it is supposed to be filled."""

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

    def step(self, position: Position, budget: Budget) -> Step | None:
        open_ = self._ladder.undecided(position)
        everything = [(spot, filled) for filled in (True, False) for spot in members(open_)]
        costly = open_.bit_count() > _MANY_OPEN_SPOTS
        for count in self._ladder.follow_ups:
            # Where a full search is dear, the last one's runners-up are used up first.
            doomed = [known for known in self._doomed[count] if open_ >> known[0] & 1]
            found = self._chains(count, doomed[:_RUNNERS_UP], position, budget) if costly else []
            if not found:
                found = self._chains(count, everything, position, budget)
                self._doomed[count] = [assumption for assumption, _ in found]
            if found:
                chain = found[0][1]
                first, explain = chain[0], partial(_explain, chain)
                return Step(NAME, first.cross, first.place, self._ladder.spots, explain, len(chain))
            costly = True
        return None

    def _chains(
        self, count: int, assumptions: list[Assumption], position: Position, budget: Budget
    ) -> list[tuple[Assumption, list[Step]]]:
        """The assumptions that end in a contradiction, each with its chain, the shortest first."""
        rests, found = self._rests[count], []
        # Whatever follows from a harmless assumption is harmless too.
        harmless = position
        for spot, filled in assumptions:
            if (harmless.placed if filled else harmless.crossed) >> spot & 1:
                continue
            budget.check()
            end: Step | Position | None = None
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

    def _follow(self, count: int, position: Position, rounds: list[list[Step]]) -> Step | Position:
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


def _needed(rounds: list[list[Step]], contradiction: Step) -> list[Step]:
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


def _assumption(ladder: Ladder, spot: int, filled: bool) -> Step:
    def explain() -> Explanation:
        return Explanation(
            f"Suppose that {ladder.describe(spot, filled)}.",
            f"That cannot be, so {ladder.describe(spot, not filled)}.",
            spots=1 << spot,
        )

    return Step(NAME, filled << spot, (not filled) << spot, 0, explain)


def _explain(chain: list[Step]) -> Explanation:
    assumption, contradiction = chain[0].explain(), chain[-1].explain()
    between = len(chain) - 2
    lead = (
        ""
        if between == 0
        else " Follow it for " + (f"{between} steps." if between > 1 else "one step.")
    )
    return Explanation(
        f"{assumption.reason}{lead} {contradiction.reason}",
        assumption.conclusion,
        contradiction.areas,
        assumption.spots,
        tuple(chain),
    )
