"""The panel that sets a lesson's tasks, and answers the player's moves."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QScrollArea, QWidget

from starbattle3d.session.course.controller import LessonCard
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.command_button import CommandButton
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, scroll_vertically, vbox
from starbattle3d.viewer.widgets.legend import Legend
from starbattle3d.viewer.widgets.theme import set_role


class CoursePanel(QFrame):
    commanded = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._card: LessonCard | None = None
        self.chooser = QComboBox()
        self.chooser.activated.connect(lambda: self.commanded.emit(self.chooser.currentData()))
        self.chooser.setAccessibleName("Lesson")
        self.chooser.setMaxVisibleItems(30)
        # Its longest title must not widen the panel.
        self.chooser.setMinimumWidth(60)
        self.stage = plain_label(scale=0.9, bold=True)
        self.text, self.reply = plain_label(scale=1.12), plain_label(scale=1.05, bold=True)
        self.legend, self._key = Legend(), QFrame()
        self.help, self.onward, self.leave = (CommandButton(self.commanded.emit) for _ in range(3))
        roles = {self: "card", self._key: "key", self.onward: "main"}
        for widget, role in (*roles.items(), (self.stage, "heading"), (self.reply, "heading")):
            set_role(widget, role)
        self.chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        vbox(self.legend, on=self._key, margins=(8, 4, 8, 4))
        self._scroll, words = QScrollArea(), QWidget()
        said = self.stage, self.text, self._key, self.reply, self.help, self.onward
        vbox(*said, None, on=words, margins=NO_MARGINS, spacing=12)
        scroll_vertically(self._scroll, words)
        parts = self.chooser, (self._scroll, 1), self.leave
        vbox(*parts, on=self, margins=(14, 10, 10, 12), spacing=8)
        # The answer to a move must be seen, even if the task's own words have to scroll away.
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end * bool(self.reply.text())))
        self.setAccessibleName("Course")
        self.setMaximumHeight(32 * self.fontMetrics().height())
        self.hide()

    def show_card(self, card: LessonCard | None) -> None:
        old, self._card = self._card, card
        if card and card is not old:
            self.chooser.clear()
            for lesson in card.lessons:
                self.chooser.addItem(lesson.label, lesson.command)
            self.chooser.setCurrentIndex(card.current)
            self.chooser.setVisible(bool(card.lessons))
            self.text.setText(card.text)
            for label, text in (self.stage, card.stage), (self.reply, card.reply):
                label.setText(text)
                label.setVisible(bool(text))
            self.legend.show_rows(card.key)
            self.legend.setFixedHeight(len(card.key) * self.legend.row_height)
            self._key.setVisible(bool(card.key))
            self._key.updateGeometry()
            widgets = self.help, self.onward, self.leave
            for widget, button in zip(widgets, card.buttons, strict=True):
                widget.show_button(button)
        self.setVisible(card is not None)
