"""The functions that `starbattle3d` offers to programs."""

import os
import re
import secrets
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import index
from pathlib import Path
from typing import Literal

import numpy as np

from starbattle3d import formats, solving
from starbattle3d.board import Board, Line, Recipe
from starbattle3d.board.lines import course_of
from starbattle3d.builders import build
from starbattle3d.builders.tidying import welded, with_junctions
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.meshes import geometry_recipe
from starbattle3d.games import Order, Puzzle, game_named
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import LEVELS, Level, Status
from starbattle3d.support.budget import Budget, paced


def make_board(
    geometry: str | os.PathLike[str], *, join_coplanar: bool = False, subdivide: int = 0
) -> Board:
    """From a preset (`"cube-4"`), a builder with parameters (`"square:size=12"`) or a mesh file.

    A mesh's coplanar triangles can be joined, and each side cut `subdivide` times.
    """
    return build(geometry_recipe(os.fspath(geometry), join_coplanar, index(subdivide)))


def board_from_polygons(
    polygons: Iterable[Sequence[Sequence[float]]], lines: Iterable[Iterable[int]] | None = None
) -> Board:
    """Cell c is polygon c, a loop of (x, y) or (x, y, z) corners. Corners in one place are joined.

    A line is cell numbers, in order if it is a path. Without `lines`, they are traced: each leaves
    a cell by the side opposite its entry.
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
    given = tuple(Line(cells, course=course_of(cells, board.neighbours)) for cells in listed)
    return build(Recipe("mesh", mesh=replace(mesh, lines=given)))


def generate(
    game: str,
    board: Board,
    *,
    stars: int | None = None,
    difficulty: Level | None = None,
    seed: int | None = None,
    timeout: float = DEFAULT_SECONDS,
) -> Puzzle:
    """A puzzle with one solution: for a `seed`, the same one within one release and system.

    Raises `OutOfTimeError` if none of that difficulty is found within `timeout` seconds.
    """
    _require(board, Board, make_board)
    if difficulty not in (None, *LEVELS):
        raise InputError(f"the difficulty must be one of {', '.join(LEVELS)}")
    seed = secrets.randbelow(10**9) if seed is None else index(seed)
    order = Order(board.recipe, seed, stars and index(stars), difficulty=difficulty)
    return game_named(game).generate(order, Budget(timeout))


@dataclass(frozen=True, kw_only=True)
class Solution:
    status: Status
    """unique, multiple, none or timeout."""
    pieces: dict[str, list[int]] | None
    """The cells of a solution's `stars`, `bulbs` or `clouds`, if one was found."""
    rival: dict[str, list[int]] | None
    """Those of a second solution, if there is one."""


@dataclass(frozen=True, kw_only=True)
class Step:
    technique: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Grade:
    status: Literal["solved", "stuck", "none", "timeout"]
    difficulty: Level | None
    """None, as is the score, unless the techniques solved the puzzle."""
    score: int | None
    steps: tuple[Step, ...]


def solve(puzzle: Puzzle, *, timeout: float = DEFAULT_SECONDS) -> Solution:
    """Find a solution, and prove whether it is the only one."""
    _require(puzzle, Puzzle, load)
    verdict = verdict_on(puzzle, Budget(timeout))
    found = map(puzzle.cells_by_piece, verdict.solutions)
    return Solution(status=verdict.status, pieces=next(found, None), rival=next(found, None))


def grade(puzzle: Puzzle, *, timeout: float = DEFAULT_SECONDS) -> Grade:
    """Solve as a person would."""
    _require(puzzle, Puzzle, load)
    budget = Budget(timeout)
    try:
        with budget.enforced():
            result = solving.grade(puzzle.ladder(), budget)
            steps = tuple(
                Step(technique=step.technique, text=step.explain().text)
                for step in paced(result.steps)
            )
    except OutOfTimeError:
        return Grade(status="timeout", difficulty=None, score=None, steps=())
    level, score = (result.level, result.score) if result.solved else (None, None)
    return Grade(status=result.status, difficulty=level, score=score, steps=steps)


def export(
    puzzles: Puzzle | Iterable[Puzzle],
    path: str | os.PathLike[str],
    *,
    paper: Literal["a4", "letter"] = "a4",
    per_page: Literal[1, 2, 4, 6] = 1,
    colour: bool = False,
    solution: bool = False,
) -> list[Path]:
    """As SVG, PNG, PDF, HTML or GLB, by the name's ending. Returns the files written."""
    from starbattle3d.exporting import by_suffix
    from starbattle3d.exporting.paper import Printing

    if paper not in ("a4", "letter") or per_page not in (1, 2, 4, 6):
        raise InputError("the paper must be a4 or letter, with 1, 2, 4 or 6 puzzles to a page")
    chosen = [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles)
    for puzzle in chosen:
        _require(puzzle, Puzzle, load)
    paths, remarks = by_suffix.export(
        chosen, Path(path), Printing(paper, per_page, colour, solution)
    )
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return paths


def show(puzzle: Puzzle | None = None) -> None:
    """Open the window, and return when it is closed."""
    from starbattle3d import viewer

    if puzzle is not None:
        _require(puzzle, Puzzle, load)
    viewer.play(puzzle)


def load(
    source: str | os.PathLike[str], *, game: str | None = None, stars: int | None = None
) -> Puzzle:
    """The one puzzle of a file, a library id, a link or a puzzle's text.

    `game` and `stars` supply what the source does not say.
    """
    first, *others = _read(source, game, stars)
    if others:
        raise InputError(f"the source holds {len(others) + 1:,} puzzles; `load_all` reads them")
    return first


def load_all(
    source: str | os.PathLike[str], *, game: str | None = None, stars: int | None = None
) -> list[Puzzle]:
    """As `load`, for a source that may hold many."""
    return _read(source, game, stars)


def _read(source: str | os.PathLike[str], game: str | None, stars: int | None) -> list[Puzzle]:
    def as_arguments(text: str) -> str:
        return re.sub(r"--(game|stars)\b", r"`\1`", text)

    remarks: list[str] = []
    given = formats.Given(game and game_named(game).name, stars and index(stars), remarks.append)
    try:
        puzzles = [loaded.puzzle() for loaded in formats.load(os.fspath(source), given)]
    except InputError as error:
        raise InputError(as_arguments(str(error))) from None
    for remark in remarks:
        warnings.warn(as_arguments(remark), stacklevel=3)
    return puzzles


def save(puzzle: Puzzle, path: str | os.PathLike[str]) -> None:
    """As a native file."""
    _require(puzzle, Puzzle, load)
    write_atomically(Path(path), formats.to_native(puzzle).encode())


def _require(value: object, kind: type, maker: Callable[..., object]) -> None:
    if not isinstance(value, kind):
        found = type(value).__name__
        raise TypeError(f"expected a {kind.__name__}, not {found}; `{maker.__name__}` gives one")
