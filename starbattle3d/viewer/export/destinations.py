"""Asks where a document is to go: which file, or which printer."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPagedPaintDevice
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from starbattle3d.exporting.paper import Document
from starbattle3d.exporting.paper.saving import paths_for, some_names
from starbattle3d.exporting.paper.svg import SvgPage
from starbattle3d.support.wording import file_stem
from starbattle3d.viewer.export.printers import layout_of

_KINDS = {"PDF (*.pdf)": ".pdf", "SVG (*.svg)": ".svg", "PNG (*.png)": ".png"}


def ask_for_file(parent: QWidget, document: Document) -> tuple[Path, list[Path]] | None:
    """Return the file to write, and the others that the user agrees to replace."""
    kinds = [kind for kind, end in _KINDS.items() if end == ".png" or not document.flood_fill]
    name, kind = QFileDialog.getSaveFileName(
        parent, "Export", file_stem(document.title), ";;".join(kinds)
    )
    if not name:
        return None
    named = Path(name)
    path = named if named.suffix else named.with_suffix(_KINDS.get(kind, _KINDS[kinds[0]]))
    targets = paths_for(document, path)
    # The file dialog has asked only about the name that was typed.
    taken = [target for target in targets if target != named and os.path.lexists(target)]
    return (path, taken) if not taken or _may_replace(parent, taken) else None


def _may_replace(parent: QWidget, paths: list[Path]) -> bool:
    answers = QMessageBox.StandardButton
    box = QMessageBox(parent)
    box.setWindowTitle("Export")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"This would replace {some_names(paths)}. Go on?")
    box.setStandardButtons(answers.Yes | answers.No)
    box.setDefaultButton(answers.No)
    return box.exec() == answers.Yes


def ask_for_printer(
    parent: QWidget, document: Document
) -> tuple[QPagedPaintDevice, list[SvgPage]] | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageLayout(layout_of(document.pages[0]))
    # The pages have their own margins, and must come out at true size.
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(document.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    ranges = printer.pageRanges()
    pages = [p for n, p in enumerate(document.pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    return (printer, pages) if pages else None
