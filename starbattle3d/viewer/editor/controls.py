"""The buttons and fields for some of the items of a game's `EditorSpec`."""

from collections.abc import Container, Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from starbattle3d.editor.spec import Action, Tool, ToolSetting
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.settings import Field, Send, command_button, field_for
from starbattle3d.viewer.widgets.wheel_guard import guard_fields

Control = Tool | Action | ToolSetting


def with_key(text: str, command: str) -> str:
    keys = COMMANDS[command].keys
    return f"{text} ({keys})" if keys else text


class Controls:
    """Whoever owns the controls lays out their `widgets`."""

    def __init__(self, items: Sequence[Control], send: Send, parent: QWidget) -> None:
        self.items = items
        self.fields: dict[str, Field] = {}
        self.widgets: list[QWidget] = []
        for item in items:
            widget: QWidget
            if isinstance(item, ToolSetting):
                widget = self.fields[item.name] = field_for(item, send)
            else:
                widget = command_button(QPushButton(), item.id, send)
                widget.setToolTip(with_key(item.help, item.id))
                widget.setCheckable(isinstance(item, Tool))
            widget.setParent(parent)
            self.widgets.append(widget)

    def show_screen(self, screen: EditScreen, in_view: Container[Control] | None = None) -> None:
        for item, widget in zip(self.items, self.widgets, strict=True):
            widget.setVisible(in_view is None or item in in_view)
            if isinstance(item, Tool) and isinstance(widget, QPushButton):
                widget.setChecked(item.id == screen.tab.tool)
        for name, field in self.fields.items():
            if name in screen.tab.fields:
                field.show_state(screen.tab.fields[name], screen.draft.puzzle.board)

    def delete(self) -> None:
        for widget in self.widgets:
            widget.hide()
            widget.deleteLater()


class ControlBox(QWidget):
    """Shows whichever controls it is given, in the layout that its owner gives it."""

    def __init__(self, send: Send) -> None:
        super().__init__()
        self._send, self.controls = send, Controls((), send, self)

    def show_controls(self, items: Sequence[Control], screen: EditScreen) -> None:
        if items != self.controls.items:
            self.controls.delete()
            self.controls = Controls(items, self._send, self)
            layout = self.layout()
            assert layout is not None
            for widget in self.controls.widgets:
                layout.addWidget(widget)
            guard_fields(self)
        self.controls.show_screen(screen)
