"""Rival repair: reshape regions until every solution but the chosen one is gone."""

from collections.abc import Sequence
from random import Random

from starbattle3d.board.symmetry import Symmetry
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generator.regions.layout import Layout, Move
from starbattle3d.games.star_battle.generator.stars.constellations import with_symmetry
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Search
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

_RIVALS_A_CALL = 6
_CELLS_TRIED = 30


def repair(layout: Layout, lines: Sequence[Unit], random: Random, budget: Budget) -> bool:
    """Make the layout's constellation its only solution. False if this start seems hopeless."""
    # Every rival ever seen, with the regions that now rule it out. With none it is alive.
    rivals: dict[int, int] = {}
    for _ in range(10 * len(layout.owner)):
        budget.check()
        if all(rivals.values()):
            fresh = find_rivals(layout, lines, budget, _RIVALS_A_CALL)
            if not fresh:
                return True
            rivals.update(dict.fromkeys(fresh, 0))
        move = _best_move(layout, rivals, random)
        if move is None:
            return False
        layout.apply(move)
        for region in move.source, move.target:
            cells, bit = layout.regions[region], 1 << region
            wanted = (layout.stars & cells).bit_count()
            for rival, foes in rivals.items():
                rivals[rival] = foes & ~bit if (rival & cells).bit_count() == wanted else foes | bit
    return False


def find_rivals(
    layout: Layout,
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
        while len(found) < most and (rival := search.find(budget)) is not None:
            found.append(rival)
            search.exclude(rival)
    return found


def _best_move(layout: Layout, rivals: dict[int, int], random: Random) -> Move | None:
    """Of the moves on or near a living rival's star, the one that leaves fewest alive."""
    alive = 0
    for rival, foes in rivals.items():
        if not foes:
            alive |= rival
    cells = members(alive & ~layout.stars)
    random.shuffle(cells)
    moves = [move for cell in cells[:_CELLS_TRIED] for move in layout.moves_of(cell)]
    if not moves:
        near = [other for cell in cells for other in layout.board.touching[cell]]
        moves = [move for cell in near for move in layout.moves_of(cell)]
    fragile = [(rival, foes) for rival, foes in rivals.items() if foes.bit_count() <= 2]

    def survivors(move: Move) -> float:
        others = ~(1 << move.source | 1 << move.target)
        source = layout.regions[move.source] ^ move.cells
        wanted = (layout.stars & source).bit_count()
        return random.random() + sum(
            not foes & others and (rival & source).bit_count() == wanted for rival, foes in fragile
        )

    return min(moves, key=survivors, default=None)
