import shutil
from dataclasses import replace
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec
import pytest

import starbattle3d
from starbattle3d.formats import numbered
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.itinerary import Itinerary
from starbattle3d.session.course.practice import Practice
from starbattle3d.session.course.syllabus import Lesson, syllabus
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position, SolveStep, grade, next_step
from starbattle3d.solving.chains import ChainSearch
from starbattle3d.solving.steps import HARD_LINKS
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

LESSONS = {lesson.id: lesson for lesson in syllabus()}
RULES = {"touching", "full unit", "last cells", "Alg_0", "Alg_1", "light", "number"}


def known(play):
    placed, crossed = play.position
    return Position(placed, crossed | play.puzzle.evident(play.position))


def reach(ladder, techniques, position):
    """All that these techniques decide, however often they are used."""
    return grade(replace(ladder, techniques=tuple(techniques)), Budget(30), "medium", position)


def next_steps(ladder, position):
    return (step for technique in ladder.techniques for step in technique.find(position))


def do_task(play):
    answer = play.task.answers[0].position if play.task.answers else None
    placed, crossed = answer or (mask_of(play.lesson.solution), 0)
    play.make(Position(play.position.placed | placed, play.position.crossed | crossed))


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.id)
def test_each_task_is_sound_and_needs_its_technique(lesson):
    play = GuidedPlay(lesson)
    ladder, solution = play.puzzle.ladder(), mask_of(lesson.solution)
    found = starbattle3d.solve(play.puzzle)
    assert (found.status, found.pieces) == ("unique", play.puzzle.cells_by_piece(solution))
    earlier = syllabus()[: syllabus().index(lesson) + 1]
    taught = RULES | {task.technique for one in earlier for task in one.tasks}
    for number, task in enumerate(lesson.tasks):
        assert play.tasks_done == number
        here = known(play)
        wanted = task.answers[0].position if task.answers else Position(solution & ~here.placed)
        spots = wanted.placed | wanted.crossed
        assert spots
        assert not spots & (here.placed | here.crossed)
        assert not (here.placed | wanted.placed) & ~solution
        assert not (here.crossed | wanted.crossed) & solution
        if task.technique == "supposition":
            assert not list(next_steps(ladder, here))
            search = ChainSearch(spots, ladder.links)
            assert search.shortest(here, HARD_LINKS, thorough=True)
        elif task.technique == "exact count":
            assert not list(next_steps(ladder, here))
            assert spots in [step.place | step.cross for step in ladder.exact_counts(here, 4)]
        elif task.technique:
            steps = [
                (rung, step)
                for rung, technique in enumerate(ladder.up_to("medium"))
                if technique.name == task.technique
                for step in technique.find(here)
                if (step.place | step.cross) & spots
            ]
            assert not spots & ~reduce(or_, (step.place | step.cross for _, step in steps), 0)
            if task.technique not in RULES:
                easier = reach(ladder, ladder.techniques[: steps[0][0]], here)
                assert spots & ladder.undecided(easier.position), number
        else:
            # The first lesson of a game may apply the rules in ways that have no name yet.
            is_first = [one.game for one in earlier].count(lesson.game) == 1
            usable = [
                t
                for t in ladder.up_to("medium")
                if t.name in taught or (is_first and t.level == "easy")
            ]
            assert not spots & ladder.undecided(reach(ladder, usable, here).position), number
        do_task(play)
    assert play.task is None


def test_every_easy_and_medium_technique_of_star_battle_is_taught():
    ladder = GuidedPlay(LESSONS["rules"]).puzzle.ladder()
    taught = {task.technique for lesson in syllabus() for task in lesson.tasks}
    assert {technique.name for technique in ladder.up_to("medium")} <= taught


def test_the_course_is_plain_data():
    sent = msgspec.json.encode(syllabus())
    assert msgspec.json.decode(sent, type=tuple[Lesson, ...]) == syllabus()
    assert len(LESSONS) == len(syllabus())


@pytest.mark.parametrize(
    ("lesson", "cell", "click", "words"),
    [
        ("crowding", 10, "primary", "right cell, but the wrong move"),
        ("crowding", 5, "primary", "happens to be true"),
        ("crowding", 5, "secondary", "cannot be ruled out"),
        ("crowding", 6, "primary", "breaks no rule yet"),
        ("last-cells", 7, "primary", "1 pair of touching stars"),
        ("last-cells", 12, "primary", "already settled"),
    ],
)
def test_a_wrong_move_is_answered_and_not_made(lesson, cell, click, words):
    play = GuidedPlay(LESSONS[lesson])
    before = play.position
    play.click(cell, click)
    assert words in play.reply
    assert (play.position, play.tasks_done, play.can_undo) == (before, 0, False)


def test_a_stroke_keeps_its_right_marks_and_undo_stops_at_the_task():
    play = GuidedPlay(LESSONS["crowding"])
    play.begin_stroke(10)
    play.extend_stroke([9])
    assert (play.position, play.highlights.wrong) == (Position(0, 1 << 10), 1 << 9)
    play.extend_stroke([11])
    play.undo()
    play.restart()
    assert (play.position, play.tasks_done) == (Position(0, 3 << 10), 1)


@pytest.mark.parametrize("lesson", ["rules", "confinement", "moonlight-rules", "akari-rules"])
def test_hints_and_help_never_leave_the_player_stuck(lesson):
    play = GuidedPlay(LESSONS[lesson])
    tutor = Tutor(play.puzzle)
    for _ in range(30):
        if play.task:
            play.accept(tutor.hint(play.positions(), Budget(30)).offer.position, follow_on=True)
    assert play.task is None
    play = GuidedPlay(LESSONS[lesson])
    play.help()
    assert (play.reply, play.highlights.tried) == (play.task.help, Position())
    play.help()
    assert play.highlights.tried == play.task.answers[0].position


def test_a_stored_course_goes_on_where_it_was_left(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "samples" / "course-v1.json", home / "course.json")
    store = Store(home, pytest.fail)
    itinerary = Itinerary(store)
    assert itinerary.to_resume("akari").id == "akari-rules"
    play = itinerary.begin(itinerary.to_resume())
    while play.task:
        do_task(play)
    itinerary.note_progress(play)
    store.save(play)
    store.flush()
    again = Itinerary(Store(home, pytest.fail))
    assert again.progress.finished == ("rules", "last-cells", "confinement", "crowding")
    assert again.to_resume().id == "cube"
    assert not store.progress_files()


@pytest.mark.parametrize(
    ("game", "technique", "level"),
    [
        ("star-battle", "confinement", "easy"),
        ("moonlight", "Alg_8", "easy"),
        ("akari", "starved cell", "medium"),
        ("star-battle", "supposition", "expert"),
        ("akari", "supposition", "hard"),
        ("moonlight", "supposition", "hard"),
        ("star-battle", "supposition", "hard"),
        ("star-battle", "exact count", "hard"),
    ],
)
def test_practice_gives_different_positions_that_need_the_technique(game, technique, level):
    own = numbered(game)[0].load()
    practice = Practice(SolveStep(technique, 0, 0, 0, None, level=level), own, seed=1)
    seen = set()
    for _ in range(3):
        play = GuidedPlay(practice.next_lesson(Budget(60)))
        seen.add((play.puzzle.identity, play.position))
        assert play.puzzle.identity != own.identity
        step = next_step(play.puzzle.ladder(), known(play), Budget(60))
        assert (step.technique, step.level) == (technique, level)
        solution = mask_of(play.lesson.solution)
        for placed, crossed in (answer.position for answer in play.task.answers):
            assert not placed & ~solution | crossed & solution
        play.accept(step.after(play.position), follow_on=True)
        assert play.task is None
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("game", "instead"), [("star-battle", "exact count"), ("akari", "supposition")]
)
def test_a_count_with_slack_leads_to_practice_of_a_plainer_step(game, instead):
    step = SolveStep("counting with slack", 0, 0, 0, None, level="expert")
    practice = Practice(step, numbered(game)[0].load(), seed=2)
    (task,) = practice.next_lesson(Budget(60)).tasks
    assert (practice.title, task.technique) == (f"Practice: {instead}", instead)
    assert "No library puzzle needs “counting with slack”" in task.text


def test_practice_of_a_long_chain_goes_on_with_short_ones(monkeypatch):
    entries = [entry for entry in numbered("moonlight") if entry.difficulty != "expert"]
    monkeypatch.setattr("starbattle3d.session.course.practice.entries_of", lambda _: entries)
    step = SolveStep("supposition", 0, 0, 0, None, links=4, level="expert")
    (task,) = Practice(step, entries[0].load(), seed=1).next_lesson(Budget(60)).tasks
    assert task.technique == "supposition"


def test_practice_of_an_exact_count_refuses_a_move_that_only_happens_to_be_true():
    step = SolveStep("exact count", 0, 0, 0, None, level="hard")
    lesson = Practice(step, numbered("star-battle")[0].load(), seed=2).next_lesson(Budget(60))
    play = GuidedPlay(lesson)
    proved = reduce(or_, (answer.position.placed for answer in play.task.answers))
    play.click(members(mask_of(lesson.solution) & ~proved & ~play.position.placed)[0], "primary")
    assert "happens to be true" in play.reply
