"""For games in which light runs along the lines."""

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name
from starbattle3d.errors import ImpossibleBoardError


def refuse(board: Board, game: str, why: str) -> ImpossibleBoardError:
    return ImpossibleBoardError(f"{geometry_name(board.recipe)} cannot carry {game}: {why}")


def require_paths(board: Board, game: str) -> None:
    for line, name in zip(board.lines, board.line_names, strict=True):
        if line.course == "scattered":
            raise refuse(board, game, f"light needs a path to follow, and {name} is not one")
