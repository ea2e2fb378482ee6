"""Finds the rays: the cells that each side of a moon looks along. A strip is a whole line."""

from collections.abc import Container, Iterator
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.games.rules.light_paths import refuse, require_paths

STAR, CLOUD = 0, 1
NOUNS = "star", "cloud"
BLOCKED_CELLS = "Blocked cells stop light too, but a line carries on past them."


class Ray(NamedTuple):
    moon: int
    side: int
    line: int
    cells: tuple[int, ...]
    """The cells run from the moon outwards, and stop before the next moon, wall or edge."""

    def is_lit_by(self, star: int, cloud: int) -> bool:
        return star in self.cells and cloud not in self.cells[: self.cells.index(star)]


def rays_along(board: Board, line: int, moons: Container[int]) -> Iterator[Ray]:
    cells, closed = board.lines[line].cells, board.lines[line].course == "closed"

    def clear(cell: int) -> bool:
        return cell not in moons and cell not in board.blocked

    for place, cell in enumerate(cells):
        if cell in moons:
            ahead, behind = cells[place + 1 :], cells[:place]
            forward = forward_sides(board)[line][place]
            ways = (ahead + behind, (ahead + behind)[::-1]) if closed else (ahead, behind[::-1])
            for side, way in zip((forward, (forward + 2) % 4), ways, strict=True):
                yield Ray(cell, side, line, tuple(takewhile(clear, way)))


@lru_cache(maxsize=16)
def forward_sides(board: Board) -> list[list[int]]:
    """Return, for each cell of each line, the side by which the line leaves that cell.

    Raises `ImpossibleBoardError` if Moonlight cannot be played on the board.
    """
    require_paths(board, "Moonlight")
    refusal = partial(refuse, board, "Moonlight")
    if any(len(loop) != 4 for loop in board.cells):
        raise refusal("a moon has four sides, and not every cell here does")
    for line, name in zip(board.lines, board.line_names, strict=True):
        if line.share != 1 or line.at_most:
            raise refusal(f"every line must hold one star, and {name} does not")
    across = board.across.reshape(-1, 4).tolist()
    forward, axes = [], [set[int]() for _ in board.cells]
    for line in board.lines:
        sides = []
        ends = (line.cells[-1], line.cells[0]) if line.course == "closed" else (-2, -2)
        padded = ends[0], *line.cells, ends[1]
        for before, cell, after in zip(padded, padded[1:], padded[2:], strict=False):
            if after in across[cell]:
                sides.append(across[cell].index(after))
            elif before in across[cell]:
                sides.append((across[cell].index(before) + 2) % 4)
            else:
                sides.append(0 if across[cell][0] == across[cell][2] and 0 not in axes[cell] else 1)
            axes[cell].add(sides[-1] % 2)
        forward.append(sides)
    if any(len(pair) != 2 for pair in (*axes, *board.lines_through)):
        raise refusal("two lines must cross in every cell, each from side to opposite side")
    return forward
