"""Lays a connected shape elsewhere on a board, folding it over any edges that it meets."""

from typing import NamedTuple

import numpy as np

from starbattle3d.board.board import Board
from starbattle3d.board.nets.motions import anticlockwise
from starbattle3d.errors import InputError
from starbattle3d.support.arrays import Floats

_MISFIT = "the shape does not fit here, since the cells join up differently"


class Alignment(NamedTuple):
    """How one cell lies on another: its corner `i` goes to corner `first + step * i`."""

    cell: int
    first: int
    step: int


def fits(board: Board, source: int, target: int) -> list[Alignment]:
    """Returns every way to lay one cell on another: the turns in order, then their mirror images.

    The first is the one that looks most like sliding the cell there.
    """
    size = len(board.cells[source])
    if len(board.cells[target]) != size:
        raise InputError(_MISFIT)
    own_winding, winding = np.where(anticlockwise(board)[[source, target]], 1, -1).tolist()
    step = own_winding * winding
    spokes, others = (_spokes(board, cell, in_space=True) for cell in (source, target))
    first = _best_first(spokes, others, step)
    return [
        Alignment(target, (first + turn * winding) % size, way)
        for way in (step, -step)
        for turn in range(size)
    ]


def flip(board: Board, cell: int, sideways: bool) -> Alignment:
    """Turns a cell over in the way that best swaps left and right, or up and down."""
    spokes = _spokes(board, cell, in_space=False)
    return Alignment(cell, _best_first(spokes * ((-1, 1) if sideways else (1, -1)), spokes, -1), -1)


def laid(board: Board, cells: tuple[int, ...], source: int, fit: Alignment) -> tuple[int, ...]:
    """Return where each of the cells goes if `source` lies as `fit` says.

    Cells must touch there exactly as they do here, so a shape cannot close round a cube's corner.
    """
    inside, places, queue = set(cells), {source: fit}, [source]
    vertex_image: dict[int, int] = {}
    for cell in queue:
        image, first, step = places[cell]
        own, other = board.cells[cell], board.cells[image]
        size = len(own)
        for side, vertex in enumerate(own):
            corner = (first + step * side) % size
            if vertex_image.setdefault(vertex, other[corner]) != other[corner]:
                raise InputError(_MISFIT)
            neighbour = _beyond(board, cell, side)
            if neighbour not in inside or neighbour in places:
                continue
            beyond = _beyond(board, image, corner if step == 1 else (corner - 1) % size)
            if beyond < 0:
                raise InputError("the shape does not fit here, since it would leave the board")
            loop, its_loop = board.cells[neighbour], board.cells[beyond]
            if len(loop) != len(its_loop):
                raise InputError(_MISFIT)
            i, j = loop.index(vertex), its_loop.index(other[corner])
            onward = loop[(i + 1) % len(loop)] == own[(side + 1) % size]
            its_onward = its_loop[(j + 1) % len(loop)] == other[(corner + step) % size]
            way = 1 if onward == its_onward else -1
            places[neighbour] = Alignment(beyond, (j - way * i) % len(loop), way)
            queue.append(neighbour)
    if len(places) < len(inside):
        raise InputError("this region is in pieces; join or split them first")
    found = tuple(places[cell].cell for cell in cells)
    if len({*found}) < len(found) or len({*vertex_image.values()}) < len(vertex_image):
        raise InputError(_MISFIT)
    return found


def _beyond(board: Board, cell: int, side: int) -> int:
    return int(board.across[board.net.starts[cell] + side])


def _spokes(board: Board, cell: int, in_space: bool) -> Floats:
    corners = board.net.corners[board.net.sides_of(cell)]
    if in_space:
        corners = board.surface.lift(np.full(len(corners), cell), corners)
    spokes: Floats = corners - corners.mean(axis=0)
    return spokes / np.linalg.norm(spokes)


def _best_first(spokes: Floats, others: Floats, step: int) -> int:
    size = len(spokes)

    def agreement(first: int) -> float:
        return round(float((spokes * others[(first + step * np.arange(size)) % size]).sum()), 6)

    return max(range(size), key=agreement)
