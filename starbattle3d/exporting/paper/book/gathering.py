"""Finds, makes and checks the puzzles of a book."""

import glob
import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from starbattle3d.board import Recipe
from starbattle3d.builders import build, geometry_name, grid_recipe
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.exporting.paper.book.manuscript import (
    GENERATE_KEYS,
    Chapter,
    Manuscript,
    Table,
    check_count,
    naming,
)
from starbattle3d.formats import ReadOptions, library, load, load_file
from starbattle3d.formats.sources import Loaded
from starbattle3d.formats.text.recognition import format_of
from starbattle3d.games import LevelMissedError, Puzzle, game_named
from starbattle3d.games.generating.batch import generate_batch
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.meshes.recipes import ONLY_A_MESH, geometry_recipe, is_mesh_file
from starbattle3d.solving import DOUBTS, grade
from starbattle3d.support.budget import Budget

Report = Callable[[str, int, int], None]
"""Is told what is being done, how many are done, and of how many."""
_USUAL_SEED = 1
_SECONDS_TO_GRADE = 300.0


@dataclass(frozen=True)
class BookPuzzle:
    """A puzzle of the book."""

    number: int
    source: str
    puzzle: Puzzle
    solution: int

    @property
    def name(self) -> str:
        return f"puzzle {self.number} ({self.source})"


class Gatherer:
    def __init__(self, folder: Path, options: ReadOptions, budget: Budget, report: Report) -> None:
        """Warnings go to `options.warn`, and `budget` serves only to cancel."""
        self._folder, self._options, self._budget, self._report = folder, options, budget, report
        self.inputs: list[Path] = []
        """The files that were read."""
        self._puzzles: list[Puzzle] = []

    def gather(
        self, manuscript: Manuscript, check_inputs: Callable[[], None]
    ) -> list[list[BookPuzzle]]:
        """Returns each chapter's puzzles. Whatever can fail at once is done before generating."""
        chapters, to_generate = manuscript.chapters, manuscript.to_generate
        found, requests = [], []
        for chapter in chapters:
            with naming(f"{chapter.place}: `puzzles`"):
                found.append(self._read(chapter, to_generate))
            with naming(f"{chapter.place}: `generate`"):
                requests.append([self._request(batch) for batch in chapter.batches])
        check_inputs()
        total, entries = len(self._puzzles) + to_generate, []
        number = 0
        for chapter, loaded in zip(chapters, found, strict=True):
            with naming(chapter.place):
                entries.append([self._entry(number := number + 1, e, total) for e in loaded])
            number += sum(batch.get("count", 1) for batch in chapter.batches)
        number = 0
        for chapter, own, asked in zip(chapters, entries, requests, strict=True):
            number += len(own)
            for batch, request in zip(chapter.batches, asked, strict=True):
                with naming(f"{chapter.place}: `generate`"):
                    made = self._generate(batch, request, total)
                    own += [self._entry(number := number + 1, each, total) for each in made]
        self._warn_of_repeats([entry for own in entries for entry in own])
        return entries

    def _read(self, chapter: Chapter, to_generate: int) -> list[Loaded]:
        options, found = replace(self._options, **chapter.reading), []
        for source in chapter.sources:
            for loaded in self._load(source, options):
                self._budget.check()
                self._puzzles.append(loaded.puzzle())
                check_count(len(self._puzzles) + to_generate)
                found.append(loaded)
        return found

    def _load(self, source: str, options: ReadOptions) -> Iterator[Loaded]:
        """Reads a source as a command would in the book's folder, wherever this one was run."""
        # This uses os.path because Path's tests raise an error on a name as long as a link.
        name = os.path.expanduser(source.replace("\\", "/"))  # noqa: PTH111
        path = self._folder / name
        if source in library() and not os.path.isfile(path):  # noqa: PTH113
            yield Loaded(source, library()[source].load())
        elif os.path.exists(path):  # noqa: PTH110
            yield from self._load_files([name], options)
        elif re.search(r"[*?]", source) and "\n" not in source and not format_of(source):
            # A bracket is an ordinary part of a name.
            names = glob.glob(name.replace("[", "[[]"), root_dir=self._folder)  # noqa: PTH207
            if not names:
                raise InputError(f"no file in {self._folder.resolve()} matches {source!r:.80}")
            check_count(len(names))
            yield from self._load_files(sorted(names, key=_natural_order), options)
        elif source == "-" or os.path.exists(source):  # noqa: PTH110
            raise InputError(f"there is no file {source} in {self._folder.resolve()}")
        else:
            yield from load(source, options)

    def _load_files(self, names: list[str], options: ReadOptions) -> Iterator[Loaded]:
        for name in names:
            self.inputs.append(self._folder / name)
            yield from load_file(self._folder / name, options)

    def _request(self, batch: Table) -> GenerateRequest:
        from starbattle3d.meshes.search import Shaping, search_mesh

        game = game_named(batch["game"])
        seed, level = batch.get("seed", _USUAL_SEED), batch.get("difficulty")
        shaping = Shaping(**{key: batch[key] for key in Shaping._fields if key in batch})

        def request_on(recipe: Recipe) -> GenerateRequest:
            settings = {key: batch[key] for key in batch.keys() - GENERATE_KEYS.keys()}
            return game.request(recipe, seed, level, **settings)

        match [batch.get(key) for key in ("geometry", "size", "rows", "columns")]:
            case [str(name), None, None, None] if is_mesh_file(name):
                self.inputs.append(path := self._folder / name)
                budget = Budget(batch.get("timeout", DEFAULT_SECONDS), within=self._budget)
                fit, remark = search_mesh(path, game, request_on, shaping, budget)
                if remark:
                    self._options.warn(remark)
                return fit.request
            case _ if any(shaping):
                raise InputError(ONLY_A_MESH)
            case [str(name), None, None, None] if name.lower().endswith(".toml"):
                self.inputs.append(path := self._folder / name)
                recipe = geometry_recipe(str(path))
            case [str(name), None, None, None]:
                recipe = geometry_recipe(name)
            case [None, int(side), None, None]:
                recipe = grid_recipe(side, side)
            case [None, None, int(rows), int(columns)]:
                recipe = grid_recipe(columns, rows)
            case _:
                raise InputError(
                    "give the board in one way: `geometry`, `size`, or `rows` with `columns`"
                )
        return request_on(build(recipe).recipe)

    def _generate(self, batch: Table, request: GenerateRequest, total: int) -> Iterator[Loaded]:
        game, board = game_named(batch["game"]), request.recipe.unedited
        alike = [
            p for p in self._puzzles if (p.game, p.board.recipe.unedited) == (game.name, board)
        ]
        taken, seconds = {p.identity for p in alike}, batch.get("timeout", DEFAULT_SECONDS)
        self._report("Generating", len(self._puzzles), total)
        count, jobs = batch.get("count", 1), batch.get("jobs")
        made = generate_batch(game, request, count, jobs, seconds, self._budget, alike)
        with closing(made):
            for seed, outcome, _ in made:
                name = f"{geometry_name(board)}, seed {seed}"
                with naming(name):
                    puzzle = _accepted(outcome, batch.get("accept_nearest", False))
                    if puzzle.identity in taken:
                        raise InputError("this board has no more puzzles; lower `count`")
                if puzzle.remark:
                    self._options.warn(f"{name}: {puzzle.remark}")
                taken.add(puzzle.identity)
                self._puzzles.append(puzzle)
                self._report("Generating", len(self._puzzles), total)
                yield Loaded(name, puzzle)

    def _entry(self, number: int, loaded: Loaded, total: int) -> BookPuzzle:
        puzzle = loaded.puzzle()
        verdict = verdict_on(puzzle, Budget(within=self._budget))
        self._budget.check()
        if verdict.status != "unique":
            raise InputError(f"{loaded.name} {DOUBTS[verdict.status]}, so it cannot go in a book")
        if puzzle.difficulty is None:
            self._report("Grading", number, total)
            with naming(f"{loaded.name} could not be graded"):
                puzzle = self._graded(puzzle)
        return BookPuzzle(number, loaded.name, puzzle, verdict.solutions[0])

    def _graded(self, puzzle: Puzzle) -> Puzzle:
        """Whatever is not finished by steps up to hard is expert, so none harder is looked for."""
        budget = Budget(_SECONDS_TO_GRADE, within=self._budget)
        with budget.enforced():
            solve = grade(puzzle.ladder(), budget, up_to="hard")
        return replace(puzzle, difficulty=solve.level if solve.solved else "expert")

    def _warn_of_repeats(self, entries: list[BookPuzzle]) -> None:
        first: dict[str, BookPuzzle] = {}
        for entry in entries:
            if (earlier := first.setdefault(entry.puzzle.identity, entry)) is not entry:
                self._options.warn(f"{entry.name} is the same as puzzle {earlier.number}")


def _accepted(outcome: Puzzle | OutOfTimeError, accept_nearest: bool) -> Puzzle:
    """A puzzle that was only the nearest when time ran out would differ on a faster computer."""
    if isinstance(outcome, LevelMissedError) and not outcome.time_may_help:
        if accept_nearest:
            return outcome.nearest
        raise OutOfTimeError(f"{outcome}. Choose another `difficulty`, or set `accept_nearest`")
    if isinstance(outcome, OutOfTimeError):
        raise OutOfTimeError(f"{outcome}. Allow more seconds with `timeout`, or try other settings")
    return outcome


def _natural_order(name: str) -> tuple[list[int | str], str]:
    """Puts a.json before a2.json, and that before a10.json."""
    parts = re.split(r"(\d+)", os.path.splitext(name)[0].casefold())  # noqa: PTH122
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name
