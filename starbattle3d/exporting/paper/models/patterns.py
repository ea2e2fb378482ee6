"""Chooses a model's size, its pieces and their pages. Points are complex, as on the page."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import interiors
from starbattle3d.errors import InputError
from starbattle3d.exporting.paper.figures.cutouts import (
    WRITING_SPACE,
    Cutout,
    Section,
    largest_scale,
)
from starbattle3d.exporting.paper.models.faces import Faces, faces_of
from starbattle3d.exporting.paper.models.packing import Place, packed
from starbattle3d.exporting.paper.models.unfolding import (
    TAB_DEPTH,
    TURNS,
    ModelUnfolder,
    Unfolding,
    extents,
)
from starbattle3d.support.arrays import Floats

MARGIN = 1.0
"""The space round the pieces, in which half of a thick border lies."""
MOST_PAGES = 40
MOST_FACES = 1000
_SHORTEST_JOIN = 11.0
# Edges that meet may differ in length by this share, which paper and glue take up.
_MISMATCH = 0.005
_FACES_TRIED = 260
_MOST_TRIES = 20
_LARGER = 1.25
# The share of their pages that the cells of many pieces cover, as a rule and at best.
_USUAL_COVER, _BEST_COVER = 0.33, 0.45
_SMALL_PAPER = "its edges are too short for tabs at any size that fits this paper"


class CannotBuildError(InputError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"no model of this board can be built, because {reason}")


class Segment(NamedTuple):
    """Seen on the page, its face is on the left."""

    page: int
    start: complex
    end: complex


class Join(NamedTuple):
    tab: np.ndarray
    """The tab's four corners. The first and the last are the ends of `base`."""
    base: Segment
    meets: Segment


@dataclass(frozen=True, eq=False)
class Pattern:
    cutout: Cutout
    outlines: list[tuple[int, np.ndarray]]
    """Each piece's page and outline."""
    mountains: list[Segment]
    valleys: list[Segment]
    joins: list[Join]
    """In the order of gluing."""


class _Layout(NamedTuple):
    unfolding: Unfolding
    outlines: list[np.ndarray]
    places: list[Place]
    scale: float

    @property
    def cost(self) -> tuple[int, int]:
        """The numbers of pages and of pieces."""
        return max(place.page for place in self.places) + 1, len(self.places)


@lru_cache(maxsize=64)
def pattern_for(board: Board, width: float, height: float, size: int = 0) -> Pattern:
    """Takes as few pages and pieces as leave space to write in the cells, and fills the pages.

    Each step of `size` asks for cells a quarter larger. They are smaller than was asked only if
    the paper is too small for them. The tabs never are.
    """
    faces, page = faces_of(board), (width, height)
    for_tabs = _scale_for_tabs(faces)
    room = np.array(page) - 2 * TAB_DEPTH
    for_page = min(_growth(faces.corners(face), room).max() for face in range(len(faces.cells)))
    for_pencil = WRITING_SPACE * 1.001 / 2 / float(interiors(board).radii.min())
    area = sum(polygon.area for polygon in interiors(board).polygons)
    for_pages = (MOST_PAGES * width * height * _USUAL_COVER / area) ** 0.5
    most = float(min(for_page, for_pages))
    scale = max(for_tabs, min(for_pencil * _LARGER**size, most))
    layouts: list[_Layout] = []
    # Gaps widen as a model grows, so a larger one may be in fewer pieces.
    while scale <= most:
        if layouts and (
            scale > largest_scale(board)
            or area * scale**2 > layouts[0].cost[0] * width * height * _BEST_COVER
        ):
            break
        if layout := _laid_out(faces, scale, page):
            layouts.append(layout)
            if layout.cost == (1, 1) or layout.cost[0] > layouts[0].cost[0]:
                break
        scale *= _LARGER
    if not layouts:
        many_pages = f"it would take more than {MOST_PAGES} pages of this size"
        raise CannotBuildError(many_pages if for_pages < for_page else _SMALL_PAPER)
    layout = min(layouts, key=lambda layout: (layout.cost, -layout.scale))
    if len(layout.places) == 1:
        return _pattern(board, faces, _largest_net(faces, layout.scale, page, largest_scale(board)))
    return _pattern(board, faces, _enlarged(layout, page, largest_scale(board)))


def _growth(points: np.ndarray, page: tuple[float, float] | Floats) -> Floats:
    """(turns,): how many times as large the points could be and still fit, turned each way."""
    return np.asarray((page / extents(points)).min(axis=1))


@lru_cache(maxsize=32)
def _scale_for_tabs(faces: Faces) -> float:
    """The least scale at which every join can have a tab on either side."""
    if len(faces.cells) > MOST_FACES:
        raise CannotBuildError(f"it has more than {MOST_FACES} faces")
    joined = [index for index, edge in enumerate(faces.edges) if edge.mate >= 0]
    lengths = np.array([edge.length for edge in faces.edges])
    if any(abs(lengths[faces.edges[i].mate] / lengths[i] - 1) > _MISMATCH for i in joined):
        raise CannotBuildError("its faces are not flat")
    scale = _SHORTEST_JOIN / float(lengths[joined].min(initial=np.inf))
    unfolder = _unfolder(faces, scale)
    for index in sorted(joined, key=lambda index: lengths[index]):
        while not len(unfolder.tab_shapes(index)):
            if (scale := 1.05 * scale) * lengths[index] > 2000:
                raise CannotBuildError(_SMALL_PAPER)
            unfolder = _unfolder(faces, scale)
    return scale


@lru_cache(maxsize=32)
def _unfolder(faces: Faces, scale: float) -> ModelUnfolder:
    return ModelUnfolder(faces, scale)


@lru_cache(maxsize=16)
def _fewest_pieces(faces: Faces, scale: float, page: tuple[float, float]) -> list[Unfolding]:
    tries = int(np.clip(_FACES_TRIED // len(faces.cells), 1, _MOST_TRIES))
    unfoldings = (_unfolder(faces, scale).unfold(page, seed) for seed in range(tries))
    found = [unfolding for unfolding in unfoldings if unfolding]
    fewest = min((len(unfolding.pieces) for unfolding in found), default=0)
    return [unfolding for unfolding in found if len(unfolding.pieces) == fewest]


@lru_cache(maxsize=64)
def _laid_out(faces: Faces, scale: float, page: tuple[float, float]) -> _Layout | None:
    layouts = []
    for unfolding in _fewest_pieces(faces, scale, page)[:2]:
        outlines = [piece.outline(faces) for piece in unfolding.pieces]
        if places := packed(outlines, *page):
            layouts.append(_Layout(unfolding, outlines, places, scale))
    return min(layouts, key=lambda layout: layout.cost, default=None)


def _largest_net(faces: Faces, scale: float, page: tuple[float, float], largest: float) -> _Layout:
    """Enlarges a net of one piece to fill the page. Its tabs grow with it."""
    unfoldings = _fewest_pieces(faces, scale, page)
    outlines = [unfolding.pieces[0].outline(faces) for unfolding in unfoldings]
    growth = np.array([_growth(own, page) for own in outlines]).clip(0, max(1, largest / scale))
    # The first net is the most regular, and upright is easiest to read, so others must gain.
    merit = growth * (growth >= 1 - 1e-9)
    merit[0] *= 1.08
    merit[:, :: len(TURNS) // 2] *= 1.1
    # The rules of a cylinder speak of rows and columns, so it is turned only if it must be.
    merit[:, 0] *= 1.03 if len(faces.cells) > 1 else 100
    best, way = divmod(int(merit.argmax()), len(TURNS))
    turn = complex(TURNS[way] * growth[best, way])
    points = outlines[best] * turn
    place = Place(0, turn, -complex(points.real.min(), points.imag.max()))
    return _Layout(unfoldings[best], [outlines[best]], [place], scale * abs(turn))


def _enlarged(layout: _Layout, page: tuple[float, float], largest: float) -> _Layout:
    """Enlarges several pieces for as long as they take no more pages."""
    best, low = layout, 1.0
    high = min(largest / layout.scale, *(_growth(own, page).max() for own in layout.outlines))
    while high > 1.05 * low and len(layout.places) < _MOST_TRIES:
        factor = (low * high) ** 0.5
        places = packed([outline * factor for outline in layout.outlines], *page) or []
        if places and max(place.page for place in places) < layout.cost[0]:
            places = [place._replace(turn=place.turn * factor) for place in places]
            best, low = layout._replace(places=places, scale=layout.scale * factor), factor
        else:
            high = factor
    return best


def _pattern(board: Board, faces: Faces, layout: _Layout) -> Pattern:
    """Carries a layout onto the pages, where y runs down."""
    sections, outlines, lines = [], [], {}
    tabs: dict[int, np.ndarray] = {}
    folds: dict[int, list[Segment]] = {1: [], -1: [], 0: []}
    for piece, (page, turn, corner) in zip(layout.unfolding.pieces, layout.places, strict=True):
        shift = corner + complex(MARGIN, -MARGIN)
        outlines.append((page, (piece.outline(faces) * turn + shift).conj()))
        tabs |= {index: (tab * turn + shift).conj() for index, tab in piece.tabs.items()}
        for face, pose in piece.poses.items():
            a, b = pose.turn * turn, pose.shift * turn + shift
            matrix = np.array([[a.real, -a.imag], [-a.imag, -a.real]])
            sections.append(Section(faces.cells[face], matrix, np.array([b.real, -b.imag]), page))
            for index in faces.loops[face]:
                edge = faces.edges[index]
                start, end = ((point * a + b).conjugate() for point in (edge.start, edge.end))
                lines[index] = Segment(page, start, end)
                if index in tabs or (index in piece.hinges and index < edge.mate):
                    folds[edge.bend].append(lines[index])
    joins = [
        Join(tabs[index], lines[index], lines[faces.edges[index].mate])
        for index in layout.unfolding.joins
    ]
    return Pattern(Cutout(board, sections), outlines, folds[1], folds[-1], joins)
