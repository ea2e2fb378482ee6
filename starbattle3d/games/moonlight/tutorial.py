"""The pages of Moonlight's tutorial."""

from collections.abc import Iterator, Mapping

from starbattle3d.board import Board
from starbattle3d.games.moonlight.sky import BLOCKED_CELLS, Ray
from starbattle3d.games.tutorial import TutorialPage, lines_through, prominent
from starbattle3d.solving import Area, Position


def tutorial(
    board: Board, rays: Mapping[Ray, bool], free: list[int], goal: str
) -> Iterator[TutorialPage]:
    """Yields the tutorial's pages. `free` lists the cells that hold no clue."""
    if not free:
        return
    # The example keeps away from the moons, so that it does not visibly contradict them.
    size, open_ = len(board), set(free)
    apart = open_.difference(cell for ray in rays for cell in ray.cells[:1])
    clear = [c for c in free if open_.issuperset(board.lines[board.lines_through[c][0]].cells)]
    cell = prominent(board, sorted(apart.intersection(clear)) or free)
    lines = lines_through(board, cell)
    cloud = [1 << size + other for other in lines[0].cells if other != cell and other in apart][:1]
    yield TutorialPage(
        "Stars and clouds",
        f"{goal}. A star is a yellow disc, and a cloud is a black square.\n\n"
        "Click the middle of a cell to place a star. Right click it to place a cloud.",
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
            "a star, however far away. The star shown here would light this side.",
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
        "The buttons note whether a cell may still hold a star or a cloud. Right click a button "
        "to rule it out, and click its place to bring it back. When a line has only one place "
        "left for its star or its cloud, that piece is placed for you.",
        (Area((cell,), name="a cell with both buttons"),),
    )
