"""Reads mesh files, and keeps their polygons whole. A refusal names its cause."""

import io
import re
import subprocess
import sys
import tempfile
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from starbattle3d.errors import InputError
from starbattle3d.formats.files import read_bytes
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.support.arrays import Floats
from starbattle3d.support.decoding import decoded
from starbattle3d.support.wording import counted, listed

Polygons = tuple[Floats, list[list[int]]]
_COMMENT = re.compile(r"#[^\r\n]*")
_NOT_FOR_VTK = re.compile(r"/[-+\d/]*|(?<=\s)\+")
_PLY_ELEMENT = re.compile(rb"^element\s+(\w+)\s+(\d+)", re.MULTILINE)
_PLY_PROPERTY = re.compile(rb"^property\s+(\w+)\s+(\w+)", re.MULTILINE)
_GLB_COMPRESSION = re.compile(rb'"extensionsRequired"[^\]]*?_(draco|meshopt)_')
_STL_HEADER, _STL_TRIANGLE = 84, 50
# Beyond this many times its own size from the origin, a mesh is too far for 32-bit graphics.
_FAR = 1_000
# These are the readers behind `pyvista.read`, which takes several times as long to import.
_VTK_PROGRAM = """
import os, sys, numpy
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkIOGeometry import vtkOBJReader
from vtkmodules.vtkIOPLY import vtkPLYReader

def fail(reader, event, message):
    print(message, flush=True)
    os._exit(1)

fail.CallDataType = "string0"
reader = vtkOBJReader() if sys.argv[1].endswith(".obj") else vtkPLYReader()
reader.AddObserver("ErrorEvent", fail)
reader.SetFileName(sys.argv[1])
reader.Update()
mesh, polygons = reader.GetOutput(), reader.GetOutput().GetPolys()
arrays = mesh.GetPoints().GetData(), polygons.GetOffsetsArray(), polygons.GetConnectivityArray()
numpy.savez(sys.argv[2], *map(vtk_to_numpy, arrays))
"""


def read_polygons(path: Path) -> Polygons:
    kind = path.suffix.lower()
    if kind not in READERS:
        raise InputError(f"a mesh file's name ends in {listed(list(READERS), 'or')}")
    content = read_bytes(path)
    try:
        points, faces = READERS[kind](content)
    except (ValueError, LookupError, StopIteration, OverflowError):
        raise InputError(f"it is damaged, cut off, or not {kind[1:].upper()}") from None
    # A survey or a scan may be in map coordinates.
    if _is_far(points):
        points = points - points.min(axis=0)
    return points, faces


def _is_far(points: Floats) -> bool:
    usable = len(points) and (abs(points) < 1e100).all()
    return bool(usable and abs(points).max() > _FAR * np.ptp(points, axis=0).max())


def _obj(content: bytes) -> Polygons:
    # VTK refuses a comment after a face and a plus sign before a number, and cuts the surface open
    # along a texture's seams.
    text = _NOT_FOR_VTK.sub("", _COMMENT.sub("", decoded(content)))
    return _by_vtk(text.encode(), "mesh.obj")


def _ply(content: bytes) -> Polygons:
    header, _, body = content.partition(b"\nend_header")
    elements = list(_PLY_ELEMENT.finditer(header))
    counts = {element[1]: int(element[2]) for element in elements}
    # VTK allocates as much memory as the header promises, so check the counts first.
    if max(counts.values()) > len(content):
        raise InputError("it is cut off: its header promises more than the file holds")
    if not counts.get(b"face"):
        raise InputError("it has points but no faces; make a surface from them first")
    points, faces = _by_vtk(content, "mesh.ply")
    if _is_far(points) and elements[0][1] == b"vertex":
        properties = _PLY_PROPERTY.findall(header, 0, elements[1].start())
        points = _exact_points(header, properties, body.partition(b"\n")[2], len(points))
    return points, faces


def _exact_points(
    header: bytes, properties: list[tuple[bytes, bytes]], body: bytes, count: int
) -> Floats:
    """Reads a PLY's vertices in full, since VTK rounds them to 32 bits."""
    from trimesh.exchange.ply import load_ply

    form = re.findall(rb"^format .*?\d\.\d", header, re.MULTILINE)[0]
    lines = [b"ply", form, b"element vertex %d" % count]
    if b"ascii" in form:
        lines += [b"property double " + name for _, name in properties]
        body = b"\n".join(body.splitlines()[:count])
    else:
        lines += [b"property %s %s" % each for each in properties]
        body = body[: count * sum(_bytes_of(kind) for kind, _ in properties)]
    alone = io.BytesIO(b"\n".join([*lines, b"end_header", body]))
    return np.array(load_ply(alone)["vertices"], dtype=float)


def _bytes_of(kind: bytes) -> int:
    sizes = {b"char": 1, b"8": 1, b"short": 2, b"16": 2, b"double": 8, b"64": 8}
    return next((size for ending, size in sizes.items() if kind.endswith(ending)), 4)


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
            if line := re.search(rb"\bL\.(\d+)", error.stdout):
                raise InputError(f"line {int(line[1])} has syntax that is not read") from None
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


def _stl(content: bytes) -> Polygons:
    promised = int.from_bytes(content[_STL_HEADER - 4 : _STL_HEADER], "little")
    held = max(0, len(content) - _STL_HEADER) // _STL_TRIANGLE
    if b"\0" in content and held < promised:
        raise InputError(f"it is cut off after {held:,} of its {counted(promised, 'triangle')}")
    if b"\0" not in content and b"facet" in content and b"endsolid" not in content.lower():
        raise InputError("it is cut off: it does not end with endsolid")
    return _by_trimesh(content, "stl")


def _glb(content: bytes) -> Polygons:
    if content.startswith(b"glTF") and int.from_bytes(content[8:12], "little") > len(content):
        raise InputError("it is cut off: its header promises more than the file holds")
    if found := _GLB_COMPRESSION.search(content):
        name = found[1].decode().capitalize()
        raise InputError(f"it uses {name} compression, which is not read; export it without")
    return _by_trimesh(content, "glb")


def _by_trimesh(content: bytes, kind: str) -> Polygons:
    import trimesh

    try:
        mesh = trimesh.load_mesh(io.BytesIO(content), kind, process=False)
    # trimesh has no error class of its own.
    except Exception as error:
        raise ValueError from error
    points = np.array(mesh.vertices, dtype=float).reshape(-1, 3)
    if _is_far(points) and not mesh.area_faces.all():
        raise InputError(
            "it lies so far from the origin that the file's numbers cannot keep its corners "
            "apart; move it to the origin and export it again"
        )
    return points, mesh.faces.tolist()


READERS = {".obj": _obj, ".ply": _ply, ".off": _off, ".stl": _stl, ".glb": _glb}
