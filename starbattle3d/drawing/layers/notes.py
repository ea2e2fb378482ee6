"""Draws the player's notes: colours, dots, groups, pins and the moves of trials."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.glyphs.labels import facing_groups
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.layers.hint import badge
from starbattle3d.drawing.picture import Band, Colour, Glyphs
from starbattle3d.games.notes import Dot, Group, Notes, Tint, of_kind
from starbattle3d.games.unit_counts import CountedUnit
from starbattle3d.solving import Position
from starbattle3d.support.arrays import Bytes, xy

# Much stronger than the regions' colours, so that neither is taken for the other.
TINTS = tuple(map(palette.rgb, ("#ff5c5c", "#ff9f1a", "#f5e400", "#35c759", "#3d9bff", "#c061f5")))
TINT_NAMES = "Red", "Orange", "Yellow", "Green", "Blue", "Purple"
TRIALS = tuple(map(palette.rgb, ("#1479ff", "#e0218a", "#00a05a", "#f06a00")))
DOT = palette.rgb("#d6336c")
PIN, PINNED_REGION = palette.rgb("#ffe94d"), palette.rgb("#7048e8")
_GROUPS = palette.LINES[2], palette.LINES[3], palette.LINES[1]
_SIGNS = {"exactly": "", "at least": "≥", "at most": "≤"}
_DOT_RADIUS = 0.42
_BADGE_PLACES = (0.56, -0.56), (-0.56, -0.56), (0.56, 0.56)


@dataclass(frozen=True)
class Written:
    """All that the player has written on the board."""

    notes: Notes = frozenset()
    tried: tuple[Position, ...] = ()
    pinned: tuple[CountedUnit, ...] = ()
    chosen: frozenset[int] = frozenset()
    """The cells of a group that has no number yet."""


def trial_colour(depth: int) -> Colour:
    return TRIALS[(depth - 1) % len(TRIALS)]


def tint(fills: Bytes, written: Written) -> None:
    for note in of_kind(written.notes, Tint):
        fills[note.cell] = TINTS[note.colour]
    chosen = list(written.chosen)
    fills[chosen] = palette.mix(fills[chosen], _GROUPS[0], 0.45)


def note_bands(board: Board, written: Written) -> Iterator[Band]:
    for unit in written.pinned:
        yield _pin_band(board, unit._replace(tally=unit.tally._replace(count=0)))
    for group, lane in _lanes(written.notes):
        yield _group_band(board, group.cells, lane)
    if dots := tuple(of_kind(written.notes, Dot)):
        yield _dot_band(board, dots)


def note_glyphs(board: Board, written: Written) -> Iterator[Glyphs]:
    """Yield each group's number, on every side of a solid that the group reaches."""
    for group, lane in _lanes(written.notes):
        label = f"{_SIGNS[group.bound]}{group.number}"
        for side in facing_groups(board, group.cells):
            yield from badge(side[0], label, _GROUPS[lane], 0.42, _BADGE_PLACES[lane])


@lru_cache(maxsize=8)
def _lanes(notes: Notes) -> list[tuple[Group, int]]:
    """Groups that overlap take different lanes, each with its own colour and inset."""
    laid: list[tuple[Group, int]] = []
    for group in of_kind(notes, Group):
        taken = [lane for other, lane in laid if {*other.cells} & {*group.cells}]
        laid.append((group, min(range(len(_GROUPS)), key=taken.count)))
    return laid


def _group_band(board: Board, cells: tuple[int, ...], lane: int) -> Band:
    # Styles 0, 4 and 8 have no dashes, and lie at three distances from the edge.
    return bands.outline_band(board, cells, _GROUPS[lane], 0.13, 4 * lane)


@lru_cache(maxsize=256)
def _pin_band(board: Board, unit: CountedUnit) -> Band:
    """A pinned line is run over with a highlighter, and a pinned region is edged with one."""
    if unit.line and len(unit.line.cells) > 1:
        return replace(bands.line_band(board, unit.line, 0, PIN, 0.7), depth=2)
    return replace(bands.outline_band(board, unit.tally.cells, PINNED_REGION, 0.36), depth=1)


@lru_cache(maxsize=8)
def _dot_band(board: Board, dots: tuple[Dot, ...]) -> Band:
    """Each cell draws its own sector of a dot, so a dot bends round an edge and crosses a seam."""
    net, inside = board.net, interiors(board)
    cells, paths = [], []
    for dot in dots:
        for cell in dot.cells:
            loop, sides = board.cells[cell], net.sides_of(cell)
            corner = loop.index(dot.vertices[0])
            if len(dot.vertices) == 1:
                middle = net.corners[sides[corner]]
                ends = net.midpoints[[sides[corner - 1], sides[corner]]]
            else:
                side = sides[corner - (loop[corner - 1] == dot.vertices[1])]
                middle, ends = net.midpoints[side], net.corners[[side, net.next_side[side]]]
            first, last, inward = (np.array([*ends, inside.centres[cell]]) - middle) @ (1, 1j)
            angles = np.linspace(np.angle(first / inward), np.angle(last / inward), 9)
            arc = _DOT_RADIUS / 2 * inside.radii[cell] * np.exp(1j * (np.angle(inward) + angles))
            cells.append(cell)
            paths.append(middle + xy(arc))
    return Band(np.array(cells), np.array(paths), DOT, _DOT_RADIUS)
