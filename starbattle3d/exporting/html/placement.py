"""Records a board's geometry for the page: its triangles in space, and its bands in the net."""

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.nets.layout import lay_out
from starbattle3d.board.nets.opening import opened
from starbattle3d.drawing import Band, palette
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.endless import EndlessCamera
from starbattle3d.drawing.camera.hemispheres import DISC_RADIUS, Discs
from starbattle3d.drawing.camera.sphere import rounded
from starbattle3d.drawing.camera.views import views_of
from starbattle3d.drawing.interiors import arc_pieces, interiors
from starbattle3d.drawing.layers import bands, seams
from starbattle3d.drawing.mesh.body import BORDER_RADIUS, GRID_RADIUS, Body, rim
from starbattle3d.drawing.mesh.triangles import TriangleMesh
from starbattle3d.drawing.net_with_ghosts import NetWithGhosts
from starbattle3d.exporting.html.packing import Record, packed
from starbattle3d.support.arrays import Floats, Ints, cross, unit

_MOST_CUTS = 8
_GLOBE_MARGIN = 1.025
_STEPS_IN_A_RADIUS = 160
_POWERS = (0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)


def placements(board: Board) -> list[Record]:
    """Return the geometry of each of the board's views, with the board in its own shape first."""
    body = Body(board, _MOST_CUTS)
    own = _whole(body) | {"name": "solid"}
    if disc := board.surface.disc:
        reach = np.linalg.norm(board.net.corners, axis=1).max() / disc
        return [own | {"disc": {"radius": disc, "reach": reach.item()}}]
    others = {"net": _net, "hemispheres": _hemispheres}
    return [own, *(others[v](board) | {"name": v} for v in views_of(board) if v != "solid")]


def _whole(body: Body) -> Record:
    board = body.board
    return _placement(body, Camera(body), np.arange(len(board)), np.arange(len(board.edge_sides)))


def _hemispheres(board: Board) -> Record:
    body = Body(rounded(board), most_cuts=1)
    radius, discs = float(np.linalg.norm(body.centres[0])), Discs(stacked=False)
    record = _whole(body)
    # The page projects the globe, and needs no normals since it neither shades nor raises anything.
    del record["normals"], record["edges"]["normals"]
    record["camera"]["extent"] = radius * (discs.extent + (_GLOBE_MARGIN - 1) * DISC_RADIUS)
    record["globe"] = {
        "radius": radius,
        "cuts": min(body.board.surface.cuts + 1, 2 * _MOST_CUTS),
        "rim": radius * DISC_RADIUS,
        "apart": radius * discs.centres[1, 0].item(),
        "outline": _mesh(rim(radius * DISC_RADIUS * 0.998, palette.GRID), radius / 4000),
    }
    return record


def _net(board: Board) -> Record:
    layout = lay_out(board)
    with_ghosts = NetWithGhosts(layout)
    own, drawn = Body(opened(board, 1)), Body(with_ghosts.board)
    camera, repeat = Camera(own, drawn.points), None
    if layout.repeat:
        camera = EndlessCamera(own, layout.repeat)
        corner = drawn.points.min(axis=0)[:2]
        repeat = layout.repeat._asdict() | {"cellSize": camera.cell_size, "corner": corner}
    record = _placement(drawn, camera, layout.cells, with_ghosts.edges)
    record |= {"repeat": repeat, "veilOpacity": seams.VEIL_OPACITY}
    # An endless view already shows what lies beyond each seam.
    if not repeat:
        marks, places = seams.SeamMarks(layout, drawn), drawn.board.edge_cells[drawn.path_edges]
        record["edges"]["places"] = packed(np.where(places < 0, places[:, :1], places))
        record["seams"] = [
            {"cells": seam.cells.tolist(), "label": _label(marks.labels([number]), _step(drawn))}
            for number, seam in enumerate(layout.seams)
        ]
    return record


def _label(mesh: TriangleMesh, step: float) -> Record:
    return _mesh(mesh, step) | {"colours": packed(mesh.colours)}


def _step(body: Body) -> float:
    """Return the length to which points are rounded. In a disc any cell may become the largest."""
    return (
        float(np.quantile(body.radii, 0 if body.board.surface.disc else 0.2)) / _STEPS_IN_A_RADIUS
    )


def _mesh(mesh: TriangleMesh, step: float) -> Record:
    return {"points": packed(mesh.points, step), "triangles": packed(mesh.triangles)}


def _placement(body: Body, camera: Camera, cells: Ints, edges: Ints) -> Record:
    """Record a body whose *places* show these `cells`, and whose edges show these `edges`."""
    surface, step = body.board.surface, _step(body)
    ups = np.array([0.0, 1.0, 0.0]) if surface.flat else body.tangents[:, 1]
    right = unit(cross(np.broadcast_to(ups, body.centres.shape), body.cell_normals))
    frames = np.stack([right, cross(body.cell_normals, right), body.cell_normals], axis=1)
    in_net = frames[:, :2] @ np.linalg.pinv(body.tangents)
    in_net *= (body.radii / interiors(body.board).radii)[:, None, None]
    camera.size = np.array([camera.aspect, 1.0])
    return {
        "flat": surface.flat,
        "faces": surface.faces,
        "hollow": bool(body.board.recipe.removed) and not (surface.flat or surface.see_through),
        "camera": {
            "centre": camera.centre,
            "radius": camera.radius,
            "distance": camera.distance,
            "axes": camera.axes,
            "extent": camera.size * camera.half_height,
            "mostZoom": camera.most_zoom,
        },
        "cells": packed(cells),
        "points": packed(body.points, step),
        "normals": packed(body.normals, 1 / 64),
        "pointPlaces": packed(body.point_cell),
        "triangles": packed(body.triangles),
        "edges": _edges(body, step) | {"numbers": packed(edges[body.path_edges])},
        "radii": packed(body.radii, step / 8),
        "frames": packed(frames.reshape(-1, 9), 1e-3),
        "axes": packed(in_net.reshape(-1, 4), 1e-3),
        "patches": packed(_patches(body), step / 8),
    }


def _edges(body: Body, step: float) -> Record:
    """Record the paths of the edges. Each puzzle says which of them are thick."""
    points, normals = body.edge_paths
    return {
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
    """Record every side of every cell, the cell that is across it, and the vertex at its start."""
    net = board.net
    pieces = max(min(board.surface.cuts, 4), min(arc_pieces(net), 8))
    paths = net.along(np.arange(len(net.side_cell)), np.linspace(0, 1, pieces + 1))
    return strokes(board, Band(net.side_cell, paths, (0, 0, 0), 0)) | {
        "across": board.across,
        "vertices": packed(board.side_vertex),
    }


def links(board: Board) -> Record | None:
    """Record a stroke from each cell's centre to where it meets each of the `others` it touches."""
    if not (pairs := board.vertex_touching.pairs):
        return None
    band = bands.link_band(board, pairs, (0, 0, 0))
    ends = strokes(board, Band(band.cells, band.paths[:, [0, -1]], band.colour, band.width))
    return ends | {"others": packed(np.array(pairs)[:, ::-1].ravel())}
