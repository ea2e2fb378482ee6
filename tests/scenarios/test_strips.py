"""Unrolled lines say what the board says, in Python and on the page."""

from itertools import pairwise
from random import Random

import pytest

from starbattle3d.drawing.unrolled import needs_unrolling
from starbattle3d.formats.library import library
from tests.scenarios.running import InPython, assert_page_agrees

BENT = "cube-4-001", "football-019", "penrose-115-001", "moonlight-cube-4-001", "akari-cube-4-001"


def held(cell, on_strip=False):
    return {"type": "Held", "cell": cell, "on_strip": on_strip}


def strips_of(game):
    return game.controller.screen().unrolled.strips


@pytest.mark.parametrize(
    ("name", "unrolled"),
    [
        *((f"{name}-027", False) for name in ("square-7", "triangles-4", "hexagons-7")),
        *((f"{name}-027", True) for name in ("polar-6", "hyperbolic-4-5", "mobius-18")),
    ],
)
def test_only_lines_that_bend_or_hide_are_unrolled(name, unrolled):
    assert needs_unrolling(library()[name].load().board) == unrolled


def test_a_belt_is_four_faces_with_the_cell_in_hand_near_its_middle():
    puzzle = library()["cube-4-001"].load()
    for cell in range(len(puzzle.board)):
        strips = strips_of(InPython(puzzle).send(held(cell)))
        assert [strip.folds for strip in strips] == [(4, 8, 12)] * 2
        assert all(6 <= strip.cells.index(cell) <= 10 for strip in strips)


@pytest.mark.parametrize("name", BENT)
def test_a_walk_along_the_strips(name):
    puzzle, random = library()[name].load(), Random(name)
    board, regions = puzzle.board, puzzle.scenery.regions
    games = [InPython(puzzle).send(held(random.randrange(len(board)))) for _ in range(12)]
    for length, game in enumerate(games):
        for _ in range(length):
            index, before = random.choice(list(enumerate(strips_of(game))))
            cell = random.choice(before.cells)
            game.send({"type": "Clicked", "cell": cell, "click": "primary", "on_strip": True})
            strips = strips_of(game)
            assert strips[index].cells == before.cells
            shown = [set(strip.cells) for strip in strips]
            assert all(set(board.lines[i].cells) in shown for i in board.lines_through[cell])
            for _, tally in puzzle.focus(cell, game.play.position).lines:
                assert tally in [strip.tally for strip in strips]
            for strip in strips:
                for place, (a, b) in enumerate(pairwise(strip.cells), 1):
                    assert b in board.neighbours[a]
                    assert (place in strip.borders) == any((a in r) != (b in r) for r in regions)
    assert_page_agrees(games)


def test_a_hint_unrolls_the_lines_that_it_names():
    puzzle = library()["cube-4-001"].load()
    game, hint = InPython(puzzle).send(held(0)), {"type": "Commanded", "command": "hint"}
    for _ in range(100):
        page = game.send(hint).controller.page
        if page and (named := [area for area in page.highlights.areas if area.line is not None]):
            break
    assert named
    assert [set(strip.cells) for strip in strips_of(game)] == [set(area.cells) for area in named]
    game.send({"type": "Commanded", "command": "close_hint"})
    assert all(0 in strip.cells for strip in strips_of(game))
