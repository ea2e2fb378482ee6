"""The pictures on Home's tiles. Each is made in the background when it is first in sight."""

import math

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from starbattle3d.session.home import Cover
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.thumbnails import thumbnail

SIDE = 112


class Covers(QObject):
    arrived = Signal(object)
    """Carries the key of a cover whose image is now there."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.painter = Background(self)
        self._pixels = math.ceil(SIDE * parent.devicePixelRatioF())
        self._images: dict[object, QImage] = {}
        self._ordered: set[object] = set()

    def image(self, cover: Cover) -> QImage | None:
        def take(image: QImage) -> None:
            self._images[cover.key] = image
            self.arrived.emit(cover.key)

        if cover.key not in self._ordered:
            self._ordered.add(cover.key)
            self.painter.run(lambda _: thumbnail(cover.draw(), self._pixels), take)
        return self._images.get(cover.key)

    def drop_orders(self) -> None:
        """Stop making pictures that may no longer be in sight."""
        self.painter.cancel()
        self._ordered = set(self._images)
