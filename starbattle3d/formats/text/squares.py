"""Puzzles on a plain rectangular grid, which is all that other programs' formats can hold."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from starbattle3d.builders import build, geometry_name, grid_recipe
from starbattle3d.errors import InputError
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.limits import MAX_CELLS

_Cell = TypeVar("_Cell")
_BLOCKED = "#", "@", "*"


def grid_width(puzzle: Puzzle) -> int:
    """Returns the board's width, or raises `InputError` if it is not plain rows and columns."""
    board = puzzle.board
    width = len(board.lines[0].cells) if board.lines else 1
    plain = (
        build(grid_recipe(width, max(1, len(board) // width), sorted(board.blocked)))
        if len(board) % width == 0
        else None
    )
    if plain is None or plain.fingerprint != board.fingerprint:
        edited = " with these edits" * (board.recipe != board.recipe.unedited)
        raise InputError(
            f"it holds only plain rows and columns, not {geometry_name(board.recipe)}{edited}"
        )
    return width


def is_square(puzzle: Puzzle) -> bool:
    return grid_width(puzzle) ** 2 == len(puzzle.board)


def grid_rows(puzzle: Puzzle, cells: Sequence[_Cell]) -> list[Sequence[_Cell]]:
    width = grid_width(puzzle)
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def region_labels(labels: Sequence[str], width: int) -> list[str | None]:
    """Normalises region labels. Case is ignored, unless it is needed to tell the regions apart."""
    exact = [None if label in _BLOCKED else label.replace("\ufe0f", "") for label in labels]
    folded = [
        label and (label.lstrip("0") if label.isdigit() else label.casefold()) for label in exact
    ]
    return exact if len(set(exact) - {None}) == width else folded


def akari_of(width: int, cells: Sequence[str], white: str, wall: str) -> Akari:
    """Makes an Akari from its cells' text. A cell that is not `white` or `wall` is a number."""
    numbers = tuple((c, int(text)) for c, text in enumerate(cells) if text not in (white, wall))
    walls = tuple(cell for cell, text in enumerate(cells) if text != white)
    return Akari(board=build(grid_recipe(width, len(cells) // width)), walls=walls, numbers=numbers)


def akari_cells(puzzle: Akari, white: str, wall: str) -> list[str]:
    if any(number > 4 for _, number in puzzle.numbers):
        raise InputError("it cannot hold a number above 4")
    texts = dict.fromkeys(puzzle.walls, wall) | {
        cell: str(number) for cell, number in puzzle.numbers
    }
    return [texts.get(cell, white) for cell in range(len(puzzle.board))]


def region_numbers(puzzle: StarBattle, bordered: bool) -> list[int | None]:
    """Returns each cell's region, or None if it is blocked.

    A `bordered` format stores only the borders, so more puzzles are refused for it.
    """
    grid_width(puzzle)
    check_regions(puzzle, bordered, can_block=not bordered)
    owner = {cell: index for index, region in enumerate(puzzle.regions) for cell in region}
    return [owner.get(cell) for cell in range(len(puzzle.board))]


def check_regions(puzzle: StarBattle, bordered: bool, can_block: bool) -> None:
    board = puzzle.board
    faults = {
        "a shapeless puzzle": puzzle.shapeless,
        "different numbers for lines and regions": puzzle.line_stars != puzzle.region_stars
        or puzzle.macros,
        "cells that are in no region": puzzle.uncovered,
        "blocked cells": not can_block and board.blocked,
        "a region in several pieces": bordered
        and any(len(board.pieces(r)) > 1 for r in puzzle.regions),
    }
    for fault, present in faults.items():
        if present:
            raise InputError(f"it cannot hold {fault}")


def borders_of(width: int, labels: Sequence[Hashable]) -> tuple[list[bool], list[bool]]:
    """Returns whether there is a border right of each cell and below it, leaving out the rim."""
    right_of = [labels[c] != labels[c + 1] for c in range(len(labels)) if (c + 1) % width]
    return right_of, [a != b for a, b in zip(labels, labels[width:], strict=False)]


def check_grid_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise InputError(f"a grid cannot be {width} by {height}")
    if width * height > MAX_CELLS:
        raise InputError(
            f"a grid of {width:,} by {height:,} is past the limit of {MAX_CELLS:,} cells"
        )


def grid_star_battle(width: int, labels: Sequence[Hashable | None], stars: int) -> StarBattle:
    """Makes a Star Battle in which equal labels form a region, and None is a blocked cell.

    One region could never hold the stars of several rows, so dots or dashes alone mean no regions.
    """
    regions: dict[Hashable, list[int]] = {}
    for cell, label in enumerate(labels):
        regions.setdefault(label, []).append(cell)
    board = build(grid_recipe(width, len(labels) // width, regions.pop(None, ())))
    shapeless = width > 1 and set(regions) in ({"."}, {"-"})
    cells = () if shapeless else tuple(map(tuple, regions.values()))
    return StarBattle(board=board, regions=cells, line_stars=stars, region_stars=stars)


def bordered_star_battle(
    width: int, right_of: Sequence[bool], below: Sequence[bool], stars: int
) -> StarBattle:
    """Makes a Star Battle whose regions are the areas that the borders enclose.

    Both lists are in reading order, and leave out the rim.
    """
    board = build(grid_recipe(width, len(below) // width + 1))
    steps = [(i + i // (width - 1), 1) for i, border in enumerate(right_of) if border]
    steps += [(i, width) for i, border in enumerate(below) if border]
    pieces = board.pieces(range(len(board)), {frozenset((c, c + step)) for c, step in steps})
    regions = tuple(map(tuple, pieces))
    return StarBattle(board=board, regions=regions, line_stars=stars, region_stars=stars)
