"""Where each cell of a board lies on a page. Lengths are millimetres, with y downwards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from starbattle3d.board import Board, Net
from starbattle3d.board.nets.panels import side_ends
from starbattle3d.drawing.interiors import arc_pieces, interiors
from starbattle3d.exporting.paper.figures.cutouts import LARGEST_CELL
from starbattle3d.exporting.paper.figures.strokes import side_paths
from starbattle3d.support.arrays import Flags, Floats, Ints

Placing = Callable[[Ints, Floats], Floats]
"""Takes (n,) cells and (n, k, 2) points of the net in them to (n, k, 2) points of the page."""


class Disc(NamedTuple):
    """One hemisphere."""

    centre: Floats
    radius: float
    own: Flags
    """(cells,): whether each cell is written in here."""
    place: Placing
    """Places any cell in this disc, so that the rim can repeat cells of the other."""


@dataclass(frozen=True, eq=False)
class Chart:
    """Each cell appears once. What is worked out here serves every puzzle on the board."""

    board: Board
    place: Placing
    discs: tuple[Disc, ...] = ()
    alone: Disc | None = None
    """The only disc that is drawn, if the other has a page of its own."""

    @property
    def shown_discs(self) -> tuple[Disc, ...]:
        return (self.alone,) if self.alone else self.discs

    @cached_property
    def shown(self) -> Flags:
        """(cells,): whether each cell is drawn."""
        return self.alone.own if self.alone else np.ones(len(self.board), dtype=bool)

    @cached_property
    def net(self) -> Net:
        """The cells on the page. A side that the map bends becomes an arc."""
        net = self.board.net
        points = net.along(np.arange(len(net.corners)), np.array([0, 0.5, 1]))
        start, middle, end = (self.place(net.side_cell, points) @ (1, 1j)).T
        sweeps = 2 * np.angle((end - middle) / (middle - start))
        corners = np.stack([start.real, start.imag], axis=1)
        return Net(net.starts, corners, np.where(abs(sweeps) > 0.01, sweeps, 0.0))

    @cached_property
    def polygons(self) -> NDArray[np.object_]:
        net, pieces = self.net, arc_pieces(self.net)
        points = net.along(np.arange(len(net.corners)), np.arange(pieces) / pieces)
        rings = shapely.linearrings(points.reshape(-1, 2), indices=net.side_cell.repeat(pieces))
        return np.asarray(shapely.polygons(rings))

    @cached_property
    def centres(self) -> Floats:
        return self.place(np.arange(len(self.board)), interiors(self.board).centres[:, None])[:, 0]

    @cached_property
    def radii(self) -> Floats:
        """(cells,): the distance from each centre to the nearest side."""
        rings = shapely.get_exterior_ring(self.polygons)
        return np.asarray(shapely.distance(shapely.points(self.centres), rings))

    @property
    def smallest_cell(self) -> float:
        return 2 * float(self.radii.min())

    @cached_property
    def typical_cell(self) -> float:
        return 2 * float(np.median(self.radii))

    @cached_property
    def bounds(self) -> Floats:
        """(2, 2): the top left and bottom right corners of the cells that are shown."""
        return np.asarray(shapely.total_bounds(self.polygons[self.shown])).reshape(2, 2)

    @cached_property
    def edge_ends(self) -> Floats:
        """(edges, 2, 2, 2): for each side of each edge, its two ends, in the same order."""
        return self.net.corners[side_ends(self.board, self.board.edge_sides)]

    @cached_property
    def cut(self) -> Flags:
        """(edges,): whether the cells on either side of each edge lie apart on the page."""
        apart = abs(self.edge_ends[:, 0] - self.edge_ends[:, 1]).max(axis=(1, 2)) > 0.01
        return np.asarray(apart & (self.board.edge_sides[:, 1] >= 0))

    @cached_property
    def severed(self) -> frozenset[frozenset[int]]:
        """The pairs of neighbours that lie apart on the page."""
        return frozenset(map(frozenset, self.board.edge_cells[self.cut].tolist()))

    @cached_property
    def cell_paths(self) -> list[str]:
        moves, strokes = self._side_paths
        starts = self.net.starts.tolist()
        return [
            f"{moves[first]}{''.join(strokes[first:last])}Z" for first, last in pairwise(starts)
        ]

    def edges_path(self, chosen: Flags) -> str:
        """Returns an SVG path along these edges, and along both sides of those that are cut."""
        moves, strokes = self._side_paths
        sides = self.board.edge_sides
        wanted = np.concatenate([sides[chosen, 0], sides[chosen & self.cut, 1]])
        wanted = wanted[self.shown[self.net.side_cell[wanted]]]
        return "".join([moves[side] + strokes[side] for side in wanted.tolist()])

    @cached_property
    def _side_paths(self) -> tuple[list[str], list[str]]:
        net = self.net
        return side_paths(net.corners, net.corners[net.next_side], net.sweeps)

    def fitted(self, width: float, height: float, margin: float) -> "Chart":
        """Returns the same cells, lying the same way, in the middle of another space."""
        space = np.array([width, height])
        room = np.maximum(space - 2 * margin, space / 2)
        scale = min(
            float((room / np.ptp(self.bounds, axis=0)).min()), LARGEST_CELL / self.smallest_cell
        )
        offset = space / 2 - scale * self.bounds.mean(axis=0)
        return Chart(self.board, lambda cells, points: self.place(cells, points) * scale + offset)
