"""The pages of Star Battle's tutorial."""

from collections.abc import Iterator, Sequence

from starbattle3d.board import Board
from starbattle3d.games.tutorial import TutorialPage, lines_through, prominent
from starbattle3d.solving import Area, Position
from starbattle3d.support.bits import mask_of


def tutorial(board: Board, regions: Sequence[tuple[int, ...]], goal: str) -> Iterator[TutorialPage]:
    if not board.free_cells:
        return
    cell = prominent(board, board.free_cells)
    of_middling_size = sorted(regions, key=len)[len(regions) // 2 :][:1]
    yield TutorialPage(
        "Regions",
        f"Your goal is to put {goal}.\n\n"
        "A region is a patch of cells inside thick borders, like the outlined one.",
        tuple(Area(cells, name="a region") for cells in of_middling_size),
    )
    yield TutorialPage(
        "Lines",
        f"{board.line_rule}\n\nHere are the lines through one cell. A star there counts in each "
        "of them. In play, point at any cell to see its lines.",
        lines_through(board, cell),
    )
    near = mask_of(board.touching[cell]) & mask_of(board.free_cells)
    yield TutorialPage(
        "Stars never touch",
        "Stars may not touch, even at a corner. This star rules out all the crossed cells.\n\n"
        "Click a cell to place a star. Right click to note with a cross that no star goes there.",
        (Area((cell, *board.touching[cell]), name="the star and all that it touches"),),
        Position(1 << cell, near),
    )
