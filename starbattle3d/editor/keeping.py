"""Tells what the setter drew from what the program filled in, and words a proposal by that."""

from dataclasses import replace
from typing import Any

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Design, Kind, Outcome, Overlay
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import Area
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted, letters, listed, sentence

_MOST_NAMES = 4


def drawn_cells(design: Design[Any]) -> int:
    """The cells that hold something which the setter drew, and did not lock."""
    editor, puzzle = editor_for(design.puzzle.game), design.puzzle
    held = editor.changes(editor.blank(puzzle.board), puzzle).added
    return mask_of(held) & ~design.filled & ~design.locked


def released(design: Design[Kind], cells: int = -1) -> Design[Kind]:
    """Let a search change what was drawn on these cells, or on all. The locks still hold."""
    return replace(design, filled=design.filled | cells & (1 << len(design.puzzle.board)) - 1)


def cost_of(design: Design[Any], puzzle: Puzzle) -> tuple[int, int]:
    """How much a puzzle changes of what was drawn, and then of the whole draft."""
    altered, added = editor_for(puzzle.game).changes(design.puzzle, puzzle)
    touched = mask_of(altered) | mask_of(added)
    changed = mask_of(cell for part in _changed_parts(design, puzzle) for cell in part.cells)
    grown = sum(mask for mask in map(mask_of, puzzle.scenery.regions) if mask & changed)
    return (touched & (changed | grown)).bit_count(), len(altered)


def proposal(design: Design[Any], puzzle: Puzzle, obstacle: str = "") -> Outcome:
    """Offer the puzzle, and outline whatever it changes of the setter's, with the reason."""
    altered, added = editor_for(puzzle.game).changes(design.puzzle, puzzle)
    parts = _changed_parts(design, puzzle)
    effects = [f"fills in {counted(len(added), 'cell')}"] * bool(added)
    effects += [f"changes {counted(len(altered), 'cell')}"] * bool(altered)
    sentences = [f"This version is {puzzle.difficulty}, with a score of {puzzle.score}."]
    if parts:
        reason = obstacle or "no version was found that keeps all that you drew"
        sentences.insert(0, sentence(f"{reason}."))
        effects.append(f"alters {_named(parts)}, which you drew")
    elif drawn_cells(design) or design.locked:
        effects.append("keeps all that you drew")
    sentences += [f"It {listed(effects)}."] if effects else []
    # A wall or a moon that stays in its place is still the setter's, whatever it now shows.
    standing = _places(design.puzzle) & _places(puzzle) & ~design.filled
    after = replace(
        design,
        puzzle=puzzle,
        target=design.target & puzzle.playable,
        filled=(design.filled | mask_of([*altered, *added])) & ~standing & ~design.locked,
        loose_borders=frozenset(),
        selection=0,
        held=None,
    )
    # What the program filled in has a sign already, which is enough if all of it is new.
    unsigned = [cell for cell in added if design.filled or not after.filled >> cell & 1]
    preview = Overlay(tints={"bad": altered, "good": unsigned}, areas=tuple(parts))
    return Outcome(after, " ".join([*sentences, puzzle.remark]).strip(), preview)


def _changed_parts(design: Design[Any], puzzle: Puzzle) -> list[Area]:
    """List the drawn regions, or else the drawn clues, that the puzzle does not keep exactly."""
    drawn, kept = drawn_cells(design), set(puzzle.scenery.regions)
    altered, added = editor_for(puzzle.game).changes(design.puzzle, puzzle)
    if not kept:
        return [Area((cell,)) for cell in altered if drawn >> cell & 1]
    drawn &= ~mask_of(added)
    return [
        Area(cells, name=f"region {letters(number)}")
        for number, cells in enumerate(design.puzzle.scenery.regions)
        if mask_of(cells) & drawn and cells not in kept
    ]


def _named(parts: list[Area]) -> str:
    names = [part.name.removeprefix("region ") for part in parts if part.name]
    if 0 < len(names) <= _MOST_NAMES:
        return f"region{'s' * (len(names) > 1)} {listed(names)}"
    noun = "region" if names else "clue"
    return f"the outlined {noun}" if len(parts) == 1 else f"the {len(parts)} outlined {noun}s"


def _places(puzzle: Puzzle) -> int:
    return mask_of([*puzzle.scenery.walls, *(cell for cell, _ in puzzle.scenery.moons)])
