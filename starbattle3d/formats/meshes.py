"""Reads mesh files, and keeps their polygons whole."""

import io
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

import numpy as np

from starbattle3d.board import Mesh, Recipe
from starbattle3d.builders import build, recipe_for
from starbattle3d.builders.mesh_checks import check_polygons, check_surface
from starbattle3d.builders.playability import is_playable
from starbattle3d.builders.presets import read_preset
from starbattle3d.builders.subdivision import quad_split
from starbattle3d.builders.tidying import joined, subdivided, welded
from starbattle3d.errors import InputError
from starbattle3d.formats.files import read_bytes
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.support.arrays import Floats
from starbattle3d.support.decoding import decoded
from starbattle3d.support.wording import listed

if TYPE_CHECKING:
    from starbattle3d.formats.mesh_likeness import Original

Remesh = Literal["none", "quads", "cubes", "simplified"]
ONLY_A_MESH = "only a mesh file can be joined, subdivided or remeshed"
Polygons = tuple[Floats, list[list[int]]]
_COMMENT = re.compile(r"#[^\r\n]*")
_TEXTURE_AND_NORMAL = re.compile(r"/[-\d/]*")
_PLY_COUNT = re.compile(rb"element\s+\w+\s+(\d+)")
# These are the readers behind `pyvista.read`, which takes several times as long to import.
_VTK_PROGRAM = """
import os, sys, numpy
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkIOGeometry import vtkOBJReader
from vtkmodules.vtkIOPLY import vtkPLYReader

reader = vtkOBJReader() if sys.argv[1].endswith(".obj") else vtkPLYReader()
reader.AddObserver("ErrorEvent", lambda *_: os._exit(1))
reader.SetFileName(sys.argv[1])
reader.Update()
mesh, polygons = reader.GetOutput(), reader.GetOutput().GetPolys()
arrays = mesh.GetPoints().GetData(), polygons.GetOffsetsArray(), polygons.GetConnectivityArray()
numpy.savez(sys.argv[2], *map(vtk_to_numpy, arrays))
"""


def is_mesh_file(geometry: str) -> bool:
    return Path(geometry).suffix.lower() in _READERS


def geometry_recipe(
    geometry: str, join_coplanar: bool = False, subdivide: int = 0, remesh: Remesh | None = None
) -> Recipe:
    """Returns the recipe for a mesh file, a preset or its file, or a builder with parameters."""
    if is_mesh_file(geometry):
        return mesh_recipe(Path(geometry), join_coplanar, subdivide, remesh)
    if join_coplanar or subdivide or remesh:
        raise InputError(ONLY_A_MESH)
    if geometry.lower().endswith(".toml"):
        return read_preset(Path(geometry).stem, read_bytes(Path(geometry))).recipe
    return recipe_for(geometry)


def mesh_recipe(
    path: Path, join_coplanar: bool = False, subdivide: int = 0, remesh: Remesh | None = None
) -> Recipe:
    """Reads a mesh file as a recipe. `subdivide` is the number of cuts across each side."""
    if remesh not in (None, *get_args(Remesh)):
        raise InputError(f"`remesh` takes {listed(get_args(Remesh), 'or')}, not {remesh!r:.40}")
    with naming(path):
        polygons = read_polygons(path)
        if remesh in ("cubes", "simplified"):
            mesh = _likeness(polygons, remesh)
        else:
            mesh = welded(*polygons)
            mesh = joined(mesh) if join_coplanar else mesh
        if remesh == "quads":
            check_surface(mesh)
            mesh = quad_split(mesh)
        return build(
            Recipe("mesh", mesh=subdivided(mesh, subdivide + 1) if subdivide > 0 else mesh)
        ).recipe


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name before the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def read_polygons(path: Path) -> Polygons:
    kind = path.suffix.lower()
    if kind not in _READERS:
        raise InputError(f"a mesh file's name ends in {listed(list(_READERS), 'or')}")
    content = read_bytes(path)
    try:
        return _READERS[kind](content)
    except (ValueError, LookupError, StopIteration, OverflowError):
        raise InputError(f"it is damaged, cut off, or not {kind[1:].upper()}") from None


def original(polygons: Polygons) -> "Original":
    """Prepares the polygons for rebuilding, with libraries that take a second to import."""
    from starbattle3d.formats.mesh_likeness import Original

    check_polygons(*polygons)
    return Original(*polygons)


def _likeness(polygons: Polygons, kind: Remesh) -> Mesh:
    source = original(polygons)
    found = source.from_cubes() if kind == "cubes" else list(source.simplified())
    if not found:
        how = "rebuilt from cubes" if kind == "cubes" else "simplified"
        raise InputError(f"it cannot be {how} to make a board of 100 to 300 cells")
    return next(filter(is_playable, found), found[0])


def _obj(content: bytes) -> Polygons:
    # VTK refuses a comment after a face, and cuts the surface open along a texture's seams.
    text = _TEXTURE_AND_NORMAL.sub("", _COMMENT.sub("", decoded(content)))
    return _by_vtk(text.encode(), "mesh.obj")


def _ply(content: bytes) -> Polygons:
    # VTK allocates as much memory as the header promises, so check the counts first.
    header = content.partition(b"end_header")[0]
    if any(int(count) > len(content) for count in _PLY_COUNT.findall(header)):
        raise ValueError
    return _by_vtk(content, "mesh.ply")


@lru_cache(maxsize=1)
def _by_vtk(content: bytes, name: str) -> Polygons:
    """Reads a mesh with VTK in a child process, as VTK crashes on a truncated binary PLY."""
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, name), Path(folder, "mesh.npz")
        source.write_bytes(content)
        command = [sys.executable, "-P", "-c", _VTK_PROGRAM, str(source), str(result)]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=DEFAULT_SECONDS)
        except subprocess.TimeoutExpired:
            raise InputError(f"it could not be read in {DEFAULT_SECONDS:g} s") from None
        except subprocess.CalledProcessError as error:
            raise ValueError from error
        with np.load(result) as arrays:
            points, starts, corners = arrays.values()
    faces = [corners[start:stop].tolist() for start, stop in pairwise(starts)]
    # VTK leaves empty the faces that it did not reach.
    if not all(faces):
        raise ValueError
    return points.astype(float), faces


def _off(content: bytes) -> Polygons:
    """Reads OFF, for which VTK has no reader and trimesh's would cut polygons into triangles."""
    lines = filter(None, map(str.split, _COMMENT.sub("", decoded(content)).splitlines()))

    def record(size: int, words: list[str]) -> list[str]:
        """Reads `size` words, over several lines if need be, and drops any colour after them."""
        while len(words) < size:
            words += next(lines)
        return words[:size]

    first = next(lines)
    vertex_count, face_count = map(int, record(2, first[first[0].endswith("OFF") :]))
    points = np.array([record(3, []) for _ in range(vertex_count)], dtype=float).reshape(-1, 3)
    faces = []
    for _ in range(face_count):
        size, *corners = next(lines)
        faces.append(list(map(int, record(int(size), corners))))
    return points, faces


def _by_trimesh(kind: str) -> Callable[[bytes], Polygons]:
    def read(content: bytes) -> Polygons:
        import trimesh

        try:
            mesh = trimesh.load_mesh(io.BytesIO(content), kind, process=False)
        # trimesh has no error class of its own.
        except Exception as error:
            raise ValueError from error
        return np.array(mesh.vertices, dtype=float).reshape(-1, 3), mesh.faces.tolist()

    return read


_READERS = {
    ".obj": _obj,
    ".ply": _ply,
    ".off": _off,
    ".stl": _by_trimesh("stl"),
    ".glb": _by_trimesh("glb"),
}
