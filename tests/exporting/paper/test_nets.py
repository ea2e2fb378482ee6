import numpy as np
import pytest
import shapely

from starbattle3d.builders import presets
from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.exporting.paper.models.seams import inner_corners
from starbattle3d.formats import library
from starbattle3d.games.akari import Akari
from tests.exporting.paper.reading import (
    SVG,
    boards,
    cells,
    folded_up,
    neighbours,
    of_class,
    points_of,
)
from tests.support import board_for

SOLIDS = [name for name in presets() if not board_for(name).surface.flat]


def sheet(geometry, **options):
    # A puzzle with no level would be graded first.
    puzzle = Akari(board=board_for(geometry), walls=(), difficulty="easy")
    return compose([puzzle], Printing(**options))


def pages_of(geometry):
    if geometry == "cube-5-layers":
        return compose([library()["cube-5-layers-001"].load()], Printing()).pages
    return sheet(geometry).pages


@pytest.mark.parametrize(
    "geometry",
    [
        *SOLIDS,
        "cube:size=9",
        "icosahedron:size=6",
        "cube-4:removed=0+1+21",
        "box:width=1,height=2,depth=9",
    ],
)
def test_the_printed_net_folds_back_into_the_board(geometry):
    board = board_for(geometry)
    groups = [boards(page)[0] for page in pages_of(geometry)][: 1 if board.surface.lap else None]
    assert sorted(cell for group in groups for cell, _ in cells(group)) == list(range(len(board)))
    assert folded_up(groups) == neighbours(board)
    for group in groups:
        shapes = [shapely.Polygon(loop) for _, loop in cells(group)]
        assert min(shapely.maximum_inscribed_circle(shape, 0.001).length for shape in shapes) > 3.49
        shapes += [
            shapely.Polygon(points_of(tab.get("d"))).buffer(0) for tab in of_class(group, "tab")
        ]
        whole = shapely.union_all(shapes)
        assert whole.area == pytest.approx(sum(shape.area for shape in shapes), rel=5e-4)
        assert min(whole.bounds) > 10
    if board.surface.creased:
        seams, tabs = (
            sum(len(of_class(group, name)) for group in groups) for name in ("seam", "tab")
        )
        assert seams == 2 * tabs > 0


@pytest.mark.parametrize("geometry", ["cube-4", "icosahedron-2", "rhombicuboctahedron"])
def test_a_net_shows_the_outside(geometry):
    """A mirrored net would fold up just as well, inside out."""
    board = board_for(geometry)
    space = board.surface.lift(board.net.side_cell, board.net.corners)
    for cell, loop in cells(boards(sheet(geometry).pages[0])[0]):
        a, b, c = space[board.net.sides_of(cell)][:3]
        # The page's y runs down, which reverses the sense.
        assert shapely.LinearRing(loop).is_ccw != (np.cross(b - a, c - a) @ a > 0)


def test_a_net_takes_more_pages_before_its_cells_get_small():
    assert len(sheet("cube-4").pages) == 1
    assert len(sheet("cube:size=9").pages) > 1
    assert any("mm across" in warning for warning in sheet("square:size=40").warnings)


def test_a_net_in_pieces_grows_to_fill_its_page():
    (page,) = sheet("frame-2").pages
    assert min(shapely.Polygon(loop).area for _, loop in cells(boards(page)[0])) > 9**2


@pytest.mark.parametrize("geometry", ["mobius-18", "mobius-two-sided"])
def test_the_mobius_strip_can_be_built(geometry):
    board = board_for(geometry)
    strip = [group for page in sheet(geometry).pages for group in boards(page)][1]
    laid = cells(strip)
    corners = np.concatenate([loop for _, loop in laid])
    length, doubled_width = np.ptp(corners, axis=0)
    crease = corners[:, 1].min() + doubled_width / 2
    assert length >= 4.99 * doubled_width / 2
    assert folded_up([strip], crease) == neighbours(board)
    # Folding puts each cell against the one that is behind it in space.
    middles = np.array([loop.mean(axis=0) for _, loop in laid])
    space = board.surface.lift(
        np.arange(len(board)), board.net.corners.reshape(-1, 4, 2).mean(axis=1)
    )
    for (cell, _), (x, y) in zip(laid, middles, strict=True):
        behind = laid[np.linalg.norm(middles - (x, 2 * crease - y), axis=1).argmin()][0]
        assert np.linalg.norm(space[cell] - space[behind]) < 0.05


def test_every_part_of_a_severed_region_has_its_letter():
    puzzle = library()["cube-4-003"].load()
    group = boards(compose([puzzle], Printing()).pages[0])[0]
    shapes = {cell: shapely.Polygon(loop) for cell, loop in cells(group)}
    labels = [
        (text.text, shapely.Point(*map(float, text.get("transform").split(")")[0][10:].split())))
        for text in group.iter(f"{SVG}text")
        if text.get("class") == "region"
    ]
    severed = set()
    for region in puzzle.regions:
        parts = shapely.get_parts(shapely.union_all([shapes[cell] for cell in region]))
        letters = [[letter for letter, point in labels if part.contains(point)] for part in parts]
        if len(parts) > 1:
            assert letters == [letters[0][:1]] * len(parts)
            assert letters[0][0] not in severed
            severed.add(letters[0][0])
    assert severed


@pytest.mark.parametrize(("geometry", "edges"), [("cube-4", 0), ("corner-2", 6), ("frame-2", 8)])
def test_only_inner_corners_fold_forward(geometry, edges):
    assert inner_corners(board_for(geometry)).sum() == edges
