"""Supposition: assume one thing, and follow a chain of simple links to a contradiction.

The marks that plainly follow from a piece are not links, and no chain assumes a second thing.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from starbattle3d.solving.links import Link, LinkRules
from starbattle3d.solving.position import Assumption, Position
from starbattle3d.support.bits import members
from starbattle3d.support.budget import checkpoint

# Cutting a chain down is dear, so a hasty search cuts only this many that turn out too long.
_CUTS_IN_HASTE = 6
# A chain seldom loses more than this share of the links that its contradiction leans on.
_MOST_SHRINKAGE = 3


class Chain(NamedTuple):
    assumption: Assumption
    links: tuple[Link, ...]
    broken: int
    """The subject whose rule can no longer be met."""


@dataclass(slots=True)
class _Trial:
    """One assumption, followed a round at a time. A round takes every link that holds."""

    assumption: Assumption
    position: Position
    changed: int
    taken: list[tuple[Link, int]]
    """Each link so far, with the spots that it and its plain marks decided."""
    broken: list[int]


class ChainSearch:
    """It serves one solve, and tries first the assumptions that last ended in a contradiction."""

    def __init__(self, spots: int, rules: LinkRules) -> None:
        self._spots, self._rules = spots, rules
        self._position: Position | None = None
        self._trials: list[_Trial] = []
        self._rounds = 0
        self._uncut: list[Chain] = []
        self._best: Chain | None = None
        self._doomed: list[Chain] = []

    def shortest(self, position: Position, most_links: float, thorough: bool) -> Chain | None:
        """Asking again about the same position, with more links, goes on from the last search."""
        if position != self._position:
            self._start(position)
        while self._trials and self._rounds <= most_links:
            if self._best and len(self._best.links) <= self._rounds:
                break
            self._uncut += self._round()
            self._rounds += 1
            self._cut_down(position, most_links, thorough)
            if not thorough and self._best and len(self._best.links) <= most_links:
                break
        self._cut_down(position, most_links, thorough)
        return self._best if self._best and len(self._best.links) <= most_links else None

    def left_over(self, position: Position, most_links: int) -> Chain | None:
        """A chain from the last search that still holds, which saves searching again."""
        open_ = self._spots & ~position.placed & ~position.crossed
        self._doomed = [chain for chain in self._doomed if open_ >> chain.assumption[0] & 1]
        for chain in self._doomed[:_CUTS_IN_HASTE]:
            holds = len(chain.links) <= most_links and self._replayed(chain, position)
            if holds:
                return self._cut(holds, position)
        return None

    def _start(self, position: Position) -> None:
        self._position, self._rounds, self._uncut, self._best = position, 0, [], None
        self._doomed = []
        spots = members(self._spots & ~position.placed & ~position.crossed)
        self._trials = []
        for assumption in [(spot, filled) for filled in (True, False) for spot in spots]:
            checkpoint()
            after = assume(self._rules, assumption, position)
            self._trials.append(_Trial(assumption, after, _difference(after, position), [], []))

    def _round(self) -> list[Chain]:
        chains: list[Chain] = []
        for trial in self._trials:
            checkpoint()
            self._advance(trial)
            chains += self._traced_back(trial)
        self._trials = [trial for trial in self._trials if trial.changed and not trial.broken]
        return chains

    def _advance(self, trial: _Trial) -> None:
        rules, found = self._rules, list[Link]()
        start = position = trial.position
        for subject in rules.subjects(trial.changed):
            links = rules.links(subject, start)
            if links is None:
                trial.broken.append(subject)
            elif links:
                found += links
        if trial.broken:
            return
        for link in found:
            # Where two links disagree the first stands, and the other's rule is then broken.
            unknown = ~(position.placed | position.crossed)
            if link.place & position.crossed or not (link.place | link.cross) & unknown:
                continue
            after = follow(rules, link.place & unknown, link.cross & unknown, position)
            trial.taken.append((link, _difference(after, position)))
            position = after
        trial.position, trial.changed = position, _difference(position, start)

    def _traced_back(self, trial: _Trial) -> Iterator[Chain]:
        """For each contradiction, the links that decided something which it leans on."""
        for subject in trial.broken:
            wanted, links = self._rules.basis(subject), []
            for link, decided in reversed(trial.taken):
                if decided & wanted:
                    links.append(link)
                    wanted |= self._rules.basis(link.subject)
            yield Chain(trial.assumption, tuple(reversed(links)), subject)

    def _cut_down(self, position: Position, most_links: float, thorough: bool) -> None:
        self._uncut.sort(key=lambda chain: len(chain.links), reverse=True)
        cuts = 0
        while self._uncut and (thorough or cuts < _CUTS_IN_HASTE):
            enough = self._rounds - 1 if thorough else most_links
            if self._best and len(self._best.links) <= enough:
                break
            if not thorough and len(self._uncut[-1].links) > _MOST_SHRINKAGE * (most_links + 1):
                break
            cuts += 1
            if holds := self._replayed(self._uncut.pop(), position):
                chain = self._cut(holds, position)
                self._doomed.append(chain)
                if self._best is None or len(chain.links) < len(self._best.links):
                    self._best = chain
        self._doomed += (chain for chain in self._uncut[::-1] if len(chain.links) <= most_links)
        self._doomed.sort(key=lambda chain: len(chain.links))

    def _cut(self, chain: Chain, position: Position) -> Chain:
        """Drop each link that the contradiction can do without."""
        index = len(chain.links)
        while (index := min(index, len(chain.links)) - 1) >= 0:
            checkpoint()
            rest = chain.links[:index] + chain.links[index + 1 :]
            chain = self._replayed(chain._replace(links=rest), position) or chain
        return chain

    def _replayed(self, chain: Chain, position: Position) -> Chain | None:
        """The chain with each link found afresh after those before it, if it still holds."""
        rules, links = self._rules, list[Link]()
        position = assume(rules, chain.assumption, position)
        for old in chain.links:
            offered = rules.links(old.subject, position)
            if offered is None:
                return Chain(chain.assumption, tuple(links), old.subject)
            for link in offered:
                if link.technique == old.technique and link.other == old.other:
                    links.append(link)
                    position = follow(rules, link.place, link.cross, position)
                    break
        if rules.links(chain.broken, position) is None:
            return chain._replace(links=tuple(links))
        return None


def assume(rules: LinkRules, assumption: Assumption, position: Position) -> Position:
    spot, filled = assumption
    return follow(rules, filled << spot, (not filled) << spot, position)


def follow(rules: LinkRules, place: int, cross: int, position: Position) -> Position:
    """The position with these pieces and marks, and the marks that plainly follow."""
    placed = position.placed | place
    if place:
        cross |= rules.plain_marks(place, placed) & ~placed
    return Position(placed, position.crossed | cross)


def _difference(later: Position, earlier: Position) -> int:
    return later.placed ^ earlier.placed | later.crossed ^ earlier.crossed
