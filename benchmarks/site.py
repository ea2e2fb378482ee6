"""The whole `site` command, for the library. Give a number to use a sample of that many puzzles."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import milliseconds, row

from starbattle3d.formats import library


def write(folder, ids):
    command = [sys.executable, "-m", "starbattle3d", "site", *ids, "-o", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def first_screen(folder):
    """Return the bytes that a desktop loads for the first screen, as Chromium asks for them."""
    from shutil import which

    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        page, sizes = browser.new_page(viewport={"width": 1280, "height": 800}), {}
        page.on("response", lambda response: sizes.update({response.url: len(response.body())}))
        page.goto((folder / "index.html").as_uri())
        page.locator("#gallery .tile").first.wait_for()
        page.wait_for_load_state("networkidle")
        return sum(sizes.values())


if __name__ == "__main__":
    ids = random.Random(1).sample(sorted(library()), int(sys.argv[1])) if sys.argv[1:] else []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seconds = milliseconds(write, folder, ids) / 1000
        processor = os.times().children_user + os.times().children_system
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        row("Measure", "Value", "Aim")
        row("Puzzles", len(list(folder.glob("puzzles/*"))), "")
        row("Seconds", seconds, 180)
        row("Seconds of processor time", processor, "")
        row("MB in all", size / 1e6, 150)
        row("kB for the first screen", first_screen(folder) / 1e3, 400)
