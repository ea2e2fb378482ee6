"""A one-line puzzle with a few words beside it, which become its title."""

import contextlib
from dataclasses import replace
from functools import lru_cache

from starbattle3d.errors import InputError
from starbattle3d.formats.text import own_link
from starbattle3d.formats.text.common import ReadOptions, as_title
from starbattle3d.formats.text.programs import letters, penpa, puzzlink, sbn, tatham
from starbattle3d.formats.text.rows import Rows
from starbattle3d.games import Puzzle

FORMATS = own_link, penpa, puzzlink, tatham, letters, sbn
_MOST_WORDS = 30
# A shorter word, such as "7x7:", is taken for part of the title.
_SHORTEST = 8
_SURELY = 16
_START = 12


def recognises(row: str) -> bool:
    words = row.split(maxsplit=_MOST_WORDS)
    # A line of a broken native file starts with a quotation mark.
    if not 1 < len(words) <= _MOST_WORDS or row.startswith('"'):
        return False
    return any(map(_is_meant, words)) or _is_a_puzzle("".join(words))


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    words = rows.take().split()
    found = [word for word in words if _is_meant(word)]
    # What begins as the puzzle beside it does is another one, however early it is cut off.
    found = [
        word for word in words if word in found or word[:_START] in {f[:_START] for f in found}
    ]
    if len(found) != 1:
        raise InputError(
            "".join(_faults(found)[:1])
            + "put each puzzle on a line of its own, with no space in it"
        )
    words.remove(found[0])
    puzzle = _read_word(found[0], options)
    return replace(puzzle, title=puzzle.title or as_title(" ".join(words)))


def _faults(words: list[str]) -> list[str]:
    faults = []
    for number, word in enumerate(words, 1):
        try:
            _read_word(word, ReadOptions(stars=1, standard_rules=True))
        except InputError as error:
            faults.append(f"in puzzle {number} of this line, {error}; ")
    return faults


def _is_meant(word: str) -> bool:
    """Whether the word is a puzzle, or is so like one that it must be a broken one."""
    if len(word) >= _SURELY and any(format.recognises(word) for format in FORMATS):
        return True
    return _is_a_puzzle(word)


@lru_cache(maxsize=4 * _MOST_WORDS)
def _is_a_puzzle(word: str) -> bool:
    # Such a link is unmistakable, and reading it may take a search for its number of stars.
    if own_link.recognises(word) or penpa.recognises(word):
        return True
    with contextlib.suppress(InputError):
        return len(word) >= _SHORTEST and bool(_read_word(word, ReadOptions(standard_rules=True)))
    return False


def _read_word(word: str, options: ReadOptions) -> Puzzle:
    for format in FORMATS:
        if format.recognises(word):
            puzzle: Puzzle = format.read(Rows(word), options)
            return puzzle
    raise InputError("the text is cut off")
