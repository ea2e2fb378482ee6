"""What the tutorials share. A tutorial teaches a game's rules on the board being played."""

from collections.abc import Sequence
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.solving import Area, Position
from starbattle3d.support.arrays import np


class TutorialPage(NamedTuple):
    """One rule, with an example that is made without looking at the solution."""

    title: str
    text: str
    areas: tuple[Area, ...] = ()
    example: Position = Position()


def prominent(board: Board, cells: Sequence[int]) -> int:
    """Returns whichever of `cells` is nearest the middle of the opening view."""
    points = board.surface.lift(np.arange(len(board)), board.net.middles)
    points -= points.mean(axis=0)
    eye = np.linalg.norm(points, axis=1).max() * np.array(board.surface.home_direction)
    return cells[int(np.linalg.norm(points[list(cells)] - eye, axis=1).round(6).argmin())]


def lines_through(board: Board, cell: int) -> tuple[Area, ...]:
    """Returns the lines through a cell, named without their numbers.

    A newcomer would mistake the number in "row 3" for a count of stars.
    """
    lines = [(index, board.lines[index]) for index in board.lines_through[cell]]
    return tuple(
        Area(line.cells, "other" if place else "subject", f"a {line.kind}", index)
        for place, (index, line) in enumerate(lines)
    )
