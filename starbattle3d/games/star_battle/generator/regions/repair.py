"""Rival repair: reshape regions until every solution but the chosen one is gone."""

from collections.abc import Sequence
from random import Random

from starbattle3d.board.symmetry import Symmetry
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
from starbattle3d.games.star_battle.generator.stars.constellations import with_symmetry
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Model, Search
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

_RIVALS_A_CALL = 6
_CELLS_TRIED = 30


def repair(layout: RegionLayout, lines: Sequence[Unit], random: Random, budget: Budget) -> bool:
    """Make the layout's constellation its only solution. False if this start seems hopeless."""
    # Every rival ever seen, with the regions that now rule it out. With none it is alive.
    other_answers: dict[int, int] = {}
    for _ in range(10 * len(layout.owner)):
        budget.check()
        if all(other_answers.values()):
            fresh = find_other_solutions(layout, lines, budget, _RIVALS_A_CALL)
            if not fresh:
                return True
            other_answers.update(dict.fromkeys(fresh, 0))
        move = _best_move(layout, other_answers, random)
        if move is None:
            return False
        layout.apply(move)
        for region in move.source, move.target:
            cells, bit = layout.regions[region], 1 << region
            wanted = (layout.stars & cells).bit_count()
            for other_answer, foes in other_answers.items():
                other_answers[other_answer] = (
                    foes & ~bit if (other_answer & cells).bit_count() == wanted else foes | bit
                )
    return False


def find_other_solutions(
    layout: RegionLayout,
    lines: Sequence[Unit],
    budget: Budget,
    most: int,
    *,
    loose: bool = True,
    symmetry: Symmetry | None = None,
) -> list[int]:
    """Solutions other than the layout's own. With a `symmetry`, only those that have it."""
    numbers = layout.numbers()
    regions = list(map(Unit, layout.cell_lists(), numbers, numbers))
    found: list[int] = []
    model = with_symmetry(star_model(layout.board, lines, regions), symmetry)
    with Search(model, loose=loose, budget=budget) as search:
        search.exclude(layout.stars)
        while len(found) < most and (other_answer := search.find(budget)) is not None:
            found.append(other_answer)
            search.exclude(other_answer)
    return found


def other_solution_within(
    layout: RegionLayout, lines: Sequence[Unit], cells: int, budget: Budget
) -> list[int]:
    """A list of one other solution, if there is any that differs only on these cells."""
    model, fixed = Model(len(layout.board)), layout.stars & ~cells
    spots = set(members(cells))
    numbers = layout.numbers()
    for unit in (*lines, *map(Unit, layout.cell_lists(), numbers, numbers)):
        if own := [cell for cell in unit.cells if cell in spots]:
            held = (mask_of(unit.cells) & fixed).bit_count()
            model.count(own, unit.least - held, unit.most - held)
    for cell in members(cells):
        for other in layout.board.touching[cell]:
            if fixed >> other & 1:
                model.any_of([~cell])
            elif other > cell and other in spots:
                model.any_of([~cell, ~other])
    with Search(model, budget=budget) as search:
        search.exclude(layout.stars & cells)
        found = search.find(budget)
    return [] if found is None else [found & cells | fixed]


def _best_move(layout: RegionLayout, other_answers: dict[int, int], random: Random) -> Move | None:
    """Of the moves on or near a living rival's star, the one that leaves fewest alive."""
    alive = 0
    for other_answer, foes in other_answers.items():
        if not foes:
            alive |= other_answer
    cells = members(alive & ~layout.stars)
    random.shuffle(cells)
    moves = [move for cell in cells[:_CELLS_TRIED] for move in layout.moves_of(cell)]
    if not moves:
        near = [other for cell in cells for other in layout.board.touching[cell]]
        moves = [move for cell in near for move in layout.moves_of(cell)]
    fragile = [
        (other_answer, foes)
        for other_answer, foes in other_answers.items()
        if foes.bit_count() <= 2
    ]

    def survivors(move: Move) -> float:
        others = ~(1 << move.source | 1 << move.target)
        source = layout.regions[move.source] ^ move.cells
        wanted = (layout.stars & source).bit_count()
        return random.random() + sum(
            not foes & others and (other_answer & source).bit_count() == wanted
            for other_answer, foes in fragile
        )

    return min(moves, key=survivors, default=None)
