"""What a page says is true of the figure that it prints, and nothing is left unsaid."""

import dataclasses
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from starbattle3d.builders import presets
from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.formats import library
from starbattle3d.limits import MAX_NOTE
from tests.exporting.paper.reading import SVG, boards, cells, of_class, texts
from tests.support import ROWS_AS_REGIONS, read_one

DIRECTIONS = re.compile(
    r"\b(rows?|columns?|across|down|up|top|bottom|left|right|above|below|clockwise)\b"
)
# These stay true however the figure is turned.
ANY_WAY_UP = re.compile(
    "up to a wall|run right round|straight across the hole|both clockwise and anticlockwise"
    "|left and right in turn"
)


def one_for_each_game(preset):
    entries = {entry.game: entry for entry in library().values() if entry.geometry == preset}
    return [entry.load() for entry in entries.values()]


def runs_across(steps):
    """Leaves out the jumps, where a line goes over a seam."""
    lengths = np.linalg.norm(steps, axis=1)
    across, down = abs(steps[lengths < 2.5 * np.median(lengths)]).sum(axis=0)
    return across > down


@pytest.mark.parametrize("preset", presets())
def test_rows_run_across_the_page_and_columns_down_it(preset):
    puzzles = one_for_each_game(preset)
    board = puzzles[0].board
    kinds = {line.kind for line in board.lines}
    if "column" not in kinds:
        words = " ".join([board.line_rule, *(f"{p.goal} {p.rules}" for p in puzzles)])
        # Rows of hexagons run in three directions, as their rule says.
        allowed = {"row", "rows"} if "in three directions" in words else set()
        assert set(DIRECTIONS.findall(ANY_WAY_UP.sub("", words))) <= allowed
        return
    for per_page in 1, 2, 4, 6:
        pages = compose(puzzles, Printing(per_page=per_page, answers=True)).pages
        figures = [figure for page in pages for figure in boards(page)]
        assert len(figures) >= 2 * len(puzzles)
        for figure in figures:
            middles = {cell: corners.mean(axis=0) for cell, corners in cells(figure)[::-1]}
            for line in board.lines:
                steps = np.diff([middles[cell] for cell in line.cells], axis=0)
                assert runs_across(steps) == (line.kind == "row"), (per_page, line)
        if not board.surface.flat:
            (diagram, *_) = of_class(ElementTree.fromstring(pages[0].svg()), "diagram")
            strokes = [p.get("d") for p in diagram.iter(f"{SVG}path") if p.get("fill") == "none"]
            firsts = [np.array(d.split("M")[1].split(), float).reshape(-1, 2) for d in strokes]
            assert [runs_across(points[-1:] - points[:1]) for points in firsts] == [
                board.lines[index].kind == "row" for index in board.lines_through[0]
            ]


@pytest.mark.parametrize("name", ["mobius-18-001", "mobius-two-sided-001", "klein-6-001"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_the_diagram_shows_both_places_of_a_line_that_a_twist_brings_back(name, per_page):
    page = compose([library()[name].load()], Printing(per_page=per_page)).pages[0]
    (diagram,) = of_class(ElementTree.fromstring(page.svg()), "diagram")
    strokes = [p.get("d") for p in diagram.iter(f"{SVG}path") if p.get("fill") == "none"]
    assert sorted(stroke.count("M") for stroke in strokes) == [1, 2]


def test_a_grid_whose_short_lines_do_not_count_says_so():
    puzzle = library()["square-6-001"].load()
    rule = "Those with fewer than 6 cells do not count."
    board = dataclasses.replace(puzzle.board, lines=puzzle.board.lines[1:], line_rule=rule)
    (page,) = compose([dataclasses.replace(puzzle, board=board)], Printing()).pages
    assert rule in " ".join(texts(page))


def test_a_solution_that_is_one_of_several_is_not_printed_as_the_answer():
    puzzle, doubt = read_one(ROWS_AS_REGIONS), "This puzzle has several solutions."
    pages = compose([puzzle], Printing(answers=True)).pages
    assert [doubt in texts(page) for page in pages] == [False, True]
    assert doubt in texts(compose([puzzle], Printing(solution=True)).pages[0])


@pytest.mark.parametrize("name", ["cube-4-001", "mobius-18-001"])
@pytest.mark.parametrize("flood_fill", [False, True])
def test_grey_dashes_are_spoken_of_only_where_they_are_printed(name, flood_fill):
    pages = compose([library()[name].load()], Printing(flood_fill=flood_fill)).pages
    folds = ['class="fold"' in page.svg() for page in pages]
    assert ["grey dashes" in " ".join(texts(page)) for page in pages] == folds
    assert any(folds) != flood_fill


def test_the_longest_note_is_printed_whole_in_the_smallest_box():
    note = ("WWW MMM " * MAX_NOTE)[: MAX_NOTE - 4] + " end"
    puzzle = dataclasses.replace(library()["polar-6-001"].load(), note=note)
    (page,) = compose([puzzle], Printing(per_page=6)).pages
    assert note.replace(" ", "") in "".join(texts(page)).replace(" ", "")
