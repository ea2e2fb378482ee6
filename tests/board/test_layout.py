"""A net's seams and copies, checked against where the same points lie on the solid."""

from collections import defaultdict

import numpy as np
import pytest
import shapely

from starbattle3d.board.nets.layout import lay_out
from starbattle3d.board.nets.motions import moved
from starbattle3d.board.nets.recentre import opened_round
from tests.support import board_for

POLYHEDRA = ["cube-4", "box", "tetrahedron", "octahedron", "icosahedron-2", "icosahedron-3"]


def corners_of(layout):
    net = layout.board.net
    return [
        moved(net.corners[net.sides_of(cell)], motion)
        for cell, motion in zip(layout.cells, layout.motions, strict=True)
    ]


def spot(point):
    return tuple((point + 0.000137).round(3).tolist())


@pytest.fixture(params=[(name, cell) for name in POLYHEDRA for cell in (None, -2)], ids=str)
def layout(request):
    name, cell = request.param
    board = board_for(name)
    return lay_out(board, None if cell is None else opened_round(board, cell, np.eye(3)))


def test_each_cell_meets_all_that_it_touches_and_nothing_else(layout):
    board, corners, at = layout.board, corners_of(layout), defaultdict(set)
    for cell, points in zip(layout.cells.tolist(), corners, strict=True):
        for point in points:
            at[spot(point)].add(cell)
    for cell in range(len(board)):
        met = set().union(*(at[spot(point)] for point in corners[cell]))
        assert met - {cell} == set(board.touching[cell])


def test_nothing_overlaps(layout):
    polygons = [shapely.Polygon(points) for points in corners_of(layout)]
    whole = shapely.union_all(polygons, grid_size=1e-7)
    assert whole.area == pytest.approx(shapely.area(polygons).sum(), abs=1e-3)


def test_the_lips_of_a_seam_are_one_line_of_the_solid(layout):
    board = layout.board
    vertex_at = {
        spot(point): vertex
        for loop, points in zip(board.cells, corners_of(layout), strict=False)
        for vertex, point in zip(loop, points, strict=True)
    }
    # A net is cut along a tree that joins the solid's corners.
    corners = sum(len(cells) != 24 // len(board.cells[0]) - 2 for cells in board.vertex_cells)
    assert len({seam.label for seam in layout.seams}) == corners - 1
    for seam in layout.seams:
        one, other = ([vertex_at[spot(p)] for p in lip.reshape(-1, 2)] for lip in seam.lips)
        assert one == other


@pytest.mark.parametrize("name", ["cube-4", "icosahedron-3"])
def test_no_seam_touches_the_face_round_which_the_net_is_opened(name):
    board = board_for(name)
    for cell in range(0, len(board), 13):
        motions = opened_round(board, cell, np.eye(3))
        middles = moved(board.net.middles, motions)
        assert (
            np.linalg.norm(middles[list(board.neighbours[cell])] - middles[cell], axis=1).max()
            < 1.01
        )


@pytest.mark.parametrize(
    ("name", "lap", "period"),
    [
        ("cylinder-10", (10, 0), (10, 0)),
        ("torus:width=7,height=5", (7, 5), (7, 5)),
        ("mobius-18", (18, 0), (36, 0)),
        ("klein-6", (12, 6), (12, 12)),
    ],
)
def test_an_endless_layout_repeats_as_its_surface_does(name, lap, period):
    board = board_for(name)
    layout = lay_out(board)
    assert (tuple(layout.repeat.lap), tuple(layout.repeat.period)) == (lap, period)
    assert len(layout.seams) == np.count_nonzero(lap)
    middles = board.net.middles[layout.cells]
    placed = moved(middles, layout.motions) + period
    lift = board.surface.lift
    assert lift(layout.cells, placed) == pytest.approx(lift(layout.cells, middles))
