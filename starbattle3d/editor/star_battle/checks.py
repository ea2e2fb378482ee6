"""What is wrong with a Star Battle draft."""

from collections.abc import Sequence

from starbattle3d.editor.spec import Design, Overlay
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.feasibility import plain_obstacle, star_total
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Area, Model
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted, letters, listed, sentence


def demands(puzzle: StarBattle) -> list[Area]:
    board = puzzle.board
    lines = [
        Area(line.cells, "other", board.line_names[i], i) for i, line in enumerate(board.lines)
    ]
    return lines + [
        Area(cells, "subject", f"region {letters(n)}") for n, cells in enumerate(puzzle.regions)
    ]


def model_of(puzzle: StarBattle, indices: Sequence[int]) -> Model:
    kept, lines = set(indices), len(puzzle.line_units)
    units = [u if i in kept else Unit(u.cells, 0, len(u.cells)) for i, u in enumerate(puzzle.units)]
    return star_model(puzzle.board, units[:lines], units[lines:])


def miscounted(puzzle: StarBattle) -> Overlay | None:
    if reason := plain_obstacle(puzzle.board, puzzle.line_stars, 1):
        return Overlay(f"{reason}.")
    total = star_total(puzzle.board, puzzle.line_stars)
    wanted = sum(unit.least for unit in puzzle.region_units)
    if total is not None and (wanted > total or (not puzzle.uncovered and wanted < total)):
        return Overlay(f"the regions need {counted(wanted, 'star')}, but the lines hold {total}.")
    return None


def flaws(design: Design[StarBattle]) -> Overlay:
    puzzle, board = design.puzzle, design.puzzle.board
    if puzzle.shapeless and not design.loose_borders:
        return Overlay()
    broken, labels, missed = [], {}, 0
    whole_target = design.target.bit_count() == star_total(board, puzzle.line_stars)
    for unit in puzzle.region_units:
        if board.is_split(unit.cells):
            broken.append(unit.cells)
        held = (mask_of(unit.cells) & design.target).bit_count()
        place = next((cell for cell in unit.cells if not design.target >> cell & 1), unit.cells[0])
        if held > unit.most or (whole_target and held < unit.least):
            labels[place] = f"{held}/{unit.most}"
            missed += 1
        elif unit.most != puzzle.region_stars:
            labels[place] = str(unit.most)
    found = [
        f"{counted(number, noun)} {what}"
        for number, noun, what in (
            (puzzle.uncovered, "cell", "in no region"),
            (len(design.loose_borders), "edge", "of loose border"),
            (len(broken), "region", "in pieces"),
            (len(puzzle.macros), "macro region", "to split"),
            (missed, "region", "at odds with the target"),
        )
        if number
    ]
    text = sentence(f"{listed(found)}.") if found else ""
    return Overlay(text, tints={"bad": [cell for cells in broken for cell in cells]}, labels=labels)
