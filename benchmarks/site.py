"""The whole `site` command, for the library. Give a number to use a sample of that many puzzles."""

import os
import random
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import which

from measure import milliseconds, row

from starbattle3d.formats import library


def write(folder, ids):
    command = [sys.executable, "-m", "starbattle3d", "site", *ids, "--engine", "-o", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def first_screen(folder):
    """Return the bytes that a host sends a desktop for the first screen, service worker and all."""
    from playwright.sync_api import sync_playwright

    sizes = []

    class Counting(SimpleHTTPRequestHandler):
        def copyfile(self, source, output):
            sizes.append(output.write(source.read()))

        def log_message(self, *_):
            pass

    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=folder))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        # A private window would not look at the manifest.
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=which("chromium"), viewport={"width": 1280, "height": 800}
        )
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{host.server_port}/")
        page.locator("#gallery .tile").first.wait_for()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(3000)
        browser.close()
    return sum(sizes)


def megabytes(paths):
    return sum(path.stat().st_size for path in paths if path.is_file()) / 1e6


if __name__ == "__main__":
    ids = random.Random(1).sample(sorted(library()), int(sys.argv[1])) if sys.argv[1:] else []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seconds = milliseconds(write, folder, ids) / 1000
        processor = os.times().children_user + os.times().children_system
        row("Measure", "Value", "Aim")
        row("Puzzles", len(list(folder.glob("puzzles/*"))), "")
        row("Seconds", seconds, 180)
        row("Seconds of processor time", processor, "")
        row("MB in all", megabytes(folder.rglob("*")), 150)
        row("MB of the engine", megabytes(folder.glob("engine/*")), 15)
        row("kB for the first screen", first_screen(folder) / 1e3, 400)
