"""The editor's one bar: the title, what to aim at, Finish, and the ways out to a solver."""

from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton

from starbattle3d.editor.spec import Action
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.session.events import Commanded
from starbattle3d.viewer.editor.bars.title_form import TitleForm
from starbattle3d.viewer.editor.controls import ControlBox
from starbattle3d.viewer.editor.fitted_label import FittedLabel
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.bar import Bar, bar_button, menu_button, pop_up
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.theme import set_role

_WIDEST_TITLE = 150
_LINES_OF_WIDTH_FOR_LABELS = 70


def drop_down(text: str, menu: QMenu) -> QToolButton:
    button = QToolButton()
    button.setText(f"{text} ▾".strip())
    button.setAccessibleName(text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setMenu(menu)
    pop_up(button, menu)
    return button


class TopBar(Bar):
    def __init__(self, menus: Menus, menu: QMenu, send: Send) -> None:
        labelled = "test_play", "share"
        ids = "home", "new_draft", "undo", "redo", *labelled, "next_view"
        buttons = {id: bar_button(menus[id], labelled=id in labelled) for id in ids}
        buttons["menu"] = menu_button(menu)
        title, goal, always = QToolButton(), FittedLabel(), ControlBox(send)
        hbox(on=always, margins=NO_MARGINS, spacing=12)
        more = drop_down("", QMenu(always))
        home, new, *others = buttons.values()
        super().__init__(home, new, title, (goal, 1), always, more, *others)
        self.buttons, self.title, self.goal, self.always = buttons, title, goal, always
        self.more, self.form, self._send = more, TitleForm(self, send), send
        self._actions: list[Action] = []
        more.setAccessibleName("More ways to finish")
        more.setToolTip("Harder or easier")
        more.menu().setToolTipsVisible(True)
        font = title.font()
        font.setBold(True)
        title.setFont(font)
        title.setToolTip("The title, the author and a note to the solver")
        title.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        title.clicked.connect(lambda: self.form.open_below(title))
        pop_up(buttons["share"], cast(QMenu, menus["share"].menu()))
        menus["next_view"].enabledChanged.connect(buttons["next_view"].setVisible)
        buttons["next_view"].setVisible(menus["next_view"].isEnabled())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a narrow window, the drop-downs keep their room and their names become tooltips."""
        roomy = self.width() >= _LINES_OF_WIDTH_FOR_LABELS * self.fontMetrics().height()
        for field in self.always.controls.fields.values():
            field.setToolTip(field.setting.label)
            field.label.setVisible(roomy)

    def show_screen(self, screen: EditScreen) -> None:
        name = " ".join(screen.draft.puzzle.title.split()) or "Untitled"
        short = self.title.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, _WIDEST_TITLE
        )
        self.title.setText(f"{short.replace('&', '&&')} ▾")
        self.title.setAccessibleName(f"Title: {name}")
        self.goal.setText(screen.goal)
        self.form.show_screen(screen)
        # The first action is the one that matters, and the others drop down beside it.
        actions = [item for item in screen.always if isinstance(item, Action)][1:]
        self.always.show_controls([item for item in screen.always if item not in actions], screen)
        for widget in self.always.controls.widgets:
            if isinstance(widget, QPushButton):
                set_role(widget, "main")
        self._fit()
        if actions != self._actions:
            self._actions, menu = actions, self.more.menu()
            menu.clear()
            for item in actions:
                give = partial(self._send, Commanded(item.id))
                menu.addAction(COMMANDS[item.id].label, give).setToolTip(item.help)
