"""The pages of Star Battle's tutorial."""

from collections.abc import Iterator

from starbattle3d.board import Board
from starbattle3d.board.board import Groups
from starbattle3d.games.tutorial import TutorialPage, lines_through, prominent
from starbattle3d.solving import Area, Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted

BLOCKED_CELLS = "Dark cells are blocked: they hold no star, but lines carry on past them."
LINE_NUMBERS = "A ringed number counts the stars in the whole line that its arrow points along."


def tutorial(board: Board, touching: Groups, regions: Groups, goal: str) -> Iterator[TutorialPage]:
    if not board.free_cells:
        return
    cell = prominent(board, board.free_cells)
    aim = f"Your goal is to put {goal}.\n\n"
    if regions:
        middling = sorted(regions, key=len)[len(regions) // 2]
        text = "A region is a patch of cells inside thick borders, like the outlined one."
        yield TutorialPage("Regions", aim + text, (Area(middling, name="a region"),))
    else:
        yield TutorialPage("The goal", (aim + BLOCKED_CELLS * bool(board.blocked)).strip())
    yield TutorialPage(
        "Lines",
        f"{board.line_rule}\n\nHere are the lines through one cell. A star there counts in each "
        "of them. In play, point at any cell to see its lines.",
        lines_through(board, cell),
    )
    if numbered := [i for i, line in enumerate(board.lines) if line.stars is not None]:
        index = next((i for i in board.lines_through[cell] if i in numbered), numbered[0])
        line = board.lines[index]
        holds = "at most " * line.at_most + counted(line.stars or 0, "star")
        yield TutorialPage(
            "Numbered lines",
            f"{LINE_NUMBERS}\n\nThis {line.kind} holds {holds}, however often its number is shown.",
            (Area(line.cells, name=board.line_names[index], line=index),),
        )
    near = mask_of(touching[cell]) & mask_of(board.free_cells)
    yield TutorialPage(
        "Stars never touch",
        "Stars may not touch, even at a corner. This star rules out all the crossed cells.\n\n"
        "Click a cell to place a star. Right click to note with a cross that no star goes there.",
        (Area((cell, *touching[cell]), name="the star and all that it touches"),),
        Position(1 << cell, near),
    )
