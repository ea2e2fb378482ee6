"""Nests pieces on pages. Points are complex, in millimetres, with y upwards."""

from typing import NamedTuple

import numpy as np
import shapely

from starbattle3d.exporting.paper.models.unfolding import TURNS, extents
from starbattle3d.support.arrays import Flags, xy

_GAP = 1.5
_STEPS_ACROSS = 80
_OPEN_PAGES = 3


class Place(NamedTuple):
    page: int
    turn: complex
    shift: complex


def packed(outlines: list[np.ndarray], width: float, height: float) -> list[Place] | None:
    """Puts each piece, largest first, as high as it will go on the first page that has space.

    A page is a coarse grid of flags, so one correlation tries a piece in every position.
    Returns None if some piece is larger than a page.
    """
    step = (width * height) ** 0.5 / _STEPS_ACROSS
    reach = _GAP / 2 + step / 2**0.5
    border = int(reach / step) + 1
    grid = [16 * (int(side / step + 2 * border + 2) // 16 + 1) for side in (height, width)]
    pages: list[Flags] = []
    places: dict[int, Place] = {}
    areas = [shapely.Polygon(xy(outline)).area for outline in outlines]
    for index in np.argsort(areas)[::-1].tolist():
        ways = []
        for turn in _turns(outlines[index], width, height):
            points = outlines[index] * turn
            corner = complex(points.real.min(), points.imag.max())
            points = (points - corner).conj() / step
            size = xy(points).max(axis=0)[::-1]
            rows, columns = np.indices(size.astype(int) + 2 * border + 2) - border
            shape = shapely.Polygon(xy(points)).buffer(reach / step, quad_segs=3)
            mask = shapely.contains_xy(shape, columns, rows)
            spare = (np.array([height, width]) / step - size + 1e-9).astype(int) + 1
            ways.append((turn, corner, mask, np.fft.rfft2(mask, grid).conj(), spare))
        if not ways:
            return None
        for page in range(max(0, len(pages) - _OPEN_PAGES), len(pages) + 1):
            if page == len(pages):
                pages.append(np.zeros(grid, dtype=bool))
            taken, found = np.fft.rfft2(pages[page]), []
            for way, (_, _, mask, spectrum, spare) in enumerate(ways):
                free = np.fft.irfft2(taken * spectrum, grid)[: spare[0], : spare[1]] < 0.5
                if free.any():
                    row, column = divmod(int(free.argmax()), int(spare[1]))
                    found.append((row + len(mask), column, row, way))
            if found:
                _, column, row, way = min(found)
                turn, corner, mask = ways[way][:3]
                pages[page][row : row + mask.shape[0], column : column + mask.shape[1]] |= mask
                places[index] = Place(page, turn, complex(column, -row) * step - corner)
                break
    return [places[index] for index in range(len(outlines))]


def _turns(outline: np.ndarray, width: float, height: float) -> list[complex]:
    """The turns that leave the piece lowest and narrowest, each with its half turn."""
    sizes = extents(outline)
    fitting = np.flatnonzero((sizes <= (width, height)).all(axis=1))
    if not len(fitting):
        return []
    chosen = dict.fromkeys(fitting[sizes[fitting].argmin(axis=0)].tolist())
    return [complex(sign * TURNS[turn]) for turn in chosen for sign in (1, -1)]
