"""Small pictures of puzzles for the gallery. Nearly all the work is done once for each board."""

import io
from functools import lru_cache

import numpy as np
import shapely
from PIL import Image, ImageDraw

from starbattle3d.board import Board
from starbattle3d.drawing import Glyphs, Picture
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.exporting.bare_boards import bare
from starbattle3d.support.arrays import Flags, Floats, Ints, unit

_SIDE = 176
_OVERSAMPLING = 2
_PIXELS = _SIDE * _OVERSAMPLING
_SMALLEST_GLYPH = 0.5
_GLYPH_PIXELS = 64
_GLYPH_REACH = 1.25
_MOST_CELLS_WITH_GLYPHS = 400


def thumbnail(picture: Picture) -> bytes:
    """Return a square WebP image of the board's first view, on a clear ground."""
    view = _view(bare(picture.board))
    colours = picture.fills[view.cells]
    for layer in picture.glyphs if len(picture.board) <= _MOST_CELLS_WITH_GLYPHS else ():
        if layer.size >= _SMALLEST_GLYPH and len(layer.cells):
            colours[view.covered_by(layer)] = layer.colour
    pixels = np.zeros((_PIXELS * _PIXELS, 4), dtype=np.uint8)
    pixels[view.pixels, :3], pixels[view.pixels, 3] = colours * view.shades[:, None], 255
    image = Image.fromarray(pixels.reshape(_PIXELS, _PIXELS, 4))
    pen, thick = ImageDraw.Draw(image), picture.borders[view.edges]
    for line in view.lines[~thick].tolist():
        pen.line(line, picture.setting.grid, 1)
    for line in view.lines[thick].tolist():
        pen.line(line, picture.setting.border, view.border_width)
    content = io.BytesIO()
    image.reduce(_OVERSAMPLING).save(content, "WEBP", quality=65, alpha_quality=40, method=2)
    return content.getvalue()


class _View:
    """The `pixels` that show a board, each with its cell, and the pieces of edge that are seen."""

    def __init__(self, board: Board) -> None:
        body = Body(board, most_cuts=6)
        camera = Camera(body)
        camera.size = np.full(2, float(_PIXELS))
        self._board = board

        corners = camera.project(body.points)[body.triangles]
        image = Image.new("I", (_PIXELS, _PIXELS), -1)
        pen, outlines = ImageDraw.Draw(image), corners[..., :2].reshape(-1, 6).tolist()
        for triangle in np.argsort(corners[..., 2].mean(axis=1)).tolist():
            pen.polygon(outlines[triangle], triangle)
        triangles = np.asarray(image).ravel()
        self.pixels = np.flatnonzero(triangles >= 0)
        self.cells = body.triangle_cell[triangles[self.pixels]]
        facing = body.normals[body.triangles[triangles[self.pixels], 0]] @ camera.axes[2]
        self.shades: Floats = 0.76 + 0.24 * abs(facing)

        # A cell is small enough to be seen as a flat piece of the net.
        centres = camera.project(body.centres)[:, :2]
        tips = body.centres[:, None] + body.tangents * interiors(board).radii[:, None, None]
        axes = camera.project(tips.reshape(-1, 3))[:, :2].reshape(-1, 2, 2) - centres[:, None]
        away = np.stack(np.divmod(self.pixels, _PIXELS)[::-1], axis=1) - centres[self.cells]
        self._within: Floats = np.einsum("pi,pij->pj", away, np.linalg.pinv(axes)[self.cells])
        radius = np.median(np.linalg.norm(axes, axis=2).max(axis=1))
        self.border_width = int(np.clip(0.35 * radius, 2, 5))

        paths = body.edge_paths[0]
        points = camera.project(paths.reshape(-1, 3)).reshape(paths.shape)[..., :2]
        lines = np.concatenate([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 4)
        edges = body.path_edges.repeat(paths.shape[1] - 1)
        seen = self._are_seen(lines, board.edge_cells[edges])
        self.lines, self.edges = lines[seen], edges[seen]

    def _are_seen(self, lines: Floats, beside: Ints) -> Flags:
        """A piece of edge is seen if one of the two cells beside it shows at its middle."""
        cell_at = np.full(_PIXELS * _PIXELS, -2)
        cell_at[self.pixels] = self.cells
        around = np.mgrid[-1:2, -1:2].reshape(2, -1).T
        middles = (lines[:, None, :2] + lines[:, None, 2:]) / 2
        near = (middles + around).astype(int).clip(0, _PIXELS - 1) @ (1, _PIXELS)
        seen: Flags = (cell_at[near][..., None] == beside[:, None]).any(axis=(1, 2))
        return seen

    def covered_by(self, layer: Glyphs) -> Ints:
        """Return the places in `pixels` that the glyphs cover."""
        net, drawn_on = self._board.net, np.zeros(len(self._board), dtype=bool)
        drawn_on[layer.cells] = True
        covered = np.flatnonzero(drawn_on[self.cells])
        cells, points = self.cells[covered], self._within[covered]
        if layer.side is not None:
            middles = net.midpoints[net.starts[cells] + layer.side]
            up = unit(middles - interiors(self._board).centres[cells])
            across = points[:, 0] * up[:, 1] - points[:, 1] * up[:, 0]
            points = np.stack([across, (points * up).sum(axis=1)], axis=1)
        shares = ((points - layer.offset) / layer.size / _GLYPH_REACH + 1) / 2
        x, y = (shares * _GLYPH_PIXELS).astype(int).clip(0, _GLYPH_PIXELS - 1).T
        return covered[np.flatnonzero(_stencil(layer.shape)[y, x])]


_view = lru_cache(maxsize=4)(_View)


@lru_cache(maxsize=64)
def _stencil(shape: str) -> Flags:
    ticks = np.linspace(-_GLYPH_REACH, _GLYPH_REACH, _GLYPH_PIXELS)
    inside: Flags = shapely.contains_xy(outline(shape), ticks[None], ticks[:, None])
    return inside
