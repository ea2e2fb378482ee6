"""Exports the coloured solid and its borders as a GLB file for 3D viewers."""

import numpy as np
import trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from starbattle3d.drawing import Picture
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.mesh.decals import Decals
from starbattle3d.drawing.mesh.triangles import TriangleMesh, merge

# GLB measures in metres. This size makes a model that could be held in the hand.
_METRES_ACROSS = 0.2


def glb_of(picture: Picture) -> bytes:
    """Returns a GLB file with one material per colour, as viewers disagree about vertex colours."""
    body = Body(picture.board)
    cells = TriangleMesh(body.points, body.triangles, picture.fills[body.point_cell])
    decals = Decals(body).meshes(picture, np.array([0.0, 1.0, 0.0]))
    mesh = merge([cells, body.edges(picture.borders, picture.setting), *decals])
    low, high = mesh.points.min(axis=0), mesh.points.max(axis=0)
    points = (mesh.points - (low + high) / 2) * _METRES_ACROSS / (high - low).max()
    colours, groups = np.unique(mesh.colours[mesh.triangles[:, 0]], axis=0, return_inverse=True)
    parts = []
    for group, colour in enumerate(colours):
        used, faces = np.unique(mesh.triangles[groups.ravel() == group], return_inverse=True)
        linear = [*(colour / 255) ** 2.2, 1.0]
        material = PBRMaterial(
            baseColorFactor=linear, metallicFactor=0, roughnessFactor=0.9, doubleSided=True
        )
        visual = TextureVisuals(material=material)
        parts.append(
            trimesh.Trimesh(points[used], faces.reshape(-1, 3), visual=visual, process=False)
        )
    return bytes(trimesh.Scene(parts).export(file_type="glb"))
