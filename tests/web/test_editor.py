"""The editor on a site with the engine, by touch and by keyboard. The tests share one page."""

import time

import pytest
from playwright.sync_api import expect

import starbattle3d
from starbattle3d.engine.editing.store import read_draft
from tests.web.node import npm_package
from tests.web.test_links import host, phone, site  # noqa: F401
from tests.web.test_site import VIOLATIONS

Z = 0, 1, 5, 9, 13, 14, 15
WHERE = """(cell) => {
    const { view } = editor.board, { left, top } = view.canvas.getBoundingClientRect();
    const [x, y] = view.locate(cell);
    return [x + left, y + top];
}"""
IDLE = """async () => {
    do await new Promise((resume) => setTimeout(resume, 20));
    while (!editor.messenger.idle);
}"""
CAMERA = "editor.board.view.camera.pose"
MISFITS = """() => [...document.querySelectorAll("#editor :is(a, button, select)")]
    .filter(target => target.offsetParent)
    .map(target => [target.textContent, target.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 44 || box.right > innerWidth + 0.5)
    .map(([name]) => name)"""


class Setter:
    def __init__(self, page):
        self.page, self.device = page, page.context.new_cdp_session(page)

    def touch(self, *steps, seconds=0.05):
        """Each step has a point for each finger. Times are stated, so no load can alter them."""
        kinds, began = ["Start", *["Move"] * (len(steps) - 1), "End"], time.time()
        for index, (kind, points) in enumerate(zip(kinds, [*steps, []], strict=True)):
            event = {"type": f"touch{kind}", "timestamp": began + index * seconds}
            fingers = [{"x": x, "y": y} for x, y in points]
            self.device.send("Input.dispatchTouchEvent", event | {"touchPoints": fingers})

    def draw(self, *cells, seconds=0.05):
        self.touch(*([self.at(cell)] for cell in cells), seconds=seconds)

    def at(self, cell, towards=None, share=0.5):
        here = self.page.evaluate(WHERE, cell)
        there = here if towards is None else self.at(towards)
        return [a + (b - a) * share for a, b in zip(here, there, strict=True)]

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.dispatch_event("click")
        self.page.evaluate(IDLE)

    def begin(self, game, board):
        for name in "New", game, board:
            self.press(name)
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    @property
    def puzzle(self):
        self.page.evaluate(IDLE)
        return read_draft(self.page.evaluate("editor.drafts.current.text")).design.puzzle

    @property
    def regions(self):
        return sorted(sorted(region) for region in self.puzzle.regions)


@pytest.fixture(scope="module")
def setter(phone, site):  # noqa: F811
    page = phone(f"{site}#edit")
    page.locator("#editor").wait_for()
    page.evaluate(IDLE)
    return Setter(page)


def test_a_theme_on_a_cube_is_finished_and_the_desktop_agrees(setter):
    page = setter.page
    page.get_by_label("Symmetry").select_option(label="Half-turn 2 of 9")
    setter.draw(*Z)
    theme = setter.regions
    assert (len(theme), theme[0]) == (2, list(Z))
    assert page.evaluate(MISFITS) == []
    before = page.evaluate(CAMERA)
    one, other = setter.at(5), setter.at(10)
    setter.touch([one, other], [[one[0] - 30, one[1]], [other[0] + 70, other[1]]])
    pinched = page.evaluate(CAMERA)
    assert pinched["zoom"] > before["zoom"]
    assert pinched["axes"] != before["axes"]
    page.evaluate("editor.board.view.home()")
    corner = page.locator("#editor canvas").bounding_box()
    setter.touch([[5, corner["y"] + 20]], [setter.at(6)])
    assert page.evaluate(CAMERA)["axes"] != before["axes"]
    setter.press("Finish for me")
    assert setter.regions == theme
    setter.press("Accept")
    assert all(region in setter.regions for region in theme)
    assert starbattle3d.solve(setter.puzzle).status == "unique"
    grade = starbattle3d.grade(setter.puzzle)
    verdict = page.locator("#editor .verdict")
    expect(verdict).to_contain_text(f"Unique: {grade.difficulty}, with a score of {grade.score}.")
    setter.press("Undo")
    assert setter.regions == theme


def test_strokes_that_come_while_the_engine_is_busy_are_all_kept(setter):
    page = setter.page
    setter.begin("Star Battle", "Square 6×6")
    page.evaluate(
        """() => {
            const { messenger } = editor, { run } = messenger;
            messenger.run = () => {};
            window.release = () => [delete messenger.run, run.call(messenger)];
        }"""
    )
    setter.draw(0, 1, 2, 3, 4, 5, seconds=0.1)
    setter.draw(12, 14)
    setter.draw(15, seconds=0.6)
    fills = page.evaluate("editor.board.view.picture.fills")
    assert [c for c in range(36) if fills[c] != fills[35]] == [*range(6), *range(12, 16)]
    page.evaluate("release()")
    assert setter.regions == [[0, 1, 2, 3, 4, 5], [12, 13, 14, 15]]
    setter.press("Borders")
    corners = [(19, 26), (21, 28), (27, 34), (25, 32), (19, 26)]
    setter.touch(*([setter.at(*pair)] for pair in corners))
    assert setter.regions[2:] == [[26, 27]]


def test_moons_have_sides_and_walls_have_numbers(setter):
    page = setter.page
    setter.begin("Moonlight", "Square 6×6")
    setter.draw(7)
    setter.touch([setter.at(7, towards=8, share=0.35)])
    board, ((cell, lit),) = setter.puzzle.board, setter.puzzle.moons
    across = board.across[board.net.sides_of(cell)]
    assert (cell, [other for side, other in enumerate(across) if lit >> side & 1]) == (7, [8])
    setter.begin("Akari", "Square 6×6")
    setter.press("Numbers")
    for seconds in 0.05, 0.05, 0.05, 0.6:
        setter.draw(7, seconds=seconds)
    page.mouse.move(*setter.at(20))
    for key in "2", "ArrowRight", "d", "Space", "ArrowRight", "Space", "Control+z":
        page.keyboard.press(key)
    assert (setter.puzzle.walls, setter.puzzle.numbers) == ((7, 20, 21), ((7, 1), (20, 2)))


def test_axe_finds_no_violation_in_the_editor_or_its_sheets(setter):
    page = setter.page
    page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8") + ";0")
    for opening, closing in ("Finish for me", "Reject"), ("More", "Close"), ("New", "Close"):
        setter.press(opening)
        assert page.evaluate(VIOLATIONS) == []
        setter.press(closing)
