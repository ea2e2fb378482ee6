"""Fills the gaps in a lesson's text, such as `{place cloud}`, with the words for a mouse.

A gap that begins with a capital letter is filled with one. The web page fills the same gaps
for a touch screen.
"""

import re
from itertools import product

from starbattle3d.games import Click, Puzzle
from starbattle3d.solving import Position
from starbattle3d.support.bits import lowest
from starbattle3d.support.wording import sentence

_CLICKS: dict[Click, str] = {"primary": "click", "secondary": "right click"}
_BUTTONS = "the round button of", "the square button of"


def mouse_words(puzzle: Puzzle) -> dict[str, str]:
    """Try each click on an empty cell, and name it after what it does there."""
    words, cell = {"look": "point at", "hint": "press H"}, lowest(puzzle.playable)
    words["trackpad"] = " On a trackpad, hold Shift and click."
    targets: dict[int | None, str] = {None: "the middle of" if puzzle.button_places else ""}
    targets.update(enumerate(_BUTTONS[: len(puzzle.button_places)]))
    for click, button in product(_CLICKS, targets):
        after = puzzle.change_cell(Position(), cell, click, button)
        for verb, spots in zip(("place", "mark"), after, strict=True):
            if spots:
                noun = puzzle.pieces[lowest(spots) // len(puzzle.board)].removesuffix("s")
                words[f"{verb} {noun}"] = f"{_CLICKS[click]} {targets[button]}".strip()
    return words


def for_mouse(text: str, puzzle: Puzzle) -> str:
    words = mouse_words(puzzle)
    words |= {sentence(gap): sentence(said) for gap, said in words.items()}
    return re.sub(r"\{([\w ]+)\}", lambda gap: words.get(gap[1], gap[0]), text)
