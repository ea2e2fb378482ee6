"""Records a board's geometry for the page: its triangles in space, and its bands in the net."""

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.opening import opened
from starbattle3d.drawing import Band, bands
from starbattle3d.drawing.body import BORDER_RADIUS, GRID_RADIUS, Body
from starbattle3d.drawing.camera import Camera
from starbattle3d.drawing.interiors import arc_pieces, interiors
from starbattle3d.exporting.web.packing import Record, packed
from starbattle3d.support.arrays import Floats, cross, unit

_MOST_CUTS = 8
_STEPS_IN_A_RADIUS = 160
_POWERS = (0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)


def placements(board: Board) -> list[Record]:
    """Return the geometry of the board and, unless the board is flat, that of its net too."""
    shapes = [board] if board.surface.flat else [board, opened(board, 1)]
    return [_placement(Body(shape, _MOST_CUTS)) for shape in shapes]


def _placement(body: Body) -> Record:
    surface, camera = body.board.surface, Camera(body)
    step = float(np.quantile(body.radii, 0.2)) / _STEPS_IN_A_RADIUS
    ups = np.array([0.0, 1.0, 0.0]) if surface.disc else body.tangents[:, 1]
    right = unit(cross(np.broadcast_to(ups, body.centres.shape), body.cell_normals))
    frames = np.stack([right, cross(body.cell_normals, right), body.cell_normals], axis=1)
    in_net = frames[:, :2] @ np.linalg.pinv(body.tangents)
    in_net *= (body.radii / interiors(body.board).radii)[:, None, None]
    seen = abs(camera.project(body.points)[:, :2] - camera.size / 2).max(axis=0)
    extent = seen * 2 * camera.half_height / camera.size[1]
    if not surface.flat or surface.disc:
        extent = np.maximum(extent, (surface.disc or 0.88 * camera.radius))
    return {
        "flat": surface.flat,
        "faces": surface.faces,
        "hollow": bool(body.board.recipe.removed) and not (surface.flat or surface.see_through),
        "camera": {
            "centre": camera.centre,
            "radius": camera.radius,
            "distance": camera.distance,
            "axes": camera.axes,
            "extent": extent,
            "mostZoom": camera.most_zoom,
        },
        "points": packed(body.points, step),
        "normals": packed(body.normals, 1 / 64),
        "pointCells": packed(body.point_cell),
        "triangles": packed(body.triangles),
        "edges": _edges(body, step),
        "radii": packed(body.radii, step / 8),
        "frames": packed(frames.reshape(-1, 9), 1e-3),
        "axes": packed(in_net.reshape(-1, 4), 1e-3),
        "patches": packed(_patches(body), step / 8),
    }


def _edges(body: Body, step: float) -> Record:
    """Record the paths of the edges. Each puzzle says which of them are thick."""
    points, normals = body.edge_paths
    return {
        "numbers": packed(body.path_edges),
        "points": packed(points.reshape(-1, 3), step),
        "normals": packed(normals.reshape(-1, 3), 1 / 16),
        "scales": packed(body.path_scales, step),
        "radii": (GRID_RADIUS, BORDER_RADIUS),
    }


def _patches(body: Body) -> Floats:
    """Fit to each cell a polynomial that takes its own coordinates into space.

    A cell's own coordinates are those of the net, measured from its centre in units of its inner
    radius. Bands and glyphs use them, and so are sent only once, whatever the surface.
    """
    board, inside = body.board, interiors(body.board)
    powers = np.array(_POWERS if board.surface.cuts > 1 else _POWERS[:3])
    owners = board.net.side_cell
    reach = np.full((len(board), 2), 0.5)
    corners = (board.net.corners - inside.centres[owners]) / inside.radii[owners, None]
    np.maximum.at(reach, owners, abs(corners))
    ticks = np.linspace(-0.95, 0.95, 5)
    own = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2) * reach[:, None]
    flat = inside.centres[:, None] + own * inside.radii[:, None, None]
    lifted = board.surface.lift(np.arange(len(board))[:, None], flat)
    terms = (own[:, :, None] ** powers).prod(axis=-1)
    fitted: Floats = np.linalg.pinv(terms) @ lifted
    return fitted.reshape(len(board), -1)


def strokes(board: Board, band: Band) -> Record:
    """Record a band's paths, each in its cell's own coordinates."""
    inside, cells = interiors(board), band.cells
    own = (band.paths - inside.centres[cells, None]) / inside.radii[cells, None, None]
    return {"cells": cells, "paths": packed(own.reshape(len(cells), -1), 0.01)}


def sides(board: Board) -> Record:
    """Record every side of every cell, and the cell that is across it."""
    net = board.net
    pieces = max(min(board.surface.cuts, 4), min(arc_pieces(net), 8))
    paths = net.along(np.arange(len(net.side_cell)), np.linspace(0, 1, pieces + 1))
    return strokes(board, Band(net.side_cell, paths, (0, 0, 0), 0)) | {"across": board.across}


def links(board: Board) -> Record | None:
    """Record a stroke from each cell's centre to where it meets each of the `others` it touches."""
    if not (pairs := board.vertex_touching.pairs):
        return None
    band = bands.link_band(board, pairs, (0, 0, 0))
    ends = strokes(board, Band(band.cells, band.paths[:, [0, -1]], band.colour, band.width))
    return ends | {"others": packed(np.array(pairs)[:, ::-1].ravel())}
