from PySide6.QtCore import Qt

from starbattle3d.drawing import palette
from starbattle3d.session.course.syllabus import Moves, syllabus
from starbattle3d.session.course.wording import for_mouse
from tests.viewer.driver import LEFT, RIGHT


def do_task(ui):
    play = ui.play
    size, done = len(play.puzzle.board), play.tasks_done
    moves = play.task.answers[0] if play.task.answers else Moves(play.lesson.solution)
    for spot in moves.place:
        if not play.position.placed >> spot & 1:
            ui.click(spot % size, RIGHT if spot >= size else LEFT)
    for spot in moves.cross:
        places = play.puzzle.button_places
        ui.click(spot % size, RIGHT, offset=places[spot // size] if places else (0, 0))
    assert play.tasks_done == done + 1, (play.lesson.id, play.reply)


def start(open_window):
    ui = open_window()
    ui.window.welcome()
    return ui, ui.window.course.panel


def test_the_whole_course_is_finished_by_clicks(open_window, home):
    ui, panel = start(open_window)
    # Drawing in software is most of the cost.
    ui.window.resize(700, 480)
    for lesson in syllabus():
        assert ui.play.lesson is lesson
        # The net shows every cell at once.
        ui.view.arranger.show("net")
        for task in lesson.tasks:
            ui.view.halt()
            assert panel.text.text() == for_mouse(task.text, ui.play.puzzle)
            do_task(ui)
        assert panel.text.text() == for_mouse(lesson.moral, ui.play.puzzle)
        assert not ui.banner.isVisible()
        ui.qtbot.mouseClick(panel.onward if panel.onward.isVisible() else panel.leave, LEFT)
    assert not panel.isVisible()
    store = ui.window.store
    assert [path.stem for path in store.progress_files()] == [ui.play.puzzle.identity]
    assert store.course_progress().finished == tuple(lesson.id for lesson in syllabus())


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
    ui.qtbot.waitUntil(lambda: hint.height() == hint.maximumHeight())
    ui.qtbot.mouseClick(panel.leave, LEFT)
    assert ui.play.kept
    assert ui.window.library.isVisible()
    ui.window.close()
    ui, panel = start(open_window)
    assert ui.play.kept
    assert not panel.isVisible()
    ui.key(Qt.Key.Key_F2)
    assert ui.play.lesson is syllabus()[1]


def test_a_hint_leads_to_practice_and_back_to_the_same_position(open_window):
    ui = open_window("square-6-001")
    course, own = ui.window.course, ui.play
    ui.ask(Qt.Key.Key_H)
    technique = ui.window.player.hints.explanation.step.technique
    ui.ask(Qt.Key.Key_H)
    for button in ui.window.hint.practise, course.panel.onward:
        ui.qtbot.mouseClick(button, LEFT)
        ui.qtbot.waitUntil(lambda: not (course.finder.busy or ui.view.moving), timeout=60_000)
        assert ui.play.task.technique == technique
        do_task(ui)
    ui.qtbot.mouseClick(course.panel.leave, LEFT)
    assert (ui.play.puzzle, ui.play.history, ui.play.attempt) == (
        own.puzzle,
        own.history,
        own.attempt,
    )
    assert len(ui.window.store.progress_files()) == 1
    assert set(ui.window.library.model.completions) == {own.puzzle.identity}


def test_pointing_at_the_cell_of_a_task_shows_its_lines(open_window):
    ui, _ = start(open_window)
    ui.window.course.begin(next(one for one in syllabus() if one.id == "bending-lines"))
    do_task(ui)
    ui.look_away()
    second_line = palette.LINES[1]
    assert ui.count(second_line) == 0
    ui.hover(ui.point_of(ui.play.task.look[0].cells[0]))
    assert ui.count(second_line) > 100
