"""A solid laid flat, as plain data: where its cells lie, its seams, and what lies beyond them."""

from collections import defaultdict
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from starbattle3d.board.board import Board
from starbattle3d.board.nets.ghost_cells import ghost_cells
from starbattle3d.board.nets.motions import anticlockwise, at_rest, crossing_motions, moved
from starbattle3d.board.nets.panels import panels_of, side_ends
from starbattle3d.support.arrays import Floats, Ints, unit


class Seam(NamedTuple):
    """A straight cut. It has two *lips*, which are one line on the solid."""

    label: str
    lips: Floats
    """(2, edges, 2, 2): the ends of each lip's sides, in order. Equal indices are one point."""
    outward: Floats
    """(2, 2): the direction that leads out of the net at each lip."""
    cells: Ints
    """(edges, 2): the two cells that meet across each edge, in no particular order."""


class Repeat(NamedTuple):
    """How an endless layout fills the plane. Lengths are (x, y), and 0 where it does not repeat."""

    lap: Floats
    """The size of a window that shows every cell once."""
    period: Floats
    """The shift that takes the layout to its next repeat: two laps if one lap mirrors it."""
    mirror: Floats | None
    """The motion of a lap that mirrors."""


@dataclass(frozen=True, eq=False)
class NetLayout:
    """Cells placed in the plane. The board's own come first, in order, and ghosts follow them."""

    board: Board
    cells: Ints
    """(places,): the cell that lies in each place."""
    motions: Floats
    """(places, 3, 3): the motion that takes the cell from the board's net to each place."""
    seams: tuple[Seam, ...]
    repeat: Repeat | None


def lay_out(board: Board, motions: Floats | None = None) -> NetLayout:
    """Lays a board out as its usual net, or with each cell moved by its motion."""
    cells = np.arange(len(board))
    motions = at_rest(len(board)) if motions is None else motions
    pairs = board.edge_sides[board.edge_sides[:, 1] >= 0]
    corners = moved(board.net.corners, motions[board.net.side_cell])
    ends = corners[side_ends(board, pairs)]
    lengths = np.linalg.norm(ends[:, 0, 0] - ends[:, 0, 1], axis=1)
    cut = abs(ends[:, 0] - ends[:, 1]).max(axis=(1, 2), initial=0) > 1e-3 * lengths
    pairs, ends = pairs[cut], ends[cut]
    repeat = None if board.surface.creased else _repeat(crossing_motions(board)[pairs[:, 0]])
    if repeat is None:
        ghosts, placed = ghost_cells(board, motions, pairs.ravel())
    elif repeat.mirror is None:
        ghosts, placed = cells[:0], motions[:0]
    else:
        ghosts, placed = cells, motions @ repeat.mirror
    seams = _seams(board, motions, pairs, ends)
    return NetLayout(
        board, np.append(cells, ghosts), np.concatenate([motions, placed]), seams, repeat
    )


def _repeat(crossings: Floats) -> Repeat | None:
    """Finds the repeat of a rolled-up rectangle, from the motions that cross its seams."""
    lap, period, mirror = np.zeros(2), np.zeros(2), None
    for motion in np.unique(crossings.round(6) + 0.0, axis=0):
        twice = abs((motion @ motion)[2, :2])
        if motion[0, 1] or np.count_nonzero(twice) != 1:
            return None
        mirrors = np.linalg.det(motion) < 0
        mirror = motion if mirrors else mirror
        lap, period = np.maximum(lap, twice / 2), np.maximum(period, twice / (2 - mirrors))
    return Repeat(lap, period, mirror) if lap.any() else None


def _seams(board: Board, motions: Floats, pairs: Ints, ends: Floats) -> tuple[Seam, ...]:
    net = board.net
    cells = net.side_cell[pairs]
    along = net.corners[net.next_side[pairs]] - net.corners[pairs]
    rightward = along[..., ::-1] * (1, -1) * np.where(anticlockwise(board)[cells], 1, -1)[..., None]
    outward = unit((rightward[..., None, :] @ motions[cells][..., :2, :2])[..., 0, :])
    # The sides of one lip are on one panel, and face the same way.
    names = np.dstack([panels_of(board).of_cell[cells], outward.round(3)]).tolist()
    runs = defaultdict(list)
    for edge, (one, other) in enumerate(names):
        order = [0, 1] if one < other else [1, 0]
        runs[*min(one, other), *max(one, other)].append((edge, order))
    seams = []
    for number, key in enumerate(sorted(runs)):
        edges, orders = (list(column) for column in zip(*runs[key], strict=True))
        lips = np.stack([ends[edge, order] for edge, order in runs[key]], axis=1)
        ways = outward[edges[0], orders[0]]
        places = lips[0] @ (ways[0, ::-1] * (1, -1))
        lips = np.where((places[:, 0] > places[:, 1])[:, None, None], lips[:, :, ::-1], lips)
        lips = lips[:, places.sum(axis=1).argsort()]
        seams.append(Seam(_label(number), lips, ways, cells[edges]))
    return tuple(seams)


def _label(number: int) -> str:
    before, last = divmod(number, len(ascii_uppercase))
    return (_label(before - 1) if before else "") + ascii_uppercase[last]
