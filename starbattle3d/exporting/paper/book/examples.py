"""The tiny puzzles that show how each kind of board is solved.

`scripts/make_examples.py` makes them, so that a book need not wait for a generator.
"""

from collections.abc import Container
from functools import cache
from typing import Any

import msgspec

from starbattle3d.formats.native import from_record
from starbattle3d.games import Puzzle
from starbattle3d.support.bundled import bundled_folder

EXAMPLES_FILE = bundled_folder("puzzles") / "examples.jsonl"


class Example(msgspec.Struct, frozen=True):
    game: str
    rules: str
    line_rule: str
    record: dict[str, Any]
    """The puzzle, as the native file has it."""
    first_step: str
    """It speaks of the cells that are `shaded`, and the spots that are `placed` and `crossed`."""
    shaded: tuple[int, ...]
    placed: tuple[int, ...]
    crossed: tuple[int, ...]
    solution: tuple[int, ...]

    def puzzle(self) -> Puzzle:
        return from_record(self.record)


@cache
def examples() -> list[Example]:
    return msgspec.json.Decoder(Example).decode_lines(EXAMPLES_FILE.read_bytes())


def example_for(puzzle: Puzzle, taken: Container[str]) -> Example:
    """The example of this game that is most like the puzzle, and whose identity is not `taken`.

    A board of the user's own gets the plain grid, which comes first in the file.
    """

    def likeness(example: Example) -> tuple[bool, bool, bool]:
        same_lines = example.line_rule == puzzle.board.line_rule
        same_family = example.record["board"]["builder"] == puzzle.board.recipe.builder
        return example.rules == puzzle.rules, same_lines, same_lines and same_family

    own = (example for example in examples() if example.game == puzzle.game)
    ranked = sorted(own, key=likeness, reverse=True)
    return next((each for each in ranked if each.puzzle().identity not in taken), ranked[0])
