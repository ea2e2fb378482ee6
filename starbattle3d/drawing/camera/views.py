"""Says which views a board has, and which of them suits it best."""

from functools import lru_cache
from typing import Literal

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.camera.sphere import can_round

View = Literal["solid", "net", "hemispheres"]
"""The only view of a flat or hyperbolic board is "solid", which is the board in its own shape."""

_LEAST_ROUND_FACES = 12
# The nearest face's distance from the middle, over the furthest corner's. A cube has 0.58.
_LEAST_ROUNDNESS = 0.6


@lru_cache(maxsize=8)
def views_of(board: Board) -> tuple[View, ...]:
    """Returns the board's views. The first is the one in which it is easiest to solve."""
    if board.surface.flat:
        return ("solid",)
    if not board.surface.creased:
        return "net", "solid"
    if not can_round(board):
        return "solid", "net"
    return ("hemispheres", "solid", "net") if _is_round(board) else ("solid", "net", "hemispheres")


def best_view(board: Board) -> View:
    return views_of(board)[0]


def _is_round(board: Board) -> bool:
    """Whether a convex solid has many faces, and is about as wide one way as another."""
    net, surface = board.net, board.surface
    corners = surface.lift(net.side_cell, net.corners)
    corners = corners - corners.mean(axis=0)
    normals = surface.normals(np.arange(len(board)), net.middles)
    nearest = (normals * corners[net.starts[:-1]]).sum(axis=1).min()
    faces = len(np.unique((normals * 50 + 0.137).round(), axis=0))
    furthest = np.linalg.norm(corners, axis=1).max()
    return bool(faces >= _LEAST_ROUND_FACES and nearest > _LEAST_ROUNDNESS * furthest)
