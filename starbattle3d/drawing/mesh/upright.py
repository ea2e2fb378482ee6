"""Glyphs for the hemispheres, which stay round and upright on the page as the globe turns."""

from dataclasses import dataclass

import numpy as np

from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.decals import Decals, glyph_template
from starbattle3d.drawing.mesh.triangles import TriangleMesh, copies
from starbattle3d.drawing.picture import Glyphs
from starbattle3d.support.arrays import Floats, Ints

# In cell radii. A glyph near a rim may reach a border, and must lie above it.
_ABOVE_BORDERS = 0.1


@dataclass(frozen=True, eq=False)
class PinnedMesh(TriangleMesh):
    """Each point is a pin on the globe, from which its offset leads across the page."""

    offsets: Floats
    """(n, 2)"""


class UprightDecals(Decals):
    def _turns(self, layer: Glyphs) -> bool:
        return False

    def _glyphs(
        self, layer: Glyphs, cells: Ints, heights: Floats, up: Floats
    ) -> list[TriangleMesh]:
        # A glyph that points at a side must turn with its cell.
        if layer.side is not None:
            return super()._glyphs(layer, cells, heights, up)
        body = self._body
        pins, radii = body.centres[cells], body.radii[cells, None]
        if layer.shifts is not None:
            inside = interiors(body.board)
            flat = inside.centres[cells] + layer.shifts * inside.radii[cells, None]
            pins = body.board.surface.lift(cells, flat)
        pins = pins + (heights[:, None] + _ABOVE_BORDERS) * radii * body.cell_normals[cells]
        template, triangles = glyph_template(layer.shape, 1)
        offsets = (template * layer.size + layer.offset) * radii[:, None]
        mesh = copies(np.repeat(pins[:, None], len(template), axis=1), triangles, layer.colour)
        return [PinnedMesh(mesh.points, mesh.triangles, mesh.colours, offsets.reshape(-1, 2))]
