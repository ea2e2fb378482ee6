"""The one bar of play: the puzzle's name and rule, the count, the clock and seven buttons."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu, QPushButton, QSizePolicy, QWidget

from starbattle3d.formats import puzzle_name
from starbattle3d.games import Puzzle
from starbattle3d.session.play.screen import PlayScreen
from starbattle3d.viewer.play.clock_label import ClockLabel
from starbattle3d.viewer.widgets.bar import Bar, bar_button, menu_button
from starbattle3d.viewer.widgets.menus import Menus

_GAP = 14


class RuleLine(QAbstractButton):
    """The puzzle's name and its rule. Where both do not fit, the name gives way."""

    def __init__(self) -> None:
        super().__init__()
        self.name = self.rule = ""
        self._end_of_words = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip("How to play (F1)")

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        name = " ".join(puzzle_name(puzzle).split())
        self.name, self.rule = " · ".join(filter(None, (name, puzzle.difficulty))), puzzle.goal
        self.setAccessibleName(f"{self.name}. {self.rule}. How to play")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect().adjusted(6, 0, 0, 0)
        bold, plain = QFont(self.font()), QFont(self.font())
        bold.setBold(True)
        plain.setUnderline(self.underMouse() or self.hasFocus())
        spare = room.width() - self.fontMetrics().horizontalAdvance(self.rule) - _GAP - 2
        parts = [(self.name, bold, spare)] * (spare > 4 * _GAP)
        with QPainter(self) as painter:
            for text, font, width in (*parts, (self.rule, plain, room.width())):
                painter.setFont(font)
                fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
                used = painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, fitting)
                room.setLeft(used.right() + _GAP)
        self._end_of_words = room.left()

    def hitButton(self, place: QPoint) -> bool:
        return self.rect().contains(place) and place.x() < self._end_of_words


class PlayBar(Bar):
    """The tools for notes unfold within the bar, where they hide no cell and move none."""

    def __init__(self, menus: Menus, menu: QMenu, note_tools: QWidget) -> None:
        ids = "home", "undo", "redo", "hint", "notes", "next_view"
        buttons = {id: bar_button(menus[id], labelled=id == "hint") for id in ids}
        buttons["menu"] = menu_button(menu)
        line, count, clock = RuleLine(), QLabel(), ClockLabel()
        back_to_editor = QPushButton("Back to the editor")
        home, *others = buttons.values()
        super().__init__(home, (line, 1), (note_tools, 2), back_to_editor, count, clock, *others)
        self.buttons, self.line, self.count, self.clock = buttons, line, count, clock
        self.back_to_editor, self._menus, self._note_tools = back_to_editor, menus, note_tools
        self.menu_button, self._in_use = buttons["menu"], False
        count.setContentsMargins(10, 0, 6, 0)
        back_to_editor.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        back_to_editor.clicked.connect(menus["edit"].trigger)
        line.clicked.connect(menus["how_to_play"].trigger)
        note_tools.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        note_tools.hide()
        menus["next_view"].enabledChanged.connect(buttons["next_view"].setVisible)
        buttons["next_view"].setVisible(menus["next_view"].isEnabled())
        menus["notes"].toggled.connect(note_tools.setVisible)

    def show_screen(self, screen: PlayScreen) -> None:
        self.count.setText(screen.status)
        in_use = screen.tools.tool != "pieces" or bool(screen.tools.trials)
        if in_use != self._in_use or screen.started:
            self._in_use = in_use
            self._menus["notes"].setChecked(in_use)
        if screen.started:
            self.line.show_puzzle(screen.puzzle)
