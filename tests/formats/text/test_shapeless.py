import json

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.recognition import read_text
from starbattle3d.formats.text.writing import write_text
from tests.support import answer

GRID = "..####\n.#.###\n.....#\n...##.\n##...#\n....#."
STARS = [0, 8, 16, 19, 27, 35]
BLOCKED = {cell for cell, sign in enumerate(GRID.replace("\n", "")) if sign == "#"}


def joined(separator, grid=GRID):
    return "\n".join(map(separator.join, grid.split()))


def read(text, **given):
    (outcome,) = read_text(text, ReadOptions(**given))
    return outcome


FORMS = {
    "plain": GRID,
    "windows": "\ufeff" + GRID.replace("\n", " \r\n") + "\r\n",
    "titled": f"My puzzle\n\n{GRID}",
    "numbered": f"#12\n{GRID}",
    "fenced": f"```\n{GRID}\n```",
    "spaces": joined(" "),
    "commas": joined(","),
    "tabs": joined("\t"),
    "empty cells": joined(",").replace(".", ""),
    "emoji": GRID.replace(".", "⬜").replace("#", "⬛"),
    "puzzlekit": "6 6 1\n" + joined(" ").replace(".", "-").replace("#", "@"),
}


@pytest.mark.parametrize("stars", [None, 1])
@pytest.mark.parametrize("game", [None, "star-battle"])
@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_puzzle(text, game, stars):
    puzzle = read(text, game=game, stars=stars)
    assert (puzzle.regions, puzzle.board.blocked, puzzle.line_stars) == ((), BLOCKED, 1)
    assert answer(puzzle) == STARS


@pytest.mark.parametrize("sign", "xX@*")
def test_other_signs_block_a_cell_when_the_game_is_named(sign):
    assert read(GRID.replace("#", sign), game="star-battle") == read(GRID)


@pytest.mark.parametrize(
    ("text", "given"),
    [
        (GRID, {"game": "akari"}),
        (GRID.replace("#", "1", 1), {}),
        (GRID + "\n......", {}),
    ],
    ids=["asked", "a number", "oblong"],
)
def test_it_is_an_akari_if_it_can_be_nothing_else(text, given):
    assert read(text, **given).game == "akari"


@pytest.mark.parametrize(
    ("text", "stars"),
    [(GRID, 2), ("....\n....\n....\n....", None), ("#.##\n###.\n.###\n##.#", None)],
    ids=["other stars", "neither unique", "both unique"],
)
def test_the_game_is_asked_for_unless_one_reading_alone_is_unique(text, stars):
    games = []
    assert "say which with --game" in str(read(text, stars=stars, doubt=games.extend))
    assert games == ["akari", "star-battle"]


def test_the_choice_is_announced():
    notes = []
    read(GRID, warn=notes.append)
    assert "taken for a shapeless Star Battle" in notes[0]
    assert not any("regions" in note for note in notes)


def test_a_stray_sign_is_named():
    error = read(GRID.replace("#", "3", 1), game="star-battle")
    assert "'3' in row 1, column 3" in str(error)


@pytest.mark.parametrize("name", ["native", "grid"])
def test_it_is_written_and_read_back(name):
    assert read(write_text(read(GRID), name)) == read(GRID)


@pytest.mark.parametrize("name", ["puzzlink", "pzprv3", "sbn"])
def test_formats_of_borders_refuse_it(name):
    with pytest.raises(InputError, match="cannot hold a shapeless puzzle"):
        write_text(read(GRID), name)


def test_the_blocked_cells_are_stored_and_are_part_of_the_identity():
    one, other = read(GRID), read(GRID[::-1])
    assert one.clues() == other.clues()
    assert one.identity != other.identity
    assert set(json.loads(write_text(one, "native"))["board"]["blocked"]) == BLOCKED
