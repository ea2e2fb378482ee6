"""The tabs of the Star Battle editor."""

from starbattle3d.editor import aiming
from starbattle3d.editor.board_tools.cells_and_lines import CELL_TOOLS, LINE_TOOLS, SYMMETRY
from starbattle3d.editor.board_tools.short_lines import SHORT_LINES
from starbattle3d.editor.spec import EditorSpec, Tab
from starbattle3d.editor.star_battle import (
    backward,
    blocking,
    board_page,
    checks,
    finishing,
    forward,
    line_numbers,
    moving,
    regions,
)

EDITOR = EditorSpec(
    blank=board_page.blank,
    carry=regions.carry,
    pages=(
        Tab(
            "Regions",
            (
                *regions.TOOLS,
                *moving.TOOLS,
                *regions.COLOURING,
                SYMMETRY,
                *aiming.ITEMS,
                regions.CLEAR,
            ),
        ),
        Tab(
            "Board",
            (*board_page.ITEMS, *CELL_TOOLS, *board_page.BUILDING, SYMMETRY),
            board_page.facts,
            shapes_the_board=True,
        ),
        Tab(
            "Lines",
            (*LINE_TOOLS, *board_page.LINE_ITEMS, *SHORT_LINES, *line_numbers.ITEMS),
            line_numbers.facts,
        ),
        Tab("Forward", (SYMMETRY, *forward.ITEMS)),
        Tab("Backward", (backward.STARS, SYMMETRY, *backward.ITEMS)),
        blocking.TAB,
    ),
    finishes=finishing.finishes,
    changes=finishing.changes,
    demands=checks.demands,
    model_of=checks.model_of,
    flaws=checks.flaws,
    plainly_impossible=checks.miscounted,
)
