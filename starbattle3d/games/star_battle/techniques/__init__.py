"""Star Battle's techniques. They know only units and touching, so they work on every board."""

from collections.abc import Sequence
from functools import partial

from starbattle3d.board import Board, Touching
from starbattle3d.games.star_battle.techniques import (
    basics,
    composites,
    counting,
    counts,
    placement,
    ways,
)
from starbattle3d.games.star_battle.techniques.exact_counts import exact_counts
from starbattle3d.games.star_battle.techniques.links import StarLinks
from starbattle3d.games.star_battle.techniques.phrases import SHAPELESS_TERMS, TERMS
from starbattle3d.games.star_battle.techniques.table import Table
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Counting, Ladder, Technique


def star_ladder(
    board: Board, touching: Touching, lines: Sequence[Unit], regions: Sequence[Unit]
) -> Ladder:
    table = Table(board, touching, lines, regions)
    easy = (
        Technique("touching", "easy", 0, partial(basics.touching, table)),
        Technique("full unit", "easy", 0, partial(basics.full_unit, table)),
        Technique("last cells", "easy", 1, partial(basics.last_cells, table)),
        Technique("crowding", "easy", 2, partial(placement.crowding, table)),
        Technique("clump cover", "easy", 3, partial(placement.clump_cover, table)),
        Technique("confinement", "easy", 3, partial(counting.wholly_inside, table)),
    )
    medium = (
        Technique("placements", "medium", 6, partial(placement.placements, table)),
        Technique("confinement", "medium", 7, partial(counting.partly_inside, table)),
        Technique("counting", "medium", 9, partial(counting.counting, table, 2, 3)),
        Technique("placements", "medium", 10, partial(ways.legal_placements, table)),
    )
    hard = (
        Technique("counting", "hard", 16, partial(counting.counting, table, 4, 4)),
        Technique("squeeze", "hard", 18, partial(composites.squeeze, table)),
        Technique("paired placements", "hard", 20, partial(ways.paired_placements, table)),
        Technique("composite unit", "hard", 24, partial(composites.composite_units, table)),
    )
    return Ladder(
        table.free,
        easy + medium + hard,
        partial(basics.contradiction, table),
        links=StarLinks(table),
        exact_counts=partial(exact_counts, table),
        counting=Counting(partial(counts.limits, table), partial(counts.count_step, table)),
        terms=TERMS if regions else SHAPELESS_TERMS,
    )
