"""A board in space: the triangles of its cells, and the tubes along its edges."""

import math
from functools import cached_property, lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import Interiors, arc_pieces, interiors
from starbattle3d.drawing.mesh.painted_edges import EdgePainter
from starbattle3d.drawing.mesh.triangles import (
    TriangleMesh,
    copies,
    grid_triangles,
    merge,
    triangulate,
)
from starbattle3d.drawing.picture import Backdrop, Colour
from starbattle3d.support.arrays import Flags, Floats, Ints, unit

BORDER_RADIUS = 0.076
GRID_RADIUS = 0.02
# In cell radii. Painted borders lie above the bands, and the painted grid below them.
_BORDER_HEIGHT, _GRID_HEIGHT = 0.013, 0.003
MOST_CELLS_WITH_GRID_TUBES = 4_000
_MOST_CUTS = 16


@lru_cache(maxsize=4)
def _triangles(inside: Interiors, cuts: int) -> tuple[Floats, Ints, Ints]:
    """Caches the triangles, which stay the same in every frame while a board unfolds or slides."""
    return triangulate(inside.polygons, cuts)


class Body:
    def __init__(self, board: Board, most_cuts: int = _MOST_CUTS) -> None:
        self.board = board
        surface, inside = board.surface, interiors(board)
        self.cuts = min(surface.cuts, most_cuts)
        flat, self.point_cell, self.triangles = _triangles(inside, self.cuts)
        self.points = surface.lift(self.point_cell, flat)
        self.normals = surface.normals(self.point_cell, flat)
        self.triangle_cell = self.point_cell[self.triangles[:, 0]]

        cells = np.arange(len(board))
        self.centres = surface.lift(cells, inside.centres)
        self.tangents = surface.tangents(cells, inside.centres)
        self.cell_normals = surface.normals(cells, inside.centres)
        stretches = np.linalg.svd(self.tangents, compute_uv=False)
        self.mean_radii: Floats = inside.radii * np.sqrt(stretches.prod(axis=1))
        """(cells,): the size of each cell, which sets the weight of its edges."""
        self.radii: Floats = inside.radii * stretches[:, -1]
        """(cells,): the radius available for a glyph, once the cell is stretched onto the surface.
        """

    @property
    def painted(self) -> bool:
        """Whether the edges are painted on the faces, as on a polyhedron, or are tubes."""
        surface = self.board.surface
        return surface.creased and not (surface.flat or surface.see_through or self.cuts > 1)

    @cached_property
    def _cut_edges(self) -> Ints:
        """The edges whose two sides lie apart, as they do when a solid is unfolded."""
        board = self.board
        inner = np.flatnonzero(board.edge_sides[:, 1] >= 0)
        cells = board.edge_cells[inner]
        middles = board.surface.lift(cells, board.net.midpoints[board.edge_sides[inner]])
        gaps = np.linalg.norm(middles[:, 0] - middles[:, 1], axis=1)
        cut: Ints = inner[gaps > GRID_RADIUS * self.radii[cells[:, 0]]]
        return cut

    @cached_property
    def path_edges(self) -> Ints:
        """(paths,): the edge that each path follows. An edge has one path, or two if it is cut."""
        return np.concatenate([np.arange(len(self.board.edge_sides)), self._cut_edges])

    @cached_property
    def _path_sides(self) -> Ints:
        sides = self.board.edge_sides
        both: Ints = np.concatenate([sides[:, 0], sides[self._cut_edges, 1]])
        return both

    @cached_property
    def edge_paths(self) -> tuple[Floats, Floats]:
        """Points along each path and the normals there, both (paths, k, 3)."""
        net, surface, sides = self.board.net, self.board.surface, self._path_sides
        flat = net.along(sides, np.linspace(0, 1, max(self.cuts, arc_pieces(net)) + 1))
        cells = net.side_cell[sides, None]
        return surface.lift(cells, flat), surface.normals(cells, flat)

    def edges(self, borders: Flags, setting: Backdrop) -> TriangleMesh:
        """Returns the borders and the grid.

        A big board gets nothing for its thin edges, which are drawn as plain lines instead.
        """
        big = len(self.board) > MOST_CELLS_WITH_GRID_TUBES
        if self.painted:
            return self._painted_edges(borders, setting, big)
        borders = borders[self.path_edges]
        thick, ink = np.flatnonzero(borders), setting.border
        facets = 4 if big else 8
        meshes = [self._tubes(thick, BORDER_RADIUS, facets, ink), self._joints(thick, facets, ink)]
        if not big:
            meshes.insert(0, self._tubes(np.flatnonzero(~borders), GRID_RADIUS, 4, setting.grid))
        return merge(meshes)

    def _painted_edges(self, borders: Flags, setting: Backdrop, big: bool) -> TriangleMesh:
        painter = EdgePainter(self.board, self.cell_normals, self._vertex_scales)
        thick = painter.sides_of(borders)
        border = thick, BORDER_RADIUS, _BORDER_HEIGHT, setting.border
        grid = [] if big else [painter.strips(~thick, GRID_RADIUS, _GRID_HEIGHT, setting.grid)]
        return merge([*grid, painter.strips(*border), painter.joints(*border)])

    @cached_property
    def _edge_ends(self) -> Ints:
        """(paths, 2): the vertices at the ends of each path."""
        sides = self._path_sides
        ends: Ints = self.board.side_vertex[
            np.stack([sides, self.board.net.next_side[sides]], axis=1)
        ]
        return ends

    @cached_property
    def _vertex_scales(self) -> Floats:
        """The scale of the tubes at each vertex. It varies only if cells differ much in size."""
        counts = np.bincount(self.board.side_vertex)
        disc, radii = self.board.surface.disc, self.mean_radii
        if not disc and radii.max() < 2.5 * radii.min():
            return np.full(len(counts), np.median(radii))
        total = np.bincount(self.board.side_vertex, radii[self.board.net.side_cell])
        # In a disc the limit must not change as the cells slide.
        usual = 0.5 * interiors(self.board).radii.max() if disc else np.quantile(radii, 0.75)
        scales: Floats = np.minimum(total / counts, 1.5 * usual)
        return scales

    @property
    def path_scales(self) -> Floats:
        """(paths, 2): the scale of the tube at each end of each path."""
        scales: Floats = self._vertex_scales[self._edge_ends]
        return scales

    def _tubes(self, edges: Ints, radius: float, facets: int, colour: Colour) -> TriangleMesh:
        points, normals = (array[edges] for array in self.edge_paths)
        count = points.shape[1]
        start, end = radius * self.path_scales[edges].T
        radii = np.linspace(start, end, count, axis=1)[..., None, None]
        sideways = unit(np.cross(np.gradient(points, axis=1), normals))
        angles = np.linspace(0, math.tau, facets + 1)[:, None]
        rings = np.cos(angles) * normals[:, :, None] + np.sin(angles) * sideways[:, :, None]
        tubes = (points[:, :, None] + radii * rings).reshape(len(edges), count * (facets + 1), 3)
        return copies(tubes, grid_triangles(count, facets + 1), colour)

    def _joints(self, edges: Ints, facets: int, colour: Colour) -> TriangleMesh:
        vertices = self._edge_ends[edges].ravel()
        centres = self.edge_paths[0][edges][:, [0, -1]].reshape(-1, 3)
        # A vertex on a cut lies in several places.
        places = centres.round(5) if len(self._cut_edges) else vertices
        first = np.unique(places, axis=0, return_index=True)[1]
        vertices, centres = vertices[first], centres[first]
        rows, columns = facets // 2 + 1, 3 * facets // 2 + 1
        down, around = np.meshgrid(
            np.linspace(0, math.pi, rows), np.linspace(0, math.tau, columns), indexing="ij"
        )
        ball = np.stack(
            [np.sin(down) * np.cos(around), np.sin(down) * np.sin(around), np.cos(down)]
        )
        radii = BORDER_RADIUS * self._vertex_scales[vertices, None, None]
        balls = centres[:, None] + radii * ball.reshape(3, -1).T
        return copies(balls, grid_triangles(rows, columns), colour)


def rim(radius: float, colour: Colour) -> TriangleMesh:
    angles = np.linspace(0, math.tau, 181)
    circle = radius * np.stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)], axis=1)
    return copies(np.vstack([circle, 1.005 * circle])[None], grid_triangles(2, len(angles)), colour)


def silhouette(body: Body, eye: Floats, colour: Colour) -> TriangleMesh:
    """Returns a ribbon that stands as high as a border, wherever the surface is seen edge on.

    Without it, a curved solid's borders would stop in mid-air where the surface turns away.
    """
    facing = np.einsum("ij,ij->i", eye - body.points, body.normals)
    front = (facing > 0)[body.triangles]
    rows, corners = np.nonzero(front != np.roll(front, -1, axis=1))
    # The outline crosses two sides of each triangle that it meets.
    start, end = body.triangles[rows, corners], body.triangles[rows, (corners + 1) % 3]
    share = (facing[start] / (facing[start] - facing[end]))[:, None]
    points, normals = (
        (values[start] + share * (values[end] - values[start])).reshape(-1, 2, 3)
        for values in (body.points, body.normals)
    )
    rise = BORDER_RADIUS * np.median(body.mean_radii) * normals
    return copies(np.hstack([points - rise, points + rise]), grid_triangles(2, 2), colour)
