"""Our own link, `URL#p=DATA`, whose DATA holds any puzzle on any board and never its answer.

Links that were sent must open for ever, so any change to what this package writes needs a new
version. docs/formats.md describes the format.
"""

from dataclasses import replace

from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.formats.link.addresses import site_address
from starbattle3d.formats.link.bits import BitReader, BitWriter
from starbattle3d.formats.link.boards import read_board, write_board
from starbattle3d.formats.link.clues import read_clues, write_clues
from starbattle3d.formats.link.envelope import opened, sealed
from starbattle3d.games import Puzzle

__all__ = ["from_link_data", "link_data", "site_address", "to_link"]


def link_data(puzzle: Puzzle) -> str:
    bits = BitWriter()
    write_board(bits, puzzle.board)
    write_clues(bits, puzzle)
    for words in puzzle.title, puzzle.author, puzzle.note:
        bits.text(words)
    return sealed(str(bits))


def to_link(puzzle: Puzzle, site: str = "") -> str:
    return f"{site_address(site)}#p={link_data(puzzle)}"


def from_link_data(data: str) -> Puzzle:
    bits = BitReader(opened(data))
    try:
        puzzle = read_clues(bits, read_board(bits))
    except ImpossibleBoardError as error:
        raise InputError(str(error)) from None
    puzzle = replace(puzzle, title=bits.text(), author=bits.text(), note=bits.text())
    bits.check_finished()
    return puzzle
