"""Records what the page needs for its tools, and to draw and count what a player writes."""

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import Glyphs, palette
from starbattle3d.drawing.layers import notes
from starbattle3d.drawing.layers.play import AUTOMATIC_MARK_SIZE
from starbattle3d.drawing.unrolled import folds, needs_unrolling
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.packing import Record, packed
from starbattle3d.games import games
from starbattle3d.games.rules.rulebook import Rulebook
from starbattle3d.support.wording import sentence


def writing_record(artwork: Artwork, rules: Rulebook) -> Record:
    """Return the page's `writing`. It adds shapes to the `artwork`, so record that afterwards."""
    puzzle, board, cell = artwork.puzzle, artwork.board, np.array([0])
    # A group's number is set one character at a time.
    badge_shapes = "disc", *(f"text:{character}" for character in "0123456789≥≤")
    artwork.layers(Glyphs(shape, cell, palette.WHITE, 1) for shape in badge_shapes)
    beam_names = [
        board.line_names[line] if len(cells) == len(whole.cells) else whole.kind
        for cells, _, _, line in rules.beams
        for whole in [board.lines[line]]
    ]
    return {
        "game": games()[puzzle.game].title,
        "symbols": puzzle.symbols,
        "starts": packed(board.net.starts),
        "unrolling": _unrolling(board) if needs_unrolling(board) else None,
        "lineNames": [sentence(name) for name in board.line_names] if rules.lines else [],
        "beamNames": [sentence(name) for name in beam_names],
        "tints": dict(zip(notes.TINT_NAMES, notes.TINTS, strict=True)),
        "trials": notes.TRIALS,
        "dot": notes.DOT,
        "pin": notes.PIN,
        "pinnedRegion": notes.PINNED_REGION,
        "automatic": artwork.layers(
            [Glyphs("dot", cell, palette.AUTOMATIC_MARK, AUTOMATIC_MARK_SIZE)]
        ),
        "looks": [_tried_looks(artwork, piece) for piece in range(len(puzzle.pieces))],
    }


def _unrolling(board: Board) -> list[Record]:
    return [{"name": name, "folds": folds(board, i)} for i, name in enumerate(board.line_names)]


def _tried_looks(artwork: Artwork, piece: int) -> Record:
    symbols, looks = artwork.symbols, {}
    sample = symbols.spots(1 << piece * len(artwork.board))
    cross = symbols.traces if symbols.buttons else symbols.crosses
    for index, colour in enumerate(notes.TRIALS):
        looks[f"placed{index}"] = symbols.faint(sample, symbols.scale, palette.WHITE, colour)
        looks[f"crossed{index}"] = cross(sample, colour)
    return {name: artwork.layers(glyphs) for name, glyphs in looks.items()}
