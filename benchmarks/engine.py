"""The engine in Chromium: its download, its start, its memory, and generating against native."""

import json
import shutil
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import milliseconds, row
from playwright.sync_api import sync_playwright

from starbattle3d.engine.service import answer
from starbattle3d.exporting.site.engine_files import engine_files
from starbattle3d.support.budget import Budget

WEB = Path(__file__).parents[1] / "web"
# A seed may lead another way in the browser, so only a total over many is fair.
SEEDS = range(1, 31)
REQUESTS = [
    ("star-battle", "square-10", "medium"),
    ("star-battle", "square-10", "hard"),
    ("star-battle", "cube-4", "medium"),
    ("moonlight", "square-8", "medium"),
    ("akari", "square-10", "medium"),
]
SET_UP = """async (record) => {
  const { Engine } = await import("./web/engine/client.js");
  window.engine = new Engine(record);
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def peak_megabytes(browser):
    """The most that the tab's process has held, with the page and the worker. It needs Linux."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    paths = (Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer")
    return max(int(path.read_text().split("VmHWM:")[1].split()[0]) for path in paths) * 1024 / 1e6


def measure(browser, page):
    def in_browser(call, arguments):
        return page.evaluate("call => engine.call(...call)", [call, arguments])

    def native(call, arguments):
        return list(answer(call, json.dumps(arguments), Budget(600)))

    row("Seconds to the first answer", milliseconds(in_browser, "offers", {}) / 1000, "")
    cube = in_browser("make", {"game": "star-battle", "board": "cube-4", "level": "easy"})
    opening = milliseconds(in_browser, "open", {"link": cube["link"]})
    row("Seconds to open a first cube", opening / 1000, "")
    for game, board, level in REQUESTS:
        request, totals = {"game": game, "board": board, "level": level}, {native: 0, in_browser: 0}
        # The first seed pays for imports and caches. Taking turns evens out the machine's load.
        for seed in 0, *SEEDS:
            for run in totals:
                totals[run] += bool(seed) * milliseconds(run, "make", request | {"seed": seed})
        each = totals[in_browser] / len(SEEDS) / 1000
        name = f"Times native, for {level} {game} on {board} ({each:.2f} s each)"
        row(name, totals[in_browser] / totals[native], 4)
    if sys.platform == "linux":
        row("MB of memory at most", peak_megabytes(browser), 500)


if __name__ == "__main__":
    files, record = engine_files()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        shutil.copytree(WEB, folder / "web")
        (folder / "engine").mkdir()
        for path, content in (files | {"index.html": b"<!doctype html><body>"}).items():
            (folder / path).write_bytes(content)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.evaluate(SET_UP, record)
        row("Measure", "Value", "Aim")
        row("MB to download", sum(map(len, files.values())) / 1e6, 15)
        measure(browser, page)
