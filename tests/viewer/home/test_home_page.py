import shutil

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from starbattle3d.formats.tour import tour
from starbattle3d.session.daily import puzzle_of_the_day, today
from starbattle3d.session.storage.store import Store
from tests.support import SAMPLES, SMALL_TEXT
from tests.viewer.driver import LEFT

Key = Qt.Key


def start(open_window):
    ui = open_window()
    ui.window.welcome()
    ui.qtbot.wait(1)
    ui.qtbot.waitUntil(lambda: not ui.window.chooser.reader.busy)
    return ui, ui.window.navigator.home


def press(ui, *keys, modifier=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        ui.qtbot.keyClick(QApplication.focusWidget(), key, modifier)
    ui.wait_until_open()


def headings(home):
    return [button.tile.heading for button in home.tiles if button.tile.heading]


def test_a_newcomer_reaches_a_puzzle_and_comes_back_by_the_keys_alone(open_window):
    ui, home = start(open_window)
    assert headings(home) == ["Learn to play", "Today", "The Tour"]
    press(ui, Key.Key_Down, Key.Key_Down, Key.Key_Right)
    board = QApplication.focusWidget().tile.target
    press(ui, Key.Key_Return, Key.Key_Escape)
    assert QApplication.focusWidget().tile.target == board
    press(ui, Key.Key_Return, Key.Key_Right)
    entry = QApplication.focusWidget().tile.target
    press(ui, Key.Key_Return)
    assert (entry.geometry, ui.play.puzzle) == (board, entry.load())
    assert ui.view.hasFocus()
    assert ui.play.clock.running
    ui.click(0)
    press(ui, Key.Key_L)
    assert [b.tile.target for b in home.tiles if b.tile.completion == "begun"] == [entry]
    press(ui, Key.Key_Home, modifier=Qt.KeyboardModifier.AltModifier)
    assert headings(home)[0] == "Continue"
    press(ui, Key.Key_Return)
    assert ui.view.isVisible()


def test_the_board_behind_home_takes_no_keys_and_no_time(open_window):
    ui = open_window(SMALL_TEXT)
    ui.click(3)
    ui.window.menus.popup.aboutToShow.emit()
    press(ui, Key.Key_L, Key.Key_U, Key.Key_T, Key.Key_H, Key.Key_C, Key.Key_E)
    assert (ui.play.position.placed, ui.play.tried, ui.play.clock.running) == (1 << 3, (), False)
    assert (ui.window.display.screen.hint, ui.window.player.showing_errors) == (None, False)
    press(ui, Key.Key_V)
    assert ui.window.options.isVisible()
    press(ui, Key.Key_L, Key.Key_U)
    assert (ui.play.position.placed, ui.play.clock.running) == (0, True)


def test_the_cards_lead_to_old_progress_the_day_and_the_tour(open_window, home, qtbot):
    shutil.copytree(SAMPLES / "home-v1", home)
    old = Store(home, print).last_played()
    ui, page = start(open_window)
    qtbot.mouseClick(page.tiles[0], LEFT)
    assert (ui.view.isVisible(), ui.play.position) == (True, old.position)
    for clicks, entry in ([1], puzzle_of_the_day(today())), ([2, 6], tour()[6]):
        qtbot.mouseClick(ui.window.bar.buttons["home"], LEFT)
        for index in clicks:
            qtbot.mouseClick(page.tiles[index], LEFT)
        ui.wait_until_open()
        assert ui.play.puzzle.identity == entry.identity


def test_a_bad_paste_on_home_says_why_there(open_window):
    ui, home = start(open_window)
    QApplication.clipboard().setText("no puzzle")
    press(ui, Key.Key_V, modifier=Qt.KeyboardModifier.ControlModifier)
    assert (home.banner.isVisible(), home.banner.tone) == (True, "warning")


def test_only_pictures_in_sight_are_made_and_then_home_draws_nothing(open_window, qtbot):
    ui, home = start(open_window)
    ui.window.resize(1024, 600)
    qtbot.wait(100)
    qtbot.waitUntil(lambda: not home.covers.painter.busy, timeout=60_000)
    qtbot.wait(100)
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            painted.extend([watched] * (event.type() == QEvent.Type.Paint))
            return False

    watcher = Watcher(home)
    for widget in ui.window.findChildren(QWidget):
        widget.installEventFilter(watcher)
    qtbot.wait(1100)
    assert not painted
    assert home.covers.image(home.tiles[3].tile.cover).pixelColor(56, 56).alpha() == 255
    assert home.covers.image(home.tiles[-1].tile.cover) is None
