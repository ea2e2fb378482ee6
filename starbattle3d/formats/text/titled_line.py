"""A one-line puzzle with a few words beside it, which become its title."""

import contextlib
from dataclasses import replace
from functools import lru_cache

from starbattle3d.errors import InputError
from starbattle3d.formats.text import letters, penpa, puzzlink, sbn, tatham
from starbattle3d.formats.text.common import Given, as_title
from starbattle3d.formats.text.rows import Rows
from starbattle3d.games import Puzzle

FORMATS = penpa, puzzlink, tatham, letters, sbn
_MOST_WORDS = 30
# A shorter word, such as "7x7:", is taken for part of the title.
_SHORTEST = 8


def recognises(row: str) -> bool:
    words = row.split(maxsplit=_MOST_WORDS)
    # A line of a broken native file starts with a quotation mark.
    if not 1 < len(words) <= _MOST_WORDS or row.startswith('"'):
        return False
    return any(map(_is_a_puzzle, [*words, "".join(words)]))


def read(rows: Rows, given: Given) -> Puzzle:
    words = rows.take().split()
    found = list(filter(_is_a_puzzle, words))
    if len(found) != 1:
        raise InputError("put each puzzle on a line of its own, with no space inside it")
    words.remove(found[0])
    puzzle = _read_word(found[0], given)
    return replace(puzzle, title=puzzle.title or as_title(" ".join(words)))


@lru_cache(maxsize=4 * _MOST_WORDS)
def _is_a_puzzle(word: str) -> bool:
    # Such a link is unmistakable, and reading it may take a search for its number of stars.
    if penpa.recognises(word):
        return True
    with contextlib.suppress(InputError):
        return len(word) >= _SHORTEST and bool(_read_word(word, Given()))
    return False


def _read_word(word: str, given: Given) -> Puzzle:
    for format in FORMATS:
        if format.recognises(word):
            puzzle: Puzzle = format.read(Rows(word), given)
            return puzzle
    raise InputError("not a puzzle")
