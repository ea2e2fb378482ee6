"""Brings Star Battle's shelves up to the standard: `stock_star_battles.py [PRESET...]`.

A puzzle that misses the standard is retired, and keeps its id. Each place that is then empty gets
the best of several new candidates. The new ids get the next numbers, and are pinned in
`tests/samples/library.txt`.
"""

import itertools
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from starbattle3d.board.symmetry import automorphisms, symmetries
from starbattle3d.builders import build, presets
from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.library import entries_of, library, library_line, number_new_puzzles
from starbattle3d.games.star_battle import GAME
from starbattle3d.games.star_battle.generator.scoring.quality import meets_the_standard, rated
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget
from starbattle3d.support.bundled import bundled_folder

PLACES, USUAL_PLACES = {"square-10": 100}, 24
FEWEST_CANDIDATES, MOST_CANDIDATES, MOST_TRIES = 2, 4, 6
SECONDS_FOR_MORE_CANDIDATES, SECONDS_FOR_ONE, SECONDS_FOR_A_SPECIAL = 0.4, 12, 4
LARGEST_OVER_MEAN = 1.9
PINNED = Path(__file__).resolve().parent.parent / "tests" / "samples" / "library.txt"


class Kind(NamedTuple):
    stars: int | None = None
    region_stars: int | None = None
    symmetry: str | None = None
    shapeless: bool = False


def kinds_for(preset):
    """Return, for each of six places of one level, the kinds of puzzle to try in turn."""
    turns = sorted(symmetries(build(preset.recipe)), key=lambda name: name != "half-turn")
    smaller = [Kind(*pair) for pair in preset.smaller_regions]
    # Fewer stars than the default make a board too sparse for good regions, unless it is flat.
    # Numbered lines hold as many stars as fit, whatever the number in a region.
    any_number = build(preset.recipe).surface.flat or preset.numbered_lines
    others = [Kind(n, n) for n in preset.stars if n > preset.default_stars or any_number]
    special = itertools.cycle(smaller + others or [Kind()])
    while True:
        yield [Kind()]
        yield [next(special), Kind()]
        yield [*(Kind(symmetry=name) for name in turns[:3]), Kind()]
        yield [Kind(shapeless=True), Kind()]
        yield [next(special), Kind()]
        yield [Kind()]


def spread(puzzle):
    """Return the sizes of the smallest and the largest region, as shares of the mean."""
    sizes = list(map(len, puzzle.regions)) or [1]
    return min(sizes) * len(sizes) / sum(sizes), max(sizes) * len(sizes) / sum(sizes)


def merit(found):
    """A varied solve and even regions are better, and so are few blocked cells."""
    smallest, largest = spread(found.puzzle)
    variety = len({(step.technique, step.level) for step in found.steps})
    blocked = len(found.puzzle.board.blocked) / len(found.puzzle.board)
    return largest <= LARGEST_OVER_MEAN, variety + 2 * smallest - 4 * largest - 20 * blocked


class Shelf:
    def __init__(self, preset):
        self.preset, self.seeds = preset, itertools.count(1000 * preset.order)
        self.turns = list(automorphisms(build(preset.recipe)))
        self.seen, self.hopeless = set(), set()

    def fingerprint(self, puzzle):
        """Puzzles that a symmetry of the board maps onto each other have the same fingerprint."""
        parts = puzzle.regions or [puzzle.board.blocked]
        images = (sorted(sorted(turn[c] for c in part) for part in parts) for turn in self.turns)
        return repr(min(images))

    def best_of_several(self, kind, level):
        found, started = [], time.process_time()
        seconds = SECONDS_FOR_ONE if kind == Kind() else SECONDS_FOR_A_SPECIAL
        for _ in range(0 if (kind, level) in self.hopeless else MOST_TRIES):
            request = GAME.request(self.preset.recipe, next(self.seeds), level, **kind._asdict())
            try:
                candidate = rated(GAME.generate(request, Budget(seconds)), level, Budget(600))
            except (OutOfTimeError, ImpossibleBoardError):
                if found or kind != Kind() or time.process_time() - started > 2 * SECONDS_FOR_ONE:
                    break
                continue
            if (
                meets_the_standard(candidate)
                and self.fingerprint(candidate.puzzle) not in self.seen
            ):
                found.append(candidate)
            spent = time.process_time() - started
            enough = FEWEST_CANDIDATES if spent > SECONDS_FOR_MORE_CANDIDATES else MOST_CANDIDATES
            if len(found) >= enough or (spent > seconds and (found or kind != Kind())):
                break
        if not found and kind != Kind():
            self.hopeless.add((kind, level))
        return max(found, key=merit).puzzle if found else None

    def stock(self):
        name, lines, levels = self.preset.name, [], Counter()
        for entry in sorted(entries_of(GAME.name), key=lambda entry: entry.id):
            if entry.geometry == name:
                puzzle = entry.load()
                found = not entry.retired and rated(puzzle, "expert", Budget(600))
                kept = bool(found and meets_the_standard(found))
                self.seen.add(self.fingerprint(puzzle))
                levels[puzzle.difficulty] += kept
                lines.append(library_line(entry.id, puzzle, retired=not kept))
        wanted, missing = PLACES.get(name, USUAL_PLACES) // len(LEVELS), 0
        # Places that a level cannot fill go to the level below it.
        for level in reversed(LEVELS):
            places, missing = missing + wanted - levels[level], 0
            for kinds in itertools.islice(kinds_for(self.preset), 1, 1 + max(places, 0)):
                made = (self.best_of_several(kind, level) for kind in kinds)
                if puzzle := next(filter(None, made), None):
                    self.seen.add(self.fingerprint(puzzle))
                    lines.append(library_line(f"{name}-{len(lines) + 1:03}", puzzle))
                missing += not puzzle
        write_atomically(bundled_folder("puzzles") / GAME.name / f"{name}.jsonl", b"".join(lines))
        return (
            f"{name}: {len(lines)} puzzles, {missing} missing, gave up {len(self.hopeless)} kinds"
        )


def stock(name):
    return Shelf(presets()[name]).stock()


if __name__ == "__main__":
    names = sys.argv[1:] or [name for name, p in presets().items() if GAME.name in p.games]
    with ProcessPoolExecutor() as pool:
        for report in pool.map(stock, names):
            print(report, flush=True)
    number_new_puzzles(GAME.name)
    pinned = dict(line.split(maxsplit=1) for line in PINNED.read_text().splitlines())
    pinned = {name: f"{e.identity[:8]} {e.number}" for name, e in library().items()} | pinned
    PINNED.write_text("".join(f"{name} {facts}\n" for name, facts in sorted(pinned.items())))
