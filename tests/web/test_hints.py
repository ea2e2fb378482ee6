"""Every sentence of a hint is true of the position in which the page shows it."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.glyphs.clues import clues_of
from starbattle3d.drawing.glyphs.symbols import Symbols
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers import hint as pointing
from starbattle3d.exporting.html.hints import records
from starbattle3d.exporting.html.hints.premises import Premises, Reader
from starbattle3d.formats.library import library
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.solving import LEVELS, Area, Position, grade
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.support import answer
from tests.web.hinting import (
    READINGS,
    along_other_solves,
    check_all,
    follow_hints,
    hides_moves,
    random_subsets,
)

# Between them, these use nearly every sentence that a technique has.
LEAN = (
    *("square-10-030", "hexagons-7-013", "cylinder-10-013", "klein-6-013"),
    *("akari-hyperbolic-4-6-004", "akari-ellipses-004", "akari-square-6-013"),
    *("moonlight-cylinder-10-008", "moonlight-square-7-201", "moonlight-264"),
)
FULL = "polar-6-013", "akari-square-7-012", "moonlight-500"
ROLES = tuple(pointing.ROLE_STYLES)


def load(name):
    return library()[name].load()


@pytest.mark.parametrize("name", LEAN + FULL)
def test_hints_are_true_and_lead_to_the_end(name):
    puzzle = load(name)
    starts = [Position(), *random_subsets(puzzle, 6, 1), *along_other_solves(puzzle, 3, 1)]
    walks = follow_hints(puzzle, starts, name in LEAN)
    check_all(puzzle, walks)
    assert not any(hides_moves(*turn) for turn in walks[0])


@pytest.mark.parametrize("game", READINGS)
def test_those_puzzles_need_every_level_and_technique(game):
    ladders = [load(name).ladder() for name in LEAN + FULL if library()[name].game == game]
    steps = [step for ladder in ladders for step in grade(ladder, Budget(600)).steps]
    assert {step.level for step in steps} == set(LEVELS)
    assert {step.technique for step in steps} >= {t.name for t in ladders[0].techniques}


@pytest.mark.parametrize("name", ["polar-6-013", "akari-square-8-013", "moonlight-square-7-201"])
def test_an_overtaken_step_is_no_bare_outline(name):
    """It has all the sentences of the step, and they are true of the board that it shows."""
    puzzle = load(name)
    walks = follow_hints(puzzle, [Position(), *random_subsets(puzzle, 30, 2)], lean=True)
    check_all(puzzle, walks)
    overtaken = [turn[-1] for walk in walks for turn in walk if hides_moves(*turn)]
    assert len(overtaken) >= 3
    assert {_wording(hint) for hint in overtaken} <= {_wording(hint) for *_, hint in walks[0]}


def _wording(hint):
    """The words of a hint's first sentence, without the numbers and plurals that may differ."""
    reason = hint["pages"][0]["text"].splitlines()[-1]
    return re.sub(r"\d+|s\b", "", re.split(r"[.,]", reason)[0])


def test_the_check_catches_a_step_that_is_shown_out_of_place(monkeypatch):
    premises = Reader.premises
    monkeypatch.setattr(Reader, "premises", lambda *given: Premises(premises(*given).shut))
    puzzle = load("polar-6-013")
    walks = follow_hints(puzzle, random_subsets(puzzle, 12, 0), lean=True)
    with pytest.raises(AssertionError, match="is false in"):
        check_all(puzzle, walks)


def test_other_orders_seldom_hide_a_move():
    puzzle = load("polar-6-013")
    starts = random_subsets(puzzle, 20, 5)
    full, lean = (
        [hides_moves(*turn) for walk in follow_hints(puzzle, starts, lean) for turn in walk]
        for lean in (False, True)
    )
    assert sum(full) < min(sum(lean) / 2, len(full) / 20)


def test_the_check_catches_a_try_on_a_cell_that_is_crossed(monkeypatch):
    puzzle = load("cylinder-10-013")
    starts = random_subsets(puzzle, 6, 1)
    monkeypatch.setattr(records, "_tries", lambda _: [])
    with pytest.raises(AssertionError, match="a shut try"):
        check_all(puzzle, follow_hints(puzzle, starts, lean=True))


@pytest.mark.parametrize("lean", [False, True])
def test_a_region_that_has_its_star_is_not_said_to_need_one(lean):
    puzzle = load("cube-4-002")
    check_all(puzzle, follow_hints(puzzle, [Position(mask_of([12, 20, 42, 48, 74]))], lean))


def test_a_numbered_line_is_said_to_need_only_the_stars_that_it_lacks():
    puzzle = load("football-002")
    walks = follow_hints(puzzle, [Position(), *random_subsets(puzzle, 6, 1)], lean=True)
    check_all(puzzle, walks)
    texts = (hint["pages"][0]["text"] for walk in walks for *_, hint in walk)
    assert any("is marked 5 and needs 2 more stars" in text for text in texts)


def test_the_last_star_takes_one_or_two_hints():
    puzzle = load("hyperbolic-3-7-001")
    stars = answer(puzzle)
    starts = [Position(mask_of(stars) ^ 1 << star) for star in stars]
    walks = follow_hints(puzzle, starts, lean=True)
    check_all(puzzle, walks)
    assert {len(walk) for walk in walks} <= {1, 2}


@pytest.mark.parametrize("name", ["polar-6-013", "akari-square-7-009", "moonlight-500"])
def test_a_step_reads_as_in_the_window(name):
    puzzle, compared = load(name), 0
    tutor = Tutor(puzzle)
    for placed, crossed, hint in follow_hints(puzzle, [Position()], lean=True, most=12)[0]:
        lesson = tutor.hint([Position(mask_of(placed), mask_of(crossed))], Budget(600))
        areas = [[list(area.cells) for area in page.highlights.areas] for page in lesson.pages]
        same_areas = areas == [[area["cells"] for area in page["areas"]] for page in hint["pages"]]
        if same_areas and lesson.step[1:3] == (mask_of(hint["place"]), mask_of(hint["cross"])):
            compared += 1
            assert [
                (page["title"], page["text"], page["glossary"], list(map(tuple, page["key"])))
                for page in hint["pages"]
            ] == [(p.title, p.text, p.glossary, pointing.key(p.highlights)) for p in lesson.pages]
    assert compared >= 4


_DRAW_PAGES = """(count) => JSON.stringify(Array.from({length: count}, () => {
    do player.hint(); while (!player.page);
    const {page, play, view: {picture}} = player;
    const glyphs = picture.pointed.flatMap(({shape, cells, colour, size}) =>
        [...cells].map((cell) => [shape, cell, [...colour], Math.round(100 * size)]));
    const key = [...document.querySelectorAll("#card-key li")].map((item) => item.textContent);
    return [page, [...play.placed], [...play.crossed], picture.fills, glyphs, key];
}))"""


@pytest.mark.parametrize("name", ["square-6-009", "akari-square-7-009", "moonlight-500"])
def test_a_page_is_drawn_as_in_the_window(visit, name):
    puzzle = load(name)
    board, symbols = puzzle.board, Symbols(puzzle, "medium")
    shown = json.loads(visit(puzzle).evaluate(_DRAW_PAGES, 24))
    for page, placed, crossed, fills, glyphs, key in shown:
        position = Position(mask_of(placed), mask_of(crossed))
        highlights = Highlights(
            tuple(
                Area(tuple(a["cells"]), ROLES[a["style"]], f"a {a.get('label', '')}", a["line"])
                for a in page["areas"]
            ),
            tried=Position(mask_of(page["placed"]), mask_of(page["crossed"])),
            known=puzzle.plain_marks(position),
            groups_are=CLUMPS,
            **{field: mask_of(page[field]) for field in ("ringed", "concluded", "aim")},
        )
        filled = symbols.spots(position.placed | puzzle.scenery.given).any(axis=0)
        marked = symbols.spots(position.crossed).any(axis=0) | bool(symbols.buttons)
        layers = (
            *pointing.tags(puzzle, [tag[:2] for tag in page["tags"]]),
            *pointing.glyphs(board, highlights, symbols, filled),
            *pointing.badges(board, highlights, filled | clues_of(puzzle, True).solid, marked),
        )
        assert sorted(glyphs) == sorted(
            [g.shape, cell, list(g.colour), pytest.approx(100 * g.size, abs=0.6)]
            for g in layers
            for cell in g.cells.tolist()
        )
        picture = draw(puzzle, Showing(position=position, highlights=highlights))
        assert np.abs(picture.fills - np.array(fills)).max() < 2
        assert key == [meaning for _, meaning in page["key"]]


def test_a_hint_ignores_a_trial_and_leaves_its_groups_as_notes(visit):
    puzzle = load("polar-6-013")
    page, solution = visit(puzzle), set(answer(puzzle))
    page.evaluate(
        """() => {
            for (player.hint(); !player.explanation?.groups.length; player.hint());
            while (player.explanation.pages[player.pageIndex + 1]) player.advance();
        }"""
    )
    title = page.locator("#card-title").text_content()
    page.click("#hint_groups")
    expect(page.locator("#card-title")).to_have_text(title)
    notes = [note.split(":") for note in page.evaluate("[...player.play.notes]")]
    assert notes
    for _, cells, number in notes:
        assert len(solution & set(map(int, cells.split(",")))) == int(number)
    text = page.evaluate("player.explanation.pages[0].text")
    wrong = min(set(page.evaluate("[...player.play.verdict.open]")) - solution)
    page.click("#close")
    page.evaluate("cell => { player.play.beginTrial(); player.play.click(cell, 0, -1); }", wrong)
    page.click("#hint")
    expect(page.locator("#card-text")).to_contain_text(f"{text} Your trial is left out")
    page.evaluate("while (player.explanation) player.advance()")
    assert page.evaluate("cell => [player.play.depth, player.play.placed.has(cell)]", wrong) == [
        0,
        False,
    ]


def test_a_hint_that_hides_moves_gives_them_back(visit):
    puzzle = load("cairo-6-015")
    walks = follow_hints(puzzle, random_subsets(puzzle, 20, 5))
    placed, crossed, hint = next(
        turn for walk in walks for turn in walk if len(turn[2]["shown"]["placed"]) < len(turn[0])
    )
    page, drawn = visit(puzzle), "[...player.view.picture.play.placed].sort((a, b) => a - b)"
    page.evaluate("([a, b]) => player.play.make(new Set(a), new Set(b), false)", [placed, crossed])
    page.click("#hint")
    expect(page.locator("#card-text")).to_contain_text("so it hides")
    assert page.evaluate(drawn) == sorted(hint["shown"]["placed"])
    expect(page.locator("#status")).to_contain_text(f"{len(hint['shown']['placed'])} of ")
    hidden = min(set(placed) - set(hint["shown"]["placed"]))
    page.keyboard.press("w")
    page.evaluate("cell => player.handle({type: 'Pointed', cell, by_keys: true})", hidden)
    spoken, legend = page.text_content("#spoken"), page.locator("#legend li").all_text_contents()
    assert not spoken.startswith("Star")
    lines = [puzzle.board.lines[line].cells for line in puzzle.board.lines_through[hidden]]
    counts = [len(set(cells) & set(hint["shown"]["placed"])) for cells in lines]
    for count, words in zip(counts, legend[:-1], strict=True):
        assert f": {count} of " in words
        assert words in spoken
    strips = page.evaluate("player.unrolled?.strips ?? []")
    for tally in (strip["tally"] for strip in strips):
        assert tally["count"] == len(set(tally["cells"]) & set(hint["shown"]["placed"]))
    page.evaluate("while (player.explanation) player.advance()")
    assert page.evaluate(drawn) == sorted(placed + hint["place"])
    assert set(page.evaluate("[...player.play.crossed]")) >= {*crossed, *hint["cross"]}
