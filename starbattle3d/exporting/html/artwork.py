"""Turns one puzzle's colours and glyphs into data for the page. `boards.py` has the rest."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import Glyphs, Picture, palette
from starbattle3d.drawing.glyphs.clues import clues_of
from starbattle3d.drawing.glyphs.labels import facing_groups
from starbattle3d.drawing.glyphs.symbols import Symbols
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import celebration
from starbattle3d.drawing.layers.line_counts import count_beside
from starbattle3d.drawing.layers.line_marks import line_marks
from starbattle3d.drawing.layers.line_numbers import number_glyphs
from starbattle3d.drawing.mesh.decals import glyph_template
from starbattle3d.exporting.html.packing import Record, packed
from starbattle3d.exporting.html.placement import strokes
from starbattle3d.games import Puzzle
from starbattle3d.games.rules.rulebook import Rulebook
from starbattle3d.support.arrays import Flags

# A count further over its number than this is shown as "!".
_MOST_EXCESS = 5


class Artwork:
    """Collects one puzzle's glyphs, and notes their shapes so that only those in use are sent."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.board = puzzle, puzzle.board
        self.symbols = Symbols(puzzle, "medium")
        self.clues = clues_of(puzzle, True)
        self._shapes = {"label", "text:!", "ring", "corners"}

    def layers(self, glyphs: Iterable[Glyphs]) -> list[Record]:
        return [self._layer(layer) for layer in glyphs if len(layer.cells)]

    def record(self, picture: Picture, rules: Rulebook) -> Record:
        """Return the page's `art`. Call this last: it includes the shapes of all earlier layers."""
        board, clues = self.board, self.clues
        none, numbered = np.zeros(len(board), dtype=bool), np.zeros(len(board), dtype=bool)
        numbered[[cell for cell, _ in self.puzzle.scenery.numbers]] = True
        for least, most in {count[1:3] for count in (*rules.lines, *rules.regions)}:
            sign, counts = "≤" if least < most else "/", range(most + _MOST_EXCESS + 1)
            self._shapes.update(f"text:{count}{sign}{most}" for count in counts)
        record = {
            "fills": clues.fills,
            "enamels": celebration.enamelled(clues.fills, none),
            "rays": self.layers(celebration.rays(self.puzzle, np.arange(len(board)) == 0)),
            "borders": packed(np.flatnonzero(clues.borders)),
            "solid": clues.solid,
            "bricked": sorted(clues.bricked),
            "buttons": picture.buttons,
            "fixed": self.layers(clues.glyphs),
            "lineNumbers": self.layers(number_glyphs(self.puzzle)),
            # The page writes each line's own count in place of this one.
            "counts": [
                self.layers(filter(None, [count_beside(board, line, "!")])) for line in board.lines
            ],
            "numbers": {
                "open": self.layers(clues.numbers(none, none, 1)),
                "met": self.layers(clues.numbers(numbered, none, 1)),
                "exceeded": self.layers(clues.numbers(none, numbered, 1)),
            },
            "pieces": [self._looks(piece) for piece in range(len(self.puzzle.pieces))],
            "ends": [
                strokes(board, band) | {"colour": band.colour, "width": band.width}
                for band in line_marks(self.puzzle)
            ],
            "labelPlaces": [facing_groups(board, region.spots) for region in rules.regions],
        }
        return record | {"shapes": self.shapes()}

    def shapes(self) -> Record:
        """Return the triangles of each shape that a layer has used so far."""
        return {name: shape_record(self.board, name) for name in sorted(self._shapes)}

    def _looks(self, piece: int) -> Record:
        symbols = self.symbols
        ways: dict[str, Callable[[Flags], Iterable[Glyphs]]] = {
            "placed": symbols.pieces,
            "won": lambda spots: symbols.pieces(spots, 1.12),
            "wrong": symbols.wrong_pieces,
            "crossed": lambda spots: symbols.crosses(spots, palette.MARK),
            "wronglyCrossed": lambda spots: symbols.crosses(spots, palette.ERROR),
        }
        if symbols.buttons:
            ways["open"], ways["crossed"] = symbols.candidates, symbols.traces
            ways["wronglyCrossed"] = lambda spots: symbols.candidates(spots, palette.ERROR)
        sample = symbols.spots(1 << piece * len(self.board))
        return {name: self.layers(way(sample)) for name, way in ways.items()}

    def _layer(self, layer: Glyphs) -> Record:
        self._shapes.add(layer.shape)
        return layer_record(self.board, layer)


def layer_record(board: Board, layer: Glyphs) -> Record:
    record = {
        "shape": layer.shape,
        "cells": layer.cells,
        "colour": layer.colour,
        "size": round(layer.size, 3),
        "offset": layer.offset,
        "upright": layer.upright,
    }
    if layer.shifts is not None:
        record["shifts"] = layer.shifts.round(3)
    if layer.side is not None:
        net, centres = board.net, interiors(board).centres
        towards = net.midpoints[net.starts[layer.cells] + layer.side] - centres[layer.cells]
        record["towards"] = (towards / np.linalg.norm(towards, axis=1)[:, None]).round(3)
    return record


def shape_record(board: Board, shape: str) -> Record:
    bends = board.surface.cuts > 2 and not shape.startswith("text:")
    return _template(shape, 2 if bends else 1)


@lru_cache(maxsize=512)
def _template(shape: str, cuts: int) -> Record:
    points, triangles = glyph_template(shape, cuts)
    return {"points": packed(points, 0.004), "triangles": packed(triangles)}
