"""Each sentence of a lesson that names a control is obeyed to the letter, by touch and by mouse."""

import re
from operator import or_

import pytest

from starbattle3d.cli import main
from starbattle3d.formats import library
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import syllabus
from starbattle3d.session.course.wording import for_mouse
from starbattle3d.solving import Position
from starbattle3d.support.bits import members
from tests.web.node import in_node, page_data
from tests.web.playing import FINGERS, UPRIGHT

BY_TOUCH = re.compile(r"[Cc]hoose ([A-Z][\w ]+?) and tap")
BY_MOUSE = re.compile(r"(?<!Shift and )(right )?click(?: the (round) button)?", re.IGNORECASE)
CELLS_LEFT = "player.play.guide.missing(player.play).flat().map(s => s % player.puzzle.size)"
PLAY_THE_ANSWER = """() => {
    const {play} = player;
    const missing = play.guide.missing(play);
    player.act(() => play.make(...play.position().map((s, i) => new Set([...s, ...missing[i]]))));
}"""
POINT = """cell => {
    player.view.reveal(cell);
    const [x, y] = player.view.locate(cell);
    const { left, top } = player.view.canvas.getBoundingClientRect();
    return [x + left, y + top];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons") / "site"
    easiest = {
        e.game: e.id
        for e in library().values()
        if (e.geometry, e.difficulty) == ("square-6", "easy")
    }
    assert main(["site", *easiest.values(), "-o", str(folder)]) == 0
    return (folder / "index.html").as_uri()


def test_a_lesson_names_no_control_but_through_a_gap():
    for lesson in syllabus():
        texts = [lesson.moral, *(said for task in lesson.tasks for said in (task.text, task.help))]
        assert not re.findall(r"(?i)click|\btap|press|pointer|point at", " ".join(texts))
        assert "{" not in for_mouse(" ".join(texts), GuidedPlay(lesson).puzzle)


def test_the_words_for_a_mouse_make_the_moves():
    for lesson in syllabus():
        play = GuidedPlay(lesson)
        while (task := play.task) and task.answers:
            said = for_mouse(f"{task.text} {task.help}", play.puzzle)
            if "{" not in task.text + task.help:
                play.make(Position(*map(or_, play.position, task.answers[0].position)))
                continue
            ((right, button),) = {(bool(a), b) for a, b in BY_MOUSE.findall(said)}
            for spot in members(play.spots_left):
                click = "secondary" if right else "primary"
                play.click(spot % len(play.puzzle.board), click, 0 if button else None)
            assert play.task is not task, said


def test_no_task_tells_a_finger_to_click():
    words = """async data => {
        globalThis.matchMedia = () => ({matches: true});
        const {CardGuide} = await load("ui/lesson_card.js"), {Play} = await load("play/game.js");
        const puzzle = await opened(data), guide = new CardGuide(puzzle, {}), said = [];
        const play = new Play(puzzle, {guide});
        for (; guide.task; guide.tasksDone++) {
            guide.giveHelp();
            said.push(guide.explanation(play).pages[0].text);
        }
        return said.join(" ").toLowerCase();
    }"""
    for lesson in syllabus():
        said = in_node(words, page_data(GuidedPlay(lesson).puzzle, lesson=lesson))
        assert said
        assert not [word for word in ("click", "pointer", "point at", "shift") if word in said]


def test_the_words_for_a_phone_make_the_moves(browser, site):
    with browser.new_context(viewport=UPRIGHT, reduced_motion="reduce", **FINGERS) as context:
        page = context.new_page()
        page.goto(site)
        for lesson in syllabus():
            page.evaluate("address => { location.hash = address }", f"lesson/{lesson.id}")
            page.wait_for_function("id => window.player?.puzzle.lesson.id === id", arg=lesson.id)
            for done, task in enumerate(lesson.tasks):
                page.evaluate("player.advance()")
                said = page.text_content("#card-text")
                assert not re.findall(r"undefined|[{}]|lick", said)
                if not task.answers:
                    continue
                if "{" not in task.text + task.help:
                    page.evaluate(PLAY_THE_ANSWER)
                    continue
                labels = set(BY_TOUCH.findall(said)) - {"Look"}
                for label in labels:
                    tool = page.locator("#tools").get_by_role("button", name=label, exact=True)
                    tool.dispatch_event("click")
                # The word "until" leads through a mark and a star to a cloud.
                taps = 1 if labels else 3 if "ap until" in said else 1 + ("ap twice" in said)
                for cell in page.evaluate(CELLS_LEFT):
                    for _ in range(taps):
                        if page.evaluate("player.play.guide.tasksDone") == done:
                            page.touchscreen.tap(*page.evaluate(POINT, cell))
                assert page.evaluate("player.play.guide.tasksDone") > done, said
