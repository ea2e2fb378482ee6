"""Where a cutout is folded, where it is cut, and which cut edges meet again."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.board import Board
from starbattle3d.board.nets.panels import side_ends
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import TAB_MARGIN, Cutout
from starbattle3d.support.arrays import Flags, Floats, Ints, unit


class Lip(NamedTuple):
    """One of the two straight edges that make a seam. They meet start to start."""

    label: int
    page: int
    start: Floats
    end: Floats
    outward: Floats
    tab: BaseGeometry | None = None

    @property
    def key(self) -> tuple[float, ...]:
        return self.label, self.page, *self.start, *self.end


@dataclass(frozen=True, eq=False)
class Seams:
    lips: list[Lip]
    folded: Flags
    """(edges,): whether each edge is folded. `cut` has the same shape."""
    cut: Flags


def inner_corners(board: Board) -> Flags:
    """(edges,): whether the surface bends towards its printed side there, as in a room's corner."""
    cells = board.edge_cells
    flat = interiors(board).centres[cells]
    points, normals = board.surface.lift(cells, flat), board.surface.normals(cells, flat)
    rise = (unit(points[:, 1] - points[:, 0]) * normals[:, 0]).sum(axis=1)
    return np.asarray((board.edge_sides[:, 1] >= 0) & (rise > 1e-3) & board.surface.creased)


@lru_cache(maxsize=64)
def seams_of(cutout: Cutout) -> Seams:
    board, sections = cutout.board, cutout.sections
    inner = np.flatnonzero(board.edge_sides[:, 1] >= 0)
    corners = board.net.corners[side_ends(board, board.edge_sides[inner])]
    owners = []
    for back in sorted({section.back for section in sections}):
        owner = np.zeros(len(board), dtype=np.intp)
        for index, section in enumerate(sections):
            if section.back == back:
                owner[section.cells] = index
        owners.append(owner[board.edge_cells[inner]])
    matrices, offsets = (
        np.array([s.matrix for s in sections]),
        np.array([s.offset for s in sections]),
    )
    pages = np.array([section.page for section in sections])

    def placed(owner: Ints) -> Floats:
        ends: Floats = corners @ matrices[owner] + offsets[owner][:, :, None]
        return ends

    ends, owner = placed(owners[0]), owners[0]
    apart = (abs(ends[:, 0] - ends[:, 1]).max(axis=(1, 2)) > 1e-4) | (
        pages[owner[:, 0]] != pages[owner[:, 1]]
    )
    folded, cut = np.zeros((2, len(board.edge_sides)), dtype=bool)
    folded[inner], cut[inner] = ~apart & (owner[:, 0] != owner[:, 1]), apart
    # Where there is a back, the twist joins each face's end to the other face's start.
    pairings = [
        np.stack([own[:, 0], other[:, 1]], axis=1)
        for own, other in zip(owners, owners[::-1], strict=True)
    ]
    centres = interiors(board).centres[board.edge_cells[inner]]
    runs = defaultdict(list)
    for pairing in pairings:
        ends = placed(pairing)
        for edge in np.flatnonzero(apart):
            sides = []
            for index, (start, end), centre in zip(
                pairing[edge], ends[edge], centres[edge], strict=True
            ):
                outward = unit((end - start)[::-1] * (1, -1))
                outward *= np.sign(outward @ (start - sections[index].place(centre)))
                line = (int(index), *(np.append(outward, outward @ start).round(2) + 0.0).tolist())
                sides.append((line, Lip(0, sections[index].page, start, end, outward)))
            sides.sort(key=lambda side: side[0])
            runs[sides[0][0], sides[1][0]].append((sides[0][1], sides[1][1]))
    pairs = [_merged(label, run) for label, run in enumerate(runs.values(), 1)]
    return Seams(
        _with_tabs(cutout, pairs) if cutout.tabs else [lip for pair in pairs for lip in pair],
        folded,
        cut,
    )


def _merged(label: int, run: list[tuple[Lip, Lip]]) -> list[Lip]:
    points = (
        np.array([[[lip.start, lip.end] for lip in pair] for pair in run])
        .transpose(1, 0, 2, 3)
        .reshape(2, -1, 2)
    )
    along = points[0] @ (run[0][0].end - run[0][0].start)
    return [
        lip._replace(label=label, start=own[along.argmin()], end=own[along.argmax()])
        for lip, own in zip(run[0], points, strict=True)
    ]


def _with_tabs(cutout: Cutout, pairs: list[list[Lip]]) -> list[Lip]:
    """Gives each seam one tab, on the lip where it can be larger, trimmed to overlap nothing."""
    polygons = interiors(cutout.board).polygons
    taken: dict[int, list[BaseGeometry]] = defaultdict(list)
    for section in cutout.sections:
        taken[section.page].append(
            shapely.union_all(
                shapely.transform(polygons[section.cells], section.place), grid_size=1e-5
            )
        )

    def tab_on(lip: Lip) -> BaseGeometry:
        length = float(np.linalg.norm(lip.end - lip.start))
        height, along = min(TAB_MARGIN - 1, 0.3 * length), (lip.end - lip.start) / length
        shoulder = min(1.3 * height, 0.4 * length) * along
        top = lip.outward * height
        tab: BaseGeometry = shapely.Polygon(
            [lip.start, lip.end, lip.end - shoulder + top, lip.start + shoulder + top]
        )
        others = np.array(taken[lip.page])
        for other in others[shapely.intersects(others, tab.buffer(-0.01))]:
            tab = tab.difference(other)
        return tab

    for pair in pairs:
        tabs = [tab_on(lip) for lip in pair]
        side = int(tabs[1].area > 1.01 * tabs[0].area)
        pair[side] = pair[side]._replace(tab=tabs[side])
        taken[pair[side].page].append(tabs[side])
    return [lip for pair in pairs for lip in pair]
