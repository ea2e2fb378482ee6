"""The errors, tallies and free marks that a player sees."""

from dataclasses import replace

import numpy as np
import pytest

from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.games.positions import random_positions, tiny_moonlight
from tests.support import SMALL_TEXT, board_for, pairs, read_one

STARS = read_one(SMALL_TEXT)
# . . 1 .
# . . . .
AKARI = Akari(board=board_for("square:width=4,height=2"), walls=(2,), numbers=((2, 1),))
MOONLIGHT = tiny_moonlight()


def sky(stars=(), clouds=()):
    return mask_of(stars) | mask_of(clouds) << 16


def test_star_battle_blames_exactly_the_units_and_pairs_at_fault():
    lines, conflicts = [line.cells for line in STARS.board.lines], set()
    for position in random_positions(STARS, 60):
        stars, errors = set(members(position.placed)), STARS.errors(position)
        held = {cells: len(stars.intersection(cells)) for cells in (*lines, *STARS.regions)}
        clashes = [(a, b) for a, b in pairs(sorted(stars)) if b in STARS.board.touching[a]]
        assert [line.cells for line, _ in errors.short_lines] == [c for c in lines if not held[c]]
        assert [t.cells for _, t in errors.overfull_lines] == [c for c in lines if held[c] > 1]
        assert errors.regions == tuple((cells, held[cells], 1, 1) for cells in STARS.regions)
        assert sorted(errors.clashes) == clashes
        conflict = bool(clashes) or max(held.values()) > 1
        found = STARS.checker.conflicts(position)
        assert bool(found) == conflict
        if found:
            assert (found.clashes, found.overfull_lines) == (errors.clashes, errors.overfull_lines)
            assert found.regions == tuple(t for t in errors.regions if t.count > 1)
        conflicts.add(conflict)
    assert conflicts == {False, True}


@pytest.mark.parametrize(
    ("stars", "conflict"), [([1, 7], True), ([0, 4], True), ([2, 9], True), ([1, 9], False)]
)
def test_touching_or_a_line_or_a_region_is_enough_for_a_conflict(stars, conflict):
    assert bool(STARS.checker.conflicts(Position(mask_of(stars)))) == conflict


def test_pointing_at_a_star_battle_cell_counts_its_own_lines_and_region():
    focus = STARS.focus(10, Position(mask_of([0, 6, 15])))
    assert [(line.cells[0], str(tally)) for line, tally in focus.lines] == [
        (10, "0 of 1"),
        (0, "2 of 1"),
    ]
    assert focus.region == ((5, 6, 10, 11, 15), 2, 1, 1)
    assert sorted(focus.near) == [5, 6, 11, 15, 16]


def test_pointing_at_an_akari_cell_counts_the_bulbs_as_far_as_a_wall():
    position = Position(mask_of([0, 3, 5]))
    focus = AKARI.focus(1, position)
    assert [(tuple(line.cells), tally.count) for line, tally in focus.lines] == [
        ((0, 1), 1),
        ((1, 5), 1),
    ]
    assert not focus.near
    assert sorted(AKARI.focus(2, position).near) == [1, 3, 6]


def test_akari_draws_beams_as_far_as_a_wall_and_reddens_only_those_that_clash():
    light = AKARI.light(Position(mask_of([0, 5, 6])))
    # The rows come first, and then the columns.
    assert np.flatnonzero(light.beams).tolist() == [0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 13]
    assert np.flatnonzero(light.clashing_beams).tolist() == [4, 5, 6, 7]


def test_in_akari_only_the_dark_cells_beside_a_met_number_need_a_mark():
    position = Position(1 << 1)
    assert members(AKARI.evident(position)) == [0, 5]
    assert members(AKARI.plain_marks(position)) == [3, 6]
    assert AKARI.plain_marks(Position(1 << 0)) == 0
    assert AKARI.status(position) == "4 dark cells"


def test_pointing_at_a_moonlight_cell_counts_stars_and_clouds_together():
    focus = MOONLIGHT.focus(11, Position(sky([8], [9])))
    assert [tally for _, tally in focus.lines] == [
        ((8, 9, 10, 11), 2, 2, 2),
        ((3, 7, 11, 15), 1, 2, 2),
    ]


def test_moonlight_counts_given_pieces_and_a_piece_hides_the_other_button():
    position = Position(sky([0], [9]))
    assert MOONLIGHT.status(position) == "1 of 4 stars, 2 of 4 clouds"
    assert MOONLIGHT.cells_by_piece(sky([9], [0])) == {"stars": [9], "clouds": [0, 15]}
    assert MOONLIGHT.evident(position) == sky([9], [0])
    assert MOONLIGHT.plain_marks(Position()) == sky([], [3, 7, 11, 12, 13, 14])


@pytest.mark.parametrize(
    ("stars", "clouds", "broken"),
    [
        # The moon on cell 5 is lit from above only, and is judged once its line is full.
        ([1], [9], ()),
        ([13], [9], (5,)),
        ([13], [], ()),
        ([0], [0], (0,)),
    ],
)
def test_moonlight_blames_a_wrongly_lit_moon_and_a_shared_cell(stars, clouds, broken):
    puzzle = Moonlight(board=board_for("square:size=4"), moons=((5, 1),))
    assert puzzle.errors(Position(sky(stars, clouds))).broken == broken


def test_removing_a_piece_frees_only_the_marks_that_no_other_piece_needs():
    assists = replace(MOONLIGHT, clouds=()).assists
    marks = sky([1, 2, 8, 14], [0])
    before, after = Position(sky([0, 10]), marks), Position(sky([10]), marks)
    assert assists.freed(before, after) == sky([1], [0])
    assert assists.freed(before, before) == 0


@pytest.mark.parametrize(
    ("click", "on_empty", "on_star", "on_mark"),
    [
        ("primary", "star", "empty", "star"),
        ("secondary", "mark", "mark", "empty"),
        ("middle", "empty", "empty", "empty"),
    ],
)
def test_a_click_changes_its_own_cell_and_no_other(click, on_empty, on_star, on_mark):
    states = {"empty": Position(1, 2), "star": Position(1 | 8, 2), "mark": Position(1, 2 | 8)}
    found = [STARS.change_cell(position, 3, click, None) for position in states.values()]
    assert found == [states[on_empty], states[on_star], states[on_mark]]
