"""The addresses of a page's puzzles. None of them ever opens another puzzle.

A puzzle's own address follows from the puzzle alone. Its number, as in `#3`, is given once and
then handed on from each page or site to the one that is written over it.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from starbattle3d.exporting.html.packing import inflated
from starbattle3d.formats import Entry, library
from starbattle3d.formats.library import entries_for
from starbattle3d.games import Puzzle

Numbers = Sequence[str]
"""The identity of the puzzle that was given each number, from 1. It may since have been removed."""


class _Listed(msgspec.Struct):
    identity: str


class _Numbering(msgspec.Struct):
    numbers: list[str] | None = None
    puzzles: list[_Listed] = []
    """The first release stored no `numbers`: a puzzle's number was its place in this list."""


def addressed(puzzles: Sequence[Puzzle], earlier: Numbers = ()) -> tuple[list[Entry], Numbers]:
    """Return an entry for each puzzle, whose id is its address, and all the numbers now given.

    A puzzle that is given twice has two numbers and one address.
    """
    ids = {entry.identity: entry.id for entry in library().values()}
    entries, numbers = entries_for(puzzles), [*earlier]
    waiting: dict[str, list[int]] = {}
    for number, identity in enumerate(earlier, 1):
        waiting.setdefault(identity, []).append(number)
    for entry in entries:
        entry.id = ids.get(entry.identity, f"p-{entry.identity[:10]}")
        if own := waiting.get(entry.identity):
            entry.number = own.pop(0)
        else:
            numbers.append(entry.identity)
            entry.number = len(numbers)
    return entries, numbers


def numbers_in(page: Path) -> Numbers:
    """Return the numbers that the page in this file gave out. Any other file gave none."""
    try:
        content = page.read_bytes() if page.is_file() else b""
        part = re.search(rb'data-part="(?:catalogue|addresses)">([^<]*)<', content)
        found = msgspec.json.decode(inflated(part[1]), type=_Numbering) if part else _Numbering()
    except (OSError, ValueError, msgspec.DecodeError):
        return []
    return [puzzle.identity for puzzle in found.puzzles] if found.numbers is None else found.numbers
