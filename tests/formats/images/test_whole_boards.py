"""A picture gives each of its boards whole, with only the player's marks, or says why not."""

import json
import random
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load_content
from starbattle3d.formats.images.candidates import Candidate
from starbattle3d.formats.images.choose import settle
from starbattle3d.formats.images.reading import Doubt
from starbattle3d.formats.text.squares import grid_star_battle
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget
from tests.formats.images.drawn import KINDS, board, page_of, random_marks, saved, shelves
from tests.support import answer, corpus_path

CELL = 30


def outcomes(content, **given):
    content = content if isinstance(content, bytes) else saved(content, compress_level=1)
    return [loaded.outcome for loaded in load_content("", content, ReadOptions(**given))]


def some(kind, chance, sides=range(6, 11)):
    sizes = sorted(name for name in shelves(kind) if int(name.split("-")[1]) in sides)
    puzzle = chance.choice(shelves(kind)[chance.choice(sizes)]).load()
    return replace(puzzle, title="", note="", difficulty=None, score=None)


def from_rows(rows, stars=1):
    return grid_star_battle(len(rows), "".join(rows), stars)


def shared(name):
    return corpus_path(f"../inputs/open/{name}").read_bytes()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("answer-in-black.png", "black cells seem to be the answer"),
        ("akari-last-row-covered.png", "cut off or covered at the bottom"),
        ("cut-off-board.png", "only a part of a Star Battle"),
    ],
)
def test_pictures_that_hide_a_part_are_refused_with_the_cause(name, cause):
    (error,) = outcomes(shared(name))
    assert cause in str(error)


FRUIT = (
    "AAAAABCCCC AADDABBBCC AEDAAADCCC EEDDDDDCCC FEGGGDDHCC "
    "FFFGGGGHCH FFFGGGGHHH FFFFGGHHHH FIIFFGJJHH IIIIJJJJJH"
)
NUMBERED = (
    "AAAABBBCC AAADDDBCC AAAADDBCC AADDDEFFG AAADDEEFG HHHHDDEEG HHHIDEEGG HHHIDDEEE HIIIIEEEE"
)
ORDINARY = {
    "region-numbers-in-cells.png": (NUMBERED, 1, 0, 0),
    "dark-edge-to-edge-1.jpg": ("ABBBBC AABDDC ABBBDD AADDDE AAFFEE FFFEEE", 1, 0, 0),
    "dark-edge-to-edge-2.jpg": ("AABBCC AABCCC DABBBC DADBEE DADDEF DDDEEF", 1, 0, 0),
    "big-pieces-1.png": (FRUIT, 2, 13, 56),
    "big-pieces-2.png": (FRUIT, 2, 13, 56),
}


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_screenshots_are_read(name):
    rows, stars, *marks = ORDINARY[name]
    (puzzle,) = outcomes(shared(name))
    assert puzzle == from_rows(rows.split(), stars)
    assert [mask.bit_count() for mask in puzzle.progress] == marks


def test_a_page_of_twelve_gives_twelve():
    puzzles = outcomes(shared("page-of-twelve.png"))
    assert puzzles == list(map(from_rows, json.loads(shared("page-of-twelve.right.json"))))
    assert not any(any(puzzle.progress) for puzzle in puzzles)


def spoilt(image, count, sides, cells, cover):
    """The board on a page, with some cells cut from the sides, or covered if there is a colour."""
    pixels = np.pad(image, [(CELL, CELL), (CELL, CELL), (0, 0)], mode="edge")
    depth = (len(pixels) - count * CELL) // 2 + round(cells * CELL)
    for side in sides:
        pixels = np.rot90(pixels, side).copy()
        if cover:
            pixels[:depth] = cover
        pixels = np.rot90(pixels if cover else pixels[depth:], -side)
    return Image.fromarray(pixels)


@pytest.mark.parametrize("cover", [None, (200, 205, 215)], ids=["cut", "covered"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_part_of_a_board_is_never_taken_for_a_board(kind, cover):
    chance = random.Random(f"{kind} {cover}")
    for sides in [0], [1], [2], [3], [0, 1], [2, 3]:
        puzzle = some(kind, chance, range(7, 11))
        image = board(puzzle, kind, chance, CELL, dark=chance.random() < 0.3)
        cells = chance.choice([0.6, 0.8, 0.95, 1, 1.5, 2])
        image = spoilt(image, round(len(puzzle.board) ** 0.5), sides, cells, cover)
        (outcome,) = outcomes(image, stars=puzzle.star_number)
        assert isinstance(outcome, InputError) or outcome == puzzle, (sides, cells)


@pytest.mark.parametrize(("side", "name"), list(enumerate(["top", "right", "bottom", "left"])))
def test_a_cut_akari_names_the_side_and_the_window_still_gets_it(side, name):
    chance = random.Random(side)
    image = spoilt(board(some("akari", chance, [7]), "akari", chance, CELL), 7, [side], 0.7, None)
    assert f"cut off or covered at the {name}" in str(*outcomes(image))
    readings = []
    outcomes(image, guess_stars=True, pictured=readings.append)
    assert "cut off" in readings[0].fault


def test_a_page_gives_all_its_boards_in_order_and_an_error_in_the_place_of_a_bad_one():
    chance = random.Random(3)
    kinds = ["borders", "akari", "both"] * 3 + ["borders"]
    puzzles = [some(kind, chance, [7]) for kind in kinds]
    images = [board(p, kind, chance, 24) for p, kind in zip(puzzles, kinds, strict=True)]
    images[0] = board(replace(puzzles[0], regions=()), "borders", chance, 24)
    smudge = (images[3].width - 7 * 24) // 2 + 3
    smudge = smudge, smudge, images[3].width - smudge, images[3].height - smudge
    images[3].paste(images[3].filter(ImageFilter.GaussianBlur(12)).crop(smudge), smudge)
    page = page_of(images, 3)
    found = outcomes(page.crop((0, 0, page.width, page.height - 130)))
    causes = {0: "no regions or walls", 3: "rows and columns are unclear", 9: "cut off"}
    assert len(found) == len(puzzles)
    for number, (outcome, puzzle) in enumerate(zip(found, puzzles, strict=True)):
        assert causes[number] in str(outcome) if number in causes else outcome == puzzle


@pytest.mark.parametrize("gap", [8, CELL])
def test_boards_whose_lines_are_in_step_stay_apart(gap):
    chance = random.Random(gap)
    puzzles = [some("borders", chance, [6]) for _ in range(4)]
    images = [board(puzzle, "borders", random.Random(1), CELL) for puzzle in puzzles]
    margin = (images[0].width - 6 * CELL) // 2 - 2
    images = [image.crop((margin, margin, *[image.width - margin] * 2)) for image in images]
    assert outcomes(page_of(images, 2, gap - 4 * (gap == CELL))) == puzzles


@pytest.mark.parametrize("each_cell", [True, False])
@pytest.mark.parametrize("alphabet", [digits, ascii_uppercase, ascii_lowercase])
def test_numbers_and_letters_are_not_marks(alphabet, each_cell):
    chance = random.Random(alphabet)
    for kind in "colours", "borders", "both":
        puzzle = some(kind, chance)
        labels = [
            (cell, label)
            for region, label in zip(puzzle.regions, alphabet, strict=False)
            for cell in (region if each_cell else region[:1])
        ]
        (found,) = outcomes(board(puzzle, kind, chance, labels=labels))
        assert (found, found.progress) == (puzzle, Position())


@pytest.mark.parametrize("kind", ["colours", "both", "akari"])
def test_a_dark_board_that_fills_the_screen_is_read(kind):
    chance = random.Random(kind)
    for _ in range(3):
        puzzle = some(kind, chance)
        image = board(puzzle, kind, chance, 50, dark=True, framed=False)
        screen = Image.new("RGB", (image.width, 2 * image.height))
        screen.paste(image, (0, image.height // 2))
        ImageDraw.Draw(screen).text((5, image.height // 2 - 40), "Level 12", "white", font_size=30)
        assert outcomes(saved(screen, "JPEG", quality=85)) == [puzzle]


@pytest.mark.parametrize("kind", KINDS)
def test_large_pieces_are_pieces(kind):
    chance = random.Random(kind)
    for dark in False, True:
        puzzle = some(kind, chance)
        marks = random_marks(puzzle, chance)
        (found,) = outcomes(board(puzzle, kind, chance, 50, dark, marks, large=True))
        assert found == puzzle
        assert found.progress == marks


def test_an_answer_in_black_cells_is_not_read_as_blocked_cells():
    puzzle = some("both", random.Random(0), [8])
    image = board(puzzle, "both", random.Random(0), CELL)
    margin = (image.width - 8 * CELL) // 2
    for star in answer(puzzle):
        y, x = (margin + CELL * at for at in divmod(star, 8))
        image.paste("black", (x, y, x + CELL, y + CELL))
    assert "seem to be the answer" in str(*outcomes(image))


def test_a_reading_that_the_solver_does_not_bear_out_is_refused_whatever_is_given():
    chance = random.Random(5)
    akari = some("akari", chance, [7])
    impossible = replace(akari, numbers=tuple((wall, 4) for wall in akari.walls))
    loose = replace(akari, numbers=())
    for puzzle, cause in (impossible, "no solution"), (loose, "several solutions"):
        (error,) = outcomes(board(puzzle, "akari", chance), game="akari")
        assert cause in str(error)
    rows = from_rows([letter * 6 for letter in "ABCDEF"])
    (error,) = outcomes(board(rows, "borders", chance, erased=[(8, 14)]), stars=1)
    assert "several solutions" in str(error)
    assert "the border below row 2, column 3" in str(error)


@pytest.mark.parametrize("cover", [None, (30, 30, 30)])
def test_a_corner_of_a_board_with_no_frame_is_refused_even_if_it_has_one_solution(cover):
    # The solver cannot help here: the corner is a sound puzzle of the library.
    chance = random.Random(2)
    image = board(some("akari", chance, [7]), "akari", chance, CELL, framed=False)
    page = Image.new("RGB", (image.width + 2 * CELL,) * 2, "white")
    page.paste(image, (CELL, CELL))
    ImageDraw.Draw(page).rectangle((CELL - 1, CELL - 1, *[CELL + image.width] * 2), outline="grey")
    assert not isinstance(*outcomes(page), InputError)
    (error,) = outcomes(spoilt(page, 7, [1, 2], 0, cover))
    assert "cover" in str(error)


def test_an_unclear_reading_is_at_fault_if_one_as_likely_has_one_solution_too():
    akari = some("akari", random.Random(5), [7])
    other = some("akari", random.Random(6), [7])
    free, doubts = np.ones(49, bool), (Doubt("the number", (0,)),)
    readings = [Candidate(puzzle, free, doubts) for puzzle in (akari, other)]
    assert not settle(readings[:1], None, Budget(30)).fault
    assert "two ways" in settle(readings, None, Budget(30)).fault
