"""Designing Star Battle: the editor's pages."""

from starbattle3d.games.geometry_tools import CELL_TOOLS, LINE_TOOLS, SYMMETRY
from starbattle3d.games.star_battle.design import backward, board_page, checks, forward, regions
from starbattle3d.games.workshop import Page, Workshop

WORKSHOP = Workshop(
    blank=board_page.blank,
    carry=regions.carry,
    pages=(
        Page("Regions", (*regions.TOOLS, SYMMETRY, regions.FINISH, regions.CLEAR)),
        Page(
            "Board",
            (*board_page.ITEMS, *CELL_TOOLS, SYMMETRY),
            board_page.facts,
            shapes_the_board=True,
        ),
        Page("Lines", (*LINE_TOOLS, *board_page.LINE_ITEMS)),
        Page("Forward", (SYMMETRY, *forward.ITEMS)),
        Page("Backward", (backward.STARS, SYMMETRY, *backward.ITEMS)),
    ),
    demands=checks.demands,
    model_of=checks.model_of,
    flaws=checks.flaws,
    plainly_impossible=checks.miscounted,
)
