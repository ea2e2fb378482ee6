from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu

from starbattle3d.viewer.widgets.bar import menu_button


def test_a_menu_button_does_not_stay_lit_once_the_pointer_has_left_by_its_menu(qtbot):
    menu = QMenu()
    menu.addAction("Restart")
    button = menu_button(menu)
    qtbot.addWidget(button)
    button.show()
    QCursor.setPos(button.mapToGlobal(QPoint(300, 300)))
    menu.popup(QCursor.pos())
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    menu.hide()
    assert not button.underMouse()
