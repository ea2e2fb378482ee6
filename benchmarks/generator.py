"""Median CPU seconds to generate a Star Battle, from cold caches: `generator.py [PRESET...]`.

A dash stands for a level that the preset says it lacks, and > for a median beyond the limit.
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median_high

from measure import row

from starbattle3d.builders import presets
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.star_battle import GAME
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget


def seconds(preset, level, seed, limit):
    packing_of.cache_clear()
    started = time.process_time()
    try:
        GAME.generate(GAME.request(presets()[preset].recipe, seed, level), Budget(limit))
    except OutOfTimeError:
        return time.process_time() - started, True
    return time.process_time() - started, False


def cell(preset, level, seeds, limit):
    if level in presets()[preset].missing_levels.get(GAME.name, {}):
        return "-"
    runs = [seconds(preset, level, seed, limit) for seed in range(1, seeds + 1)]
    spent, missed = median_high(runs)
    return f"{'>' * missed}{spent:.2f}"


def measured(seeds, limit, preset):
    cells = [cell(preset, level, seeds, limit) for level in LEVELS]
    return preset, *cells, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--limit", type=float, default=30, help="seconds allowed for one puzzle")
    given = parser.parse_args()
    names = given.presets or [name for name, p in presets().items() if GAME.name in p.games]
    row("Preset", *LEVELS, "Peak MB")
    # A new process for each preset makes the peak its own.
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        for cells in pool.map(partial(measured, given.seeds, given.limit), names):
            row(*cells)
