"""Star Battle for a newcomer."""

from collections.abc import Iterator, Sequence

from starbattle3d.bits import mask_of
from starbattle3d.board import Board
from starbattle3d.games.primers import Teaching, lines_through, prominent
from starbattle3d.solving import Area, Position


def primer(board: Board, regions: Sequence[tuple[int, ...]], goal: str) -> Iterator[Teaching]:
    if not board.free_cells:
        return
    cell = prominent(board, board.free_cells)
    of_middling_size = sorted(regions, key=len)[len(regions) // 2 :][:1]
    yield Teaching(
        "Regions",
        f"Your goal is to put {goal}.\n\n"
        "A region is a patch of cells inside thick borders, like the outlined one.",
        tuple(Area(cells, name="a region") for cells in of_middling_size),
    )
    yield Teaching(
        "Lines",
        f"{board.line_rule}\n\nHere are the lines through one cell. A star there counts in each "
        "of them. In play, point at any cell to see its lines.",
        lines_through(board, cell),
    )
    near = mask_of(board.touching[cell]) & mask_of(board.free_cells)
    yield Teaching(
        "Stars never touch",
        "Not even at a corner: this star would rule out all the crossed cells.\n\n"
        "Click a cell for a star. Right click for a cross, your note that no star goes there.",
        (Area((cell, *board.touching[cell]), name="the star and all that it touches"),),
        Position(1 << cell, near),
    )
