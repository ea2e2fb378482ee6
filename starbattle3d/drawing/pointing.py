"""Draws what a hint points at. Roles differ in their dashes as well as their colours."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import bands, palette
from starbattle3d.drawing.labels import facing_groups
from starbattle3d.drawing.picture import Band, Colour, Glyphs
from starbattle3d.drawing.symbols import Symbols
from starbattle3d.session import Pointers
from starbattle3d.solving import Area
from starbattle3d.support.arrays import Bytes, Flags, Ints
from starbattle3d.support.bits import members

ROLE_STYLES = {"subject": 0, "other": 1, "group": 2}
_NUMBER = re.compile(r"[0-9]+$")


def key(pointers: Pointers) -> list[tuple[int, str]]:
    """Each style of line in use, with the names of the areas that are drawn in it."""
    rows = []
    for role, style in ROLE_STYLES.items():
        names = [_name(area) for area in pointers.areas if area.role == role]
        if names:
            rows.append((style, ", ".join(dict.fromkeys(names))))
    return rows


def _name(area: Area) -> str:
    return area.name or ("the outlined cell" if len(area.cells) == 1 else "the outlined cells")


def cells_of(board: Board, spots: int) -> Ints:
    return np.unique(np.array(members(spots), dtype=np.intp) % len(board))


def tint(board: Board, fills: Bytes, kept: Flags, pointers: Pointers, concluded: Colour) -> None:
    """What has no part in the hint fades, unless it is to be `kept`."""
    involved = kept.copy()
    involved[cells_of(board, pointers.ringed)] = True
    for area in pointers.areas:
        involved[list(area.cells)] = True
    fills[~involved] = palette.mix(fills[~involved], palette.FADED, 0.72)
    grouped = [cell for area in pointers.areas if area.role == "group" for cell in area.cells]
    fills[grouped] = palette.deepen(fills[grouped])
    fills[cells_of(board, pointers.concluded)] = concluded
    fills[cells_of(board, pointers.wrong)] = palette.TOO_MANY


def area_bands(board: Board, pointers: Pointers, fine: bool) -> Iterator[Band]:
    """`fine` strokes leave room for buttons."""
    for area in pointers.areas:
        style = ROLE_STYLES[area.role]
        if area.line is not None:
            yield bands.line_band(
                board, board.lines[area.line], style, width=0.09 if fine else bands.WIDTH
            )
        elif area.cells:
            width = 0.05 if fine and len(area.cells) > 1 else 0.16
            colour = bands.line_style(style)[0]
            yield bands.outline_band(board, area.cells, colour, width, style, hugging=fine)


def badges(board: Board, pointers: Pointers, taken: Flags) -> Iterator[Glyphs]:
    """A badge on a cell that holds something moves to a corner, so that both can be seen."""
    taken = taken.copy()
    for link in pointers.supposed:
        taken[cells_of(board, link.placed | link.crossed)] = True
    for cell, (number, colour) in _badge_places(board, pointers, taken).items():
        size, offset = (0.52, (-0.4, 0.4)) if taken[cell] else (0.68, (0.0, 0.0))
        layers = (
            ("disc", palette.WHITE, 1),
            ("disc", colour, 0.88),
            (f"text:{number}", palette.WHITE, 0.66),
        )
        for shape, paint, share in layers:
            yield Glyphs(shape, np.array([cell]), paint, size * share, offset, upright=True)


def _badge_places(board: Board, pointers: Pointers, taken: Flags) -> dict[int, tuple[str, Colour]]:
    """Each area's number, on every side of a solid, and by choice on a cell that is its alone."""
    crowding = Counter(cell for area in pointers.areas for cell in area.cells)
    marked = pointers.ringed | pointers.concluded
    for placed, crossed in pointers.supposed:
        marked |= placed | crossed
    crowding.update(dict.fromkeys(cells_of(board, marked).tolist(), 4))
    labels: dict[int, tuple[str, Colour]] = {}
    for area in sorted(pointers.areas, key=lambda area: len(area.cells)):
        if not (area.cells and (number := _NUMBER.search(area.name))):
            continue
        colour = bands.line_style(ROLE_STYLES[area.role])[0]
        for group in facing_groups(board, area.cells):
            if free := [cell for cell in group if cell not in labels]:
                labels[min(free, key=lambda c: crowding[c] + 0.6 * taken[c])] = number[0], colour
    return labels


def glyphs(board: Board, pointers: Pointers, symbols: Symbols, filled: Flags) -> Iterator[Glyphs]:
    """`filled` is the cells that hold a piece."""
    placed = crossed = 0
    for link in pointers.supposed:
        placed, crossed = placed | link.placed, crossed | link.crossed
    ghosts = symbols.spots(placed)
    filled = filled | ghosts.any(axis=0)
    yield from symbols.ghosts(ghosts)
    yield from symbols.crosses(symbols.spots(crossed) & ~filled, palette.SUPPOSED)
    yield from symbols.rings(symbols.spots(pointers.ringed), filled, palette.SUPPOSED)
    yield from symbols.rings(symbols.spots(pointers.wrong), filled, palette.ERROR)
    if symbols.buttons:
        yield from symbols.crosses(symbols.spots(pointers.concluded) & ~filled, palette.MARK)
    for number, link in enumerate(pointers.supposed[1:], 1):
        cells, corner = cells_of(board, link.placed | link.crossed), (0.46, 0.46)
        yield Glyphs("disc", cells, palette.SUPPOSED, 0.36, corner, upright=True)
        yield Glyphs(f"text:{number}", cells, palette.WHITE, 0.28, corner, upright=True)
