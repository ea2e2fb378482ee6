"""The palette's tools, used through the controller."""

from dataclasses import replace
from random import Random

import pytest

from starbattle3d.editor.spec import Stroke
from starbattle3d.formats import library
from starbattle3d.session.edit.events import Drawn, PenLifted, SettingChanged
from starbattle3d.solving import decide
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget


def trace(ui, vertices):
    cell = ui.design.puzzle.board.vertex_cells[vertices[0]][0]
    for length in range(1, len(vertices) + 1):
        ui.send(Drawn(Stroke((cell,), vertices=tuple(vertices[:length])), begins=length == 1))
    ui.send(PenLifted())


def click_between(ui, cell, other):
    board = ui.design.puzzle.board
    side = [board.across[side] for side in board.net.sides_of(cell)].index(other)
    ui.send(Drawn(Stroke((cell,), side=side), begins=True), PenLifted())


def corners(ui, *places):
    """The vertices of a 6 by 6 grid at these inner crossings, each a row and a column."""
    cells = ui.design.puzzle.board.cells
    pairs = ((cells[6 * row + col], cells[6 * row + col - 7]) for row, col in places)
    return [min(set(one) & set(other)) for one, other in pairs]


def thick(ui):
    picture = ui.screen.picture
    return {
        (min(p), max(p)) for p in picture.board.edge_cells[picture.borders].tolist() if min(p) >= 0
    }


def first_of(geometry):
    return next(e for name, e in library().items() if name.startswith(f"{geometry}-0")).load()


@pytest.mark.parametrize("geometry", ["square-6", "cube-4", "penrose-115", "torus-10"])
def test_a_puzzles_borders_in_any_order_give_its_regions(edit, geometry):
    whole = first_of(geometry)
    ui = edit(replace(whole, regions=()))
    owner = {cell: cells for cells in whole.regions for cell in cells}
    pairs = {
        (a, b) for a in owner for b in whole.board.neighbours[a] if a < b and b not in owner[a]
    }
    ui.use("Borders")
    for pair in Random(1).sample(sorted(pairs), len(pairs)):
        click_between(ui, *pair)
    assert thick(ui) == pairs
    assert not ui.design.loose_borders
    assert ui.regions == whole.regions


def test_a_border_is_loose_until_it_closes_and_again_when_it_is_opened(edit):
    ui = edit("square-6")
    ui.use("Borders")
    trace(ui, corners(ui, (1, 1), (1, 3), (2, 3)))
    assert (ui.regions, thick(ui)) == ((), {(1, 7), (2, 8), (8, 9)})
    trace(ui, corners(ui, (2, 3), (2, 2), (2, 1), (1, 1)))
    assert (ui.regions, ui.design.loose_borders) == (((7, 8),), frozenset())
    closed = thick(ui)
    trace(ui, corners(ui, (1, 1), (1, 2)))
    assert (ui.regions, thick(ui)) == ((), closed - {(1, 7)})
    ui.use("Block or free")
    ui.drag(35)
    assert thick(ui) == closed - {(1, 7)}
    ui.use("Erase")
    ui.drag(7, 8)
    assert not thick(ui)


def test_borders_follow_the_symmetry_and_spare_a_lock(edit):
    ui = edit("square-6")
    ui.send(SettingChanged("symmetry", "half-turn"))
    ui.use("Borders")
    trace(ui, corners(ui, (1, 1), (1, 3), (2, 3), (2, 1), (1, 1)))
    assert ui.regions == ((7, 8), (27, 28))
    click_between(ui, 7, 8)
    assert ui.regions == ((7,), (8,), (27,), (28,))
    click_between(ui, 7, 8)
    ui.use("Select")
    ui.drag(7)
    ui.use("Lock", "Borders")
    for other in 27, 29:
        click_between(ui, 28, other)
        assert "locked" in ui.screen.message.text
        assert ui.regions == ((7, 8), (27, 28))


def test_several_regions_move_turn_and_copy_as_one_shape(edit):
    ui = edit("square-6")
    ui.drag(0, 1)
    ui.drag(3)
    ui.use("Select")
    ui.drag(0)
    ui.drag(3, secondary=True)
    ui.drag(1, 7, 8)
    assert ui.regions == ((7, 8), (10,))
    ui.use("Mirror")
    assert ui.regions == ((6,), (8, 9))
    ui.use("Copy")
    ui.drag(21)
    assert ui.regions == ((6,), (8, 9), (19,), (21, 22))
    ui.use("Turn")
    assert ui.regions[1:] in (((8, 9), (15, 21), (33,)), ((8,), (9,), (21, 27)))
    ui.drag(35)
    ui.use("Turn")
    assert ui.screen.message.text == "Select a region first."


def test_a_drag_folds_a_region_over_the_seam_of_a_torus(edit):
    ui = edit("torus-10")
    ui.drag(7, 8)
    ui.use("Select")
    ui.drag(7, 8, 9)
    assert ui.regions == ((0, 9),)


def test_what_the_program_fills_in_is_marked_until_the_setter_draws_on_it(edit):
    ui = edit("square-8")
    ui.use("Let the solver complete", "Seed crystals")
    seeded = [cell for cells in ui.regions for cell in cells]
    assert ui.design.filled == mask_of(seeded)
    ui.use("Draw")
    ui.drag(seeded[0])
    (dots,) = [layer for layer in ui.screen.picture.glyphs if layer.shape == "dot"]
    assert dots.cells.tolist() == members(ui.design.filled) == sorted(seeded[1:])


def test_the_cells_that_the_program_blocks_are_told_from_the_setters(edit):
    ui = edit("square-6")
    ui.use("Block or free")
    ui.drag(0)
    ui.use("Block until unique")
    ui.press("Accept")
    freed, *added = sorted(ui.design.puzzle.board.blocked - {0})
    ui.drag(freed)
    ui.drag(freed)
    assert members(ui.design.filled) == added
    ui.use("Erase")
    ui.drag(0, freed)
    assert sorted(ui.design.puzzle.board.blocked) == added


@pytest.mark.parametrize(
    ("game", "tool", "geometry", "cells"),
    [
        ("moonlight", "Moons", "cube-4", [5, 22, 41]),
        ("moonlight", "Moons", "torus:size=6", [0, 15]),
        ("akari", "Numbers", "square:width=3,height=1", [1]),
    ],
)
def test_a_new_clue_starts_as_one_that_can_hold(edit, game, tool, geometry, cells):
    ui = edit(geometry, game)
    ui.use(tool)
    for count, cell in enumerate(cells, 1):
        ui.drag(cell)
        scenery = ui.design.puzzle.scenery
        assert len(scenery.moons or scenery.numbers) == count
        assert decide(ui.design.puzzle.model(), Budget()).solutions


def test_an_empty_catalogue_blames_the_filters_only_if_they_are_the_cause(edit):
    ui = edit("square-10")
    ui.use("Stamp")
    ui.pick("shape_size", "1 cell")
    assert "filters" in ui.screen.tab.fields["shape"].note
    ui.pick("shape_size", "Any")
    ui.send(SettingChanged("region_stars", 5))
    assert ui.screen.tab.fields["shape"].note.startswith("No shape of up to 7 cells")
