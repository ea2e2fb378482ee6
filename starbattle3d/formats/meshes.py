"""Reads mesh files. OBJ, OFF and PLY are read here, because trimesh would triangulate them."""

import io
import struct
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from starbattle3d.arrays import Floats
from starbattle3d.board import Recipe
from starbattle3d.builders import build, recipe_for
from starbattle3d.builders.presets import read_preset
from starbattle3d.builders.tidying import joined, subdivided, welded
from starbattle3d.decoding import decoded
from starbattle3d.errors import InputError
from starbattle3d.formats.files import read_bytes
from starbattle3d.wording import listed

Polygons = tuple[Floats, list[list[int]]]
_PLY_TYPES = dict(
    zip(
        ["char", "uchar", "short", "ushort", "int", "uint", "float", "double"],
        "bBhHiIfd",
        strict=True,
    )
)
_PLY_TYPES |= zip(
    ["int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"],
    "bBhHiIfd",
    strict=True,
)


def geometry_recipe(geometry: str, join_coplanar: bool = False, subdivide: int = 0) -> Recipe:
    """A mesh file, a preset or its file, or a builder with parameters."""
    if Path(geometry).suffix.lower() in _READERS:
        return mesh_recipe(Path(geometry), join_coplanar, subdivide)
    if join_coplanar or subdivide:
        raise InputError("only a mesh file can be joined or subdivided")
    if geometry.lower().endswith(".toml"):
        return read_preset(Path(geometry).stem, read_bytes(Path(geometry))).recipe
    return recipe_for(geometry)


def mesh_recipe(path: Path, join_coplanar: bool = False, subdivide: int = 0) -> Recipe:
    """`subdivide` is the number of cuts across each side."""
    kind = path.suffix.lower()
    try:
        if kind not in _READERS:
            raise InputError(f"a mesh file's name ends in {listed(list(_READERS), 'or')}")
        content = read_bytes(path)
        try:
            polygons = _READERS[kind](content)
        except (ValueError, LookupError, StopIteration, OverflowError, struct.error):
            raise InputError(f"it is damaged, cut off, or not {kind[1:].upper()}") from None
        mesh = welded(*polygons)
        mesh = joined(mesh) if join_coplanar else mesh
        return build(
            Recipe("mesh", mesh=subdivided(mesh, subdivide + 1) if subdivide > 0 else mesh)
        ).recipe
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def _rows(content: bytes) -> Iterator[list[str]]:
    text = decoded(content).replace("\r", "\n").replace("\\\n\n", " ").replace("\\\n", " ")
    return (words for row in text.split("\n") if (words := row.partition("#")[0].split()))


def _points(rows: list[list[str]] | list[list[float]]) -> Floats:
    return np.array([row[:3] for row in rows], dtype=float).reshape(len(rows), 3)


def _obj(content: bytes) -> Polygons:
    vertices, faces = [], []
    for keyword, *values in _rows(content):
        if keyword == "v":
            vertices.append(values)
        elif keyword == "f":
            numbers = [int(value.partition("/")[0]) for value in values]
            faces.append([n + len(vertices) if n < 0 else n - 1 for n in numbers])
    return _points(vertices), faces


def _off(content: bytes) -> Polygons:
    rows = _rows(content)
    counts = next(rows)
    if counts[0].endswith("OFF"):
        counts = counts[1:] or next(rows)
    vertices = [next(rows) for _ in range(int(counts[0]))]
    faces = [next(rows) for _ in range(int(counts[1]))]
    return _points(vertices), [[int(row[i + 1]) for i in range(int(row[0]))] for row in faces]


def _ply(content: bytes) -> Polygons:
    head, body = content.split(b"end_header", 1)
    body = body.split(b"\n", 1)[1]
    elements: list[tuple[str, int, list[list[str]]]] = []
    encoding = ""
    for keyword, *words in _rows(head):
        if keyword == "format":
            encoding = words[0]
        elif keyword == "element":
            elements.append((words[0], int(words[1]), []))
        elif keyword == "property":
            elements[-1][2].append(words)
    tokens, stream = iter(body.split() if encoding == "ascii" else ()), io.BytesIO(body)

    def take(kind: str) -> float:
        if encoding == "ascii":
            return float(next(tokens))
        code = {"binary_little_endian": "<", "binary_big_endian": ">"}[encoding] + _PLY_TYPES[kind]
        return float(struct.unpack(code, stream.read(struct.calcsize(code)))[0])

    vertices, faces = [], []
    for name, count, properties in elements:
        for _ in range(count if properties else 0):
            values = {
                p[-1]: [take(p[2]) for _ in range(int(take(p[1])))]
                if p[0] == "list"
                else [take(p[0])]
                for p in properties
            }
            if name == "vertex":
                vertices.append(values["x"] + values["y"] + values["z"])
            elif name == "face":
                faces.append(list(map(int, values.get("vertex_indices") or values["vertex_index"])))
    return _points(vertices), faces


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
