"""Renders our SVG as PNG or vector PDF with Qt. Any thread may do so once Qt has started."""

import os
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QGuiApplication,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgRenderer

from starbattle3d.exporting.paper.svg import FONT, SvgPage

_MM_AN_INCH = 25.4
_PDF_DOTS = 1200
_started: list[QGuiApplication] = []


def start_qt() -> None:
    """Starts the application object that Qt's fonts need, without needing a display."""
    if QGuiApplication.instance() is None:
        # The offscreen platform has no fonts on Windows, which always has a display anyway.
        platform = [] if os.name == "nt" else ["-platform", "offscreen"]
        _started.append(QGuiApplication(["starbattle3d", *platform]))


def missing_characters(pages: Sequence[SvgPage]) -> str:
    """Returns the characters on these pages that no font on this computer has."""
    font = QFont()
    font.setFamilies(FONT.split(", "))
    metrics = QFontMetrics(font)
    used = set[str]().union(*(page.characters for page in pages))
    return "".join(
        sorted(
            c
            for c in used
            if c.isprintable() and not c.isspace() and not metrics.inFontUcs4(ord(c))
        )
    )


def image_of(page: SvgPage, dots_an_inch: float, two_tone: bool = False) -> QImage:
    width, height = (round(side / _MM_AN_INCH * dots_an_inch) for side in (page.width, page.height))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        _renderer(page).render(painter, QRectF(0, 0, width, height))
    if two_tone:
        # Qt always antialiases SVG, so force each pixel to black or white afterwards.
        pixels = np.frombuffer(image.bits(), np.uint32)
        pixels[:] = np.where(pixels & 0xFF < 160, np.uint32(0xFF000000), np.uint32(0xFFFFFFFF))
    for set_density in image.setDotsPerMeterX, image.setDotsPerMeterY:
        set_density(round(1000 * dots_an_inch / _MM_AN_INCH))
    return image


def png_of(page: SvgPage, dots_an_inch: float, two_tone: bool) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image_of(page, dots_an_inch, two_tone).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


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
    """Paints pages on a PDF or printer at true size. Returns False if the device will not start.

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
            _renderer(page).render(painter, QRectF(0, 0, page.width * dots, page.height * dots))
    finally:
        painter.end()
    return True


def pdf_of(pages: Sequence[SvgPage], title: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("starbattle3d")
    writer.setResolution(_PDF_DOTS)
    paint(pages, writer)
    return bytes(buffer.data().data())


def _renderer(page: SvgPage) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(page.svg().encode()))
