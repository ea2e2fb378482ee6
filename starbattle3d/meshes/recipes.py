"""Turns a mesh file into the recipe of a board."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from starbattle3d.board import Mesh, Recipe
from starbattle3d.builders import build, recipe_for
from starbattle3d.builders.mesh_checks import check_polygons, check_surface
from starbattle3d.builders.presets import read_preset
from starbattle3d.builders.subdivision import quad_split
from starbattle3d.errors import InputError
from starbattle3d.formats.files import read_bytes
from starbattle3d.meshes.clean import is_playable, joined, subdivided, welded
from starbattle3d.meshes.read import READERS, Polygons, read_polygons
from starbattle3d.support.wording import listed

if TYPE_CHECKING:
    from starbattle3d.meshes.remesh import Original

Remesh = Literal["none", "quads", "cubes", "simplified"]
ONLY_A_MESH = "only a mesh file can be joined, subdivided or remeshed"


def is_mesh_file(geometry: str) -> bool:
    return Path(geometry).suffix.lower() in READERS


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
            mesh = _remeshed(polygons, remesh)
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


def original(polygons: Polygons) -> "Original":
    """Prepares the polygons for rebuilding, with libraries that take a second to import."""
    from starbattle3d.meshes.remesh import Original

    check_polygons(*polygons)
    return Original(*polygons)


def _remeshed(polygons: Polygons, kind: Remesh) -> Mesh:
    source = original(polygons)
    found = source.from_cubes() if kind == "cubes" else list(source.simplified())
    if not found:
        how = "rebuilt from cubes" if kind == "cubes" else "simplified"
        raise InputError(f"it cannot be {how} to make a board of 100 to 300 cells")
    return next(filter(is_playable, found), found[0])
