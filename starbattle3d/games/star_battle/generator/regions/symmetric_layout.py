"""Regions that map onto each other under a symmetry of the board.

The mirror image of a solution of such a puzzle is a solution too. A puzzle with only one solution
therefore needs a symmetric constellation.
"""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry, symmetries_named
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.feasibility import star_total
from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout, partition
from starbattle3d.games.star_battle.generator.regions.sizes import ShapeStandard
from starbattle3d.games.star_battle.generator.stars.constellations import (
    Start,
    random_constellations,
    with_symmetry,
)
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.support.bits import lowest, mask_of, members
from starbattle3d.support.budget import Budget

Turn = tuple[int, ...]
"""Where each cell goes."""


class NoSymmetryError(ImpossibleBoardError):
    """The board has the symmetry, but no puzzle on it can."""


def turns_of(symmetry: Symmetry | None, cells: int = 0) -> list[Turn]:
    """The symmetry applied no times, once, twice and so on. With none, give the number of cells."""
    if symmetry is None:
        return [tuple(range(cells))]
    turns = [tuple(range(len(symmetry.images)))]
    while (turn := tuple(symmetry.images[cell] for cell in turns[-1])) != turns[0]:
        turns.append(turn)
    return turns


def symmetric_starts(
    blank: StarBattle, name: str, random: Random, budget: Budget
) -> Iterator[Start]:
    """Constellations for each symmetry of this name that admits one, in turn."""
    board, sources, reason = blank.board, [], ""
    for symmetry in symmetries_named(board, name):
        model = with_symmetry(star_model(board, blank.line_units), symmetry)
        why = "each star would need its images, and no constellation fits with them"
        if lopsided := _lopsided_ring(blank, symmetry):
            reason = lopsided
            continue
        for needs_a_star in (False, True):
            if needs_a_star:
                why = (
                    "a region that crosses the axis is its own image, so it needs a star on "
                    "the axis, and no symmetric constellation has one"
                )
                for axis in _axes_needing_a_star(board, symmetry, blank.region_stars):
                    model.any_of(axis)
            source = random_constellations(board, blank.line_units, random, budget, model)
            if next(source, None) is None:
                reason = why if needs_a_star else reason or why
                break
        else:
            sources.append(map(partial(Start, symmetry=symmetry), source))
    if not sources:
        raise NoSymmetryError(f"its one solution would have to be symmetric too, but {reason}")
    return map(next, cycle(sources))


def _lopsided_ring(blank: StarBattle, symmetry: Symmetry) -> str:
    """Say why the regions cannot be counted out under a turn of a flat board, if they cannot."""
    board, order, each = blank.board, len(turns_of(symmetry)), blank.region_stars
    total = star_total(board, blank.line_stars)
    is_a_turn = board.surface.flat and symmetry.name.endswith("turn")
    # A region that is its own image goes round the centre, or covers it.
    if is_a_turn and total and total // each % order and each % order > 1:
        return (
            f"its {total // each} regions do not fall into sets of {order}, and a region that "
            f"turns onto itself cannot hold {each} stars"
        )
    return ""


def _axes_needing_a_star(board: Board, symmetry: Symmetry, each: int) -> Iterator[list[int]]:
    """The cells that a turn leaves in place, if a region's stars cannot all go round them."""
    turns = turns_of(symmetry)
    for repeats, turn in enumerate(turns[1:], 1):
        order = len(turns) // math.gcd(repeats, len(turns))
        axis = [cell for cell in board.free_cells if turn[cell] == cell]
        if axis and each % order and all(order % factor for factor in range(2, order)):
            yield axis


class SymmetricLayout(RegionLayout):
    """Every move brings its images with it."""

    def __init__(
        self, board: Board, stars: int, regions: list[int], shape: ShapeStandard, turns: list[Turn]
    ) -> None:
        super().__init__(board, stars, regions, shape)
        # A star never changes its region, so it shows where the region goes.
        anchors = [lowest(region & stars) for region in regions]
        self._turns = [(turn, [self.owner[turn[star]] for star in anchors]) for turn in turns[1:]]

    def moves_of(self, cell: int) -> Iterator[Move]:
        for move in super().moves_of(cell):
            cells = members(move.cells)
            images = dict.fromkeys(
                Move(mask_of(turn[c] for c in cells), goes_to[move.source], goes_to[move.target])
                for turn, goes_to in self._turns
            )
            images.pop(move, None)
            if self._keeps_regions_whole([move, *images]):
                yield move._replace(images=tuple(images))

    def _keeps_regions_whole(self, moves: list[Move]) -> bool:
        """Moves that are each sound may clash where they share cells or regions."""
        after: dict[int, int] = {}
        moved = 0
        for cells, source, target, _ in moves:
            if cells & moved:
                return False
            moved |= cells
            after[source] = after.get(source, self.regions[source]) ^ cells
            after[target] = after.get(target, self.regions[target]) | cells
        return len(after) == 2 * len(moves) or (
            self.sizes.allows([region.bit_count() for region in after.values()])
            and all(self.reached(region & -region, region) == region for region in after.values())
        )


def symmetric_layout(
    board: Board, stars: int, each: int, shape: ShapeStandard, symmetry: Symmetry, random: Random
) -> RegionLayout | None:
    """Share the board out round a symmetric constellation. It is None if this try fails."""
    turns, free = turns_of(symmetry), mask_of(board.free_cells)
    regions = shared_out(board, free, stars, each, turns, random)
    if not (regions and (regions := with_strays(board, free, regions, turns, random))):
        return None
    layout = SymmetricLayout(board, stars, regions, shape, turns)
    return layout if layout.is_balanced() else None


def shared_out(
    board: Board, cells: int, stars: int, each: int, turns: list[Turn], random: Random
) -> list[int] | None:
    """Make regions of these cells round these stars. Cells on an axis may be left over."""
    if len(turns) == 1:
        return partition(board, cells, stars, each, random)
    patch_of = _spread(board, cells, {star: star for star in members(stars)}, turns, random)
    groups = _join(_adjacent_patches(board, cells, patch_of), each, turns, random)
    if groups is None:
        return None
    return [mask_of(cell for cell in patch_of if patch_of[cell] in group) for group in groups]


def with_strays(
    board: Board, cells: int, regions: list[int], turns: list[Turn], random: Random
) -> list[int] | None:
    """Give the cells that are left over to the regions. It is None unless they are then whole."""
    owner = {cell: index for index, region in enumerate(regions) for cell in members(region)}
    owner = _spread(board, cells, owner, turns, random)
    grown = [mask_of(cell for cell in owner if owner[cell] == i) for i in range(len(regions))]
    whole = sum(grown) == cells and not any(board.pieces(members(r))[1:] for r in grown)
    return grown if whole else None


def _spread(
    board: Board, cells: int, owner: dict[int, int], turns: list[Turn], random: Random
) -> dict[int, int]:
    """Grow the owners over the cells in step. A cell that two would both take is left out."""
    frontier = [(cell, other) for cell in owner for other in board.neighbours[cell]]
    while frontier:
        pick = random.randrange(len(frontier))
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        known, cell = frontier.pop()
        if cell not in owner and cells >> cell & 1:
            claims = {(turn[cell], owner[turn[known]]) for turn in turns}
            if len(dict(claims)) == len(claims):
                owner |= sorted(claims)
                frontier += [(cell, other) for other in board.neighbours[cell]]
    return owner


def _adjacent_patches(board: Board, cells: int, patch_of: dict[int, int]) -> dict[int, set[int]]:
    """Patches also count as adjacent across a cell that was left out."""
    adjacent: dict[int, set[int]] = {star: set() for star in patch_of.values()}
    for cell in members(cells):
        around = {patch_of[other] for other in board.neighbours[cell] if other in patch_of}
        for patch in [patch_of[cell]] if cell in patch_of else around:
            adjacent[patch] |= around - {patch}
    return adjacent


def _join(
    adjacent: dict[int, set[int]], size: int, turns: list[Turn], random: Random
) -> list[frozenset[int]] | None:
    """Groups of `size` patches. The images of a group are groups too, or the group itself."""

    def closed(group: frozenset[int]) -> frozenset[int]:
        images = (frozenset(turn[star] for star in group) for turn in turns)
        wider = group.union(*(image for image in images if image & group))
        return group if wider == group else closed(wider)

    left, groups = set(adjacent), list[frozenset[int]]()
    while left:
        group, choices = frozenset[int](), left
        while len(group) < size:
            fitting = [star for star in sorted(choices) if len(closed(group | {star})) <= size]
            if not fitting:
                return None
            star = min(fitting, key=lambda s: len(adjacent[s] & left) + 4 * random.random())
            group = closed(group | {star})
            choices = {other for member in group for other in adjacent[member]} & left - group
        images = dict.fromkeys(frozenset(turn[star] for star in group) for turn in turns)
        groups += images
        left = left.difference(*images)
    return groups
