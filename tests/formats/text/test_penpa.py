"""Penpa+ links. What is written is compared with links that Penpa+ itself made."""

import base64
import itertools
import json
import re
import zlib
from dataclasses import replace

import pytest

from starbattle3d.builders import build
from starbattle3d.errors import InputError
from starbattle3d.formats import Given, library, read_text
from starbattle3d.formats.text.penpa.rules import beyond_the_usual, stars_in
from starbattle3d.formats.text.writing import write_text
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.solving import Position
from tests.support import (
    ROWS_AS_REGIONS,
    SMALL_TEXT,
    answer,
    board_for,
    corpus,
    mutations,
    read_one,
)

STAR = read_one(SMALL_TEXT)
AKARI = read_one("....1.\n......\n.#2..#\n2.1..1\n......")
SHAPELESS = read_one("..####\n.#.###\n.....#\n...##.\n##...#\n....#.", Given("star-battle", 1))
BLOCKED = read_one("#ABBB\nCCBBB\nCCDDB\nCEEDB\nEEEE#", Given(stars=1))
LINK = write_text(STAR, "penpa")


def unpacked(link, name="p"):
    data = re.search(f"&{name}=([^&]*)", link)[1]
    return zlib.decompress(base64.b64decode(data), -15).decode()


def link_to(text):
    data = base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()
    return f"https://example.org/penpa-edit/?m=edit&p={data}"


def layer_of(link):
    names = {"E": "lineE", "S": "surface", "N": "number", "Y": "symbol"}
    line = unpacked(link).split("\n")[3]
    return json.loads(re.sub(r"z(\w)", lambda pair: f'"{names.get(pair[1], pair[1])}"', line))


def redrawn(puzzle, lines=None, **parts):
    """The puzzle's link, with other lines or other parts of its layer."""
    link = write_text(puzzle, "penpa")
    text = dict(enumerate(unpacked(link).split("\n")))
    text[3] = json.dumps(layer_of(link) | parts)
    return link_to("\n".join((text | (lines or {})).values()))


def with_warnings(text, game=None):
    warnings = []
    return read_one(text, Given(game, warn=warnings.append)), " ".join(warnings)


def test_published_links_give_their_answers_and_progress():
    records = corpus("penpa.jsonl")
    puzzles, warnings = zip(*(with_warnings(record["link"]) for record in records), strict=True)
    assert list(map(answer, puzzles)) == [record["answer"] for record in records]
    assert [p.progress for p in puzzles] == [(1 << 3, 0), (1 << 10, 1 << 20), (0, 0)]
    assert not any("not understood" in warning for warning in warnings)


def test_we_draw_what_penpa_drew():
    for record in corpus("penpa.jsonl"):
        links = record["link"], write_text(read_one(record["link"]), "penpa")
        theirs, ours = (unpacked(link).split("\n") for link in links)
        heads = [lines[0].split(",") for lines in (theirs, ours)]
        for head in heads:
            head[7:9] = [int(pixels) / int(head[3]) for pixels in head[7:9]]
            del head[3]
        assert heads[0][:14] == heads[1][:14]
        assert theirs[1] == ours[1]
        cells = [sorted(itertools.accumulate(json.loads(lines[5]))) for lines in (theirs, ours)]
        assert cells[0] == cells[1]
        drawn, written = map(layer_of, links)
        assert len(drawn) == len(written)
        assert written["lineE"].keys() <= drawn["lineE"].keys()
        assert (written["surface"], written["symbol"]) == (drawn["surface"], drawn["symbol"])


def test_the_answer_check_is_spelled_as_penpa_compares_it():
    # The grid is 11 points wide, and the first cell is point 36.
    assert unpacked(LINK, "a") == '[[],[],[],[],[],["37,1E","51,1E","60,1E","69,1E","83,1E"]]'
    assert unpacked(LINK).split("\n")[7] == '{"sol_star":true}'
    link = write_text(library()["square-10-001"].load(), "penpa")
    pieces = json.loads(unpacked(link, "a"))[5]
    assert pieces == sorted(pieces) != sorted(pieces, key=lambda piece: int(piece[:-3]))
    warnings = []
    assert "&a=" not in write_text(read_one(ROWS_AS_REGIONS), "penpa", warnings.append)
    assert warnings == ["the link has no answer check, since the puzzle is not unique"]


@pytest.mark.parametrize("puzzle", [STAR, AKARI, SHAPELESS, BLOCKED, "hexagons-6", "hexagons-7"])
def test_a_puzzle_comes_back_whole(puzzle):
    if isinstance(puzzle, str):
        puzzle = library()[f"{puzzle}-001"].load()
    assert with_warnings(write_text(puzzle, "penpa"))[1] == ""
    words = "zzO, zZ <b>&amp; 100%2C = ★ null"
    named = replace(puzzle, title=words, author=words, note=words, difficulty=None, score=None)
    link = write_text(named, "penpa", pytest.fail if puzzle is STAR else print)
    assert "<b>" not in unpacked(link)
    assert read_one(link) == named


@pytest.mark.parametrize(
    "text",
    [
        f"<{LINK}>",
        f"{LINK}&fbclid=a_b",
        LINK.replace("&", "&amp;"),
        LINK.replace("+", "%2B").replace("/#", "/?"),
        f"Try this: {LINK}",
        f"[a link]({LINK})",
        LINK[:-9],
    ],
    ids=range(7),
)
def test_a_link_as_it_is_passed_around(text):
    assert read_one(text).identity == STAR.identity


@pytest.mark.parametrize(
    ("link", "warning"),
    [
        (redrawn(STAR, thermo=[[36, 37]]), "left out: its 'thermo' marks"),
        (redrawn(STAR, surface={"36": 1, "37": 5}), "left out: 2 shaded cells"),
        (redrawn(STAR, symbol={"29": [2, "star", 2], "37": [2, "star", 2]}), "left out: 1 symbol"),
        (redrawn(AKARI, number={"22": ["3", 1, "1"], "26": ["?", 7, "1"]}), "left out: 2 numbers"),
        (redrawn(AKARI, lineE={"102,112": 2}), "left out: 1 edge"),
        (redrawn(AKARI, {2: "", 17: ""}).replace("?", "#"), None),
        (redrawn(STAR, number={"28": [2, 1, "1"]}) + LINK[LINK.index("&a=") :], "a variant"),
        (link_to(unpacked(LINK).replace("38,0,", "38,90,")), "turned"),
    ],
    ids=range(8),
)
def test_what_is_not_understood_is_reported(link, warning):
    assert (warning or "taken for Akari") in with_warnings(link)[1]


def test_progress_leaves_out_walls_and_other_symbols():
    symbols = {"22": [3, "sun_moon", 1], "26": [3, "sun_moon", 1], "23": [8, "ox_B", 1]}
    moves = json.dumps({"symbol": symbols | {"24": [1, "sun_moon", 1]}})
    assert read_one(redrawn(AKARI, {4: moves})).progress == Position(1, 2)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_to(unpacked(LINK).replace("square,", "pyramid,")), "type 'pyramid'"),
        (link_to("10,10,38\n"), "first version"),
        (link_to("x" * 2_000_001), "limit of 2 MB"),
        (LINK[:200], "cut off"),
        (link_to("square,5,5"), "damaged"),
        (redrawn(STAR, {3: "[" * 100_000}), "damaged"),
        (redrawn(STAR, {5: "[99999]"}), "do not fit"),
        (link_to(unpacked(LINK).replace("square,7,7", "square,9999,9999")), "limit of 50,000"),
        (redrawn(AKARI, {17: '["nurikabe"]'}), "tagged 'nurikabe'"),
        (redrawn(STAR, {2: "", 17: ""}, number={"36": [4, 1, "1"]}), "does not look like"),
    ],
    ids=range(10),
)
def test_a_bad_link_names_the_cause(link, cause):
    with pytest.raises(InputError, match=cause):
        read_one(link)


def test_what_a_link_cannot_hold_is_refused():
    split = read_one("AAABBC\nAADBBC\nDFDCCC\nDDDECC\nCADEFF\nDDFFFF", Given(stars=1))
    holed = build(replace(board_for("hexagons-6").recipe, removed=(40,)))
    for puzzle, cause in (
        (split, "several pieces"),
        (library()["cube-4-001"].load(), "hexagon of hexagons, not"),
        (StarBattle(board=holed, regions=(), line_stars=1, region_stars=1), "with these edits"),
    ):
        with pytest.raises(InputError, match=cause):
            write_text(puzzle, "penpa")


@pytest.mark.parametrize(
    ("usual", "more", "stars"),
    [
        ("Standard Star Battle rules.", "", set()),
        ("Put two stars in every row, column and region. Stars can't touch.", "", {2}),
        ("Each row, column and region contains exactly 3 stars.", "Stars may touch.", {3}),
        ("No two stars in adjacent cells.", "Stars are a knight's move apart.", set()),
        ("", "Place 2 stars in each row. Place 1 star in each region.", {1, 2}),
        ("Normal rules apply.", "Shaded cells contain stars.", set()),
        ("Normal Akari rules apply.", "Bulbs may see each other.", set()),
    ],
)
def test_the_rules_text(usual, more, stars):
    text = f"{usual} {more}".strip()
    assert (beyond_the_usual(text), stars_in(text)) == (more, stars)


@pytest.mark.parametrize("puzzle", [STAR, AKARI, "hexagons-6-001"])
def test_a_damaged_drawing_raises_only_our_error(puzzle):
    link = write_text(library()[puzzle].load() if isinstance(puzzle, str) else puzzle, "penpa")
    pieces = [*'0123456789,:"[]{}\n-z', "null", "[]", "1e9"]
    outcomes = [
        outcome
        for text in mutations(unpacked(link), 1, 200, pieces)
        for outcome in read_text(link_to(text), Given(stars=1))
    ]
    assert 20 < sum(isinstance(outcome, InputError) for outcome in outcomes) < 190


def test_a_damaged_link_is_refused_or_reported():
    for text in mutations(LINK, 2, 200, "Aa0+/= %&"):
        warnings = []
        for outcome in read_text(text, Given(stars=1, warn=warnings.append)):
            assert isinstance(outcome, InputError) or warnings or outcome.identity == STAR.identity
