"""Shows the number of each line that has its own: in a ring, with an arrow along the line."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from starbattle3d.board import Board, Line
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.picture import Band, Glyphs
from starbattle3d.games import Puzzle
from starbattle3d.support.arrays import Flags, Ints, xy

# In cell radii: the ring's size, how far aside of the cell's centre it is, and the arrow's barbs.
RING, _ASIDE, _BARB = 0.37, 0.56, 0.3
_SHORT_ARROW = 0.75
_PLACES_ALONG = np.linspace(-0.9, 0.9, 37)
# A number serves the cells of its line that are this near, and face much the same way.
_REACH_ON_A_SOLID, _REACH_ON_A_PLANE, _LEAST_COSINE = 6, 25, 0.45


class Tag(NamedTuple):
    """One showing of a line's number. Points are in cell radii, from the cell's centre."""

    line: int
    cell: int
    ring: complex
    tip: complex | None
    """Where the arrow ends. A line that takes no one way through the cell is outlined instead."""


def number_arrows(puzzle: Puzzle) -> tuple[Band, ...]:
    numbered = puzzle.scenery.numbered_lines
    return _drawn(puzzle.board, numbered)[0] if numbered else ()


def number_glyphs(puzzle: Puzzle) -> tuple[Glyphs, ...]:
    """Returns the ringed numbers. They go over the pieces, so that no star hides one."""
    numbered = puzzle.scenery.numbered_lines
    return _drawn(puzzle.board, numbered)[1] if numbered else ()


def tags_of(board: Board, numbered: tuple[int, ...]) -> list[Tag]:
    """Repeats each number until it can be seen from every part of its line, one to a cell.

    The lines take turns, so that each has its first number before any has a second.
    """
    order = sorted(numbered, key=lambda index: len(board.lines[index].cells))
    runs = {index: _Run(board, index) for index in order}
    rings: dict[int, list[complex]] = defaultdict(list)
    crowds = np.zeros(len(board), dtype=np.intp)

    def spared(cell: int, index: int) -> bool:
        others = (runs[i] for i in board.lines_through[cell] if i != index and i in runs)
        return any(run.depends_on(cell, crowds) for run in others)

    tags = []
    while runs:
        for index, run in list(runs.items()):
            if places := run.best_places(crowds):
                cells = board.lines[index].cells
                place = next((p for p in places if not spared(cells[p], index)), places[0])
                tags.append(tag := run.tag_at(place, rings[cells[place]]))
                rings[tag.cell].append(tag.ring)
                crowds[tag.cell] += 1
            else:
                del runs[index]
    return [_shortened(tag) if rings[tag.cell][1:] else tag for tag in tags]


def _shortened(tag: Tag) -> Tag:
    """Keeps an arrow clear of the other numbers in its cell."""
    if tag.tip is None or abs(way := tag.tip - tag.ring) <= _SHORT_ARROW:
        return tag
    return tag._replace(tip=tag.ring + way / abs(way) * _SHORT_ARROW)


class _Run:
    """A line, and the cells of it that no number serves yet."""

    def __init__(self, board: Board, index: int) -> None:
        self._board, self._index, line = board, index, board.lines[index]
        self._cells = cells = np.array(line.cells)
        self._normals = board.surface.normals(cells, interiors(board).centres[cells])
        self._middles, self._headings = _ways(board, line)
        self._closed = line.course == "closed"
        reach = _REACH_ON_A_PLANE if board.surface.flat else _REACH_ON_A_SOLID
        reach = min(reach, len(cells) // 2 if self._closed else len(cells))
        places = np.arange(len(cells))[:, None] + np.arange(-reach, reach + 1)
        self._near = places % len(cells)
        alike = (self._normals[self._near] * self._normals[:, None]).sum(axis=-1) > _LEAST_COSINE
        self._serves: Flags = alike & (self._closed | (places == self._near))
        self._behind = self._serves[:, :reach].sum(axis=1)
        self._ahead = self._serves[:, reach + 1 :].sum(axis=1)
        self._unserved = np.ones(len(cells), dtype=bool)

    def depends_on(self, cell: int, crowds: Ints) -> bool:
        """Whether this is the last free cell on a part of the line that still lacks a number."""
        place = int((self._cells == cell).argmax())
        choices = np.unique(self._cells[self._near[place, self._serves[place]]])
        return bool(self._unserved[place] and np.count_nonzero(crowds[choices] == 0) == 1)

    def best_places(self, crowds: Ints) -> list[int]:
        """Where along the line its next number could go, best first."""
        gains, own = (self._serves & self._unserved[self._near]).sum(axis=1), crowds[self._cells]
        usable = (gains > 0) & (own == 0) & (self._headings != 0)
        # At the edge of a face, the numbers stand in a row like the headings of a table.
        inward = np.minimum(self._behind, self._ahead) > 0
        order = np.lexsort((self._cells, inward, -gains, own, ~usable))
        # Only a line's first number may share a cell, or do without an arrow.
        places: list[int] = order[: max(usable.sum(), int(self._unserved.all()))].tolist()
        return places

    def tag_at(self, place: int, others: list[complex]) -> Tag:
        self._unserved[self._near[place, self._serves[place]]] = False
        cell = int(self._cells[place])
        heading = self._headings[place] * (1 if self._ahead[place] >= self._behind[place] else -1)
        ring, tip = _placed(self._board, cell, self._middles[place], heading, others)
        return Tag(self._index, cell, ring, tip if heading else None)


def _ways(board: Board, line: Line) -> tuple[np.ndarray, np.ndarray]:
    """Returns where the line passes in each cell, and which way; 0 if it takes no one way."""
    centres = interiors(board).centres[list(line.cells)] @ (1, 1j)
    if line.course != "scattered":
        start, middle, stop = (points @ (1, 1j) for points in bands.crossings(board, line))
        return middle - centres, stop - start
    headings, own = np.zeros_like(centres), set(line.cells)
    for place, cell in enumerate(line.cells):
        sides = [side for side in board.net.sides_of(cell) if board.across[side] in own]
        if len(sides) == 2 and 1 < sides[1] - sides[0] < len(board.cells[cell]) - 1:
            headings[place] = np.diff(board.net.midpoints[sides] @ (1, 1j))[0]
    return np.zeros_like(centres), headings


def _placed(
    board: Board, cell: int, middle: complex, heading: complex, others: list[complex]
) -> tuple[complex, complex]:
    """Puts the ring in a corner and the arrow along a side, which leaves the middle for a star."""
    inside = interiors(board)
    radius, polygon = inside.radii[cell], inside.polygons[cell]
    along = heading / abs(heading) if heading else 1
    off_centre = (middle / radius / along).imag
    asides = [_ASIDE, -_ASIDE]
    if abs(off_centre) > 0.3:
        asides = [np.sign(off_centre) * max(abs(off_centre), _ASIDE)]
    choices = []
    for aside, way in product(asides, (1, -1) if others else (1,)):
        places = (way * _PLACES_ALONG + 1j * aside) * along
        flat = inside.centres[cell] + radius * xy(places)
        points = shapely.points(flat)
        room = shapely.distance(points, polygon.boundary) * shapely.contains(polygon, points)
        fits, reaches = (room >= min(gap * radius, room.max()) for gap in (RING + 0.06, 0.2))
        ring, tip = places[fits][0], places[reaches][-1]
        apart = min((abs(ring - other) for other in others), default=0)
        # Where both sides are as good, the upper or the left one is taken.
        merit = round(apart, 2), round(abs(tip - ring), 1), ring.imag - ring.real
        choices.append((merit, complex(ring), complex(tip)))
    return max(choices, key=lambda choice: choice[0])[1:]


@lru_cache(maxsize=16)
def _drawn(board: Board, numbered: tuple[int, ...]) -> tuple[tuple[Band, ...], tuple[Glyphs, ...]]:
    tags = tags_of(board, numbered)
    cells, shifts = np.array([t.cell for t in tags]), xy(np.array([t.ring for t in tags]))
    lines = [board.lines[tag.line] for tag in tags]
    texts = np.array([f"text:{'≤' * line.at_most}{line.stars}" for line in lines])
    glyphs = [
        Glyphs("disc", cells, palette.MARK, RING, shifts=shifts),
        Glyphs("disc", cells, palette.WHITE, RING - 0.04, shifts=shifts),
    ]
    for text in np.unique(texts).tolist():
        own = texts == text
        glyphs.append(Glyphs(text, cells[own], palette.INK, 0.3, upright=True, shifts=shifts[own]))
    strokes = [
        bands.outline_band(board, line.cells, palette.MARK, 0.06, 2)
        for tag, line in zip(tags, lines, strict=True)
        if tag.tip is None
    ]
    if arrows := [tag for tag in tags if tag.tip is not None]:
        strokes.append(_arrows(board, arrows))
    return tuple(strokes), tuple(glyphs)


def _arrows(board: Board, tags: list[Tag]) -> Band:
    inside, cells = interiors(board), np.array([tag.cell for tag in tags]).repeat(3)
    rings, tips = np.array([(tag.ring, tag.tip) for tag in tags]).T
    back = _BARB * np.exp(1j * np.angle(rings - tips))
    tails = np.column_stack([rings, tips + back * np.exp(0.5j), tips + back * np.exp(-0.5j)])
    paths = xy(np.linspace(tails.ravel(), tips.repeat(3), 3, axis=1))
    placed = inside.centres[cells, None] + inside.radii[cells, None, None] * paths
    return Band(cells, placed, palette.MARK, 0.07)
