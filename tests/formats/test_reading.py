import dataclasses
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.errors import InputError, SetupError
from starbattle3d.formats import ReadOptions, load_file, read_text, to_native
from starbattle3d.formats.files import write_atomically
from tests.strategies import star_battles
from tests.support import SAMPLES, SMALL_LINK, SMALL_TEXT, read_one

SMALL = read_one(SMALL_TEXT)
BODY = "5/5/1/8hdho6ci"


@pytest.mark.parametrize(
    "link",
    [
        SMALL_LINK,
        f"http://pzv.jp/p.html?starbattle/{BODY}/",
        f"https://pzprxs.vercel.app/p?type=editor&starbattle_edit/{BODY}",
        f"  starbattle/{BODY}\n",
        f"https://example.org/penpa/?m=solve&p={SMALL_LINK}",
    ],
)
def test_links(link):
    assert read_one(link) == SMALL


def test_a_link_that_is_not_square():
    assert read_one("starbattle/4/3/1/aid0").regions == ((0, 1, 4), (2, 3, 7, 11), (5, 6, 8, 9, 10))


def test_a_link_with_extra_rules_is_read_on_request():
    warnings = []
    given = ReadOptions(standard_rules=True, warn=warnings.append)
    assert read_one(f"starbattle/v:/{BODY}", given) == SMALL
    assert "extra rules" in warnings[0]


def test_blocked_cells_are_in_no_region():
    puzzle = read_one("2 3 1\n@ 7 7\n2 2 #")
    assert (puzzle.board.blocked, puzzle.regions) == ({0, 5}, ((1, 2), (3, 4)))


@given(star_battles(), st.text(), st.text())
def test_the_native_file_loses_nothing(puzzle, title, author):
    puzzle = dataclasses.replace(puzzle, title=title, author=author)
    assert read_one(to_native(puzzle)) == puzzle


def test_version_1_still_opens():
    (loaded,) = load_file(SAMPLES / "puzzle-v1.json")
    assert loaded.puzzle() == dataclasses.replace(SMALL, title="Fünf <b>Sterne</b>", author="★")


def test_a_text_may_hold_many_puzzles_and_bad_ones():
    parts = [
        SMALL_LINK,
        to_native(SMALL),
        "5 5 1\n1 1\n1 1 1 1 1",
        SMALL_TEXT,
        SMALL_LINK[:-1],
        SMALL_TEXT,
    ]
    outcomes = [item == SMALL or type(item) for item in read_text("\n".join(parts))]
    assert outcomes == [True, True, InputError, True, InputError, True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "p.txt").write_bytes(SMALL_TEXT.replace("\n", "\r\n").encode(encoding))
    assert next(load_file(tmp_path / "p.txt")).puzzle() == SMALL


def changed(section, **changes):
    record = json.loads(to_native(SMALL))
    (record[section] if section else record).update(changes)
    return json.dumps(record)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello", "not the start of"),
        (SMALL_LINK[:-2], "cut off.*needs 8 characters.*has 6"),
        (SMALL_LINK + "0", "too long"),
        (SMALL_LINK[:-1] + "z", "character 8"),
        ("https://puzz.link/p?starbattle/5/5", "blank grid"),
        ("https://puzz.link/p?sudoku/9/9/abc", "'sudoku' puzzle"),
        ("starbattle/90000/90000/1/0", "limit of 50,000 cells"),
        ("starbattle/5/5/0/8hdho6ci", "number of stars"),
        (SMALL_TEXT[:-2], "line 6: row 5 has 4 cells, not 5"),
        (SMALL_TEXT[:-10], "promises 5 rows; only 4 follow"),
        ("{}", "not a puzzle"),
        (to_native(SMALL)[:200], "cut off"),
        ('{"a":' + "[" * 10_000, "nested more than 32"),
        (changed("", version=3), "Upgrade"),
        (changed("", game="chess"), "no game named 'chess'"),
        (changed("board", builder="torus"), "fingerprint"),
        (changed("clues", regions=[[0, 25]]), "cell 25; the cells are 0 to 24"),
        (changed("clues", regions=[[0], [0]]), "already taken"),
        (changed("clues", line_stars="two"), "line_stars"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_one(text)


@settings(max_examples=400)
@given(st.sampled_from([SMALL_LINK, SMALL_TEXT, to_native(SMALL)]), st.data())
def test_damage_gives_a_puzzle_or_our_own_error(text, data):
    start = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:start]
        + data.draw(st.text('019-"{}[]/ \n,:e²'))
        + text[start + data.draw(st.integers(0, 5)) :]
    )
    assert all(isinstance(item, InputError | type(SMALL)) for item in read_text(damaged))


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "p.json", b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(SetupError, match="No space"):
        write_atomically(tmp_path / "p.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_version_1_with_drawn_lines_and_a_macro_region_still_opens():
    puzzle = next(load_file(SAMPLES / "edited-v1.json")).puzzle()
    assert puzzle.board.blocked == {15}
    assert puzzle.units == (
        ((0, 1, 2, 3), 2, 2),
        ((0, 4, 8, 12), 0, 1),
        ((5, 10), 2, 2),
        ((0, 1, 2, 3), 2, 2),
        ((8, 9), 1, 1),
    )
