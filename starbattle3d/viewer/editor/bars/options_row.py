"""The slim row over the board: the options of the tool in hand, and its help."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from starbattle3d.editor.spec import Tool, ToolSetting
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.controls import Control, ControlBox
from starbattle3d.viewer.editor.fitted_label import FittedLabel
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox


def in_board_mode(screen: EditScreen) -> bool:
    return any(tab.is_open for tab in screen.board_mode)


def catalogue_of(screen: EditScreen) -> list[ToolSetting]:
    """A tool that has a long list shows it in the card, with the settings that filter it."""
    settings = [item for item in screen.tab.controls if isinstance(item, ToolSetting)]
    return settings if any(one.listing for one in settings) else []


class OptionsRow(QWidget):
    def __init__(self, send: Send, note_tools: QWidget) -> None:
        super().__init__()
        self.box, self.help, self._note_tools = (
            ControlBox(send),
            FittedLabel(),
            note_tools,
        )
        hbox(on=self.box, margins=NO_MARGINS, spacing=5)
        note_tools.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        hbox(self.box, (self.help, 1), (note_tools, 1), on=self, margins=(6, 0, 10, 0), spacing=12)
        # The height is fixed, so that the board stays still as tools change.
        self.setFixedHeight(max(42, 2 * self.fontMetrics().height() + 10))

    def reaches(self, x: int) -> bool:
        """Whether the row has controls to the right of this place."""
        wide = not self.box.isHidden() and self.box.x() + self.box.sizeHint().width() > x
        return wide or not self._note_tools.isHidden()

    def show_screen(self, screen: EditScreen) -> None:
        noting, listed = "noting" in screen.conditions, catalogue_of(screen)
        items: list[Control] = [item for item in screen.tab.controls if item not in listed]
        if sum(isinstance(item, Tool) for item in items) == 1:
            # The palette's own button has taken the only tool.
            items = [item for item in items if not isinstance(item, Tool)]
        if noting or in_board_mode(screen):
            items = []
        self.box.show_controls(items, screen)
        self.box.setVisible(bool(items))
        self.help.setText(screen.tab.help)
        self.help.setVisible(not noting)
        self._note_tools.setVisible(noting or ("solve_path" in screen.checked and len(items) < 4))
