"""A file that is spoiled as people spoil them gives the same puzzle or a refusal."""

import json
import random
import re

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import library, read_text, to_native
from starbattle3d.formats.text.squares import akari_cells, grid_rows
from starbattle3d.formats.text.writing import write_text
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget
from tests.support import read_one

STAR = read_one("AAABBC\nAADBBC\nDDDCCC\nDDDECC\nDDDEFF\nDDFFFF")
SHAPELESS = read_one("..####\n.#.###\n.....#\n...##.\n##...#\n....#.")
MOON_TEXT = "3 3\n- - -\n- - 6\n0 - -"
AKARIS = {
    "wide": read_one("6x5:d1hB2bB2a1b1f"),
    "square": library()["akari-square-7-001"].load(),
    "large": library()["akari-square-10-001"].load(),
}
REMARKS = "(top)", "easy", "<- start here", "# check this row", "// note", "row 3", "hmm...", "?"
HEADINGS = "1.2.24", "01.01.2021", "2024-01-13", "12.03.", "#12", "#001010", "7", "No. 3", "7x7"


def joined(rows, separator):
    return "\n".join(map(separator.join, rows))


def clean_files():
    rows = write_text(STAR, "grid").split()
    yield "moonlight puzzlekit", MOON_TEXT, read_one(MOON_TEXT)
    yield "moonlight native", to_native(read_one(MOON_TEXT)), read_one(MOON_TEXT)
    yield "shapeless grid", write_text(SHAPELESS, "grid"), SHAPELESS
    for name in "native", "puzzlink", "pzprv3", "sbn", "grid":
        yield f"star {name}", write_text(STAR, name), STAR
    yield "star sheet", joined(rows, ","), STAR
    yield "star puzzlekit", "6 6 1\n" + joined(rows, " "), STAR
    yield "star letters", "6x1." + "".join(rows), STAR
    yield "star bars", "|".join(rows), STAR
    yield "star array", json.dumps(list(map(list, rows))).replace("], ", "],\n"), STAR
    for shape, akari in AKARIS.items():
        for name in "puzzlink", "pzprv3", "tatham", "grid":
            yield f"{shape} akari {name}", write_text(akari, name), akari
        dotted = grid_rows(akari, akari_cells(akari, ".", "#"))
        yield f"{shape} akari grid with gaps", joined(dotted, " "), akari
        yield f"{shape} akari sheet", joined(dotted, ","), akari
        yield f"{shape} akari array", json.dumps(dotted).replace("], ", "],\n"), akari
        header = f"{len(dotted)} {len(dotted[0])}\n"
        tokens = joined(grid_rows(akari, akari_cells(akari, "-", "x")), " ")
        yield f"{shape} akari puzzlekit", header + tokens, akari
        if shape != "wide":
            yield f"{shape} akari blank sheet", joined(dotted, ",").replace(".", ""), akari
        yield f"{shape} akari spaces", joined(dotted, "").replace(".", " "), akari


def spoiled(text, rng):
    lines = text.split("\n")
    at, remark = rng.randrange(len(lines)), rng.choice(REMARKS)
    match rng.randrange(7):
        case 0:
            lines[at] += rng.choice([" ", "  ", "\t"]) + remark
        case 1:
            lines.insert(at + 1, rng.choice([remark, f"\n{remark}\n"]))
        case 2:
            lines.insert(rng.choice([0, len(lines)]), rng.choice(HEADINGS))
        case 3:
            lines.insert(0, rng.choice(["My puzzle", "Monday 1.2.24", "Akari\nby Ann"]))
        case 4:
            lines = [line + " " for line in lines]
        case 5:
            lines[at] += "  "
        case 6:
            lines.insert(at + 1, rng.choice(["", "   ", "\n"]))
    return "\n".join(lines)


def misreadings(text, puzzle):
    found = [item for item in read_text(text) if not isinstance(item, InputError)]
    return [item for item in found if item.identity != puzzle.identity]


FILES = {name: (text, puzzle) for name, text, puzzle in clean_files()}


@pytest.mark.parametrize("name", FILES)
def test_a_spoiled_file_is_never_another_puzzle(name):
    (text, puzzle), rng = FILES[name], random.Random(name)
    assert read_one(text).identity == puzzle.identity
    for _ in range(25):
        changed = spoiled(text, rng)
        assert not misreadings(changed, puzzle), changed


@pytest.mark.parametrize("name", FILES)
def test_a_cut_is_refused_unless_what_is_left_is_a_whole_puzzle(name):
    (text, puzzle), rng = FILES[name], random.Random(name)
    for end in rng.sample(range(1, len(text)), min(30, len(text) - 1)):
        for other in misreadings(text[:end], puzzle):
            # Nothing can tell this from a real puzzle, if the format states no size.
            assert re.search("akari.* (grid|sheet|spaces)", name), text[:end]
            is_unique = decide(other.model(), Budget()).status == "unique"
            lost_one_cell = name.endswith("blank sheet") and end == len(text) - 1
            assert is_unique or lost_one_cell, text[:end]
