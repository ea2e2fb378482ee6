import pytest

from starbattle3d.drawing import palette
from starbattle3d.formats import library
from starbattle3d.session.course.syllabus import Moves, syllabus
from starbattle3d.session.course.wording import for_mouse
from starbattle3d.session.events import Finished, Pointed
from starbattle3d.session.play.events import Opened, OptionChanged
from tests.session.player import Player

OWN = library()["square-6-001"].load()


@pytest.fixture
def ui(home):
    return Player(home, OWN)


def do_task(ui):
    play = ui.play
    size, done = len(play.puzzle.board), play.tasks_done
    moves = play.task.answers[0] if play.task.answers else Moves(play.lesson.solution)
    for spot in moves.place:
        if not play.position.placed >> spot & 1:
            ui.click(spot % size, click="secondary" if spot >= size else "primary")
    for spot in moves.cross:
        button = spot // size if play.puzzle.button_places else None
        ui.click(spot % size, click="secondary", button=button)
    assert play.tasks_done == done + 1, (play.lesson.id, play.reply)


def test_the_whole_course_is_finished_by_clicks(ui):
    ui.give("course")
    for number, lesson in enumerate(syllabus()):
        assert (ui.play.lesson, ui.lesson.current) == (lesson, number)
        for task in lesson.tasks:
            assert ui.lesson.text == for_mouse(task.text, ui.play.puzzle)
            do_task(ui)
        assert ui.lesson.text == for_mouse(lesson.moral, ui.play.puzzle)
        assert ui.lesson.lessons[number].label.endswith("✓")
        assert ui.screen.message is None
        ui.press(ui.lesson.buttons[1].label or "Play a puzzle")
    assert ui.lesson is None
    assert [path.stem for path in ui.store.progress_files()] == [OWN.identity]
    assert ui.store.course_progress().finished == tuple(lesson.id for lesson in syllabus())


def test_the_course_is_skipped_and_reopened(ui):
    ui.give("course next")
    assert ui.store.course_progress().is_open
    assert "F2" in ui.press("Skip the course").message.text
    assert (ui.play.puzzle, ui.lesson, ui.store.course_progress().is_open) == (OWN, None, False)
    ui.give("course")
    assert ui.play.lesson is syllabus()[1]


def test_a_refused_drag_leaves_the_last_right_move(ui):
    ui.give("lesson:whole-puzzle")
    while ui.play.task.answers:
        do_task(ui)
    first, *others = (s for s in ui.play.lesson.solution if not ui.play.position.placed >> s & 1)
    ui.click(first)
    right = ui.play.position
    ui.stroke(*others[:2])
    assert ui.lesson.reply.startswith("That cannot be ruled out")
    assert (ui.play.position, right.placed >> first & 1) == (right, 1)


def test_help_gives_words_and_then_the_moves(ui):
    assert ui.give("lesson:crowding").subject
    assert ui.give("hint").hint.can_practise is False
    assert ui.press("Help me").hint is None
    assert ui.lesson.reply == for_mouse(ui.play.task.help, ui.play.puzzle)
    assert not ui.shows(palette.CONCLUDED)
    ui.press("Show me")
    assert ui.shows(palette.CONCLUDED)


def test_pointing_at_the_cell_of_a_task_shows_its_lines(ui):
    ui.give("lesson:bending-lines")
    do_task(ui)
    assert not ui.shows(palette.POINTED_LINES[1])
    ui.send(Pointed(ui.play.task.look[0].cells[0]))
    assert ui.shows(palette.POINTED_LINES[1])


def test_a_hint_leads_to_practice_and_back_to_the_same_position(ui):
    own = ui.play
    assert ui.give("hint hint").hint.can_practise
    technique = ui.controller.hints.explanation.step.technique
    for command in "practise", "next":
        assert ui.give(command).message is None
        assert (ui.play.task.technique, ui.lesson.lessons) == (technique, ())
        do_task(ui)
    ui.press("Back to my puzzle")
    assert (ui.play.puzzle, ui.play.history, ui.play.attempt) == (OWN, own.history, own.attempt)
    assert len(ui.store.progress_files()) == 1
    assert ui.store.course_progress().finished == ()


@pytest.mark.parametrize("way", ["cancel", "open"])
def test_a_position_that_is_no_longer_wanted_is_dropped(ui, way):
    ui.give("hint")
    ui.holding = True
    late = ui.give("practise").jobs
    screen = ui.press("Cancel") if way == "cancel" else ui.send(Opened(OWN))
    assert (screen.jobs, ui.finish(late).message, ui.lesson) == ((), None, None)


@pytest.mark.parametrize(("failure", "words"), [("", "has no position"), ("no time", ": no time.")])
def test_a_search_that_finds_no_position_says_so(ui, failure, words):
    ui.give("hint")
    ui.holding = True
    (job,) = ui.give("practise").jobs
    assert words in ui.send(Finished(job.id, failure)).message.text
    assert (ui.screen.jobs, ui.labels[2]) == ((), "Apply (H)")


def test_the_second_lesson_is_a_cube_whose_belt_is_crossed_out_on_its_strip(ui):
    ui.give("course")
    while ui.play.task:
        do_task(ui)
    ui.press("Next lesson")
    assert ui.play.lesson.id == "cube"
    assert not ui.shows(palette.AUTOMATIC_MARK)
    do_task(ui)
    (strip,) = ui.screen.unrolled.strips
    assert set(ui.play.task.answers[0].cross) < set(strip.cells)


def test_a_lesson_names_the_controls_in_use(ui):
    ui.give("course")
    assert "so click it" in ui.lesson.text
    ui.send(OptionChanged("one_button", True))
    assert "so click twice on it" in ui.lesson.text
    ui.click(12, 12)
    assert ". Click each of the eight" in ui.lesson.text
