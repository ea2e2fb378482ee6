"""Redraws a round board so that its smallest cells have space to write in."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np
import shapely

from starbattle3d.board import Board, Net
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE
from starbattle3d.support.arrays import Floats, xy

# The width of a board that has a page to itself, in millimetres.
_PAGE = 184.0
# A hyperbolic disc has so much to spare in its middle that it can afford more than the least.
_SPACE_ON_A_DISC = 8.5
_MOST_CELLS = 400
_ROUNDS = 12
_WIDEST_HOLE = 0.33
# A disc's rim counts as round if no vertex of it is nearer the centre than this.
_ROUND_RIM = 0.85


@lru_cache(maxsize=32)
def evened(board: Board) -> Board:
    """Returns the board with a roomier net, if it needs one. The cells and lines stay the same."""
    if not (board.surface.flat and board.net.has_arcs) or len(board) > _MOST_CELLS:
        return board
    wanted = _SPACE_ON_A_DISC if board.surface.disc else 1.15 * WRITING_SPACE
    best, space = board, _smallest_cell(board)
    nets = _with_even_rim(board) if board.surface.disc else _with_even_rings(board)
    while space < wanted and (net := next(nets, None)):
        other = replace(board, net=net)
        if (its := _smallest_cell(other)) > 1.02 * space:
            best, space = other, its
    return best


def _smallest_cell(board: Board) -> float:
    """Returns the smallest cell's width on a whole page, or 0 if the cells fold over."""
    inside = interiors(board)
    if not shapely.is_valid(inside.polygons).all():
        return 0.0
    left, bottom, right, top = shapely.total_bounds(inside.polygons)
    return float(2 * inside.radii.min() * _PAGE / max(right - left, top - bottom))


def _with_even_rim(board: Board) -> Iterator[Net]:
    """Spaces the rim's vertices evenly on a circle, and draws the others ever further in."""
    net, rim_sides = board.net, board.across < 0
    points = net.corners @ (1, 1j)
    outer, angles = abs(points).max(), np.angle(points)
    firsts = np.unique(board.side_vertex, return_index=True)[1]
    on_rim = np.isin(board.side_vertex, board.side_vertex[rim_sides])
    old = np.sort(angles[firsts[on_rim[firsts]]])
    if abs(points[on_rim]).min() < _ROUND_RIM * outer:
        return
    turns = np.arange(len(old)) * math.tau / len(old) - old
    turned = angles + np.interp(angles, old, turns - turns.mean(), period=math.tau) * on_rim
    depth, ways = abs(points) / outer, np.exp(1j * turned)
    # A solver who follows a line must count a cell's sides, so corners on the rim must show.
    smooth = np.bincount(net.side_cell[rim_sides]).max() == 1
    centred = ways
    for _ in range(_ROUNDS):
        # Each inner vertex turns towards its neighbours further out, so that no cell leans.
        sums = np.zeros(len(firsts), dtype=complex)
        outwards = depth[net.next_side] > depth + 1e-6
        np.add.at(sums, board.side_vertex, centred[net.next_side] * outwards + 1e-3 * ways)
        centred = np.where(on_rim, ways, np.exp(1j * np.angle(sums[board.side_vertex])))
    for pull, way in product(np.linspace(0.1, 0.3, 5), (ways, centred)):
        # The middle gives up the most, since it has the most.
        moved = outer * way * np.where(on_rim, 1, (1 - pull) * depth * (0.83 + 0.21 * depth**2))
        along_rim = np.angle(moved[net.next_side] * moved.conj()) * (1 if smooth else -12)
        yield _net(net, moved, np.where(rim_sides, along_rim.clip(-1, 1), net.sweeps / 4))


def _with_even_rings(board: Board) -> Iterator[Net]:
    """Moves the rings of vertices in or out, deepening those that hold the smallest cells."""
    net = board.net
    points = np.stack([net.corners, net.midpoints]) @ (1, 1j)
    outer = abs(points).max()
    depths = (abs(points) / outer).round(6)
    shared = np.bincount(board.side_vertex)[board.side_vertex] > 1
    rings = np.unique([0, *depths[0, shared], 1])
    low = np.minimum.reduceat(depths[0], net.starts[:-1])
    high = np.maximum.reduceat(depths.max(axis=0), net.starts[:-1])
    # A hole in the middle is taken to be part of the cells round it, and grows as they do.
    low[low == low.min()] = 0
    spans = (low < rings[1:, None]) & (high > rings[:-1, None])
    gaps = np.diff(rings) ** 0.5
    for _ in range(_ROUNDS):
        gaps[0] = min(gaps[0], _WIDEST_HOLE * gaps.sum()) if depths.min() else gaps[0]
        radii = np.interp(depths, rings, np.append(0, gaps.cumsum()) / gaps.sum())
        starts, middles = outer * radii * np.exp(1j * np.angle(points))
        sweeps = 2 * np.angle((starts[net.next_side] - middles) / (middles - starts))
        yield (moved := _net(net, starts, sweeps))
        sizes = interiors(replace(board, net=moved)).radii
        gaps /= np.where(spans, sizes, sizes.max()).min(axis=1) ** 0.6


def _net(old: Net, corners: np.ndarray, sweeps: Floats) -> Net:
    return Net(old.starts, xy(corners), np.where(abs(sweeps) > 1e-6, sweeps, 0.0))
