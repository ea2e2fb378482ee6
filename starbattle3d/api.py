"""The functions that `starbattle3d` offers to programs."""

import inspect
import os
import re
import secrets
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import index
from pathlib import Path
from typing import Any, Literal

import numpy as np

from starbattle3d import formats, solving
from starbattle3d.board import Board, Line, Recipe
from starbattle3d.board.lines import course_of
from starbattle3d.builders import build
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.native import holds_design
from starbattle3d.formats.text.writing import design_parts
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.registry import add_settings
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.meshes.clean import welded, with_junctions
from starbattle3d.meshes.recipes import Remesh, geometry_recipe, is_mesh_file
from starbattle3d.meshes.search import Shaping, search_mesh
from starbattle3d.solving import LEVELS, Level, Status
from starbattle3d.support.budget import Budget, paced
from starbattle3d.support.wording import listed

_PathOrText = str | os.PathLike[str]


def make_board(
    geometry: _PathOrText,
    *,
    join_coplanar: bool = False,
    subdivide: int = 0,
    remesh: Remesh | None = None,
) -> Board:
    """Build a board from a preset, a builder with parameters, or a mesh file.

    `"cube-4"` is a preset, and `"square:size=12"` is a builder. In a mesh, `join_coplanar` joins
    the triangles that lie in one plane, and `subdivide` makes that many cuts across each side.
    `remesh` splits its faces into "quads", or rebuilds it from "cubes" or "simplified".
    """
    return build(geometry_recipe(os.fspath(geometry), join_coplanar, index(subdivide), remesh))


def board_from_polygons(
    polygons: Iterable[Sequence[Sequence[float]]], lines: Iterable[Iterable[int]] | None = None
) -> Board:
    """Build a board with one cell for each polygon, given as a loop of (x, y) or (x, y, z) corners.

    Corners in the same place are joined. Each line is a list of cell numbers, in order if it is a
    path. Without `lines`, each line is traced by leaving a cell by the side opposite its entry.
    """
    loops = [list(polygon) for polygon in polygons]
    corners = [corner for loop in loops for corner in loop]
    if any(len(corner) not in (2, 3) for corner in corners):
        raise InputError("each corner needs two or three coordinates")
    points = np.array([(*corner, 0.0)[:3] for corner in corners], dtype=float).reshape(-1, 3)
    numbers = iter(range(len(points)))
    mesh = welded(points, [[next(numbers) for _ in loop] for loop in loops])
    board = build(Recipe("mesh", mesh=mesh))
    if board.surface.flat:
        board = build(Recipe("mesh", mesh=(mesh := with_junctions(mesh))))
    if lines is None:
        return board
    listed = [tuple(map(index, line)) for line in lines]
    board.check_cells((cell for line in listed for cell in line), "a line")
    paths = tuple(Line(cells, course=course_of(cells, board.neighbours)) for cells in listed)
    return build(Recipe("mesh", mesh=replace(mesh, lines=paths)))


def generate(
    game: str,
    board: Board | _PathOrText,
    *,
    difficulty: Level | None = None,
    seed: int | None = None,
    timeout: float = DEFAULT_SECONDS,
    **settings: Any,
) -> Puzzle:
    """Make a puzzle with one solution. A `seed` gives the same one within one release and system.

    The other keyword arguments are the games' settings, such as `stars` or `wall_share`. A setting
    of another game raises `PuzzleError`. If no puzzle of that difficulty is found within `timeout`
    seconds, this raises `OutOfTimeError`.

    In place of a board, give the path of a mesh file. A board that works is then found for it, and
    a warning says how.
    """
    # This raises the usual `TypeError` for a keyword that is no game's setting.
    inspect.signature(generate).bind(game, board, **settings)
    if not (isinstance(board, str | os.PathLike) and is_mesh_file(os.fspath(board))):
        _require(board, Board, make_board)
    if difficulty not in (None, *LEVELS):
        raise InputError(f"the difficulty must be one of {', '.join(LEVELS)}")
    seed = secrets.randbelow(10**9) if seed is None else index(seed)
    chosen, budget = game_named(game), Budget(timeout)

    def request_on(recipe: Recipe) -> GenerateRequest:
        return chosen.request(recipe, seed, difficulty, **settings)

    if isinstance(board, Board):
        return chosen.generate(request_on(board.recipe), budget)
    fit, report = search_mesh(Path(board), chosen, request_on, Shaping(), budget)
    if report:
        warnings.warn(report, stacklevel=2)
    return chosen.generate(fit.request, budget)


add_settings(generate, lambda alike: next(iter(alike.values())).kind | None)


@dataclass(frozen=True, kw_only=True)
class Solution:
    status: Status
    """The status is unique, multiple, none or timeout."""
    pieces: dict[str, list[int]] | None
    """The cells of a solution's `stars`, `bulbs` or `clouds`, if one was found."""
    rival: dict[str, list[int]] | None
    """The cells of a second solution, if there is one."""


@dataclass(frozen=True, kw_only=True)
class Step:
    technique: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Grade:
    status: Literal["solved", "stuck", "none", "timeout"]
    difficulty: Level | None
    """The difficulty and the score are None unless the techniques solved the puzzle."""
    score: int | None
    steps: tuple[Step, ...]


def solve(puzzle: Puzzle, *, timeout: float = DEFAULT_SECONDS) -> Solution:
    """Find a solution, and prove whether it is the only one."""
    _require(puzzle, Puzzle, load)
    verdict = verdict_on(puzzle, Budget(timeout))
    found = map(puzzle.cells_by_piece, verdict.solutions)
    return Solution(status=verdict.status, pieces=next(found, None), rival=next(found, None))


def grade(puzzle: Puzzle, *, timeout: float = DEFAULT_SECONDS) -> Grade:
    """Solve the puzzle step by step as a person would, and report how hard that was."""
    _require(puzzle, Puzzle, load)
    budget = Budget(timeout)
    try:
        with budget.enforced():
            result = solving.grade(puzzle.ladder(), budget)
            found = paced(result.steps)
            steps = tuple(Step(technique=s.technique, text=s.explain().text) for s in found)
    except OutOfTimeError:
        return Grade(status="timeout", difficulty=None, score=None, steps=())
    level, score = (result.level, result.score) if result.solved else (None, None)
    return Grade(status=result.status, difficulty=level, score=score, steps=steps)


def export(
    puzzles: Puzzle | Iterable[Puzzle],
    path: _PathOrText,
    *,
    paper: str = "a4",
    per_page: Literal[1, 2, 4, 6] = 1,
    colour: bool = False,
    solution: bool = False,
    hints: bool = True,
    bare: bool = False,
) -> list[Path]:
    """Write the puzzles as SVG, PNG, PDF, HTML or GLB, by the path's ending, and list the files.

    `paper` is a name such as "a5", or a size such as "6x9in". With `bare=True`, each page is a
    board alone, cropped. With `hints=False`, an HTML page holds neither hints nor the answer.
    """
    from starbattle3d.exporting import by_suffix
    from starbattle3d.exporting.paper import Printing

    if not isinstance(paper, str):
        raise InputError('the paper must be a name such as "a4", or a size such as "6x9in"')
    chosen = [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles)
    for puzzle in chosen:
        _require(puzzle, Puzzle, load)
    printing = Printing(paper, per_page, colour, solution, bare=bare)
    paths, remarks = by_suffix.export(chosen, Path(path), printing, hints)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return paths


def book(
    source: _PathOrText, path: _PathOrText, *, paper: str | None = None, colour: bool | None = None
) -> Path:
    """Make the book that a TOML file describes, as a PDF, and return the PDF's path.

    `paper`, such as `"a5"` or `"6x9in"`, and `colour` override what the file says.
    """
    from starbattle3d.exporting.paper.book import make_book

    remarks: list[str] = []
    make_book(Path(source), Path(path), formats.ReadOptions(warn=remarks.append), paper, colour)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return Path(path)


def show(puzzle: Puzzle | None = None) -> None:
    """Open the window, and return when it is closed."""
    from starbattle3d import viewer

    if puzzle is not None:
        _require(puzzle, Puzzle, load)
    viewer.open_window(puzzle)


def load(
    source: _PathOrText,
    *,
    game: str | None = None,
    stars: int | None = None,
    encoding: str | None = None,
    standard_rules: bool = False,
) -> Puzzle:
    """Read the one puzzle of a file, a library id, a link or a puzzle's text.

    `game` and `stars` supply what the source does not say, and `encoding` names that of a text file
    which is not in UTF-8. A variant is refused, unless `standard_rules` is true.
    """
    first, *others = _read(source, game, stars, encoding, standard_rules)
    if others:
        raise InputError(f"the source holds {len(others) + 1:,} puzzles; `load_all` reads them")
    return first


def load_all(
    source: _PathOrText,
    *,
    game: str | None = None,
    stars: int | None = None,
    encoding: str | None = None,
    standard_rules: bool = False,
) -> list[Puzzle]:
    """Read every puzzle of a source. The arguments are those of `load`."""
    return _read(source, game, stars, encoding, standard_rules)


def _read(
    source: _PathOrText,
    game: str | None,
    stars: int | None,
    encoding: str | None,
    standard_rules: bool,
) -> list[Puzzle]:
    remarks: list[str] = []
    options = formats.ReadOptions(
        game=game and game_named(game).name,
        stars=stars and index(stars),
        encoding=encoding,
        standard_rules=standard_rules,
        warn=remarks.append,
    )
    try:
        puzzles = [loaded.puzzle() for loaded in formats.load(os.fspath(source), options)]
    except InputError as error:
        raise type(error)(_flags_as_arguments(str(error))) from None
    for remark in remarks:
        warnings.warn(_flags_as_arguments(remark), stacklevel=3)
    return puzzles


def _flags_as_arguments(message: str) -> str:
    flags = r"--(game|stars|encoding|standard-rules)\b"
    return re.sub(flags, lambda flag: f"`{flag[1].replace('-', '_')}`", message)


def save(puzzle: Puzzle, path: _PathOrText, *, design: bool | None = None) -> None:
    """Write the puzzle to a file in this program's own format.

    A puzzle from a saved design carries its target, which is the answer, and its locks. They are
    written only with `design=True`. Unless `design` is given, a warning says when they are left
    out, and a file that holds a design is not replaced.
    """
    _require(puzzle, Puzzle, load)
    if design is None and holds_design(Path(path)):
        raise InputError(
            f"{path} holds a design, and the puzzle alone would replace its target and locks; "
            "choose another name, or give design=True to save a design or design=False to drop it"
        )
    write_atomically(Path(path), formats.to_native(puzzle, bool(design)).encode())
    if design is None and (parts := design_parts(puzzle)):
        warnings.warn(f"without design=True, the file leaves out {listed(parts)}", stacklevel=2)


def to_link(puzzle: Puzzle, site: str = "") -> str:
    """Return `SITE#p=DATA`, where DATA is the whole puzzle without its answer. `load` reads it.

    `site` is the address of a web site that has the engine. Without one, the link begins with
    `index.html`. A puzzle that is too large for a link raises `PuzzleError`.
    """
    from starbattle3d.formats import link

    _require(puzzle, Puzzle, load)
    return link.to_link(puzzle, site)


def _require(value: object, kind: type, maker: Callable[..., object]) -> None:
    if not isinstance(value, kind):
        found = type(value).__name__
        raise TypeError(f"expected a {kind.__name__}, not {found}; `{maker.__name__}` gives one")
