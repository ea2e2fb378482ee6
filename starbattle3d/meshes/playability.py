"""Judges whether a mesh would make a board that is good to play on."""

import numpy as np

from starbattle3d.board import Mesh, trace_lines
from starbattle3d.builders.mesh_checks import area_vector

PLAYABLE_CELLS = range(48, 401)
_SHORTEST_LINE = 3
_LONGEST_LINE_SHARE = 0.4
# This is a share of the side of a square that has the area of the whole surface.
_NARROWEST_CELL = 0.018


def is_playable(mesh: Mesh) -> bool:
    """It has neither too few cells nor too many, its lines are sound, and no cell is a sliver."""
    return len(mesh.faces) in PLAYABLE_CELLS and _has_sound_lines(mesh) and _has_room(mesh)


def _has_sound_lines(mesh: Mesh) -> bool:
    lengths = [len(line.cells) for line in trace_lines(mesh.faces, "line")]
    return min(lengths) >= _SHORTEST_LINE and max(lengths) <= _LONGEST_LINE_SHARE * len(mesh.faces)


def _has_room(mesh: Mesh) -> bool:
    points = np.array(mesh.vertices)
    loops = [points[list(face)] for face in mesh.faces]
    areas = np.array([np.linalg.norm(area_vector(loop)) / 2 for loop in loops])
    rims = [np.linalg.norm(loop - np.roll(loop, 1, axis=0), axis=1).sum() for loop in loops]
    # This width is exact for a cell that has an inscribed circle.
    return bool((4 * areas / rims).min() >= _NARROWEST_CELL * areas.sum() ** 0.5)
