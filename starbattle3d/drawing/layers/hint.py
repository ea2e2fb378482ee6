"""Draws a hint's highlights. Roles differ in their dashes as well as their colours."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.glyphs.labels import facing_groups
from starbattle3d.drawing.glyphs.symbols import Symbols
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.layers.clumps import clump_band
from starbattle3d.drawing.layers.line_numbers import number_glyphs
from starbattle3d.drawing.picture import Band, Colour, Glyphs
from starbattle3d.games import Puzzle
from starbattle3d.solving import Area
from starbattle3d.support.arrays import Bytes, Flags, Ints
from starbattle3d.support.bits import members

ROLE_STYLES = {"subject": 0, "other": 1, "group": 2}
# This style has the colour of a group, and no dashes.
CLUMP_STYLE = 8
# This style is purple, like the marks that a full line or region accounts for.
FULL_LINE_STYLE = 3
# The label of "row 3" or "region B".
_LABEL = re.compile(r"(.+) ([0-9]+|[A-Z]+)")
# A badge of this size in these corners is clear of a star's points, and of the next cell's badges.
_CORNER_SIZE, _TOP_LEFT, _TOP_RIGHT = 0.35, (-0.65, 0.65), (0.65, 0.65)
_BETWEEN_POINTS = 0.88j * np.exp(1j * np.radians(np.arange(36, 360, 72)))
_DARK = 100


def key(highlights: Highlights) -> list[tuple[int | None, str]]:
    """Returns each style of line in use, with the names of the areas that are drawn in it."""
    rows: list[tuple[int | None, str]] = []
    for role, style in ROLE_STYLES.items():
        kinds: dict[str, list[str]] = {}
        for area in (area for area in highlights.areas if area.role == role):
            if match := _LABEL.fullmatch(area.name):
                kinds.setdefault(match[1], []).append(match[2])
            else:
                kinds.setdefault(area.name or highlights.groups_are, [])
        if kinds:
            names = (
                f"{k}{'s' * bool(own[1:])} {', '.join(own)}".strip() for k, own in kinds.items()
            )
            are_clumps = role == "group" and highlights.has_clumps
            rows.append((CLUMP_STYLE if are_clumps else style, "; ".join(names)))
    if full := [
        f"full {kind}s" if units[1:] else f"a full {kind}"
        for kind, units in (("line", highlights.full_lines), ("region", highlights.full_regions))
        if units
    ]:
        rows.append((FULL_LINE_STYLE, " and ".join(full)))
    if highlights.turns:
        later = ", ".join(map(str, range(1, len(highlights.turns))))
        rows.append((None, "? is supposed" + f", then {later}" * bool(later)))
    return rows


def label_of(area: Area) -> str:
    """What is written on an area's cells: the last word of "row 3", and nothing for most others."""
    match = _LABEL.fullmatch(area.name)
    return match[2] if match and area.cells else ""


def cells_of(board: Board, spots: int) -> Ints:
    return np.unique(np.array(members(spots), dtype=np.intp) % len(board))


def tint(
    board: Board, fills: Bytes, kept: Flags, highlights: Highlights, concluded: Colour
) -> None:
    """Fades the cells that have no part in the hint and are not `kept`, and colours the rest."""
    involved = kept.copy()
    involved[cells_of(board, highlights.ringed)] = True
    for area in highlights.areas:
        involved[list(area.cells)] = True
    fills[~involved] = palette.mix(fills[~involved], palette.FADED, 0.72)
    grouped = [cell for area in highlights.areas if area.role == "group" for cell in area.cells]
    fills[grouped] = palette.deepen(fills[grouped])
    for cells, role, *_ in highlights.areas:
        # An outline alone is hard to see on a wall.
        if len(cells) == 1 and fills[cells[0]].max() < _DARK:
            fills[cells[0]] = palette.mix(fills[cells[0]], palette.LINES[ROLE_STYLES[role]], 0.55)
    fills[cells_of(board, highlights.concluded)] = concluded
    fills[cells_of(board, highlights.wrong)] = palette.TOO_MANY


def area_bands(board: Board, highlights: Highlights, fine: bool) -> Iterator[Band]:
    """Yields a stripe or an outline for each area. `fine` strokes leave space for buttons."""
    for line in highlights.full_lines:
        yield bands.line_band(board, board.lines[line], FULL_LINE_STYLE, width=0.1)
    for cells in highlights.full_regions:
        yield bands.outline_band(board, cells, palette.LINES[FULL_LINE_STYLE], 0.1, FULL_LINE_STYLE)
    for area in highlights.areas:
        style = ROLE_STYLES[area.role]
        colour = bands.line_style(style)[0]
        if area.line is not None:
            yield bands.line_band(
                board, board.lines[area.line], style, width=0.09 if fine else 0.14
            )
        elif area.role == "group" and highlights.has_clumps:
            yield clump_band(board, area.cells, colour)
        elif area.cells:
            width = 0.05 if fine and len(area.cells) > 1 else 0.16
            yield bands.outline_band(board, area.cells, colour, width, style, fine, joined=True)


def badges(board: Board, highlights: Highlights, pieces: Flags, marks: Flags) -> Iterator[Glyphs]:
    """Label the areas. `pieces` is the cells that hold a piece or a clue."""
    pieces, marks = pieces.copy(), marks.copy()
    pieces[cells_of(board, highlights.tried.placed | highlights.ringed)] = True
    marks[cells_of(board, highlights.tried.crossed | highlights.known)] = True
    for cell, (label, colour) in _badge_places(board, highlights, pieces, marks).items():
        if pieces[cell]:
            yield from badge(cell, label, colour, _CORNER_SIZE, _TOP_LEFT)
        elif marks[cell]:
            yield from badge(cell, label, colour, 0.48, (-0.5, 0.5))
        else:
            yield from badge(cell, label, colour, 0.62, (0.0, 0.0))


def tag_shift(puzzle: Puzzle, cell: int) -> tuple[float, float] | None:
    """Where a tag goes on a cell that bears lines' numbers, which may be in its usual corner."""
    numbers = number_glyphs(puzzle)
    if not numbers or numbers[0].shifts is None or cell not in numbers[0].cells:
        return None
    rings = numbers[0].shifts[numbers[0].cells == cell] @ (1, 1j)
    best = _BETWEEN_POINTS[abs(_BETWEEN_POINTS[:, None] - rings).min(axis=1).argmax()]
    return round(float(best.real), 2), round(float(best.imag), 2)


def tags(puzzle: Puzzle, written: Iterable[tuple[int, str]]) -> Iterator[Glyphs]:
    """Draw what `Highlights.tags` gives."""
    for cell, tag in written:
        shift = tag_shift(puzzle, cell)
        for layer in badge(cell, tag, palette.INK, _CORNER_SIZE, (0, 0) if shift else _TOP_RIGHT):
            yield replace(layer, shifts=np.array([shift])) if shift else layer


def label_sides(board: Board, area: Area) -> list[list[int]]:
    """The area's cells on each side of a solid. Narrow cells, with tiny labels, come last."""
    radii = interiors(board).radii
    narrow = radii < 0.75 * radii[list(area.cells)].max()
    return [sorted(side, key=narrow.item) for side in facing_groups(board, area.cells)]


def badge(
    cell: int, label: str, colour: Colour, size: float, offset: tuple[float, float]
) -> Iterator[Glyphs]:
    layers = (
        ("disc", palette.WHITE, 1),
        ("disc", colour, 0.9),
        (f"text:{label}", palette.WHITE, 0.68),
    )
    for shape, paint, share in layers:
        yield Glyphs(shape, np.array([cell]), paint, size * share, offset, upright=True)


def _badge_places(
    board: Board, highlights: Highlights, pieces: Flags, marks: Flags
) -> dict[int, tuple[str, Colour]]:
    """Labels each area on every side of a solid, if possible on a cell in no other area."""
    crowding = Counter(cell for area in highlights.areas for cell in area.cells)
    crowding.update(dict.fromkeys(cells_of(board, highlights.concluded).tolist(), 4))
    labels: dict[int, tuple[str, Colour]] = {}
    for area in sorted(highlights.areas, key=lambda area: len(area.cells)):
        if not (label := label_of(area)):
            continue
        colour = bands.line_style(ROLE_STYLES[area.role])[0]
        sides = [[cell for cell in side if cell not in labels] for side in label_sides(board, area)]
        # A side with only pieces goes without, if another side can take the label.
        for side in [s for s in sides if not pieces[s].all()] or [s for s in sides if s][:1]:
            cell = min(side, key=lambda c: crowding[c] + 0.6 * marks[c] + 99 * pieces[c])
            labels[cell] = label, colour
    return labels


def glyphs(
    board: Board, highlights: Highlights, symbols: Symbols, filled: Flags
) -> Iterator[Glyphs]:
    """Yields the hint's pieces, crosses and rings. `filled` is the cells that hold a piece."""
    placed, crossed = highlights.tried
    supposed = symbols.spots(placed)
    filled = filled | supposed.any(axis=0)
    yield from symbols.ghosts(supposed)
    yield from symbols.crosses(symbols.spots(highlights.known) & ~filled, palette.AUTOMATIC_MARK)
    yield from symbols.crosses(symbols.spots(crossed) & ~filled, palette.SUPPOSED)
    yield from symbols.rings(symbols.spots(highlights.ringed), filled, palette.SUPPOSED)
    yield from symbols.rings(symbols.spots(highlights.wrong), filled, palette.ERROR)
    if symbols.buttons:
        played = highlights.concluded & ~crossed
        yield from symbols.crosses(symbols.spots(played) & ~filled, palette.MARK)
