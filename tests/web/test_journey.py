"""A setter sends a themed cube to a friend, who solves it and makes another without a network."""

import shutil

from playwright.sync_api import expect

import starbattle3d
from starbattle3d.formats.link import link_data
from tests.support import read_one
from tests.web.playing import FINGERS
from tests.web.test_editor import Setter, Z
from tests.web.test_links import OWN, PATIENCE_MS, card, from_menu, judged, position_on, press
from tests.web.test_offline import holding, host, wait_until_kept  # noqa: F401

PHONE = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce", **FINGERS}
# Python in the worker takes its seeds from here, so each run finds the same puzzles.
SEEDED = "crypto.getRandomValues = (bytes) => bytes.fill(1);"


def opened(context, address):
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.goto(address)
    return page


def link_to_a_hard_theme(page):
    page.get_by_role("link", name="Design").tap()
    page.locator("#editor").wait_for()
    setter = Setter(page)
    setter.draw(*Z)
    page.get_by_label("Level to aim at").select_option(label="Hard")
    for name in "Finish for me", "Accept", "Share", "Copy":
        setter.press(name)
    page.get_by_text("Link copied.").wait_for()
    return page.evaluate("navigator.clipboard.readText()")


def assert_the_desktop_agrees(page, level):
    puzzle = judged(page)
    expect(page.locator("#name")).to_contain_text(f"{level.capitalize()} · ")
    assert starbattle3d.solve(puzzle).status == "unique"
    assert starbattle3d.grade(puzzle).difficulty == level


def test_a_theme_is_finished_sent_solved_and_followed_by_a_new_puzzle(browser, host, engine_site):  # noqa: F811
    shutil.copytree(engine_site, host.root)
    (worker,) = host.root.glob("engine/worker-*.js")
    worker.write_text(SEEDED + worker.read_text())
    with browser.new_context(**PHONE, permissions=["clipboard-read", "clipboard-write"]) as setter:
        link = link_to_a_hard_theme(opened(setter, host.address))
    puzzle = read_one(link)
    assert Z in puzzle.regions
    assert len(link.partition("#p=")[2]) < 300
    with browser.new_context(**PHONE) as friend:
        page = opened(friend, link)
        assert_the_desktop_agrees(page, "hard")
        files = (path for path in engine_site.glob("engine/*") if path.name != "licences.txt")
        wait_until_kept(page, holding(*(f"engine/{path.name}" for path in files)))
        host.state = "down"
        friend.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        assert_the_desktop_agrees(page, "hard")
        assert not page.evaluate("player.tutor.engine.ready")
        while not puzzle.is_solved(position_on(page)):
            page.keyboard.press("h")
            card(page, ", 1 of")
            page.evaluate("for (const _ of player.explanation.pages) player.give('onward')")
        page.tap("#up")
        expect(page.locator(".feature img")).not_to_have_js_property("naturalWidth", 0)
        page.get_by_role("link", name="New puzzle").tap()
        press(page, "Make a puzzle")
        assert_the_desktop_agrees(page, "medium")
        # The site's own file for this puzzle was never fetched.
        page.goto(f"{host.address}#p={link_data(OWN.load())}")
        page.locator("#name", has_text="6×6").wait_for()
        from_menu(page, "Check")
