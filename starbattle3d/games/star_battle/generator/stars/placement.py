"""Ways to place a constellation as a person would. Where one gets stuck, the solver takes over."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generator.stars.constellations import (
    Start,
    scatter,
    with_symmetry,
)
from starbattle3d.games.star_battle.generator.stars.knight import Knight
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Search
from starbattle3d.solving.sat import EffortSpentError
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

_KNIGHT_TRIES = 40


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
        self._lines, self._regions = lines, regions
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

    def by_knight(self) -> Iterator[Start]:
        """Yield knight's constellations or, from the first failure on, the solver's."""
        with Knight(self._board, self._lines, self._regions, self._random) as knight:
            try:
                while walk := knight.at_random(self._budget, most_tries=_KNIGHT_TRIES):
                    yield Start(mask_of(walk))
                reason = "No knight's constellation exists on this board"
            except EffortSpentError as error:
                reason = sentence(str(error))
        while True:
            yield Start(
                self.completed(0).stars, remark=f"{reason}, so the solver placed the stars."
            )
