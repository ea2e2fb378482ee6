"""Asks for the address of the web site that the user's links lead to."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from starbattle3d.errors import InputError
from starbattle3d.support.wording import sentence
from starbattle3d.viewer.widgets.basics import plain_label

_ADVICE = (
    "A link opens in a browser if it leads to a site that was made with “starbattle3d site "
    "--engine”. Its address is remembered for your later links."
)


class SiteDialog(QDialog):
    chosen = Signal(str)
    """Carries the address, which is empty for no site."""

    def __init__(self, parent: QWidget, address: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Site address")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(480)
        self.advice = plain_label(_ADVICE)
        self.field = QLineEdit(address, placeholderText="https://example.org/puzzles/")
        self.field.setAccessibleName("Site address")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton("Copy the link", QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in self.advice, self.field, buttons:
            column.addWidget(widget)

    def _choose(self) -> None:
        from starbattle3d.formats.link import site_address

        typed = self.field.text().strip()
        try:
            address = typed and site_address(typed)
        except InputError as error:
            self.advice.setText(sentence(f"{error}."))
            return
        self.accept()
        self.chosen.emit(address)
