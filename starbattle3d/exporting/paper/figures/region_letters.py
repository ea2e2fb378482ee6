"""Chooses the parts of regions that need a letter, because cuts have put them apart on the page."""

from collections.abc import Iterator, Sequence

from starbattle3d.drawing import Picture
from starbattle3d.support.arrays import Flags, Floats
from starbattle3d.support.wording import letters

LETTERS_NOTE = "Parts with the same capital letter are one region."


def parts_to_letter(
    picture: Picture, regions: Sequence[Sequence[int]], cut: Flags
) -> Iterator[tuple[str, Sequence[int]]]:
    """Yields each part's letter and cells. `cut` says which edges have their sides apart."""
    board = picture.board
    severed = set(map(frozenset, board.edge_cells[cut].tolist()))
    for index, region in enumerate(regions if severed else ()):
        parts, letter = board.pieces(region, severed), letters(index)
        if len(parts) > 1:
            # The picture has lettered the pieces of a region that is split on the board itself.
            own = (layer for layer in picture.glyphs if layer.shape == f"text:{letter}")
            lettered = {cell for layer in own for cell in layer.cells.tolist()}
            yield from ((letter, part) for part in parts if lettered.isdisjoint(part))


def line_number_shifts(picture: Picture) -> dict[int, Floats]:
    """Where each cell that has a line's number has it, so that a letter can keep clear."""
    return {
        cell: shift
        for layer in picture.glyphs
        if layer.shifts is not None
        for cell, shift in zip(layer.cells.tolist(), layer.shifts, strict=True)
    }
