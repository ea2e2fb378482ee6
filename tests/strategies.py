"""Random small Star Battles, with any number of solutions."""

import dataclasses

from hypothesis import strategies as st

from starbattle3d.builders import build, recipe_for
from starbattle3d.games.star_battle import StarBattle
from tests.support import brute_force_stars

SMALL_BOARDS = [
    *("square:size=4", "square:size=5", "square:size=6", "cylinder:size=5", "torus:size=5"),
    *("polar:rings=4", "triangles:size=2", "hexagons:size=3", "cube:size=2", "penrose:cells=25"),
    *("tetrahedron:size=3", "mobius:length=8,width=4", "mobius:length=4,width=4,faces=two-sided"),
    *("hyperbolic:p=4,q=5,split=2,exact_from=5", "hyperbolic:p=3,q=7,layers=2,exact_from=9"),
    "box:width=2,height=2,depth=4",
]


@st.composite
def star_battles(draw, boards=SMALL_BOARDS):
    """Most are built round a constellation, or nearly all would have no solution."""
    random = draw(st.randoms(use_true_random=True))
    recipe = recipe_for(draw(st.sampled_from(boards)))
    size = len(build(recipe))
    blocked = tuple(random.sample(range(size), random.choice([0, 0, 1, 2])))
    board = build(dataclasses.replace(recipe, blocked=blocked))
    if random.random() < 0.3:
        # Some lines get a number of their own, or hold at most their number.
        changes = [{}, {}, {}, {"at_most": True}, {"stars": 1}, {"stars": 2, "at_most": True}]
        lines = tuple(dataclasses.replace(line, **random.choice(changes)) for line in board.lines)
        board = build(dataclasses.replace(board.recipe, lines=lines))
    line_stars, region_stars = random.choice([(1, 1), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2)])
    bare = StarBattle(board=board, regions=(), line_stars=line_stars, region_stars=region_stars)
    constellations = [stars for stars in brute_force_stars(bare) if stars]
    if constellations and random.random() < 0.85:
        stars = random.choice(constellations)
        seeds = [cell for cell in range(size) if stars >> cell & 1]
    else:
        seeds = random.sample(board.free_cells, 4)
    owner = {cell: index // region_stars for index, cell in enumerate(seeds)}
    for _ in range(random.choice([size, 20 * size])):
        cell = random.choice(list(owner))
        other = random.choice(board.neighbours[cell])
        if other not in board.blocked:
            owner.setdefault(other, owner[cell])
    regions = [tuple(c for c in owner if owner[c] == index) for index in set(owner.values())]
    return dataclasses.replace(bare, regions=tuple(regions))
