"""CPU seconds for Finish for me to reach a level, round two or three locked regions."""

import time
from dataclasses import replace
from random import Random
from statistics import mean, median

from measure import row

from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats.library import numbered
from starbattle3d.games.editing.aiming import finished
from starbattle3d.games.editing.spec import Aim, Design
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget

RUNS, LIMIT = 9, 30


def themes(preset):
    """The regions of a library puzzle make a theme that is known to be workable."""
    puzzles = (entry.load() for entry in numbered("star-battle") if entry.geometry == preset)
    random = Random(1)
    for puzzle in random.sample([puzzle for puzzle in puzzles if puzzle.regions], RUNS):
        regions = tuple(random.sample(puzzle.regions, random.choice([2, 3])))
        yield Design(replace(puzzle, regions=regions), locked=sum(map(mask_of, regions)))


def run(design, level):
    started = time.process_time()
    try:
        puzzle = finished(design, Aim(level), Random(1), Budget(LIMIT))
    except OutOfTimeError:
        return LIMIT, False
    return time.process_time() - started, not puzzle.remark


if __name__ == "__main__":
    row("Preset", "Level", "Median", "Most", "Meet the whole standard")
    for preset in "square-10", "cube-4":
        for level in "medium", "hard":
            times, good = zip(*(run(design, level) for design in themes(preset)), strict=True)
            row(preset, level, f"{median(times):.2f}", f"{max(times):.2f}", f"{mean(good):.0%}")
