"""Measures a straightened board: the colour of each cell, and the ink in and between cells."""

from functools import cached_property

import cv2
import numpy as np

from starbattle3d.formats.images.finding.outlines import strongest_channel
from starbattle3d.formats.images.reading import CELL, MARGIN, Array

_INSET = 6
"""The pixels at a cell's rim that may belong to a border."""
_REACH = 9
"""How far a border is looked for on each side of its line."""
_FROM_MIDDLE = np.arange(_INSET, CELL - _INSET) - (CELL - 1) / 2
_CORNERS = np.hypot(*np.meshgrid(_FROM_MIDDLE, _FROM_MIDDLE)) > 0.385 * CELL
_FAR = slice(4, 7), slice(-7, -4)
"""The corners that even a disc which nearly touches the cell's sides leaves free."""
_SAME_COLOUR, _OTHER_COLOUR = 10, 28
_LARGE_PIECE = 0.3
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


class Cells:
    """Cells are numbered in reading order. An *edge* is a pair of neighbours, by its index."""

    def __init__(self, board: Array, shadowed: bool = False, crowded: bool = False) -> None:
        """If the board is `shadowed`, a mere change of brightness is not one of colour.

        If it is `crowded`, pieces may fill all of a cell but its corners.
        """
        self._shadowed, self._crowded = shadowed, crowded
        self._board = board[MARGIN:-MARGIN, MARGIN:-MARGIN]
        self.height, self.width = (side // CELL for side in self._board.shape[:2])
        self.count = self.width * self.height
        numbers = np.arange(self.count).reshape(self.height, self.width)
        self.edges = np.concatenate(
            [
                np.stack([numbers[:, :-1], numbers[:, 1:]], axis=-1).reshape(-1, 2),
                np.stack([numbers[:-1], numbers[1:]], axis=-1).reshape(-1, 2),
            ]
        )
        """Those within rows come first, and then those within columns."""
        tiles = self._board.reshape(self.height, CELL, self.width, CELL, 3).swapaxes(1, 2)
        inside = slice(_INSET, CELL - _INSET)
        self._insides = tiles.reshape(-1, CELL, CELL, 3)[:, inside, inside].astype(np.float32)
        self._backgrounds = self._background_colours()
        self.has_large_pieces = False
        """Whether a piece was found that would have been taken for its cell's colour."""
        if crowded:
            self._look_behind_pieces(tiles.reshape(-1, CELL, CELL, 3))

    def _background_colours(self) -> Array:
        # A piece leaves the corners free. They are too few and too near the lines to be exact.
        colours = np.median(self._insides[:, _CORNERS], axis=1)
        middles = self._insides[:, 2:-2:2, 2:-2:2].reshape(self.count, -1, 3)
        for cell, middle in enumerate(middles):
            alike = middle[strongest_channel(abs(middle - colours[cell])) < _OTHER_COLOUR]
            if len(alike) > 12:
                colours[cell] = np.sort(alike, axis=0)[len(alike) // 2]
        return np.asarray(colours)

    def _look_behind_pieces(self, tiles: Array) -> None:
        """Gives a cell with a large piece the colour in its far corners."""
        patches = [tiles[:, down, across] for down in _FAR for across in _FAR]
        corners = np.median(np.stack(patches, axis=1).reshape(self.count, 4, -1, 3), axis=2)
        spread = strongest_channel(abs(self._insides - np.median(corners, axis=1)[:, None, None]))
        filled = (spread > _OTHER_COLOUR).mean(axis=(1, 2)) > _LARGE_PIECE
        seen = self._backgrounds[~filled]
        for cell in np.flatnonzero(filled) if len(seen) else ():
            # A glow or a border tints some corners, so one that matches an open cell is best.
            gaps = strongest_channel(abs(corners[cell][:, None] - seen))
            colour = seen[gaps.min(axis=0).argmin()]
            contrast = abs(colour - self._backgrounds[cell]).max()
            # Compression smears a piece's colour into the corners.
            if gaps.min() < max(_SAME_COLOUR, contrast / 4):
                self.has_large_pieces |= bool(contrast > 2 * _OTHER_COLOUR)
            else:
                colour = np.median(corners[cell], axis=0)
            self._backgrounds[cell] = colour

    @cached_property
    def colours(self) -> Array:
        """Each cell's colour in CIELAB, as it would be under even light."""
        light = self._shadows() if self._shadowed else self._lighting()
        even = np.clip(self._backgrounds / light[:, None] / 255, 0, 1)
        return np.asarray(cv2.cvtColor(even[None].astype(np.float32), cv2.COLOR_RGB2Lab)[0])

    def _lighting(self) -> Array:
        """Fits a smooth brightness to the small steps between neighbours that look alike."""
        y, x = np.divmod(np.arange(self.count), self.width)
        x, y = x / self.width - 0.5, y / self.height - 0.5
        terms = np.stack([x, y, x * x, x * y, y * y], axis=1)
        logs = np.log(self._backgrounds + 8)
        a, b = self.edges.T
        steps, slopes = (logs[a] - logs[b]).mean(axis=1), terms[a] - terms[b]
        alike = (abs(logs[a] - logs[b]).max(axis=1) < 0.12) & (logs[a].mean(axis=1) > 4)
        fit = np.zeros(terms.shape[1])
        for _ in range(6):
            weights = alike / np.sqrt(abs(steps - slopes @ fit) + 0.002)
            fit = np.linalg.lstsq(slopes * weights[:, None], steps * weights, rcond=None)[0]
        light = terms @ fit
        return np.asarray(np.exp(light - light.max()))

    def _shadows(self) -> Array:
        """Gives each cell the brightness that best explains the steps which keep their hue."""
        logs = np.log(self._backgrounds + 8)
        changes = np.subtract(*logs[self.edges.T])
        steps = changes.mean(axis=1)
        alike = (np.ptp(changes, axis=1) < 0.06) & (abs(steps) < 0.45)
        slopes = np.zeros((len(self.edges), self.count))
        np.put_along_axis(slopes, self.edges, np.array([1, -1]), axis=1)
        weighted = slopes.T * np.where(alike, 1, 0.02)
        light = np.linalg.solve(
            weighted @ slopes + 1e-6 * np.eye(self.count), weighted @ (steps * alike)
        )
        return np.asarray(np.exp(light - light.max()))

    @cached_property
    def ink(self) -> Array:
        """For each cell, how far each pixel of its inside is from its background, up to 255."""
        return strongest_channel(abs(self._insides - self._backgrounds[:, None, None]))

    def line_weights(self, dark: bool, free: Array) -> Array:
        """Returns the width in pixels of the dark, or light, line on each edge.

        A pale line counts as a thinner one, so blur changes little. Edges of cells that are not
        `free` have no meaningful width.
        """
        sections, sides = self._sections, (self._backgrounds @ _LUMA)[self.edges]
        if not dark:
            sections, sides = 255 - sections, 255 - sides
        share = np.clip((np.arange(2 * _REACH) - _REACH + 0.5) / 4 + 0.5, 0, 1)
        behind = sides[:, :1] * (1 - share) + sides[:, 1:] * share
        fullest = sections[free[self.edges].all(axis=1)].min(initial=255)
        cover = (behind - sections) / np.maximum(behind - fullest, 40)
        if self._crowded:
            cover = cover[:, _REACH - 4 : _REACH + 4]
        return np.asarray(np.clip(cover, 0, 1).sum(axis=1))

    @cached_property
    def _sections(self) -> Array:
        """The brightness across each edge. The median along it ignores the tip of a star."""
        grey = cv2.cvtColor(np.ascontiguousarray(self._board), cv2.COLOR_RGB2GRAY)
        along = np.r_[5:10, -10:-5] if self._crowded else np.r_[_INSET + 1 : CELL - _INSET - 1]

        def across_columns(image: Array) -> Array:
            rows = image.reshape(-1, CELL, image.shape[1])[:, along]
            lines = np.arange(CELL, image.shape[1], CELL)[:, None] + np.arange(-_REACH, _REACH)
            return np.asarray(np.median(rows[:, :, lines], axis=1))

        parts = across_columns(grey), across_columns(grey.T).swapaxes(0, 1)
        return np.concatenate([part.reshape(-1, 2 * _REACH) for part in parts])


def colour_groups(colours: Array, tolerance: float) -> Array:
    """Numbers the colours so that those within the tolerance of a group's first share a number."""
    groups = np.full(len(colours), -1)
    while (left := groups < 0).any():
        near = np.linalg.norm(colours - colours[left.argmax()], axis=1) < tolerance
        groups[left & near] = groups.max() + 1
    return groups
