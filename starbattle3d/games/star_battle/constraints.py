"""States Star Battle's rules, and adds the redundant counts that speed up a hard search."""

from collections.abc import Sequence
from functools import partial

from starbattle3d.board import Board, Touching
from starbattle3d.games.rules.rulebook import CountRule, Rulebook
from starbattle3d.games.rules.sat_model import rule_model
from starbattle3d.games.star_battle.analysis.clumps import (
    band_clumps,
    side_by_side,
    split_into_clumps,
)
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Model
from starbattle3d.support.budget import paced

_FAULTS = {
    "regions": ("region", "with too many stars"),
    "lines": ("line", "with too many stars"),
    "apart": ("pair", "of touching stars"),
    "starved_regions": ("region", "that can no longer get enough stars"),
    "starved_lines": ("line", "that can no longer get enough stars"),
}
_LACKS = {"regions": ("region", "short of stars"), "lines": ("line", "short of stars")}


def star_rules(touching: Touching, lines: Sequence[Unit], regions: Sequence[Unit]) -> Rulebook:
    """State the rules: each unit holds its number of stars, and no two stars touch.

    `lines` has one unit for each line of the board, in order. `regions` may be empty.
    """
    return Rulebook(_FAULTS, _LACKS, _counts(lines), _counts(regions), touching)


def _counts(units: Sequence[Unit]) -> tuple[CountRule, ...]:
    return tuple(CountRule(*unit, index) for index, unit in enumerate(units))


def star_model(board: Board, lines: Sequence[Unit], regions: Sequence[Unit] = ()) -> Model:
    """Return the model of units that belong to no puzzle yet, with the usual touching."""
    return model_with_clumps(board, star_rules(board.vertex_touching, lines, regions))


def model_with_clumps(board: Board, rules: Rulebook) -> Model:
    """Return the model of the rules, with clump counts in reserve. Variable c is a star on c."""
    model = rule_model(rules, len(board), sorted(board.blocked))
    model.shortcuts = partial(_count_clumps, board, rules)
    return model


def _count_clumps(board: Board, rules: Rulebook, model: Model) -> None:
    """State each count again over clumps, so that the solver sees the capacity of each unit."""
    lines, touching = rules.lines, rules.apart
    variables: dict[frozenset[int], int] = {}

    def count(clumps: list[list[int]], least: int, most: int) -> None:
        for clump in clumps:
            if frozenset(clump) not in variables:
                variables[frozenset(clump)] = model.either(clump)
        model.count([variables[frozenset(clump)] for clump in clumps], least, most)

    for region in paced(rules.regions):
        count(split_into_clumps(board, touching, region.spots), region.least, region.most)
    for (i, j), clumps in zip(
        paced(side_by_side(board)), band_clumps(board, touching), strict=True
    ):
        count(clumps, lines[i].least + lines[j].least, lines[i].most + lines[j].most)
