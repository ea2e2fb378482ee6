"""Adds the library puzzles that are missing. Those that exist are kept, so ids never change.

Star Battle's shelves have their own script, `stock_star_battles.py`. With --regrade this one
brings their levels and scores up to date instead.
"""

import contextlib
import itertools
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from operator import attrgetter

from starbattle3d.board.symmetry import automorphisms
from starbattle3d.builders import build, presets
from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.library import library, library_line, number_new_puzzles
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.games import GenerateRequest, game_named
from starbattle3d.games.game import with_grade
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget
from starbattle3d.support.bundled import bundled_folder

SECONDS = 20
MOONLIGHT_SERIES = {"square-6": 200, "square-7": 200, "square-8": 100}
MOONLIGHT_LEVELS = ["easy", "medium"] * 8 + ["easy", "hard", "hard", "expert"]


def by_difficulty(puzzle):
    return LEVELS.index(puzzle.difficulty), puzzle.score


def one_of_each_level(game, preset, rounds):
    made = []
    for seed, level in enumerate(LEVELS * rounds, 1):
        try:
            made.append(
                game_named(game).generate(
                    GenerateRequest(preset.recipe, seed, difficulty=level), Budget(SECONDS)
                )
            )
        except OutOfTimeError:
            print(f"{game} on {preset.name}: no {level} puzzle", file=sys.stderr)
    made.sort(key=by_difficulty)
    return [(f"{game}-{preset.name}-{number:03}", puzzle) for number, puzzle in enumerate(made, 1)]


def akaris(preset):
    return one_of_each_level("akari", preset, 3 if preset.builder == "square" else 1)


def moonlights(preset):
    if preset.name not in MOONLIGHT_SERIES:
        return one_of_each_level("moonlight", preset, 2)
    made, seeds = {}, itertools.count(1)
    turns = list(automorphisms(build(preset.recipe)))
    while len(made) < MOONLIGHT_SERIES[preset.name]:
        request = GenerateRequest(
            preset.recipe,
            next(seeds),
            difficulty=MOONLIGHT_LEVELS[len(made) % len(MOONLIGHT_LEVELS)],
        )
        with contextlib.suppress(OutOfTimeError):
            puzzle = game_named("moonlight").generate(request, Budget(SECONDS))
            # Puzzles whose moons stand on the same cells, turned or reflected, count as alike.
            places = min(sorted(images[cell] for cell, _ in puzzle.moons) for images in turns)
            made.setdefault(tuple(places), puzzle)
    return [(None, puzzle) for puzzle in made.values()]


SHELVES = {"akari": akaris, "moonlight": moonlights}


def fill(shelf):
    game, name = shelf
    entries = SHELVES[game](presets()[name])
    # Boards are rebuilt from the records, which are cheaper to send between processes.
    return shelf, [(id, to_record(puzzle)) for id, puzzle in entries]


def write(game, name, entries):
    path = bundled_folder("puzzles") / game / f"{name}.jsonl"
    write_atomically(path, b"".join(library_line(*entry) for entry in entries))
    print(f"{game} on {name}: {len(entries)} puzzles", flush=True)


def write_series(puzzles):
    """One numbering runs through all the sizes, from the easiest to the hardest."""
    puzzles.sort(key=lambda item: by_difficulty(item[1]))
    for name in {name for name, _ in puzzles}:
        numbered = [
            (f"moonlight-{n:03}", p) for n, (own, p) in enumerate(puzzles, 1) if own == name
        ]
        write("moonlight", name, numbered)


def regrade():
    """Update the levels and scores after a change to the techniques. Puzzles and ids stay."""
    shelves = defaultdict(list)
    for entry in library().values():
        shelves[entry.game, entry.geometry].append(entry)
    for (game, name), entries in shelves.items():
        write(
            game,
            name,
            [
                (e.id, with_grade(e.load(), Budget(600)), e.retired)
                for e in sorted(entries, key=attrgetter("id"))
            ],
        )


def add_missing():
    filled = {(entry.game, entry.geometry) for entry in library().values()}
    wanted = [
        (game, preset.name)
        for preset in presets().values()
        for game in SHELVES
        if game in preset.games
    ]
    missing = sorted(set(wanted) - filled, key=lambda shelf: (shelf[0] != "moonlight", shelf))
    series = []
    with ProcessPoolExecutor() as pool:
        for (game, name), records in pool.map(fill, missing):
            entries = [(id, from_record(record)) for id, record in records]
            if entries and entries[0][0] is None:
                series += [(name, puzzle) for _, puzzle in entries]
            else:
                write(game, name, entries)
    write_series(series)
    for game in SHELVES:
        number_new_puzzles(game)


if __name__ == "__main__":
    regrade() if "--regrade" in sys.argv else add_missing()
