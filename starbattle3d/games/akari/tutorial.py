"""The pages of Akari's tutorial."""

from collections.abc import Iterator, Sequence

from starbattle3d.games.akari.corridors import Corridors
from starbattle3d.games.tutorial import TutorialPage, prominent
from starbattle3d.solving import Area, Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.wording import counted


def tutorial(corridors: Corridors, numbers: Sequence[tuple[int, int]]) -> Iterator[TutorialPage]:
    board, white = corridors.board, set(corridors.white)
    crossings = [
        cell for cell in corridors.white if all(corridors.cells[i][1:] for i in corridors.at[cell])
    ]
    if not white:
        return
    cell = prominent(board, crossings or corridors.white)
    yield TutorialPage(
        "Light every cell",
        "Click a white cell to place a bulb. The bulb shines both ways along its lines, until "
        f"it meets a dark wall. {board.line_rule}",
        (Area((cell,), name="a bulb"),),
        Position(1 << cell),
    )
    if seen := members(corridors.sight[cell] ^ 1 << cell):
        pair = cell, seen[-1]
        yield TutorialPage(
            "No bulb lights another",
            "These two bulbs would shine on each other, which is not allowed. Beams may cross.",
            (Area(pair, name="two bulbs that clash"),),
            Position(mask_of(pair)),
        )
    if wanting := [wall for wall, number in numbers if number]:
        wall = prominent(board, wanting)
        number, beside = dict(numbers)[wall], sorted(white.intersection(board.neighbours[wall]))
        yield TutorialPage(
            "Numbers",
            f"This wall must have exactly {counted(number, 'bulb')} at its sides; corners do not "
            "count. A wall without a number may have any number of bulbs.\n\n"
            "Right click a cell to mark it with a cross, as a note that no bulb goes there.",
            (
                Area((wall,), name="the wall"),
                Area(tuple(beside), "group", "the cells at its sides"),
            ),
        )
