"""CPU seconds for Finish for me to reach a level, round a few locked regions or clues."""

import time
from dataclasses import replace
from random import Random
from statistics import mean, median

from measure import row

from starbattle3d.builders import recipe_for
from starbattle3d.editor.aiming import finished
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Aim, Design
from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats.library import numbered
from starbattle3d.games import game_named
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget

RUNS, LIMIT = 9, 30
CLUE_BOARDS = ("akari", "square-10"), ("akari", "cube-4"), ("moonlight", "square:size=7")


def locked_designs(preset):
    """The regions of a library puzzle make locks that are known to be workable."""
    puzzles = (entry.load() for entry in numbered("star-battle") if entry.geometry == preset)
    random = Random(1)
    for puzzle in random.sample([puzzle for puzzle in puzzles if puzzle.regions], RUNS):
        regions = tuple(random.sample(puzzle.regions, random.choice([2, 3])))
        yield Design(replace(puzzle, regions=regions), locked=sum(map(mask_of, regions)))


def clue_themes(game, geometry):
    """Three clues of a generated hard puzzle are locked, on an otherwise empty board."""
    for seed in range(RUNS):
        request = game.request(recipe_for(geometry), seed, "hard")
        puzzle = game.generate(request, Budget(10 * LIMIT))
        scenery = puzzle.scenery
        cells = Random(seed).sample([cell for cell, _ in scenery.numbers or scenery.moons], 3)
        kept = editor_for(game.name).carry(puzzle, puzzle.board, {cell: cell for cell in cells})
        yield Design(kept, locked=mask_of(cells))


def run(design, level):
    started = time.process_time()
    try:
        puzzle = finished(design, Aim(level), Random(1), Budget(LIMIT))
    except OutOfTimeError:
        return LIMIT, False
    return time.process_time() - started, not puzzle.remark


def report(name, designs):
    for level in "medium", "hard":
        times, good = zip(*(run(design, level) for design in designs), strict=True)
        row(name, level, f"{median(times):.2f}", f"{max(times):.2f}", f"{mean(good):.0%}")


if __name__ == "__main__":
    row("Board", "Level", "Median", "Most", "Meet the whole standard")
    for preset in "square-10", "cube-4":
        report(preset, list(locked_designs(preset)))
    for name, geometry in CLUE_BOARDS:
        report(f"{name}, {geometry}", list(clue_themes(game_named(name), geometry)))
