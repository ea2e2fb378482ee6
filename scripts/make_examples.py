"""Makes the worked examples of books: a tiny puzzle for each game and kind of board.

Each has a first step that can be told with shading and crosses alone. The script keeps the
examples that exist; delete puzzles/examples.jsonl to make them all again.
"""

import re
from contextlib import suppress
from itertools import chain, product

import msgspec

from starbattle3d import generate, make_board
from starbattle3d.builders import build, presets, recipe_for
from starbattle3d.builders.recipes import nearby_sizes
from starbattle3d.errors import PuzzleError
from starbattle3d.exporting.paper.book.examples import EXAMPLES_FILE, Example, examples
from starbattle3d.formats import library
from starbattle3d.formats.native import to_record
from starbattle3d.games import game_named
from starbattle3d.solving import grade
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Allowance, Budget
from starbattle3d.support.wording import sentence

FEWEST_CELLS, MOST_CELLS, STEPS = 20, 80, 3000
# A book is unlikely to generate its own puzzles from these.
SEEDS = range(7_000_001, 7_000_013)
# These are smaller than any that one change of size gives.
SMALL_BOARDS = (
    "polyhedron:shape=cuboctahedron",
    "polyhedron:shape=dodecahedron",
    "hyperbolic:split=2",
    "hyperbolic:split=3",
    "mobius:length=8,width=4",
    "mobius:length=10,width=4",
    "mobius:length=12,width=4",
    "mobius:length=4,width=4,faces=two-sided",
    "polycube:cubes=0.0.0+0.0.1+0.1.0,size=2",
    *(f"{name}:cells={n}" for name in ("penrose", "kite-dart", "ammann-beenker") for n in (30, 45)),
)


def kind_of(puzzle):
    return puzzle.game, puzzle.rules, puzzle.board.line_rule, puzzle.board.recipe.builder


def one_of_each_kind():
    """The plain grids come first."""
    shelves = {entry.shelf: entry for entry in library().values() if entry.shelved}
    order = list(presets())
    for entry in sorted(shelves.values(), key=lambda entry: order.index(entry.geometry)):
        yield entry.load()
    for setting in "shapeless", "numbered_lines":
        yield generate("star-battle", make_board("square-6"), seed=1, **{setting: True})


def small_boards(board):
    own = board.recipe.unedited
    found = {}
    for recipe in chain([own], nearby_sizes(own, 12), map(recipe_for, SMALL_BOARDS)):
        with suppress(PuzzleError):
            if recipe.builder == own.builder and is_no_larger(recipe, own):
                found[recipe] = build(recipe)
    alike = (other for other in found.values() if other.line_rule == board.line_rule)
    return sorted((other for other in alike if FEWEST_CELLS <= len(other) <= MOST_CELLS), key=len)


def is_no_larger(recipe, own):
    sizes = dict(own.parameters)
    numbers = ((name, int(value)) for name, value in recipe.parameters if str(value).isdigit())
    return all(value <= int(sizes.get(name, value)) for name, value in numbers)


def candidates(model):
    game = game_named(model.game)
    flags = {name: getattr(model, name, False) for name in ("shapeless", "numbered_lines")}
    stars = [{"stars": 1}, {"stars": 2, "region_stars": 1}, {}] if model.star_number else [{}]
    for board, settings in product(small_boards(model.board), stars):
        with suppress(PuzzleError):
            for seed in SEEDS:
                request = game.request(board.recipe, seed, "easy", **flags, **settings)
                yield game.generate(request, Allowance(STEPS, within=Budget(60)))


def on_paper(puzzle, step):
    """Rewords a hint, which points at the screen. Returns the text and the cells to shade."""
    proof = step.explain()
    text, cells = proof.text.replace(" more ", " "), members(step.place | step.cross)
    cells = tuple(spot % len(puzzle.board) for spot in cells)
    pointing = r"this cell|these \d+ cells"
    plural = "s" * (len(cells) > 1)
    if text.startswith("This side"):
        moons = {cell for cell, _ in puzzle.scenery.moons}
        if len(moons.intersection(puzzle.board.neighbours[cells[0]])) == 1:
            text = text.replace("This side", "One moon faces the shaded cell. That side of it")
            return re.sub(pointing, "the shaded cell", text), cells
    elif text.startswith("The outlined") and step.place:
        text = re.sub(r"The outlined (\d)", rf"The \1 next to the shaded cell{plural}", text)
        return re.sub(pointing, f"the shaded cell{plural}", text), cells
    elif len(proof.areas) == 1 and step.cross and "outlined" not in text:
        [area] = proof.areas
        name = f"the shaded {area.name.rsplit(' ', 1)[0]}"
        text = text.replace(sentence(area.name), sentence(name)).replace(area.name, name)
        text = re.sub(r"any of these \d+ cells", "any crossed cell", text)
        return re.sub(pointing, f"the crossed cell{plural}", text), area.cells
    return None


def example_like(model):
    taken = {entry.identity for entry in library().values()}
    for puzzle in candidates(model):
        solve = grade(puzzle.ladder(), Budget())
        step = solve.steps[0]
        is_new = puzzle.identity not in taken and kind_of(puzzle) == kind_of(model)
        if is_new and (told := on_paper(puzzle, step)):
            crossed = step.cross * ("crossed" in told[0])
            spots = (tuple(members(s)) for s in (step.place, crossed, solve.position.placed))
            return Example(*kind_of(puzzle)[:3], to_record(puzzle), *told, *spots)
    return None


if __name__ == "__main__":
    EXAMPLES_FILE.touch()
    done = {kind_of(example.puzzle()) for example in examples()}
    for model in one_of_each_kind():
        if kind_of(model) not in done:
            done.add(kind_of(model))
            example = example_like(model)
            print(model.game, model.board.recipe, "->", example and example.puzzle().board.recipe)
            if example:
                with EXAMPLES_FILE.open("ab") as stream:
                    stream.write(msgspec.json.encode(example) + b"\n")
