"""Symmetry's axes, moving regions, and the colours that follow them."""

from dataclasses import replace
from random import Random

import pytest

from starbattle3d.board.edits.move_shape import fits, laid
from starbattle3d.board.symmetry import automorphisms
from starbattle3d.drawing.layers.axis import Axis
from starbattle3d.editor.axes import symmetry_called, symmetry_choices
from starbattle3d.errors import InputError
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.editor.test_designing import Desk
from tests.support import board_for


def axis_taking(board, cell, image, name="mirror"):
    values = (c.value for c in symmetry_choices(board) if c.value.startswith(name))
    return next(v for v in values if symmetry_called(board, v).images[cell] == image)


@pytest.mark.parametrize(
    ("geometry", "counts"),
    [
        ("square-6", {"mirror": 4, "half-turn": 1, "quarter-turn": 1}),
        ("cube-4", {"mirror": 9, "half-turn": 9, "third-turn": 4, "quarter-turn": 3}),
    ],
)
def test_every_axis_is_offered_once_and_drawn(geometry, counts):
    board = board_for(geometry)
    for name, count in counts.items():
        values = [c.value for c in symmetry_choices(board) if c.value.startswith(name)]
        drawn = [Axis(board, symmetry_called(board, value)).bands[0] for value in values]
        assert len({band.paths.tobytes() for band in drawn}) == len(values) == count


def test_an_axis_stays_chosen_when_cells_are_blocked():
    desk = Desk("square-6")
    desk.values["symmetry"] = axis_taking(desk.puzzle.board, 1, 6)
    desk.use("Block cells", 1)
    desk.use("Draw", 2, 3)
    assert desk.puzzle.board.blocked == {1, 6}
    assert desk.puzzle.regions == ((2, 3), (12, 18))


def test_lock_takes_the_images_and_draws_those_that_are_missing():
    desk = Desk("square-6")
    desk.use("Draw", 0, 1)
    desk.values["symmetry"] = axis_taking(desk.puzzle.board, 0, 30)
    desk.use("Lock", 0)
    assert desk.puzzle.regions == ((0, 1), (30, 31))
    assert members(desk.design.locked) == [0, 1, 30, 31]
    desk.use("Lock", 31)
    assert not desk.design.locked


def test_the_stamp_previews_what_it_does():
    desk = Desk("square-6", symmetry="mirror")
    shapes = desk.items["Catalogue of small regions"].choices(desk.design, Budget())
    desk.values["shape"] = next(c.value for c in shapes if len(c.cells) == 3)
    shown = desk.overlay("Stamp", 8)
    desk.use("Stamp", 8)
    assert [len(cells) for cells in desk.puzzle.regions] == [3, 3]
    assert sorted(shown.tints["chosen"]) == sorted(c for r in desk.puzzle.regions for c in r)


def test_move_turn_mirror_and_copy_on_a_grid():
    desk = Desk("square-6")
    desk.use("Draw", 0, 6, 12, 13)
    desk.use("Colour", 0)
    desk.use("Select", 6, 7, 8, 14)
    assert desk.puzzle.colours == (((8, 14, 20, 21), "shade"),)
    desk.use("Mirror", 14)
    assert desk.puzzle.regions == ((8, 14, 19, 20),)
    desk.use("Turn", 14)
    assert desk.puzzle.regions in (((7, 13, 14, 15),), ((13, 14, 15, 21),))
    desk.do("Turn", "Turn", "Turn")
    desk.use("Lock", 14)
    with pytest.raises(InputError, match="is locked"):
        desk.use("Move", 14)
    desk.use("Copy", 14)
    for cell, reason in (5, "leave the board"), (15, "cover a locked region"):
        with pytest.raises(InputError, match=reason):
            desk.use("Select", cell)
    assert desk.overlay("Select", 17).tints["chosen"] == [11, 17, 22, 23]
    desk.use("Select", 17)
    assert desk.puzzle.colours == (((8, 14, 19, 20), "shade"), ((11, 17, 22, 23), "shade"))


def test_images_move_with_their_region():
    desk = Desk("square-6", symmetry="mirror")
    desk.use("Draw", 0, 1)
    desk.use("Select", 0, 6)
    assert desk.puzzle.regions == ((6, 7), (10, 11))
    desk.use("Draw", 7, 13)
    with pytest.raises(InputError, match="overlap its own image"):
        desk.use("Select", 6, 7, 8)


@pytest.mark.parametrize("geometry", ["cube-4", "hexagons-6", "icosahedron-2"])
def test_a_shape_lies_wherever_a_symmetry_takes_it_and_keeps_its_form(geometry):
    board, random = board_for(geometry), Random(1)
    motions = list(automorphisms(board))
    for _ in range(25):
        cells = [random.randrange(len(board))]
        while len(cells) < 5:
            cells = [
                *dict.fromkeys([*cells, random.choice(board.neighbours[random.choice(cells)])])
            ]
        motion, found = random.choice(motions), []
        for target in motion[cells[0]], random.randrange(len(board)):
            for fit in fits(board, cells[0], target):
                try:
                    found.append(laid(board, tuple(cells), cells[0], fit))
                except InputError as error:
                    assert "does not fit" in str(error)  # noqa: PT017
        assert tuple(motion[cell] for cell in cells) in found
        forms = {tuple(a in board.touching[b] for a in s for b in s) for s in [cells, *found]}
        assert len(forms) == 1


def test_a_colour_follows_its_region_through_edits_and_finishing():
    desk = Desk("square-6", colour="blue")
    desk.use("Draw", 0, 1, 2)
    desk.use("Draw", 20, 21, 27)
    plain = desk.puzzle
    desk.use("Colour", 0, 21)
    assert desk.puzzle.identity == plain.identity
    desk.use("Erase", 0)
    desk.use("Draw", 2, 8)
    desk.use("Lock", 2)
    assert [cells for cells, _ in desk.puzzle.colours] == [(1, 2, 8), (20, 21, 27)]
    desk.design = replace(desk.design, puzzle=replace(desk.puzzle, note="Hello"))
    for action in "Finish for me", "Harder":
        before = desk.puzzle.colours
        desk.do(action)
        assert (len(desk.puzzle.colours), desk.puzzle.note) == (2, "Hello")
        assert ((1, 2, 8), "blue") in desk.puzzle.colours
        for old, _ in before:
            assert any(mask_of(old) & mask_of(new) for new, _ in desk.puzzle.colours)
