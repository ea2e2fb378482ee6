"""The panel beside the board that lists the steps of the solve."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QListView,
    QPushButton,
    QSizePolicy,
    QSlider,
    QTabWidget,
    QWidget,
)

from starbattle3d.drawing.layers import hint
from starbattle3d.session.edit.events import PathCapped, StopChosen
from starbattle3d.session.edit.screen import EditScreen, PathCard
from starbattle3d.session.edit.solve_path import SolvePath
from starbattle3d.session.events import Commanded, Event
from starbattle3d.solving import LEVELS
from starbattle3d.viewer.editor.settings import command_button
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.card import card_width
from starbattle3d.viewer.widgets.hint_panel import HintPanel
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.wheel_guard import guard_fields

_LINES_FOR_LIST_AND_CARD = 38


class _Rows(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows = QStringListModel(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class PathPanel(QWidget):
    chosen = Signal(int)
    """Carries the stop of the path that the setter wants to see."""

    def __init__(self, send: Callable[[Event], object]) -> None:
        super().__init__()
        self._card: PathCard | None = None
        self._path: SolvePath | None = None
        line = self.fontMetrics().height()
        self.summary = plain_label(bold=True)
        self.summary.setMinimumHeight(2 * line + 4)
        self.levels = QComboBox()
        self.levels.addItems([level.capitalize() for level in LEVELS])
        self.levels.activated.connect(lambda row: send(PathCapped(LEVELS[row])))
        self.levels.setAccessibleName("The hardest deductions to use")
        self.way_in, self.hardest = QPushButton(), QPushButton()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Step")
        self.steps, self.techniques = _Rows("Steps"), _Rows("Techniques")
        self.techniques.setToolTip("Click a technique to go to its next use.")
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName("The solve path")
        self.tabs.addTab(self.steps, "Steps")
        self.tabs.addTab(self.techniques, "Techniques")
        self.shade = command_button(QCheckBox(), "shade_steps", send)
        self.why = command_button(QPushButton(), "ask_why", send)
        self.shade.setToolTip("Yellow cells fall first and blue ones last. Grey ones never do.")
        self.why.setCheckable(True)
        self.why.setToolTip("Click a cell to see why it falls. A middle click does so at any time.")
        for button in self.way_in, self.hardest:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for control in self.way_in, self.hardest, self.levels:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.card = HintPanel()
        self.card.practise.hide()
        self.card.closed.connect(lambda: send(Commanded("close_card")))
        self.card.back.clicked.connect(lambda: send(Commanded("previous_page")))
        self.card.onward.clicked.connect(lambda: send(Commanded("next_page")))
        top = vbox(
            hbox(QLabel("Deduce up to"), (self.levels, 1)),
            *(self.summary, self.way_in, self.hardest, hbox((self.shade, 1), self.why)),
            self.slider,
            margins=(8, 10, 8, 4),
            spacing=5,
        )
        self._lists = QWidget()
        vbox(self.tabs, on=self._lists, margins=(8, 0, 8, 8))
        self._lists.setMinimumHeight(8 * line)
        vbox(top, (self._lists, 1), None, (self.card, 1000), on=self, margins=NO_MARGINS, spacing=0)
        guard_fields(self)
        self.chosen.connect(lambda stop: send(StopChosen(stop)))
        self.slider.valueChanged.connect(self.chosen)
        self.steps.selectionModel().currentChanged.connect(lambda at: self._choose(at.row()))
        self.way_in.clicked.connect(lambda: self._choose(0))
        self.hardest.clicked.connect(lambda: self._choose(self._path and self._path.hardest))
        for signal in self.techniques.clicked, self.techniques.activated:
            signal.connect(lambda at: self._choose_technique(at.row()))

    def show_screen(self, screen: EditScreen) -> None:
        path, summary, cap, stop, card = screen.path
        self.summary.setText(summary)
        self.levels.setCurrentIndex(LEVELS.index(cap))
        self.shade.setChecked("shade_steps" in screen.checked)
        self.why.setChecked("ask_why" in screen.checked)
        if card != self._card:
            self._show_card(card)
        with QSignalBlocker(self):
            if path is not self._path:
                self._path = path
                self.steps.rows.setStringList(path.labels if path else [])
                counts = path.counts.items() if path else ()
                self.techniques.rows.setStringList([f"{n} × {name}" for name, n in counts])
                self.slider.setMaximum(len(path.steps) if path else 0)
            self.slider.setValue(self.slider.maximum() if stop is None else stop)
            self.steps.setCurrentIndex(self.steps.rows.index(-1 if stop is None else stop))
        self.slider.setEnabled(bool(path))
        hardest = path.hardest if path else None
        for button, name, index in (self.way_in, "Way in", 0), (self.hardest, "Hardest", hardest):
            known = path is not None and hardest is not None
            text = f"{name}: {path.labels[index or 0]}" if path and known else name
            room = card_width(self) - 24
            button.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
            button.setToolTip(text)
            button.setEnabled(known)
        self._share_height()

    def _show_card(self, card: PathCard | None) -> None:
        self._card = card
        if card is None:
            self.card.hide()
            return
        page = card.page
        key = hint.key(page.highlights) if page.highlights else []
        labels = ("Back", "Next", "") if card.has_previous or card.has_next else ("", "", "")
        self.card.say(card.title, page.text, labels, key, page.glossary, card.ways)
        self.card.back.setEnabled(card.has_previous)
        self.card.onward.setEnabled(card.has_next)

    def _choose(self, stop: int | None) -> None:
        if stop is not None and stop >= 0:
            self.chosen.emit(stop)

    def _choose_technique(self, row: int) -> None:
        if path := self._path:
            self._choose(path.next_use(list(path.counts)[row], self.steps.currentIndex().row()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """In a low window, an explanation takes the place of the lists."""
        tall = self.height() >= _LINES_FOR_LIST_AND_CARD * self.fontMetrics().height()
        self._lists.setVisible(tall or self.card.isHidden())
