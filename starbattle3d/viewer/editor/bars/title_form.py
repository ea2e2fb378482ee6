"""What drops from the title: the draft's words, and its numbers of stars."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFormLayout, QFrame, QLineEdit, QWidget

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import ToolSetting
from starbattle3d.limits import MAX_NOTE
from starbattle3d.session.edit.events import Renamed
from starbattle3d.session.edit.screen import EditScreen, FieldState
from starbattle3d.viewer.editor.controls import ControlBox
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, vbox


def _rules(game: str) -> list[ToolSetting]:
    tabs = (tab for tab in editor_for(game).pages if tab.shapes_the_board)
    return [one for tab in tabs for one in tab.settings if one.read and not one.choices]


class TitleForm(QFrame):
    """It is a popup, so it gives the keyboard back at a click anywhere else."""

    def __init__(self, parent: QWidget, send: Send) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setMinimumWidth(360)
        self.title = QLineEdit(placeholderText="Untitled", maxLength=200)
        self.author = QLineEdit(maxLength=200)
        self.note = QLineEdit(placeholderText="To the solver", maxLength=MAX_NOTE)
        self.rules, self._draft = ControlBox(send), ("", 0)
        vbox(on=self.rules, margins=NO_MARGINS)
        form = QFormLayout(self)
        for label, field in ("Title", self.title), ("Author", self.author), ("Note", self.note):
            form.addRow(label, field)
            field.setAccessibleName(label)
            field.returnPressed.connect(self.hide)
            field.textEdited.connect(
                lambda: send(Renamed(self.title.text(), self.author.text(), self.note.text()))
            )
        form.addRow(self.rules)

    def open_below(self, button: QWidget) -> None:
        self.move(button.mapToGlobal(QPoint(0, button.height() + 2)))
        self.show()
        self.title.setFocus()

    def show_screen(self, screen: EditScreen) -> None:
        puzzle, draft = screen.draft.puzzle, (screen.draft_name, screen.drafts_opened)
        # While the setter types, the screen may be a few letters behind.
        if draft != self._draft or self.isHidden():
            self._draft = draft
            self.title.setText(puzzle.title)
            self.author.setText(puzzle.author)
            self.note.setText(puzzle.note)
        rules = _rules(puzzle.game)
        self.rules.show_controls(rules, screen)
        for rule in rules:
            assert rule.read
            state = FieldState(rule.read(screen.draft))
            self.rules.controls.fields[rule.name].show_state(state, puzzle.board)
