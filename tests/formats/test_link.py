"""Our own link: what it holds, how short it is, and how it is read as people send it."""

import base64
import contextlib
import json
import random
import re
import string
import textwrap
import zlib
from dataclasses import replace
from urllib.parse import quote

import pytest

import starbattle3d
from starbattle3d.builders import build
from starbattle3d.builders.presets import presets
from starbattle3d.cli import main
from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.formats import ReadOptions, library, load, read_text, to_native
from starbattle3d.formats.link import from_link_data, link_data, to_link
from starbattle3d.formats.link.bits import BitWriter
from starbattle3d.formats.link.boards import write_board
from starbattle3d.formats.link.envelope import opened, sealed
from starbattle3d.formats.native import from_record
from starbattle3d.formats.text.writing import write_text
from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.puzzle import EditorData
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.limits import MAX_LINK
from starbattle3d.solving import Position
from tests.support import SAMPLES, SMALL_LINK, board_for, read_one, run_program, some_of

PINNED = [json.loads(row) for row in (SAMPLES / "links-v1.jsonl").read_text("utf-8").splitlines()]
WORDS = {"title": "The Lighthouse at Dusk, No. 2", "author": "A Weekend Setter"}
CUBE = replace(library()["cube-4-001"].load(), difficulty=None, score=None, **WORDS)
DATA = link_data(CUBE)
LINK = f"https://example.org/puzzles/#p={DATA}"
SMALL = read_one(SMALL_LINK)


def refusal(text):
    with pytest.raises(InputError) as caught:
        next(load(text)).puzzle()
    return str(caught.value)


@pytest.mark.parametrize("sample", PINNED, ids=range(len(PINNED)))
def test_a_link_of_version_1_opens_as_its_puzzle(sample):
    puzzle = from_record(sample["puzzle"])
    assert read_one(sample["link"]) == puzzle == from_link_data(link_data(puzzle))
    # Another build of zlib may pack a mesh differently.
    assert puzzle.board.recipe.mesh or to_link(puzzle) == sample["link"]


def test_a_link_spelled_from_the_manual_is_the_one_that_is_written():
    def number(n):
        return f"{n + 1:b}".zfill(2 * (n + 1).bit_length() - 1)

    def word(text):
        return number(len(text)) + "01" + "".join(f"{ord(c) - 97:05b}" for c in text)

    board = board_for("square:size=3")
    bits = word("square") + number(1) + word("size") + "1" + number(3) + 2 * number(0) + "00"
    bits += f"{int(board.fingerprint[:6], 16):024b}" + "10" + number(2) + number(1) + number(2)
    bits += number(0) + number(3) + 3 * number(0)
    digits, body = string.digits + string.ascii_uppercase + string.ascii_lowercase, ""
    while bits:
        value = int(bits[:6].ljust(6, "0"), 2)
        body += digits[value if value < 60 else 30 + value // 2]
        bits = bits[6 if value < 60 else 5 :]
    data = f"v100{digits[len(body) + 11]}{body}"
    data += "".join(digits[zlib.crc32(data.encode()) // 62**n % 62] for n in range(5, -1, -1))
    assert link_data(Akari(board=board, walls=(1, 4), numbers=((4, 2),))) == data


def test_the_link_knows_every_kind_of_clue():
    """A new kind needs a new version of the link, which would otherwise drop it."""
    assert [kind.clues_type.__struct_fields__ for kind in (StarBattle, Moonlight, Akari)] == [
        ("line_stars", "region_stars", "regions", "macros"),
        ("moons", "stars", "clouds"),
        ("walls", "numbers"),
    ]


def test_a_game_without_a_code_of_its_own_goes_by_name(monkeypatch):
    akari = read_one("akari/4/3/71.ka")
    with monkeypatch.context() as patched:
        patched.setattr("starbattle3d.formats.link.clues.Akari", Moonlight)
        data = link_data(akari)
    assert data != link_data(akari)
    assert from_link_data(data) == akari


def test_the_librarys_links_are_short_and_come_back():
    for name in some_of(list(library()), 20):
        puzzle = replace(library()[name].load(), difficulty=None, score=None, **WORDS)
        assert from_link_data(link_data(puzzle)) == puzzle, name
        if len(puzzle.board) <= 150:
            assert len(link_data(replace(puzzle, note=""))) < 300, name


def crowded_puzzles(board, chance):
    cells = chance.sample(board.free_cells, len(board.free_cells))
    for count in 8, 33, len(cells) // 2, len(cells):
        regions = tuple(filter(None, (tuple(cells[first::count]) for first in range(count))))
        yield StarBattle(board=board, regions=regions, line_stars=3, region_stars=1)
        if count == 33:
            lines = tuple(replace(line, stars=chance.randrange(5)) for line in board.lines)
            numbered = build(replace(board.recipe, lines=lines))
            yield StarBattle(board=numbered, regions=regions, line_stars=1, region_stars=1)
    with contextlib.suppress(ImpossibleBoardError):
        yield Akari(board=board, walls=tuple(cells), numbers=tuple((c, 3) for c in cells))
    with contextlib.suppress(ImpossibleBoardError):
        yield Moonlight(board=board, moons=tuple((cell, 15) for cell in cells))


def test_the_most_crowded_puzzles_on_a_preset_stay_under_300_characters():
    for name, preset in presets().items():
        if len(board := build(preset.recipe)) <= 150:
            for puzzle in crowded_puzzles(board, random.Random(name)):
                data = link_data(replace(puzzle, **WORDS))
                assert re.fullmatch("[0-9A-Za-z]{,299}", data), (name, len(data))
                assert from_link_data(data) == replace(puzzle, **WORDS)


def test_it_holds_no_answer_no_progress_and_no_level():
    design = replace(CUBE, editor_data=EditorData(0b101, 0b11), progress=Position(2, 4))
    assert link_data(replace(design, difficulty="easy", score=1)) == DATA


def test_the_longest_words_come_back_whole_with_a_warning_about_the_length():
    puzzle = replace(SMALL, title="<b>#p=%41&amp;" * 14, author="é" * 200, note="星" * 500)
    said = []
    assert read_one(write_text(puzzle, "link", said.append)) == puzzle
    assert "too many for some chat programs" in said[0]


def wrapped(text, width, start="", end="\n"):
    return end.join(start + line for line in textwrap.wrap(text, width))


@pytest.mark.parametrize(
    "text",
    [
        *(f"{before}p={DATA}" for before in ("", "#", "index.html#", "file:///C:/a%20b/#")),
        *(f"https://{host}#p={DATA}" for host in ("puzz.link/p?a/b", "x.org/penpa-edit/")),
        f"https://penpa.example/?m=solve&p=7VRt#p={DATA}",
        *(form.format(LINK) for form in ("<{}>", '"{}"', "'{}'", "“{}”", "{}.", "<{}>.", "({})!")),
        *(form.format(LINK) for form in ("[a cube]({})", "**{}**", "{}&fbclid=a1", "1,{},hard")),
        *(form.format(LINK) for form in ("Try {}, and tell me.", "A cube\n{}\n", "> {}")),
        quote(LINK, safe=""),
        f"https://mail.example/?url={quote(LINK, safe='')}&data=05",
        wrapped(LINK, 40),
        wrapped(LINK, 33),
        wrapped(f"<{LINK}>", 72, "> ", "\r\n"),
        wrapped(f"Try this: {LINK} today", 76, end="=\n"),
    ],
)
def test_it_is_read_as_people_send_it(text, tmp_path):
    (tmp_path / "mail.txt").write_bytes(text.encode())
    for source in text, str(tmp_path / "mail.txt"):
        assert [loaded.puzzle() for loaded in load(source)] == [CUBE]


def test_in_a_list_each_line_has_its_own_outcome_and_number():
    text = "\n".join([wrapped(LINK, 50), SMALL_LINK, LINK[:-9], "551W4HR6QPG", f"#p={DATA}"])
    first, second, cut, third, last = read_text(text)
    assert (first, second, third, last) == (CUBE, SMALL, SMALL, CUBE)
    assert str(cut).startswith("line 5: the link is cut short, and lacks 9 characters")
    for two in f"{LINK},{LINK}", f"{SMALL_LINK},{LINK}", f"{LINK} {LINK}":
        assert "a line of its own" in refusal(two)


def test_other_formats_are_not_taken_for_it():
    noted = replace(SMALL, note=LINK)
    penpa = write_text(noted, "penpa", hints=False)
    for text in penpa, penpa.replace("#m=solve&", "#"), write_text(noted, "pzprv3"):
        assert read_one(text).identity == SMALL.identity
    assert read_one(json.dumps(json.loads(to_native(noted)), separators=",:")) == noted
    for digit in string.digits:
        with pytest.raises(zlib.error, match="invalid block type"):
            zlib.decompress(base64.b64decode(f"v{digit}AA"), -zlib.MAX_WBITS)


def test_unequal_numbers_of_regions_and_lines_draw_no_warning():
    puzzle, said = replace(SMALL, regions=SMALL.regions[:3]), []
    assert read_one(f"Mine: {to_link(puzzle)}", ReadOptions(warn=said.append)).regions
    assert not said


@pytest.mark.parametrize("link", [sample["link"] for sample in PINNED[:3]] + [LINK])
def test_every_cut_and_every_changed_character_is_refused(link):
    address, data = link.split("#p=")
    for place, old in enumerate(data):
        before, after = data[:place], data[place + 1 :]
        assert "cut short" in refusal(f"{address}#p={before}")
        assert re.search("cut short|damaged", refusal(f"{address}#p={before}{after}"))
        assert "damaged" in refusal(f"{address}#p={before}{'8' if old == '7' else '7'}{after}")
        for new in (string.ascii_letters + string.digits + "-_é").replace(old, ""):
            with pytest.raises(InputError, match=r"damaged|cut short"):
                from_link_data(before + new + after)
    assert "damaged" in refusal(link + "a")


def test_a_length_that_no_link_has_is_damage():
    assert "damaged" in refusal("#p=v1zzzaaaaaaaaaaaa")


def test_a_later_version_asks_for_an_upgrade():
    assert "version 2, and this starbattle3d reads up to 1. Upgrade" in refusal("#p=v2" + "a" * 40)


def test_wrong_bits_under_a_right_checksum_give_a_puzzle_or_a_message():
    chance, refused = random.Random(1), 0
    for sample in PINNED[:4]:
        bits = opened(sample["link"].partition("#p=")[2])
        for place in chance.sample(range(len(bits)), 120):
            try:
                from_link_data(sealed(bits[:place] + "10"[int(bits[place])] + bits[place + 1 :]))
            except InputError:
                refused += 1
    assert refused > 200


def test_a_board_that_is_built_differently_now_is_refused():
    bits = BitWriter()
    write_board(bits, replace(SMALL.board, lines=SMALL.board.lines[1:]))
    assert "made for another board" in refusal("#p=" + sealed(str(bits)))


def test_what_is_too_large_is_refused():
    for length in MAX_LINK, 3_000_000:
        assert "too large" in refusal(LINK + "a" * length)
    bomb, huge, lines = BitWriter(), BitWriter(), BitWriter()
    bomb.text("mesh")
    bomb.blob(zlib.compress(b" " * 10_000_000))
    assert "too large: its mesh is past the limit of 2 MB" in refusal("#p=" + sealed(str(bomb)))
    write_board(huge, replace(SMALL.board, recipe=presets()["cube-4"].recipe))
    size = "100101"  # The flag for a number, and then 4.
    data = sealed(str(huge).replace(size, f"1{40_001:031b}", 1))
    assert "more than 50,000 cells" in refusal(f"#p={data}")
    strip = board_for("square:width=1000,height=1")
    write_board(lines, strip)
    row_again = "0" + "0" * 10 + "01"
    data = sealed(str(lines)[:-26] + "10" + f"{601:019b}" + row_again * 600)
    assert "too large: its lines" in refusal(f"#p={data}")


def test_a_puzzle_past_the_limit_is_to_be_sent_as_a_file():
    board = board_for("square:size=190")
    regions = tuple((cell,) for cell in range(len(board)))
    with pytest.raises(InputError, match="the limit is 64,000; send the puzzle's file instead"):
        write_text(StarBattle(board=board, regions=regions, line_stars=1, region_stars=1), "link")


@pytest.mark.parametrize(
    ("site", "address"),
    [
        ("", "index.html"),
        ("#old", "index.html"),
        (" https://example.org/a/?b=1#p=old ", "https://example.org/a/?b=1"),
        ("HTTP://localhost:8000", "HTTP://localhost:8000"),
        ("../my puzzles/", "../my%20puzzles/"),
        ("play.html", "play.html"),
    ],
)
def test_the_site_stands_before_the_data(site, address):
    assert starbattle3d.to_link(CUBE, site) == f"{address}#p={DATA}"
    assert starbattle3d.load(f"{address}#p={DATA}") == CUBE


@pytest.mark.parametrize(
    "site",
    [
        *("javascript:alert(1)", "file:///a", "example.org/a", "localhost:8000", "//example.org"),
        *("https://", "https://a b/", "https://a/\nb", "http://[", "C:\\site", "https://a:b@c/"),
    ],
)
def test_a_site_that_is_no_web_address_is_refused(site):
    with pytest.raises(InputError, match="site's address"):
        starbattle3d.to_link(CUBE, site)


def test_convert_writes_it_and_solve_reads_it(capsys):
    assert main(["convert", to_native(CUBE), "--to", "link", "--site", LINK]) == 0
    assert capsys.readouterr() == (LINK + "\n", "")
    for to, site in ("link", "ftp://a"), ("native", "https://example.org"):
        assert main(["convert", SMALL_LINK, SMALL_LINK, "--to", to, "--site", site]) != 0
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
    assert "unique" in run_program("solve", "-", input=f"{LINK}\r\n").stdout
