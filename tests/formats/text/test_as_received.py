"""Text as it arrives: in an old encoding, through a web site, or with regions that are wrong."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load_content, read_text, to_native
from starbattle3d.support.decoding import decoded
from tests.support import SMALL_LINK, SMALL_TEXT, read_one

GRID = "AABBB\nCCBBB\nCCDDB\nCEEDB\nEEEEB"
FILE = "pzprv3/lightup/3/4/2 . 1 -/. . . ./. 0 . #"


@pytest.mark.parametrize("grid", [GRID, "2.1#\n....\n.0.."])
@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("今日のパズル", "shift_jis"),
        ("Fünf Sterne für Jörg", "cp1252"),
        ("星之战谜题", "gbk"),
        ("…", "utf-8"),
        ("Plain", "utf-16-le"),
        ("★", "utf-32"),
    ],
)
def test_an_encoding_that_is_named(title, encoding, grid):
    assert decoded(f"{title}\n{grid}".encode(encoding), encoding) == f"{title}\n{grid}"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decoded(text.encode()) == text


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        decoded(bytes(range(256)) + bytes(64))


@pytest.mark.parametrize(
    "tail",
    [
        "&fbclid=Iw_A-1",
        "=&fbclid=Iw",
        "?utm_source=a&utm_medium=b/c",
        "&amp;si=1",
        "#:~:text=a",
        "#",
    ],
)
@pytest.mark.parametrize(
    "link",
    [
        SMALL_LINK,
        SMALL_LINK + "/",
        "https://puzz.link/p?akari%2F4%2F3%2F71.ka",
        "https://puzz.link/p?" + FILE.replace(" ", "%20").replace("#", "%23"),
        "https://example.org/lightup.html#4x3:2a1Be0b",
        "https://example.org/l.php?u=https%3A%2F%2Fpuzz.link%2Fp%3Fakari%2F4%2F3%2F71.ka",
    ],
)
def test_a_tracking_tail_is_ignored(link, tail):
    assert read_one(link + tail) == read_one(link)


@pytest.mark.parametrize(
    "text", ["v:\n" + FILE.replace("/", "\n"), f"v:/{FILE}", f"https://puzz.link/p?v:/{FILE}"]
)
def test_a_file_with_extra_rules_is_read_on_request(text):
    warnings = []
    assert read_one(text, ReadOptions(standard_rules=True, warn=warnings.append)) == read_one(FILE)
    assert "extra rules" in warnings[0]


@pytest.mark.parametrize("stars", [None, 1])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (str([list(row) for row in GRID.replace("D", "E").split()]), "needs 5, and it has 4"),
        (GRID.replace("CEED", "CEFD"), "needs 5, and it has 6"),
        (GRID.replace("D", "E"), "needs 5, and it has 4"),
    ],
)
def test_regions_that_cannot_be_right_are_refused(text, cause, stars):
    (outcome,) = read_text(text, ReadOptions(stars=stars))
    assert "regions cannot be right" in str(outcome)
    assert cause in str(outcome)


def test_a_mistyped_label_under_a_header_is_refused():
    with pytest.raises(InputError, match="needs 5, and it has 6; look for a mistyped label"):
        read_one(SMALL_TEXT[:-1] + "9")


def test_a_link_to_a_draft_opens_and_says_why_it_cannot_be_solved():
    warnings = []
    assert (
        len(read_one("starbattle/5/5/1/00000000", ReadOptions(warn=warnings.append)).regions) == 1
    )
    assert warnings == ["the regions cannot be right: the grid needs 5, and it has 1"]


def opened(content, **given):
    (loaded,) = load_content("file", content, ReadOptions(**given))
    return loaded.puzzle()


def test_bytes_that_are_not_utf_8_spoil_only_a_title():
    content = f"Niño\n{GRID}".encode("cp1252")
    assert opened(content).title == "Ni\ufffdo"
    assert opened(content, encoding="cp1252").title == "Niño"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (GRID.translate(str.maketrans("ABCDE", "абвгд")), "cp1251"),
        (GRID.translate(str.maketrans("ABCDE", "あいうえお")), "shift_jis"),
        (GRID.replace("A", "é"), "cp1252"),
        (str([list(row) for row in GRID.replace("A", "é").split()]), "cp1252"),
        (GRID, "utf-16-le"),
        (GRID, "utf-32"),
    ],
    ids=range(6),
)
def test_such_bytes_among_the_cells_point_to_the_option(text, encoding):
    with pytest.raises(InputError, match="--encoding"):
        opened(text.encode(encoding))
    assert opened(text.encode(encoding), encoding=encoding) == read_one(GRID)


@pytest.mark.parametrize("name", ["klingon", "base64", "a\0"])
def test_an_unknown_encoding_is_named(name):
    with pytest.raises(InputError, match="no text encoding named"):
        opened(GRID.encode(), encoding=name)


def test_our_own_file_is_unicode_or_damaged():
    puzzle = replace(read_one(GRID), title="Niño \ufffd")
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        assert opened(to_native(puzzle).encode(encoding)) == puzzle
    with pytest.raises(InputError, match=r"line \d is not valid UTF-8"):
        opened(to_native(puzzle).encode("cp1252", "ignore"))
