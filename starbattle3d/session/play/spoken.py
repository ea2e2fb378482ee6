"""The board in words, for a player who uses a screen reader."""

from starbattle3d.games import Puzzle
from starbattle3d.session.play.screen import PlayScreen
from starbattle3d.solving import Position
from starbattle3d.support.wording import counted, sentence


def cell_in_words(screen: PlayScreen, position: Position) -> str:
    """Say what the cursor's cell holds, and then the counts of its lines and of its region."""
    puzzle, cell = screen.puzzle, screen.cursor
    if cell is None:
        return ""
    parts = [sentence(_content(puzzle, position, cell))]
    for style, text in screen.legend:
        if style is None:
            regions = enumerate(puzzle.scenery.regions, 1)
            number = next(number for number, cells in regions if cell in cells)
            parts.append(f"Region {number}:{text.partition(':')[2]}")
        else:
            parts.append(text)
    return ". ".join(parts) + "."


def _content(puzzle: Puzzle, position: Position, cell: int) -> str:
    scenery, size = puzzle.scenery, len(puzzle.board)
    if (number := dict(scenery.numbers).get(cell)) is not None:
        return f"wall with {number}"
    if cell in scenery.walls:
        return "wall"
    if (sides := dict(scenery.moons).get(cell)) is not None:
        return f"moon with {counted(sum(sides), 'lit side')}"
    spots = {
        name.removesuffix("s"): piece * size + cell for piece, name in enumerate(puzzle.pieces)
    }
    for name, spot in spots.items():
        if (position.placed | scenery.given) >> spot & 1:
            return name
    marked = [name for name, spot in spots.items() if position.crossed >> spot & 1]
    if marked:
        return "marked" if len(marked) == len(spots) else f"no {marked[0]}"
    ruled_out = puzzle.automatic_marks(position) | puzzle.evident(position)
    return "ruled out" if all(ruled_out >> spot & 1 for spot in spots.values()) else "empty"
