"""Finds the board and the settings with which a mesh file gives a puzzle."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from starbattle3d.board import Mesh, Recipe
from starbattle3d.builders import build
from starbattle3d.builders.mesh_checks import check_surface
from starbattle3d.builders.subdivision import quad_split
from starbattle3d.errors import ImpossibleBoardError, InputError, OutOfTimeError
from starbattle3d.games import Game
from starbattle3d.games.generating.fitting import Fit, Fitting
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.meshes.clean import PLAYABLE_CELLS, is_playable, joined, subdivided, welded
from starbattle3d.meshes.read import Polygons, read_polygons
from starbattle3d.meshes.recipes import Remesh, mesh_recipe, naming, original
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed

_BOARDS_OF_A_KIND = 3
_MOST_FACES_JOINED = 2_000
_KEPT = "took it as it is"
_JOINED, _SPLIT = "joined its triangles", "split its faces into quadrilaterals"


class Shaping(NamedTuple):
    """What the user asks to have done to the mesh."""

    join_coplanar: bool = False
    subdivide: int = 0
    remesh: Remesh | None = None


class Shape(NamedTuple):
    mesh: Mesh
    steps: tuple[str, ...] = ()
    """What was done to the file's mesh, in words."""


class Found(NamedTuple):
    fit: Fit
    report: str = ""
    """What was chosen for the user. It is empty if nothing was."""


def search_mesh(
    path: Path,
    game: Game,
    request_on: Callable[[Recipe], GenerateRequest],
    shaping: Shaping,
    budget: Budget,
) -> Found:
    """Tries the mesh as it is, then joined and split, and then rebuilt.

    `subdivide` or `remesh` fixes the board, and that board is returned even if no trial worked.
    The choice does not depend on the request's seed or level, so a batch shares one board.
    """
    try:
        with budget.enforced():
            if shaping.subdivide or shaping.remesh or not game.fitting:
                request = request_on(mesh_recipe(path, *shaping))
                return _on_a_fixed_board(path, request, game.fitting, budget)
            with naming(path):
                return _search(path, game.fitting, request_on, shaping.join_coplanar, budget)
    except OutOfTimeError:
        if budget.cancelled:
            raise
        late = f"{path.name}: no board that works was found within {budget.seconds:g} s"
        raise OutOfTimeError(late) from None


def _on_a_fixed_board(
    path: Path, request: GenerateRequest, fitting: Fitting | None, budget: Budget
) -> Found:
    cells = len(build(request.recipe))
    if fitting and cells <= fitting.most_cells:
        for trial in fitting.as_given, *fitting.trials:
            if fit := trial(request, budget):
                return Found(fit, _report(path, ("shaped it as asked",), fit) if fit.rule else "")
    return Found(Fit(request))


def _search(
    path: Path,
    fitting: Fitting,
    request_on: Callable[[Recipe], GenerateRequest],
    join: bool,
    budget: Budget,
) -> Found:
    polygons = read_polygons(path)
    bases = _bases(polygons, join, fitting.most_cells)
    complaints: list[InputError] = []

    def on(mesh: Mesh) -> GenerateRequest:
        return request_on(Recipe("mesh", mesh=mesh))

    if bases and len(bases[-1].mesh.faces) <= fitting.most_cells:
        request = on(bases[-1].mesh)
        try:
            if fit := fitting.as_given(request, budget):
                return Found(fit, _report(path, bases[-1].steps, fit) + _advice(bases))
        except InputError as error:
            complaints.append(error)
    for shapes in _kinds_of_shape(polygons, bases):
        for trial in fitting.trials:
            for shape in shapes:
                request = on(shape.mesh)
                # A setting such as a symmetry may suit one board and not another.
                try:
                    if fit := trial(request, budget):
                        return Found(fit, _report(path, shape.steps, fit))
                except InputError as error:
                    complaints.append(error)
    raise (
        complaints[0]
        if complaints
        else ImpossibleBoardError(
            f"{path.name} gave no puzzle with these settings, whether as it is, split or rebuilt. "
            "Leave out any that you can, such as --stars, so that they are chosen to suit the board"
        )
    )


def _bases(polygons: Polygons, join: bool, most_cells: int) -> list[Shape]:
    """Returns the mesh with its triangles joined, if that changes it, and then as it was given.

    There are none if the mesh can only be rebuilt.
    """
    faces = len(polygons[1])
    if faces > max(_MOST_FACES_JOINED, most_cells * (1 + join)):
        return []
    try:
        check_surface(mesh := welded(*polygons))
    except InputError:
        # Scans often have a few degenerate faces, which do not hinder rebuilding.
        if faces < PLAYABLE_CELLS.stop:
            raise
        return []
    whole = joined(mesh) if join or faces <= _MOST_FACES_JOINED else mesh
    changed = len(whole.faces) < len(mesh.faces)
    if join:
        return [Shape(whole, (_JOINED,) * changed)]
    return [Shape(whole, (_JOINED,))] * changed + [Shape(mesh)]


def _advice(bases: list[Shape]) -> str:
    if len(bases[-1].mesh.faces) > _MOST_FACES_JOINED:
        return ". --remesh cubes would make a smaller one"
    return ". Some triangles lie in one plane; --join-coplanar would join them" * (len(bases) > 1)


def _kinds_of_shape(polygons: Polygons, bases: list[Shape]) -> Iterator[list[Shape]]:
    """Yields a few boards of each kind, and the kinds that are truest to the mesh first."""
    for base in bases:
        sound = (shape for shape in _refinements(base) if is_playable(shape.mesh))
        yield list(islice(sound, _BOARDS_OF_A_KIND))
    source = original(polygons)
    if not bases:
        try:
            source.check_surface()
        except InputError as error:
            raise InputError(f"{error}; --remesh cubes would rebuild it all the same") from None
    faces = f"its {counted(len(polygons[1]), 'face')}"
    kinds = {
        f"rebuilt {faces} from cubes": filter(is_playable, source.from_cubes()),
        f"simplified {faces}": filter(is_playable, source.simplified()),
    }
    rebuilt = [
        [Shape(mesh, (step,)) for mesh in islice(meshes, _BOARDS_OF_A_KIND)]
        for step, meshes in kinds.items()
    ]
    yield from sorted(filter(None, rebuilt), key=lambda own: source.distance(own[0].mesh))


def _refinements(base: Shape) -> Iterator[Shape]:
    """Yields the shape and its subdivisions, and then the same for its quad split."""
    sides = {len(face) for face in base.mesh.faces}
    starts = [base]
    # A mesh of quadrilaterals has the same quad split as subdivision.
    if sides != {4} and 3 * len(base.mesh.faces) < PLAYABLE_CELLS.stop:
        starts.append(Shape(quad_split(base.mesh), (*base.steps, _SPLIT)))
    found = list(starts)
    for start in starts[max(sides) > 4 :]:
        cuts = 2
        while len(start.mesh.faces) * cuts**2 < PLAYABLE_CELLS.stop:
            # The quad split of a face that is not convex may hold a degenerate one.
            with suppress(InputError):
                step = f"cut each side in {cuts}"
                found.append(Shape(subdivided(start.mesh, cuts), (*start.steps, step)))
            cuts += 1
    yield from sorted(found, key=lambda shape: len(shape.mesh.faces))


def _report(path: Path, steps: tuple[str, ...], fit: Fit) -> str:
    cells = counted(len(build(fit.request.recipe)), "cell")
    rule = f", with {fit.rule}" * bool(fit.rule)
    return f"{path.name}: {listed(list(steps or [_KEPT]))}. The board has {cells}{rule}"
