"""Makes a site's files. `index.html` holds the script and the catalogue, and loads the rest."""

import hashlib
import os
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import groupby
from operator import call
from typing import NamedTuple

from msgspec.structs import replace

from starbattle3d.drawing import draw
from starbattle3d.errors import InputError
from starbattle3d.exporting import paper
from starbattle3d.exporting.html.addresses import Numbers, addressed
from starbattle3d.exporting.html.boards import board_record
from starbattle3d.exporting.html.catalogue import catalogue
from starbattle3d.exporting.html.course import lesson_record
from starbattle3d.exporting.html.document import document, puzzle_record
from starbattle3d.exporting.html.packing import Record, deflated
from starbattle3d.exporting.html.thumbnails import thumbnail
from starbattle3d.exporting.site.engine_files import LICENCES, EngineFiles
from starbattle3d.exporting.site.folder import INDEX
from starbattle3d.exporting.site.installing import installing_files
from starbattle3d.formats import Entry, library
from starbattle3d.formats.link import link_data
from starbattle3d.formats.native import from_record
from starbattle3d.formats.tour import tour
from starbattle3d.games import Puzzle, games
from starbattle3d.games.generating.workers import map_in_processes
from starbattle3d.session.course.syllabus import Lesson, syllabus
from starbattle3d.session.daily import rota
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed

# A batch has puzzles of one board, since what a worker has learnt of a board serves them all.
_BATCH = 24
# Fewer puzzles than this are done before another process would have started.
_FEWEST_FOR_WORKERS = 8
_USUAL_SHEETS = paper.Printing()


class _Made(NamedTuple):
    files: dict[str, bytes]
    warnings: list[str]


class Site:
    """A site of these puzzles, or of the library if there are none.

    `earlier` has the numbers that were given out by the site which this one replaces.
    """

    def __init__(
        self,
        puzzles: Sequence[Puzzle] | None = None,
        earlier: Numbers = (),
        title: str | None = None,
        hints: bool = True,
        engine: EngineFiles | None = None,
        printing: paper.Printing = _USUAL_SHEETS,
    ) -> None:
        self._tour = tour() if puzzles is None else []
        if puzzles is None:
            # A puzzle of the Tour is on no shelf.
            self.entries = [replace(e, retired=not e.shelved) for e in library().values()]
            self.numbers = earlier
            usual_title = listed([game.title for game in games().values()])
            self._rota = rota()
        elif puzzles:
            self.entries, self.numbers = addressed(puzzles, earlier)
            usual_title = counted(len(puzzles), "puzzle")
            self._rota = [[entry] for entry in sorted(self.entries, key=lambda e: e.number)]
        else:
            raise InputError("there is no puzzle to put in the site")
        self._title, self._hints = (title or "").strip() or usual_title, hints
        self._engine, self._printing = engine, printing
        present = {entry.game for entry in self.entries}
        self._lessons = [lesson for lesson in syllabus() if lesson.game in present]
        if not hints:
            # A lesson holds the answer to its own puzzle.
            secret = {entry.identity for entry in self.entries}
            self._lessons = [
                lesson
                for lesson in self._lessons
                if from_record(lesson.puzzle).identity not in secret
            ]
        self.files: dict[str, bytes] = {}
        """The content of each file, by its path within the site. `make` fills it."""
        self.warnings: list[str] = []

    def make(self) -> Generator[Entry, None, None]:
        """Make the files on all cores, and yield each entry once its own are made."""
        batches = _batches(self.entries)
        work = [partial(_lesson_files, self._lessons)]
        choices = self._hints, bool(self._engine), self._printing
        work += [partial(_files, batch, *choices) for batch in batches]
        jobs = min(os.cpu_count() or 1, len(work))
        if jobs > 1 and len(self.entries) >= _FEWEST_FOR_WORKERS:
            results = map_in_processes(call, work, jobs, Budget(float("inf")))
        else:
            results = (job() for job in work)
        with closing(results):
            for batch, made in zip([[], *batches], results, strict=True):
                self.files |= made.files
                self.warnings += made.warnings
                yield from batch
        self.files = self.completed(self.files)

    def completed(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """Return these parts and pictures as one edition, with the files that every site has."""
        digest = hashlib.sha256()
        for name in sorted(files):
            digest.update(name.encode() + files[name])
        edition = digest.hexdigest()[:12]
        # A host ignores the edition in a file's address, so the page checks the one in a part.
        stamp = f'document.currentScript.edition = "{edition}";\n'.encode()
        return {
            **{name: content + stamp * name.endswith(".js") for name, content in files.items()},
            **(self._engine.files if self._engine else {}),
            **installing_files(self._title),
            INDEX: self._index(edition).encode(),
        }

    def _index(self, edition: str) -> str:
        pictures = [_picture(entry) for entry in self.entries]
        contents = catalogue(self._title, self.entries, pictures, self.numbers)
        places = {entry.id: place for place, entry in enumerate(self.entries)}
        contents["site"] = {
            # It ends the address of each file, so that no cache mixes an old site with a new one.
            "edition": edition,
            "hints": self._hints,
            "rota": [[places[entry.id] for entry in turn] for turn in self._rota],
            "tour": [places[entry.id] for entry in self._tour],
            "lessons": [{"id": x.id, "title": x.title, "game": x.game} for x in self._lessons],
        }
        names = [edition]
        if self._engine:
            contents["site"]["engine"] = self._engine.record
            names += [name for name in self._engine.files if not name.endswith(LICENCES)]
        return document(self._title, {"catalogue": deflated(contents)}, " ".join(names))


def _batches(entries: Sequence[Entry]) -> list[list[Entry]]:
    ordered = sorted(entries, key=lambda entry: entry.geometry)
    boards = [list(group) for _, group in groupby(ordered, lambda entry: entry.geometry)]
    return [own[at : at + _BATCH] for own in boards for at in range(0, len(own), _BATCH)]


def _files(entries: Sequence[Entry], hints: bool, engine: bool, printing: paper.Printing) -> _Made:
    made = _Made({}, [])
    for entry in entries:
        puzzle, warnings = entry.load(), list[str]()
        record = puzzle_record(puzzle, hints, Budget(), warnings, lean=True)
        if engine and record["solve"]:
            # The engine gives hints for a link. A puzzle too large for one keeps its stored hints.
            with suppress(InputError):
                record["link"] = link_data(puzzle)
        _add_playable(made, f"puzzles/{entry.id}", record, puzzle)
        pages = paper.compose([puzzle], printing).pages
        sheet = [{"svg": page.svg(), "sideways": page.width > page.height} for page in pages]
        _add_part(made, f"sheets/{entry.id}", {"pages": sheet})
        made.files[_picture(entry)] = thumbnail(draw(puzzle))
        made.warnings.extend(f"puzzle {entry.number}: {warning}" for warning in warnings)
    return made


def _lesson_files(lessons: Sequence[Lesson]) -> _Made:
    made = _Made({}, [])
    for lesson in lessons:
        puzzle = from_record(lesson.puzzle)
        _add_playable(made, f"lessons/{lesson.id}", lesson_record(lesson, puzzle), puzzle)
    return made


def _add_playable(made: _Made, name: str, record: Record, puzzle: Puzzle) -> None:
    _add_part(made, name, record)
    if f"{record['board']}.js" not in made.files:
        _add_part(made, record["board"], board_record(puzzle.board))


def _add_part(made: _Made, name: str, record: Record) -> None:
    """A part is a script, since a page in a folder may run files but not read them."""
    made.files[f"{name}.js"] = f'document.currentScript.packed = "{deflated(record)}";\n'.encode()


def _picture(entry: Entry) -> str:
    return f"pictures/{entry.id}.webp"
