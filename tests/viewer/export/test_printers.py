import numpy as np
from PIL import Image
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPdfWriter

from starbattle3d import load
from starbattle3d.exporting.paper import Printing, compose, save
from starbattle3d.viewer.export import destinations
from tests.exporting.paper.test_documents import poppler

LANDSCAPE, PORTRAIT = QPageLayout.Orientation.Landscape, QPageLayout.Orientation.Portrait


class FussyPrinter(QPdfWriter):
    """Refuses what Qt's printers do: margins within the hardware's, and a new layout in a job."""

    def __init__(self, path):
        super().__init__(str(path))
        self.sheets = []

    def setPageLayout(self, layout):
        trial = QPageLayout(layout)
        trial.setMinimumMargins(QMarginsF(18, 18, 18, 18))
        allowed = trial.setMargins(layout.margins()) and not self.paintingActive()
        return allowed and super().setPageLayout(layout)

    def newPage(self):
        self.sheets.append(self.pageLayout().orientation())
        return super().newPage()


def test_a_printer_with_margins_takes_each_page_whole_and_the_right_way_up(qapp, tmp_path):
    puzzles = [load(name) for name in ("mobius-18-001", "square-6-001", "mobius-18-002")]
    pages = compose(puzzles, Printing(answers=False, flood_fill=True)).pages
    assert [page.width > page.height for page in pages] == [True, False, True]
    printer = FussyPrinter(tmp_path / "job.pdf")
    assert destinations.paint(pages, printer)
    assert printer.sheets == [PORTRAIT, LANDSCAPE]
    assert printer.pageLayout().paintRect() == printer.pageLayout().fullRect()


def test_print_puts_the_same_ink_on_the_page_as_the_pdf(qapp, tmp_path):
    document = compose([load("akari-square-7-001")], Printing(paper="a5"))
    save(document, tmp_path / "saved.pdf")
    assert destinations.paint(document.pages, QPdfWriter(str(tmp_path / "printed.pdf")))
    inks = []
    for name in tmp_path / "saved", tmp_path / "printed":
        poppler("pdftoppm", "-r", 254, "-gray", "-singlefile", name.with_suffix(".pdf"), name)
        inks.append(np.array(Image.open(name.with_suffix(".pgm")))[:2000, :1470] < 128)
    for part in slice(0, 250), slice(250, None):
        saved, printed = (ink[part] for ink in inks)
        assert (saved & printed).sum() > 0.7 * (saved | printed).sum()
