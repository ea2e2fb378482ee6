"""The palette and the Board mode of the Star Battle editor."""

from starbattle3d.editor import aiming
from starbattle3d.editor.board_tools.cells_and_lines import CELL_TOOLS, LINE_TOOLS, SYMMETRY
from starbattle3d.editor.board_tools.short_lines import SHORT_LINES
from starbattle3d.editor.spec import EditorSpec, Tab
from starbattle3d.editor.star_battle import (
    backward,
    blocking,
    board_page,
    borders,
    checks,
    finishing,
    forward,
    guides,
    line_numbers,
    regions,
    selecting,
)

EDITOR = EditorSpec(
    blank=board_page.blank,
    carry=regions.carry,
    pages=(
        Tab("Draw", (*regions.DRAWING, *blocking.ITEMS), icon="draw"),
        Tab("Borders", (borders.TOOL,), icon="borders"),
        Tab("Select", (selecting.TOOL,), icon="select", beside_selection=selecting.BESIDE),
        Tab("Stamp", forward.ITEMS, icon="stamp"),
        Tab("Stars", backward.ITEMS, icon="star"),
        Tab("Erase", regions.ERASING, icon="erase"),
        Tab(
            "Board",
            (*board_page.ITEMS, *CELL_TOOLS, *board_page.BUILDING),
            board_page.facts,
            shapes_the_board=True,
            place="board",
        ),
        Tab(
            "Lines",
            (*LINE_TOOLS, *board_page.LINE_ITEMS, *SHORT_LINES, *line_numbers.ITEMS),
            line_numbers.facts,
            place="board",
        ),
    ),
    always=(SYMMETRY, *aiming.ITEMS),
    guides=guides.GUIDES,
    finishes=finishing.finishes,
    changes=finishing.changes,
    demands=checks.demands,
    model_of=checks.model_of,
    flaws=checks.flaws,
    plainly_impossible=checks.miscounted,
)
