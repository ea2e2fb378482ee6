"""`generate`."""

import math
import re
import secrets
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, Literal

from cyclopts import Parameter, validators

from starbattle3d.board import Recipe
from starbattle3d.builders import build, geometry_name, grid_recipe
from starbattle3d.builders.tidying import joined
from starbattle3d.cli.arguments import Json, Seconds
from starbattle3d.cli.output import FINE, NEGATIVE, complain, reader_may_leave, say, say_json
from starbattle3d.cli.progress import with_progress
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats import to_native
from starbattle3d.formats.files import write_new
from starbattle3d.formats.meshes import geometry_recipe
from starbattle3d.games import LevelMissedError, Order, Puzzle, game_named
from starbattle3d.games.batch import generate_batch
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import Level

_AT_LEAST_ONE = Parameter(validator=validators.Number(gte=1))


def generate(
    game: str,
    /,
    *,
    output: Annotated[Path, Parameter(alias="-o")],
    geometry: str | None = None,
    size: Annotated[int | None, _AT_LEAST_ONE] = None,
    rows: Annotated[int | None, _AT_LEAST_ONE] = None,
    columns: Annotated[int | None, _AT_LEAST_ONE] = None,
    join_coplanar: Annotated[bool, Parameter(show_default=False)] = False,
    subdivide: Annotated[int, Parameter(validator=validators.Number(gte=0))] = 0,
    stars: int | None = None,
    region_stars: int | None = None,
    wall_share: str | None = None,
    numbered_share: str | None = None,
    symmetry: str | None = None,
    method: Literal["annealing", "nucleation"] | None = None,
    constellation: Literal["knight", "symmetry", "random"] | None = None,
    difficulty: Level | None = None,
    accept_nearest: Annotated[bool, Parameter(show_default=False)] = False,
    seed: Annotated[int | None, Parameter(validator=validators.Number(gte=0, lt=2**63))] = None,
    count: Annotated[int, _AT_LEAST_ONE] = 1,
    jobs: Annotated[int | None, _AT_LEAST_ONE] = None,
    timeout: Seconds = DEFAULT_SECONDS,
    json: Json = False,
) -> int:
    """Make new puzzles, each with exactly one solution.

    Parameters
    ----------
    game
        star-battle, moonlight or akari.
    geometry
        A preset such as cube-4, a builder with parameters such as square:size=12, or a mesh file.
    join_coplanar
        In a mesh, join triangles that lie in one plane.
    subdivide
        In a mesh, make this many cuts across each side.
    size
        Instead of a geometry: a square grid with this side.
    rows
        Instead of a geometry: a grid with this many rows.
    columns
        With --rows, the grid's columns.
    output
        The folder for the files. No file there is overwritten.
    stars
        Stars in each line and region. By default, a number that suits the board.
    region_stars
        Stars in each region, if that differs.
    wall_share
        The share of the cells that are walls, such as 0.2 or 20%.
    numbered_share
        The share of the walls that have a number. By default, as few as the level allows.
    symmetry
        Of the walls: none, or one that the board has, such as mirror, half-turn or quarter-turn.
    method
        How the regions are made. Nucleation grows them round a constellation.
    constellation
        How the stars are placed before the regions are made.
    difficulty
        The level. By default, one that suits the board.
    accept_nearest
        If time runs out before the level is found, write the nearest puzzle instead of none.
    seed
        The same seed gives the same puzzle, within one release and system. Each further puzzle
        takes the next seed.
    count
        How many puzzles to make.
    jobs
        How many processes to use. By default, one for each core.
    """
    chosen = game_named(game)
    board = build(_recipe(geometry, size, rows, columns, join_coplanar, subdivide))
    first = secrets.randbelow(10**6) if seed is None else seed
    order = Order(
        board.recipe,
        first,
        stars,
        region_stars,
        difficulty,
        wall_share=_share(wall_share, "--wall-share"),
        numbered_share=_share(numbered_share, "--numbered-share"),
        symmetry=symmetry,
        method=method,
        constellation=constellation,
    )
    stem = re.sub(r"[^a-z0-9]+", "-", f"{chosen.name} {geometry_name(board.recipe)}")
    status = FINE
    batch = generate_batch(chosen, order, count, jobs, timeout)
    # Closed at once on Ctrl-C, which ends the workers and clears the bar.
    with closing(batch), closing(with_progress(batch, count, "Generating")) as outcomes:
        for own_seed, outcome in enumerate(outcomes, first):
            path = output / f"{stem}-{own_seed:04}.json"
            record = _settle(outcome, own_seed, path, accept_nearest)
            if "error" in record:
                status = NEGATIVE
            # The files are the result, so all are made even if nobody reads their names.
            with reader_may_leave(sys.stdout):
                if json:
                    say_json({"seed": own_seed} | record)
                elif "file" in record:
                    say(record["file"])
    return status


def _recipe(
    geometry: str | None,
    size: int | None,
    rows: int | None,
    columns: int | None,
    join: bool,
    cuts: int,
) -> Recipe:
    if (join or cuts) and geometry is None:
        raise InputError("only a mesh file can be joined or subdivided")
    match geometry, size, rows, columns:
        case str(name), None, None, None:
            recipe = geometry_recipe(name, join, cuts)
            if (
                recipe.mesh
                and not (join or cuts)
                and len(joined(recipe.mesh).faces) < len(recipe.mesh.faces)
            ):
                complain("note: some triangles lie in one plane; --join-coplanar would join them")
            return recipe
        case None, int(side), None, None:
            return grid_recipe(side, side)
        case None, None, int(height), int(width):
            return grid_recipe(width, height)
    raise InputError("give the board in one way: --geometry, or --size, or --rows with --columns")


def _share(text: str | None, option: str) -> float | None:
    if text is None:
        return None
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise InputError(f"{option} takes a share such as 0.2 or 20%, not {text[:20]!r}")
    return share


def _settle(
    outcome: Puzzle | OutOfTimeError, seed: int, path: Path, accept_nearest: bool
) -> dict[str, Any]:
    if isinstance(outcome, LevelMissedError):
        nearest = outcome.nearest.difficulty
        if not accept_nearest:
            advice = f"Allow more with --timeout, or take the {nearest} one with --accept-nearest"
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
