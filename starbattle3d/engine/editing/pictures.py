"""Turns the editor's pictures into what the page's view draws."""

import msgspec
import numpy as np

from starbattle3d.drawing import Picture
from starbattle3d.engine.editing.store import Record
from starbattle3d.exporting.html.artwork import layer_record, shape_record
from starbattle3d.exporting.html.boards import board_key, board_record
from starbattle3d.exporting.html.packing import packed
from starbattle3d.exporting.html.placement import strokes


class Pictures:
    """Remembers the board and the shapes that the page has, so that each is sent once."""

    def __init__(self) -> None:
        self._key, self._shapes = "", set[str]()
        self._picture: Picture | None = None
        self._parts: Record = {}

    @staticmethod
    def key(picture: Picture) -> str:
        return board_key(picture.board)

    def of(self, picture: Picture) -> tuple[Record, Record]:
        """Return the board and the shapes that the page lacks, and the picture's own parts."""
        board, lacking = picture.board, {}
        if (key := self.key(picture)) != self._key:
            lacking["board"] = board_record(board) | {"board": key, "size": len(board)}
            self._key, self._shapes = key, set()
        names = {layer.shape for layer in picture.glyphs} - self._shapes
        lacking["shapes"] = {name: shape_record(board, name) for name in sorted(names)}
        self._shapes |= names
        if picture is not self._picture:
            self._picture, self._parts = picture, _parts(picture)
        return lacking, self._parts.copy()


def _parts(picture: Picture) -> Record:
    board = picture.board
    parts = {
        "fills": picture.fills,
        "borders": packed(np.flatnonzero(picture.borders)),
        # The page paints in order, so the deepest come first.
        "bands": [
            {"strokes": strokes(board, band), "colour": band.colour, "width": band.width}
            for band in sorted(picture.bands, key=lambda band: -band.depth)
            if len(band.cells)
        ],
        "glyphs": [layer_record(board, layer) for layer in picture.glyphs],
    }
    # Arrays become lists, which can be compared with those of the last reply.
    plain: Record = msgspec.to_builtins(parts, enc_hook=lambda array: array.tolist())
    return plain
