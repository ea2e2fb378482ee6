"""Records what a hint's page points at, for `web/picture/highlights.js` to draw.

Each function leaves the artwork knowing the shapes that its record needs.
"""

from collections.abc import Iterable

import numpy as np

from starbattle3d.drawing import Glyphs, palette
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers import hint
from starbattle3d.drawing.ways import way_pictures
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.hints.wording import COUNTED_GROUPS
from starbattle3d.exporting.html.packing import Record
from starbattle3d.solving import Area
from starbattle3d.support.bits import members


def marks_record(artwork: Artwork, highlights: Highlights) -> Record:
    """Return all but the areas, which a stored solve shares between its pages."""
    puzzle, tags = artwork.puzzle, highlights.tags(len(artwork.board))
    for _, tag in tags:
        _note_badge(artwork, tag)
    return {
        "key": hint.key(highlights),
        "ringed": members(highlights.ringed),
        "placed": members(highlights.tried.placed),
        "crossed": members(highlights.tried.crossed),
        "concluded": members(highlights.concluded),
        "tags": [(cell, tag, hint.tag_shift(puzzle, cell)) for cell, tag in tags],
        "fullLines": highlights.full_lines,
        "fullRegions": highlights.full_regions,
        "ways": way_pictures(puzzle, highlights),
    }


def outlined(highlights: Highlights) -> list[tuple[Area, bool]]:
    """Return each area, and whether it is drawn as a clump."""
    return [(area, area.role == "group" and highlights.has_clumps) for area in highlights.areas]


def area_record(artwork: Artwork, area: Area, clump: bool) -> Record:
    if label := hint.label_of(area):
        _note_badge(artwork, label)
    return {"cells": area.cells, "style": hint.ROLE_STYLES[area.role], "line": area.line} | (
        without_blanks(
            # A group of open cells loses those that the player has since ruled out.
            shrinks=clump or area.name in COUNTED_GROUPS,
            clump=clump,
            label=label,
            sides=label and hint.label_sides(artwork.board, area),
        )
    )


def hint_looks(artwork: Artwork) -> list[Record]:
    """Return the ways in which a hint shows each kind of piece."""
    return [_looks(artwork, piece) for piece in range(len(artwork.puzzle.pieces))]


def without_blanks(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value}


def _looks(artwork: Artwork, piece: int) -> Record:
    symbols = artwork.symbols
    spot = symbols.spots(1 << piece * len(artwork.board))
    cell = np.logical_or.reduce(spot)
    looks: dict[str, Iterable[Glyphs]] = {
        "ghost": symbols.ghosts(spot),
        "known": symbols.crosses(spot, palette.AUTOMATIC_MARK),
        "supposed": symbols.crosses(spot, palette.SUPPOSED),
        "ringOnPiece": symbols.rings(spot, cell, palette.SUPPOSED),
        "ring": symbols.rings(spot, np.zeros_like(cell), palette.SUPPOSED),
    }
    return {name: artwork.layers(glyphs) for name, glyphs in looks.items()}


def _note_badge(artwork: Artwork, label: str) -> None:
    artwork.layers(hint.badge(0, label, palette.INK, 1, (0, 0)))
