import numpy as np
import pytest
import shapely

from starbattle3d.board import Tile, assemble
from starbattle3d.builders import presets
from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.mesh.decals import Decals
from starbattle3d.formats import library
from starbattle3d.solving import Position

every_preset = pytest.mark.parametrize("name", [n for n in presets() if f"{n}-001" in library()])


@every_preset
def test_regions_that_touch_look_unlike_and_have_a_border(name):
    puzzle = library()[f"{name}-001"].load()
    picture = draw(puzzle)
    owner = {cell: index for index, region in enumerate(puzzle.regions) for cell in region}
    for cell, others in enumerate(puzzle.board.touching):
        for other in others:
            gap = np.linalg.norm(picture.fills[cell].astype(float) - picture.fills[other])
            assert gap == 0 if owner[cell] == owner[other] else gap > 20
    expected = [b < 0 or owner[a] != owner[b] for a, b in puzzle.board.edge_cells.tolist()]
    assert picture.borders.tolist() == expected


@every_preset
def test_a_hovered_line_is_drawn_inside_its_own_cells(name):
    puzzle = library()[f"{name}-001"].load()
    polygons = interiors(puzzle.board).polygons
    decals = Decals(Body(puzzle.board))
    for cell in range(0, len(puzzle.board), 13):
        focus = puzzle.focus(cell, Position())
        picture = draw(puzzle, Showing(cursor=cell, focus=focus))
        stripes = picture.bands[: -1 - len(draw(puzzle).bands)]
        assert len({band.colour for band in stripes}) == len(puzzle.board.lines_through[cell])
        for band, (line, _) in zip(stripes, focus.lines, strict=True):
            assert set(band.cells) == set(line.cells) or line.course == "scattered"
            assert (
                shapely.distance(polygons[band.cells, None], shapely.points(band.paths)).max()
                < 0.01
            )
        meshes = decals.meshes(picture, np.array([0.0, 1.0, 0.0]))
        assert all(np.isfinite(mesh.points).all() for mesh in meshes)


def test_a_concave_cell_is_filled_exactly_and_has_its_glyph_inside():
    corners = [0, 5, 5 + 1j, 1 + 1j, 1 + 5j, 5j]
    board = assemble([Tile(range(6), corners)], [], "")
    body, inside = Body(board), interiors(board)
    assert shapely.area(
        shapely.polygons(body.points[body.triangles][..., :2])
    ).sum() == pytest.approx(9)
    assert inside.radii[0] >= 0.5
    assert inside.polygons[0].contains(shapely.Point(inside.centres[0]).buffer(0.49))
