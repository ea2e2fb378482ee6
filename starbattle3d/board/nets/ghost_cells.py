"""Ghost cells are copies laid beyond a net's seams, so that all that a cell touches is seen."""

from collections import deque
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from starbattle3d.board.board import Board
from starbattle3d.board.nets.motions import crossing_motions, moved
from starbattle3d.support.arrays import Floats, Ints


class _Ghost(NamedTuple):
    cell: int
    motion: Floats
    contacts: list[Floats]
    """The points at which it touches the net."""


def ghost_cells(board: Board, motions: Floats, cut_sides: Ints) -> tuple[Ints, Floats]:
    """Returns the cell and the motion of each ghost. `motions` places the board's own cells.

    Two ghosts that need the same spot in a notch of the net are both made half as large. A ghost
    that still has no room is left out.
    """
    ghosts = _wanted(board, motions, cut_sides)
    cells = np.array([ghost.cell for ghost in ghosts], dtype=np.intp)
    placed = np.array([ghost.motion for ghost in ghosts]).reshape(-1, 3, 3)
    if not ghosts:
        return cells, placed
    shapes = _cores(board, cells, placed)
    overlaps: dict[int, int] = {}
    for one, other in shapely.STRtree(shapes).query(shapes, "intersects").T.tolist():
        if one != other:
            overlaps.setdefault(one, other)
    for one, other in overlaps.items():
        own, theirs = np.array(ghosts[one].contacts), np.array(ghosts[other].contacts)
        anchor = own[np.linalg.norm(own[:, None] - theirs, axis=2).min(axis=1).argmax()]
        placed[one] = placed[one] @ np.array([(0.5, 0, 0), (0, 0.5, 0), (*anchor / 2, 1)])
    shapes = _cores(board, cells, placed)
    net = shapely.STRtree(_cores(board, np.arange(len(board)), motions))
    kept = np.ones(len(cells), dtype=bool)
    kept[net.query(shapes, "intersects")[0]] = False
    for one, other in sorted(shapely.STRtree(shapes).query(shapes, "intersects").T.tolist()):
        if one < other and kept[one]:
            kept[other] = False
    return cells[kept], placed[kept]


def _wanted(board: Board, motions: Floats, cut_sides: Ints) -> list[_Ghost]:
    """Walks round both ends of each cut side, and adds a ghost for each cell that is missing."""
    net, crossing, vertices = board.net, crossing_motions(board), board.side_vertex
    mates = np.full(len(net.corners), -1)
    inner = board.edge_sides[board.edge_sides[:, 1] >= 0]
    mates[inner] = inner[:, ::-1]
    grain = 1e-3 * np.median(np.linalg.norm(net.corners - net.corners[net.next_side], axis=1))

    def spot(point: Floats) -> tuple[int, int]:
        # The odd shift keeps round numbers clear of the places where rounding changes.
        x, y = point.tolist()
        return round(x / grain + 0.137), round(y / grain + 0.137)

    corners = moved(net.corners, motions[net.side_cell])
    on_seams = np.flatnonzero(np.isin(vertices, vertices[[cut_sides, net.next_side[cut_sides]]]))
    shown = {(int(net.side_cell[corner]), spot(corners[corner])) for corner in on_seams}
    walks = deque(
        (side, motions[net.side_cell[side]], corner, 1)
        for side in cut_sides.tolist()
        for corner in (side, net.next_side[side])
    )
    ghosts: dict[tuple[int, tuple[int, int]], _Ghost] = {}
    while walks:
        side, motion, pivot, steps = walks.popleft()
        entry, vertex, point = mates[side], vertices[pivot], corners[pivot]
        if entry < 0 or steps >= len(board.vertex_cells[vertex]):
            continue
        cell, motion = int(net.side_cell[entry]), crossing[side] @ motion
        if steps == 1 or (cell, spot(point)) not in shown:
            key = cell, spot(net.middles[cell] @ motion[:2, :2] + motion[2, :2])
            ghosts.setdefault(key, _Ghost(cell, motion, [])).contacts.append(point)
            shown.add((cell, spot(point)))
        sides = net.sides_of(cell)
        before = sides[entry - sides.start - 1]
        onward = before if vertices[entry] == vertex else net.next_side[entry]
        walks.append((onward, motion, pivot, steps + 1))
    return list(ghosts.values())


def _cores(board: Board, cells: Ints, motions: Floats) -> NDArray[np.object_]:
    """Returns the placed cells, shrunk a little so that those that only touch do not meet."""
    net = board.net
    sides, owners = net.sides_of_all(cells)
    points = net.corners[sides] + 0.03 * (net.middles[cells[owners]] - net.corners[sides])
    rings = shapely.linearrings(moved(points, motions[owners]), indices=owners)
    return np.asarray(shapely.polygons(rings))
