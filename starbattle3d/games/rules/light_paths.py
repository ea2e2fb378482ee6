"""Helpers for Akari and Moonlight, the games in which light runs along the lines."""

from starbattle3d.board import Board, Line
from starbattle3d.builders import geometry_name
from starbattle3d.errors import ImpossibleBoardError


def refuse(board: Board, game: str, why: str) -> ImpossibleBoardError:
    return ImpossibleBoardError(f"{geometry_name(board.recipe)} cannot carry {game}: {why}")


def require_paths(board: Board, game: str) -> None:
    """Refuse a board on which some line is a scattered set of cells rather than a path."""
    for line, name in zip(board.lines, board.line_names, strict=True):
        if line.course == "scattered":
            raise refuse(board, game, f"light needs a path to follow, and {name} is not one")


def path_details(line: Line, least: int, most: int) -> dict[str, object]:
    """Describe a line for `info`, with the number of pieces that it may hold."""
    return {"cells": line.cells, "min": least, "max": most, "closed": line.course == "closed"}
