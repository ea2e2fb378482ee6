"""Draws the outline of a curved solid.

Without it, borders would stop in mid-air where the surface turns away, and the tops of those on
the far side would stick out beyond it.
"""

import numpy as np

from starbattle3d.drawing.mesh.body import BORDER_RADIUS, Body
from starbattle3d.drawing.mesh.triangles import TriangleMesh, copies, grid_triangles
from starbattle3d.drawing.picture import Colour
from starbattle3d.support.arrays import Floats


def silhouette(body: Body, eye: Floats, colour: Colour) -> TriangleMesh:
    """Returns a ribbon that stands as high as a border, wherever the surface is seen edge on."""
    facing = np.einsum("ij,ij->i", eye - body.points, body.normals)
    front = (facing > 0)[body.triangles]
    rows, corners = np.nonzero(front != np.roll(front, -1, axis=1))
    # The outline crosses two sides of each triangle that it meets.
    start, end = body.triangles[rows, corners], body.triangles[rows, (corners + 1) % 3]
    share = (facing[start] / (facing[start] - facing[end]))[:, None]
    points, normals = (
        (values[start] + share * (values[end] - values[start])).reshape(-1, 2, 3)
        for values in (body.points, body.normals)
    )
    rise = BORDER_RADIUS * np.median(body.radii) * normals
    return copies(np.hstack([points - rise, points + rise]), grid_triangles(2, 2), colour)
