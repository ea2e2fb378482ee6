"""A setter's drafts in Chromium: reloads, tabs, files, Test and Share.

These tests start many workers, so each is a script that passes its calls to the engine running
natively in the server. That also lets a test hold the engine's answers back.
"""

import json
import threading
from dataclasses import replace
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from starbattle3d.editor.spec import Design
from starbattle3d.engine import editing, service
from starbattle3d.engine.editing.store import read_draft
from starbattle3d.errors import PuzzleError
from starbattle3d.formats import load, to_native
from starbattle3d.formats.link import link_data
from starbattle3d.session.edit.editing import blank
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence
from tests.support import SAMPLES, SMALL_LINK, SMALL_STARS, SMALL_TEXT, read_one
from tests.web.node import npm_package
from tests.web.playing import FINGERS, UPRIGHT
from tests.web.test_links import Quiet
from tests.web.test_site import MARKUP, VIOLATIONS, tap_cells

SMALL = read_one(SMALL_TEXT)
EMPTY = f"#edit/p={link_data(blank('star-battle', 'square-6'))}"
WORKER = b"""const worker = Math.random();
onmessage = async ({ data }) => {
  if (data.files) return postMessage({ kind: "ready" });
  const body = JSON.stringify({ worker, ...data });
  const reply = await fetch("/", { method: "POST", body });
  for (const report of await reply.json()) postMessage(report);
};"""
# While `held` is a list, events never reach the worker, as if it were busy.
HOLDING = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  window.worker = this;
  if (window.held && message.name === "edit") held.push(() => postMessage.call(this, message));
  else postMessage.call(this, message);
};"""
TABLE = """(change) => new Promise((resolve) => {
  const request = indexedDB.open("starbattle3d-drafts", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("drafts", { keyPath: "name" });
  request.onsuccess = () => {
    const table = request.result.transaction("drafts", "readwrite").objectStore("drafts");
    for (const row of change) table.put(row);
    const all = table.getAll();
    table.transaction.oncomplete = () => resolve(all.result);
    request.result.close();
  };
})"""
# Storage is full until something is deleted.
FULL = """() => {
  const { put } = IDBObjectStore.prototype;
  const remove = IDBObjectStore.prototype.delete;
  IDBObjectStore.prototype.delete = function (name) {
    IDBObjectStore.prototype.put = put;
    return remove.call(this, name);
  };
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
DENIED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("", "SecurityError"); },
  });"""


class NativeEngine(Quiet):
    turn, sittings = threading.Lock(), {}

    def do_GET(self):
        if self.path.startswith("/engine/worker-"):
            self.reply(WORKER)
        else:
            super().do_GET()

    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.turn:
            editing._sitting = self.sittings.get(call["worker"])
            try:
                answers = service.answer(call["name"], call["json"], Budget(60))
                reports = [*({"kind": "answer", "json": one} for one in answers), {"kind": "done"}]
            except PuzzleError as error:
                reports = [{"kind": "refused", "message": sentence(f"{error}.")}]
            self.sittings[call["worker"]], editing._sitting = editing._sitting, None
        self.reply(json.dumps(reports).encode())

    def reply(self, content):
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(content)


@pytest.fixture(scope="module")
def site(engine_site):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(NativeEngine, directory=engine_site))
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    server.shutdown()
    server.server_close()


@pytest.fixture
def tab(browser, site):
    """Opens an address in another tab of one phone. An error in a page fails the test."""
    options = {"viewport": UPRIGHT, "reduced_motion": "reduce", "service_workers": "block"}
    context, faults = browser.new_context(**options, **FINGERS), []
    context.set_default_timeout(60_000)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.on("weberror", lambda error: faults.append(error.error))
    context.add_init_script(HOLDING)

    def open_tab(address="#edit", script=""):
        page = context.new_page()
        page.add_init_script(script)
        page.goto(site + address)
        return settled(page) if address.startswith("#edit") else page

    yield open_tab
    context.close()
    assert not faults


def until(page, condition, argument=None):
    """The page's policy forbids the way in which Playwright's own wait evaluates text."""
    for _ in range(1200):
        if page.evaluate(condition, argument):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"{condition} never held")


def settled(page):
    page.locator("#editor canvas").wait_for()
    until(page, "editor.messenger.idle")
    return page


def draw(page, *cells):
    box = page.locator("#editor canvas").bounding_box()
    points = page.evaluate("cells => cells.map(cell => editor.board.view.locate(cell))", cells)
    for index, (x, y, *_) in enumerate(points):
        page.mouse.move(box["x"] + x, box["y"] + y)
        if not index:
            page.mouse.down()
    page.mouse.up()


def press(page, name):
    page.locator("dialog[open], body:not(:has(dialog[open]))").get_by_role(
        "button", name=name, exact=True
    ).first.tap()


def shown(page):
    return read_draft(settled(page).evaluate("editor.drafts.current.text"))


def regions(page):
    return shown(page).design.puzzle.regions


def stored_regions(page):
    rows = settled(page).evaluate(TABLE, [])
    return sorted(read_draft(row["text"]).design.puzzle.regions for row in rows)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    [loaded] = load(str(download.value.path()))
    return download.value.suggested_filename, loaded.puzzle()


def says(page, words):
    expect(page.locator("#editor .message")).to_contain_text(words, timeout=60_000)


def test_a_stroke_that_the_engine_never_saw_survives_a_reload_and_a_closed_tab(tab):
    page = tab(EMPTY)
    draw(page, 0, 1, 2)
    settled(page).evaluate("window.held = []")
    draw(page, 12, 13)
    page.reload()
    assert regions(page) == ((0, 1, 2), (12, 13))
    press(page, "Erase")
    settled(page).evaluate("window.held = []")
    draw(page, 2)
    page.goto("about:blank")
    page.close()
    page = tab()
    assert stored_regions(page) == [((0, 1), (12, 13))]
    for _ in range(2):
        press(page, "Undo")
    assert regions(page) == ((0, 1, 2),)
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "rescue" in key]


def test_a_worker_that_is_ended_loses_no_stroke(tab):
    page = tab(EMPTY)
    draw(page, 0, 1, 2)
    settled(page).evaluate("window.held = []")
    draw(page, 12, 13)
    page.evaluate("window.held = null; worker.dispatchEvent(new Event('error'))")
    press(page, "Try again")
    assert stored_regions(page) == [((0, 1, 2), (12, 13))]


def test_an_idle_tab_follows_and_a_conflict_keeps_both(tab):
    one, other = tab(EMPTY), tab()
    for writer, follower, cells in (one, other, (0, 1)), (other, one, (12, 13)):
        draw(writer, *cells)
        text = settled(writer).evaluate("editor.drafts.current.text")
        until(follower, "text => editor.drafts.current.text === text", text)
    both = (0, 1), (12, 13)
    assert stored_regions(one) == [both]
    one.evaluate("window.held = []")
    draw(one, 24, 25)
    draw(other, 34, 35)
    assert stored_regions(other) == [(*both, (34, 35))]
    one.evaluate("held.forEach((send) => send()); held = null")
    says(one, "Both versions are kept")
    draw(one, 25, 26)
    assert stored_regions(one) == [(*both, (24, 25, 26)), (*both, (34, 35))]
    other.reload()
    assert regions(other) == (*both, (34, 35))


def test_full_storage_is_said_at_once_and_the_draft_is_kept_when_there_is_room(tab):
    page = tab(f"#edit/p={link_data(SMALL)}")
    page.evaluate("address => location.assign(address)", EMPTY)
    until(page, "location.hash === '#edit' && editor.drafts.current")
    settled(page).evaluate(FULL)
    draw(page, 0, 1)
    says(page, "storage is full")
    assert downloaded(page, "Save to a file")[1].regions == ((0, 1),)
    page.on("dialog", lambda question: question.accept())
    for button in "Drafts", "Discard", "Delete for good":
        press(page, button)
    says(page, "being kept again")
    assert stored_regions(page) == [((0, 1),)]


def test_without_storage_a_draft_lasts_through_a_test(tab):
    page = tab(EMPTY, DENIED)
    says(page, "no storage")
    draw(page, 0, 1)
    press(page, "Test")
    page.locator("#up").tap()
    assert regions(page) == ((0, 1),)
    press(page, "Drafts")
    expect(page.locator("dialog li")).to_contain_text("not stored")


def test_the_first_stored_format_opens_and_unreadable_drafts_stay_as_they_are(tab):
    sample = json.loads((SAMPLES / "browser-drafts-v1.json").read_text(encoding="utf-8"))
    [row] = sample["drafts"]
    later = row | {"name": "later", "title": "Later", "text": '{"version": 99}', "saved": 4e12}
    damaged = row | {"name": "damaged", "title": "Damaged", "text": row["text"][:99]}
    page = tab("#puzzles")
    page.evaluate(TABLE, [row, later, damaged])
    page = tab()
    says(page, "a later release")
    press(page, "Drafts")
    page.get_by_text("Damaged").tap()
    expect(page.locator(".outcome")).to_contain_text("This draft is damaged")
    page.evaluate("items => Object.assign(localStorage, items)", sample["localStorage"])
    page.reload()
    draft = shown(page)
    assert (draft.design.puzzle.regions, draft.aims.level) == (((0, 1, 2), (12, 13)), "hard")
    assert (draft.design.puzzle.title, len(draft.past)) == ("Sketch", 3)
    rows = page.evaluate(TABLE, [])
    assert (len(rows), later in rows, damaged in rows) == (3, True, True)


def test_the_list_opens_saves_copies_and_discards(tab, tmp_path):
    design = Design(replace(SMALL, title=MARKUP), mask_of(SMALL_STARS), locked=0b11)
    path = tmp_path / "mine.json"
    path.write_text(to_native(design.to_save(), design=True), encoding="utf-16")
    page = tab(EMPTY)
    press(page, "Drafts")
    page.locator("[type=file]").set_input_files(path)
    expect(page.locator("dialog.draft-sheet")).to_have_count(0, timeout=60_000)
    assert shown(page).design == design
    press(page, "Drafts")
    assert Design.opened(downloaded(page, "Save to a file")[1]) == design
    press(page, "Copy")
    says(page, "This is a copy")
    expect(page.locator("dialog.draft-sheet")).to_have_count(0, timeout=60_000)
    press(page, "Drafts")
    titles = page.locator("dialog .sheet-body > ul b")
    expect(titles).to_have_text([f"{MARKUP} (copy)", MARKUP, "Untitled"])
    press(page, "Discard")
    expect(titles).to_have_text([MARKUP, "Untitled"])
    assert regions(page) == ()
    page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8") + ";0")
    assert page.evaluate(VIOLATIONS) == []
    press(page, "Bring it back")
    expect(titles).to_have_count(3)
    titles.first.tap()
    expect(page.locator("dialog.draft-sheet")).to_have_count(0, timeout=60_000)
    assert shown(page).design == replace(design, puzzle=replace(SMALL, title=f"{MARKUP} (copy)"))


def test_a_file_that_could_be_two_games_is_asked_about(tab, tmp_path):
    (tmp_path / "grid.txt").write_text("..#..\n.....\n#...#\n.....\n..#..\n", encoding="utf-8")
    page = tab(EMPTY)
    press(page, "Drafts")
    page.locator("[type=file]").set_input_files(tmp_path / "grid.txt")
    press(page, "Akari")
    until(page, "editor.drafts.current.game === 'Akari'")
    assert len(shown(page).design.puzzle.board) == 25


def test_a_copy_of_a_puzzle_hides_its_answer_until_it_is_asked_for(tab):
    page = tab(f"#edit/p={link_data(SMALL)}")
    button = page.get_by_role("button", name="Solution")
    expect(button).to_have_attribute("aria-pressed", "false")
    button.tap()
    expect(button).to_have_attribute("aria-pressed", "true")


def test_a_test_play_leaves_no_trace_and_returns_to_the_draft(tab):
    page = tab(f"#edit/p={link_data(SMALL)}")
    press(page, "Erase")
    before = settled(page).evaluate("[editor.drafts.current.text, editor.parts.toolEvents]")
    press(page, "Test")
    page.locator("#close").tap()
    tap_cells(page, SMALL_STARS)
    press(page, "Back to the editor")
    assert settled(page).evaluate("[editor.drafts.current.text, editor.parts.toolEvents]") == before
    assert page.evaluate("Object.keys(localStorage)") == ["starbattle3d-options"]


def test_share_gives_links_and_a_file_that_the_desktop_reads(tab, site):
    page = tab(f"#edit/p={link_data(SMALL)}", "navigator.share = async (it) => (window.sent = it)")
    press(page, "Share")
    expect(page.locator("dialog .verdict")).to_contain_text("Unique: easy", timeout=60_000)
    page.get_by_label("Title").fill(MARKUP)
    titled = replace(SMALL, title=MARKUP)
    link = f"{site}#p={link_data(titled)}"
    expect(page.get_by_label("Link", exact=True)).to_have_value(link, timeout=60_000)
    expect(page.get_by_label("puzz.link link")).to_have_value(SMALL_LINK)
    page.evaluate("window.clipboard = navigator.clipboard; clipboard.writeText = Promise.reject; 0")
    press(page, "Copy")
    assert page.evaluate("clipboard.readText()") == link
    press(page, "Send the link…")
    assert page.evaluate("sent") == {"title": MARKUP, "url": link}
    name, saved = downloaded(page, "Save the puzzle's file")
    assert (replace(saved, difficulty=None, score=None), saved.difficulty) == (titled, "easy")
    assert name.removesuffix(".json").replace("-", "").isalnum()
    page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8") + ";0")
    assert page.evaluate(VIOLATIONS) == []


def test_a_puzzle_that_is_not_unique_is_shared_only_after_a_warning(tab):
    page = tab(EMPTY)
    press(page, "Share")
    expect(page.locator("dialog .verdict")).to_contain_text("is not unique", timeout=60_000)
    expect(page.get_by_label("Link", exact=True)).to_have_count(0)
    press(page, "Share anyway")
    assert "#p=" in page.get_by_label("Link", exact=True).input_value()
