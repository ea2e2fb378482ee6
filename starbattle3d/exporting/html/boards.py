"""Records all that depends only on the board, so that the puzzles on one board can share it."""

import hashlib
from functools import lru_cache

from starbattle3d.board import Board, Line
from starbattle3d.drawing import palette
from starbattle3d.drawing.camera.views import views_of
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.schemes import SCHEMES, SOLVED_SCHEMES, Scheme
from starbattle3d.exporting.bare_boards import bare
from starbattle3d.exporting.html.packing import Record, packed
from starbattle3d.exporting.html.placement import links, placements, sides, strokes


def board_key(board: Board) -> str:
    """Return a name that boards share if they have the same `board_record`.

    Blocked cells and the numbers on lines do not count.
    """
    return _key(bare(board))


def board_record(board: Board) -> Record:
    """Return the page's `board`. The record is shared, so do not change it."""
    return _record(bare(board))


@lru_cache(maxsize=64)
def _key(board: Board) -> str:
    net, surface = board.net, board.surface
    digest = hashlib.sha256(
        repr(
            (board.fingerprint, board.recipe.removed, surface.faces, surface.home_direction)
        ).encode()
    )
    for array in net.corners, net.sweeps, surface.lift(net.side_cell, net.corners):
        digest.update((array.round(6) + 0.0).tobytes())
    return digest.hexdigest()[:16]


@lru_cache(maxsize=8)
def _record(board: Board) -> Record:
    art = {
        "palette": {
            name: colour
            for name, colour in vars(palette).items()
            if name.isupper() and isinstance(colour, tuple)
        },
        "schemes": {
            name: {"playing": _scheme(scheme), "solved": _scheme(SOLVED_SCHEMES[name])}
            for name, scheme in SCHEMES.items()
        },
        "views": views_of(board),
        "dashes": bands.DASHES,
        "stripes": [_stripe(board, line) for line in board.lines],
        "sides": sides(board),
        "links": links(board),
    }
    return {"art": art, "placements": placements(board)}


def _stripe(board: Board, line: Line) -> Record:
    paths = strokes(board, bands.line_band(board, line, 0))
    return paths | {"line": packed(line.cells), "course": line.course}


def _scheme(scheme: Scheme) -> Record:
    pens = {",".join(map(str, colour)): pen for colour, pen in scheme.pens.items()}
    return {"setting": scheme.setting._asdict(), "filters": scheme.filters, "pens": pens}
