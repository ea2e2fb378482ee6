"""Makes the stops of `tour.toml` that the library lacks: `make_tour.py [ID...]`.

Each theme is drawn and locked, and Finish for me does the rest. A puzzle that exists is kept, and
takes only its title and note from the file. Naming an id makes its puzzle afresh, which is right
only before that id is released.
"""

import contextlib
import itertools
import re
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec

from starbattle3d.board.symmetry import symmetries
from starbattle3d.builders import presets
from starbattle3d.editor.aiming import finished
from starbattle3d.editor.moonlight.clues import MoonlightCells
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Aim, Design, FaultyDesignError
from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.library import TOUR, library, library_line, number_new_puzzles, numbered
from starbattle3d.games import games
from starbattle3d.games.answers import answer_key
from starbattle3d.games.star_battle.generator.regions.sizes import shortfall
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.play.game import Play
from starbattle3d.solving import Level, Search, decide, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.bundled import bundled_folder

STOPS = Path(__file__).with_name("tour.toml")
PINNED = Path(__file__).resolve().parent.parent / "tests" / "samples" / "library.txt"
CANDIDATES, SECONDS = 6, 60
COLOURS = {
    name[0]: name for name in ("shade", "red", "orange", "yellow", "green", "blue", "purple")
}
CLUE, EMPTY = "#", "."


class Stop(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    note: str
    board: str
    level: Level
    game: str = "star-battle"
    stars: tuple[int, int] = (1, 1)
    """The stars in a line, and in a region."""
    picture: str = ""
    """A sign for each cell in order: a colour's initial, or # for a wall or a moon.

    Joined cells with one sign make a region, so a capital sets a neighbour of that colour apart.
    Among walls or moons, a dot stays empty and a ? is left to the finisher.
    """
    cells: dict[str, list[int]] = {}
    """The cells of each sign, in place of a picture. A digit after a sign also sets it apart."""
    repeat: str | None = None
    """A symmetry that repeats the theme. A sign of several letters colours the images in turn."""
    seed: int = 1


def shapes(stop, board):
    """Return the theme's connected shapes, each with its sign."""
    signed = {sign: list(cells) for sign, cells in stop.cells.items()}
    for cell, sign in enumerate("".join(stop.picture.split())):
        signed.setdefault(sign, []).append(cell)
    images = symmetries(board)[stop.repeat].images if stop.repeat else range(len(board))
    found = {}
    for signs, cells in signed.items():
        for piece in board.pieces(cells):
            for sign in itertools.cycle(re.sub(r"\d", "", signs).lower()):
                if tuple(piece) in found:
                    break
                found[tuple(piece)] = sign
                piece = sorted(images[cell] for cell in piece)
    return found


def design_of(stop, random, budget):
    draft = blank(stop.game, stop.board)
    theme = shapes(stop, draft.board)

    def cells_with(*signs):
        return [cell for cells, sign in theme.items() if sign in signs for cell in cells]

    if clues := cells_with(CLUE):
        # A lock would fix a wall's number or a moon's light, so only the empty cells are locked.
        drawn = {"walls": clues} if stop.game == "akari" else {"moons": [(c, 0) for c in clues]}
        empty = cells_with(EMPTY) or set(range(len(draft.board))) - set(clues)
        design = Design(replace(draft, **drawn), locked=mask_of(empty))
        only_moons = stop.game == "moonlight" and not cells_with("?")
        return with_lit_moons(design, stop.level, random, budget) if only_moons else design
    colours = tuple((cells, COLOURS[sign]) for cells, sign in theme.items() if sign != EMPTY)
    regions, (in_line, in_region) = tuple(cells for cells, _ in colours), stop.stars
    draft = replace(
        draft, regions=regions, colours=colours, line_stars=in_line, region_stars=in_region
    )
    design = Design(draft, locked=mask_of(cells_with(*COLOURS)))
    return with_numbered_lines(design, random) if presets()[stop.board].numbered_lines else design


def with_numbered_lines(design, random):
    """Put a star in each drawn region and wherever else one fits, and number the lines to suit."""
    draft, target = design.puzzle, 0
    rest = [cell for cell in draft.board.free_cells if not design.locked >> cell & 1]
    for cell in [*map(random.choice, draft.regions), *random.sample(rest, len(rest))]:
        if not target & mask_of(draft.touching.near[cell]):
            target |= 1 << cell
    return pressed("number_from_target", replace(design, target=target), random)


def with_lit_moons(design, level, random, budget):
    """Light the moons from random targets until they are enough. The finisher would drop some."""
    with Search(MoonlightCells().model(design.puzzle, ())) as search:
        while True:
            search.prefer(random.choice((s, ~s)) for s in members(design.puzzle.playable))
            lit = pressed(
                "fit_clues_to_target", replace(design, target=search.find(budget)), random
            )
            result = grade(lit.puzzle.ladder().human(), budget, level)
            if result.solved and result.level == level:
                return replace(lit, locked=mask_of(range(len(lit.puzzle.board))))


def pressed(button, design, random):
    spec = editor_for(design.puzzle.game)
    return spec.actions[f"design:{button}"].run(design, spec.defaults, random, Budget()).design


def answer_of(puzzle):
    verdict = decide(puzzle.model(), Budget())
    if verdict.status != "unique":
        raise ValueError(f"{puzzle.title or 'a puzzle'} has no single solution")
    return answer_key(puzzle, verdict.solutions[0])


def hints_solve(puzzle):
    """Whether a player who only follows the hints gets from the empty board to the end."""
    play, tutor = Play(puzzle), Tutor(puzzle)
    while not play.solved:
        offer = tutor.hint(play.positions(), Budget()).offer
        if offer is None or offer.label != "Apply":
            return False
        play.move_to(offer.position)
    return True


def is_fit(puzzle, design, level):
    sizes = [len(region) for region in puzzle.scenery.regions]
    if sizes and shortfall(sizes):
        return False
    # The theme's walls and moons are not locked, so the finisher may have dropped one.
    if puzzle.playable & ~design.puzzle.playable or puzzle.scenery.given:
        return False
    result = grade(puzzle.ladder().human(), Budget())
    return result.solved and result.level == level and "only once" not in puzzle.remark


def untidiness(puzzle):
    """Short borders and even regions look best, and so do few clues beside a drawing."""
    scenery, board = puzzle.scenery, puzzle.board
    if not scenery.regions:
        return -puzzle.playable.bit_count(), len(getattr(puzzle, "numbers", ()))
    inner = sum(n in own for own in scenery.regions for c in own for n in board.neighbours[c])
    sizes = list(map(len, scenery.regions))
    return max(sizes) - 2 * min(sizes) - inner / 2, 0


def made(stop, taken):
    """Return the tidiest of several puzzles that have the stop's theme and a new answer."""
    random, budget, found = Random(stop.seed), Budget(SECONDS), []
    with contextlib.suppress(OutOfTimeError):
        while len(found) < CANDIDATES:
            design = design_of(stop, random, budget)
            puzzle = finished(design, Aim(stop.level), random, budget)
            if is_fit(puzzle, design, stop.level) and answer_of(puzzle) not in taken:
                found.append(puzzle)
    return next(filter(hints_solve, sorted(found, key=untidiness)), None)


def main(afresh):
    stops = msgspec.convert(tomllib.loads(STOPS.read_text(encoding="utf-8"))["stop"], list[Stop])
    ids = [f"{TOUR}-{place:02}" for place in range(1, len(stops) + 1)]
    puzzles = {id: library()[id].load() for id in ids if id in library() and id not in afresh}
    for id, stop in zip(ids, stops, strict=True):
        if id not in puzzles:
            shelf = [e for e in numbered(stop.game) if e.geometry == stop.board]
            others = [entry.load() for entry in shelf] + [
                puzzle
                for own, puzzle in puzzles.items()
                if (puzzle.game, stops[ids.index(own)].board) == (stop.game, stop.board)
            ]
            try:
                puzzle = made(stop, set(map(answer_of, others)))
            except FaultyDesignError as fault:
                sys.exit(f"{id}: {fault}")
            if puzzle is None:
                sys.exit(f"{id}: no puzzle was found; change its theme, its stars or its seed")
            puzzles[id] = puzzle
            print(f"{id}: {stop.title}, with a score of {puzzle.score}", flush=True)
        puzzles[id] = replace(puzzles[id], title=stop.title, note=stop.note)
    for game in games():
        lines = [library_line(id, puzzles[id]) for id in ids if puzzles[id].game == game]
        write_atomically(bundled_folder("puzzles") / game / f"{TOUR}.jsonl", b"".join(lines))
    for game in games():
        number_new_puzzles(game)
    pinned = dict(line.split(maxsplit=1) for line in PINNED.read_text().splitlines())
    pinned |= {id: f"{library()[id].identity[:8]} {library()[id].number}" for id in ids}
    PINNED.write_text("".join(f"{name} {facts}\n" for name, facts in sorted(pinned.items())))


if __name__ == "__main__":
    main(sys.argv[1:])
