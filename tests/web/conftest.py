import shutil

import pytest
from playwright.sync_api import sync_playwright

from starbattle3d.exporting.html import page_of

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
    # Smooth edges are slow without a graphics card.
    "--webgl-antialiasing-mode=none",
]


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens puzzles. Any error in the page, and any request for more, fails the test."""
    contexts, faults = [], []

    def open_page(*puzzles, hints=True, **options):
        path = tmp_path / f"{len(contexts)}.html"
        path.write_text(page_of(puzzles, hints=hints)[0], encoding="utf-8")
        usual = {"viewport": {"width": 640, "height": 600}, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda note: note.type == "error" and faults.append(note.text))
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or faults.append(r.url))
        page.goto(path.as_uri())
        page.locator("#status:not(:empty)").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
