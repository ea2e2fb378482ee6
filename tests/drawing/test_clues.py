import itertools
import string
from dataclasses import replace

import numpy as np
import pytest
import shapely
from shapely import affinity

from starbattle3d import generate, load, make_board
from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.solving import Position
from starbattle3d.support.wording import letters
from tests.exporting.paper.reading import boards, of_class, texts


def with_exchanged_cells(name):
    """A library puzzle whose first and last regions have each taken a cell of the other."""
    puzzle = load(name)
    first, *middle, last = puzzle.regions
    return replace(puzzle, regions=((*first[:-1], last[-1]), *middle, (*last[:-1], first[-1])))


def lettered(picture):
    layers = [layer for layer in picture.glyphs if layer.shape.startswith("text:")]
    return {cell: layer.shape[5:] for layer in layers for cell in layer.cells.tolist()}


def shape_of(layer):
    sized = affinity.scale(outline(layer.shape), layer.size, layer.size, origin=(0, 0))
    return affinity.translate(sized, *layer.offset)


def test_letters_run_as_a_spreadsheets_columns_do_and_no_two_look_alike():
    names = [
        "".join(name)
        for length in (1, 2, 3)
        for name in itertools.product(string.ascii_uppercase, repeat=length)
    ]
    assert [letters(index) for index in range(len(names))] == names
    for one, other in itertools.combinations(names[:26], 2):
        assert (outline(f"text:{one}") ^ outline(f"text:{other}")).area > 0.05


@pytest.mark.parametrize("name", ["square-6-001", "cube-4-001", "mobius-18-001"])
def test_each_piece_of_a_split_region_has_its_letter_and_no_other_region_has(name):
    assert not lettered(draw(load(name))), "a cut in the net does not split a region"
    puzzle = with_exchanged_cells(name)
    found = lettered(draw(puzzle))
    assert len(found) >= 2
    for index, region in enumerate(puzzle.regions):
        pieces = puzzle.board.pieces(region)
        for piece in pieces:
            expected = [letters(index)] if len(pieces) > 1 else []
            assert [found[cell] for cell in piece if cell in found] == expected
    artwork = Artwork(puzzle)
    on_page = artwork.record(draw(puzzle), puzzle.rulebook())["fixed"]
    assert {cell: layer["shape"][5:] for layer in on_page for cell in layer["cells"]} == found


@pytest.mark.parametrize("name", ["square-6-001", "hexagons-6-001"])
def test_a_letter_covers_no_star(name):
    puzzle = with_exchanged_cells(name)
    glyphs = draw(puzzle, Showing(Position(1))).glyphs
    (star,) = [shape_of(layer) for layer in glyphs if layer.shape == "star"]
    label = next(layer for layer in glyphs if layer.shape.startswith("text:"))
    for index in range(60):
        assert shapely.disjoint(star, shape_of(replace(label, shape=f"text:{letters(index)}")))


def test_paper_has_the_letters_and_says_what_they_mean():
    for split in False, True:
        puzzle = (with_exchanged_cells if split else load)("square-6-001")
        (page,) = compose([puzzle], Printing()).pages
        assert len(of_class(boards(page)[0], "glyph")) == len(lettered(draw(puzzle)))
        assert ("same capital letter" in " ".join(texts(page))) == split


def test_a_blocked_cell_in_moonlight_is_a_brick_wall_that_no_stripe_crosses():
    puzzle = generate("moonlight", make_board("square:size=6,blocked=14+21"), seed=2)
    for showing in Showing(), Showing(still=True, region_colours=False):
        (bricks,) = [layer for layer in draw(puzzle, showing).glyphs if layer.shape == "bricks"]
        assert bricks.cells.tolist() == [14, 21]
    picture = draw(puzzle, Showing(cursor=15, focus=puzzle.focus(15, Position())))
    striped = set(np.concatenate([band.cells for band in picture.bands]).tolist())
    assert striped == {12, 13, 15, 16, 17, 3, 9, 27, 33}
