"""Carries what a designer did to a board's lines over to a board that was built from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from starbattle3d.board.board import Board
from starbattle3d.board.lines import Line


def carried_lines(edited: Board, old: Board, new: Board, goes_to: Mapping[int, int]) -> list[Line]:
    """Returns the lines of `new`, changed as the designer changed those of `old` to make `edited`.

    A builder's line keeps its number or stays dropped as it grows. A drawn line keeps its cells.
    """
    drawn, kept = list(edited.lines), {}
    for index, line in enumerate(old.lines):
        if same := next((own for own in drawn if own.cells == line.cells), None):
            kept[index] = same
            drawn.remove(same)
    old_line_of, lines = _old_lines(old, new, goes_to), []
    for index, line in enumerate(new.lines):
        if index not in old_line_of:
            lines.append(line)
        elif own := kept.get(old_line_of[index]):
            lines.append(replace(line, share=own.share, at_most=own.at_most, stars=own.stars))
    for line in drawn:
        if cells := tuple(goes_to[cell] for cell in line.cells if cell in goes_to):
            lines.append(replace(line, cells=cells))
    return lines


def _old_lines(old: Board, new: Board, goes_to: Mapping[int, int]) -> dict[int, int]:
    """Pairs each new line with the old one that is most like it, if any is."""
    shared = Counter(
        (before, after)
        for cell, image in goes_to.items()
        for before in old.lines_through[cell]
        for after in new.lines_through[image]
    )

    def difference(pair: tuple[int, int]) -> float:
        return (len(old.lines[pair[0]].cells) + len(new.lines[pair[1]].cells)) / shared[pair]

    found: dict[int, int] = {}
    used = set()
    for before, after in sorted(shared, key=difference):
        crossing = shared[before, after] == 1 and len(old.lines[before].cells) > 1
        if not crossing and before not in used and after not in found:
            found[after] = before
            used.add(before)
    return found
