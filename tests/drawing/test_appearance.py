"""Colours that can be told apart, clean corners, quiet signs and small motions."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.swelling import swelling_between
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.oklch import oklch
from starbattle3d.drawing.schemes import SCHEMES
from starbattle3d.formats import library
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import answer

SQUARE, CUBE = (library()[name].load() for name in ("square-10-001", "cube-4-001"))


def contrast(one, other):
    """As WCAG 2 defines it."""
    shares = (np.array(colour) / 255 for colour in (one, other))
    light = (np.where(s <= 0.04045, s / 12.92, ((s + 0.055) / 1.055) ** 2.4) for s in shares)
    a, b = (channels @ (0.2126, 0.7152, 0.0722) + 0.05 for channels in light)
    return np.maximum(a / b, b / a)


def pointing_at(puzzle, cell, **rest):
    return draw(puzzle, Showing(cursor=cell, focus=puzzle.focus(cell, Position()), **rest))


def test_oklch_gives_the_published_primaries():
    assert oklch(0.62796, 0.25768, 29.234) == (255, 0, 0)
    assert oklch(0.86644, 0.29483, 142.495) == (0, 255, 0)
    assert oklch(0.45201, 0.31321, 264.052) == (0, 0, 255)


@pytest.mark.parametrize("name", SCHEMES)
def test_every_sign_stands_out_from_what_it_lies_on(name):
    scheme, open_ = SCHEMES[name], np.array([*palette.REGIONS, palette.WHITE], np.uint8)
    closed = scheme.fills(palette.mix(open_, palette.FADED, 0.64))
    fills = np.vstack([scheme.fills(np.vstack([open_, [palette.LIT]]).astype(np.uint8)), closed])

    def pen(colour):
        return scheme.pens.get(colour, colour)

    for colour in scheme.setting.border, pen(palette.MARK), pen(palette.CURSOR):
        assert contrast(colour, fills).min() >= 3
    for colour in palette.POINTED_LINES:
        assert contrast(pen(colour), fills).min() >= 2
    assert contrast(pen(palette.AUTOMATIC_MARK), closed).min() >= 2.5
    assert contrast(pen(palette.COUNT), scheme.setting[2:]).min() >= 4.5


def test_night_keeps_the_pastels_colourful():
    day = np.array(palette.REGIONS, np.uint8)
    night = SCHEMES["night"].fills(day[np.ptp(day, axis=1) > 40])
    assert (np.ptp(night, axis=1) / night.max(axis=1)).min() > 0.42


def test_no_border_sticks_out_of_a_cube():
    body, picture = Body(CUBE.board), draw(CUBE)
    painted = body.edges(picture.borders, picture.setting).points
    beyond = np.maximum(painted - body.points.max(axis=0), body.points.min(axis=0) - painted)
    assert 0 < beyond.max(axis=1).min() < beyond.max() < 0.015 * body.radii[0]


def test_counts_stand_outside_a_grid_and_a_solid_has_none():
    board = SQUARE.board
    inside, counts = interiors(board), pointing_at(SQUARE, 34).glyphs
    assert [(layer.shape, *layer.cells) for layer in counts] == [("text:0/2", 30), ("text:0/2", 4)]
    for layer in counts:
        place = inside.centres[layer.cells] + layer.shifts * inside.radii[layer.cells]
        assert not shapely.intersects(inside.polygons, shapely.points(place)).any()
    assert not pointing_at(CUBE, 5).glyphs


def test_the_pointer_and_the_automatic_marks_give_way_to_errors_and_hints():
    position = Position(1)
    for rest in {"errors": SQUARE.errors(position)}, {"highlights": Highlights(ringed=2)}:
        alone = draw(SQUARE, Showing(position, **rest))
        marks = SQUARE.automatic_marks(position)
        pointed = pointing_at(SQUARE, 34, position=position, automatic_marks=marks, **rest)
        assert np.array_equal(pointed.fills, alone.fills)
        assert [band.colour for band in pointed.bands if band not in alone.bands] == [
            palette.CURSOR
        ]


def sizes(picture):
    stars = (layer for layer in picture.glyphs if layer.shape == "star")
    return {cell: layer.size for layer in stars for cell in layer.cells.tolist()}


def test_only_a_new_star_swells_and_it_ends_as_it_began():
    before, after = (draw(SQUARE, Showing(Position(placed))) for placed in (1, 1 | 1 << 55))
    swelling = swelling_between(before, after)
    assert swelling.frame(after, 0) is swelling.frame(after, 1) is after
    middle = sizes(swelling.frame(after, 0.4))
    assert middle[55] > middle[0] == sizes(after)[0]
    assert swelling_between(after, before) is swelling_between(after, after) is None


def test_every_star_twinkles_within_its_cell_in_a_solve():
    solved = draw(SQUARE, Showing(Position(mask_of(answer(SQUARE))), solved=True))
    swelling = swelling_between(replace(solved, solved=False), solved)
    frames = [sizes(swelling.frame(solved, share)) for share in np.linspace(0, 1, 30)]
    for cell, size in sizes(solved).items():
        own = [frame[cell] for frame in frames]
        assert min(own) < 0.6 * size
        assert max(own) == size
