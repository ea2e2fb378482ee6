"""A reader accounts for all of its input, or refuses and names the line."""

import pytest

from starbattle3d.errors import InputError, VariantError
from starbattle3d.formats import ReadOptions, library, load, read_text
from starbattle3d.formats.text.writing import write_text
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget
from tests.support import SMALL_LINK, answer, corpus_path, read_one

ROWS = ["....1.", "......", ".#2..#", "2.1..1", "......"]
BULBS = [0, 5, 8, 15, 19, 22, 24]


def sample(name, **given):
    (loaded,) = load(str(corpus_path("../inputs") / name), ReadOptions(**given))
    return loaded.puzzle()


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("akari-date-or-row.txt", BULBS),
        ("akari-spaced-trailing.txt", BULBS),
        ("akari-spaced-blank-line.txt", BULBS),
        ("akari-header-hash.txt", [3, 6, 7, 12, 15, 23, 33, 36, 42, 46, 48]),
    ],
)
def test_samples_that_are_read(name, cells):
    assert answer(sample(f"open/{name}")) == cells


@pytest.mark.parametrize(
    ("name", "game", "cause"),
    [
        ("akari-first-row-remark.txt", None, r"line 1: '\(top\)' stands beside a row"),
        ("akari-second-row-remark.txt", None, r"line 2: '\(top\)' stands beside a row"),
        ("akari-letters.txt", None, "a dot is a white cell"),
        ("akari-letters.txt", "akari", "line 1: 'E' .* a dot is a white cell"),
        ("akari-coordinates.txt", None, "list of coordinates"),
        ("regions-coordinates.txt", None, "list of coordinates"),
        ("board.html", None, "kind of file is not read; give .* Penpa"),
        ("two-links.txt", None, "puzzle 2 of this line, the link is cut off"),
    ],
)
def test_samples_that_get_one_refusal(name, game, cause):
    with pytest.raises(InputError, match=cause):
        sample(f"open/{name}", game=game)


@pytest.mark.parametrize(("encoding", "title"), [("cp1251", "Задача 1"), ("cp1252", "Niño")])
def test_samples_in_old_encodings(encoding, title):
    plain = sample(f"open/enc-{encoding}.txt")
    assert (plain.identity, "\ufffd" in plain.title) == (read_one(SMALL_LINK).identity, True)
    assert sample(f"open/enc-{encoding}.txt", encoding=encoding).title == title


def test_the_sample_grids_keep_their_sizes():
    found = {
        path.stem: [
            None if isinstance(outcome, InputError) else len(outcome.board)
            for _, outcome in load(str(path))
        ]
        for path in corpus_path("../inputs/akari-grids").iterdir()
    }
    assert found == {
        "date-title": [100],
        "date-title-2": [100],
        "empty-cells": [25],
        "empty-row": [25],
        "hash-title": [25],
        "header-and-index": [16],
        "two-hash-titles": [25, 25],
        "two-numbered": [100, 100],
        "two-with-a-gap": [None],
    }


def test_the_only_number_of_stars_that_fits_need_not_be_given():
    puzzle = sample("open/several-solutions.json")
    assert (puzzle.line_stars, decide(puzzle.model(), Budget()).status) == (1, "multiple")


def test_a_number_of_stars_is_never_guessed_for_text():
    numbers, stripes = [], "\n".join(label * 9 for label in "ABCDEFGHI")
    with pytest.raises(InputError, match="--stars"):
        read_one(stripes, ReadOptions(guess_stars=True, doubt_stars=numbers.extend))
    assert numbers == [1, 2]


@pytest.mark.parametrize("place", range(1, 5))
def test_words_between_rows_are_refused_at_their_line(place):
    with pytest.raises(InputError, match=f"line {place + 1}"):
        read_one("\n".join([*ROWS[:place], "a remark", *ROWS[place:]]))


def test_a_title_separates_oblong_puzzles_that_are_each_unique():
    grid = "\n".join(ROWS)
    found = read_text(f"One\n{grid}\nTwo\n{grid}")
    assert [(p.title, answer(p)) for p in found] == [("One", BULBS), ("Two", BULBS)]


def test_a_grid_that_may_be_cut_off_needs_its_game_named():
    rows = write_text(library()["akari-square-7-001"].load(), "grid").split()
    with pytest.raises(InputError, match="may be cut off: it is 7 wide and only 6 high"):
        read_one("\n".join(rows[:-1]))
    assert len(read_one("\n".join(rows[:-1]), ReadOptions("akari")).board) == 42


@pytest.mark.parametrize("text", ["{}", "Monday: {}", "A title\n{}"])
def test_a_variant_is_refused_as_a_variant(text):
    (loaded,) = load(text.format("https://puzz.link/p?starbattle/v:/5/5/1/8hdho6ci"))
    with pytest.raises(VariantError, match="v:"):
        loaded.puzzle()
