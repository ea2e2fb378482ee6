"""Composes the Picture of a design, with whatever is shown over it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.glyphs.clues import DrawnClues, clues_of, show_chosen_colours
from starbattle3d.drawing.glyphs.symbols import Symbols
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers import bands, hint, notes
from starbattle3d.drawing.layers.line_marks import line_marks
from starbattle3d.drawing.layers.line_numbers import number_glyphs
from starbattle3d.drawing.picture import Band, Colour, Glyphs, Picture
from starbattle3d.drawing.schemes import SCHEMES
from starbattle3d.drawing.style import Style
from starbattle3d.editor.spec import Design, Overlay, Tint
from starbattle3d.games import Puzzle, Scenery
from starbattle3d.support.arrays import Bytes, Flags, Ints
from starbattle3d.support.bits import members


class _TintLook(NamedTuple):
    """How a tint is drawn. Each has its own symbol, so that none depends on colour alone."""

    fill: Colour
    share: float
    shape: str
    pen: Colour
    size: float
    offset: tuple[float, float] = (0.0, 0.0)


_TINTS: dict[Tint, _TintLook] = {
    "good": _TintLook(palette.MET, 0.6, "plus", palette.LINES[2], 0.26, (-0.52, 0.52)),
    "bad": _TintLook(palette.TOO_MANY, 0.8, "text:!", palette.ERROR, 0.3, (-0.56, 0.48)),
    "undecided": _TintLook(palette.WHITE, 0.0, "text:?", palette.SUPPOSED, 0.22, (0.58, 0.54)),
    "chosen": _TintLook(palette.CONCLUDED, 0.55, "corners", palette.MARK, 0.95),
    "never": _TintLook(palette.GRID, 0.75, "cross", palette.WHITE, 0.5),
    "absent": _TintLook(palette.SKY_BOTTOM, 1.0, "minus", palette.MARK, 0.55),
    "vacant": _TintLook(palette.SKY_BOTTOM, 1.0, "plus", palette.MARK, 0.4),
}

# The ramp darkens steadily, so that it reads without its hues, and stays pale enough for marks.
_RAMP = np.array([palette.rgb(code) for code in ("#fff7ae", "#b5e38c", "#5cc4c0", "#7f96ea")])
_NEVER_FALLS = palette.rgb("#d9d9d9")


class SteadyColours:
    """Colours regions so that each keeps its colour from one stroke to the next."""

    def __init__(self) -> None:
        self._last = np.full(0, -1)
        """Each cell's region when last painted, or -1, by the builder's cell number."""
        self._last_colours: dict[int, int] = {}
        self._painted: object = None
        self._plain: object = None
        self._cells, self._fills = _cells(()), np.zeros((0, 3), dtype=np.uint8)

    def paint(self, board: Board, regions: Sequence[Sequence[int]], fills: Bytes) -> None:
        if (board, regions) != self._painted:
            owner = np.full(len(board), -1)
            for index, cells in enumerate(regions):
                owner[list(cells)] = index
            colours = self._choose(board, owner, len(regions))
            self._painted, self._cells = (board, regions), np.flatnonzero(owner >= 0)
            self._fills = np.array(palette.REGIONS, dtype=np.uint8)[colours[owner[self._cells]]]
        fills[self._cells] = self._fills

    def _choose(self, board: Board, owner: Ints, count: int) -> Ints:
        """Return the colour of each region, given the region of each cell."""
        ends = owner[board.edge_cells[board.edge_cells[:, 1] >= 0]]
        beside = defaultdict(set)
        for one, other in ends[(ends[:, 0] != ends[:, 1]) & (ends >= 0).all(axis=1)].tolist():
            beside[one].add(other)
            beside[other].add(one)
        origins = np.array(board.origins)
        last = np.pad(
            self._last, (0, max(0, origins[-1] + 1 - len(self._last))), constant_values=-1
        )
        both = (owner >= 0) & (last[origins] >= 0)
        overlaps = Counter(zip(owner[both].tolist(), last[origins][both].tolist(), strict=True))
        if board.recipe.unedited != self._plain and count == len(self._last_colours):
            # Building on a board numbers its cells afresh, but seldom reorders its regions.
            overlaps = Counter((index, index) for index in range(count))
        self._plain = board.recipe.unedited
        colours: dict[int, int] = {}
        inherited = set()
        for (index, old), _ in overlaps.most_common():
            colour = self._last_colours[old]
            clashes = any(colours.get(other) == colour for other in beside[index])
            if index not in colours and old not in inherited and not clashes:
                colours[index] = colour
                inherited.add(old)
        uses = Counter(colours.values())
        for index in range(count):
            if index not in colours:
                taken = {colours.get(other) for other in beside[index]}
                colours[index] = min(
                    range(len(palette.REGIONS)), key=lambda c: (c in taken, uses[c])
                )
                uses[colours[index]] += 1
        self._last, self._last_colours = np.full(len(last), -1), colours
        self._last[origins] = owner
        return _cells([colours[index] for index in range(count)])


def design_fills(
    puzzle: Puzzle,
    colours: SteadyColours,
    style: Style,
    lateness: Mapping[int, float] | None = None,
) -> Bytes:
    """Colour the cells by their regions, or else by how late in the solve each one falls."""
    clues = clues_of(puzzle, False)
    fills = clues.fills.copy()
    if lateness is not None:
        shares, stops = list(lateness.values()), np.linspace(0, 1, len(_RAMP))
        fills[~clues.solid] = _NEVER_FALLS
        fills[list(lateness)] = np.stack([np.interp(shares, stops, c) for c in _RAMP.T], axis=1)
    elif style.region_colours:
        colours.paint(puzzle.board, puzzle.scenery.regions, fills)
        show_chosen_colours(fills, puzzle.scenery)
    return fills


def draw_design(
    design: Design[Any],
    overlays: Sequence[Overlay],
    colours: SteadyColours,
    style: Style,
    solution: int = 0,
    cursor: int | None = None,
    written: notes.Written | None = None,
    lateness: Mapping[int, float] | None = None,
) -> Picture:
    puzzle = design.puzzle
    board, scenery = puzzle.board, puzzle.scenery
    clues, symbols = clues_of(puzzle, False), Symbols(puzzle, style.size, style.dyes)
    fills = design_fills(puzzle, colours, style, lateness)
    nothing = np.zeros_like(clues.solid)
    glyphs = [*clues.glyphs, *clues.numbers(nothing, nothing, symbols.scale)]
    glyphs += _pieces(symbols, design.target | scenery.given, solution, overlays, puzzle.playable)
    locked = _cells(members(design.locked))
    on_dark = clues.solid[locked]
    for held, pen in (locked[~on_dark], palette.MARK), (locked[on_dark], palette.WHITE):
        glyphs.append(Glyphs("lock", held, pen, 0.24, (-0.56, -0.52), upright=True))
    glyphs += _show_filled(design, clues, fills, pales=lateness is None)
    strokes = [
        bands.outline_band(board, cells, palette.WHITE, 0.12, joined=True)
        for cells in scenery.regions
        if design.chosen in cells and not design.selection
    ]
    if design.selection:
        selection = tuple(members(design.selection))
        # The white under the dashes shows on a wall or a moon.
        strokes.append(bands.outline_band(board, selection, palette.WHITE, 0.16, joined=True))
        strokes.append(bands.outline_band(board, selection, palette.CURSOR, 0.16, 1))
    strokes += line_marks(puzzle)
    glyphs += number_glyphs(puzzle)
    if written:
        notes.tint(fills, written)
        strokes += notes.note_bands(board, written)
        glyphs += notes.note_glyphs(board, written)
    for overlay in overlays:
        strokes += hint.area_bands(board, Highlights(overlay.areas), False)
        # An outline is hard to see on a dark clue, so the cell is filled too.
        lone = _cells([area.cells[0] for area in overlay.areas if len(area.cells) == 1])
        fills[lone[clues.solid[lone]]] = palette.EXCEEDED
    picture = _finished(board, clues, fills, strokes, glyphs, overlays, style, cursor)
    if design.loose_borders:
        return replace(picture, borders=picture.borders | _loose_borders(design))
    return picture


def _show_filled(design: Design[Any], clues: DrawnClues, fills: Bytes, pales: bool) -> list[Glyphs]:
    """Pale what the program filled in, and return a dot for each of its cells."""
    if not design.filled:
        return []
    filled, in_region = _cells(members(design.filled)), np.zeros_like(clues.solid)
    for region in design.puzzle.scenery.regions:
        in_region[list(region)] = True
    light, dark = filled[(in_region & ~clues.solid)[filled]], filled[clues.solid[filled]]
    if pales:
        fills[light] = palette.mix(fills[light], palette.WHITE, 0.55)
    return [
        Glyphs("dot", cells, pen, 0.07, (0.62, -0.62))
        for cells, pen in ((light, palette.AUTOMATIC_MARK), (dark, palette.WHITE))
    ]


def _loose_borders(design: Design[Any]) -> Flags:
    board = design.puzzle.board
    sides, size = board.edge_sides[:, 0], len(board.vertex_cells)
    ends = np.sort(board.side_vertex[np.stack([sides, board.net.next_side[sides]])], axis=0)
    return np.isin(
        ends[0] * size + ends[1], [low * size + high for low, high in design.loose_borders]
    )


def draw_bare(
    board: Board, overlays: Sequence[Overlay], style: Style, cursor: int | None = None
) -> Picture:
    clues = DrawnClues(board, Scenery(), False)
    return _finished(board, clues, clues.fills, [], [], overlays, style, cursor)


def _cells(cells: Sequence[int]) -> Ints:
    return np.array(cells, dtype=np.intp)


def _pieces(
    symbols: Symbols, target: int, solution: int, overlays: Sequence[Overlay], playable: int
) -> Iterator[Glyphs]:
    """Yields at most one piece for each cell.

    The target's piece is preferred, then a deduced one, then one from a solution.
    """
    deduced = crossed = other_answer = 0
    for overlay in overlays:
        deduced |= overlay.deduced.placed
        crossed |= overlay.deduced.crossed
        other_answer |= overlay.other_answer
    shown = symbols.spots(target)
    yield from symbols.pieces(shown)
    taken = shown.any(axis=0)
    for spots, scale, rim, inside in (
        (deduced, 0.88, palette.SUN_RIM, palette.SUCCESS),
        (solution, 0.62, palette.MARK, palette.GIVEN),
        (other_answer, 0.62, palette.SUPPOSED, palette.SUPPOSED),
    ):
        shown = symbols.spots(spots & playable) & ~taken
        yield from symbols.faint(shown, scale, rim, inside)
        taken = taken | shown.any(axis=0)
    yield from symbols.crosses(symbols.spots(crossed & playable) & ~taken, palette.AUTOMATIC_MARK)


def _finished(
    board: Board,
    clues: DrawnClues,
    fills: Bytes,
    strokes: list[Band],
    glyphs: list[Glyphs],
    overlays: Sequence[Overlay],
    style: Style,
    cursor: int | None,
) -> Picture:
    labels: dict[int, str] = {}
    for overlay in overlays:
        labels.update(overlay.labels)
        for tint, listed in overlay.tints.items():
            look, cells = _TINTS[tint], _cells(listed)
            # A change to a clue gets its symbol, but no dye, which would hide what the clue says.
            marked, cells = cells, cells[~clues.solid[cells]]
            marked = marked if tint in ("good", "bad") else cells
            # "Good" dyes only white cells, since new regions could not be told apart in green.
            dyed = cells[(fills[cells] == palette.WHITE).all(axis=1)] if tint == "good" else cells
            fills[dyed] = palette.mix(fills[dyed], look.fill, look.share)
            upright = look.shape.startswith("text:")
            glyphs.append(Glyphs(look.shape, marked, look.pen, look.size, look.offset, upright))
        glyphs += hint.badges(board, Highlights(overlay.areas), clues.solid, ~clues.solid)
    by_text = defaultdict(list)
    for cell, text in labels.items():
        by_text[text].append(cell)
    for text, group in by_text.items():
        for shape, pen, size in ("label", palette.INK, 0.6), (f"text:{text}", palette.WHITE, 0.4):
            glyphs.append(Glyphs(shape, _cells(group), pen, size, upright=True))
    if cursor is not None:
        strokes.append(bands.outline_band(board, (cursor,), palette.CURSOR, 0.07))
    scheme = SCHEMES[style.colours]
    return Picture(
        board,
        scheme.fills(fills),
        clues.borders,
        scheme.setting,
        tuple(map(scheme.band, strokes)),
        tuple(scheme.glyphs(layer) for layer in glyphs if len(layer.cells)),
    )
