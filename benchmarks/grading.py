"""How the techniques fare on published puzzles, and how long a step takes to find."""

import time
from collections import Counter
from multiprocessing import Pool
from statistics import median, quantiles

from measure import corpus, milliseconds, row

from starbattle3d.formats import Given, read_text
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import LEVELS, Position, grade, next_step
from starbattle3d.support.budget import Budget

SETS = [
    "star-battle.jsonl",
    "10x10-medium.sbn",
    "10x10-hard.sbn",
    "14x14-medium.sbn",
    "14x14-hard.sbn",
    "akari.jsonl",
    "moonlight.jsonl",
]


def puzzle_of(record):
    if isinstance(record, str):
        return next(read_text(record))
    pieces = record["solution"]
    game = "moonlight" if "clouds" in pieces else "akari" if "bulbs" in pieces else None
    return next(read_text(record["text"], Given(game)))


def summary(record):
    started = time.process_time()
    result = grade(puzzle_of(record).ladder(), Budget(3600))
    slow = time.process_time() - started > DEFAULT_SECONDS
    chains = [step.length for step in result.steps if step.technique == "supposition"]
    return result.level if result.solved else "stuck", result.score, len(result.steps), chains, slow


def step_times(record):
    """From cold caches at each position, which is the worst that a hint can meet."""
    puzzle, position, times = puzzle_of(record), Position(), []
    for step in grade(puzzle.ladder(), Budget(600)).steps:
        packing_of.cache_clear()
        times.append(
            milliseconds(lambda p: next_step(puzzle.ladder(), p, Budget()).explain(), position)
        )
        position = step.after(position)
    return times


if __name__ == "__main__":
    row(
        "Set",
        "Puzzles",
        *LEVELS,
        "Stuck",
        "Over 30 s",
        "Median score",
        "Steps that suppose",
        "Median chain",
    )
    with Pool() as pool:
        for name in SETS:
            levels, scores, steps, chains, slow = zip(
                *pool.map(summary, corpus(name), 1), strict=True
            )
            counts, lengths = Counter(levels), [length for own in chains for length in own]
            share = f"{100 * len(lengths) / sum(steps):.1f}%"
            numbers = (counts[level] for level in (*LEVELS, "stuck"))
            row(
                name,
                len(levels),
                *numbers,
                sum(slow),
                round(median(scores)),
                share,
                round(median(lengths or [0])),
            )
    times = [t for record in corpus("10x10-hard.sbn")[:20] for t in step_times(record)]
    row(
        "Next step, 10×10 hard, ms",
        "median",
        median(times),
        "99th percentile",
        quantiles(times, n=100)[-1],
    )
