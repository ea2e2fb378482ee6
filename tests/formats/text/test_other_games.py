"""Reading Akari and Moonlight."""

from dataclasses import replace

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, library, load_file, to_native
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget
from tests.support import SAMPLES, read_one

AKARI = "3 4\n2 - 1 x\n- - - -\n- 0 - -"
MOON = "3 3\n- - -\n- - 6\n0 - -"
MOON_WITH_GIVENS = "3 3\ns - x\n- - 6\n0 - -"
MOON_SOLUTION = {"stars": [0, 4, 8], "clouds": [2, 3, 7]}


@pytest.mark.parametrize(
    ("text", "solution"),
    [(AKARI, {"bulbs": [1, 4, 11]}), (MOON, MOON_SOLUTION), (MOON_WITH_GIVENS, MOON_SOLUTION)],
)
def test_puzzlekit_text(text, solution):
    puzzle = read_one(text)
    (only,) = decide(puzzle.model(), Budget()).solutions
    assert puzzle.cells_by_piece(only) == solution


def test_given_pieces_are_kept():
    assert read_one(MOON_WITH_GIVENS).cells_by_piece(0) == {"stars": [0], "clouds": [2]}


@pytest.mark.parametrize("game", ["akari", "moonlight"])
def test_text_that_fits_both_games_needs_to_be_told(game):
    text = "4 4\n- - - -\n- 0 - -\n- - - -\n- - - -"
    with pytest.raises(InputError, match="--game"):
        read_one(text)
    assert read_one(text, ReadOptions(game)).game == game


def test_a_token_of_the_other_game_is_located():
    with pytest.raises(InputError, match="'6' in row 2, column 3"):
        read_one(MOON, ReadOptions("akari"))


@pytest.mark.parametrize(
    "link",
    [
        "https://puzz.link/p?akari/4/3/71.ka",
        "http://pzv.jp/p.html?lightup/4/3/71.ka/",
        "bijutsukan/4/3/2g1.k0h",
    ],
)
def test_akari_links(link):
    assert read_one(link) == read_one(AKARI)


def test_the_last_number_of_a_link_may_overshoot():
    assert read_one("akari/2/2/ib").numbers == ((3, 1),)


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("71.k", "cut off.* 12 cells.* 9"),
        ("71.kag", "too long"),
        ("71.ka0", "too long"),
        ("2f1.ka", "character 2 .*'f'"),
        ("71/ka", "character 3"),
    ],
)
def test_broken_akari_links(body, fault):
    with pytest.raises(InputError, match=fault):
        read_one(f"akari/4/3/{body}")


@pytest.mark.parametrize("text", [AKARI, MOON, MOON_WITH_GIVENS])
def test_the_native_file_loses_nothing(text):
    puzzle = replace(read_one(text), title="Été", difficulty="easy", score=3)
    assert read_one(to_native(puzzle)) == puzzle


@pytest.mark.parametrize(("name", "text"), [("akari", AKARI), ("moonlight", MOON_WITH_GIVENS)])
def test_version_1_files_open(name, text):
    assert next(load_file(SAMPLES / f"{name}-v1.json")).puzzle() == read_one(text)


def test_each_game_is_numbered_from_one():
    assert [library()[f"moonlight-{n:03}"].number for n in range(1, 501)] == list(range(1, 501))
    assert min(e.number for e in library().values() if e.game == "akari") == 1
