"""Akari's walls and numbers, as the editor's shared tools see them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

from starbattle3d.editor.cell_clues.clues import CellClues, Clues
from starbattle3d.games.akari.generator import numbers_for
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.akari.settings import AkariRequest
from starbattle3d.games.akari.uniqueness import least_numbers
from starbattle3d.solving import Model
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

NO_NUMBER = -1


class AkariCells(CellClues[Akari]):
    cell_noun, clue_noun = "wall", "number"
    plain = NO_NUMBER
    unnumbered = NO_NUMBER
    usual_share = AkariRequest.wall_share

    def read(self, puzzle: Akari) -> Clues:
        return dict.fromkeys(puzzle.walls, NO_NUMBER) | dict(puzzle.numbers)

    def write(self, puzzle: Akari, clues: Clues) -> Akari:
        numbers = tuple(pair for pair in clues.items() if pair[1] != NO_NUMBER)
        return replace(puzzle, walls=tuple(clues), numbers=numbers)

    def clue_cells(self, puzzle: Akari) -> set[int]:
        return set(puzzle.walls)

    def fitted(self, puzzle: Akari, answer: int) -> Clues:
        return numbers_for(puzzle.board, puzzle.walls, answer)

    def model(self, puzzle: Akari, heeded: Collection[int]) -> Model:
        return replace(puzzle, numbers=tuple(n for n in puzzle.numbers if n[0] in heeded)).model()

    def open_model(self, locks: Akari, locked: int, heeded: Collection[int]) -> Model:
        """Bulbs clash only if no wall can come between them, and only locked cells need light."""
        rules, walls, board = locks.rulebook(), set(locks.walls), locks.board
        white = set(members(locked)) - walls
        numbers = tuple(number for number in rules.numbers if number[3] in heeded)
        model = locks.model_of(replace(rules, beams=(), to_light=(), numbers=numbers))
        whole = locks.corridors
        for cell in sorted(white):
            model.any_of(members(whole.sight[cell]))
        for cells, line in zip(whole.cells, whole.line_of, strict=True):
            ring = board.lines[line].course == "closed" and len(cells) == len(
                board.lines[line].cells
            )
            stretch: list[int] = []
            for cell in cells * (1 + ring):
                stretch.append(cell)
                if cell not in white:
                    model.count(set(stretch), 0, 1)
                    stretch = [cell]
            model.count(set(stretch), 0, 1)
        return model

    def least_clues(
        self, puzzle: Akari, answer: int, kept: Collection[int], random: Random, budget: Budget
    ) -> Iterator[Clues]:
        for shown in least_numbers(puzzle, answer, random, budget, kept=kept):
            yield self.read(replace(puzzle, numbers=tuple(shown.items())))

    def without(self, clues: Clues, orbit: Sequence[int]) -> list[Clues]:
        numbered = (cell for cell in orbit if clues.get(cell, NO_NUMBER) != NO_NUMBER)
        return [clues | {cell: NO_NUMBER} for cell in numbered]


CELLS = AkariCells()
