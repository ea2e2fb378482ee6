"""A puzzle is played in Firefox, which Playwright cannot drive as Debian builds it."""

import shutil

import pytest

from starbattle3d.exporting.html import page_of
from tests.support import answer, start_xvfb
from tests.web.node import in_node, npm_package
from tests.web.test_playing import puzzle_on

# Puppeteer's profile already turns off updates, telemetry and the like.
PREFERENCES = {"webgl.force-enabled": True, "ui.prefersReducedMotion": 1}
PLAY = """async (puppeteer, executablePath, extraPrefsFirefox, display, address, cells) => {
    const {createRequire} = await import("node:module");
    const browser = await createRequire(puppeteer)(puppeteer).launch({
        browser: "firefox", executablePath, extraPrefsFirefox, args: ["--offline"],
        headless: false, env: {...process.env, DISPLAY: display}, timeout: 120_000,
        defaultViewport: {width: 640, height: 600},
    });
    try {
        const [page] = await browser.pages(), faults = [];
        page.on("pageerror", (error) => faults.push(error.message));
        await page.goto(address);
        await page.waitForFunction(() => document.getElementById("card-title").textContent);
        await page.keyboard.press("Escape");
        for (const cell of cells) {
            const point = await page.evaluate((cell) => {
                player.view.reveal(cell);
                const [x, y] = player.view.locate(cell);
                const {left, top} = player.view.canvas.getBoundingClientRect();
                return [Math.round(x + left), Math.round(y + top)];
            }, cell);
            await page.mouse.click(...point);
        }
        await page.reload();
        await page.waitForFunction(() => document.getElementById("status").textContent);
        return [await page.$eval("#card-title", (title) => title.textContent), faults];
    } finally {
        await browser.close();
    }
}"""


def test_a_cube_is_solved_by_clicks_and_stays_solved(tmp_path):
    firefox = shutil.which("firefox-esr") or pytest.skip("firefox-esr is not installed")
    puzzle, path = puzzle_on("star-battle"), tmp_path / "cube.html"
    path.write_text(page_of([puzzle], hints=False)[0], encoding="utf-8")
    driver, display = str(npm_package("puppeteer-core")), start_xvfb()
    outcome = in_node(PLAY, driver, firefox, PREFERENCES, display, path.as_uri(), answer(puzzle))
    assert outcome == ["Solved!", []]
