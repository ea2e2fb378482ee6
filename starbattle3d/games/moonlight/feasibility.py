"""Shows by counting that no Moonlight fits a board, where a search would take far too long."""

from starbattle3d.board import Board
from starbattle3d.support.wording import counted


def miscount(board: Board) -> str | None:
    """Return the reason why the lines cannot each hold one star, or None if none is found.

    Every star lies on two lines and every line has one star, so the lines must form pairs.
    """
    crossing: list[set[int]] = [set() for _ in board.lines]
    for cell in board.free_cells:
        one, other = board.lines_through[cell]
        crossing[one].add(other)
        crossing[other].add(one)
    side: dict[int, bool] = {}
    for first, name in enumerate(board.line_names):
        if first in side:
            continue
        if not crossing[first]:
            return f"{name} has no free cell"
        side[first], linked = True, [first]
        for line in linked:
            fresh = sorted(other for other in crossing[line] if other not in side)
            side.update(dict.fromkeys(fresh, not side[line]))
            linked += fresh
        two_ways = all(side[line] != side[other] for line in linked for other in crossing[line])
        one_way = sum(side[line] for line in linked)
        if two_ways and 2 * one_way != len(linked):
            return (
                f"every star lies on one of {counted(one_way, 'line')} and on one of "
                f"{len(linked) - one_way} that cross them, so they cannot each hold one"
            )
        if len(linked) % 2:
            return (
                f"{len(linked)} lines want one star each, but every star counts in 2 of them, "
                f"and {len(linked)} is odd"
            )
    return None
