"""Lays a Picture's bands and glyphs on the surface, as triangles just above it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.mesh.triangles import (
    TriangleMesh,
    copies,
    grid_triangles,
    merge,
    triangulate,
)
from starbattle3d.drawing.picture import Band, Glyphs, Picture
from starbattle3d.support.arrays import Floats, Ints, cross, unit

# Heights above the surface, in cell radii. They stay below the borders, and differ where
# layers overlap, or the depth buffer could not tell which is on top.
_BAND_HEIGHTS = 0.028, 0.044
_GLYPH_HEIGHTS = 0.05, 0.095
_DEPTH_STEP = 0.006
# A label that is set off from the middle of its cell may reach a border, and must lie above it.
_ABOVE_BORDERS = 0.1
# Flat faces need less room above them, and their painted borders lie low.
_PAINTED_SHARE = 0.25
# A layer is built in batches of this many cells, so that a click rebuilds only one batch.
_BATCH = 2048
# Laying this many points costs little more than laying one.
_POINTS_LAID_TOGETHER = 500

_Coordinates = NDArray[np.floating]


@lru_cache(maxsize=256)
def glyph_template(shape: str, cuts: int) -> tuple[Floats, Ints]:
    """A shape's points (n, 2) and triangles (m, 3)."""
    points, _, triangles = triangulate(np.array([outline(shape)]), cuts)
    shared, index = np.unique(points.round(9), axis=0, return_inverse=True)
    return shared, index.reshape(-1)[triangles]


def _band_heights(count: int) -> list[float]:
    """Counts down from the top in steady steps, so that a new band below moves none above it."""
    low, high = _BAND_HEIGHTS
    steps = max(4, 1 << count.bit_length())
    return [high - (high - low) * place / steps for place in reversed(range(count))]


def _mitres(cells: Ints, paths: Floats) -> Floats:
    """How far to carry each point ahead, in half widths, to fill the corners where strokes meet."""
    starts, ends = (np.c_[cells, paths[:, end].round(6)].tolist() for end in (0, -1))
    starting_at = {tuple(place): stroke for stroke, place in enumerate(starts)}
    following = np.array([starting_at.get(tuple(place), -1) for place in ends])
    before, after = np.flatnonzero(following >= 0), following[following >= 0]
    into, out = unit(paths[before, -1] - paths[before, -2]), unit(paths[after, 1] - paths[after, 0])
    half_turn = np.arctan2(np.linalg.norm(into - out, axis=1), np.linalg.norm(into + out, axis=1))
    reach = np.zeros(paths.shape[:2])
    reach[before, -1] = np.minimum(np.tan(half_turn), 1)
    reach[after, 0] = -reach[before, -1]
    return reach


class Decals:
    def __init__(self, body: Body) -> None:
        self._body = body
        self._surface = body.board.surface
        self._rises = body.radii * (_PAINTED_SHARE if body.painted else 1)
        self._centres = interiors(body.board).centres
        self._into_net = np.linalg.pinv(body.tangents)
        self._ups = body.tangents[:, 1]
        if self._surface.flat:
            # Cells turn as they slide or are laid afresh, but their glyphs should not.
            self._ups = np.broadcast_to(np.array([0.0, 1.0, 0.0]), self._ups.shape)
        self._shown: dict[object, TriangleMesh] = {}
        self._ribbons: WeakKeyDictionary[Band, tuple[Floats, Floats]] = WeakKeyDictionary()
        self._laid: dict[object, tuple[Ints, _Coordinates, _Coordinates]] = {}

    def meshes(self, picture: Picture, up: Floats) -> list[TriangleMesh]:
        """Returns a mesh for each band and glyph layer, reusing the same object if it is unchanged.

        `up` is the direction in space in which the tops of upright glyphs point.
        """
        recipes: dict[object, Callable[[], list[TriangleMesh]]] = {}
        heights = iter(_band_heights(sum(not band.depth for band in picture.bands)))
        # The outline of a whole solid has no strokes.
        for band in (band for band in picture.bands if len(band.cells)):
            height = _BAND_HEIGHTS[0] - _DEPTH_STEP * band.depth if band.depth else next(heights)
            recipes[band, height] = partial(self._band, band, height)
        for layer, levels in zip(picture.glyphs, self._heights(picture), strict=True):
            turning = self._turns(layer) and up.tobytes()
            look = layer.shape, layer.colour, layer.size, layer.offset, layer.side, turning
            shifts = None if layer.shifts is None else layer.shifts.tobytes()
            batches = [(layer.cells, levels)] if shifts else self._batches(layer.cells, levels)
            for cells, lifts in batches:
                recipes[look, shifts, cells.tobytes(), lifts.tobytes()] = partial(
                    self._glyphs, layer, cells, lifts, up
                )
        self._shown = {key: self._shown.get(key) or merge(make()) for key, make in recipes.items()}
        return list(self._shown.values())

    def offset_of(self, cell: int, point: Floats, eye: Floats) -> tuple[float, float]:
        """The offset of a glyph that would lie at this point, on the face that the eye sees."""
        body = self._body
        behind = self._surface.see_through and (eye - point) @ body.cell_normals[cell] < 0
        normal = body.cell_normals[cell] * (-1 if behind else 1)
        right = unit(cross(self._ups[cell], normal))
        away = (point - body.centres[cell]) / body.radii[cell]
        return float(away @ right), float(away @ cross(normal, right))

    def _turns(self, layer: Glyphs) -> bool:
        return layer.upright and not self._surface.flat

    def _batches(self, cells: Ints, levels: Floats) -> Iterator[tuple[Ints, Floats]]:
        if len(cells) < _BATCH // 16 or len(self._centres) <= _BATCH:
            yield cells, levels
            return
        batches = cells // _BATCH
        for batch in range(batches.max() + 1):
            if (chosen := batches == batch).any():
                yield cells[chosen], levels[chosen]

    def _heights(self, picture: Picture) -> list[Floats]:
        """Returns the glyphs' heights. Each lies one step above the last glyph on the same cell."""
        stacked = np.zeros(len(picture.board))
        levels = []
        for layer in picture.glyphs:
            levels.append(stacked[layer.cells])
            # Glyphs that point at different sides do not overlap.
            stacked[layer.cells] += layer.side is None
        low, high = _GLYPH_HEIGHTS
        return [low + level * (high - low) / max(3, stacked.max()) for level in levels]

    def _band(self, band: Band, height: float) -> list[TriangleMesh]:
        if band not in self._ribbons:
            self._ribbons[band] = self._ribbon(band)
        points, rises = self._ribbons[band]
        triangles = grid_triangles(2, points.shape[1] // 2)
        return [
            copies(points + face * height * rises, triangles, band.colour)
            for face in self._surface.faces
        ]

    def _ribbon(self, band: Band) -> tuple[Floats, Floats]:
        """Returns the band's points on the surface, and the step that raises each by one radius."""
        cells, paths = band.cells[:, None], band.paths
        # A path that was drawn for a flat face would sink into the same face when it is rounded.
        while paths.shape[1] <= self._body.cuts > 1:
            doubled = paths.repeat(2, axis=1)
            paths = (doubled[:, :-1] + doubled[:, 1:]) / 2
        points, normals = self._surface.lift(cells, paths), self._surface.normals(cells, paths)
        radii = self._body.radii[cells, None]
        ahead, half = np.gradient(points, axis=1), radii * band.width / 2
        sideways = unit(cross(ahead, normals)) * half
        points = points + unit(ahead) * half * _mitres(band.cells, paths)[..., None]
        rises = self._rises[cells, None] * normals
        return np.hstack([points - sideways, points + sideways]), np.hstack([rises, rises])

    def _glyphs(
        self, layer: Glyphs, cells: Ints, heights: Floats, up: Floats
    ) -> list[TriangleMesh]:
        layer = replace(layer, cells=cells)
        # Only a big glyph needs more triangles to follow a curved surface.
        bends = self._surface.cuts > 2 and layer.size > 0.5 and not layer.shape.startswith("text:")
        template, triangles = glyph_template(layer.shape, 2 if bends else 1)
        local = template * layer.size + layer.offset
        heights = heights + _ABOVE_BORDERS * (layer.upright and any(layer.offset))
        lift = (heights * self._rises[layer.cells])[:, None, None].astype(np.float32)
        meshes = []
        for face in self._surface.faces:
            if self._turns(layer) or layer.shifts is not None:
                top = up if self._turns(layer) else None
                points, normals = self._lay(local, layer.cells, face, top, layer.shifts)
            else:
                points, normals = self._lay_once(layer, local, face)
            meshes.append(copies(points + face * lift * normals, triangles, layer.colour))
        return meshes

    def _lay_once(
        self, layer: Glyphs, local: Floats, face: int
    ) -> tuple[_Coordinates, _Coordinates]:
        """Lays glyphs on the surface, caching them by cell, since a click changes only one."""
        key = layer.shape, layer.size, layer.offset, layer.side, face
        if key not in self._laid:
            shape = len(self._centres), len(local), 3
            # The system gives memory only to the rows that are written.
            self._laid[key] = (
                np.zeros(shape[0], np.intp),
                np.empty(shape, np.float32),
                np.empty(shape, np.float32),
            )
        done, points, normals = self._laid[key]
        fresh = layer.cells[done[layer.cells] == 0]
        if len(fresh):
            # Nearby cells are laid in the same pass, unless the glyph points at a side, which those
            # cells may not have.
            if len(fresh) == 1 and layer.side is None:
                together = max(1, _POINTS_LAID_TOGETHER // len(local))
                first = fresh[0] - fresh[0] % together
                fresh = np.arange(first, min(first + together, len(done)))
            up = None if layer.side is None else self._towards(fresh, layer.side)
            points[fresh], normals[fresh] = self._lay(local, fresh, face, up)
            done[fresh] = 1
        return points.take(layer.cells, axis=0), normals.take(layer.cells, axis=0)

    def _towards(self, cells: Ints, side: int) -> Floats:
        """Returns the (cells, 3) directions in space from each cell's centre to the given side."""
        net = self._body.board.net
        flat = net.midpoints[net.starts[cells] + side] - self._centres[cells]
        return unit((flat[:, None] @ self._body.tangents[cells])[:, 0])

    def _lay(
        self, local: Floats, cells: Ints, face: int, up: Floats | None, shifts: Floats | None = None
    ) -> tuple[_Coordinates, _Coordinates]:
        """Returns the points and normals of a glyph on each of the cells.

        The glyph's axes are chosen in space, so it keeps its shape where the net stretches.
        """
        normal = face * self._body.cell_normals[cells]
        own_up = self._ups[cells]
        right = unit(cross(own_up if up is None else up + 1e-3 * unit(own_up), normal))
        axes = np.stack([right, cross(normal, right)], axis=1) @ self._into_net[cells]
        flat = self._centres[cells, None] + local @ (axes * self._body.radii[cells, None, None])
        if shifts is not None:
            flat += (shifts * interiors(self._body.board).radii[cells, None])[:, None]
        owners = cells[:, None]
        return self._surface.lift(owners, flat), self._surface.normals(owners, flat)
