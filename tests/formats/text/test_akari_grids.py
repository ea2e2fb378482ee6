"""A plain Akari grid is read as it was meant, or the doubt is named."""

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import Given, read_text
from starbattle3d.formats.text.writing import write_text
from tests.support import read_one

ROWS = [".1...", "....#", ".....", "2...0", "...#."]
GRID = "\n".join(ROWS)
EXPECTED = read_one("5x5:a1gBe2c0cBa").identity


def sheet(rows, separator=",", white="."):
    return "\n".join(separator.join(white if c == "." else c for c in row) for row in rows)


def heard(text):
    warnings = []
    return list(read_text(text, Given(warn=warnings.append))), " ".join(warnings)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "titles", [("1", "2"), ("1.", "2."), ("#1234", "#1243"), ("#0010", "#0011"), ("2024", "2025")]
)
def test_numbers_are_titles(titles, gap):
    found, _ = heard(gap.join(f"{title}\n{GRID}" for title in titles))
    assert [(p.title, p.identity) for p in found] == [(t.strip("#"), EXPECTED) for t in titles]


@pytest.mark.parametrize(
    "date", ["23.11.2023", "01.01.2021", "28.07.2019", "2024.01.13", "1.2.2020"]
)
def test_a_date_as_wide_as_the_grid_is_a_title(date):
    grid = "\n".join(row * 2 for row in ROWS * 2)
    puzzle = read_one(f"{date}\n{grid}")
    assert (puzzle.title, puzzle.identity) == (date, read_one(grid).identity)


def test_a_title_that_could_be_walls_is_remarked_on():
    assert "taken for a title" in heard(f"#0010\n{GRID}")[1]
    (puzzle,), warnings = heard("\n".join(["#0010", *ROWS[1:]]))
    assert len(puzzle.board) == 25
    assert "taken for a row" in warnings


def test_walls_that_look_like_a_title_are_written_so_that_they_read_back():
    puzzle = read_one("4x5:B124p")
    assert read_one(write_text(puzzle, "grid")) == puzzle


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("title", ["", "Monday\n", "Monday,,,,\n,,,,\n"])
def test_empty_cells_are_white(separator, title):
    (puzzle,), warnings = heard(title.replace(",", separator) + sheet(ROWS, separator, white=""))
    assert puzzle.identity == EXPECTED
    assert "5 wide and 5 high" in warnings


@pytest.mark.parametrize("turn", range(5))
def test_a_white_row_may_be_anywhere_among_empty_cells(turn):
    rows = ROWS[turn:] + ROWS[:turn]
    assert read_one(sheet(rows, white="") + "\n") == read_one("\n".join(rows))


@pytest.mark.parametrize("separator", ",;\t")
def test_an_empty_row_among_dots_is_white_only_if_the_square_lacks_it(separator):
    lines, empty = sheet(ROWS, separator).split("\n"), separator * 4
    assert read_one("\n".join([*lines[:2], empty, *lines[3:]])).identity == EXPECTED
    assert read_one("\n".join([*lines[:1], empty, *lines[1:]])).identity == EXPECTED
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
        (sheet([row + "." for row in ROWS], white=""), "empty column may be white"),
        (sheet(ROWS, white="").replace("\n", "\nNotes,,,,\n", 1), "words on line 2 are inside"),
        ("0,0,1,1,1\n2,,1,1,1\n2,2,3,3,1\n2,4,4,3,1\n4,4,4,4,1", "nothing in column 2"),
    ],
    ids=range(9),
)
def test_a_doubt_or_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_one(text)
