"""Draws a puzzle as a Penpa+ link that opens ready to solve."""

import json
from collections.abc import Callable
from typing import Any

from starbattle3d.errors import InputError
from starbattle3d.formats.text.programs.penpa.grids import PenpaGrid, grid_for
from starbattle3d.formats.text.programs.penpa.link import as_field, as_rules, packed, unabbreviated
from starbattle3d.formats.text.programs.penpa.rules import rules_text
from starbattle3d.formats.text.squares import akari_cells, check_regions
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
_CELL_PIXELS = 38
_BLACK, _BORDER, _BLACK_TEXT, _WHITE_TEXT = 4, 2, 1, 7
# Penpa+ replaces its whole layer with ours, so every part must be there.
_MAPS = "surface number numberS symbol freeline freelineE line lineE wall cage deletelineE"
_LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo"


def write(puzzle: Puzzle) -> str:
    grid = _grid(puzzle)
    is_hex, is_akari = grid.kind == "hex", isinstance(puzzle, Akari)
    tool = "akari" if is_akari else "star"
    layer: dict[str, Any] = {name: {} for name in _MAPS.split()}
    layer |= {name: [] for name in _LISTS.split()}
    layer |= {f"command_{name}": {"__a": []} for name in ("redo", "undo", "replay")}
    layer |= _clues(puzzle, grid)
    canvas = [2 * grid.columns] * 2 if is_hex else [grid.columns + 1, grid.rows + 1]
    head = [
        *(grid.kind, grid.columns, grid.rows, _CELL_PIXELS),
        *(0, 1, 1),  # It is neither turned nor mirrored.
        *(cells * _CELL_PIXELS for cells in canvas),
        *(grid.centre, grid.centre),
        *(0, 0, 0, 0),  # These are Sudoku's options.
        f"Title: {as_field(puzzle.title)}",
        f"Author: {as_field(puzzle.author)}",
        "",  # The source.
        as_rules(rules_text(puzzle, is_hex)),
        *("OFF", "false"),  # Clicks do not go to edges, and there is one way to answer.
    ]
    # Penpa+ keeps its defaults for a line that is empty, but would take `{}` in their place.
    lines = {
        0: ",".join(map(str, head)),
        1: _json([0] if is_hex else [int(not is_akari)] * 4),
        2: "~".join(map(_json, (["1" if is_akari else "2", "2", "1"], "combi", [tool, ""]))),
        3: _json(layer),
        5: _json([b - a for a, b in zip([0, *grid.points], grid.points, strict=False)]),
        7: _json({f"sol_{tool}": True}),
        10: _json([3, 1, 4]),
        17: _json(["akari" if is_akari else "starbattle"]),
    }
    text = "\n".join(lines.get(number, "") for number in range(19))
    return f"{_ADDRESS}#m=solve&p={packed(unabbreviated(text))}"


def answer_check(puzzle: Puzzle, budget: Budget, warn: Callable[[str], None]) -> str:
    """Returns the end of the link, with which Penpa+ tells the solver that the answer is right."""
    verdict = verdict_on(puzzle, budget)
    if verdict.status != "unique":
        doubt = "was not proved unique in time" if verdict.status == "timeout" else "is not unique"
        warn(f"the link has no answer check, since the puzzle {doubt}")
        return ""
    points, code = _grid(puzzle).points, "3H" if isinstance(puzzle, Akari) else "1E"
    # Penpa+ compares the text itself, so the order and the spacing must be its own.
    pieces = sorted(f"{points[cell]},{code}" for cell in members(verdict.solutions[0]))
    return "&a=" + packed(_json([[], [], [], [], [], pieces]))


def _grid(puzzle: Puzzle) -> PenpaGrid:
    return grid_for(puzzle, margin=int(isinstance(puzzle, StarBattle)))


def _clues(puzzle: Puzzle, grid: PenpaGrid) -> dict[str, Any]:
    points = grid.points
    if isinstance(puzzle, Akari):
        if grid.kind != "square":
            raise InputError("it holds an Akari only on plain rows and columns")
        texts = zip(points, akari_cells(puzzle, "", ""), strict=True)
        return {
            "surface": {points[cell]: _BLACK for cell in puzzle.walls},
            "number": {point: [text, _WHITE_TEXT, "1"] for point, text in texts if text},
        }
    assert isinstance(puzzle, StarBattle)
    if not puzzle.shapeless:
        check_regions(puzzle, bordered=True, can_block=True)
    owner = {cell: index for index, region in enumerate(puzzle.regions) for cell in region}
    clues: dict[str, Any] = {
        "surface": {points[cell]: _BLACK for cell in sorted(puzzle.board.blocked)},
        "lineE": {
            key: _BORDER for key, cells in grid.sides.items() if len(set(map(owner.get, cells))) > 1
        },
    }
    if grid.kind == "square":
        # The number and its star stand above the right end of the first row.
        star = points[grid.columns - 3] - (grid.columns + 4)
        clues["number"] = {star - 1: [str(puzzle.line_stars), _BLACK_TEXT, "1"]}
        clues["symbol"] = {star: [2, "star", 2]}
    return clues


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
