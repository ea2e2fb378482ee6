"""How the techniques fare on published puzzles, and how long a step takes to find."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from measure import corpus, row

from starbattle3d.formats import ReadOptions, library, read_text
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
    human = result.solved and all(step.is_human for step in result.steps)
    return result.level if result.solved else "stuck", result.score, human, seconds


def step_times(puzzle):
    """From cold caches at each position, which is the worst that a hint can meet."""
    position, times = Position(), []
    for step in grade(puzzle.ladder(), Budget(600)).steps:
        if step.technique not in ("touching", "full unit", "light"):
            packing_of.cache_clear()
            started = time.process_time()
            next_step(puzzle.ladder(), position, Budget()).explain()
            times.append(1000 * (time.process_time() - started))
        position = step.after(position)
    return times


if __name__ == "__main__":
    row("Set", *LEVELS, "Stuck", "Human steps only", "Score", "Median, ms", "Most, ms")
    with ProcessPoolExecutor() as pool:
        for name in SETS:
            levels, scores, human, seconds = zip(*pool.map(summary, corpus(name)), strict=True)
            counts = Counter(levels)
            row(
                name,
                *(counts[level] for level in (*LEVELS, "stuck")),
                sum(human),
                round(median(scores)),
                1000 * median(seconds),
                1000 * max(seconds),
            )
    listed = [entry.load() for entry in library().values() if not entry.retired][::20]
    hard = map(puzzle_of, corpus("14x14-hard.sbn")[::20])
    for name, puzzles in ("listed puzzles", listed), ("hard 14×14", hard):
        times = [each for puzzle in puzzles for each in step_times(puzzle)]
        row(f"Hint, {name}, ms", "median", median(times), "95%", quantiles(times, n=20)[-1])
