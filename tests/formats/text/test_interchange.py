import dataclasses
import json
import os
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.builders import build, grid_recipe
from starbattle3d.cli import main
from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, library, load_file, read_text, to_native
from starbattle3d.formats.text.writing import WRITERS, write_text
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.solving import Position, decide
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.strategies import star_battles
from tests.support import ROOT, SMALL_LINK, SMALL_STARS, SMALL_TEXT, corpus, read_one, some_of

STAR, AKARI = read_one(SMALL_TEXT), read_one("3 4\n2 - 1 x\n- - - -\n- 0 - -")
GRID = "AABBB\nCCBBB\nCCDDB\nCEEDB\nEEEEB"
STAR_FILE = (
    "pzprv3/starbattle/5/5/1/5/0 0 1 1 1/2 2 1 1 1/2 2 3 3 1/2 4 4 3 1/4 4 4 4 1"
    "/+ # . . ./. . . . #/. . # . ./# . . . ./. . . # ."
)
AKARI_FILE = "pzprv3/lightup/3/4/2 # 1 -/# . + ./. 0 . #"
SPACED = {
    "puzzlekit": (SMALL_TEXT, STAR),
    "puzzlekit akari": ("3 4\n2 - 1 x\n- - - -\n- 0 - -", AKARI),
    "grid": ("\n".join(map(" ".join, GRID.split())), STAR),
    "akari grid": ("2 . 1 #\n. . . .\n. 0 . .", AKARI),
    "pzprv3": (STAR_FILE.replace("/", "\n"), STAR),
    "pzprv3 akari": (AKARI_FILE.replace("/", "\n"), AKARI),
}
TEXTS = SPACED | {
    "tight grid": (GRID, STAR),
    "tight akari grid": ("2.1#\n....\n.0..", AKARI),
    "native": (to_native(STAR), STAR),
    "link": (SMALL_LINK, STAR),
    "akari link": ("https://puzz.link/p?akari/4/3/71.ka", AKARI),
    "pzprv3 line": (STAR_FILE, STAR),
    "pzprv3 link": (
        "https://puzz.link/p?" + AKARI_FILE.replace(" ", "%20").replace("#", "%23"),
        AKARI,
    ),
    "tatham": ("4x3b20s4d2:2a1Be0b", AKARI),
    "sbn": ("551W4HR6QPG", STAR),
    "letters": ("5x1.AABBBCCBBBCCDDBCEEDBEEEEB.s7d12", STAR),
    "numbers": ("1,1,2,2,2,3,3,2,2,2,3,3,4,4,2,3,5,5,4,2,5,5,5,5,2", STAR),
}
HABITS = {
    "clean": lambda t: t,
    "blank rows": lambda t: "\n\n" + t.replace("\n", "\n\n") + "\n\n",
    "one blank row": lambda t: t.replace("\n", "\n  \n", 2).replace("\n  \n", "\n", 1),
    "indented": lambda t: "\t  " + t.replace("\n", "  \n\t  "),
    "title": lambda t: "Puzzle of the day\n" + t,
    "two title lines": lambda t: "Weekly\nby A. Setter\n\n" + t,
    "fence": lambda t: f"```text\n{t}\n```",
    "title and fence": lambda t: f"Try this one\n```\n{t}\n```",
    "angle brackets": lambda t: f"<{t.strip()}>",
}


def bare(puzzle):
    return dataclasses.replace(puzzle, title="")


@pytest.mark.parametrize("name", TEXTS)
def test_every_format_as_people_save_it(tmp_path, name):
    text, expected = TEXTS[name]
    for habit, change in HABITS.items():
        for encoding, ending in (
            ("utf-8", "\n"),
            ("utf-8-sig", "\r\n"),
            ("utf-16", "\r\n"),
            ("utf-16-be", "\r"),
        ):
            mark = "\ufeff" * (encoding == "utf-16-be")
            saved = mark + change(text).replace("\n", ending)
            (tmp_path / "p").write_bytes(saved.encode(encoding))
            assert [bare(item.puzzle()) for item in load_file(tmp_path / "p")] == [expected], habit


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "   "])
@pytest.mark.parametrize("name", SPACED)
def test_separators_and_an_empty_last_column(name, separator):
    text, expected = SPACED[name]
    assert read_one(text.replace(" ", separator)) == expected
    assert read_one(text.replace("\n", " \n").replace(" ", separator) + separator) == expected


@pytest.mark.parametrize(
    ("labels", "separator"),
    [
        ("abcde", ""),
        (["🟥", "❤️", "👩‍🚀", "🇳🇱", "👍🏽"], ""),
        (["dark red", "Red", "é", "10", "1"], ","),
        (["x", "yy", "z", "w", "v"], " "),
    ],
)
def test_words_and_emoji_as_labels(labels, separator):
    assert (
        read_one(
            "\n".join(separator.join(labels["ABCDE".index(c)] for c in row) for row in GRID.split())
        )
        == STAR
    )


def test_letter_case_and_headings():
    assert read_one(GRID.replace("CCD", "cCd")) == read_one(GRID.replace("B", "a")) == STAR
    assert read_one("Tough\n" + GRID).identity == STAR.identity
    assert read_one("5x1." + GRID.replace("\n", "").lower()) == STAR


def test_a_preset_file_as_windows_saves_it(tmp_path):
    text = (ROOT / "geometries" / "cube-4.toml").read_text()
    (tmp_path / "mine.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert geometry_recipe(str(tmp_path / "mine.toml")) == geometry_recipe("cube-4")


def test_pzprv3_brings_its_progress():
    assert read_one(STAR_FILE).progress == Position(mask_of(SMALL_STARS), 1)
    with_tails = AKARI_FILE.replace("/", "\n") + '\n- . . .\n. . . .\n. . . .\ninfo:{\n"a": 1\n}'
    assert read_one(with_tails).progress == Position(mask_of([1, 4, 11]), 1 << 6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRID.replace("CCDDB", "CCDD"), "line 3: row 3 has 4 cells, not 5"),
        ("\n".join(row[:4] for row in GRID.split()), "5 rows of 4 cells"),
        (GRID[1:], "row 2 has 5 cells, not 4"),
        (GRID + "\nEEEEB", "6 rows of 5 cells"),
        ("2.1#\n...\n.0..", "line 2: row 2 has 3 cells"),
        ("2.1\n....\n.0..", "line 2: row 2 has 4 cells"),
        ("2.1#\n....\n.0", "line 3: row 3 has 2 cells"),
        ("2.1#\n..7.\n.0..", "line 2: '7' in column 3"),
        ("2.1#\n....\n.0..\n\n2.1#\n....\n.0..", "may separate 2 puzzles"),
        ("\n".join(label * 9 for label in "ABCDEFGHI"), "--stars"),
        (SMALL_TEXT + "\n5 5 5 5 2", "more follow"),
        ("4x3:2a1Be0", "cut off"),
        ("4x3:2a1Be0c", "too long"),
        ("4x3:2a1be0b", "too long"),
        ("7x7b20s4d0#12345", "random seed"),
        ("90000x90000:a", "limit"),
        ("5x1.AABBB", "needs 25 letters"),
        (STAR_FILE[:-20], "cut off before row 4 of the answer"),
        ("pzprv3/lightup/90000/90000/.", "limit"),
        ("a\n" * 600_000, "limit of 500,000 lines"),
    ],
    ids=lambda value: value[-20:],
)
def test_broken_input_gives_one_error_and_no_puzzle(text, message):
    with pytest.raises(InputError, match=message):
        read_one(text)


def test_a_batch_of_grids_goes_on_past_a_broken_one():
    outcomes = read_text(
        "\n\n".join([GRID, GRID.replace("CCDDB", "CCD"), GRID, "2.1#\n....\n.0..", SMALL_LINK])
    )
    assert [o if isinstance(o, Puzzle) else None for o in outcomes] == [
        STAR,
        None,
        STAR,
        AKARI,
        STAR,
    ]


def test_the_number_of_stars_is_found_or_put_right(capsys):
    puzzle, warnings = library()["square-10-001"].load(), []
    assert (
        read_one(write_text(puzzle, "grid"), ReadOptions(warn=warnings.append)).identity
        == puzzle.identity
    )
    assert "with 2 it has one solution" in warnings[0]
    assert (
        main(["solve", write_text(puzzle, "puzzlink").replace("/10/2/", "/10/1/"), "--json"]) == 1
    )
    out, err = capsys.readouterr()
    assert json.loads(out)["unique_with_stars"] == 2
    assert "with 2 stars it has one solution" in err


@st.composite
def akaris(draw):
    width, height = draw(st.integers(1, 30)), draw(st.integers(1, 5))
    walls = draw(st.dictionaries(st.integers(0, width * height - 1), st.integers(-1, 4)))
    numbers = tuple(pair for pair in walls.items() if pair[1] >= 0)
    return Akari(board=build(grid_recipe(width, height)), walls=tuple(walls), numbers=numbers)


@settings(max_examples=300)
@given(akaris() | star_battles(["square:size=4", "square:size=5", "square:size=6", "torus:size=5"]))
def test_what_is_written_reads_back_the_same_or_is_refused(puzzle):
    for name in WRITERS:
        try:
            text = write_text(puzzle, name)
        except InputError:
            assert name != "native"
            continue
        supplied = ReadOptions(puzzle.game, getattr(puzzle, "line_stars", None))
        assert read_one(text, supplied).identity == puzzle.identity, text


def test_the_writers_give_the_documented_texts_and_refuse_the_rest(capsys):
    for puzzle, name, text in (
        *((STAR, "puzzlink", SMALL_LINK), (STAR, "sbn", "551W4HR6QPG"), (STAR, "grid", GRID)),
        *((AKARI, "puzzlink", TEXTS["akari link"][0]), (AKARI, "tatham", "4x3:2a1Be0b")),
    ):
        assert write_text(puzzle, name) == text
    assert (
        main(
            [
                "convert",
                "cube-4-001",
                "2 2 1\n@ 1\n2 2",
                "moonlight-001",
                SMALL_TEXT,
                "--to",
                "puzzlink",
            ]
        )
        == 2
    )
    out, err = capsys.readouterr()
    assert out == SMALL_LINK + "\n"
    assert all(cause in err for cause in ("not cube-4", "blocked cells", "Moonlight"))


def test_several_converted_grids_read_back(capsys):
    ids = ["akari-square-7-001", "akari-square-7-002", "square-8-001", "square-8-002"]
    assert main(["convert", *ids, "--to", "grid"]) == 0
    assert [p.identity for p in read_text(capsys.readouterr().out)] == [
        library()[id].identity for id in ids
    ]


def test_published_sbn_is_written_back_as_it_was():
    for line in corpus("14x14-hard.sbn") + corpus("8x8-hard.sbn"):
        assert write_text(read_one(line), "sbn") == line


@settings(max_examples=1500)
@given(st.sampled_from(sorted(TEXTS)), st.randoms(use_true_random=True))
def test_nothing_but_our_own_error_escapes_a_parser(name, random):
    text = TEXTS[name][0]
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(text))
        junk = "".join(
            random.choices('0019x-.#+"{}[]<>`/ \n\t,;:%?&=²٣\0\u200dé', k=random.randint(0, 3))
        )
        text = text[:start] + junk + text[start + random.choice([0, 1, 4, 999]) :]
    for item in read_text(
        text, ReadOptions(random.choice([None, None, "akari", "star-battle", "moonlight"]))
    ):
        assert isinstance(item, Puzzle | InputError)


PEER = """
const pzpr = require("pzpr");
const answers = JSON.parse(require("fs").readFileSync(0, "utf8")).map(text => {
  const puzzle = new pzpr.Puzzle();
  puzzle.open(text);
  return [puzzle.check(true).complete, puzzle.getURL(), puzzle.getFileData()];
});
console.log(JSON.stringify(answers));
"""


def test_pzpr_opens_our_links_and_accepts_our_solutions():
    modules = ROOT / "build" / "peers" / "node_modules"
    if not (shutil.which("node") and (modules / "pzpr").exists()):
        pytest.skip(".ci/run installs pzpr")
    entries = [
        e for e in library().values() if e.geometry.startswith("square") and e.game != "moonlight"
    ]
    puzzles, texts = [AKARI, *(entry.load() for entry in some_of(entries, 5))], []
    # A link holds regions, and one number of stars.
    puzzles = [
        p for p in puzzles if p.game == "akari" or (p.regions and p.line_stars == p.region_stars)
    ]
    for puzzle in puzzles:
        solution = decide(puzzle.model(), Budget()).solutions[0]
        texts.append(write_text(puzzle, "puzzlink"))
        texts += [
            write_text(dataclasses.replace(puzzle, progress=Position(s)), "pzprv3")
            for s in (solution, solution & solution - 1)
        ]
    env = os.environ | {"NODE_PATH": str(modules)}
    result = subprocess.run(
        ["node", "-e", PEER],
        input=json.dumps(texts),
        env=env,
        capture_output=True,
        text=True,
        check=True,
    )
    answers = json.loads(result.stdout)
    assert [complete for complete, _, _ in answers] == [False, True, False] * len(puzzles)
    for index, (_, link, file) in enumerate(answers):
        assert read_one(link).identity == read_one(file).identity == puzzles[index // 3].identity
        assert read_one(file).progress == read_one(texts[index]).progress


def test_we_read_what_sgt_lightup_generates():
    program = shutil.which("sgt-lightup", path=os.environ["PATH"] + ":/usr/games")
    if not program:
        pytest.skip(".ci/run installs sgt-puzzles")
    for settings_ in "7x7b20s4d0#1", "10x6b30s2d2#2", "14x14b20s4d1#3":
        output = subprocess.run(
            [program, "--generate", "3", settings_], capture_output=True, text=True, check=True
        ).stdout
        for id, puzzle in zip(output.split(), read_text(output), strict=True):
            assert decide(puzzle.model(), Budget()).status == "unique"
            assert write_text(puzzle, "tatham").partition(":")[2] == id.partition(":")[2]
