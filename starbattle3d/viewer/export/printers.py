"""Paints pages on a printer, at their true size."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter
from PySide6.QtSvg import QSvgRenderer

from starbattle3d.exporting.paper.svg import SvgPage

_MM_AN_INCH = 25.4


def layout_of(page: SvgPage) -> QPageLayout:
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


def paint(pages: Sequence[SvgPage], device: QPagedPaintDevice) -> bool:
    """Paints pages at true size. Returns False if the device will not start.

    The pages must all use one size of paper, upright or on its side.
    """
    device.setPageLayout(layout_of(pages[0]))
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for number, page in enumerate(pages):
            if number:
                # Windows and macOS refuse a whole new layout during a job.
                device.setPageOrientation(layout_of(page).orientation())
                device.newPage()
            dots = device.logicalDpiX() / _MM_AN_INCH
            renderer = QSvgRenderer(QByteArray(page.svg().encode()))
            renderer.render(painter, QRectF(0, 0, page.width * dots, page.height * dots))
    finally:
        painter.end()
    return True
