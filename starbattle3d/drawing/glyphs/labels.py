"""Where on a set of cells its label goes."""

from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import interiors

# A region is labelled again on any part of it that faces further away than this cosine.
_SAME_FACING = 0.55


def label_places(board: Board, cells: tuple[int, ...], taken: int) -> list[int]:
    """Returns a cell near the middle of the region, on each side of a solid that it reaches."""
    return [
        next((cell for cell in group if not taken >> cell & 1), group[0])
        for group in facing_groups(board, cells)
    ]


@lru_cache(maxsize=4096)
def facing_groups(board: Board, cells: tuple[int, ...]) -> list[list[int]]:
    left = np.array(cells)
    centres = interiors(board).centres
    groups = []
    while len(left):
        points = board.surface.lift(left, centres[left])
        normals = board.surface.normals(left, centres[left])
        seed = np.linalg.norm(points - points.mean(axis=0), axis=1).round(6).argmin()
        alike = normals @ normals[seed] > _SAME_FACING
        spread = np.linalg.norm(points[alike] - points[alike].mean(axis=0), axis=1)
        groups.append(left[alike][np.argsort(spread.round(6), kind="stable")].tolist())
        left = left[~alike]
    return groups
