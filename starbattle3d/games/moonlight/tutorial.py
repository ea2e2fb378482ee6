"""Moonlight for a newcomer."""

from collections.abc import Iterator, Mapping

from starbattle3d.board import Board
from starbattle3d.games.moonlight.sky import BLOCKED_CELLS, Ray
from starbattle3d.games.tutorial import TutorialPage, lines_through, prominent
from starbattle3d.solving import Area, Position


def tutorial(
    board: Board, rays: Mapping[Ray, bool], free: list[int], goal: str
) -> Iterator[TutorialPage]:
    """`free` is the cells that hold no clue."""
    if not free:
        return
    # Away from the moons, an example does not plainly go against the clues.
    size, open_ = len(board), set(free)
    apart = open_.difference(cell for ray in rays for cell in ray.cells[:1])
    clear = [c for c in free if open_.issuperset(board.lines[board.lines_through[c][0]].cells)]
    cell = prominent(board, sorted(apart.intersection(clear)) or free)
    lines = lines_through(board, cell)
    cloud = [1 << size + other for other in lines[0].cells if other != cell and other in apart][:1]
    yield TutorialPage(
        "Stars and clouds",
        f"{goal}. A star is a yellow disc, and a cloud is a black square.\n\n"
        "Click a cell's middle for a star, and right click it for a cloud.",
        lines,
        Position(1 << cell | sum(cloud)),
    )

    def longest(lit: bool) -> Ray | None:
        usable = (r for r in rays if rays[r] == lit and r.cells[1:] and open_.issuperset(r.cells))
        return max(usable, key=lambda ray: len(ray.cells), default=None)

    def sight(ray: Ray) -> tuple[Area, ...]:
        return Area((ray.moon,), name="a moon"), Area(ray.cells, "group", "what this side sees")

    if ray := longest(lit=True):
        yield TutorialPage(
            "A lit side",
            "The blue cells are moons. A pale side is lit: the first thing in that direction is "
            "a star, however far off. Here is one way.",
            sight(ray),
            Position(1 << ray.cells[-1]),
        )
    if ray := longest(lit=False):
        yield TutorialPage(
            "A dark side",
            "No starlight reaches a dark side. Either there is no star that way, or a cloud or "
            "another moon comes first, as it would here.",
            sight(ray),
            Position(1 << ray.cells[-1] | 1 << size + ray.cells[0]),
        )
    if board.blocked:
        yield TutorialPage(
            "Blocked cells",
            f"{BLOCKED_CELLS} A star behind a blocked cell does not light a moon, yet it is still "
            "the one star of its line.",
            (Area(tuple(sorted(board.blocked)), name="blocked cells"),),
        )
    yield TutorialPage(
        "The small buttons",
        "They are your notes of what a cell may still be. Right click one to rule it out, and "
        "click its place to bring it back. When a line has only one left, it is set for you.",
        (Area((cell,), name="a cell with both buttons"),),
    )
