"""Asks which file or printer a document is to go to, and paints it on a printer."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from starbattle3d.exporting.paper import Document
from starbattle3d.exporting.paper.page import Page
from starbattle3d.exporting.paper.saving import paths_for, some_names
from starbattle3d.support.wording import file_stem

_KINDS = {"PDF (*.pdf)": ".pdf", "SVG (*.svg)": ".svg", "PNG (*.png)": ".png"}
_MM_AN_INCH = 25.4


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
) -> tuple[QPagedPaintDevice, list[Page]] | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageLayout(_page_setup(document.pages[0]))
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


def _page_setup(page: Page) -> QPageLayout:
    size = QPageSize(QSizeF(*sorted((page.width, page.height))), QPageSize.Unit.Millimeter)
    way = (
        QPageLayout.Orientation.Landscape
        if page.width > page.height
        else QPageLayout.Orientation.Portrait
    )
    layout = QPageLayout(size, way, QMarginsF())
    # In any other mode, Qt refuses the whole layout for margins narrower than the printer's own.
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def paint(pages: Sequence[Page], device: QPagedPaintDevice) -> bool:
    """Paints pages at true size. Returns False if the device will not start.

    The pages must all use one size of paper, upright or on its side.
    """
    device.setPageLayout(_page_setup(pages[0]))
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for number, page in enumerate(pages):
            if number:
                # Windows and macOS refuse a whole new layout during a job.
                device.setPageOrientation(_page_setup(page).orientation())
                device.newPage()
            dots = device.logicalDpiX() / _MM_AN_INCH
            # Qt lacks the font in which the words were set, so it is given their outlines.
            for layer in page.outlines_of_words(), page.svg(words=False).encode():
                renderer = QSvgRenderer(QByteArray(layer))
                renderer.render(painter, QRectF(0, 0, page.width * dots, page.height * dots))
    finally:
        painter.end()
    return True
