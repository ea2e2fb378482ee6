"""Regrades the library, chooses what it lists, and tops up its thin shelves.

A puzzle is listed if human steps solve it, it meets its game's standard, its rule has a shelf, and
no other listed puzzle on its board has its answer. Any other is retired, and keeps its id and its
number. New ids get the next numbers, and are pinned in `tests/samples/library.txt`.
"""

import argparse
import itertools
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from starbattle3d.builders import presets
from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.library import (
    entries_for,
    entries_of,
    library,
    library_line,
    number_new_puzzles,
)
from starbattle3d.formats.shelves import StarRule, usual_rule
from starbattle3d.games import Puzzle, game_named, games
from starbattle3d.games.answers import answer_key
from starbattle3d.games.star_battle.generator.scoring import quality
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import LEVELS, grade
from starbattle3d.support.budget import Budget
from starbattle3d.support.bundled import bundled_folder

# These Star Battle shelves stand beside that of the preset's usual rule.
OTHER_SHELVES = {
    "square-8": [StarRule(1, None)],
    "square-10": [StarRule(2, 1), StarRule(2, None)],
    "hexagons-7": [StarRule(2, None)],
    "cube-4": [StarRule(2, 1), StarRule(3, None)],
    # The usual rule gives each of these boards fewer than eight regions.
    "prism-3-3-4": [StarRule(2, 1)],
    "tetrahedron-5": [StarRule(3, 1)],
    "octahedron-3": [StarRule(2, 1)],
    "icosahedron-2": [StarRule(2, 1)],
    "dodecahedron-1": [StarRule(2, 1)],
    "corner-2": [StarRule(2, 1)],
    "mobius-two-sided": [StarRule(2, 1)],
    "klein-6": [StarRule(2, 1)],
}
# A shelf lists at most this many puzzles of one level. Moonlight's squares are a numbered series.
USUALLY_MOST = 4
MOST = {("star-battle", "square-10"): 12} | {("moonlight", f"square-{n}"): 200 for n in (6, 7, 8)}
# A board with few answers only repeats them, so a level is given up after this many misses.
MOST_MISSES = 8
LARGEST_OVER_MEAN = 1.9
PINNED = Path(__file__).resolve().parent.parent / "tests" / "samples" / "library.txt"


class Judged(NamedTuple):
    puzzle: Puzzle
    """It has its level and its score."""
    rule: StarRule | None
    answer: tuple[int, ...]
    good: bool
    merit: tuple[bool, float]


def judged(puzzle):
    solve = grade(puzzle.ladder(), Budget(600))
    puzzle = replace(puzzle, difficulty=solve.level, score=solve.score)
    good = solve.solved and all(step.is_human for step in solve.steps)
    if good and isinstance(puzzle, StarBattle):
        # The linear program can find an exact count that a person's search would miss.
        found = quality.rated(puzzle, solve.level, Budget(600))
        good = bool(found and quality.meets_the_standard(found))
    rule, answer = entries_for([puzzle])[0].star_rule, answer_key(puzzle, solve.position.placed)
    return Judged(puzzle, rule, answer, good, merit(puzzle, solve.steps))


def merit(puzzle, steps):
    """A varied solve and even regions are better, and so are few blocked cells."""
    sizes = list(map(len, puzzle.scenery.regions)) or [1]
    smallest, largest = (size * len(sizes) / sum(sizes) for size in (min(sizes), max(sizes)))
    variety = len({(step.technique, step.level) for step in steps})
    blocked = len(puzzle.board.blocked) / len(puzzle.board)
    return largest <= LARGEST_OVER_MEAN, variety + 2 * smallest - 4 * largest - 20 * blocked


class Shelves:
    """One game's puzzles on one board. A place is a rule with a level."""

    def __init__(self, game, preset):
        self.game, self.preset = game, preset
        self.rules = [None]
        if game == StarBattle.game:
            self.rules = [usual_rule(preset), *OTHER_SHELVES.get(preset.name, ())]
        entries = [e for e in entries_of(game) if e.geometry == preset.name and not e.on_tour]
        self.stored = {entry.id: judged(entry.load()) for entry in entries}
        self.were_listed = {entry.id for entry in entries if not entry.retired}
        self.listed, self.answers, self.filled = set(), set(), Counter()

    def choose(self, ids, most):
        """List the best of these, always for the emptiest place, so that the levels are spread."""
        ids = sorted(ids, key=lambda id: (self.stored[id].merit, id), reverse=True)
        while ids := [id for id in ids if self.has_room(self.stored[id], most)]:
            rivals = Counter(place_of(self.stored[id]) for id in ids)
            place = min(rivals, key=lambda p: (self.filled[p], self.rules.index(p[0]), rivals[p]))
            self.put(next(id for id in ids if place_of(self.stored[id]) == place))

    def has_room(self, found, most):
        wanted = found.good and found.rule in self.rules and found.answer not in self.answers
        return wanted and self.filled[place_of(found)] < most

    def put(self, id):
        self.listed.add(id)
        self.answers.add(self.stored[id].answer)
        self.filled[place_of(self.stored[id])] += 1

    def top_up(self, fewest, seconds):
        """Give each level one puzzle before any has two, as the answers may run out."""
        seeds = itertools.count(1000 * (self.preset.order + len(self.stored)))
        misses, left = Counter(), dict.fromkeys(itertools.product(self.rules, LEVELS), seconds)
        for wanted, place in itertools.product(range(1, fewest + 1), left):
            while self.filled[place] < wanted and misses[place] < MOST_MISSES and left[place] > 0:
                started = time.monotonic()
                found = self.generated(*place, next(seeds), Budget(left[place]))
                left[place] -= time.monotonic() - started
                if found and self.has_room(found, fewest):
                    prefix = "" if self.game == StarBattle.game else f"{self.game}-"
                    id = f"{prefix}{self.preset.name}-{len(self.stored) + 1:03}"
                    self.stored[id] = found
                    self.put(id)
                else:
                    misses[place] += 1

    def generated(self, rule, level, seed, budget):
        game, settings = game_named(self.game), {}
        if rule:
            settings = {"stars": rule.line_stars, "region_stars": rule.region_stars}
            settings["shapeless"] = rule.region_stars is None
        try:
            request = game.request(self.preset.recipe, seed, level, **settings)
            return judged(game.generate(request, budget))
        except (OutOfTimeError, ImpossibleBoardError):
            return None

    def write(self):
        lines = (
            library_line(id, found.puzzle, retired=id not in self.listed)
            for id, found in sorted(self.stored.items())
        )
        path = bundled_folder("puzzles") / self.game / f"{self.preset.name}.jsonl"
        write_atomically(path, b"".join(lines))


def place_of(found):
    return found.rule, found.puzzle.difficulty


def stock(game, preset, fewest, seconds):
    shelves = Shelves(game, preset)
    shelves.choose(shelves.were_listed, MOST.get((game, preset.name), USUALLY_MOST))
    shelves.choose(shelves.stored, fewest)
    shelves.top_up(fewest, seconds)
    shelves.write()
    for rule in shelves.rules:
        counts = ", ".join(f"{shelves.filled[rule, level]} {level}" for level in LEVELS)
        print(game, preset.name, *([rule.caption] if rule else []), counts, flush=True)


def number_and_pin():
    for game in games():
        number_new_puzzles(game)
    pinned = dict(line.split(maxsplit=1) for line in PINNED.read_text().splitlines())
    pinned = {name: f"{e.identity[:8]} {e.number}" for name, e in library().items()} | pinned
    PINNED.write_text("".join(f"{name} {facts}\n" for name, facts in sorted(pinned.items())))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", help="by default, all of them")
    parser.add_argument("--game", choices=list(games()))
    parser.add_argument("--fewest", type=int, default=3, help="top up each level to this many")
    parser.add_argument("--seconds", type=float, default=20, help="to top up a level; 0 adds none")
    given = parser.parse_args()
    try:
        for preset in [presets()[name] for name in given.presets or presets()]:
            for game in preset.games:
                if given.game in (None, game):
                    stock(game, preset, given.fewest, given.seconds)
    finally:
        number_and_pin()


if __name__ == "__main__":
    main()
