import pytest

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, read_text
from tests.support import SMALL_LINK


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        ("551W4HR6QPG", 0),
        ("551e4HR6QPG1W0000000", 1),
        ("551e4HR6QPGO00000000", 1),
        ("551e4HR6QPG1W0000000~h:00020101:2", 1),
    ],
)
def test_sbn_is_the_same_puzzle_as_its_link_and_marks_are_dropped_with_a_notice(text, notices):
    warnings = []
    (puzzle,), (linked,) = read_text(text, ReadOptions(warn=warnings.append)), read_text(SMALL_LINK)
    assert puzzle.identity == linked.identity
    assert len(warnings) == notices


@pytest.mark.parametrize(
    ("text", "fault"),
    [("551W4HR6QP", "cut off"), ("551W4HR6QPG0", "too long"), ("551W4HR!QPG", "character 8")],
)
def test_broken_sbn_is_refused_and_the_next_line_is_read(text, fault):
    error, puzzle = read_text(f"{text}\n551W4HR6QPG")
    assert isinstance(error, InputError)
    assert fault in str(error)
    assert len(puzzle.board) == 25
