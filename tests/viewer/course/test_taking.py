from PySide6.QtCore import Qt

from starbattle3d.session.course.syllabus import syllabus
from tests.viewer.driver import LEFT, RIGHT


def start(open_window):
    ui = open_window()
    ui.window.welcome()
    ui.window.navigator.home.tiles[0].click()
    return ui, ui.window.course_panel


def test_the_course_is_resumed_skipped_and_reopened(open_window):
    ui, panel = start(open_window)
    ui.click(0)
    assert panel.reply.text().startswith("Not there")
    ui.key(Qt.Key.Key_N)
    ui.window.close()
    ui, panel = start(open_window)
    assert ui.play.lesson is syllabus()[1]
    ui.window.resize(1200, 600)
    ui.ask(Qt.Key.Key_H)
    hint = ui.window.hint
    ui.qtbot.waitUntil(lambda: hint.height() > 200 and panel.height() > 200)
    ui.qtbot.mouseClick(panel.leave, LEFT)
    assert ui.play.kept
    assert ui.window.navigator.home.isVisible()
    assert not panel.isVisible()
    ui.window.close()
    ui = open_window()
    panel = ui.window.course_panel
    assert ui.play.kept
    assert not panel.isVisible()
    ui.key(Qt.Key.Key_F2)
    assert ui.play.lesson is syllabus()[1]
    ui.qtbot.keyClick(panel.chooser, Qt.Key.Key_Down)
    assert ui.play.lesson is syllabus()[2]


def test_practice_takes_the_board_and_stays_out_of_the_library(open_window):
    ui = open_window("square-6-001")
    own = ui.play.puzzle
    for _ in range(2):
        ui.ask(Qt.Key.Key_H)
    ui.qtbot.mouseClick(ui.window.hint.practise, LEFT)
    ui.qtbot.waitUntil(lambda: not (ui.play.kept or ui.view.moving), timeout=60_000)
    before, moves = ui.play.position, ui.play.task.answers[0]
    ui.click(*((moves.place[0], LEFT) if moves.place else (moves.cross[0], RIGHT)))
    assert ui.play.position != before
    ui.qtbot.mouseClick(ui.window.course_panel.leave, LEFT)
    assert ui.play.puzzle == own
    assert set(ui.window.chooser.overview.completions) == {own.identity}
