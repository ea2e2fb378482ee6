"""Saves a puzzle as a file, a web page or a picture, or copies it to the clipboard as text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu

from starbattle3d.errors import InputError, SetupError
from starbattle3d.formats import puzzle_name, to_native
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.native import holds_design
from starbattle3d.formats.text.writing import (
    HOW_TO_HIDE,
    WRITERS,
    FormatName,
    design_parts,
    may_hold_answer,
    write_text,
)
from starbattle3d.games import Puzzle
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.session.commands import Command
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import file_stem, listed, sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.files.site_dialog import SiteDialog
from starbattle3d.viewer.widgets.banner import Banner, BannerButton
from starbattle3d.viewer.widgets.menus import Menus

_HOLDS_THE_TARGET = "It holds your target, so send solvers a file from Save puzzle instead."
_NEEDS_A_SITE = "anyone can paste it into starbattle3d, but a browser needs the address of a site"


class Saver(QObject):
    saved = Signal(object, object)
    """Carries the path and the bytes of a puzzle's file that has been written."""

    def __init__(self, banner: Banner, current: Callable[[], Puzzle], store: Store) -> None:
        """`current` returns the puzzle that is to be saved."""
        super().__init__(banner)
        self._banner, self._current, self._store = banner, current, store
        self.checker = Background(self)
        self.checker.failed.connect(lambda reason: banner.say(f"Not saved: {reason}.", "warning"))

    def save_as(self) -> None:
        self.when_checked(self._save_alone, "Save anyway")

    def when_checked(self, then: Callable[[Puzzle, str], None], anyway: str) -> None:
        """Grade the puzzle, and pass it on with a remark. If it is not unique, ask first."""
        from starbattle3d.editor.registry import editor_for
        from starbattle3d.editor.spec import Design
        from starbattle3d.editor.verdict import DesignVerdict, assess

        puzzle = self._current()
        editor_spec, design = editor_for(puzzle.game), Design(puzzle)

        def check(budget: Budget) -> DesignVerdict:
            for verdict in assess(editor_spec, design, budget):
                if verdict.status != "unique":
                    break
            return verdict

        def checked(verdict: DesignVerdict) -> None:
            graded = replace(puzzle, difficulty=verdict.level, score=verdict.score)
            if verdict.status == "unique":
                then(graded, f"{verdict.overlay.text} {editor_spec.flaws(design).text}")
            else:
                doubt = "may not be" if verdict.status == "timeout" else "is not"
                text = f"This puzzle {doubt} unique. {verdict.overlay.text}"
                self._banner.say(text, "warning", [(anyway, partial(then, graded, ""))])

        self.checker.cancel()
        self._banner.say(
            "Checking that the puzzle is unique…", "note", [("Cancel", self._cancel)], False
        )
        self.checker.run(check, checked)

    def _save_alone(self, puzzle: Puzzle, remark: str) -> None:
        path = self._ask_for_path(puzzle, "Save the puzzle", "Puzzles", ".json")
        if not path:
            return
        write = partial(self._write_alone, path, puzzle, remark)
        if not holds_design(path):
            write()
            return
        text = f"{path.name} holds a design. The puzzle alone would replace its target and locks."
        self._ask_before(write, text, partial(self._save_alone, puzzle, remark))

    def _write_alone(self, path: Path, puzzle: Puzzle, remark: str) -> None:
        parts, text = design_parts(puzzle), to_native(puzzle)
        left_out = f"The file leaves out {listed(parts)}; see Save design." if parts else ""
        if self._write(path, text, remark=f"{remark.strip()} {left_out}".strip()):
            self.saved.emit(path, text.encode())

    def _ask_before(self, write: Callable[[], None], text: str, rename: Callable[[], None]) -> None:
        choices: list[BannerButton] = [("Choose another name", rename), ("Replace it", write)]
        self._banner.say(f"Not saved: {text}", "warning", choices)
        self._banner.buttons[0].setFocus()

    def save_design(self) -> None:
        """Save the puzzle with its target and locks. It may be unfinished, so it is not graded."""
        puzzle = replace(self._current(), difficulty=None, score=None)
        if path := self._ask_for_path(puzzle, "Save the design", "Designs", "-design.json"):
            remark = _HOLDS_THE_TARGET if puzzle.editor_data.target else ""
            self._write(path, to_native(puzzle, design=True), remark=remark)

    def save_page(self) -> None:
        make = partial(self.make_page, self._current())
        choices = [("With hints", partial(make, True)), ("Without", partial(make, False))]
        question = "Include hints in the page? A page without hints does not contain the answer."
        self._banner.say(question, "note", choices)
        self._banner.buttons[0].setFocus()

    def add_copy_commands(self, menus: Menus, menu: QMenu, current: Callable[[], Puzzle]) -> None:
        """Add a submenu with a command for each text format, whose id is `copy:FORMAT`."""
        submenu = menu.addMenu("&Copy as")
        for name, writer in WRITERS.items():
            copy = partial(self._offer_copy, current, name)
            menus.add_command(submenu, f"copy:{name}", Command(writer.title), copy)

    def _offer_copy(self, current: Callable[[], Puzzle], name: FormatName) -> None:
        puzzle = current()
        copy = partial(self.copy, puzzle, name)
        if not may_hold_answer(puzzle, name):
            copy(True)
            return
        part = "an answer check" if WRITERS[name].checks_answer else "your progress"
        question = f"Include {part}? It holds the answer, which anyone with the text can read."
        choices = [("With the answer", partial(copy, True)), ("Without", partial(copy, False))]
        self._banner.say(question, "note", choices)
        self._banner.buttons[0].setFocus()

    def copy(self, puzzle: Puzzle, name: FormatName, hints: bool) -> None:
        title = WRITERS[name].title
        notes = [f"copied as {title}"]
        site = self._store.site()
        choices: list[BannerButton] = []
        last: list[str] = []
        if name == "link":
            last.append(f"it leads to {site}" if site else _NEEDS_A_SITE)
            choices.append(("Site address…", partial(self._ask_for_site, puzzle)))

        def note(text: str) -> None:
            notes.append(text.replace(f"the {title} ", "it ", 1))

        def write(budget: Budget | None) -> str | InputError:
            try:
                return write_text(puzzle, name, note, budget, hints, site)
            except InputError as error:
                return error

        def written(outcome: str | InputError) -> None:
            if isinstance(outcome, InputError):
                self._banner.say(sentence(f"{outcome}."), "warning", choices)
            else:
                QGuiApplication.clipboard().setText(outcome)
                said = (sentence(f"{text.removesuffix(HOW_TO_HIDE)}.") for text in notes + last)
                self._banner.say(" ".join(said), "note", choices)

        if hints and WRITERS[name].checks_answer:
            self._banner.say("Making the answer check…", "note", [("Cancel", self._cancel)], False)
            self.checker.run(write, written)
        else:
            written(write(None))

    def _ask_for_site(self, puzzle: Puzzle) -> None:
        def copy_again(address: str) -> None:
            self._store.remember_site(address)
            self.copy(puzzle, "link", hints=False)

        dialog = SiteDialog(self._banner.window(), self._store.site())
        dialog.chosen.connect(copy_again)
        dialog.open()

    def save_picture(self, puzzle: Puzzle) -> None:
        def work(path: Path, budget: Budget) -> list[str]:
            from starbattle3d.exporting import paper

            document = paper.compose([puzzle], paper.Printing(colour=True, bare=True), budget)
            paths = paper.save(document, path, [], [path])
            return [f"saved {listed([path.name for path in paths])}", *document.warnings]

        def saved(notes: list[str]) -> None:
            self._banner.say(" ".join(sentence(f"{note}.") for note in notes), "success")

        if path := self._ask_for_path(puzzle, "Save as a picture", "Pictures", ".png"):
            self._banner.say("Making the picture…", "note", [("Cancel", self._cancel)], False)
            self.checker.run(partial(work, path), saved)

    def make_page(self, puzzle: Puzzle, hints: bool) -> None:
        def work(path: Path, budget: Budget) -> tuple[str, list[str]]:
            from starbattle3d.exporting.html import page_of
            from starbattle3d.exporting.html.addresses import numbers_in

            return page_of([puzzle], hints=hints, budget=budget, earlier=numbers_in(path))

        def write(path: Path, made: tuple[str, list[str]]) -> None:
            self._write(path, *made)

        if path := self._ask_for_path(puzzle, "Save as web page", "Web pages", ".html"):
            self._banner.say("Making the page…", "note", [("Cancel", self._cancel)], False)
            # A puzzle that uses up its own time still gets a page, with a warning.
            self.checker.run(partial(work, path), partial(write, path), 3 * DEFAULT_SECONDS)

    def _cancel(self) -> None:
        self.checker.cancel()
        self._banner.hide()

    def _ask_for_path(self, puzzle: Puzzle, title: str, kind: str, ending: str) -> Path | None:
        self._cancel()
        offered = file_stem(puzzle_name(puzzle)) + ending
        kinds = f"{kind} (*{Path(offered).suffix})"
        name, _ = QFileDialog.getSaveFileName(self._banner.window(), title, offered, kinds)
        return Path(name) if name else None

    def _write(self, path: Path, text: str, warnings: Sequence[str] = (), remark: str = "") -> bool:
        try:
            write_atomically(path, text.encode())
        except SetupError as error:
            self._banner.say(sentence(f"{error}."), "warning")
            return False
        notes = [f"Saved {path.name}.", *(sentence(f"{w}.") for w in warnings), remark]
        self._banner.say(" ".join(notes).strip(), "warning" if warnings else "success")
        return True
