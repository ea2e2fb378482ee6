"""The step of a guide: what to do next, why, and the buttons that do it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from starbattle3d.session.edit.events import GuideOpened, GuideTurned
from starbattle3d.session.edit.screen import EditScreen, GuideState
from starbattle3d.viewer.editor.controls import ControlBox
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.basics import close_button, plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role


class GuidePanel(QWidget):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self.title, self.text = plain_label(scale=1.2, bold=True), plain_label(scale=1.1)
        set_role(self.title, "heading")
        self.why, self.place = plain_label(quiet=True), plain_label(quiet=True)
        self.box, self.back, self.skip = ControlBox(send), QPushButton("Back"), QPushButton("Skip")
        vbox(on=self.box, margins=NO_MARGINS, spacing=4)
        self.back.clicked.connect(lambda: send(GuideTurned(-1)))
        self.skip.clicked.connect(lambda: send(GuideTurned(1)))
        for button in self.back, self.skip:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave = close_button(lambda: send(GuideOpened(None)))
        self.leave.setToolTip("Leave the guide. Nothing is lost.")
        top, foot = hbox((self.title, 1), self.leave), hbox((self.place, 1), self.back, self.skip)
        vbox(top, self.text, self.why, self.box, foot, on=self, margins=(12, 8, 10, 8), spacing=8)

    def show_step(self, guide: GuideState, screen: EditScreen) -> None:
        ended = guide.step == guide.steps
        self.title.setText(guide.title)
        self.text.setText(guide.text)
        self.why.setText(guide.why)
        self.place.setText("" if ended else f"Step {guide.step + 1} of {guide.steps}")
        self.box.show_controls(guide.controls, screen)
        self.back.setEnabled(guide.step > 0)
        self.skip.setEnabled(not ended)
