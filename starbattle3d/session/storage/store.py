"""Progress, drafts and options, kept in the user's data folder."""

import contextlib
import os
import time
import uuid
import zlib
from collections.abc import Callable, Container
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import msgspec
import platformdirs

from starbattle3d.errors import InputError
from starbattle3d.formats import library
from starbattle3d.formats.files import read_file, retry_if_locked
from starbattle3d.formats.native import check_version
from starbattle3d.games import Puzzle
from starbattle3d.session.options import Options
from starbattle3d.session.play.game import Change, Play
from starbattle3d.session.play.other_progress import further, includes
from starbattle3d.session.play.solves import Completion, Solve, completion_of
from starbattle3d.session.storage.autosave import Autosaver
from starbattle3d.session.storage.my_puzzles import MyPuzzle, item_of
from starbattle3d.session.storage.progress import (
    COURSE_VERSION,
    CourseProgress,
    load_play,
    progress_of,
)
from starbattle3d.session.storage.progress import VERSION as PROGRESS_VERSION
from starbattle3d.solving import Position
from starbattle3d.support.decoding import decoded

if TYPE_CHECKING:
    # The code for drafts brings the editor with it, so it is imported when first needed.
    from starbattle3d.session.edit.editing import Editing

VERSION = 1
_DISCARDED = ".discarded"
_Value = TypeVar("_Value")


class _Settings(msgspec.Struct, frozen=True):
    version: int
    options: Options = Options()
    last_played: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]*$")] = ""
    last_draft: Annotated[str, msgspec.Meta(pattern=r"^[^/\\]*$")] = ""
    draft_files: dict[str, tuple[str, str]] = {}
    """The file to which each draft's puzzle was last saved, and a digest of what was written."""
    site: str = ""


class _Summary(msgspec.Struct, frozen=True):
    history_index: int = msgspec.field(name="made")
    ever_solved: bool
    solves: tuple[Solve, ...] = ()


def default_folder() -> Path:
    chosen = os.environ.get("STARBATTLE3D_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("starbattle3d", appauthor=False)


class Store:
    """The user's data folder.

    `report` is called, on any thread, with a message about whatever could not be read or saved.
    """

    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        self._folder = folder
        self._report = report
        self._writer = Autosaver(report)
        self._read_only: set[Path] = set()
        self._removed: dict[str, object] = {}
        """The moves of each puzzle as it was removed from My puzzles, by identity."""
        self._moves: dict[str, object] = {}
        """The moves of each puzzle at its last save."""
        self._settings_path = folder / "settings.json"
        stored = self._stored_settings()
        self.is_new = stored is None
        self._settings = stored or _Settings(VERSION)
        self.options = self._settings.options

    def set_options(self, options: Options) -> None:
        self.options = options
        self._change_settings(options=options)

    def last_played(self) -> Play | None:
        identity = self._settings.last_played
        play = self._read(self._progress_path(identity), load_play) if identity else None
        return play and self._with_other_plays(play)

    def resume(self, puzzle: Puzzle) -> Play:
        self._removed.pop(puzzle.identity, None)
        path = self._progress_path(puzzle.identity)
        play = self._read(path, lambda record: load_play(record, puzzle)) or Play(puzzle)
        brought = puzzle.progress
        if play.position == Position() or not play.has_been_at(brought):
            if includes(brought, play.position):
                play.move_to(brought)
            elif not includes(play.position, brought):
                # The marks wait in a file, so that they outlast a window closed before the choice.
                other_play = Play(puzzle, [Change.between(Position(), brought)], 1)
                tag = zlib.crc32(repr(brought).encode())
                self._write(
                    self._progress_path(f"{puzzle.identity}+{tag:08x}"), progress_of(other_play)
                )
        return self._with_other_plays(play)

    def _with_other_plays(self, play: Play) -> Play:
        """Merge the puzzle's other saved plays into this one, and list those that conflict."""
        folder, pattern = self._folder / "progress", f"{play.puzzle.identity}+*.json"
        unsaved = (path for path in self._writer.unsaved_in(folder) if path.match(pattern))
        for path in sorted({*unsaved, *folder.glob(pattern)}):
            if other := self._read(path, lambda record: load_play(record, play.puzzle)):
                play.ever_solved |= other.ever_solved
                play.solves = (*(s for s in other.solves if s not in play.solves), *play.solves)
                play.other_plays[path.stem] = other
                if winner := further(play, other):
                    self.choose(play, path.stem, take_other=winner is other)
        return play

    def choose(self, play: Play, name: str, take_other: bool) -> None:
        """Go on with one of `play.other_plays`, or without it. Its file is only renamed."""
        other_play = play.other_plays.pop(name)
        if take_other:
            play.adopt(other_play)
        self.save(play)
        if self.flush():
            self._writer.set_aside(self._progress_path(name), _DISCARDED)

    def completions(self, identities: Container[str]) -> dict[str, Completion | None]:
        """Read from the disk how far each of these puzzles has been played.

        Any thread may call this. A damaged file is skipped here, and dealt with when its puzzle is
        opened.
        """
        found = {}
        for path in (self._folder / "progress").glob("*.json"):
            if path.stem in identities:
                with contextlib.suppress(InputError, msgspec.MsgspecError, RecursionError):
                    summary = msgspec.json.decode(read_file(path), type=_Summary)
                    found[path.stem] = completion_of(*msgspec.structs.astuple(summary))
        return found

    def save(self, play: Play) -> None:
        """Save the progress of a play.

        A puzzle that was removed from My puzzles while it was open is saved again only after a
        move.
        """
        if not play.kept:
            return
        identity, progress = play.puzzle.identity, progress_of(play)
        self._moves[identity] = progress.history, progress.history_index
        if self._removed.get(identity) == self._moves[identity]:
            return
        self._removed.pop(identity, None)
        self._write(self._progress_path(identity), progress)
        if self._settings.last_played != identity:
            self._change_settings(last_played=identity)

    def progress_files(self) -> list[Path]:
        """Wait for all saves, and return each puzzle's file of progress. Any thread may ask."""
        self.flush()
        return [p for p in (self._folder / "progress").glob("*.json") if "+" not in p.stem]

    def course_progress(self) -> CourseProgress:
        path = self._folder / "course.json"
        load = partial(msgspec.convert, type=CourseProgress)
        stored = None if path in self._read_only else self._read(path, load)
        return stored or CourseProgress(COURSE_VERSION)

    def save_course_progress(self, progress: CourseProgress) -> None:
        self._write(self._folder / "course.json", progress)

    def is_own(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle belongs in My puzzles, since the library does not have it."""
        return puzzle.identity not in self._library_identities

    @cached_property
    def _library_identities(self) -> set[str]:
        return {entry.identity for entry in library().values() if not entry.retired}

    def shelve(self, puzzle: Puzzle) -> None:
        """Put a puzzle in My puzzles without playing it."""
        path = self._progress_path(puzzle.identity)
        if self.is_own(puzzle) and not (os.path.exists(path) or self._writer.unsaved(path)):  # noqa: PTH110
            self._write(path, progress_of(Play(puzzle)))

    def my_puzzles(self) -> list[MyPuzzle]:
        """The drafts and the user's own puzzles, newest first. Any thread may ask."""
        found = []
        for is_draft, folder in (True, self._folder / "drafts"), (False, self._folder / "progress"):
            unsaved = self._writer.unsaved_in(folder)
            for path in {*unsaved, *folder.glob("*.json")}:
                # A puzzle's other progress is offered when that puzzle opens.
                if not is_draft and ("+" in path.stem or path.stem in self._library_identities):
                    continue
                with contextlib.suppress(
                    InputError, msgspec.MsgspecError, RecursionError, OSError, UnicodeError
                ):
                    waiting = unsaved.get(path)
                    saved = time.time() if waiting else path.stat().st_mtime
                    content = msgspec.json.encode(waiting) if waiting else read_file(path)
                    found.append(item_of(path.stem, is_draft, saved, content))
        return sorted(found, key=lambda item: (-item.saved, item.name))

    def remove(self, item: MyPuzzle) -> None:
        """Remove an entry from My puzzles. Its file is only renamed."""
        self._removed[item.name] = self._moves.get(item.name)
        self._writer.set_aside(self._path_of(item), _DISCARDED)

    def bring_back(self, item: MyPuzzle) -> None:
        self._removed.pop(item.name, None)
        self._writer.put_back(self._path_of(item), _DISCARDED)

    def _path_of(self, item: MyPuzzle) -> Path:
        return self._draft_path(item.name) if item.is_draft else self._progress_path(item.name)

    def save_draft(self, editing: "Editing", is_open: bool = True) -> None:
        from starbattle3d.session.storage.drafts import record_of

        self._write(self._draft_path(editing.name), record_of(editing))
        if is_open and self._settings.last_draft != editing.name:
            self._change_settings(last_draft=editing.name)

    def discard_draft(self, name: str) -> None:
        """Discard a draft. Its file is renamed, and not deleted."""
        self._writer.set_aside(self._draft_path(name), _DISCARDED)

    def draft(self, name: str) -> "Editing | None":
        from starbattle3d.session.storage.drafts import editing_of

        return self._read(self._draft_path(name), partial(editing_of, name))

    def last_draft(self) -> "Editing | None":
        return self.draft(self._settings.last_draft) if self._settings.last_draft else None

    def file_of(self, draft: str) -> tuple[Path, str] | None:
        """Return the file that the draft's puzzle was saved to, and its digest at that time."""
        file = (self._stored_settings() or self._settings).draft_files.get(draft)
        return file and (Path(file[0]), file[1])

    def remember_file(self, draft: str, path: Path, digest: str) -> None:
        """A file belongs to the draft that was saved to it last."""
        files, place = (self._stored_settings() or self._settings).draft_files, str(path.resolve())
        others = {name: file for name, file in files.items() if file[0] != place}
        self._change_settings(draft_files=others | {draft: (place, digest)})

    def site(self) -> str:
        """Return the address of the user's web site, to which their links lead."""
        return (self._stored_settings() or self._settings).site

    def remember_site(self, address: str) -> None:
        self._change_settings(site=address)

    def drafts(self) -> list[MyPuzzle]:
        """The drafts, newest first. Any thread may ask."""
        return [item for item in self.my_puzzles() if item.is_draft]

    def flush(self) -> bool:
        """Wait for all saves, and return whether everything is now on the disk."""
        return self._writer.flush()

    def _progress_path(self, identity: str) -> Path:
        return self._folder / "progress" / f"{identity}.json"

    def _draft_path(self, name: str) -> Path:
        return self._folder / "drafts" / f"{name}.json"

    def _stored_settings(self) -> _Settings | None:
        if self._settings_path in self._read_only:
            return None
        return self._read(self._settings_path, lambda record: msgspec.convert(record, _Settings))

    def _change_settings(self, **changes: object) -> None:
        # Another window may have changed the others.
        self._settings = msgspec.structs.replace(
            self._stored_settings() or self._settings, **changes
        )
        self._write(self._settings_path, self._settings)

    def _write(self, path: Path, record: object) -> None:
        if path not in self._read_only:
            self._writer.save(path, record, keep_conflicts=path != self._settings_path)

    def _read(self, path: Path, load: Callable[[object], _Value]) -> _Value | None:
        if unsaved := self._writer.unsaved(path):
            return load(msgspec.to_builtins(unsaved))
        if not os.path.exists(path):  # noqa: PTH110
            return None
        version, newest = None, _newest_version(path.parent.name)
        try:
            record = msgspec.json.decode(decoded(self._writer.read(path), strict=True), type=dict)
            check_version(version := record.get("version"), newest)
            return load(record)
        except (InputError, msgspec.MsgspecError, RecursionError) as error:
            newer = isinstance(version, int) and version > newest
            if not newer and (aside := _set_aside(path)):
                self._report(f"A saved file is damaged ({error}). It was set aside as {aside}")
            else:
                self._read_only.add(path)
                self._report(f"{path} is left as it is, and nothing is saved to it: {error}")
            return None


def _set_aside(path: Path) -> Path | None:
    aside = path.with_name(f"{path.name}.damaged-{uuid.uuid4().hex[:8]}")
    try:
        return retry_if_locked(lambda: path.rename(aside))
    except OSError:
        return None


def _newest_version(folder: str) -> int:
    if folder == "drafts":
        from starbattle3d.session.storage import drafts

        return drafts.VERSION
    return PROGRESS_VERSION if folder == "progress" else VERSION
