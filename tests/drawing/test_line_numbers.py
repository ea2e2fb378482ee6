from dataclasses import replace

import numpy as np
import pytest
import shapely

from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.line_numbers import RING, tags_of
from starbattle3d.formats import library
from starbattle3d.solving import Position
from tests.support import board_for


def all_tags(board):
    return tags_of(board, tuple(range(len(board.lines))))


@pytest.mark.parametrize("geometry", ["square-8", "cube:size=5", "icosahedron-2", "polar-6"])
def test_every_line_has_a_number_in_a_cell_of_its_own(geometry):
    board = board_for(geometry)
    tags, inside = all_tags(board), interiors(board)
    assert {tag.line for tag in tags} == set(range(len(board.lines)))
    assert len({tag.cell for tag in tags}) == len(tags)
    for tag in tags:
        assert tag.cell in board.lines[tag.line].cells
        radius = inside.radii[tag.cell]
        centre = inside.centres[tag.cell] + radius * np.array([tag.ring.real, tag.ring.imag])
        assert inside.polygons[tag.cell].contains(shapely.Point(centre).buffer(RING * radius))
        assert abs(tag.ring) > RING + 0.15, "the middle is left for a star or a mark"


def test_each_face_of_a_cube_shows_every_belt_with_an_arrow_along_it():
    board = board_for("cube:size=5")
    centres, tags = interiors(board).centres, all_tags(board)
    normals = board.surface.normals(np.arange(len(board)), centres).round().tolist()
    assert len({(tag.line, *normals[tag.cell]) for tag in tags}) == len(tags) == 15 * 4
    for tag in tags:
        face = [c for c in board.lines[tag.line].cells if normals[c] == normals[tag.cell]]
        across = (centres[face] - centres[tag.cell]) @ (1, 1j) / (tag.tip - tag.ring)
        assert np.allclose(across.imag, 0)


@pytest.mark.parametrize(("at_most", "text"), [(False, "text:2"), (True, "text:≤2")])
def test_a_single_numbered_line_is_shown_over_the_stars(at_most, text):
    puzzle = library()["square-6-001"].load()
    first, *others = puzzle.board.lines
    lines = (replace(first, stars=2, at_most=at_most), *others)
    puzzle = replace(puzzle, board=replace(puzzle.board, lines=lines))
    glyphs = draw(puzzle, Showing(Position(1))).glyphs
    assert (glyphs[0].shape, glyphs[-1].shape) == ("star", text)
    assert glyphs[-1].cells.tolist() == [first.cells[0]]
    assert puzzle.goal == (
        "1 star in each row, column and region, "
        "but as many stars in each numbered row as its number says"
    )
