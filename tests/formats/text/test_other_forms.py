"""Arrays, Tatham's saves and the small spellings of a grid."""

import json

import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load, read_text, to_native
from starbattle3d.solving import Position
from tests.support import answer, corpus_path, mutations, read_one

ROWS = ["AAABBC", "AADBBC", "DDDCCC", "DDDECC", "DDDEFF", "DDFFFF"]
GRID = "\n".join(ROWS)
STAR = read_one(GRID)
AKARI_ROWS = ["....1.", "......", ".#2..#", "2.1..1", "......"]
AKARI = read_one("\n".join(AKARI_ROWS))
SPACED = "\n".join(AKARI_ROWS).replace(".", " ").replace("#", "5")
NUMBERS = [[ord(label) - ord("A") for label in row] for row in ROWS]
SOLVED = [[int(6 * r + c in answer(STAR)) for c in range(6)] for r in range(6)]
PAIRS = {i: [divmod(cell, 6) for cell in region] for i, region in enumerate(STAR.regions)}
SPELLINGS = {
    "python": "grid = [\n" + "".join(f"  {row},  # it's a row\n" for row in NUMBERS) + "]",
    "bare rows": "\n".join(map(str, NUMBERS)),
    "numpy": str(NUMBERS).replace("], ", "]\n ").replace(",", ""),
    "c": "int g[6][6] = " + str(NUMBERS).replace("[", "{").replace("]", "}") + ";",
    "tuples": str(list(map(tuple, NUMBERS))),
    "a value a line": json.dumps(NUMBERS, indent=2),
    "among other lists": json.dumps(
        {"columns": [4, 1, 5, 3, 0, 2], "stars": SOLVED, "regions": NUMBERS, "names": [*"ABCDEF"]}
    ),
    "twice": json.dumps({"ids": NUMBERS, "labels": list(map(list, ROWS))}),
    "colours": json.dumps([[f"rgb({n}, 0, 0)" for n in row] for row in NUMBERS]),
    "wrapped rows": json.dumps({"grid": [{"colors": row} for row in NUMBERS]}),
    "inside a string": json.dumps({"grid": str(NUMBERS)}),
    "words": json.dumps(ROWS),
    "pairs": json.dumps({"solution": [divmod(c, 6) for c in answer(STAR)], "regions": PAIRS}),
    "pairs from 1": str([[(r + 1, c + 1) for r, c in cells] for cells in PAIRS.values()]),
    "pairs of floats": str([[[float(r), c] for r, c in cells] for cells in PAIRS.values()]),
    "bars": "|".join(ROWS),
    "slashes": "/".join(ROWS),
    "starred": "1*" + ",".join(str(n + 1) for row in NUMBERS for n in row),
    "comments": GRID + "\n# one two three four five\n#\n// more\n#\xa0and\xa0more\n# 2024-01-01",
}


def save(*moves, position=None, game="Light Up"):
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", game),
        ("PARAMS", "7x7b20s4d0"),
        ("CPARAMS", "6x5b20s0d0"),
        ("DESC", "d1hB2bB2a1b1f"),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(position or len(moves) + 1)),
        *(move if isinstance(move, tuple) else ("MOVE", move) for move in moves),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)


def test_the_sample_files():
    folder = corpus_path("../inputs/forms")
    arrays = "array-*", "c*.json", "level.ts", "linkedin.json"
    for cells, patterns in (
        ([4, 7, 17, 21, 24, 32], [*arrays, "pipe-*", "task-*", "trailing-*", "penpa-star.txt"]),
        ([0, 5, 8, 15, 19, 22, 24], ["akari-spaces.txt", "lightup.sav", "penpa-akari.txt"]),
        ([2, 10, 14, 19, 26, 42, 47, 51, 59], ["penpa-hex-star.txt"]),
    ):
        for pattern in patterns:
            found = [item for path in folder.glob(pattern) for item in load(str(path))]
            assert {tuple(answer(item.puzzle())) for item in found} == {tuple(cells)}


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_star_battle_in_each_spelling(name):
    assert [item.puzzle() for item in load(SPELLINGS[name])] == [STAR]


@pytest.mark.parametrize(
    "text",
    [
        SPACED,
        SPACED.replace("\n", "\r\n") + "\r\n\r\n",
        "|".join(AKARI_ROWS),
        json.dumps(AKARI_ROWS),
        json.dumps(list(map(list, AKARI_ROWS))),
        "\n".join(AKARI_ROWS) + "\n#\n# the end",
        save(),
    ],
)
def test_an_akari_in_each_spelling(text):
    assert read_one(text) == AKARI


def test_each_array_of_a_file_is_a_puzzle_or_an_error():
    levels = [NUMBERS, [[9, *NUMBERS[0][1:]], *NUMBERS[1:]], NUMBERS[::-1]]
    first, second, third = read_text(json.dumps({"levels": levels}))
    assert (first, third) == (STAR, read_one("\n".join(ROWS[::-1])))
    assert "needs 6, and it has 7" in str(second)


def test_rows_of_words_are_neither_comments_nor_joined_rows():
    words = [[label * 6 for label in row] for row in ROWS]
    words[5][0] = "#"
    blocked = read_one(GRID.replace("DDFFFF", "#DFFFF"), ReadOptions(stars=1))
    for separator in " |":
        text = "\n".join(map(separator.join, words)).lower()
        assert read_one(text, ReadOptions(stars=1)) == blocked


@pytest.mark.parametrize(
    ("text", "position"),
    [
        (save("L0,0", "I1,0", "L5,0"), Position(0b100001, 0b10)),
        (save("L0,0", "I1,0", "L5,0", position=2), Position(1, 0)),
        (save("L0,0", "L0,0", "I1,0", "L1,0", "L2,0", "I2,0"), Position(0b10, 0b100)),
        (save("L0,0", ("RESTART", "d1hB2bB2a1b1f"), "L0,1"), Position(1 << 6, 0)),
        (save("L1,0", ("SOLVE", "S;L0,0;L1,0")), Position(1, 0)),
    ],
)
def test_the_moves_of_a_save(text, position):
    assert read_one(text).progress == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(NUMBERS[:5]), "5 rows of 6"),
        (json.dumps([*NUMBERS, NUMBERS[0]]), "7 rows of 6"),
        (json.dumps([*NUMBERS[:5], NUMBERS[5][1:]]), "row 6 of the array has 5 values"),
        (to_native(STAR).replace("line_stars", f'x": {NUMBERS}, "y'), "damaged"),
        (SPELLINGS["starred"][:-2], "35 numbers"),
        ("\n".join(row.rstrip() for row in SPACED.split("\n")), "differ in length"),
        ("1 1 2 2 2\n3 3 2 2 2\n3 3 4 4 2\n3 5 5 4 2\n5 5 5 5 0", "mistyped label"),
        (save(game="Mines"), "'Mines'"),
        (save("L6,0"), "does not fit"),
        (save("L0,0", "L1,1")[:-17], "cut off"),
        (save().replace("d1hB", "d1h"), "12 characters, not 13"),
    ],
    ids=range(11),
)
def test_bad_input_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_one(text)


@pytest.mark.parametrize(
    "content", [b"PK\3\4" + bytes(range(256)), b'<?xml version="1.0"?>\n<a>\n</a>', b'{"a": 1}']
)
def test_a_file_that_is_not_read_gets_a_list_of_what_is(content, tmp_path):
    (tmp_path / "file").write_bytes(content)
    (item,) = load(str(tmp_path / "file"))
    assert all(name in str(item.outcome) for name in ("Penpa+", "array", "PNG"))


@pytest.mark.parametrize("text", [*SPELLINGS.values(), SPACED, save("L0,0", "I1,0")], ids=len)
def test_damaged_text_raises_only_our_error(text):
    outcomes = [
        outcome
        for changed in mutations(text, 3, 60, "0159,:;\"'[]{}()\n #.|*²٣")
        for outcome in read_text(changed, ReadOptions(stars=1))
    ]
    assert any(isinstance(outcome, InputError) for outcome in outcomes)
