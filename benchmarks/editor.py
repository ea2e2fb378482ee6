"""The time from a stroke to its verdict, while library puzzles are drawn and then altered."""

import time
from dataclasses import replace
from random import Random
from statistics import median, quantiles

from measure import row

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Design, Stroke
from starbattle3d.editor.verdict import assess
from starbattle3d.formats import library
from starbattle3d.support.budget import Budget

EDITOR = editor_for("star-battle")
DRAW = EDITOR.pages[0].items[0]
PUZZLES, ALTERATIONS = 4, 10


def designs(puzzle, random):
    """A stroke for each region; then strokes that each move a cell across a border."""
    design = Design(replace(puzzle, regions=()))
    for region in random.sample(puzzle.regions, len(puzzle.regions)):
        design = DRAW.apply(design, Stroke(region), EDITOR.defaults)
        yield design
    owner = {cell: region for region in puzzle.regions for cell in region}
    borders = [(a, b) for a in owner for b in puzzle.board.neighbours[a] if b not in owner[a]]
    for pair in random.sample(borders, ALTERATIONS):
        yield DRAW.apply(design, Stroke(pair), EDITOR.defaults)


def main():
    row("Board", "Strokes", "First verdict, median ms", "Complete, median ms", "Complete, 90% ms")
    row(*["---"] * 5)
    for geometry in "cube-4", "square-10":
        entries = [e for e in library().values() if (e.geometry, e.stars) == (geometry, 2)]
        first, complete = [], []
        for entry in entries[:: max(1, len(entries) // PUZZLES)]:
            for design in designs(entry.load(), Random(1)):
                started = time.perf_counter()
                times = [time.perf_counter() - started for _ in assess(EDITOR, design, Budget())]
                first.append(1000 * times[0])
                complete.append(1000 * times[-1])
        row(geometry, len(first), median(first), median(complete), quantiles(complete, n=10)[-1])


if __name__ == "__main__":
    main()
