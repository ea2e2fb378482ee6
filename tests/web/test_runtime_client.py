"""The page's client for the engine, in Chromium: loading, cancelling, and what goes wrong."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from starbattle3d.exporting.site.engine_files import engine_files
from tests.support import ROOT

PAGE = b'<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="web/page.css"><body>'
SET_UP = """async (record) => {
  const { Engine } = await import("./web/engine/client.js");
  const engine = (window.engine = new Engine(record));
  window.outcome = (...call) => engine.call(...call).catch((e) => `${e.name}: ${e.message}`);
}"""
# It does what the name of each call says.
FAKE_WORKER = b"""onmessage = ({ data: { name, json } }) => {
  if (!name) return postMessage({ kind: "ready" });
  if (name === "crash") throw new Error("crash");
  postMessage({ kind: "answer", json });
  while (name === "hang");
  postMessage({ kind: "done" });
};"""
EASY = {"game": "star-battle", "board": "square-6", "level": "easy"}
SLOW = {"game": "star-battle", "board": "square-25", "level": "expert", "seed": 1}


@pytest.fixture
def site(browser):
    files, record = engine_files()
    files |= {"": PAGE, "fake.js": FAKE_WORKER}
    site = SimpleNamespace(record=record, trouble={}, released=threading.Event(), workers=[])

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if (path := self.path[1:]) not in files:
                return super().do_GET()
            content, trouble = files[path], site.trouble.get(path)
            self.send_response(404 if trouble == "gone" else 200)
            self.send_header("Content-Type", self.guess_type(path or "index.html"))
            self.send_header("Content-Length", len(content))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(content[: len(content) // 2] if trouble else content)
            if trouble == "stalled":
                site.released.wait()
            return None

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=ROOT))
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    address, asked = f"http://127.0.0.1:{server.server_port}/", []
    with browser.new_context(viewport={"width": 320, "height": 568}) as context:
        context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        site.page = context.new_page()
        site.page.on("worker", lambda worker: site.workers.append(worker))
        site.page.goto(address)
        site.page.evaluate(SET_UP, record)
        yield site
    site.released.set()
    server.shutdown()
    server.server_close()
    assert all(url.startswith(address) for url in asked)


def outcome(site, call, arguments=None):
    return site.page.evaluate("call => outcome(...call)", [call, arguments or {}])


def test_the_engine_loads_after_failed_downloads_and_stays_warm_through_a_cancelled_call(site):
    wasm = site.record["files"]["wasm"]["path"]
    for trouble, advice in ("cut", "Check the connection"), ("gone", "Reload the page"):
        site.trouble[wasm] = trouble
        assert f"could not be downloaded. {advice}" in outcome(site, "make", EASY)
        expect(site.page.get_by_role("dialog")).to_have_count(0)
    site.trouble.clear()
    assert outcome(site, "make", EASY)["level"] == "easy"
    assert outcome(site, "make", EASY | {"level": "mild"}).startswith("Error: The level must be")
    started = len(site.workers)
    cancel = """async (slow) => {
      const stop = new AbortController();
      setTimeout(() => stop.abort(), 300);
      return outcome("make", slow, { signal: stop.signal });
    }"""
    assert site.page.evaluate(cancel, SLOW).startswith("AbortError")
    assert outcome(site, "make", EASY)["level"] == "easy"
    assert len(site.workers) == started


def test_the_card_shows_the_bytes_that_have_come_and_cancels(site):
    files = site.record["files"]
    site.trouble[files["wasm"]["path"]] = "stalled"
    total = sum(file["bytes"] for file in files.values())
    come = total - files["wasm"]["bytes"] / 2
    site.page.evaluate(
        "() => { window.both = Promise.all([outcome('offers'), outcome('offers')]) }"
    )
    card = site.page.get_by_role("dialog", name="Loading the engine")
    expect(card).to_contain_text(f"{come / 1e6:.1f} of {total / 1e6:.1f} MB", timeout=60_000)
    assert card.evaluate("card => card.scrollWidth <= card.clientWidth")
    card.get_by_role("button", name="Cancel").click()
    assert site.page.evaluate("both") == ["AbortError: Cancelled."] * 2
    expect(card).to_have_count(0)
    assert not site.page.evaluate("engine.ready")


def test_a_worker_that_crashes_or_ignores_a_cancellation_is_replaced(site):
    site.page.evaluate(SET_UP, site.record | {"worker": "fake.js"})
    assert outcome(site, "crash") == "Error: The engine stopped. Try again."
    hang = """() => {
      const wait = setTimeout;
      window.setTimeout = (then, milliseconds) => wait(then, milliseconds / 20);
      const stop = new AbortController();
      const options = { signal: stop.signal, onAnswer: () => stop.abort() };
      return Promise.all([outcome("hang", {}, options), outcome("echo", { after: true })]);
    }"""
    assert site.page.evaluate(hang) == ["AbortError: Cancelled.", {"after": True}]


def test_a_browser_without_webassembly_is_told_so(site):
    site.page.evaluate("delete window.WebAssembly")
    assert "needs WebAssembly" in outcome(site, "offers")
    assert not site.workers
