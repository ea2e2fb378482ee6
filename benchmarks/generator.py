"""Median CPU seconds to generate a Star Battle, from cold caches: `generator.py [PRESET...]`."""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from measure import row

from starbattle3d.builders import presets
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.star_battle import GAME
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget

SEEDS, LIMIT = range(1, 6), 30


def seconds(preset, level, seed):
    packing_of.cache_clear()
    started = time.process_time()
    try:
        GAME.generate(GAME.request(presets()[preset].recipe, seed, level), Budget(LIMIT))
    except OutOfTimeError:
        return LIMIT
    return time.process_time() - started


def measured(preset):
    medians = [median(seconds(preset, level, seed) for seed in SEEDS) for level in LEVELS]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return preset, *(f"{value:.2f}" for value in medians), megabytes


if __name__ == "__main__":
    names = sys.argv[1:] or [name for name, p in presets().items() if GAME.name in p.games]
    row("Preset", *LEVELS, "Peak MB")
    # A new process for each preset makes the peak its own.
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        for cells in pool.map(measured, names):
            row(*cells)
