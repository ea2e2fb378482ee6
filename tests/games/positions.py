"""Puzzles of every game, and seeded positions in them."""

from dataclasses import replace
from random import Random

from starbattle3d.formats.library import library
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.support import answer, board_for


def _first(game, geometry):
    return next(e for e in library().values() if (e.game, e.geometry) == (game, geometry)).load()


def _with_a_given_star():
    puzzle = library()["moonlight-001"].load()
    return replace(puzzle, stars=(answer(puzzle)[0],))


PUZZLES = {
    "star-battle": lambda: _first("star-battle", "cube-4"),
    "star-battle-mobius": lambda: _first("star-battle", "mobius-18"),
    "akari": lambda: _first("akari", "cube-4"),
    "moonlight": lambda: _first("moonlight", "cube-4"),
    "moonlight-given": _with_a_given_star,
}


def tiny_moonlight():
    return Moonlight(board=board_for("square:size=4,blocked=6"), moons=((5, 1),), clouds=(15,))


def random_positions(puzzle, count):
    """From nearly empty to solved, with and without wrong pieces and crosses."""
    random, solution, spots = Random(1), answer(puzzle), members(puzzle.playable)
    yield Position(mask_of(solution))
    for _ in range(count):
        missing = random.choice([0, 1, 2, random.randrange(len(solution) + 1)])
        right = random.sample(solution, len(solution) - missing)
        placed = mask_of(right + random.sample(spots, random.choice([0, 0, 1, 4])))
        share = random.choice([0, 0.1, 0.5, 0.9])
        yield Position(placed, mask_of(s for s in spots if random.random() < share) & ~placed)


def concluded(ladder, name, position, level=None):
    """All that one technique places and crosses out in a position, as two sets of spots."""
    chosen = [t for t in ladder.techniques if t.name == name and level in (None, t.level)]
    assert chosen, name
    steps = [step for technique in chosen for step in technique.find(position)]
    assert all(step.place or step.cross for step in steps)
    return (
        {spot for step in steps for spot in members(step.place)},
        {spot for step in steps for spot in members(step.cross)},
    )
