"""What is a title, and what is part of a puzzle."""

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, read_text
from starbattle3d.formats.text.writing import write_text
from tests.support import SMALL_LINK, read_one

STAR, AKARI = "AABBB\nCCBBB\nCCDDB\nCEEDB\nEEEEB", "2.1#\n....\n.0.."
SBN = "551W4HR6QPG"


@pytest.mark.parametrize("grid", [STAR, AKARI, AKARI.replace("", ",").replace("\n,", "\n")[1:]])
@pytest.mark.parametrize(
    "heading",
    [
        "Star Battle\nby Ann",
        "Puzzle 1\nDifficulty: hard",
        "Title\nStars: 1",
        "Easy",
        "Puzzle 7x7: hard",
        "# Exported: 2016-04-08\n# Source: a club",
        "One two\nthree four\nfive six",
    ],
)
def test_lines_of_words_are_a_title(heading, grid):
    puzzle = read_one(f"{heading}\n{grid}")
    assert puzzle.identity == read_one(grid).identity
    assert puzzle.title == heading.splitlines()[0].strip("# ")


@pytest.mark.parametrize("game", [None, "akari"])
@pytest.mark.parametrize("row", ["2.1x", "o...", "5.1#", "2#1x", "-.1#", "…#", "2.x"])
def test_a_faulty_first_row_is_not_a_title(row, game):
    first = next(read_text(f"{row}\n....\n.0..", ReadOptions(game)))
    assert isinstance(first, InputError)
    assert str(first).startswith("line 1")


def test_a_grid_one_cell_wide_keeps_its_first_row():
    puzzle = read_one("akari/1/3/1h")
    assert read_one(write_text(puzzle, "grid")) == puzzle


def test_a_broken_puzzle_is_never_the_title_of_another():
    for broken in f"Monday: {SMALL_LINK[:-1]}", "AABBB\nCCBBB":
        assert isinstance(next(read_text(f"{broken}\n{SMALL_LINK}")), InputError)
    for end in range(12, len(SMALL_LINK)):
        with pytest.raises(InputError, match="puzzle 2 of this line"):
            read_one(f"{SMALL_LINK} {SMALL_LINK[:end]}")


def test_no_line_of_a_list_is_lost_to_a_note_or_a_space():
    lines = f"{SBN} # easy", f"Monday: {SMALL_LINK}", "551W4HR 6QPG", f"{SBN} {SBN}", SBN
    for turn in range(len(lines)):
        found = list(read_text("\n".join(lines[turn:] + lines[:turn])))
        found = found[-turn:] + found[:-turn]
        titles = [None if isinstance(item, InputError) else item.title for item in found]
        assert titles == ["easy", "Monday", None, None, ""]


def test_capitalised_rows_are_not_titles():
    found = list(read_text(f"{STAR}\n\n{STAR}".title()))
    assert found == [read_one(STAR)] * 2


def test_a_first_row_that_is_too_long_is_not_a_title():
    (outcome,) = read_text("AABBB\nCCBB\nCCDD\nCEED\nEEEE")
    assert "row 2 has 4 cells, not 5" in str(outcome)
