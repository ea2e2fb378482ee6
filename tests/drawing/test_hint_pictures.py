"""What the pages of hints look like, over a seeded sample of steps on unlike boards."""

from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from shapely import affinity

from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.drawing.flat_cells import laid_flat
from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.clumps import clump_band
from starbattle3d.drawing.ways import way_pictures
from starbattle3d.formats import load
from starbattle3d.session.hints.explanations import explain_step
from starbattle3d.solving import Area, Position, grade
from starbattle3d.solving.steps import Way
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from tests.support import board_for

PUZZLES = [
    *("square-8-009", "hexagons-6-009", "triangles-4-009", "penrose-115-009", "polar-6-009"),
    *("cube-4-013", "hyperbolic-4-5-009", "akari-cube-4-004", "moonlight-476"),
    "football-001",
]
PIECES = "star", "bulb", "sun", "cloud"


@cache
def sample(name):
    """Returns the puzzle, and (position, step, pages) for its chains and a few other steps."""
    puzzle, position, steps = next(load(name)).puzzle(), Position(), []
    for step in grade(puzzle.ladder(), Budget(600)).steps:
        steps.append((position, step))
        position = step.after(position)
    others = [use for use in steps if not use[1].links]
    chosen = [use for use in steps if use[1].links][:6] + Random(name).sample(others, 12)
    return puzzle, [(at, step, explain_step(step, at, 0, {}).pages) for at, step in chosen]


def shapes_in_the_net(picture, wanted):
    inside = interiors(picture.board)
    for layer in filter(wanted, picture.glyphs):
        for index, cell in enumerate(layer.cells):
            offset = layer.offset if layer.shifts is None else layer.shifts[index]
            radius = inside.radii[cell]
            x, y = inside.centres[cell] + radius * np.array(offset)
            size = radius * layer.size
            yield affinity.affine_transform(outline(layer.shape), (size, 0, 0, size, x, y))


@pytest.mark.parametrize("name", PUZZLES)
def test_no_label_covers_another_or_a_piece(name):
    puzzle, hints = sample(name)
    seen = 0
    for position, _, pages in hints:
        for page in pages:
            picture = draw(puzzle, Showing(position, highlights=page.highlights))
            labels = list(
                shapes_in_the_net(
                    picture, lambda g: g.shape == "disc" and g.upright and g.colour != palette.WHITE
                )
            )
            # Smaller symbols are buttons.
            pieces = list(shapes_in_the_net(picture, lambda g: g.shape in PIECES and g.size > 0.5))
            seen += len(labels)
            # These discs bear the numbers of lines.
            pieces += shapes_in_the_net(picture, lambda g: g.shape == "disc" and not g.upright)
            for index, label in enumerate(labels):
                others = shapely.convex_hull(labels[:index]).tolist() + pieces
                covered = shapely.area(shapely.intersection(label, others)).sum()
                assert covered < 0.03 * label.area, page.text
    assert seen


@pytest.mark.parametrize("name", ["square-8-009", "cube-4-013", "akari-cube-4-004"])
def test_a_chain_shows_what_is_supposed_and_the_order_of_what_follows(name):
    puzzle, hints = sample(name)
    size, chains = len(puzzle.board), [hint for hint in hints if hint[1].links]
    assert chains
    for _, step, (*pages, conclusion) in chains:
        (supposed,) = members(step.place | step.cross)
        earlier = {}
        for page in pages:
            tags = dict(page.highlights.tags(size))
            assert tags[supposed % size] == "?"
            assert {*tags} == {s % size for s in (supposed, *members(page.highlights.tried.placed))}
            assert earlier.items() <= tags.items()
            newest = max(earlier.values(), key=lambda tag: tag.strip("?"), default="").strip("?")
            assert all(tags[cell] > newest for cell in tags.keys() - earlier.keys())
            earlier = tags
        assert conclusion.highlights.concluded == 1 << supposed
        assert not conclusion.highlights.tags(size)


@pytest.mark.parametrize("geometry", ["square-6", "hexagons-6", "penrose-115"])
def test_a_clump_is_one_closed_outline_round_its_own_cells(geometry):
    board = board_for(geometry)
    inside = interiors(board)
    for around in Random(1).sample(list(board.vertex_cells), 12):
        for clump in (c for size in (1, 2, 3, 4) for c in combinations(around, size)):
            band = clump_band(board, clump, palette.INK)
            pen = band.width * inside.radii[list(clump)].mean()
            ink = shapely.union_all(shapely.buffer(shapely.linestrings(band.paths), pen))
            assert ink.geom_type == "Polygon", clump
            enclosed = shapely.contains_xy(shapely.Polygon(ink.exterior), *inside.centres.T)
            assert np.flatnonzero(enclosed).tolist() == sorted(clump)


@pytest.mark.parametrize("geometry", ["cube-4", "mobius-18", "torus-10"])
def test_cells_that_meet_only_at_a_corner_are_laid_together(geometry):
    board = board_for(geometry)
    for pair in Random(2).sample(board.vertex_touching.pairs, 40):
        first, second = map(shapely.Polygon, laid_flat(board, pair))
        assert first.distance(second) < 1e-6
        assert first.intersection(second).area < 1e-6


def test_each_way_has_its_pieces_and_marks_on_the_right_tiles():
    puzzle = next(load("square-6-009")).puzzle()
    ways = Way(Position(1 << 0, 1 << 6 | 1 << 7)), Way(Position(1 << 2, 1 << 9), fails=True)
    areas = Area((0, 1, 2)), Area((9, 10), "other")
    pictures = way_pictures(puzzle, Highlights(areas, ringed=1 << 6, ways=ways))
    tiles = [shapely.Polygon(tile.outline) for tile in pictures.tiles]
    assert [tile.in_unit for tile in pictures.tiles] == [True, True, True, False, False]
    assert shapely.box(0, 0, pictures.width, pictures.height).contains(shapely.union_all(tiles))
    side = tiles[0].length / 4
    places = [
        {(stamp.shape, stamp.x // side, stamp.y // side) for stamp in way.stamps}
        for way in pictures.ways
    ]
    assert places[0] == {("star", 0, 0), ("star-inside", 0, 0), ("cross", 0, 1)}
    assert places[1] == {("star", 2, 0), ("star-inside", 2, 0), ("cross", 3, 1)}
    assert [way.fails for way in pictures.ways] == [False, True]


def test_a_full_region_that_crosses_cells_out_in_a_chain_is_outlined():
    found = 0
    for puzzle, uses in map(sample, PUZZLES[:7]):
        for position, page in ((at, page) for at, _, pages in uses for page in pages):
            for cells in page.highlights.full_regions:
                stars = members(position.placed | page.highlights.tried.placed)
                assert cells in puzzle.regions
                assert len(set(stars) & set(cells)) == puzzle.region_stars
                assert set(members(page.highlights.tried.crossed)) & set(cells)
                bands = draw(puzzle, Showing(position, highlights=page.highlights)).bands
                assert any(b.colour == palette.LINES[3] and {*b.cells} <= {*cells} for b in bands)
                found += 1
    assert found
