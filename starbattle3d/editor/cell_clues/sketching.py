"""Makes and varies sketches: clues that keep a draft's locked cells, with one solution of them."""

from collections.abc import Sequence
from random import Random
from typing import Generic, Literal, NamedTuple

from starbattle3d.editor.cell_clues.clues import CellClues, Clues, most_of
from starbattle3d.editor.cell_clues.locks import ClueLocks
from starbattle3d.editor.spec import Design, Kind
from starbattle3d.solving import Search
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

Change = Literal["add", "move", "remove", "answer"]
"""A clue cell is added, moved or removed, or the answer changes."""
_REPAIRS = 60
_SHARE_OF_SIDESTEPS = 0.15
_SHARE_FILLED_FIRST = 0.3


class Sketch(NamedTuple):
    clue_cells: frozenset[int]
    clues: Clues
    """Every clue cell that is not locked has its full value."""
    answer: int


class Sketcher(Generic[Kind]):
    def __init__(
        self,
        game: CellClues[Kind],
        design: Design[Kind],
        locks: ClueLocks[Kind],
        random: Random,
        budget: Budget,
    ) -> None:
        self._game, self._locks, self._random, self._budget = game, locks, random, budget
        self._draft, self._board = design.puzzle, design.puzzle.board
        self._drawn_clue_cells = game.clue_cells(self._draft)
        self.values = {
            c: clue for c, clue in game.read(self._draft).items() if clue != game.unnumbered
        }
        """The setter's clues that say something."""
        self._pins: list[int] = []
        """What every answer must have, as terms for the solver."""

    def first(self, target: int, whole: bool, filled_up: bool) -> Sketch | None:
        """Keep the locked clues, then as much of the target as fits, and then the other clues.

        With `whole`, a target that needs no more pieces never gets any.
        """
        size, random = len(self._board), self._random
        pieces = {spot % size for spot in members(target)}
        orbits = [o for o in dict.fromkeys(self._locks.orbits.values()) if pieces.isdisjoint(o)]
        clue_cells = self._locks.clue_cells.union(
            *(o for o in orbits if self._drawn_clue_cells & set(o))
        )
        beside_clues = {near for cell in self.values for near in self._board.neighbours[cell]}
        spots = range(size * len(self._draft.pieces))
        nothing_else = (
            [~spot for spot in spots if not target >> spot & 1] if whole and target else []
        )
        if nothing_else and self._answer(frozenset(clue_cells), {}, nothing_else) == target:
            filled_up = False
        for orbit in random.sample(orbits, len(orbits)) if filled_up else ():
            room = len(clue_cells) + len(orbit) / 2 <= self._game.usual_share * size
            if room and beside_clues.isdisjoint(orbit):
                clue_cells.update(orbit)
        if (start := self._repaired(frozenset(clue_cells), members(target))) is None:
            return None
        layout, self._pins = start
        locked = self._locks.clues
        others = [
            (cell, clue)
            for cell, clue in self.values.items()
            if cell not in locked and (cell in layout) == (cell in self._drawn_clue_cells)
        ]
        random.shuffle(others)
        kept = most_of(
            others, lambda some: self._answer(layout, locked | dict(some), self._pins) is not None
        )
        liked = sum(1 << spot for spot in spots if random.random() < _SHARE_FILLED_FIRST)
        exact = self._pins + nothing_else
        if nothing_else and self._answer(layout, locked | dict(kept), exact) is not None:
            self._pins = exact
        return self._sketch(layout, locked | dict(kept), liked)

    def varied(
        self, sketch: Sketch, undecided: int, changes: Sequence[Change], bold: bool
    ) -> Sketch | None:
        """Make one of the `changes`, near the spots that are in `undecided`.

        Only a `bold` change may touch what the setter drew.
        """
        random, orbits, clue_cells = self._random, self._locks.orbits, sketch.clue_cells
        spot = (
            random.choice(members(undecided)) if undecided else random.randrange(len(self._board))
        )
        cell, asked = spot % len(self._board), []
        kind = random.choice(changes)
        if kind in ("move", "remove"):
            loose = [
                clue_cell
                for clue_cell in sorted(clue_cells)
                if clue_cell in orbits
                and (bold or self._drawn_clue_cells.isdisjoint(orbits[clue_cell]))
            ]
            if loose:
                clue_cells = clue_cells.difference(orbits[random.choice(loose)])
            else:
                kind = "answer"
        if kind in ("move", "add"):
            place = cell if random.random() < 0.5 else self._near(cell)
            clue_cells = clue_cells.union(orbits.get(place, ()))
        if kind == "answer":
            asked = [~spot if sketch.answer >> spot & 1 else spot]
        elif clue_cells == sketch.clue_cells:
            return None
        forgets = bold and random.random() < 0.5
        heeded = {
            c: clue
            for c, clue in self.values.items()
            if sketch.clues.get(c) == clue
            and (c in clue_cells) == (c in self._drawn_clue_cells)
            and not (forgets and c in clue_cells)
        }
        heeded |= self._locks.clues
        if not asked and self._game.survives(
            sketch.answer, puzzle := self._puzzle(clue_cells, heeded)
        ):
            clues = self._game.fitted(puzzle, sketch.answer)
            if all(clues.get(cell, clue) == clue for cell, clue in heeded.items()):
                return Sketch(clue_cells, clues | heeded, sketch.answer)
        return self._sketch(clue_cells, heeded, sketch.answer, asked)

    def _near(self, cell: int) -> int:
        """Pick a neighbour, or a cell in line with this one or with a neighbour."""
        board, random = self._board, self._random
        cell = random.choice([cell, *board.neighbours[cell]])
        if board.lines_through[cell] and random.random() < 0.6:
            return random.choice(board.lines[random.choice(board.lines_through[cell])].cells)
        return cell

    def _repaired(
        self, clue_cells: frozenset[int], target: list[int]
    ) -> tuple[frozenset[int], list[int]] | None:
        """Add and remove clue cells until the locked clues and most of the target hold."""
        random, orbits = self._random, self._locks.orbits
        unmet, pins = self._unmet(clue_cells, target)
        for _ in range(_REPAIRS):
            missed = [spot % len(self._board) for spot in target if spot not in pins]
            if not (unmet or missed):
                break
            if orbit := orbits.get(self._near(random.choice(unmet or missed))):
                other = clue_cells.symmetric_difference(orbit)
                still, held = self._unmet(other, target)
                gain = (len(unmet) - len(still), len(held) - len(pins))
                sidestep = unmet and gain == (0, 0) and random.random() < _SHARE_OF_SIDESTEPS
                if gain > (0, 0) or sidestep:
                    clue_cells, unmet, pins = other, still, held
        return None if unmet else (clue_cells, pins)

    def _unmet(self, clue_cells: frozenset[int], target: list[int]) -> tuple[list[int], list[int]]:
        """Return the cells whose clues cannot hold, and the spots of the target that can."""
        locked = self._locks.clues
        if self._answer(clue_cells, locked, []) is not None:
            return [], most_of(
                target, lambda some: self._answer(clue_cells, locked, some) is not None
            )
        if self._answer(clue_cells, {}, []) is None:
            return sorted(clue_cells | locked.keys()) or [0], []
        met = most_of(
            list(locked.items()), lambda some: self._answer(clue_cells, dict(some), []) is not None
        )
        return sorted(locked.keys() - dict(met).keys()), []

    def _puzzle(self, clue_cells: frozenset[int], heeded: Clues) -> Kind:
        return self._game.write(self._draft, dict.fromkeys(clue_cells, self._game.plain) | heeded)

    def _answer(
        self,
        clue_cells: frozenset[int],
        heeded: Clues,
        pins: Sequence[int],
        liked: int | None = None,
    ) -> int | None:
        model = self._game.model(self._puzzle(clue_cells, heeded), heeded)
        with Search(model, loose=True) as search:
            if liked is not None:
                search.prefer(s if liked >> s & 1 else ~s for s in range(model.spots))
            return search.find(self._budget, pins)

    def _sketch(
        self, clue_cells: frozenset[int], heeded: Clues, liked: int, asked: Sequence[int] = ()
    ) -> Sketch | None:
        answer = self._answer(clue_cells, heeded, [*self._pins, *asked], liked)
        if answer is None:
            return None
        puzzle = self._puzzle(clue_cells, heeded)
        answer |= puzzle.scenery.given
        return Sketch(clue_cells, self._game.fitted(puzzle, answer) | heeded, answer)
