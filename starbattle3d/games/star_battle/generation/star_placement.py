"""Ways to place a constellation as a person would. Where one gets stuck, the solver takes over."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generation.constellations import scatter, with_symmetry
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Search
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted


class Constellation(NamedTuple):
    stars: int
    by_solver: int
    """How many of them the method did not place."""

    def report(self, method: str) -> str:
        total = self.stars.bit_count()
        if not self.by_solver:
            return f"{method} placed all {counted(total, 'star')}."
        placed = counted(total - self.by_solver, "star")
        return f"{method} got stuck after {placed}; the solver placed the other {self.by_solver}."


class Placer:
    """Adds stars to a start. A star is refused if no constellation would contain it."""

    def __init__(
        self,
        board: Board,
        lines: Sequence[Unit],
        regions: Sequence[Unit],
        random: Random,
        budget: Budget,
    ) -> None:
        self._board, self._random, self._budget = board, random, budget
        self._model = partial(star_model, board, lines, regions)

    def completed(self, start: int) -> Constellation:
        with Search(self._model(), loose=True, budget=self._budget) as search:
            scatter(search, self._board, self._random)
            stars = search.find(self._budget, members(start))
        if stars is None:
            raise ImpossibleBoardError(
                "no constellation has the stars placed so far" if start else "no constellation fits"
            )
        return Constellation(stars, (stars ^ start).bit_count())

    def by_symmetry(self, start: int, symmetry: Symmetry) -> Constellation:
        """Each star brings its images."""
        self.completed(start)
        cells = members(start) + self._random.sample(
            self._board.free_cells, len(self._board.free_cells)
        )
        model = with_symmetry(self._model(), symmetry)
        with (
            Search(model, loose=True, budget=self._budget) as symmetric,
            Search(self._model(), loose=True, budget=self._budget) as any_kind,
        ):
            # If a wholly symmetric one exists, keep it within reach.
            search = any_kind if symmetric.find(self._budget, members(start)) is None else symmetric
            stars = start
            for cell in cells:
                more = stars | mask_of(symmetry.orbit(cell))
                if more != stars and search.find(self._budget, members(more)) is not None:
                    stars = more
        return self.completed(stars)

    def by_knight(self, start: int) -> Constellation:
        """Each star goes just outside the ring round the last, or else the first, on new lines."""
        stars = members(start or self.completed(0).stars)
        stars = stars if start else [self._random.choice(stars)]
        with Search(self._model(), loose=True, budget=self._budget) as search:
            while True:
                leaps = (cell for origin in (stars[-1], stars[0]) for cell in self._leaps(origin))
                fits = (
                    c for c in leaps if c not in stars and search.find(self._budget, [*stars, c])
                )
                if (cell := next(fits, None)) is None:
                    return self.completed(mask_of(stars))
                stars.append(cell)

    def _leaps(self, star: int) -> list[int]:
        board = self._board
        ring = {star, *board.touching[star]}
        outside = {other for cell in ring for other in board.neighbours[cell]} - ring
        own = set(board.lines_through[star])
        cells = sorted(cell for cell in outside if own.isdisjoint(board.lines_through[cell]))
        return self._random.sample(cells, len(cells))
