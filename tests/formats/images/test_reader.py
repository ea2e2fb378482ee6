import io
import json
import random
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import starbattle3d
from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load_content
from starbattle3d.formats.text.squares import grid_star_battle
from tests.formats.images.drawn import KINDS, SETTINGS, board, sample, saved, shelves
from tests.support import (
    NO_DISPLAY,
    ROWS_AS_REGIONS,
    SMALL_STARS,
    SMALL_TEXT,
    answer,
    corpus,
    corpus_path,
    read_one,
    run_program,
)

SMALL = read_one(SMALL_TEXT)


def drawn(puzzle=SMALL, kind="borders", **options):
    return board(puzzle, kind, random.Random(1), **options)


def read(content, **given):
    """The puzzle, and the warnings other than that about the number of stars."""
    notes = []
    content = content if isinstance(content, bytes) else saved(content)
    (loaded,) = load_content("shot", content, ReadOptions(warn=notes.append, **given))
    return loaded.puzzle(), [note for note in notes if "number of stars" not in note]


def test_every_published_picture_is_read():
    # Game, cells, stars and walls, as counted in the pictures for which no regions are published.
    counted = {
        "queens_8x8.png": ("star-battle", 64, 1, 0),
        "queens_9x9.jpg": ("star-battle", 81, 1, 0),
        "queens_11x11.png": ("star-battle", 121, 1, 0),
        "Sample_01_8x8x1.png": ("star-battle", 64, 1, 0),
        "star_battle_unsolved.png": ("star-battle", 625, 6, 0),
        "star_battle_shapeless_unsolved.png": ("star-battle", 100, 2, 21),
        "lightup_unsolved.png": ("akari", 100, None, 30),
    }
    entries = corpus("pictures/index.jsonl")
    assert len(entries) == 27
    for entry in entries:
        name = entry["file"]
        puzzle, notes = read(corpus_path(f"pictures/{name}").read_bytes())
        assert not any(puzzle.progress), name
        if name == "queens_8x8.png":
            rows = "AABBBCCC AABBBCCC DABBBCCC DAEEEECC DAEEEEFF DEEGGFFF DHGGGFFF HHHGGFFF"
            assert puzzle == grid_star_battle(8, rows.replace(" ", ""), 1)
            assert "several solutions" in notes.pop()
        assert not notes, name
        if rows := entry.get("regions"):
            assert puzzle == grid_star_battle(len(rows), "".join(rows), 1), name
            assert list(answer(puzzle)) == entry["stars"], name
        else:
            walls = getattr(puzzle, "walls", puzzle.board.blocked)
            found = puzzle.game, len(puzzle.board), puzzle.star_number, len(walls)
            assert found == counted[name]


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("kind", KINDS)
def test_drawn_pictures_are_read_with_their_progress(kind, setting):
    picture = sample(f"{kind} {setting}", kind, setting, widest=10)
    puzzle, notes = read(picture.content)
    assert puzzle.identity == picture.puzzle.identity
    assert (puzzle.progress, notes) == (picture.progress, [])


def _ink_on_nothing(image, colour):
    result = Image.new("RGBA", image.size, colour)
    result.putalpha(ImageOps.invert(ImageOps.autocontrast(image.convert("L"))))
    return saved(result)


def _turned(image, form):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.rotate(90, expand=True), form, exif=exif)


SAVINGS = {
    "palette": lambda image: saved(image.quantize(16)),
    "grey": lambda image: saved(image.convert("L"), "JPEG"),
    "grey with alpha": lambda image: saved(image.convert("LA")),
    "one bit": lambda image: saved(image.convert("L").point(lambda v: 255 * (v > 220), "1")),
    "16 bits": lambda image: saved(Image.fromarray(np.uint16(image.convert("L")) * 256 + 99)),
    "CMYK": lambda image: saved(image.convert("CMYK"), "JPEG"),
    "black on nothing": lambda image: _ink_on_nothing(image, "black"),
    "white on nothing": lambda image: _ink_on_nothing(image, "white"),
    "turned JPEG": lambda image: _turned(image, "JPEG"),
    "turned WebP": lambda image: _turned(image, "WEBP"),
    "no margin": lambda image: saved(
        image.crop(image.convert("L").point(lambda v: v < 99).getbbox())
    ),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_the_way_a_picture_is_saved_makes_no_difference(saving):
    assert read(SAVINGS[saving](drawn())) == (SMALL, [])


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_file_gives_our_error_or_the_puzzle_or_a_warning(form):
    content, chance = saved(drawn(cell=24), form), random.Random(form)
    for length in 14, 40, len(content) // 2:
        with pytest.raises(InputError, match="damaged or cut short"):
            read(content[:length])
    for _ in range(15):
        spoilt = bytearray(content)
        spoilt[chance.randrange(12, len(content))] = chance.randrange(256)
        notes = []
        for _, outcome in load_content("", bytes(spoilt), ReadOptions(stars=1, warn=notes.append)):
            assert isinstance(outcome, InputError) or outcome == SMALL or notes


def test_too_many_pixels_are_refused_from_the_header_alone():
    content = bytearray(saved(Image.new("L", (1, 1))))
    content[16:24] = struct.pack(">II", 20_000, 30_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    with pytest.raises(InputError, match="20,000 by 30,000 is past the limit of 64 million"):
        read(bytes(content))


def test_a_picture_with_no_board_says_so():
    noise = np.random.default_rng(0).integers(0, 256, (300, 400, 3), np.uint8)
    text = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(text).text((9, 9), "Two stars in each row, column and region.\n" * 14, "black")
    for image in Image.fromarray(noise), text, Image.new("RGB", (1, 1)), Image.new("L", (900, 2)):
        with pytest.raises(InputError, match="no board was found"):
            read(image)


def test_an_empty_grid_and_the_wrong_game_are_refused():
    with pytest.raises(InputError, match="a grid of 5 by 5, but no regions or walls"):
        read(drawn(replace(SMALL, regions=())))
    with pytest.raises(InputError, match="--game akari"):
        read(drawn(), game="akari")


@pytest.mark.parametrize("gap", [(7, 12), (13, 14)])
def test_the_solver_closes_a_gap_in_a_border_and_says_where(gap):
    readings = []
    puzzle, (note,) = read(drawn(erased=[gap]), pictured=readings.append)
    assert puzzle == SMALL
    assert [doubt.cells for doubt in readings[0].doubts] == [gap]
    assert f"row {gap[0] // 5 + 1}, column {gap[0] % 5 + 1}" in note


def test_too_few_regions_are_refused_but_the_window_gets_them_to_correct():
    image = drawn(erased=[(0, 5), (1, 6)])
    with pytest.raises(InputError, match="needs 5, and it has 4"):
        read(image)
    puzzle, notes = read(image, guess_stars=True)
    assert len(puzzle.regions) == 4
    assert "needs 5" in notes[0]


def test_a_clear_puzzle_with_two_solutions_is_read_with_a_warning():
    loose = read_one(ROWS_AS_REGIONS)
    puzzle, (note,) = read(drawn(loose))
    assert puzzle == loose
    assert "several solutions" in note


def test_a_colour_in_two_places_is_one_region():
    split = grid_star_battle(5, "AABBBCCBBBCCDDBCEEDBEEEEA", 1)
    assert read(drawn(split, "colours"), stars=1)[0] == split


def test_a_tinted_cell_is_given_back_to_its_region_with_a_warning():
    image = drawn(kind="colours")
    x, y = image.width // 2 + 80, image.height // 2 - 80
    ImageDraw.Draw(image).rectangle((x - 18, y - 18, x + 18, y + 18), (250, 250, 120))
    puzzle, (note,) = read(image)
    assert puzzle == SMALL
    assert "row 1, column" in note


def test_blocked_cells_among_regions_are_read():
    puzzle = grid_star_battle(5, [None if c == "#" else c for c in "AABB#CCBBBCCDDBCEEDB#EEEB"], 1)
    assert read(drawn(puzzle)) == (puzzle, [])


def test_curled_paper_is_flattened():
    puzzle = shelves("borders")["square-17"][0].load()
    pixels = np.pad(drawn(puzzle, cell=30), [(20, 20), (20, 20), (0, 0)], mode="edge")
    y, x = np.indices(pixels.shape[:2])
    curled = pixels[(y + np.rint(6 * np.sin(4 * x / x.max())).astype(int)) % len(y), x]
    assert read(Image.fromarray(curled))[0].identity == puzzle.identity


def test_two_boards_side_by_side_are_two_puzzles():
    other = sample(0, "akari", "cropped", widest=7)
    first, second = drawn(), Image.open(io.BytesIO(other.content))
    page = Image.new("RGB", (first.width + second.width + 90, second.height + 300), "white")
    page.paste(first, (20, 20))
    page.paste(second, (first.width + 70, 20))
    found = [loaded.puzzle().identity for loaded in load_content("", saved(page))]
    assert found == [SMALL.identity, other.puzzle.identity]


def test_the_api_and_standard_input_take_a_picture(tmp_path):
    path = tmp_path / "no suffix"
    path.write_bytes(saved(drawn()))
    assert starbattle3d.load(path, stars=1) == SMALL
    with path.open("rb") as stream:
        result = run_program("solve", "-", "--json", stdin=stream, env=NO_DISPLAY)
    assert json.dumps(SMALL_STARS).replace(" ", "") in result.stdout.replace(" ", "")


def test_opencv_is_not_loaded_for_text():
    check = "import sys, starbattle3d; starbattle3d.load(sys.argv[1]); print('cv2' in sys.modules)"
    assert run_program(SMALL_TEXT, python=("-c", check)).stdout.strip() == "False"
