"""Backward design: place the stars (a constellation), then grow regions (crystals) round them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

from starbattle3d.editor import aiming
from starbattle3d.editor.board_tools.cells_and_lines import all_images, symmetry_of
from starbattle3d.editor.spec import Action, Aim, Outcome, Overlay, Stroke, Tool, Values
from starbattle3d.editor.star_battle import leaping
from starbattle3d.editor.star_battle.finishing import finishes
from starbattle3d.editor.star_battle.regions import Canvas, Draft, filled_in
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games.game import LevelMissedError, first_of_level
from starbattle3d.games.star_battle.generator.advice import require_feasible
from starbattle3d.games.star_battle.generator.regions import nucleation
from starbattle3d.games.star_battle.generator.regions.annealing import anneal
from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import find_other_solutions
from starbattle3d.games.star_battle.generator.regions.sizes import ANY_SHAPE
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generator.stars.placement import Placer
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

_SEEDINGS = 300
_ADJUSTMENTS = 60
_ADJUSTMENTS_A_SEEDING = 2
# The check of a click is limited to this, because later strokes wait for it.
_SECONDS_A_CLICK = 1.0


def _place(design: Draft, stroke: Stroke, values: Values) -> Draft:
    stars = (
        mask_of(all_images(design.puzzle.board, stroke.cells[:1], values)) & design.puzzle.playable
    )
    removes = stroke.secondary or design.target >> stroke.cells[0] & 1
    return replace(design, target=design.target & ~stars if removes else design.target | stars)


def _show_constellation(design: Draft, *_: object) -> Overlay:
    bare, position = replace(design.puzzle, regions=(), macros=()), Position(design.target)
    errors = bare.errors(position)
    wrong = {cell for pair in errors.clashes for cell in pair}
    wrong.update(
        c for line, _ in errors.overfull_lines for c in line.cells if design.target >> c & 1
    )
    state = "The constellation is complete." if bare.is_solved(position) else errors.text
    text = f"{counted(design.target.bit_count(), 'star')} placed. {state}"
    return Overlay(text, Position(0, bare.automatic_marks(position)), tints={"bad": sorted(wrong)})


def _placer(design: Draft, random: Random, budget: Budget) -> tuple[Placer, int]:
    """Returns a star placer and the stars to start from: none, if the constellation is complete."""
    puzzle = design.puzzle
    require_feasible(puzzle.board, puzzle.line_stars, puzzle.region_stars, budget)
    placer = Placer(puzzle.board, puzzle.line_units, puzzle.region_units, random, budget)
    return placer, 0 if leaping.is_complete(design) else design.target


def _by_symmetry(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    symmetry = symmetry_of(design.puzzle.board, values)
    if symmetry is None:
        raise InputError("choose one of the board's symmetries first")
    placer, start = _placer(design, random, budget)
    found = placer.by_symmetry(start, symmetry)
    return Outcome(replace(design, target=found.stars), found.report("The symmetry method"))


def _by_solver(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    placer, start = _placer(design, random, budget)
    found = placer.completed(start)
    return Outcome(
        replace(design, target=found.stars),
        f"The solver placed {counted(found.by_solver, 'star')}.",
    )


def _with_crystals(design: Draft, layout: RegionLayout, with_territory: bool = False) -> Draft:
    regions = layout.cell_lists() if with_territory else layout.cell_lists()[:-1]
    return filled_in(design, replace(design.puzzle, regions=regions, macros=()))


def _require_constellation(design: Draft) -> None:
    if not leaping.is_complete(design):
        raise InputError("place a complete constellation first")


def _layout(design: Draft) -> RegionLayout:
    _require_constellation(design)
    puzzle = design.puzzle
    crystals = list(map(mask_of, puzzle.regions))
    regions = [*crystals, puzzle.playable & ~sum(crystals)]
    if not regions[-1]:
        raise InputError("every cell is in a region, so there is no room to grow")
    if any((region & design.target).bit_count() != puzzle.region_stars for region in regions):
        stars = counted(puzzle.region_stars, "star")
        raise InputError(
            f"each crystal, and the open territory, must hold {stars} of the constellation"
        )
    layout = RegionLayout(puzzle.board, design.target, regions, ANY_SHAPE)
    layout.frozen = {index for index, crystal in enumerate(crystals) if crystal & design.locked}
    return layout


def _unique_layout(design: Draft, budget: Budget) -> tuple[RegionLayout, nucleation.Safe]:
    layout, safe = _layout(design), nucleation.uniqueness(design.puzzle.line_units, budget)
    if not safe(layout):
        raise InputError("the solution is not unique yet; adjust the crystals first")
    return layout, safe


def _seed(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    _require_constellation(design)
    if design.locked:
        raise InputError("seeding replaces every region; unlock them first")
    for _ in range(_SEEDINGS):
        budget.check()
        if layout := nucleation.seed_crystals(
            design.puzzle.board, design.target, design.puzzle.region_stars, random
        ):
            return Outcome(
                _with_crystals(design, layout),
                f"Seeded {counted(len(layout.regions) - 1, 'crystal')}.",
            )
    raise InputError(
        "these stars cannot be shared out into connected regions; try another constellation"
    )


def _adjust(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    puzzle, text = design.puzzle, "The constellation is now the only solution."
    deducer = FastDeducer(puzzle.board, puzzle.line_units, puzzle.region_stars, medium=True)
    for attempt in range(1, _ADJUSTMENTS):
        layout = _layout(design)
        unique = not find_other_solutions(layout, puzzle.line_units, budget, 1)
        if unique or anneal(layout, deducer, random, budget, layout.regions[:-1]):
            return Outcome(_with_crystals(design, layout), text)
        if attempt % _ADJUSTMENTS_A_SEEDING == 0 and not design.locked:
            design = _seed(design, values, random, budget).design
            text = "Those crystals failed, so new ones were seeded. The solution is now unique."
    raise InputError("no adjustment makes the solution unique; try another constellation")


def _chosen_crystal(design: Draft) -> int:
    return Canvas(design).unlocked_region_at(design.chosen, "click a crystal to choose it")


def _show_growths(design: Draft, _: int | None, values: Values, budget: Budget) -> Overlay:
    try:
        layout, safe = _unique_layout(design, budget)
        crystal = _chosen_crystal(design)
    except InputError as error:
        return Overlay(sentence(f"{error}."))
    cells = list(nucleation.growths(layout, crystal, safe))
    text = f"This crystal can grow into {counted(len(cells), 'cell')} and keep the solution unique."
    if not cells:
        text = "This crystal cannot grow and keep the solution unique. Click another."
    return Overlay(text, tints={"good": cells, "chosen": design.puzzle.regions[crystal]})


def _grow_by_click(design: Draft, stroke: Stroke, values: Values) -> Draft:
    canvas, cell = Canvas(design), stroke.cells[0]
    if cell in canvas.owner:
        return replace(design, chosen=cell)
    crystal = _chosen_crystal(design)
    try:
        layout, safe = _unique_layout(design, Budget(_SECONDS_A_CLICK))
        offered = list(
            nucleation.growths(
                layout, crystal, lambda new: new.owner[cell] == crystal and safe(new)
            )
        )
    except OutOfTimeError:
        raise InputError("this board is too slow to check at a click; use Grow a step") from None
    if not offered:
        raise InputError("the crystal can grow only into the highlighted cells")
    canvas.give([cell], crystal)
    return canvas.design()


def _free_crystals(layout: RegionLayout) -> list[int]:
    return [index for index in range(len(layout.regions) - 1) if index not in layout.frozen]


def _growable_layout(design: Draft, budget: Budget) -> tuple[RegionLayout, nucleation.Safe]:
    """Growth that heeds only uniqueness drifts into puzzles that need guessing.

    So crystals that simple steps can solve are kept that way.
    """
    layout, unique = _unique_layout(design, budget)
    deducer = FastDeducer.of(design.puzzle, layout, medium=True)

    def solvable(grown: RegionLayout) -> bool:
        return not deducer.solve(grown.regions).open

    return layout, solvable if solvable(layout) else unique


def _grow_a_step(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    layout, safe = _growable_layout(design, budget)
    grew = nucleation.grow_once(layout, _free_crystals(layout), safe, random)
    return Outcome(
        _with_crystals(design, layout), f"{counted(len(grew), 'crystal')} grew by a cell."
    )


def _grow_to_the_end(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    layout, safe = _growable_layout(design, budget)
    aim, stars, note = aiming.aim_of(design, values), members(design.target), ""
    if aim.symmetry and mask_of(aim.symmetry.images[star] for star in stars) != design.target:
        aim = aim._replace(symmetry=None)
        note = "Its regions are not symmetric, because the constellation is not. "
    nucleation.grow_to_the_end(layout, _free_crystals(layout), safe, random, budget)
    # Growth heeds neither the level nor the size of the last region.
    grown = _with_crystals(design, layout, with_territory=True)
    # Every crystal is there to be grown, whoever drew it, so only a lock holds one.
    grown = replace(grown, filled=grown.puzzle.playable & ~design.locked)
    puzzles = _keeping_the_stars(grown, aim, random, budget)
    try:
        with budget.enforced():
            puzzle = first_of_level(puzzles, aim.level, budget) if aim.level else next(puzzles)
    except LevelMissedError as missed:
        text = f"With your constellation, {missed}."
        nearest = cast(StarBattle, missed.nearest)
        return Outcome(filled_in(design, nearest), text, Overlay(), gave_up=True)
    grade = f"{puzzle.difficulty}, with a score of {puzzle.score}"
    text = f"The puzzle is {grade}. {note}{puzzle.remark}"
    return Outcome(filled_in(design, puzzle), text.strip())


def _keeping_the_stars(
    design: Draft, aim: Aim, random: Random, budget: Budget
) -> Iterator[StarBattle]:
    """Finishing gives the target up after many failures, so it is then begun again."""
    while True:
        for puzzle in finishes(design, aim, random, budget):
            if not puzzle.is_solved(Position(design.target)):
                break
            yield puzzle
        else:
            return


_STARS = Tool(
    "design:stars",
    "Click to place or remove the stars that you are designing towards.",
    _place,
    _show_constellation,
)
_GROW = Tool(
    "design:grow",
    "Click a crystal, then a highlighted cell to grow into it.",
    _grow_by_click,
    _show_growths,
)
_PLACING = (
    Action("design:let_the_solver_complete", "Add the missing stars anywhere.", _by_solver),
    Action("design:symmetry_method", "Add stars in symmetric groups.", _by_symmetry),
    Action(
        "design:clear_the_stars",
        "Remove the constellation.",
        lambda design, *_: Outcome(replace(design, target=0, walk=())),
    ),
)
_GROWING = (
    Action("design:seed_crystals", "Replace the regions with tiny ones round the stars.", _seed),
    Action(
        "design:adjust_until_unique",
        "Reshape the crystals until no other solution is left.",
        _adjust,
    ),
    Action(
        "design:grow_a_step", "Grow each crystal by a cell, keeping one solution.", _grow_a_step
    ),
    Action(
        "design:grow_to_the_end",
        "Grow the crystals into a finished puzzle of the level that you aim at.",
        _grow_to_the_end,
    ),
)
ITEMS: tuple[Tool | Action, ...] = (
    _STARS,
    leaping.LEAP,
    _GROW,
    *(replace(action, tool=_STARS.id) for action in _PLACING),
    replace(leaping.METHOD, tool=leaping.LEAP.id),
    *(replace(action, tool=_GROW.id) for action in _GROWING),
)
