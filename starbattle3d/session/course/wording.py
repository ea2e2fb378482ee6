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


def one_button_words(puzzle: Puzzle) -> dict[str, str]:
    """The words that differ with one button, for the steps of `Play.cycle`."""
    nouns = [plural.removesuffix("s") for plural in puzzle.pieces]
    if not puzzle.button_places:
        return {f"mark {nouns[0]}": "click", f"place {nouns[0]}": "click twice on", "trackpad": ""}
    words = {f"mark {n}": f"click {button}" for n, button in zip(nouns, _BUTTONS, strict=True)}
    return words | {f"place {nouns[1]}": f"click until a {nouns[1]} shows in", "trackpad": ""}


def for_mouse(text: str, puzzle: Puzzle, one_button: bool = False) -> str:
    words = mouse_words(puzzle) | (one_button_words(puzzle) if one_button else {})
    words |= {sentence(gap): sentence(said) for gap, said in words.items()}
    return re.sub(r"\{([\w ]+)\}", lambda gap: words.get(gap[1], gap[0]), text)
