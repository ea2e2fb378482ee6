"""Records what clicks do as tables, so that the page's script needs no game's rules."""

from itertools import product
from typing import get_args

from starbattle3d.exporting.html.packing import Record
from starbattle3d.games import Click, Puzzle
from starbattle3d.solving import Position
from starbattle3d.support.bits import lowest, mask_of, members


def moves(puzzle: Puzzle) -> Record:
    assists = puzzle.assists
    return {
        "clicks": _click_table(puzzle),
        "exclusive": [members(group) for group in assists.exclusive],
        "needed": [members(group) for group in assists.needed],
    }


def _click_table(puzzle: Puzzle) -> dict[str, list[int]]:
    """Map each "placed,crossed,click,button" to the cell's placed and crossed after that click.

    Placed and crossed have a bit for each kind of piece. The button is -1 for the cell's middle.
    """
    if not puzzle.playable:
        return {}
    cell, kinds = lowest(puzzle.playable), len(puzzle.pieces)
    spots = [piece * len(puzzle.board) + cell for piece in range(kinds)]
    states = [mask_of(spots[piece] for piece in members(bits)) for bits in range(1 << kinds)]
    table = {}
    for placed, crossed, (number, click), button in product(
        range(len(states)), range(len(states)), enumerate(get_args(Click)), range(-1, kinds)
    ):
        before = Position(states[placed], states[crossed])
        after = puzzle.change_cell(before, cell, click, None if button < 0 else button)
        table[f"{placed},{crossed},{number},{button}"] = [states.index(mask) for mask in after]
    return table
