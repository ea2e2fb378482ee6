"""Akari's techniques. A step's basis includes the walls whose numbers it uses."""

from collections.abc import Iterator
from functools import partial

from starbattle3d.games.akari import counts, sentences
from starbattle3d.games.akari.corridors import Corridors
from starbattle3d.games.akari.links import AkariLinks, starving
from starbattle3d.solving import Counting, Ladder, Position, SolveStep, Technique, Watch
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import paced


class AkariTechniques:
    """The techniques that run at every step are watched. The rest scan only the open part."""

    def __init__(self, corridors: Corridors, numbers: dict[int, int]) -> None:
        board = corridors.board
        self._numbers = numbers
        self._sight = sight = corridors.sight
        self._white = white = mask_of(corridors.white)
        self._beside = {wall: mask_of(board.neighbours[wall]) & white for wall in paced(numbers)}
        self._walls_at = walls_at = [0] * len(board)
        for wall in numbers:
            for cell in board.neighbours[wall]:
                walls_at[cell] |= 1 << wall
        walls = mask_of(numbers)
        anything = [seen | beside for seen, beside in zip(paced(sight), walls_at, strict=True)]
        self._faults = Watch(white | walls, anything, self._fault, lasting=True)
        self._counts = Watch(walls, walls_at, self._number)
        self._bulbs = Watch(white, sight, self._light, placed_only=True)
        self._lighters = Watch(white, sight, self._only_lighter)
        self.ladder = Ladder(
            white,
            (
                Technique("light", "easy", 0, self._bulbs),
                Technique("number", "easy", 1, self._counts),
                Technique("only lighter", "easy", 2, self._lighters),
                Technique("starved number", "medium", 4, self._starved_numbers),
                Technique("starved cell", "medium", 7, self._starved_cells),
                Technique("shared cells", "hard", 15, self._shared_cells),
            ),
            self._faults.first,
            links=AkariLinks(sight, self._beside, walls_at, numbers),
            counting=Counting(
                lambda position: list(
                    counts.limits(
                        corridors,
                        self._open(position),
                        self._wanting(position),
                        self._dark(position),
                    )
                ),
                lambda count, _: counts.count_step(corridors, numbers, count),
            ),
            terms=sentences.TERMS,
        )

    def set_number(self, wall: int, number: int | None) -> None:
        """For the generator. The wall must have had a number at the start."""
        if number is None:
            del self._numbers[wall]
        else:
            self._numbers[wall] = number
        self._faults.stir(1 << wall)
        self._counts.stir(1 << wall)

    def _open(self, position: Position) -> int:
        return self._white & ~(position.placed | position.crossed)

    def _left(self, wall: int, position: Position) -> tuple[int, int]:
        """A number's open cells, and the bulbs that it still needs."""
        beside = self._beside[wall]
        need = self._numbers[wall] - (beside & position.placed).bit_count()
        return beside & ~(position.placed | position.crossed), need

    def _basis(self, wall: int) -> int:
        return self._beside[wall] | 1 << wall

    def _fault(self, cell: int, position: Position) -> SolveStep | None:
        if cell in self._numbers:
            cells, need = self._left(cell, position)
            if not 0 <= need <= cells.bit_count():
                told = partial(sentences.broken_number, cell, self._numbers[cell], need < 0)
                return SolveStep("contradiction", 0, 0, self._basis(cell), told)
        elif seen := self._sight[cell]:
            bulbs = seen & position.placed
            if not bulbs and seen & position.crossed == seen:
                return SolveStep("contradiction", 0, 0, seen, partial(sentences.left_dark, cell))
            if bulbs & bulbs - 1 and bulbs >> cell & 1:
                return SolveStep("contradiction", 0, 0, bulbs, partial(sentences.clash, bulbs))
        return None

    def _light(self, cell: int, position: Position) -> SolveStep | None:
        if position.placed >> cell & 1 and (cross := self._sight[cell] & self._open(position)):
            return SolveStep("light", 0, cross, 1 << cell, partial(sentences.light, cell, cross))
        return None

    def _number(self, wall: int, position: Position) -> SolveStep | None:
        if wall not in self._numbers:
            return None
        cells, need = self._left(wall, position)
        if not cells or need not in (0, cells.bit_count()):
            return None
        told = partial(sentences.number, wall, self._numbers[wall], cells, need)
        if need:
            return SolveStep("number", cells, 0, self._basis(wall), told)
        return SolveStep("number", 0, cells, self._beside[wall] & position.placed | 1 << wall, told)

    def _only_lighter(self, cell: int, position: Position) -> SolveStep | None:
        seen = self._sight[cell]
        if not seen & position.placed and (lighter := seen & ~position.crossed).bit_count() == 1:
            return SolveStep(
                "only lighter",
                lighter,
                0,
                seen,
                partial(sentences.only_lighter, cell, seen, lighter),
            )
        return None

    def _wanting(self, position: Position) -> Iterator[tuple[int, int, int]]:
        open_ = self._open(position)
        for wall in paced(sorted(wall for wall in self._numbers if self._beside[wall] & open_)):
            cells, need = self._left(wall, position)
            if 0 < need <= cells.bit_count():
                yield wall, cells, need

    def _dark(self, position: Position) -> Iterator[tuple[int, int]]:
        """Dark cells, each with the cells that could light it."""
        lit = 0
        for bulb in members(position.placed):
            lit |= self._sight[bulb]
        for cell in paced(members(self._white & ~lit)):
            if lighters := self._sight[cell] & ~position.crossed:
                yield cell, lighters

    def _starved_numbers(self, position: Position) -> Iterator[SolveStep]:
        open_ = self._open(position)
        for wall, cells, need in self._wanting(position):
            if cross := starving(self._sight, cells, cells.bit_count() - need, open_):
                blocked = {cell: self._sight[cell] & cells for cell in members(cross)}
                told = partial(
                    sentences.starved_number, wall, self._numbers[wall], cells, need, blocked
                )
                yield SolveStep("starved number", 0, cross, self._basis(wall), told)

    def _starved_cells(self, position: Position) -> Iterator[SolveStep]:
        open_ = self._open(position)
        for cell, lighters in self._dark(position):
            cross, left = open_ & ~lighters, lighters
            while cross and left:
                lighter = left.bit_length() - 1
                cross &= self._sight[lighter]
                left ^= 1 << lighter
            if cross:
                told = partial(sentences.starved_cell, cell, lighters, cross)
                yield SolveStep("starved cell", 0, cross, self._sight[cell], told)

    def _shared_cells(self, position: Position) -> Iterator[SolveStep]:
        """One number, or a dark cell, must take so many of another's cells that it fills it."""
        wanting = {wall: (cells, need) for wall, cells, need in self._wanting(position)}
        claims = [(wall, *left) for wall, left in wanting.items()]
        claims += [
            (cell, lighters, 1)
            for cell, lighters in self._dark(position)
            if lighters.bit_count() < 5
        ]
        for claimant, cells, need in paced(claims):
            walls = 0
            for cell in members(cells):
                walls |= self._walls_at[cell]
            for wall in members(walls):
                if wall == claimant or wall not in wanting:
                    continue
                others, allowance = wanting[wall]
                place, cross = cells & ~others, others & ~cells
                if need - place.bit_count() == allowance and (place or cross):
                    basis = self._basis(claimant) if claimant in wanting else self._sight[claimant]
                    numbers = self._numbers.get(claimant), self._numbers[wall]
                    told = partial(
                        sentences.shared,
                        claimant,
                        wall,
                        *numbers,
                        cells & others,
                        allowance,
                        place,
                        cross,
                    )
                    yield SolveStep("shared cells", place, cross, basis | self._basis(wall), told)
