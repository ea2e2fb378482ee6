"""Dresses the whole application in one palette and one style sheet, light or dark.

A widget needs no styling of its own. `style.qss` lists the few roles that one can ask for.
"""

from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from starbattle3d.drawing.style import Colours
from starbattle3d.viewer.widgets.theme.colours import DARK, LIGHT, Theme

_FOLDER = Path(__file__).parent
_THEMES: dict[Colours, Theme] = {"light": LIGHT, "paper": LIGHT, "dusk": DARK, "night": DARK}


@cache
def desktop_is_dark() -> bool:
    return QApplication.palette().window().color().lightness() < 128


def apply_theme(colours: Colours) -> None:
    """Use the theme that goes with the board's colours."""
    app, theme = QApplication.instance(), _THEMES[colours]
    assert isinstance(app, QApplication)
    # Our palette is about to hide the desktop's.
    desktop_is_dark()
    style = Template((_FOLDER / "style.qss").read_text("utf-8")).substitute(theme._asdict())
    if style != app.styleSheet():
        QDir.setSearchPaths("theme", [str(_FOLDER)])
        app.setPalette(_palette(theme))
        app.setStyleSheet(style)


def current_theme() -> Theme:
    """Return the theme in use, for a widget that paints itself."""
    return DARK if QApplication.palette().window().color() == QColor(DARK.panel) else LIGHT


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget one of the looks that the style sheet names."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        # A new widget is styled when it is first shown.
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def _palette(theme: Theme) -> QPalette:
    palette, role = QPalette(QColor(theme.button), QColor(theme.panel)), QPalette.ColorRole
    texts = role.WindowText, role.Text, role.ButtonText
    for colour, roles in (
        (theme.ink, texts),
        (theme.quiet, [role.PlaceholderText]),
        (theme.field, [role.Base]),
        (theme.hover, [role.AlternateBase]),
        (theme.line, [role.Mid]),
        (theme.chosen, [role.Highlight]),
        (theme.on_chosen, [role.HighlightedText]),
        (theme.focus, [role.Link, role.LinkVisited, role.Accent]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette
