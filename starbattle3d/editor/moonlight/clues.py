"""Moonlight's moons and given pieces, as the editor's shared tools see them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from starbattle3d.board import Board
from starbattle3d.editor.cell_clues.clues import CellClues, Clues
from starbattle3d.games.moonlight.generator import lit_moons, require_an_answer
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.games.moonlight.sky import rays_along
from starbattle3d.games.moonlight.strips import Pairs, allowed_pairs, ruled_out
from starbattle3d.games.rules.rulebook import SightRule
from starbattle3d.solving import Level, Model
from starbattle3d.support.bits import mask_of

# A moon's value is the mask of its lit sides, so these come after all of those.
GIVEN_STAR, GIVEN_CLOUD = 16, 17


def is_moon(clues: Clues, cell: int) -> bool:
    return clues.get(cell, GIVEN_STAR) < GIVEN_STAR


@lru_cache(maxsize=4096)
def _strip(board: Board, line: int, sides: tuple[int | None, ...]) -> tuple[Pairs, int]:
    """`sides` has the lit sides of the moon on each cell of the line, or None for no moon."""
    cells = board.lines[line].cells
    moons = {cell: lit for cell, lit in zip(cells, sides, strict=True) if lit is not None}
    rays = {ray: bool(moons[ray.moon] >> ray.side & 1) for ray in rays_along(board, line, moons)}
    free = [cell for cell in cells if cell not in moons and cell not in board.blocked]
    return allowed_pairs(free, rays, len(board)), mask_of(cells) << len(board) | mask_of(cells)


class MoonlightCells(CellClues[Moonlight]):
    cell_noun, clue_noun = "moon", "clue"
    plain = 0

    def read(self, puzzle: Moonlight) -> Clues:
        given = dict.fromkeys(puzzle.stars, GIVEN_STAR) | dict.fromkeys(puzzle.clouds, GIVEN_CLOUD)
        return dict(puzzle.moons) | given

    def write(self, puzzle: Moonlight, clues: Clues) -> Moonlight:
        return replace(
            puzzle,
            moons=tuple(pair for pair in clues.items() if pair[1] < GIVEN_STAR),
            stars=tuple(cell for cell in clues if clues[cell] == GIVEN_STAR),
            clouds=tuple(cell for cell in clues if clues[cell] == GIVEN_CLOUD),
        )

    def clue_cells(self, puzzle: Moonlight) -> set[int]:
        return {cell for cell, _ in puzzle.moons}

    def fitted(self, puzzle: Moonlight, answer: int) -> Clues:
        return lit_moons(puzzle.board, self.clue_cells(puzzle), answer)

    def model(self, puzzle: Moonlight, heeded: Collection[int]) -> Model:
        rules = puzzle.rulebook()
        sights = tuple(sight for sight in rules.sights if sight.clue in heeded)
        return puzzle.model_of(replace(rules, sights=sights))

    def open_model(self, locks: Moonlight, locked: int, heeded: Collection[int]) -> Model:
        """A dark side says nothing past the first cell where another moon could shade it."""

        def certain(sight: SightRule) -> SightRule:
            clue, cells, lit, line = sight
            free = (place for place, cell in enumerate(cells) if not locked >> cell & 1)
            return sight if lit else SightRule(clue, cells[: next(free, len(cells)) + 1], lit, line)

        clues = self.read(locks)
        locks = self.write(locks, {c: clues[c] for c in clues if c in heeded or is_moon(clues, c)})
        rules = locks.rulebook()
        sights = tuple(certain(sight) for sight in rules.sights if sight.clue in heeded)
        return locks.model_of(replace(rules, sights=sights))

    def without(self, clues: Clues, orbit: Sequence[int]) -> list[Clues]:
        moons = [cell for cell in orbit if is_moon(clues, cell)]
        groups = [moons, *([cell] for cell in orbit if cell in clues and cell not in moons)]
        return [{c: clues[c] for c in clues if c not in group} for group in groups if group]

    def undecided(self, puzzle: Moonlight, answer: int, level: Level) -> int:
        """Whole strips do the work of all the other techniques, faster, so they go first."""
        if level == "easy":
            return super().undecided(puzzle, answer, level)
        board, moons = puzzle.board, dict(puzzle.moons)
        strips = [
            _strip(board, index, tuple(map(moons.get, line.cells)))
            for index, line in enumerate(board.lines)
        ]
        left = puzzle.playable & ~answer & ~ruled_out(strips, puzzle.scenery.given)
        if left or level != "medium":
            return left
        # A unique puzzle that is too hard is nearly there, so only one spot counts against it.
        left = super().undecided(puzzle, answer, level)
        return left & -left

    def survives(self, answer: int, puzzle: Moonlight) -> bool:
        given = puzzle.scenery.given
        return answer & (puzzle.playable | given) == answer | given

    def check_board(self, puzzle: Moonlight) -> None:
        require_an_answer(puzzle.board)


CELLS = MoonlightCells()
