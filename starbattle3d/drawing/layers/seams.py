"""What is drawn over a net: its seams' labels, the veil on its ghosts, and the part in view."""

from collections.abc import Collection, Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from starbattle3d.board.nets.layout import NetLayout, Seam
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.body import BORDER_RADIUS, Body
from starbattle3d.drawing.mesh.decals import glyph_template
from starbattle3d.drawing.mesh.triangles import (
    TriangleMesh,
    copies,
    grid_triangles,
    merge,
    triangulate,
)
from starbattle3d.drawing.picture import Colour
from starbattle3d.support.arrays import Flags, Floats

VEIL_OPACITY = 0.62
FACING = palette.rgb("#00b3d6")
MOST_SEAMS_LABELLED = 200
# Heights above the net, in radii of its largest cell.
_VEIL_HEIGHT, _LABEL_HEIGHT, _LABEL_STEP = 0.13, 0.16, 0.03
_LIP_REACH = np.array([0.12, 0.21])
_GLOW_DEPTH = 0.55
_GLOW_OPACITY = 180


def veil(layout: NetLayout, body: Body) -> TriangleMesh:
    """Covers the ghost cells, or all but one lap. `body` includes the ghost cells."""
    if layout.repeat:
        lap, corners = layout.repeat.lap, layout.board.net.corners
        low, far = corners.min(axis=0), 200 * np.ptp(corners)
        slack = np.where(lap > 0, _margin(body), far)
        window = shapely.box(*(low - slack), *(low + lap + slack))
        shape = shapely.box(*(low - 2 * far), *(low + 2 * far)) - window
    else:
        ghosts, clear = _ghosts_and_clearing(layout, body)
        shape = shapely.union_all(ghosts) - clear
    points, _, triangles = triangulate(np.array([shape]), 1)
    return copies(_raised(points, _VEIL_HEIGHT * body.radii.max())[None], triangles, palette.WHITE)


def _margin(body: Body) -> float:
    """The borders along the seams stay clear by this much."""
    return BORDER_RADIUS * float(np.median(body.radii))


def _ghosts_and_clearing(
    layout: NetLayout, body: Body
) -> tuple[NDArray[np.object_], shapely.Geometry]:
    """Returns each ghost cell with its borders, and the edge of the net, which nothing covers."""
    own, net, margin = len(layout.board), body.board.net, _margin(body)
    corners = body.board.surface.lift(net.side_cell, net.corners)[:, :2]
    cells = np.asarray(shapely.polygons(shapely.linearrings(corners, indices=net.side_cell)))
    near = np.unique(shapely.STRtree(cells[:own]).query(cells[own:], "dwithin", margin)[1])
    clear = shapely.union_all(shapely.buffer(cells[near], margin, join_style="bevel"))
    return shapely.buffer(cells[own:], 1.2 * margin, join_style="mitre"), clear


class SeamMarks:
    """Shows the letters and the ghost cells only where something lies across a seam."""

    def __init__(self, layout: NetLayout, body: Body) -> None:
        self._layout, self._body = layout, body
        self._across: dict[int, list[tuple[int, int]]] = {}
        # An endless view already shows what lies beyond each seam.
        for number, seam in enumerate(() if layout.repeat else layout.seams):
            for one, other in seam.cells.tolist():
                self._across.setdefault(one, []).append((other, number))
        ghosts, clear = _ghosts_and_clearing(layout, body)
        covers = shapely.difference(ghosts[:0] if layout.repeat else ghosts, clear)
        points, owners, self._triangles = triangulate(covers, 1)
        self._points = _raised(points, (_VEIL_HEIGHT + _LABEL_STEP / 4) * body.radii.max())
        self._covered = layout.cells[len(layout.board) + owners[self._triangles[:, 0]]]

    def crossed_by(self, things: Iterable[Collection[int]]) -> tuple[set[int], set[int]]:
        """Returns the seams that the things cross, and the cells of the things that cross one."""
        numbers: set[int] = set()
        cells: set[int] = set()
        for thing in things:
            crossings = (pair for cell in thing for pair in self._across.get(cell, ()))
            if crossed := {number for other, number in crossings if other in thing}:
                numbers |= crossed
                cells.update(thing)
        return numbers, cells

    def labels(self, numbers: Iterable[int]) -> TriangleMesh:
        return _labels(self._layout, self._body, sorted(numbers)[:MOST_SEAMS_LABELLED])

    def cover(self, shown: Collection[int]) -> TriangleMesh:
        """Hides every ghost but those of the cells `shown`."""
        hidden = ~np.isin(self._covered, list(shown))
        return copies(self._points[None], self._triangles[hidden], palette.WHITE)


def seam_labels(layout: NetLayout, body: Body) -> TriangleMesh:
    """Gives the two lips of each seam the same letter and colour."""
    count = len(layout.seams)
    return _labels(layout, body, range(count if count <= MOST_SEAMS_LABELLED else 0))


def _labels(layout: NetLayout, body: Body, numbers: Iterable[int]) -> TriangleMesh:
    meshes = [copies(np.empty((0, 1, 3)), np.empty((0, 3), np.intp), palette.WHITE)]
    radius, tallest = float(np.median(body.radii)), float(body.radii.max())
    for number in numbers:
        colour = palette.LINES[number % len(palette.LINES)]
        meshes += _seam(layout.seams[number], colour, radius, tallest)
    return merge(meshes)


def _seam(seam: Seam, colour: Colour, radius: float, tallest: float) -> list[TriangleMesh]:
    lips, outward = seam.lips, seam.outward
    side = float(np.linalg.norm(lips[0, 0, 0] - lips[0, 0, 1]))
    size = min(0.25 * side, 0.75 * radius)
    # A label goes between two ghosts. Among triangles the only room for it is on the vertex.
    middles = lips[:, lips.shape[1] // 2, 0] if lips.shape[1] > 1 else lips[:, 0].mean(axis=1)
    middles = middles + outward * (size if radius > 0.4 * side else 0.0)
    # The lip's line lies just outside the net, and leaves a border there in view.
    stripe = lips[:, :, None] + outward[:, None, None, None] * radius * _LIP_REACH[:, None, None]
    stripe = _raised(stripe.reshape(-1, 4, 2), (_LABEL_HEIGHT - _LABEL_STEP / 2) * tallest)
    meshes = [copies(stripe, grid_triangles(2, 2), colour)]
    layers = (
        ("diamond", palette.WHITE, 1.1),
        ("diamond", colour, 1.0),
        (f"text:{seam.label}", palette.WHITE, 0.58),
    )
    for level, (shape, paint, share) in enumerate(layers):
        points, triangles = glyph_template(shape, 1)
        height = (_LABEL_HEIGHT + level * _LABEL_STEP) * tallest
        placed = middles[:, None] + points * size * share
        meshes.append(copies(_raised(placed, height), triangles, paint))
    return meshes


def glow(body: Body, inside: Flags) -> TriangleMesh:
    """Lines the rim of some cells with a light that fades inwards. Its colours have opacities."""
    board, net = body.board, body.board.net
    on_rim = inside[net.side_cell] & ~np.append(inside, False)[board.across]
    sides = np.flatnonzero(on_rim)
    cells = net.side_cell[sides, None]
    before = np.argsort(net.next_side)[sides]
    beside = np.stack([before, net.next_side[sides]], axis=1)
    outer = net.corners[np.stack([sides, net.next_side[sides]], axis=1)]
    # Each end slides along the next side, or into the corner where the rim turns.
    towards = np.where(on_rim[beside, None], interiors(board).centres[cells], net.midpoints[beside])
    flat = np.concatenate([outer, outer + _GLOW_DEPTH * (towards - outer)], axis=1)
    points = board.surface.lift(cells, flat) + np.array([0, 0, 0.008 * body.radii.min()])
    mesh = copies(points, grid_triangles(2, 2), FACING)
    opacities = np.tile(np.array([_GLOW_OPACITY] * 2 + [0] * 2, np.uint8), len(sides))
    return TriangleMesh(mesh.points, mesh.triangles, np.column_stack([mesh.colours, opacities]))


def _raised(points: Floats, height: float) -> Floats:
    return np.concatenate([points, np.full_like(points[..., :1], height)], axis=-1)
