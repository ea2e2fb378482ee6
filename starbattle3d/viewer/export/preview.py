"""Shows a document a page at a time."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from starbattle3d.exporting.paper import Document
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role

# A page of any size is drawn with about this many pixels along its longer side.
_PIXELS = 1400


class _Desk(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        set_role(self, "desk")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setMinimumSize(360, 360)
        self.setAccessibleName("Page preview")

    def lay(self, image: QImage | None) -> None:
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image is not None:
                ratio = self.devicePixelRatioF()
                # The painter's own scaling would drop thin lines.
                fitted = self.image.scaled(
                    self.rect().adjusted(10, 10, -10, -10).size() * ratio,
                    Qt.AspectRatioMode.KeepAspectRatio,
                    Qt.TransformationMode.SmoothTransformation,
                )
                place = QRectF()
                place.setSize(QSizeF(fitted.size()) / ratio)
                place.moveCenter(QRectF(self.rect()).center())
                painter.drawImage(place, fitted)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._document: Document | None = None
        self._index = 0
        self._painter = Background(self)
        self.desk, self.place = _Desk(), QLabel()
        self.back, self.onward = QPushButton("Previous"), QPushButton("Next")
        self.back.clicked.connect(lambda: self._turn_to(self._index - 1))
        self.onward.clicked.connect(lambda: self._turn_to(self._index + 1))
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = hbox(self.back, (self.place, 1), self.onward)
        vbox((self.desk, 1), buttons, on=self, margins=NO_MARGINS)

    def show_document(self, document: Document | None) -> None:
        self._document = document
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        document, self._index = self._document, index
        count = len(document.pages) if document else 0
        self._painter.cancel()
        self.desk.lay(None)
        self.back.setEnabled(index > 0)
        self.onward.setEnabled(index + 1 < count)
        self.place.setText(f"Page {index + 1} of {count}" if count else "")
        if document:
            page = document.pages[index]
            dots = _PIXELS * self.devicePixelRatioF() * 25.4 / max(page.width, page.height)
            self._painter.run(
                lambda _: QImage.fromData(page.png(dots, document.flood_fill)),
                self.desk.lay,
            )
