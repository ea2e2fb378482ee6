"""Building a board in the editor, and acting on its lines in bulk."""

import numpy as np
import pytest
import shapely

from starbattle3d.drawing.interiors import interiors
from starbattle3d.editor.spec import Aim
from starbattle3d.errors import InputError
from starbattle3d.formats import to_native
from starbattle3d.games.notes import Tint
from starbattle3d.session.edit.editing import Editing, holds_work
from starbattle3d.solving import decide
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.editor.test_designing import Desk
from tests.support import board_for, read_one


def places(desk):
    return desk.overlay("Add cells").tints["vacant"]


def lengths(desk, kind):
    return [len(line.cells) for line in desk.puzzle.board.lines if line.kind == kind]


def finish(desk):
    puzzle = next(desk.editor_spec.finishes(desk.design, Aim(), desk.random, Budget(200)))
    desk.design = type(desk.design)(puzzle)
    desk.check_finished()
    assert read_one(to_native(puzzle)) == puzzle


def test_a_column_added_on_the_left_makes_a_wider_grid():
    desk = Desk("square:size=4")
    desk.use("Draw", 0, 1, 5)
    shown = desk.items["Add cells"].shown(desk.design).puzzle.board
    assert len(places(desk)) == 16
    desk.use("Add cells", *np.flatnonzero(shown.net.middles[:, 0] < 1).tolist())
    assert desk.puzzle.board == board_for("square:width=5,height=4")
    assert desk.puzzle.regions == ((1, 2, 7),)


@pytest.mark.parametrize(
    "geometry",
    [
        *("square:size=4", "triangles:size=2", "hexagons:size=3", "half-hex:size=3"),
        *("cairo:size=2", "basket-weave:size=2", "penrose:cells=20", "kite-dart:cells=15"),
        "ammann-beenker:cells=16",
    ],
)
def test_a_tiling_is_grown_and_recut_without_gaps_or_overlaps(geometry):
    desk = Desk(geometry)
    count, rim = len(desk.puzzle.board), places(desk)
    desk.use("Add cells", *rim)
    board = desk.puzzle.board
    assert len(board) == count + len(rim)
    assert (board.across >= 0).sum() >= sum(map(len, board_for(geometry).cells))
    desk.use("Merge cells", 3, board.neighbours[3][0])
    desk.use("Split cells", 7)
    desk.use("Add cells", places(desk)[0])
    merged_or_split = desk.puzzle.board
    polygons = interiors(merged_or_split).polygons
    whole = shapely.union_all(polygons)
    assert len(merged_or_split) == len(board) + 1
    assert whole.area == pytest.approx(shapely.area(polygons).sum())
    for cell, polygon in enumerate(polygons):
        near = np.flatnonzero(shapely.distance(polygon, polygons) < 1e-6)
        assert {*near} == {cell, *merged_or_split.touching[cell]}
    assert all(merged_or_split.lines_through)
    assert read_one(to_native(desk.puzzle)) == desk.puzzle


@pytest.mark.parametrize("cells", [(0, 1), (5, 6), (7, 11)])
def test_splitting_a_merged_pair_gives_the_grid_back(cells):
    desk = Desk("square:size=4")
    desk.use("Merge cells", *cells)
    assert len(desk.puzzle.board.lines_through[cells[0]]) == 3
    desk.use("Split cells", cells[0])
    board = desk.puzzle.board
    for line in board.lines:
        steps = np.diff(board.net.middles[list(line.cells)], axis=0)
        assert steps == pytest.approx(np.array([(1, 0) if line.kind == "row" else (0, -1)] * 3))


def test_halves_stay_in_their_region_and_follow_the_symmetry():
    desk = Desk("square:size=4", symmetry="quarter-turn")
    desk.use("Draw", 0, 1)
    desk.use("Split cells", 1, side=0)
    assert list(map(len, desk.puzzle.regions)) == [3] * 4
    desk.use("Add cells", places(desk)[0])
    desk.use("Merge cells", 1, 2)
    assert len(desk.puzzle.board) == 16 + 4 + 4 - 4


def test_recutting_is_refused_with_the_reason():
    desk = Desk("square:size=4")
    desk.use("Draw", 15)
    desk.use("Lock", 15)
    for cells, fault in (
        ((0, 5), "side to side"),
        ((0, 1, 2, 6, 10, 9, 8, 4), "ring a hole"),
        ((15, 14), "locked"),
    ):
        with pytest.raises(InputError, match=fault):
            desk.use("Merge cells", *cells)
    for geometry, fault in ("polar-6", "straight sides"), ("cube-4", "flat board"):
        with pytest.raises(InputError, match=fault):
            Desk(geometry).use("Split cells", 0)


def test_short_lines_stay_dropped_or_relaxed_as_the_board_grows():
    desk = Desk("square:size=4")
    desk.use("Add cells", places(desk)[0])
    desk.do("Drop short lines")
    assert desk.puzzle.board.line_rule.endswith("fewer than 4 cells do not count.")
    desk.use("Add cells", places(desk)[-1])
    assert (lengths(desk, "row"), lengths(desk, "column")) == ([4, 4, 4, 4, 1], [5, 4, 4, 5])
    desk.do("Make them “at most”")
    desk.use("Add cells", places(desk)[-2])
    assert [len(line.cells) for line in desk.puzzle.board.lines if line.at_most] == [2]


def test_lines_take_their_numbers_from_the_target_and_lose_them_again():
    desk = Desk("square:size=4")
    desk.set("Stars per region", 1)
    desk.design = type(desk.design)(desk.puzzle, mask_of([0, 2, 11]))
    desk.do("Number from target")
    assert [line.stars for line in desk.puzzle.board.lines] == [2, 0, 1, 0, 1, 0, 1, 1]
    desk.do("Remove numbers")
    assert desk.puzzle.board == board_for("square:size=4")
    desk.design = type(desk.design)(desk.puzzle, mask_of([0, 5]))
    with pytest.raises(InputError, match="touch"):
        desk.do("Number from target")


def test_a_scattered_target_suits_the_drawn_regions():
    for seed in range(8):
        desk = Desk("square-7", seed=seed)
        desk.use("Draw", 0, 1, 2, 3, 4, 11)
        desk.use("Draw", 24)
        desk.do("Number from target")
        target = desk.design.target
        assert [(mask_of(cells) & target).bit_count() for cells in desk.puzzle.regions] == [1, 1]
        assert target.bit_count() > 7


def test_a_ring_is_added_to_a_polar_board():
    desk = Desk("polar:rings=3")
    desk.use("Add cells", *places(desk))
    assert desk.puzzle.board.fingerprint == board_for("polar:rings=4,sectors=6").fingerprint


@pytest.mark.parametrize(
    ("game", "geometry", "tool", "cells"),
    [
        ("akari", "square:size=5", "Merge cells", [6, 7]),
        ("akari", "square:size=5", "Split cells", [12]),
        ("akari", "cube:size=2", "Cubes", [0]),
        ("moonlight", "cube:size=2", "Cubes", [0]),
    ],
)
def test_the_other_games_are_finished_on_a_built_board(game, geometry, tool, cells):
    desk = Desk(geometry, game)
    desk.use(tool, *cells)
    puzzle = next(desk.editor_spec.finishes(desk.design, Aim(), desk.random, Budget(20)))
    assert decide(puzzle.model(), Budget()).status == "unique"


def test_a_cube_goes_on_and_off_within_one_draft():
    desk = Desk("cube:size=2")
    desk.use("Draw", 4, 5)
    desk.use("Draw", 0, 1)
    editing = Editing(desk.design, notes=frozenset({Tint(0, 1), Tint(4, 2)}))
    name, before = editing.name, desk.design
    desk.use("Cubes", 0)
    editing.apply(desk.design)
    board, (region,) = desk.puzzle.board, desk.puzzle.regions
    assert (len(board), editing.name, editing.notes) == (40, name, {Tint(region[0], 2)})
    centres = board.surface.lift(np.arange(40), board.net.middles)
    assert sorted(centres[list(region)].round(6).tolist()) == [[1, 0.5, -1.5], [1, 0.5, -0.5]]
    desk.use("Cubes", int(centres[:, 2].argmax()), secondary=True)
    assert (len(desk.puzzle.board), len(desk.puzzle.regions[0])) == (24, 2)
    with pytest.raises(InputError, match="at least one cube"):
        desk.use("Cubes", 0, secondary=True)
    editing.undo()
    assert (editing.design, editing.name) == (before, name)


def test_small_cubes_follow_the_symmetry_and_must_make_a_surface():
    desk = Desk("cube:size=3", cube_size=1)
    desk.use("Cubes", 0)
    assert len(desk.puzzle.board) == 58
    assert holds_work(desk.design)
    with pytest.raises(InputError, match="only along an edge"):
        Desk("cube:size=3", cube_size=1).use("Cubes", 0, 4)
    desk = Desk("cube:size=3", cube_size=1, symmetry="quarter-turn")
    desk.use("Cubes", 4)
    assert len(desk.puzzle.board) == 54 + 4 * 4


def test_a_moon_stays_lit_from_the_same_direction():
    def light(puzzle):
        board, ((cell, lit),) = puzzle.board, puzzle.moons
        side = board.net.sides_of(cell)[lit.bit_length() - 1]
        ends = np.array([board.net.midpoints[side], board.net.middles[cell]])
        return np.subtract(*board.surface.lift(np.array(cell), ends))

    desk = Desk("cube:size=2", "moonlight")
    desk.use("Moons", 5)
    desk.use("Moons", 5, side=0)
    before = light(desk.puzzle)
    desk.use("Cubes", 0)
    assert light(desk.puzzle) == pytest.approx(before)


@pytest.mark.parametrize(
    ("geometry", "tool", "cells"),
    [("cube:size=2", "Cubes", [0]), ("square-6", "Merge cells", [7, 8])],
)
def test_a_built_board_with_numbered_lines_is_finished(geometry, tool, cells):
    desk = Desk(geometry)
    desk.set("Stars per region", 1)
    desk.use(tool, *cells)
    desk.do("Number from target")
    finish(desk)
