"""The editor's controls that act on all of a board's short lines at once."""

from collections.abc import Iterator

from starbattle3d.editor.board_tools.cells_and_lines import AnyDesign, with_lines
from starbattle3d.editor.spec import Action, Outcome, ToolSetting, Values
from starbattle3d.errors import InputError
from starbattle3d.support.wording import counted


def short_lines(design: AnyDesign, values: Values) -> set[int]:
    most, lengths = values["short"], [len(line.cells) for line in design.puzzle.board.lines]
    if short := {index for index, length in enumerate(lengths) if length <= most}:
        return short
    shortest = f"; the shortest has {min(lengths)}" if lengths else ""
    raise InputError(f"no line has {counted(most, 'cell')} or fewer{shortest}")


def line_facts(design: AnyDesign, _: object) -> Iterator[tuple[str, str]]:
    board = design.puzzle.board
    yield "Lines", f"{len(board.lines):,}"
    if lengths := {len(line.cells) for line in board.lines}:
        yield "Cells per line", "–".join(map(str, sorted({min(lengths), max(lengths)})))
    if lineless := sum(not board.lines_through[cell] for cell in board.free_cells):
        yield "On no line", counted(lineless, "cell")


def _drop(design: AnyDesign, values: Values, *_: object) -> Outcome:
    short = short_lines(design, values)
    kept = [line for index, line in enumerate(design.puzzle.board.lines) if index not in short]
    if not kept:
        raise InputError("every line is that short, so none would be left")
    return Outcome(with_lines(design, kept), f"Dropped {counted(len(short), 'line')}.")


SHORT_LINES = (
    ToolSetting("short", "Most cells in a short line", 3, span=(1, 999)),
    Action(
        "design:drop_short_lines", "Delete every line that has this many cells or fewer.", _drop
    ),
)
