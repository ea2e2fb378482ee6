import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from starbattle3d.bits import mask_of, members
from starbattle3d.formats.library import library
from starbattle3d.session import Play
from starbattle3d.solving import Position
from tests.support import SAMPLES, SMALL_TEXT, answer, read_one

GAMES = "star-battle", "akari", "moonlight"
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def puzzle_on(game, geometry="cube-4"):
    return next(e for e in library().values() if (e.game, e.geometry) == (game, geometry)).load()


def where(page, cell):
    return page.evaluate(
        """cell => {
            player.view.reveal(cell);
            const [x, y] = player.view.locate(cell);
            return [x, y + player.view.canvas.getBoundingClientRect().top];
        }""",
        cell,
    )


def position(page):
    spots = page.evaluate("[[...player.play.placed], [...player.play.crossed]]")
    return Position(*map(mask_of, spots))


@pytest.mark.parametrize("game", GAMES)
def test_solving_by_clicks_with_a_reload(visit, game):
    puzzle = puzzle_on(game)
    page = visit(puzzle)
    for count, spot in enumerate(answer(puzzle)):
        before = position(page)
        if count == 2:
            page.reload()
            expect(page.locator("#status")).to_have_text(puzzle.status(before))
            assert position(page) == before != Position()
            page.keyboard.press("f")
        if not before.placed >> spot & 1:
            piece, cell = divmod(spot, len(puzzle.board))
            page.mouse.click(*where(page, cell), button=("left", "right")[piece])
    expect(page.locator("#card-title")).to_have_text("Solved!")
    page.keyboard.press("u")
    expect(page.locator("#card")).to_be_hidden()


def test_a_right_drag_paints_marks_as_one_move_and_a_left_drag_plays_nothing(visit):
    page = visit(puzzle_on("star-battle", "square-8"))
    for button in "right", "left":
        page.mouse.move(*where(page, 8))
        page.mouse.down(button=button)
        page.mouse.move(*where(page, 12))
        page.mouse.up(button=button)
        assert position(page) == Position(0, mask_of(range(8, 13)))
    page.keyboard.press("Control+z")
    assert position(page) == Position()
    expect(page.locator("#clock")).not_to_have_text("0:00")


def test_a_small_button_takes_its_own_clicks(visit):
    puzzle = puzzle_on("moonlight", "square-8")
    page, cell = visit(puzzle), members(puzzle.playable)[0]
    x, y = where(page, cell)
    quarter = (where(page, 1)[0] - where(page, 0)[0]) / 4
    page.mouse.click(x + quarter, y + quarter, button="right")
    assert position(page).crossed >> len(puzzle.board) + cell & 1


def test_touch_on_a_phone(visit):
    puzzle = puzzle_on("star-battle")
    page, stars = visit(puzzle, **PHONE), answer(puzzle)
    device = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", where(page, stars[0]))
    expect(page.locator("#undo")).to_be_enabled()
    touch("End")
    touch("Start", (150, 300), (220, 300))
    touch("Move", (100, 300), (270, 300))
    touch("End")
    assert page.evaluate("player.view.camera.zoom") > 2
    assert position(page) == Position(0, 1 << stars[0])
    page.keyboard.press("0")
    for star in stars:
        page.touchscreen.tap(*where(page, star))
    expect(page.locator("#card-title")).to_have_text("Solved!")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize("game", GAMES)
def test_the_page_judges_and_responds_as_python_does(visit, game):
    puzzle, rng = puzzle_on(game), random.Random(1)
    page, solution, spots = visit(puzzle, hints=False), answer(puzzle), members(puzzle.playable)
    samples = [solution] + [
        sorted({*rng.sample(solution, len(solution) - n % 4), *rng.sample(spots, n % 9)})
        for n in range(80)
    ]
    found = page.evaluate(
        """samples => samples.map(placed => {
            player.play.moveTo(new Set(placed), new Set());
            const {verdict: v} = player.play, order = a => [...a].sort((x, y) => x - y);
            player.showErrors(true);
            return [v.solved, v.solved || document.getElementById("status").textContent,
                order(v.broken), order(v.unmet), v.regions.map(r => r.count),
                v.faults.lines.map(l => l.count),
                v.faults.apart.map(i => player.puzzle.rules.apart[i])];
        })""",
        samples,
    )
    for placed, seen in zip(samples, found, strict=True):
        here = Position(mask_of(placed))
        review, solved = puzzle.review(here), puzzle.is_solved(here)
        assert seen == [
            solved,
            solved or review.text,
            list(review.broken),
            list(review.unmet),
            [tally.count for tally in review.regions],
            [tally.count for _, tally in review.overfull_lines],
            list(map(list, review.clashes)),
        ]
    page.click("#restart")
    play = Play(puzzle)
    clicks = [[rng.randrange(30), rng.randrange(3), rng.randrange(-1, 2)] for _ in range(200)]
    trail = page.evaluate(
        """clicks => clicks.map(click => {
            player.play.click(...click);
            return [[...player.play.placed], [...player.play.crossed]];
        })""",
        clicks,
    )
    for (cell, kind, button), seen in zip(clicks, trail, strict=True):
        play.click(cell, ("primary", "secondary", "middle")[kind], None if button < 0 else button)
        assert Position(*map(mask_of, seen)) == play.position


@pytest.mark.parametrize("game", GAMES)
def test_hints_name_a_mistake_and_then_lead_to_the_end(visit, game):
    puzzle = puzzle_on(game)
    page = visit(puzzle)
    page.mouse.click(*where(page, min(set(members(puzzle.playable)) - set(answer(puzzle)))))
    page.keyboard.press("h")
    expect(page.locator("#card-title")).to_contain_text("mistake")
    page.evaluate("for (let i = 0; i < 900; i++) document.getElementById('hint').click()")
    expect(page.locator("#card-title")).to_have_text("Solved!")


def test_a_picker_whose_titles_stay_text(visit):
    title = '</script></option><img src="x"> $script &amp;'
    first = replace(puzzle_on("akari", "square-7"), title=title, author=title)
    page = visit(first, puzzle_on("star-battle"), hints=False)
    assert page.locator("option").first.text_content() == f"1. {title} · Akari"
    expect(page.locator("#author")).to_have_text(f"by {title}")
    expect(page.locator("#hint")).to_be_hidden()
    assert page.evaluate("player.puzzle.solve") is None
    page.select_option("#picker", index=1)
    expect(page.locator("#flat")).to_be_visible()
    page.reload()
    expect(page.locator("#flat")).to_be_visible()
    expect(page.locator("#goal")).to_contain_text("region")
    assert visit(first).title() == title


@pytest.mark.parametrize("geometry", ["cube-4", "torus-10"])
def test_a_hint_turns_the_board_to_its_reason(visit, geometry):
    page = visit(puzzle_on("star-battle", geometry))
    page.keyboard.press("h")
    seen = page.evaluate("player.lesson.pages[0].areas[0].cells.map(c => !!player.view.locate(c))")
    assert sum(seen) > len(seen) / 2


@pytest.mark.parametrize(("version", "expected"), [(1, Position(0b10, 0b101)), (2, Position())])
def test_stored_progress_opens_and_a_later_format_is_left_alone(visit, version, expected):
    puzzle = read_one(SMALL_TEXT)
    page, key = visit(puzzle), f"starbattle3d:{puzzle.identity}"
    stored = (SAMPLES / "browser-v1.json").read_text().replace(":1,", f":{version},", 1)
    page.evaluate("item => localStorage.setItem(...item)", [key, stored])
    page.reload()
    page.locator("#status:not(:empty)").wait_for()
    assert position(page) == expected
    page.mouse.click(*where(page, 12))
    assert (page.evaluate("key => localStorage.getItem(key)", key) == stored) == (version == 2)
