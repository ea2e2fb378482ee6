"""A board is data: cells, the vertices that they share, lines, and where the cells lie."""

from starbattle3d.board.board import Board, Mesh, Recipe, Tile, Touching, assemble
from starbattle3d.board.lines import Line, trace_lines
from starbattle3d.board.net import Net
from starbattle3d.board.surface import Faceted, Plane, Surface

__all__ = [
    "Board",
    "Faceted",
    "Line",
    "Mesh",
    "Net",
    "Plane",
    "Recipe",
    "Surface",
    "Tile",
    "Touching",
    "assemble",
    "trace_lines",
]
