"""How the techniques fare on published puzzles, and how long a step takes to find."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from measure import corpus, milliseconds, row

from starbattle3d.formats import ReadOptions, read_text
from starbattle3d.games.star_battle.analysis.packing import packing_of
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
    return next(read_text(record["text"], ReadOptions(game)))


def summary(record):
    puzzle = puzzle_of(record)
    started = time.process_time()
    result = grade(puzzle.ladder(), Budget(3600))
    seconds = time.process_time() - started
    short = result.solved and all(step.is_short() for step in result.steps)
    supposes = any(step.technique == "supposition" for step in result.steps)
    return result.level if result.solved else "stuck", result.score, short, supposes, seconds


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
    row("Set", *LEVELS, "Stuck", "Short steps only", "Suppose", "Score", "Median, ms", "Most, ms")
    with ProcessPoolExecutor() as pool:
        for name in SETS:
            levels, scores, short, supposes, seconds = zip(
                *pool.map(summary, corpus(name)), strict=True
            )
            counts = Counter(levels)
            row(
                name,
                *(counts[level] for level in (*LEVELS, "stuck")),
                sum(short),
                sum(supposes),
                round(median(scores)),
                1000 * median(seconds),
                1000 * max(seconds),
            )
    times = [t for record in corpus("10x10-hard.sbn")[:20] for t in step_times(record)]
    row("Hint, 10×10 hard, ms", "median", median(times), "99%", quantiles(times, n=100)[-1])
