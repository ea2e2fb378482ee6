"""How often drawn pictures are read rightly, and how fast: `pictures.py [COUNT [FIRST SEED]]`."""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np
from measure import row

from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load_content

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests.formats.images.drawn import sample

OUTCOMES = "right", "right, with a warning", "refused", "wrong, with a warning", "silently wrong"


def outcome_of(drawn):
    """Returns the outcome, whether the progress is exact, and what the user was told."""
    readings = []
    (_, puzzle), *others = load_content("", drawn.content, ReadOptions(pictured=readings.append))
    if isinstance(puzzle, InputError):
        return OUTCOMES[2], False, puzzle
    if others:
        return OUTCOMES[3], False, "a board that is not there was reported"
    warned = bool(readings[0].fault or readings[0].doubts)
    right = puzzle.identity == drawn.puzzle.identity
    outcome = OUTCOMES[warned] if right else OUTCOMES[4 - warned]
    return outcome, puzzle.progress == drawn.progress, readings[0].warnings


if __name__ == "__main__":
    cv2.setNumThreads(1)
    count = int(sys.argv[1]) if sys.argv[1:] else 300
    first = int(sys.argv[2]) if sys.argv[2:] else 20_000
    tallies, seconds = defaultdict(Counter), defaultdict(list)
    for seed in range(first, first + count):
        drawn = sample(seed)
        started = time.process_time()
        outcome, exact, told = outcome_of(drawn)
        spent = time.process_time() - started
        if outcome != "right" or not exact or spent > 1:
            marks = "" if exact else ", other progress"
            print(seed, drawn.description, f"{spent:.1f} s: {outcome}{marks}:", told, flush=True)
        for group in *drawn.description.split()[:2], "all":
            tallies[group].update([outcome] + ["exact"] * exact)
            seconds[group].append(1000 * spent)
    row("Pictures", "Count", *OUTCOMES, "exact progress", "CPU ms: median", "98%", "worst")
    for group, times in sorted(seconds.items()):
        counts = (tallies[group][outcome] for outcome in (*OUTCOMES, "exact"))
        row(group, len(times), *counts, *np.percentile(times, [50, 98, 100]).round().astype(int))
