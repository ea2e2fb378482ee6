"""Composes a document as the form changes, and sends it to a file or a printer."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QPushButton, QWidget

from starbattle3d.exporting import paper
from starbattle3d.exporting.paper import Document
from starbattle3d.formats import Entry
from starbattle3d.games import Puzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.export import destinations
from starbattle3d.viewer.export.contents import Contents
from starbattle3d.viewer.export.form import ExportForm
from starbattle3d.viewer.export.preview import Preview
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, store: Store, puzzle: Puzzle) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export and Print")
        self.document: Document | None = None
        """The pages to export, or None while there are none that match the form."""
        self._inputs: list[Path] = []
        self._composer, self._sender = Background(self), Background(self)
        self._composer.failed.connect(lambda reason: self._say(f"No pages: {reason}."))
        self._sender.failed.connect(lambda reason: self._say(f"Not exported: {reason}."))
        self.form, self.preview, self.status = ExportForm(), Preview(), plain_label()
        self.contents = Contents(store, puzzle)
        for part in self.form, self.contents:
            part.changed.connect(self._compose)
        self.warnings = QPlainTextEdit(readOnly=True)
        self.warnings.setAccessibleName("Warnings")
        set_role(self.warnings, "caution")
        self.warnings.setMaximumHeight(6 * self.fontMetrics().height())
        self.export_button, self.print_button = QPushButton("&Export…"), QPushButton("&Print…")
        close = QPushButton("Close")
        self.export_button.clicked.connect(self._export)
        self.print_button.clicked.connect(self._print)
        close.clicked.connect(self.reject)
        self.finished.connect(self._composer.cancel)
        buttons = hbox(self.export_button, self.print_button, close)
        choices = vbox((self.contents, 1), self.form, self.status, buttons)
        hbox((choices, 2), (vbox((self.preview, 1), self.warnings), 3), on=self)
        self.export_button.setDefault(True)
        self.resize(QSize(1000, 720).boundedTo(parent.size() * 0.96))

    def ask(self, puzzle: Puzzle, inputs: Sequence[Path]) -> None:
        """`inputs` are the files that must not be written over."""
        self._inputs = list(inputs)
        self.contents.offer(puzzle)
        self.open()

    def _compose(self) -> None:
        chosen, printing = self.contents.chosen, self.form.printing

        def compose(budget: Budget) -> Document:
            puzzles = []
            for item in chosen:
                budget.check()
                puzzles.append(item.load() if isinstance(item, Entry) else item)
            return paper.compose(puzzles, printing, budget)

        self._composer.cancel()
        self._show(None)
        if chosen:
            self._composer.run(compose, self._show, math.inf)
            self._say(f"Laying out {counted(len(chosen), 'puzzle')}…")

    def _show(self, document: Document | None) -> None:
        self.document = document
        self.preview.show_document(document)
        self._warn(document.warnings if document else [])
        self._say("Print at 100%." if document else "Add some puzzles.")

    def _warn(self, warnings: Sequence[str]) -> None:
        warnings = [*self.contents.faults, *warnings]
        self.warnings.setPlainText("\n".join(f"Warning: {w}." for w in dict.fromkeys(warnings)))
        self.warnings.setVisible(bool(warnings))

    def _say(self, text: str) -> None:
        self.status.setText(text)
        for button in self.export_button, self.print_button:
            button.setEnabled(self.document is not None and not self._sender.busy)

    def _export(self) -> None:
        shown, inputs = self.document, self._inputs + self.contents.files
        if shown is None or not (chosen := destinations.ask_for_file(self, shown)):
            return
        path, may_replace = chosen
        # Saving may add warnings of its own.
        document = replace(shown, warnings=list(shown.warnings))

        def saved(paths: list[Path]) -> None:
            if self.document is shown:
                self._warn(document.warnings)
            more = f" and {counted(len(paths) - 1, 'more page')}" * (len(paths) > 1)
            self._say(f"Exported {paths[0].name}{more}.")

        self._sender.run(lambda _: paper.save(document, path, inputs, may_replace), saved)
        self._say("Exporting…")

    def _print(self) -> None:
        if self.document is None or not (job := destinations.ask_for_printer(self, self.document)):
            return
        printer, pages = job
        sent = f"Sent {counted(len(pages), 'page')} to the printer."
        self._sender.run(
            lambda _: destinations.paint(pages, printer),
            lambda started: self._say(sent if started else "The printer would not start."),
        )
        self._say("Printing…")
