"""A plain Akari grid is read as it was meant, or the doubt is named."""

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, library, read_text
from starbattle3d.formats.text.writing import write_text
from tests.support import read_one

ROWS = [".1...", "....#", ".....", "2...0", "...#."]
UNIQUE = ["....1.", "......", ".#2..#", "2.1..1", "......"]
GRID = "\n".join(ROWS)
EXPECTED = read_one("5x5:a1gBe2c0cBa").identity


def sheet(rows, separator=",", white="."):
    return "\n".join(separator.join(white if c == "." else c for c in row) for row in rows)


def heard(text):
    warnings = []
    return list(read_text(text, ReadOptions(warn=warnings.append))), " ".join(warnings)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("titles", [("1", "2"), ("1.", "2."), ("#1234", "#1243"), ("2024", "2025")])
def test_numbers_are_titles(titles, gap):
    found, _ = heard(gap.join(f"{title}\n{GRID}" for title in titles))
    assert [(p.title, p.identity) for p in found] == [(t.strip("#"), EXPECTED) for t in titles]


@pytest.mark.parametrize(
    "date", ["23.11.2023", "01.01.2021", "28.07.2019", "2024.01.13", "1.2.2020"]
)
def test_a_date_as_wide_as_the_grid_is_a_title(date):
    grid = write_text(library()["akari-square-10-001"].load(), "grid")
    puzzle = read_one(f"{date}\n{grid}")
    assert (puzzle.title, puzzle.identity) == (date, read_one(grid).identity)


def test_numbers_that_could_be_walls_separate_unique_puzzles():
    puzzles = [library()[f"akari-square-7-00{n}"].load() for n in (1, 2)]
    text = "\n".join(f"#00001{n}\n{write_text(p, 'grid')}" for n, p in enumerate(puzzles))
    assert [p.identity for p in read_text(text)] == [p.identity for p in puzzles]


def test_a_line_that_could_be_a_title_or_walls_is_settled_by_solving():
    (puzzle,), warnings = heard("12.03.\n" + "\n".join(UNIQUE))
    assert (puzzle.title, puzzle.identity) == ("12.03.", read_one("\n".join(UNIQUE)).identity)
    assert "may be a title or a row" in warnings
    with pytest.raises(InputError, match=r"line 1: '#000' may be a title or a row"):
        read_one("#000\n" + "....\n" * 5 + "...#")


def test_walls_that_look_like_a_title_are_written_so_that_they_read_back():
    puzzle = read_one("4x5:B124p")
    assert read_one(write_text(puzzle, "grid")) == puzzle


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("title", ["", "Monday\n", "Monday,,,,\n,,,,\n"])
def test_empty_cells_are_white(separator, title):
    text = title.replace(",", separator) + sheet(ROWS, separator, white="")
    assert read_one(text).identity == EXPECTED


@pytest.mark.parametrize("turn", [0, 1, 4])
def test_a_white_row_may_be_anywhere_among_empty_cells(turn):
    rows = ROWS[turn:] + ROWS[:turn]
    assert read_one(sheet(rows, white="") + "\n") == read_one("\n".join(rows))


@pytest.mark.parametrize("turn", [2, 3])
def test_a_square_draft_is_not_passed_over_for_a_unique_part_of_it(turn):
    with pytest.raises(InputError, match="may be white cells, or only a margin"):
        read_one(sheet(ROWS[turn:] + ROWS[:turn], white="") + "\n")


def test_the_margins_of_a_sheet_are_left_out():
    puzzle = library()["akari-square-10-001"].load()
    rows = ["." * 11, *("." + row for row in write_text(puzzle, "grid").split())]
    assert read_one(sheet(rows, white="")).identity == puzzle.identity


@pytest.mark.parametrize("separator", ",;\t")
def test_an_empty_row_among_dots_is_white_or_a_gap(separator):
    lines, empty = sheet(ROWS, separator).split("\n"), separator * 4
    draft = sheet(["#....", ".....", "_____", ".....", "....1"], separator)
    assert read_one(draft.replace("_", "")) == read_one(draft.replace("_", "."))
    puzzle = library()["akari-square-10-001"].load()
    large = sheet(write_text(puzzle, "grid").split(), separator).split("\n")
    # This puzzle is unique with a white row there too.
    with pytest.raises(InputError, match="empty row on line 3 may be white"):
        read_one("\n".join([*large[:2], separator * 9, *large[2:]]))
    with pytest.raises(InputError, match="empty row on line 3 may be white"):
        read_one("\n".join([*lines[:2], empty, lines[3]]))


@pytest.mark.parametrize(("separator", "white"), [(",", "."), (",", ""), ("\t", ""), ("  ", ".")])
@pytest.mark.parametrize(
    ("header", "index"), [("01234", "01234"), ("ABCDE", "12345"), ("01234", ""), ("", "12345")]
)
def test_the_labels_of_a_table_are_not_walls(header, index, separator, white):
    rows = [index[n : n + 1] + row for n, row in enumerate(ROWS)]
    top = separator * bool(index) + separator.join(header) + "\n" if header else ""
    (puzzle,), warnings = heard(top + sheet(rows, separator, white))
    assert puzzle.identity == EXPECTED
    assert "labels" in warnings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n".join(["\n".join(row * 3 for row in ROWS)] * 2), "may separate 2 puzzles"),
        ("\n\n\n\n".join(["\n\n".join(ROWS)] * 2), "may separate 2 puzzles"),
        ("\n\n".join([sheet(ROWS, white="")] * 2), "may separate 2 puzzles"),
        (sheet(ROWS, white="").replace("2", "7"), "line 4: '7' in column 1"),
        (sheet(ROWS, white="").replace("2,", "2"), "line 4: the row has 4 cells"),
        (sheet([*ROWS[:2], "....."], white=""), "may be white cells, or only a margin"),
        (f"#0010\n{GRID}\n#0011\n{GRID}", "'#0010' may be a title or a row"),
        (sheet([row + "." for row in ROWS], white=""), "at the edge may be white"),
        (sheet(ROWS, white="").replace("\n", "\nNotes,,,,\n", 1), "words on line 2 are inside"),
        ("0,0,1,1,1\n2,,1,1,1\n2,2,3,3,1\n2,4,4,3,1\n4,4,4,4,1", "nothing in column 2"),
    ],
    ids=range(10),
)
def test_a_doubt_or_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_one(text)
