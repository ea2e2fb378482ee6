"""Says which cells can be seen through a camera."""

from collections.abc import Callable

import numpy as np

from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.support.arrays import Flags, Floats, Ints, unit

FirstHit = Callable[[Floats, Floats], int | None]
"""A function that returns the first cell hit on the way from one point to another."""

# These are cosines of the angle between a cell's normal and the way to the eye.
CLEAR_FACING = 0.4
_LEAST_FACING = 0.2
_LEAST_READABLE_RADIUS = 6
_MOST_CELLS_TRACED = 800
_PIXELS_ROUND_A_MIDDLE = 2.5 * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])


def readable(camera: Camera, centres: Floats, radii: Floats) -> Flags:
    """Returns which of these discs lie wholly on screen, and are large enough to read."""
    pixels = radii * camera.size[1] / (2 * camera.half_height)
    room = camera.size / 2 - abs(camera.project(centres)[:, :2] - camera.size / 2)
    fine: Flags = (pixels >= _LEAST_READABLE_RADIUS) & (room.min(axis=1) >= 0.9 * pixels)
    return fine


def facing(
    camera: Camera, body: Body, cells: Ints, first_hit: FirstHit | None, least: float
) -> Flags:
    """Returns which of a solid's cells face the eye by the cosine `least`, and are not hidden."""
    eye, centres = camera.eye, body.centres[cells]
    cosines = (unit(eye - centres) * body.cell_normals[cells]).sum(axis=1)
    seen: Flags = (abs(cosines) if body.board.surface.see_through else cosines) >= least
    if first_hit is None:
        return seen
    beyond = centres + 0.01 * (centres - eye)
    for index in np.flatnonzero(seen):
        seen[index] = first_hit(eye, beyond[index]) == cells[index]
    return seen


def in_view(camera: Camera, body: Body, first_hit: FirstHit) -> Flags:
    """Returns which of a solid's cells face the player. It is quick enough for every frame."""
    seen: Flags = (abs(camera.project(body.centres)[:, :2] / camera.size - 0.5) < 0.5).all(axis=1)
    tracer = first_hit if len(seen) <= _MOST_CELLS_TRACED else None
    seen[seen] = facing(camera, body, np.flatnonzero(seen), tracer, _LEAST_FACING)
    return seen


def clearly_seen(camera: Camera, body: Body, cells: Ints, first_hit: FirstHit) -> Flags:
    """Returns which of the cells a player can read without moving the board."""
    seen = readable(camera, body.centres[cells], body.radii[cells])
    if not camera.flat:
        seen[seen] = facing(camera, body, cells[seen], None, CLEAR_FACING)
        # A cell that only peeps past an edge cannot be read.
        middles = camera.project(body.centres[cells])[:, :2]
        for index in np.flatnonzero(seen):
            rays = (camera.ray(*point) for point in middles[index] + _PIXELS_ROUND_A_MIDDLE)
            seen[index] = all(first_hit(*ray) == cells[index] for ray in rays)
    return seen
