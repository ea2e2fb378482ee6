"""The `finish` command."""

import os
import re
import secrets
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Annotated

from cyclopts import Parameter, validators

from starbattle3d.board.symmetry import axes_named
from starbattle3d.cli.arguments import (
    NO_FLAGS,
    Json,
    Output,
    ReadFlags,
    Seconds,
    Source,
    files_of,
    one_puzzle,
)
from starbattle3d.cli.output import complain, say, say_json
from starbattle3d.editor.aiming import finished
from starbattle3d.editor.spec import Aim, Design, FaultyDesignError
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats import ReadOptions, load_file, to_native
from starbattle3d.formats.files import check_not_an_input, check_writable, write_atomically
from starbattle3d.games import Puzzle
from starbattle3d.games.generating.request import symmetry_named
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import Level
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import listed


def finish(
    puzzle: Source,
    /,
    *,
    output: Output,
    keep: str | None = None,
    difficulty: Level | None = None,
    symmetry: str | None = None,
    seed: Annotated[int | None, Parameter(validator=validators.Number(gte=0, lt=2**63))] = None,
    reading: ReadFlags = NO_FLAGS,
    timeout: Seconds = DEFAULT_SECONDS,
    json: Json = False,
) -> None:
    """Complete or reshape a draft into a puzzle with exactly one solution.

    Parameters
    ----------
    output
        The native file to write. It cannot be the draft itself.
    keep
        The regions that must not change, such as 1,2. They count from 1, in the order of `info`.
        By default, those that were locked when the file was saved.
    difficulty
        The level of the puzzle. By default, any that the techniques can finish.
    symmetry
        The name of a symmetry that the puzzle must have, such as half-turn.
    seed
        The same seed gives the same puzzle, within one release and system.
    """
    check_not_an_input([output], files_of(puzzle))
    check_writable([output])
    draft = one_puzzle(puzzle, reading.options())
    if puzzle == "-":
        _check_not_piped_in(output, draft, reading.options())
    design = Design.opened(draft)
    if keep is not None:
        design = replace(design, locked=_kept(draft, keep))
    seed = secrets.randbelow(10**6) if seed is None else seed
    try:
        made = _on_the_best_axis(design, difficulty, symmetry, seed, Budget(timeout))
    except FaultyDesignError as fault:
        regions = draft.scenery.regions
        numbers = [str(regions.index(a.cells) + 1) for a in fault.areas if a.cells in regions]
        raise InputError(f"{fault}{f' (kept as {listed(numbers)})' if numbers else ''}") from None
    except OutOfTimeError as error:
        raise OutOfTimeError(f"{error}. Allow more with --timeout, or keep less") from None
    if made.remark:
        complain(made.remark)
    write_atomically(output, to_native(made).encode())
    result = {"seed": seed, "file": str(output), "difficulty": made.difficulty, "score": made.score}
    say_json(result) if json else say(str(output))


def _check_not_piped_in(output: Path, draft: Puzzle, options: ReadOptions) -> None:
    """A pipe does not say which file it comes from, so the draft is known by its content."""
    if os.path.isfile(output):  # noqa: PTH113 (Path.is_file raises if it may not look)
        _, held = next(iter(load_file(output, replace(options, warn=lambda _: None))))
        if held == draft:
            raise InputError(f"{output} is one of the inputs; choose another name")


def _kept(draft: Puzzle, keep: str | None) -> int:
    regions, cells = draft.scenery.regions, 0
    for word in re.findall(r"[^,\s]+", keep or ""):
        if not regions:
            raise InputError("--keep names regions, and this puzzle has none")
        if not (re.fullmatch("[0-9]{1,9}", word) and 1 <= int(word) <= len(regions)):
            raise InputError(f"--keep takes numbers from 1 to {len(regions)}, not {word[:20]!r}")
        cells |= mask_of(regions[int(word) - 1])
    return cells


def _on_the_best_axis(
    design: Design[Puzzle], level: Level | None, name: str | None, seed: int, budget: Budget
) -> Puzzle:
    """Try first the axes under which most of the locked cells, and of the draft, already agree."""
    draft = design.puzzle
    if symmetry_named(draft.board, name) is None:
        return finished(design, Aim(level), Random(seed), budget)
    regions = set(map(frozenset, draft.scenery.regions))
    axes = sorted(
        axes_named(draft.board, name or ""),
        key=lambda axis: (
            -sum(design.locked >> axis.images[cell] & 1 for cell in members(design.locked)),
            -sum(frozenset(axis.images[cell] for cell in own) in regions for own in regions),
        ),
    )
    faults = []
    for axis in axes:
        try:
            return finished(design, Aim(level, axis), Random(seed), budget)
        except FaultyDesignError as fault:
            faults.append(fault)
    raise faults[0]
