"""The panel that sets a lesson's tasks, and answers the player's moves."""

from collections.abc import Container

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QPushButton, QScrollArea, QWidget

from starbattle3d.drawing.layers import hint
from starbattle3d.games import games
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import syllabus
from starbattle3d.session.course.wording import for_mouse
from starbattle3d.support.wording import counted
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, scroll_vertically, vbox
from starbattle3d.viewer.widgets.legend import Legend
from starbattle3d.viewer.widgets.theme import set_role


class CoursePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.chooser = QComboBox()
        self.chooser.setAccessibleName("Lesson")
        self.chooser.setMaxVisibleItems(30)
        # Its longest title must not widen the panel.
        self.chooser.setMinimumWidth(60)
        self.stage = plain_label(scale=0.9, bold=True)
        self.text, self.reply = plain_label(scale=1.12), plain_label(scale=1.05, bold=True)
        self.legend, self._key = Legend(), QFrame()
        self.help, self.onward, self.leave = QPushButton(), QPushButton(), QPushButton()
        roles = {self: "card", self._key: "key", self.onward: "main"}
        for widget, role in (*roles.items(), (self.stage, "heading"), (self.reply, "heading")):
            set_role(widget, role)
        for control in self.chooser, self.help, self.onward, self.leave:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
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
        self.hide()

    def list_lessons(self, finished: Container[str], current: str) -> None:
        self.chooser.clear()
        for number, lesson in enumerate(syllabus(), 1):
            game = f"{games()[lesson.game].title}: " * (lesson.game != syllabus()[0].game)
            tick = "  ✓" * (lesson.id in finished)
            self.chooser.addItem(f"{number}. {game}{lesson.title}{tick}", lesson.id)
        self.chooser.setCurrentIndex(self.chooser.findData(current))

    def show_play(self, play: GuidedPlay, heading: str, onward: str, leave: str) -> None:
        """`onward` and `leave` are the labels of those buttons."""
        task, tasks = play.task, len(play.lesson.tasks)
        step = f"Step {play.tasks_done + 1} of {tasks}" * (tasks > 1) if task else "✓ Done"
        left = f"{counted(play.spots_left.bit_count(), 'move')} to go" if play.spots_left else ""
        self.stage.setText(" · ".join(filter(None, (heading, step, left * (tasks > 1)))))
        self.text.setText(for_mouse(task.text if task else play.lesson.moral, play.puzzle))
        self.reply.setText(for_mouse(play.reply, play.puzzle))
        for label in self.stage, self.reply:
            label.setVisible(bool(label.text()))
        key = hint.key(highlights) if (highlights := play.highlights) else []
        self.legend.show_rows(key)
        self.legend.setFixedHeight(len(key) * self.legend.row_height)
        self._key.setVisible(bool(key))
        self._key.updateGeometry()
        self.help.setText("Show me" if play.has_helped else "Help me")
        self.help.setVisible(task is not None)
        self.onward.setText(onward)
        self.onward.setVisible(task is None and bool(onward))
        self.leave.setText(leave)
        self.show()
