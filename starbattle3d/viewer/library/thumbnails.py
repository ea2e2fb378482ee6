"""Small pictures of puzzles. They are painted without OpenGL, so any thread can make one."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPen, QPixmap

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.mesh.decals import Decals
from starbattle3d.drawing.mesh.triangles import TriangleMesh, merge

_OVERSAMPLING = 3
_MOST_CELLS_WITH_GLYPHS = 400
_SMALLEST_GLYPH = 0.5


def thumbnail(picture: Picture, side: int) -> QImage:
    """Paints triangles and pieces of border from the back to the front."""
    body = Body(picture.board, most_cuts=4)
    camera = Camera(body)
    camera.size = np.full(2, float(side * _OVERSAMPLING))
    corners = camera.project(body.points)[body.triangles]
    facing = body.normals[body.triangles[:, 0]] @ camera.axes[2]
    shades = (picture.fills[body.triangle_cell] * (0.76 + 0.24 * abs(facing))[:, None]).astype(int)
    paths = body.edge_paths[0]
    ends = camera.project(paths.reshape(-1, 3)).reshape(paths.shape)
    segments = np.stack([ends[:, :-1], ends[:, 1:]], axis=2).reshape(-1, 2, 3)
    thick = picture.borders[body.path_edges].repeat(paths.shape[1] - 1)
    towards_eye = (camera.eye - body.points[body.triangles[:, 0]]) * body.normals[
        body.triangles[:, 0]
    ]
    shown = (towards_eye.sum(axis=1) > 0) | picture.board.surface.see_through
    if not picture.board.surface.see_through:
        seen = np.zeros(len(picture.board) + 1, dtype=bool)
        seen[body.triangle_cell[shown]] = True
        beside = picture.board.edge_cells[body.path_edges]
        edge_shown = seen[beside].any(axis=1).repeat(paths.shape[1] - 1)
    else:
        edge_shown = np.ones(len(segments), dtype=bool)
    bias = float(np.median(body.radii)) * (2 + 0.1 * thick)
    depths = corners[..., 2].mean(axis=1)
    if glyphs := _glyphs(picture, body, camera):
        extra = camera.project(glyphs.points)[glyphs.triangles]
        corners = np.concatenate([corners, extra])
        shades = np.concatenate([shades, glyphs.colours[glyphs.triangles[:, 0]]])
        shown = np.concatenate([shown, np.ones(len(extra), dtype=bool)])
        depths = np.concatenate([depths, extra[..., 2].mean(axis=1) + 1.5 * np.median(body.radii)])
    nearness = np.concatenate([depths, segments[..., 2].mean(axis=1) + bias])
    items = np.flatnonzero(np.concatenate([shown, edge_shown]))

    pixels = side * _OVERSAMPLING
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    pens = (
        QPen(QColor(*picture.setting.grid), pixels / 260),
        QPen(QColor(*picture.setting.border), pixels / 75),
    )
    pens[1].setCapStyle(Qt.PenCapStyle.RoundCap)
    triangles, lines, colours = (
        corners[..., :2].tolist(),
        segments[..., :2].tolist(),
        shades.tolist(),
    )
    with QPainter(image) as painter:
        for item in items[np.argsort(nearness[items])].tolist():
            if item < len(triangles):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(*colours[item]))
                painter.drawConvexPolygon([QPointF(*corner) for corner in triangles[item]])
            else:
                start, end = lines[item - len(triangles)]
                painter.setPen(pens[int(thick[item - len(triangles)])])
                painter.drawLine(QLineF(*start, *end))
    return image.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)


def tile_icon(image: QImage) -> QIcon:
    icon = QIcon(QPixmap.fromImage(image))
    # Otherwise Qt tints the chosen thumbnail.
    icon.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Selected)
    return icon


def _glyphs(picture: Picture, body: Body, camera: Camera) -> TriangleMesh | None:
    """Return a mesh of the glyphs that are large enough to be seen in a thumbnail."""
    layers = tuple(layer for layer in picture.glyphs if layer.size >= _SMALLEST_GLYPH)
    if not layers or len(picture.board) > _MOST_CELLS_WITH_GLYPHS:
        return None
    return merge(Decals(body).meshes(replace(picture, bands=(), glyphs=layers), camera.axes[1]))
