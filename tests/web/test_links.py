"""Links, pasting, new puzzles and the window's hints, by touch on a site with the engine."""

import re
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import starbattle3d
from starbattle3d.cli import main
from starbattle3d.formats import library
from starbattle3d.formats.link import from_link_data, link_data
from starbattle3d.games import games
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.support import (
    ROWS_AS_REGIONS,
    SAMPLES,
    SMALL_LINK,
    SMALL_STARS,
    SMALL_TEXT,
    answer,
    read_one,
)
from tests.web.node import npm_package
from tests.web.playing import FINGERS, UPRIGHT
from tests.web.test_site import MARKUP, VIOLATIONS, tap_cells

SMALL, OWN = read_one(SMALL_TEXT), library()["square-6-001"]
# Starting the engine is slow on a busy machine.
PATIENCE_MS = 120_000
PAGES = "player.explanation.pages.map(({title, text, glossary}) => [title, text, glossary])"
# Holds back the engine's answers, as a slow device would, until `release()`.
HOLD = """() => {
    const { engine } = player.tutor, { call } = engine;
    const held = new Promise((resolve) => (window.release = resolve));
    engine.call = async (...given) => {
        delete engine.call;
        const answer = await call.apply(engine, [given[0], given[1]]);
        window.arrived = true;
        return held.then(() => answer);
    };
    window.arrived = false;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def host():
    """Serves a folder, and returns its address."""
    servers = []

    def serve(folder):
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="module")
def phone(browser):
    """Opens an address in a fresh profile. An error in the page fails the tests."""
    contexts, faults = [], []

    def open_page(address):
        options = {"viewport": UPRIGHT, "reduced_motion": "reduce", "service_workers": "block"}
        contexts.append(browser.new_context(**options, **FINGERS))
        contexts[-1].grant_permissions(["clipboard-read", "clipboard-write"])
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="module")
def site(host, engine_site):
    return host(engine_site)


@pytest.fixture(scope="module")
def page(phone, site):
    """The tests share this page, so that the engine starts once."""
    page = phone(f"{site}#new")
    page.locator("select[name=game]").wait_for()
    return page


def go(page, address):
    page.evaluate("location.hash = 'puzzles'")
    page.get_by_role("link", name="Design").wait_for()
    page.evaluate("address => { location.hash = address }", address)


def judged(page):
    """Waits for the level of the link's puzzle, and returns that puzzle."""
    page.wait_for_url(re.compile("#(p|test)="))
    page.locator("#name", has_text="·").wait_for()
    return from_link_data(page.url.partition("=")[2])


def press(page, label):
    page.get_by_role("button", name=label, exact=True).tap()


def from_menu(page, label):
    page.tap("#more")
    page.locator("#menu").get_by_role("button", name=label, exact=True).tap()


def card(page, title):
    page.locator("#card:not([hidden]) #card-title", has_text=title).wait_for()


def position_on(page):
    return Position(*map(mask_of, page.evaluate("player.play.position().map(set => [...set])")))


def test_a_link_is_solved_by_the_windows_hints_and_continued_from_home(page):
    puzzle = starbattle3d.generate("star-battle", starbattle3d.make_board("cube-4"), seed=1)
    go(page, f"p={link_data(replace(puzzle, title=MARKUP, note=MARKUP))}")
    judged(page)
    expect(page.locator("#name")).to_have_text(f"{puzzle.difficulty.capitalize()} · {MARKUP}")
    expect(page.locator("#note")).to_have_text(MARKUP)
    tutor, hints = Tutor(puzzle), 0
    while not puzzle.is_solved(position := position_on(page)):
        page.keyboard.press("h")
        card(page, ", 1 of")
        told = tutor.hint([position], Budget())
        assert page.evaluate(PAGES) == [[p.title, p.text, p.glossary] for p in told.pages]
        page.evaluate("n => { while (n--) player.give('onward') }", len(told.pages))
        assert position_on(page) == told.offer.position
        if (hints := hints + 1) == 1:
            page.tap("#up")
            page.get_by_role("link", name="Continue").tap()
            judged(page)
            assert position_on(page) == told.offer.position
    expect(page.locator("#card-text")).to_contain_text(f"with {hints} hints")
    press(page, "Another like this")
    page.wait_for_url(lambda url: "#p=" in url and link_data(puzzle)[10:30] not in url)
    another = judged(page)
    assert (another.board, another.goal, another.title) == (puzzle.board, puzzle.goal, "")
    page.go_back()
    card(page, "Solved!")


@pytest.mark.parametrize("game", games())
def test_the_form_makes_a_puzzle_that_the_desktop_grades_alike(page, game):
    go(page, "new")
    for name, value in {"game": game, "board": "square-6", "level": "easy"}.items():
        page.select_option(f"select[name={name}]", value)
    press(page, "Make a puzzle")
    puzzle = judged(page)
    assert (puzzle.game, starbattle3d.solve(puzzle).status) == (game, "unique")
    assert starbattle3d.grade(puzzle).difficulty == "easy"
    expect(page.locator("#name")).to_have_text("Easy · Square 6×6")
    from_menu(page, "Copy link")
    card(page, "Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.go_back()
    page.get_by_role("link", name="Design").wait_for()


def test_check_and_the_solution_leave_the_position_to_the_player(page):
    go(page, f"p={link_data(SMALL)}")
    judged(page)
    tap_cells(page, [SMALL_STARS[0], 24])
    from_menu(page, "Check")
    card(page, "There is a mistake")
    press(page, "Clear")
    from_menu(page, "Check")
    card(page, "Right so far")
    from_menu(page, "Solution")
    assert page.evaluate("player.play.hints") == 0
    press(page, "Show the solution")
    card(page, re.compile("^Solution$"))
    assert page.evaluate("[[...player.shown.placed], player.play.hints]") == [SMALL_STARS, 1]
    tap_cells(page, [24])
    page.tap("#close")
    assert position_on(page) == Position(1 << SMALL_STARS[0])


@pytest.mark.parametrize("way", ["move", "cancel"])
def test_a_slow_hint_is_dropped(page, way):
    go(page, f"test={link_data(SMALL)}")
    judged(page)
    stored = page.evaluate("({...localStorage})")
    page.evaluate(HOLD)
    page.tap("#hint")
    card(page, "Thinking")
    tap_cells(page, [24], times=1) if way == "move" else press(page, "Cancel")
    page.wait_for_function("() => arrived")
    page.evaluate("release()")
    assert page.evaluate("[player.page ?? null, player.play.hints]") == [None, 0]
    # A test play is the setter's, and is no part of the player's record.
    assert page.evaluate("({...localStorage})") == stored
    expect(page.locator("#up")).to_have_attribute("href", re.compile("#edit$"))


def test_a_pasted_variant_opens_after_a_choice_and_keeps_its_warning(page):
    go(page, OWN.id)
    page.locator("#board").wait_for()
    variant = SMALL_LINK.replace("starbattle/", "starbattle/v:/")
    page.evaluate("text => navigator.clipboard.writeText(text)", variant)
    page.keyboard.press("Control+V")
    page.get_by_role("button", name="Use the standard rules").wait_for()
    press(page, "Use the standard rules")
    assert judged(page).identity == SMALL.identity
    assert "Only the usual rules and clues apply" in page.text_content("#note")


def test_the_box_opens_a_puzzle_that_is_not_unique_and_an_address_of_the_site(page, site):
    go(page, "open")
    page.fill("textarea", "hello")
    press(page, "Open")
    page.get_by_text("'hello' is not the start of").wait_for()
    page.fill("textarea", ROWS_AS_REGIONS)
    press(page, "Open")
    judged(page)
    expect(page.locator("#note")).to_have_text("This puzzle has several solutions.")
    go(page, "open")
    expect(page.locator(".feature").first).to_contain_text("Has several solutions")
    page.fill("textarea", f"{site}index.html#{OWN.id}")
    press(page, "Open")
    page.wait_for_url(f"{site}#{OWN.id}")


def test_the_links_stored_in_the_first_format_still_open(page):
    stored = (SAMPLES / "browser-links-v1.json").read_text(encoding="utf-8")
    page.evaluate("text => localStorage.setItem('starbattle3d-links:/', text)", stored)
    go(page, "open")
    page.get_by_role("link", name="Square 5×5").tap()
    assert judged(page).identity == SMALL.identity


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (f"p={link_data(SMALL)[:-4]}", "cut"),
        ("new/akari/cube4/easy", "Did you mean cube-4"),
        ("new/akari/cube-4/easy/x", "The level must be"),
    ],
)
def test_a_bad_address_gets_the_desktops_message(page, address, cause):
    go(page, address)
    assert cause in page.get_by_role("alert").text_content()


def test_axe_finds_no_violation_on_the_engines_screens(page):
    page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8") + ";0")
    screens = {
        "puzzles": "nav.tabs",
        "new": "select[name]",
        "open": "textarea",
        "p=": "[role=alert]",
    }
    for address, shown in screens.items():
        go(page, address)
        page.locator(shown).first.wait_for()
        assert page.evaluate(VIOLATIONS) == [], address


def test_the_sites_own_puzzle_has_the_windows_hints_once_the_engine_is_there(page):
    go(page, OWN.id)
    page.tap("#hint")
    card(page, ", 1 of")
    told = Tutor(OWN.load()).hint([Position()], Budget())
    assert page.evaluate(PAGES) == [[p.title, p.text, p.glossary] for p in told.pages]
    assert page.evaluate("Boolean(player.page.looks)")


def test_a_stored_hint_that_fits_loads_no_engine_and_stands_in_if_loading_is_cancelled(phone, site):
    page, asked = phone("about:blank"), []
    # The worker's script never arrives, so that there is time to cancel.
    page.context.route("**/engine/*", lambda route: asked.append(route))
    page.goto(f"{site}#{OWN.id}")
    card(page, "How to play")
    page.tap("#hint")
    card(page, ", 1 of")
    from_menu(page, "Check")
    card(page, "Right so far")
    assert not asked
    # With no stored step, no stored hint fits.
    page.evaluate("player.puzzle.solve.steps = []")
    page.tap("#hint")
    page.locator("#engine-card").get_by_role("button", name="Cancel").tap()
    press(page, "Reveal a cell")
    assert not position_on(page).placed & ~mask_of(answer(OWN.load()))
    page.tap("#hint")
    card(page, "No step to show")
    expect(page.locator("#engine-card")).to_have_count(0)


def test_a_site_without_hints_gives_the_engine_no_link_to_its_puzzles(phone, host, tmp_path):
    assert main(["site", OWN.id, "--engine", "--no-hints", "-o", str(tmp_path / "site")]) == 0
    page = phone(f"{host(tmp_path / 'site')}#{OWN.id}")
    card(page, "How to play")
    page.tap("#more")
    entries = set(page.locator("#menu-entries button").all_text_contents())
    assert "Another like this" in entries
    assert not entries & {"Check", "Solution", "Edit a copy"}
    assert page.evaluate("[player.tutor, player.puzzle.link ?? null]") == [None, None]
    expect(page.locator("#hint")).to_be_hidden()
    page.evaluate("link => { location.hash = `p=${link}` }", link_data(OWN.load()))
    judged(page)
    assert page.evaluate("player.tutor") is None


def test_a_page_without_the_engine_says_what_it_lacks(phone, tmp_path, engine_site):
    assert main(["site", OWN.id, "-o", str(tmp_path / "site")]) == 0
    starbattle3d.export(SMALL, tmp_path / "one.html")
    page = phone((tmp_path / "site" / "index.html").as_uri())
    page.locator(".tile").wait_for()
    expect(page.get_by_role("link", name="Design")).to_have_count(0)
    for file, words in [
        (tmp_path / "site" / "index.html", "site --engine"),
        (tmp_path / "one.html", "site --engine"),
        (engine_site / "index.html", "needs a web server"),
    ]:
        page.goto(f"{file.as_uri()}#p={link_data(SMALL)}")
        expect(page.get_by_text(words)).to_be_visible()
