"""A drop-down of boards that opens as a gallery of pictures, grouped by family."""

import math
from collections import defaultdict
from functools import cache, partial
from typing import get_args

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon, QImage, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QListView, QListWidget, QListWidgetItem, QWidget

from starbattle3d.builders import Family, build, presets
from starbattle3d.drawing import draw
from starbattle3d.drawing.layers.editor import draw_bare
from starbattle3d.formats import library
from starbattle3d.session.options import Options
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.thumbnails import thumbnail, tile_icon
from starbattle3d.viewer.widgets.basics import heading_font
from starbattle3d.viewer.widgets.layouts import vbox
from starbattle3d.viewer.widgets.theme import set_role

_PICTURE, _COLUMNS = 76, 8
_ROW_ROLE = Qt.ItemDataRole.UserRole
_UNTRIED = "Other boards, which may not suit this game"


@cache
def board_picture(preset: str, game: str, side: int) -> QImage:
    """A puzzle's colours show a board's form best, so the picture is of one if there is any."""
    if entries := [entry for entry in library().values() if entry.geometry == preset]:
        return thumbnail(draw(min(entries, key=lambda entry: entry.game != game).load()), side)
    return thumbnail(draw_bare(build(presets()[preset].recipe), [], Options()), side)


class BoardBox(QComboBox):
    """Fill it as any drop-down, with the names of presets as the data.

    An entry that is no preset comes first, and those after a separator come last.
    """

    def __init__(self) -> None:
        super().__init__()
        self.game = ""
        """The game whose puzzles the pictures show, where it has any. Set it before filling."""
        self.painter = Background(self)
        self.gallery: BoardGallery | None = None
        self.setIconSize(QSize(26, 26))
        self.setMinimumHeight(36)
        self.currentIndexChanged.connect(self._picture_the_choice)

    def showPopup(self) -> None:
        if self.gallery is None:
            # Qt leaves a frame unstyled if its parent is a drop-down.
            self.gallery = BoardGallery(self.window())
            self.gallery.picked.connect(self._pick)
            self.gallery.closed.connect(self.hidePopup)
        self.gallery.open_below(self)
        for name in self.gallery.tiles:
            self._fetch(name)

    def hidePopup(self) -> None:
        self.painter.cancel()
        if self.gallery:
            self.gallery.hide()
        super().hidePopup()
        self._picture_the_choice()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._picture_the_choice()

    def _pick(self, row: int) -> None:
        self.hidePopup()
        self.setCurrentIndex(row)
        self.activated.emit(row)

    def _picture_the_choice(self) -> None:
        if self.isVisible() and self.currentData() in presets():
            self._fetch(self.currentData())

    def _fetch(self, name: str) -> None:
        if self.itemIcon(self.findData(name)).isNull():
            side = math.ceil(_PICTURE * self.devicePixelRatioF())
            game = self.game
            self.painter.run(
                lambda _: board_picture(name, game, side), partial(self._arrive, name, game)
            )

    def _arrive(self, name: str, game: str, image: QImage) -> None:
        if game != self.game:
            return
        icon = tile_icon(image)
        self.setItemIcon(self.findData(name), icon)
        if self.gallery and name in self.gallery.tiles:
            self.gallery.tiles[name].setIcon(icon)


class BoardGallery(QFrame):
    picked = Signal(int)
    """Carries the row of the drop-down that was picked."""
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        # A click on the drop-down closes the gallery, and must not open it again.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.tiles: dict[str, QListWidgetItem] = {}
        self.list = QListWidget()
        set_role(self.list, "tiles")
        self.list.setAccessibleName("Boards")
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setIconSize(QSize(_PICTURE, _PICTURE))
        self.list.setWordWrap(True)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._pick)
        vbox(self.list, on=self, margins=(4, 6, 2, 6))
        line = self.fontMetrics().height()
        self._tile = QSize(max(108, 7 * line), _PICTURE + 2 * line + 12)
        blank = QImage(_PICTURE, _PICTURE, QImage.Format.Format_ARGB32)
        blank.fill(0)
        self._blank = tile_icon(blank)

    def open_below(self, box: QComboBox) -> None:
        screen = box.screen().availableGeometry()
        columns = min(_COLUMNS, (screen.width() - 40) // self._tile.width())
        self._fill(box, columns * self._tile.width())
        last = self.list.visualItemRect(self.list.item(self.list.count() - 1))
        height = min(last.bottom() + self.list.verticalScrollBar().value() + 20, 620)
        size = QSize(columns * self._tile.width() + 40, height).boundedTo(screen.size())
        place = QRect(box.mapToGlobal(QPoint(0, box.height() + 2)), size)
        place.moveRight(min(place.right(), screen.right()))
        place.moveBottom(min(place.bottom(), screen.bottom()))
        self.setGeometry(place)
        self.show()
        self.list.setFocus()
        self.list.scrollToItem(self.list.currentItem())

    def _fill(self, box: QComboBox, width: int) -> None:
        groups, untried = defaultdict(list), False
        for row in range(box.count()):
            untried |= not box.itemText(row)
            if preset := presets().get(box.itemData(row)):
                groups[_UNTRIED if untried else preset.family].append(row)
            elif box.itemText(row):
                groups[""].append(row)
        self.tiles = {}
        self.list.clear()
        strip, link = QSize(width, self.fontMetrics().height() + 14), self.font()
        link.setUnderline(True)
        for title in filter(groups.__contains__, ("", *get_args(Family), _UNTRIED)):
            if title:
                self._add_heading(title, strip)
            for row in groups[title]:
                item = QListWidgetItem(box.itemText(row), self.list)
                item.setData(_ROW_ROLE, row)
                item.setSizeHint(self._tile if title else strip)
                if title:
                    icon: QIcon = box.itemIcon(row)
                    item.setIcon(self._blank if icon.isNull() else icon)
                    self.tiles[box.itemData(row)] = item
                else:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                    item.setFont(link)
                if row == box.currentIndex():
                    self.list.setCurrentItem(item)
        self.list.resize(width + 32, self.list.height())
        self.list.doItemsLayout()

    def _add_heading(self, title: str, size: QSize) -> None:
        item = QListWidgetItem(f"  {title.upper()}", self.list)
        item.setFont(heading_font(self.font()))
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        item.setSizeHint(size)

    def _pick(self, item: QListWidgetItem | None) -> None:
        if item and item.data(_ROW_ROLE) is not None:
            self.picked.emit(item.data(_ROW_ROLE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.list.currentItem())
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.closed.emit()
