"""Joins a net's cells and its ghost cells into one board, onto which any Picture can be carried."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from starbattle3d.board import Board, Net
from starbattle3d.board.nets.layout import NetLayout
from starbattle3d.board.nets.motions import Laid, moved
from starbattle3d.drawing.picture import Band, Glyphs, Picture
from starbattle3d.support.arrays import Ints


class NetWithGhosts:
    def __init__(self, layout: NetLayout) -> None:
        self.layout = layout
        board, cells = layout.board, layout.cells
        sides, owners = board.net.sides_of_all(cells)
        starts = np.append(0, np.diff(board.net.starts)[cells].cumsum())
        net = Net(starts, board.net.corners[sides], board.net.sweeps[sides])
        corners = moved(net.corners, layout.motions[owners])
        # A vertex that lies in several places becomes several vertices.
        spots = (corners * (1e6 / np.ptp(corners)) + 0.137).round()
        names = np.column_stack([board.side_vertex[sides], spots])
        vertices = np.unique(names, axis=0, return_inverse=True)[1].ravel().tolist()
        loops = tuple(tuple(vertices[start:stop]) for start, stop in pairwise(starts.tolist()))
        self.board = Board(loops, (), net, Laid(layout.motions), "")
        """A board with one cell for each place of the layout."""
        edge_of = np.empty(len(board.net.corners) + 1, dtype=np.intp)
        edge_of[board.edge_sides] = np.arange(len(board.edge_sides))[:, None]
        self.edges = edge_of[sides[self.board.edge_sides[:, 0]]]
        """For each edge of this board, the edge of the solid that it shows."""
        order, counts = np.argsort(cells, kind="stable"), np.bincount(cells)
        ranks = np.arange(len(cells)) - (counts.cumsum() - counts).repeat(counts)
        self._places = np.full((len(board), counts.max()), -1)
        self._places[cells[order], ranks] = order
        self._bands: dict[Band, Band] = {}

    def carry(self, picture: Picture) -> Picture:
        """Returns the picture with everything on a cell repeated on the cell's ghosts."""
        if len(self.board) == len(picture.board):
            return replace(picture, board=self.board, borders=picture.borders[self.edges])
        # An unchanged band stays the same object, so its triangles are not made again.
        self._bands = {band: self._bands.get(band) or self._band(band) for band in picture.bands}
        return replace(
            picture,
            board=self.board,
            fills=picture.fills.take(self.layout.cells, axis=0),
            borders=picture.borders.take(self.edges),
            bands=tuple(self._bands.values()),
            glyphs=tuple(map(self._glyphs, picture.glyphs)),
        )

    def _band(self, band: Band) -> Band:
        places = self._places_of(band.cells)
        strokes, ranks = np.nonzero(places >= 0)
        return replace(band, cells=places[strokes, ranks], paths=band.paths[strokes])

    def _glyphs(self, layer: Glyphs) -> Glyphs:
        places = self._places_of(layer.cells)
        shifts = None if layer.shifts is None else layer.shifts[np.nonzero(places >= 0)[0]]
        return replace(layer, cells=places[places >= 0], shifts=shifts)

    def _places_of(self, cells: Ints) -> Ints:
        return self._places.take(cells.astype(np.intp, copy=False), axis=0)
