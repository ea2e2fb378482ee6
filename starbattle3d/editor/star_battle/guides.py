"""The three methods of design, each as a short path over the palette."""

from collections.abc import Callable

from starbattle3d.editor.spec import Guide, GuideStep
from starbattle3d.editor.star_battle.leaping import is_complete
from starbattle3d.editor.star_battle.regions import Draft


def _has_regions(least: int) -> Callable[[Draft, str], bool]:
    """A step is not done while its regions leave no solution."""
    return lambda design, status: (
        len(design.puzzle.regions) >= least and status in ("multiple", "unique")
    )


def _has_crystals(design: Draft, status: str) -> bool:
    units = design.puzzle.region_units
    return bool(units) and all(
        sum(design.target >> cell & 1 for cell in unit.cells) == unit.most for unit in units
    )


def _is_finished(design: Draft, status: str) -> bool:
    return status == "unique" and not design.puzzle.uncovered and not design.puzzle.macros


_FINISH = GuideStep(
    "Add more regions if you like. Then choose a level, press Finish for me, and accept a result.",
    "The rest is filled in round your regions. If one stands in the way, you are told which.",
    ("design:finish_for_me",),
    _is_finished,
)
_FORWARD = (
    GuideStep(
        "Choose a shape from the catalogue, and click the board to stamp it.",
        "A small region has few ways to hold its stars, so it gives the solver a place to start.",
        ("design:stamp", "design:draw"),
        _has_regions(1),
    ),
    GuideStep(
        "Stamp two more regions on the same lines. Undo any that leaves no solution.",
        "What one region rules out narrows the next, and that chain becomes the solver's path.",
        ("design:stamp", "design:draw"),
        _has_regions(3),
    ),
    _FINISH,
)
_BACKWARD = (
    GuideStep(
        "Place stars until every line has its number, or let the solver complete them.",
        "These stars will be the solution, so the puzzle is sure to have one.",
        (
            "design:stars",
            "design:let_the_solver_complete",
            "design:symmetry_method",
            "design:knights_method",
        ),
        lambda design, _: is_complete(design),
    ),
    GuideStep(
        "Seed tiny regions, called crystals, round the stars.",
        "A tiny region leaves its stars little room to move. The open cells count as one region.",
        ("design:seed_crystals",),
        _has_crystals,
    ),
    GuideStep(
        "Adjust the crystals until your stars are the only solution.",
        "It is easier to keep a puzzle unique as it grows than to make it so afterwards.",
        ("design:adjust_until_unique",),
        lambda _, status: status == "unique",
    ),
    GuideStep(
        "Click a crystal and then a cell marked +, as often as you like. Then grow to the end.",
        "Each cell that is offered keeps the solution unique, and larger regions hide it better.",
        ("design:grow", "design:grow_a_step", "design:grow_to_the_end"),
        _is_finished,
    ),
)
_GROUPING = (
    GuideStep(
        "Draw two regions that lie wholly within a few neighbouring lines.",
        "Regions inside a group of lines use up those lines' stars.",
        ("design:draw", "design:stamp"),
        _has_regions(2),
    ),
    GuideStep(
        "Choose a group from the list, or drag along lines to make your own.",
        "If the regions take all of a group's stars, its other cells are empty.",
        ("design:grouping",),
        lambda design, _: bool(design.chosen_lines),
    ),
    GuideStep(
        "See which cells the group empties. Then take Draw, and add a region that reaches in.",
        "The solver must find the group before the new region gives up its stars.",
        ("design:grouping", "design:draw"),
        _has_regions(3),
    ),
    _FINISH,
)
GUIDES = (
    Guide("forward", "Forward design", _FORWARD),
    Guide("backward", "Backward design", _BACKWARD),
    Guide("grouping", "Grouping", _GROUPING),
)
