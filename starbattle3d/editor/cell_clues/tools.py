"""The editor's tools for the games whose clues fill cells: the lock, the target and Clear."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from starbattle3d.editor.board_tools.cells_and_lines import AnyDesign, all_images
from starbattle3d.editor.cell_clues.clues import CellClues, Clues
from starbattle3d.editor.cell_clues.thinning import remove_spare_clues
from starbattle3d.editor.spec import Action, Outcome, Overlay, Stroke, Tab, Tool, Values
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.solving import Area, Position, Search
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

AnyClues = CellClues[Any]
# Later strokes wait for the check of a click.
_SECONDS_A_CLICK = 1.0


def unlocked_images(design: AnyDesign, cells: Iterable[int], values: Values) -> set[int]:
    """Return the cells with their images, less those that the lock holds through any image."""
    orbits = (all_images(design.puzzle.board, [cell], values) for cell in cells)
    found = {cell for orbit in orbits if not mask_of(orbit) & design.locked for cell in orbit}
    if not found:
        raise InputError("this cell, or its image under the symmetry, is locked")
    return found


def require_unlocked(design: AnyDesign, cell: int) -> None:
    if design.locked >> cell & 1:
        raise InputError("this cell is locked; unlock it to change it")


def with_clues(game: AnyClues, design: AnyDesign, clues: Clues) -> AnyDesign:
    """A clue takes the place of any piece of the target. A cell that changes is the setter's."""
    puzzle = game.write(design.puzzle, clues)
    changed = mask_of(cell for cell, _ in game.read(design.puzzle).items() ^ clues.items())
    target = design.target and design.target & puzzle.playable
    return replace(
        design, puzzle=puzzle, target=target, filled=design.filled & ~changed, selection=0
    )


def first_that_holds(
    first: AnyDesign, others: Callable[[Budget], Iterable[AnyDesign]]
) -> AnyDesign:
    """Choose how a new clue starts: in the first way that leaves a solution, if any does."""
    budget = Budget(_SECONDS_A_CLICK)
    with suppress(OutOfTimeError):
        for design in chain([first], others(budget)):
            with Search(design.puzzle.model()) as search:
                if search.find(budget) is not None:
                    return design
    return first


def sparing_locks(tool: Tool) -> Tool:
    """Make a tool that removes or blocks cells refuse to take a locked one."""

    def apply(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
        changed = tool.apply(design, stroke, values)
        held = design.locked & ~mask_of(design.puzzle.board.blocked)
        if changed.locked.bit_count() < held.bit_count():
            raise InputError("this cell, or its image under the symmetry, is locked")
        return changed

    return replace(tool, apply=apply)


def _select(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    cells, old = mask_of(stroke.cells), design.selection
    if stroke.secondary:
        return replace(
            design, selection=old & ~cells if old >> stroke.cells[0] & 1 else old | cells
        )
    return replace(design, selection=0 if cells == old else cells)


def _lock(design: AnyDesign, values: Values, *_: object) -> Outcome:
    if not design.selection:
        raise InputError("select some cells first")
    cells = mask_of(all_images(design.puzzle.board, members(design.selection), values))
    if not design.selection & ~design.locked:
        return Outcome(replace(design, locked=design.locked & ~cells))
    return Outcome(replace(design, locked=design.locked | cells, filled=design.filled & ~cells))


def _erase(game: AnyClues, design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    cells, clues = unlocked_images(design, stroke.cells, values), game.read(design.puzzle)
    return with_clues(game, design, {cell: clues[cell] for cell in clues if cell not in cells})


def _clear(game: AnyClues, design: AnyDesign, values: Values, *_: object) -> Outcome:
    held = all_images(design.puzzle.board, members(design.locked), values)
    clues = {cell: clue for cell, clue in game.read(design.puzzle).items() if cell in held}
    return Outcome(with_clues(game, design, clues))


def _place(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    puzzle, cell = design.puzzle, stroke.cells[0]
    if not puzzle.playable >> cell & 1:
        raise InputError("the target's pieces go on empty cells")
    click = "secondary" if stroke.secondary else "primary"
    return replace(design, target=puzzle.change_cell(Position(design.target), cell, click, None)[0])


def completed(
    game: AnyClues,
    design: AnyDesign,
    heeded: Iterable[int],
    budget: Budget,
    random: Random | None = None,
) -> int:
    """Return a solution that has the target's pieces, or 0 if there is none."""
    with Search(game.model(design.puzzle, set(heeded))) as search:
        if random:
            spots = members(design.puzzle.playable)
            search.prefer(random.choice((spot, ~spot)) for spot in spots)
        return search.find(budget, members(design.target)) or 0


def _show_target(
    game: AnyClues, design: AnyDesign, cell: int | None, values: Values, budget: Budget
) -> Overlay:
    puzzle, target = design.puzzle, design.target
    if not target:
        return Overlay("The target is empty.")
    answer = completed(game, design, (), budget)
    if answer != target:
        state = "can be completed" if answer else "cannot be completed as the board stands"
        return Overlay(f"The target {state}: {puzzle.status(Position(target))}.")
    clues, fitted = game.read(puzzle), game.fitted(puzzle, target | puzzle.scenery.given)
    wrong = [cell for cell, clue in fitted.items() if clues[cell] not in (clue, game.unnumbered)]
    text = f"The target is complete, but at odds with {counted(len(wrong), game.clue_noun)}."
    areas = tuple(Area((cell,)) for cell in wrong)
    return Overlay(text if wrong else "The target is complete, and fits the clues.", areas=areas)


def _complete_target(
    game: AnyClues, design: AnyDesign, values: Values, random: Random, budget: Budget
) -> Outcome:
    for heeded in game.read(design.puzzle), ():
        if answer := completed(game, design, heeded, budget, random):
            return Outcome(replace(design, target=answer))
    raise InputError("no solution has the target's pieces as the board stands")


def _fit_clues(
    game: AnyClues, design: AnyDesign, values: Values, random: Random, budget: Budget
) -> Outcome:
    puzzle = design.puzzle
    if not design.target or completed(game, design, (), budget) != design.target:
        raise InputError("complete the target first")
    fitted = game.fitted(puzzle, design.target | puzzle.scenery.given)
    free = {cell: clue for cell, clue in fitted.items() if not design.locked >> cell & 1}
    changed = with_clues(game, design, game.read(puzzle) | free)
    return Outcome(replace(changed, filled=design.filled))


def palette(game: AnyClues, tools: Iterable[Tool], pieces: str, placing: str) -> tuple[Tab, ...]:
    """Draw has the game's own `tools`. The target's button is named `pieces`, with its help."""
    select = Tool(
        "design:select", "Click or drag over cells, and Shift or right click to add more.", _select
    )
    lock = Action(
        "design:lock", "Keep these cells as they are, empty ones too. Again to unlock.", _lock
    )
    spare = Action(
        "design:remove_spare_clues",
        f"Take away each {game.clue_noun} that is not needed at the level that you aim at.",
        partial(remove_spare_clues, game),
    )
    clear = Action("design:clear", "Erase every clue that is not locked.", partial(_clear, game))
    target = (
        Tool("design:target", placing, _place, partial(_show_target, game)),
        Action(
            "design:complete_the_target",
            "Add the pieces that the target lacks, so that it fits the clues if it can.",
            partial(_complete_target, game),
        ),
        Action(
            "design:fit_clues_to_target",
            f"Make every {game.cell_noun} that is not locked agree with the target.",
            partial(_fit_clues, game),
        ),
        Action(
            "design:clear_the_target",
            "Remove all of the target's pieces.",
            lambda design, *_: Outcome(replace(design, target=0)),
        ),
    )
    erase = Tool("design:erase", "Click or drag to empty cells.", partial(_erase, game))
    return (
        Tab("Draw", (*tools, spare), icon="draw"),
        Tab("Select", (select,), icon="select", beside_selection=(lock,)),
        Tab(pieces, target, icon="star"),
        Tab("Erase", (erase, clear), icon="erase"),
    )
