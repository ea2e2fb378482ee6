"""Works out in which correct positions the sentences of a step are true.

In a correct position every spot of the solution is open or holds its piece, and no other spot holds
one. So "this line still needs two stars" is the same as "these two spots are open", and all that a
sentence relies on can be said by which spots are open.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from starbattle3d.games import Puzzle
from starbattle3d.solving import Area, Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import mask_of


class Premises(NamedTuple):
    shut: int
    """None of these spots may be open. That alone makes the step's conclusion follow."""
    kept: int = 0
    """Each of these spots must be open, or a sentence would be false.

    If the player has shut one, the page hides the moves that did so while it tells the step.
    """
    some: tuple[int, ...] = ()
    """So must one spot, at least, of each of these sets."""

    def hold(self, open_: int) -> bool:
        return not (self.shut & open_ or self.kept & ~open_) and all(s & open_ for s in self.some)


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def is_skippable(page: ProofPage, step: SolveStep, explanation: Proof) -> bool:
    """Whether the page is only about some of the step's marks, and goes once they are made."""
    return bool(page.spots) and not page.spots & ~step.cross and not explanation.chain


class Reader:
    """Reads the steps of one puzzle for their premises."""

    def __init__(self, puzzle: Puzzle, solution: int) -> None:
        self.solution, self._playable = solution, puzzle.playable
        size = len(puzzle.board)
        self._layers = [(1 << size) - 1 << piece * size for piece in range(len(puzzle.pieces))]
        rules = puzzle.checker.rules
        self._counts = [
            mask_of(count.spots) for count in (*rules.lines, *rules.regions, *rules.numbers)
        ]
        # The spots that the rules of a line, or of an area's cells, are about.
        self._ruled: dict[int | tuple[int, ...], int] = defaultdict(int)
        for line in rules.lines:
            self._ruled[line.owner] |= mask_of(line.spots)
        for region in rules.regions:
            self._ruled[region.spots] = mask_of(region.spots)
        for number in rules.numbers:
            self._ruled[number.owner,] = mask_of(number.spots)
        for beam in rules.beams:
            lit = mask_of(beam.spots)
            for cell in beam.spots:
                self._ruled[cell,] |= lit
        self._ruled_out = cache(lambda placed: puzzle.checker.ruled_out(Position(placed)))

    def open(self, position: Position) -> int:
        """Return the spots that have no piece or mark, and that no piece plainly rules out."""
        placed, crossed = position
        return self._playable & ~(placed | crossed | self._ruled_out(placed))

    def by_piece(self, spots: int) -> list[int]:
        """Split spots by their kind of piece, since a conclusion counts each kind by itself."""
        return [spots & layer for layer in self._layers]

    def spots_of(self, areas: Iterable[Area], *roles: str) -> Iterator[int]:
        """Yield the spots of the rule that each area in these roles stands for."""
        for area in areas:
            if area.role in roles:
                yield self._ruled[area.cells if area.line is None else area.line]

    def premises(self, step: SolveStep, explanation: Proof, open_: int) -> Premises:
        """Return the premises of a step that was found while these spots were open."""
        shut, kept, some = 0, step.place, self.by_piece(step.cross)
        for link in explanation.chain or (step,):
            told = link.explain() if explanation.chain else explanation
            areas = told.areas
            subjects = list(self.spots_of(areas, "subject"))
            others = list(self.spots_of(areas, "other"))
            named = union(subjects + others)
            shut |= link.basis & named | told.spots
            if explanation.lasting:
                some += [spots & self.solution for spots in subjects]
                continue
            # The pieces in what the step names must be the same, since it counts them.
            counted, wanted = named, union(subjects) & open_
            if not self._playable & ~link.basis and any(p.ways for p in told.pages):
                # A list of the ways to place some pieces minds every line and region they are in.
                counted |= union(spots for spots in self._counts if spots & wanted)
            shut |= counted & self.solution
            kept |= counted & self.solution
            some.append(union(others) & wanted)
            if explanation.chain:
                # With one more piece, a supposed one might fill a rule and take a link's spots.
                tried = union(page.tried.placed for page in told.pages)
                near = (spots for spots in self._counts if spots & tried and spots & named & open_)
                kept |= union(near) & self.solution
        for page in explanation.all_pages:
            skippable = is_skippable(page, step, explanation)
            kept |= page.tried.placed & ~(page.spots if skippable else 0)
            if not all(way.fails for way in page.ways):
                # The sentence counts the ways, so none of them may have been ruled out.
                kept |= union(way.tried.placed for way in page.ways)
            # What a page counts or points at must not have become empty.
            some += self.by_piece(page.concluded & page.tried.crossed)
            some.append(0 if skippable else page.spots)
            if page.groups_are == CLUMPS:
                kept |= mask_of(cell for cell, _ in page.numbers)
            if not explanation.lasting:
                some += (mask_of(area.cells) for area in page.areas if area.role == "group")
        kept &= open_
        sets = {spots & open_ for spots in some if not spots & kept} - {0}
        return Premises(shut & self._playable & ~open_, kept, tuple(sorted(sets)))
