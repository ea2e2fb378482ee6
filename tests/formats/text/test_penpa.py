"""Penpa+ links. What is written is compared with links that Penpa+ itself made."""

import base64
import itertools
import json
import re
import zlib
from dataclasses import replace

import pytest

from starbattle3d.builders import build
from starbattle3d.errors import InputError, VariantError
from starbattle3d.formats import ReadOptions, library, read_text
from starbattle3d.formats.text.programs import penpa
from starbattle3d.formats.text.programs.penpa.link import packed
from starbattle3d.formats.text.programs.penpa.rules import rules_text, stars_in, unknown_sentences
from starbattle3d.formats.text.rows import Rows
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
SHAPELESS = read_one(
    "..####\n.#.###\n.....#\n...##.\n##...#\n....#.", ReadOptions("star-battle", 1)
)
BLOCKED = read_one("#ABBB\nCCBBB\nCCDDB\nCEEDB\nEEEE#", ReadOptions(stars=1))
LINK = write_text(STAR, "penpa")
CHECK = LINK[LINK.index("&a=") :]
UNNAMED = {2: "", 17: ""}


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
    link = write_text(puzzle, "penpa", hints=False)
    text = dict(enumerate(unpacked(link).split("\n")))
    text[3] = json.dumps(layer_of(link) | parts)
    return link_to("\n".join((text | (lines or {})).values()))


def with_rules(puzzle, rules, lines=None):
    head = unpacked(write_text(puzzle, "penpa", hints=False)).split("\n")[0].split(",")
    head[18] = rules.replace(",", "%2C").replace("\n", "%2D")
    return redrawn(puzzle, {0: ",".join(head)} | (lines or {}))


def with_warnings(text, game=None):
    warnings = []
    return read_one(text, ReadOptions(game, warn=warnings.append)), " ".join(warnings)


def test_published_links_give_their_answers_and_progress():
    records = corpus("penpa.jsonl")
    puzzles, warnings = zip(*(with_warnings(record["link"]) for record in records), strict=True)
    assert list(map(answer, puzzles)) == [record["answer"] for record in records]
    assert [p.progress for p in puzzles] == [(1 << 3, 0), (1 << 10, 1 << 20), (0, 0)]
    assert warnings[:2] == ("", "")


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
    link = write_text(named, "penpa")
    assert "<b>" not in unpacked(link)
    assert read_one(link) == read_one(write_text(named, "penpa", hints=False)) == named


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
    ("link", "puzzle", "cause"),
    [
        (redrawn(STAR, thermo=[[36, 37]]), STAR, "has 'thermo' marks"),
        (redrawn(STAR, surface={"36": 1, "37": 5}) + CHECK, STAR, "has 2 shaded cells"),
        (redrawn(STAR, symbol={"29": [2, "star", 2], "37": [2, "star", 2]}), STAR, "1 given star"),
        (redrawn(AKARI, symbol={"22": [3, "sun_moon", 1]}), AKARI, "1 given bulb"),
        (redrawn(AKARI, lineE={"102,112": 2}), AKARI, "has 1 edge"),
        (redrawn(STAR, {17: '["starbattle","sudoku"]'}), STAR, "tagged 'sudoku'"),
        (with_rules(STAR, "Normal rules apply. Stars may touch."), STAR, "say 'Stars may touch.'"),
        (with_rules(STAR, "Place 2 stars in each row, column and region."), STAR, "2 stars"),
        (with_rules(STAR, "One star per row and column."), STAR, "row and column"),
        (with_rules(STAR, "星は接してもよい"), STAR, "星は"),
        (with_rules(AKARI, "Bulbs may see each other."), AKARI, "may see"),
        (redrawn(BLOCKED) + "&a=" + packed('["38,1E"]'), BLOCKED, "answer check"),
    ],
    ids=range(12),
)
def test_a_variant_is_refused_unless_the_standard_rules_are_asked_for(link, puzzle, cause):
    with pytest.raises(VariantError, match=cause):
        penpa.read(Rows(link), ReadOptions())
    warnings = []
    read = read_one(link, ReadOptions(standard_rules=True, warn=warnings.append))
    assert read.identity == puzzle.identity
    assert cause in warnings[0]


def test_unknown_rules_pass_only_if_the_answer_check_is_our_one_solution():
    words = "Una estrella por fila."
    assert with_warnings(with_rules(STAR, words) + CHECK) == (replace(STAR, note=words), "")
    rows = replace(STAR, regions=tuple(tuple(range(row, row + 5)) for row in range(0, 25, 5)))
    assert read_one(redrawn(rows) + CHECK) == rows
    with pytest.raises(InputError, match="Una estrella"):
        read_one(with_rules(rows, words) + CHECK)


def test_a_rule_that_is_added_to_our_link_is_not_taken_for_the_note():
    noted = replace(STAR, note="Good luck!")
    for puzzle in STAR, noted:
        with pytest.raises(InputError, match="Stars may touch"):
            read_one(with_rules(puzzle, rules_text(puzzle, False) + "\nStars may touch."))


def test_the_answer_check_gives_a_number_of_stars_that_is_not_stated():
    puzzle = library()["square-10-001"].load()
    link, head = write_text(puzzle, "penpa"), unpacked(with_rules(puzzle, "")).split("\n")[0]
    bare = redrawn(puzzle, {0: head}, number={}, symbol={}) + link[link.index("&a=") :]
    read, warnings = with_warnings(bare)
    assert (read.identity, warnings) == (puzzle.identity, "")


def test_a_game_is_guessed_only_if_that_reading_alone_is_unique():
    def unnamed(puzzle):
        head = unpacked(with_rules(puzzle, "")).split("\n")[0]
        parts = {} if puzzle.game == "akari" else {"number": {}, "symbol": {}}
        return redrawn(puzzle, UNNAMED | {0: head}, **parts)

    for puzzle in STAR, AKARI, SHAPELESS:
        read, warnings = with_warnings(unnamed(puzzle))
        assert read.identity == puzzle.identity
        assert "names no game" in warnings
    for loose in (
        read_one("....\n.1..\n....\n....", ReadOptions("akari")),
        read_one(ROWS_AS_REGIONS),
    ):
        with pytest.raises(InputError, match="does not name its game"):
            read_one(unnamed(loose), ReadOptions(guess_stars=True))
        assert read_one(unnamed(loose), ReadOptions(loose.game, loose.star_number)) == loose


def test_a_turned_board_is_reported():
    assert "turned" in with_warnings(link_to(unpacked(LINK).replace("38,0,", "38,90,")))[1]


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
    split = read_one("AAABBC\nAADBBC\nDFDCCC\nDDDECC\nCADEFF\nDDFFFF", ReadOptions(stars=1))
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
        ("Stars may not touch one another, not even diagonally.", "Stars touch.", set()),
        ("", "Place 2 stars in each row. Place 1 star in each region.", {1, 2}),
        ("Normal rules apply.", "Shaded cells contain stars.", set()),
        ("Standard Star Battle rules apply.", "Regions may contain any number of stars.", set()),
        ("", "No two stars may touch, or be in the same diagonal.", set()),
        ("", "Normal Akari rules apply.", set()),
    ],
)
def test_each_sentence_of_the_rules_must_be_known_whole(usual, more, stars):
    text, number = f"{usual} {more}".strip(), max(stars, default=1)
    puzzle = replace(STAR, line_stars=number, region_stars=number)
    assert (" ".join(unknown_sentences(text, puzzle)), stars_in(text)) == (more, stars)


@pytest.mark.parametrize("puzzle", [STAR, AKARI, "hexagons-6-001"])
def test_a_damaged_drawing_raises_only_our_error(puzzle):
    link = write_text(library()[puzzle].load() if isinstance(puzzle, str) else puzzle, "penpa")
    pieces = [*'0123456789,:"[]{}\n-z', "null", "[]", "1e9"]
    outcomes = [
        outcome
        for text in mutations(unpacked(link), 1, 200, pieces)
        for outcome in read_text(link_to(text), ReadOptions(stars=1))
    ]
    assert 20 < sum(isinstance(outcome, InputError) for outcome in outcomes) < 190


def test_a_damaged_link_is_refused_or_reported():
    for text in mutations(LINK, 2, 200, "Aa0+/= %&"):
        warnings = []
        for outcome in read_text(text, ReadOptions(stars=1, warn=warnings.append)):
            assert isinstance(outcome, InputError) or warnings or outcome.identity == STAR.identity


def test_a_grid_with_a_hole_is_a_variant_since_light_may_or_may_not_cross_it():
    lines = unpacked(write_text(AKARI, "penpa", hints=False)).split("\n")
    points = list(itertools.accumulate(json.loads(lines[5])))
    del points[8]
    lines[5] = json.dumps([points[0], *(b - a for a, b in itertools.pairwise(points))])
    with pytest.raises(VariantError, match="lacks 1 cell"):
        read_one(link_to("\n".join(lines)))
