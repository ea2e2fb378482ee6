"""The knight's method in the editor: a leap at a time, or all the way."""

from dataclasses import replace
from itertools import takewhile
from random import Random

from starbattle3d.editor.spec import Action, Outcome, Overlay, Stroke, Tool, Values
from starbattle3d.editor.star_battle.regions import Draft
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games.star_battle.generator.advice import require_feasible
from starbattle3d.games.star_battle.generator.stars.knight import Knight, Walk, leaps_of
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

_SECONDS_TO_LOOK_AHEAD = 4.0


def is_complete(design: Draft) -> bool:
    """Whether the target is a whole constellation."""
    bare = replace(design.puzzle, regions=(), macros=())
    return bool(design.target) and bare.is_solved(Position(design.target))


def _walk(design: Draft) -> Walk:
    """The knight's walk, as far as other tools have left its stars in place."""
    return tuple(takewhile(lambda star: design.target >> star & 1, design.walk))


def _cut_to(design: Draft, length: int) -> Draft:
    walk = _walk(design)
    return replace(design, target=design.target & ~mask_of(walk[length:]), walk=walk[:length])


def _knight(design: Draft, random: Random) -> Knight:
    puzzle = design.puzzle
    return Knight(puzzle.board, puzzle.line_units, puzzle.region_units, random)


def _ruled_out(design: Draft) -> int:
    return design.puzzle.automatic_marks(Position(design.target)) & ~design.target


def _legal_leaps(design: Draft) -> list[int]:
    """The leaps that break no rule at once, with those from the last star first."""
    walk, leaps = _walk(design), leaps_of(design.puzzle.board)
    barred = _ruled_out(design) | mask_of(walk)
    return [c for c in dict.fromkeys(leaps[walk[-1]] + leaps[walk[0]]) if not barred >> c & 1]


def _leap(design: Draft, stroke: Stroke, values: Values) -> Draft:
    walk, cell = _walk(design), stroke.cells[0]
    if stroke.secondary:
        return _cut_to(design, max(0, len(walk) - 1))
    if cell in walk:
        return _cut_to(design, walk.index(cell) + 1)
    if not (design.puzzle.playable & ~_ruled_out(design)) >> cell & 1:
        raise InputError("this cell cannot hold a star")
    if walk and cell not in _legal_leaps(design):
        raise InputError("this cell is not a leap from the last star or from the first")
    return replace(design, target=design.target | 1 << cell, walk=(*walk, cell))


def _show_leaps(design: Draft, _: int | None, values: Values, budget: Budget) -> Overlay:
    walk = _walk(design)
    shown = Overlay(
        deduced=Position(0, _ruled_out(design)),
        tints={"chosen": walk[-1:]},
        labels={star: str(number) for number, star in enumerate(walk, 1)},
    )
    if is_complete(design) and (not walk or mask_of(walk) == design.target):
        return replace(shown, text="The constellation is complete.")
    if not walk:
        return replace(shown, text="Click the cell of the first star.")
    undecided = _legal_leaps(design)
    open_: list[int] = []
    dead: list[int] = []
    brief = Budget(_SECONDS_TO_LOOK_AHEAD, within=budget)
    try:
        with brief.enforced(), _knight(design, Random(0)) as knight:
            while undecided:
                leads_on = knight.finish(brief, (*walk, undecided[0]), design.target)
                (open_ if leads_on else dead).append(undecided.pop(0))
    except OutOfTimeError:
        budget.check()
    text = f"{counted(len(walk), 'star')} placed. Leaps that are open (+): {len(open_)}. "
    text += f"Leaps that lead nowhere (!): {len(dead)}."
    if undecided:
        text += f" The search was cut short before it had decided {len(undecided)} more (?)."
    elif not open_:
        text += " Right click to step back."
    return replace(
        shown, text=text, tints={**shown.tints, "good": open_, "bad": dead, "undecided": undecided}
    )


def _by_knight(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    """Finish the walk, taking back as few of its leaps as will do. Other stars always stay."""
    puzzle = design.puzzle
    require_feasible(puzzle.board, puzzle.line_stars, puzzle.region_stars, budget)
    start = replace(design, target=0) if is_complete(design) else design
    begun = _walk(start)
    others = start.target & ~mask_of(begun)
    try:
        with budget.enforced(), _knight(design, random) as knight:
            for kept in range(len(begun), -1, -1):
                if walk := knight.at_random(budget, begun[:kept], others):
                    back = f"took back {counted(len(begun) - kept, 'star')} and "
                    text = f"{back * (kept < len(begun))}placed all {counted(len(walk), 'star')}"
                    finished = replace(design, target=mask_of(walk), walk=walk)
                    return Outcome(finished, f"The knight's method {text}.")
    except OutOfTimeError:
        raise OutOfTimeError(
            f"the search was cut short after {budget.seconds:g} s, so a knight's constellation "
            "may still exist"
        ) from None
    limits = ["has your stars"] * bool(others) + ["fits your regions"] * bool(puzzle.regions)
    raise InputError(
        f"no knight's constellation {' and '.join(limits) or 'exists on this board'}. "
        "Use Let the solver complete, which needs no leaps"
    )


LEAP = Tool(
    "design:leap",
    "Click a cell marked + to leap there. Right click steps back, and a click on a numbered star "
    "goes back to it.",
    _leap,
    _show_leaps,
)
METHOD = Action(
    "design:knights_method", "Add the stars a leap apart, backing up out of dead ends.", _by_knight
)
