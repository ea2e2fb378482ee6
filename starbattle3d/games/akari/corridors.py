"""Walls cut the lines into corridors. A bulb lights the corridors that it is in."""

from collections.abc import Set
from functools import cached_property
from itertools import groupby

from starbattle3d.board import Board
from starbattle3d.board.board import Groups, invert
from starbattle3d.support.arrays import Ints, np
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import paced


class Corridors:
    """Corridor i has the cells `cells[i]`, and is a part of the board's line `line_of[i]`."""

    def __init__(self, board: Board, walls: Set[int]) -> None:
        self.board = board
        self.white = [cell for cell in range(len(board)) if cell not in walls]
        self.cells: list[list[int]] = []
        self.line_of: list[int] = []
        for index, line in enumerate(board.lines):
            runs = [list(run) for wall, run in groupby(line.cells, walls.__contains__) if not wall]
            wraps = line.course == "closed" and walls.isdisjoint((line.cells[0], line.cells[-1]))
            if wraps and len(runs) > 1:
                runs[0] = runs.pop() + runs[0]
            self.cells += runs
            self.line_of += [index] * len(runs)

    @cached_property
    def at(self) -> Groups:
        """For each cell, the corridors that it lies in."""
        return invert(self.cells, len(self.board))

    @cached_property
    def sight(self) -> list[int]:
        """For each white cell, the mask of the cells that its bulb would light, itself included."""
        masks = list(map(mask_of, paced(self.cells)))
        sight = [0] * len(self.board)
        for cell in paced(self.white):
            seen = 1 << cell
            for corridor in self.at[cell]:
                seen |= masks[corridor]
            sight[cell] = seen
        return sight

    @cached_property
    def along_lines(self) -> Ints:
        """For each cell of each line in turn, its corridor along that line, or -1 for a wall."""
        found = {(self.line_of[i], cell): i for i, run in enumerate(self.cells) for cell in run}
        places = [(i, cell) for i, line in enumerate(self.board.lines) for cell in line.cells]
        return np.array([found.get(place, -1) for place in places], np.intp)
