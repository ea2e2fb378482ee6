"""Takes away the clues that a puzzle does not need."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from starbattle3d.editor.board_tools.cells_and_lines import all_images
from starbattle3d.editor.cell_clues.clues import CellClues, Clues
from starbattle3d.editor.spec import Design, Kind, Outcome, Overlay, Values
from starbattle3d.errors import InputError
from starbattle3d.games.game import with_grade
from starbattle3d.solving import DOUBTS, Level, Position, decide
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted


def thinned(
    game: CellClues[Kind],
    clues: Clues,
    orbits: Iterable[Sequence[int]],
    kept: Clues,
    suffices: Callable[[Clues], bool],
) -> Clues:
    """Say as little on each orbit in turn as `suffices` allows, but leave the `kept` clues."""
    for orbit in orbits:
        while fewer := next(
            (
                [option]
                for option in game.without(clues, orbit)
                if kept.items() <= option.items() and suffices(option)
            ),
            None,
        ):
            (clues,) = fewer
    return clues


def remove_spare_clues(
    game: CellClues[Kind], design: Design[Kind], values: Values, random: Random, budget: Budget
) -> Outcome:
    """Propose the same solution with fewer clues, and no harder than the level that is chosen."""
    draft, level = design.puzzle, values.get("level")
    with budget.enforced():
        verdict = decide(draft.model(), budget)
        if verdict.status != "unique":
            raise InputError(f"this draft {DOUBTS[verdict.status]}, so press Finish for me first")
        ceiling: Level = level or "expert"
        if not with_grade(draft, budget, ceiling):
            raise InputError(f"this draft is harder than {ceiling}, so press Finish for me first")

        def suffices(clues: Clues) -> bool:
            puzzle = game.write(draft, clues)
            if not puzzle.is_solved(Position(answer & puzzle.playable)):
                return False
            unique = decide(puzzle.model(), budget).status == "unique"
            budget.check()
            return unique and with_grade(puzzle, budget, ceiling) is not None

        answer, drawn = verdict.solutions[0] | draft.scenery.given, game.read(draft)
        orbits = sorted({tuple(sorted(all_images(draft.board, [c], values))) for c in drawn})
        random.shuffle(orbits)
        locked = {cell: clue for cell, clue in drawn.items() if design.locked >> cell & 1}
        clues, previous = drawn, None
        # Taking a moon away lets light through, which can make another one spare.
        while clues != previous:
            previous, clues = clues, thinned(game, clues, orbits, locked, suffices)
        puzzle = game.write(draft, clues)
        after = with_grade(puzzle, budget)
    if not (gone := game.changes(draft, puzzle).altered):
        reason = f" to keep it {level}" if level else ""
        return Outcome(design, f"Every {game.clue_noun} that is not locked is needed{reason}.")
    text = f"{counted(len(gone), game.clue_noun)} can go."
    if after:
        text += f" The puzzle is then {after.difficulty}, with a score of {after.score}."
    return Outcome(replace(design, puzzle=after or puzzle), text, Overlay(tints={"bad": gone}))
