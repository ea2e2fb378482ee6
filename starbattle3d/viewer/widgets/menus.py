"""Puts commands in the window's menus."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from starbattle3d.session.commands import COMMANDS, Command
from starbattle3d.viewer.widgets.icons import icon

Handler = Callable[[], object] | QMenu
"""What a command does: it calls a function, or it opens a submenu."""
_HIDDEN_UNLESS = {"in_trial", "trial_has_piece", "pinned", "hint_has_groups"}
"""A command that needs one of these conditions is hidden without it. Others are only disabled."""


class Menus(dict[str, QAction]):
    """The actions of one set of menus, by the id of their command."""

    def __init__(self, window: QMainWindow, *titles: str) -> None:
        super().__init__()
        self._window = window
        self._sent: list[str] = []
        self._followed: object = None
        self.bar = [QMenu(title, window) for title in titles]
        self.set_shown(True)

    def titled(self, title: str) -> QMenu:
        return next(menu for menu in self.bar if menu.title() == title)

    def add(self, menu: QMenu, /, **handlers: Handler) -> None:
        """Add commands from `COMMANDS`. Each keyword is the id of one."""
        for command_id, handler in handlers.items():
            self.add_command(menu, command_id, COMMANDS[command_id], handler)

    def add_group(self, menu: QMenu, /, **handlers: Handler) -> None:
        """Add commands below a separating line."""
        menu.addSeparator()
        self.add(menu, **handlers)

    def add_sent(self, menu: QMenu, ids: str, give: Callable[[str], object]) -> None:
        """Add commands that a controller carries out. `|` among the ids is a separating line."""
        for command_id in ids.split():
            if command_id == "|":
                menu.addSeparator()
            else:
                self._sent.append(command_id)
                self.add(menu, **{command_id: partial(self._give, give, command_id)})

    def _give(self, give: Callable[[str], object], command_id: str) -> None:
        # Qt has flipped the action's tick by itself, even if the next screen is the same.
        self._followed = None
        give(command_id)

    def follow(self, conditions: Container[str], checked: Container[str]) -> None:
        """Enable and tick a controller's commands as its screen says."""
        if self._followed == (conditions, checked):
            return
        self._followed = conditions, checked
        for command_id in self._sent:
            action, command = self[command_id], COMMANDS[command_id]
            if command.when:
                offer = action.setVisible if command.when in _HIDDEN_UNLESS else action.setEnabled
                offer(command.when in conditions)
            if command.checkable:
                action.setChecked(command_id in checked)

    def add_command(
        self, menu: QMenu, command_id: str, command: Command, handler: Handler
    ) -> QAction:
        action = self[command_id] = QAction(command.label, self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
        if command.keys:
            native = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{command.label.replace('&', '').removesuffix('…')} ({native})")
        if command.icon:
            action.setIcon(icon(command.icon))
        action.setIconText(command.short_label)
        action.setCheckable(command.checkable)
        action.setAutoRepeat(command.repeats)
        if isinstance(handler, QMenu):
            action.setMenu(handler)
        else:
            action.triggered.connect(lambda: handler())
        menu.addAction(action)
        return action

    def set_shown(self, shown: bool, but: Container[QMenu] = ()) -> None:
        """Put the menus on the bar or take them off. Their shortcuts work only while on it.

        The window holds them too, so that the shortcuts work while the bar is out of sight.
        """
        for holder in self._window.menuBar(), self._window:
            for menu in self.bar:
                holder.removeAction(menu.menuAction())
                if shown and menu not in but:
                    holder.addAction(menu.menuAction())
