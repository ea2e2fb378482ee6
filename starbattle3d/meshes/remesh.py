"""Rebuilds a mesh in much the same shape, with few enough faces to play on."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

import numpy as np
import pyvista
import trimesh

from starbattle3d.board import Mesh
from starbattle3d.builders.mesh_checks import check_surface
from starbattle3d.builders.subdivision import quad_split
from starbattle3d.errors import InputError
from starbattle3d.meshes.voxels import remeshed_as_cubes
from starbattle3d.support.arrays import Floats
from starbattle3d.support.budget import checkpoint

_CELLS = range(100, 301)
_DENSE_SAMPLES, _SPARSE_SAMPLES = 300_000, 2_500


class Original:
    """A surface of any size. The meshes that are made from it are about one unit across."""

    def __init__(self, points: Floats, faces: list[list[int]]) -> None:
        cut = pyvista.PolyData.from_irregular_faces(points, faces).triangulate()
        surface = trimesh.Trimesh(points, cut.regular_faces, process=False)
        surface.remove_unreferenced_vertices()
        if not surface.area > 0:
            raise InputError("the mesh is degenerate: its faces have no area")
        surface.vertices = (surface.vertices - surface.bounds.mean(axis=0)) / surface.extents.max()
        # Welding a surface that is already closed could only pinch it.
        if not surface.is_watertight:
            surface.merge_vertices(digits_vertex=6)
            surface.update_faces(np.diff(np.sort(surface.faces), axis=1).all(axis=1))
        self._surface = surface

    def check_surface(self) -> None:
        """Raises `InputError` if more than two faces meet on an edge."""
        if (most := np.bincount(self._surface.edges_unique_inverse).max()) > 2:
            raise InputError(f"the mesh is not a surface: {most} faces meet on one edge")

    def from_cubes(self) -> list[Mesh]:
        """Returns surfaces of cubes, the most faithful first."""
        samples = _sampled(self._surface, _DENSE_SAMPLES)
        found = {m.faces: m for m in remeshed_as_cubes(samples, self._surface.area, _CELLS)}
        return sorted(found.values(), key=self.distance)

    def simplified(self) -> Iterator[Mesh]:
        """Yields the surface with ever fewer triangles, each split into three quadrilaterals."""
        surface = pyvista.wrap(self._surface)
        for triangles in range(_CELLS.stop // 3, _CELLS.start // 3, -6):
            checkpoint()
            if surface.n_cells > triangles:
                surface = surface.decimate(
                    1 - triangles / surface.n_cells, volume_preservation=True
                )
            points, faces = surface.points.tolist(), surface.regular_faces.tolist()
            coarse = Mesh(tuple(map(tuple, points)), tuple(map(tuple, faces)))
            # Collapsing an edge can fold a thin part onto itself.
            with suppress(InputError):
                check_surface(coarse)
                if 3 * len(faces) in _CELLS:
                    yield quad_split(coarse)

    def distance(self, remeshed: Mesh) -> float:
        """Returns the mean squared distance, measured both ways so that a lost limb counts."""
        checkpoint()
        other = trimesh.Trimesh(remeshed.vertices, remeshed.faces, process=False)
        ours, theirs = self._samples, _sampled(other, _SPARSE_SAMPLES)
        return (_mean_square_gap(ours, theirs) + _mean_square_gap(theirs, ours)) / 2

    @cached_property
    def _samples(self) -> Floats:
        return _sampled(self._surface, _SPARSE_SAMPLES)


def _sampled(surface: trimesh.Trimesh, count: int) -> Floats:
    return np.asarray(trimesh.sample.sample_surface(surface, count, seed=0)[0])


def _mean_square_gap(points: Floats, others: Floats) -> float:
    """Returns the mean squared distance from a point to the nearest of `others`."""
    # |a - b|² is a·a + (a, 1)·(-2b, b·b). Small blocks of that product fit the processor's cache.
    left = np.column_stack([points, np.ones(len(points))])
    right = np.vstack([-2 * others.T, (others**2).sum(axis=1)])
    least = np.concatenate([(block @ right).min(axis=1) for block in np.array_split(left, 100)])
    return float((least + (points**2).sum(axis=1)).mean())
