"""Paints edges flat on a polyhedron's faces, where a tube would stick out beyond the corners."""

import math

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.mesh.triangles import TriangleMesh, copies, grid_triangles
from starbattle3d.drawing.picture import Colour
from starbattle3d.support.arrays import Flags, Floats, cross, unit

_FAN_SHARES = np.linspace(0, 1, 6)
_FAN = np.array([(0, step, step + 1) for step in range(1, len(_FAN_SHARES))])


class EdgePainter:
    """Each cell paints its own half of an edge, and its own sector of a joint."""

    def __init__(self, board: Board, normals: Floats, vertex_scales: Floats) -> None:
        net = board.net
        self._board, self._next = board, net.next_side
        self._previous = np.argsort(net.next_side)
        self._corners = board.surface.lift(net.side_cell, net.corners)
        self._normals = normals[net.side_cell]
        self._scales = vertex_scales[board.side_vertex][:, None]
        self._ahead = unit(self._corners[self._next] - self._corners)
        winding = (cross(self._corners, self._corners[self._next]) * self._normals).sum(axis=1)
        hand = np.sign(np.bincount(net.side_cell, winding))[net.side_cell, None]
        self._inward = hand * cross(self._normals, self._ahead)
        back = -self._ahead[self._previous]
        sine, cosine = ((back * axis).sum(axis=1) for axis in (self._inward, self._ahead))
        self._angles = np.arctan2(sine, cosine)[:, None] % math.tau

    def sides_of(self, edges: Flags) -> Flags:
        sides = np.zeros(len(self._corners) + 1, dtype=bool)
        sides[self._board.edge_sides[edges]] = True
        return sides[:-1]

    def strips(self, sides: Flags, radius: float, height: float, colour: Colour) -> TriangleMesh:
        """The strips overhang by their height, so that two of them meet above a crease."""
        # At a sharp corner a strip is cut back, to stay within its cell.
        slant = 1 / np.tan(np.clip(self._angles, 0.3, math.pi / 2))
        # On a rim there is no other cell to paint the other half.
        widths = radius * (1 + (self._board.across < 0))[:, None]
        points = []
        for end, way in (np.arange(len(sides)), 1), (self._next, -1):
            scales = self._scales[end]
            raised = self._corners[end] + height * scales * self._normals
            points.append(raised - height * scales * self._inward)
            points.append(
                raised + widths * scales * (self._inward + way * slant[end] * self._ahead)
            )
        return copies(np.stack(points, axis=1)[sides], grid_triangles(2, 2), colour)

    def joints(self, sides: Flags, radius: float, height: float, colour: Colour) -> TriangleMesh:
        vertices = self._board.side_vertex
        met = np.isin(vertices, [vertices[sides], vertices[self._next[sides]]])
        angles = (self._angles * _FAN_SHARES)[..., None]
        spokes = np.cos(angles) * self._ahead[:, None] + np.sin(angles) * self._inward[:, None]
        middles = (self._corners + height * self._scales * self._normals)[:, None]
        rims = middles + radius * self._scales[:, None] * spokes
        return copies(np.hstack([middles, rims])[met], _FAN, colour)
