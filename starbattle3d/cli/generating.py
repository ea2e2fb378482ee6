"""The `generate` command."""

import re
import secrets
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any, Union

from cyclopts import Parameter, Token, validators

from starbattle3d.board import Recipe
from starbattle3d.builders import build, geometry_name, grid_recipe
from starbattle3d.cli.arguments import Count, Json, Output, Seconds, Switch, TextOrFile
from starbattle3d.cli.output import (
    FINE,
    NEGATIVE,
    complain,
    reader_may_leave,
    say,
    say_json,
    with_progress,
)
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats import to_native
from starbattle3d.formats.files import write_new
from starbattle3d.games import LevelMissedError, Puzzle, game_named
from starbattle3d.games.generating.batch import generate_batch
from starbattle3d.games.generating.request import GenerateRequest, Setting
from starbattle3d.games.registry import add_settings
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.meshes.recipes import ONLY_A_MESH, Remesh, geometry_recipe, is_mesh_file
from starbattle3d.meshes.search import Shaping, search_mesh
from starbattle3d.solving import Level
from starbattle3d.support.budget import Budget


def generate(
    game: str,
    /,
    *,
    output: Output,
    geometry: TextOrFile | None = None,
    size: Count = None,
    rows: Count = None,
    columns: Count = None,
    join_coplanar: Switch = False,
    subdivide: Annotated[int, Parameter(validator=validators.Number(gte=0))] = 0,
    remesh: Remesh | None = None,
    difficulty: Level | None = None,
    accept_nearest: Switch = False,
    seed: Annotated[int | None, Parameter(validator=validators.Number(gte=0, lt=2**63))] = None,
    count: Annotated[int, Parameter(validator=validators.Number(gte=1))] = 1,
    jobs: Count = None,
    timeout: Seconds = DEFAULT_SECONDS,
    json: Json = False,
    **settings: Any,
) -> int:
    """Make new puzzles, each with exactly one solution.

    Parameters
    ----------
    game
        The game: star-battle, moonlight or akari.
    geometry
        A preset such as cube-4, a builder with parameters such as square:size=12, or a mesh file.
    join_coplanar
        In a mesh, join triangles that lie in one plane.
    subdivide
        In a mesh, make this many cuts across each side.
    remesh
        Keep a mesh's faces (none), split them into quadrilaterals, or rebuild it from cubes or
        simplified. By default, it is changed only as far as a puzzle needs.
    size
        Use a square grid with this many cells along each side, instead of a geometry.
    rows
        Use a grid with this many rows, instead of a geometry.
    columns
        The number of columns in the grid. It goes with --rows.
    output
        The folder for the files. No file there is overwritten.
    difficulty
        The level of the puzzles. By default it is medium, or the nearest that the board gives.
    accept_nearest
        If time runs out before the level is found, write the nearest puzzle instead of none.
    seed
        The same seed gives the same puzzle, within one release and system. Each further puzzle
        takes the next seed that gives a new answer.
    count
        How many puzzles to make.
    jobs
        How many processes to use. By default, one for each core.
    """
    chosen = game_named(game)
    first = secrets.randbelow(10**6) if seed is None else seed

    def request_on(recipe: Recipe) -> GenerateRequest:
        return chosen.request(recipe, first, difficulty, **settings)

    sides, shaping = (size, rows, columns), Shaping(join_coplanar, subdivide, remesh)
    if geometry and is_mesh_file(geometry) and not any(sides):
        fit, report = search_mesh(Path(geometry), chosen, request_on, shaping, Budget(timeout))
        request = fit.request
        if report:
            complain(report)
    elif any(shaping) and not (geometry and any(sides)):
        raise InputError(ONLY_A_MESH)
    else:
        request = request_on(build(_recipe(geometry, sides)).recipe)
    stem = re.sub(r"[^a-z0-9]+", "-", f"{chosen.name} {geometry_name(request.recipe)}")
    status = FINE
    batch = generate_batch(chosen, request, count, jobs, timeout)
    # Ctrl-C closes both generators at once, which ends the workers and clears the bar.
    with closing(batch), closing(with_progress(batch, count, "Generating")) as outcomes:
        for own_seed, outcome, _ in outcomes:
            path = output / f"{stem}-{own_seed:04}.json"
            result = _save_or_explain(outcome, own_seed, path, accept_nearest)
            if "error" in result:
                status = NEGATIVE
            # The files are the result, so all are made even if nobody reads their names.
            with reader_may_leave(sys.stdout):
                if json:
                    say_json({"seed": own_seed} | result)
                elif "file" in result:
                    say(result["file"])
    return status


def _option(alike: dict[str, Setting]) -> Any:
    """Describe the option for the settings that have one name, given by their games' titles."""
    kinds = tuple(setting.kind for setting in alike.values())
    text = " ".join(
        f"{title}: {setting.help}" + f" The default is {setting.default}." * bool(setting.default)
        for title, setting in alike.items()
    )
    share = Parameter(converter=_share, help=f"{text} Write it as 0.2 or 20%.")
    return Annotated[Union[*kinds, None], share if float in kinds else Parameter(help=text)]


def _recipe(geometry: str | None, sides: tuple[int | None, ...]) -> Recipe:
    match geometry, *sides:
        case str(name), None, None, None:
            return geometry_recipe(name)
        case None, int(side), None, None:
            return grid_recipe(side, side)
        case None, None, int(height), int(width):
            return grid_recipe(width, height)
    raise InputError("give the board in one way: --geometry, or --size, or --rows with --columns")


def _share(kind: object, tokens: Sequence[Token]) -> float:
    text, option = tokens[0].value, tokens[0].keyword
    with suppress(ValueError):
        if 0 <= (share := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return share
    raise InputError(f"{option} takes a share such as 0.2 or 20%, not {text[:20]!r}")


def _save_or_explain(
    outcome: Puzzle | OutOfTimeError, seed: int, path: Path, accept_nearest: bool
) -> dict[str, Any]:
    if isinstance(outcome, LevelMissedError):
        nearest = outcome.nearest.difficulty
        if not accept_nearest:
            more = "Allow more with --timeout" if outcome.time_may_help else "Choose another board"
            advice = f"{more}, or take the {nearest} one with --accept-nearest"
            complain(f"seed {seed}: {outcome}. {advice}")
            return {"error": str(outcome), "nearest": nearest}
        complain(f"warning: seed {seed}: {outcome}. Writing the {nearest} one")
        outcome = outcome.nearest
    if isinstance(outcome, OutOfTimeError):
        complain(f"seed {seed}: {outcome}. Allow more with --timeout, or try other settings")
        return {"error": str(outcome)}
    if outcome.remark:
        complain(f"seed {seed}: {outcome.remark}")
    written = write_new(path, to_native(outcome).encode())
    return {"file": str(written), "difficulty": outcome.difficulty, "score": outcome.score}


add_settings(generate, _option)
