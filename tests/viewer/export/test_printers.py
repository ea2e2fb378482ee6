from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPdfWriter

from starbattle3d import load
from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.viewer.export import destinations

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
    pages = compose(puzzles, Printing(answers=False)).pages
    assert [page.width > page.height for page in pages] == [True, False, True]
    printer = FussyPrinter(tmp_path / "job.pdf")
    assert destinations.paint(pages, printer)
    assert printer.sheets == [PORTRAIT, LANDSCAPE]
    assert printer.pageLayout().paintRect() == printer.pageLayout().fullRect()
