"""Ways to pass a puzzle on: as text in the clipboard, or as a web page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from starbattle3d.errors import InputError, SetupError
from starbattle3d.formats import puzzle_name
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.text.writing import WRITERS, FormatName, write_text
from starbattle3d.games import Puzzle
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.session.frontend import BannerButton
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import file_stem, sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.menus import Menus


def add_copy_as(menus: Menus, banner: Banner, current: Callable[[], Puzzle]) -> None:
    def copy(name: FormatName) -> None:
        notes = [f"copied as {WRITERS[name].title}"]
        try:
            text = write_text(current(), name, notes.append)
        except InputError as error:
            banner.say(sentence(f"{error}."), "warning")
        else:
            QGuiApplication.clipboard().setText(text)
            banner.say(sentence("; ".join(notes) + "."))

    menus.nest("&File", "&Copy as")
    for name, writer in WRITERS.items():
        menus.add("&Copy as", writer.title, partial(copy, name))


def add_save_as_page(
    menus: Menus, banner: Banner, worker: Background, current: Callable[[], Puzzle]
) -> None:
    """The `worker` reports its own failures."""

    def ask() -> None:
        choices: list[BannerButton] = [
            ("With hints", partial(make, True)),
            ("Without", partial(make, False)),
        ]
        banner.say("Include hints in the page? Without them it holds no answer.", "note", choices)
        banner.buttons[0].setFocus()

    def make(hints: bool) -> None:
        puzzle = current()
        name, _ = QFileDialog.getSaveFileName(
            banner.window(),
            "Save as web page",
            f"{file_stem(puzzle_name(puzzle))}.html",
            "Web pages (*.html)",
        )
        cancel()
        if not name:
            return

        def work(budget: Budget) -> tuple[str, list[str]]:
            from starbattle3d.exporting.web import page_of

            return page_of([puzzle], hints=hints, budget=budget)

        banner.say("Making the page…", "note", [("Cancel", cancel)], False)
        # A puzzle that uses up its own time still gets a page, with a warning.
        worker.run(work, lambda made: write(Path(name), *made), 3 * DEFAULT_SECONDS)

    def cancel() -> None:
        worker.cancel()
        banner.hide()

    def write(path: Path, html: str, warnings: list[str]) -> None:
        try:
            write_atomically(path, html.encode())
        except SetupError as error:
            banner.say(sentence(f"{error}."), "warning")
        else:
            notes = [f"Saved {path.name}.", *(sentence(f"{text}.") for text in warnings)]
            banner.say(" ".join(notes), "warning" if warnings else "success")

    menus.add("&File", "Save as we&b page…", ask, picture="web").setIconText("Web page")
