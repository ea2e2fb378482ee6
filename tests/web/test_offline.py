"""A site installs, works without its host, and is replaced whole when it is written again."""

import os
import shutil
import threading
import time
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from starbattle3d.exporting.site import Site, SiteFolder, contents
from starbattle3d.exporting.site.engine_files import EngineFiles
from starbattle3d.session.course.syllabus import syllabus
from tests.support import SMALL_STARS, SMALL_TEXT, read_one
from tests.web.conftest import QUIET
from tests.web.test_site import MARKUP, OTHERS, showing

SMALL = replace(read_one(SMALL_TEXT), title="Small")
RENAMED = replace(SMALL, title="Renamed")
AKARI = replace(OTHERS[1].load(), title="Lamps")
PART = f"puzzles/p-{SMALL.identity[:10]}.js"
KEPT = """async () => {
    const cache = await caches.open(`starbattle3d ${new URL(".", location)}`);
    return (await cache.keys()).map(({url}) => url.slice(new URL(".", location).href.length));
}"""


class Host:
    """A static host, which can drop every connection, or answer every request with an error."""

    def __init__(self, root):
        self.root, self.asked, self.state, self.writes = root, [], "up", 0
        self.released = threading.Event()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                if host.state == "up":
                    super().do_GET()
                elif host.state == "failing":
                    self.send_error(503)
                elif host.state == "silent":
                    host.released.wait()

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, *puzzles, at="my site", **options):
        folder = SiteFolder(self.root / at)
        site = Site(puzzles, folder.numbers(), **options)
        list(site.make())
        folder.write(site.files, site.numbers)
        # HTTP's dates are in whole seconds. Old files are also the ones that a browser caches.
        self.writes += 1
        for name in site.files:
            os.utime(folder.path / name, (1e9 + self.writes,) * 2)
        return f"{self.address}{at.replace(' ', '%20')}/"


@pytest.fixture
def host(tmp_path, monkeypatch):
    lessons = syllabus()[:1]
    monkeypatch.setattr(contents, "syllabus", lambda: lessons)
    host = Host(tmp_path / "host")
    yield host
    host.released.set()
    host.server.shutdown()
    host.server.server_close()


@pytest.fixture
def page(browser):
    faults = []
    with browser.new_context(viewport={"width": 375, "height": 667}) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda note: "Security" in note.text and faults.append(note.text))
        yield context.new_page()
    assert not faults


def wait_until_kept(page, enough):
    """Return the names in the site's cache, once they are `enough`."""
    deadline = time.monotonic() + 30
    while not enough(names := page.evaluate(KEPT)):
        assert time.monotonic() < deadline, names
        page.wait_for_timeout(50)
    return names


def holding(*starts):
    return lambda names: "" in names and all(any(n.startswith(s) for n in names) for s in starts)


def visit_afresh(page, address):
    page.goto("about:blank")
    page.goto(address)


def place_a_star(page):
    page.evaluate("cell => player.act(() => player.play.click(cell, 0, -1))", SMALL_STARS[0])


def test_what_was_visited_works_without_the_host_from_the_very_first_visit(host, page):
    home = host.publish(SMALL, AKARI)
    page.goto(f"{home}#1")
    showing(page, "1. Small")
    wait_until_kept(page, holding(PART, "boards/"))
    for address in "print/1", f"lesson/{syllabus()[0].id}", "puzzles":
        page.goto(f"{home}#{address}")
        page.locator("body:not(.loading)").wait_for()
    wait_until_kept(page, holding("sheets/", "lessons/", "pictures/p-"))
    host.state = "down"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit_afresh(page, f"{home}index.html?from=mail#1")
    showing(page, "1. Small")
    page.goto(f"{home}#print/1")
    expect(page.locator("img.paper")).to_be_visible()
    page.goto(f"{home}#puzzles")
    expect(page.locator('.tile img[src*="/p-"]')).to_have_js_property("naturalWidth", 176)
    page.goto(f"{home}#2")
    expect(page.get_by_role("alert")).to_contain_text("not on your device yet")
    for host.state in "failing", "silent":
        visit_afresh(page, f"{home}#1")
        showing(page, "1. Small")


def test_the_next_visit_gets_the_new_edition_with_the_progress_and_keeps_it(host, page):
    home = host.publish(SMALL, AKARI)
    for number, name in (2, "Lamps"), (1, "Small"):
        page.goto(f"{home}#{number}")
        showing(page, f"{number}. {name}")
    place_a_star(page)
    old = wait_until_kept(page, holding(PART, "puzzles/akari"))
    host.publish(RENAMED, title="Second")
    visit_afresh(page, home)
    expect(page).to_have_title("Second")
    wait_until_kept(page, lambda names: holding(PART)(names) and {*names} & {*old} == {""})
    host.state = "down"
    visit_afresh(page, f"{home}#1")
    showing(page, "1. Renamed")
    assert page.evaluate("[...player.play.placed]") == SMALL_STARS[:1]


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_an_open_tab_reloads_rather_than_mix_two_editions(host, browser, service_workers):
    home = host.publish(SMALL, AKARI)
    with browser.new_context(service_workers=service_workers) as context:
        changed, removed = context.new_page(), context.new_page()
        for page in changed, removed:
            page.goto(home)
            expect(page).to_have_title("2 puzzles")
        host.publish(RENAMED)
        changed.goto(f"{home}#1")
        showing(changed, "1. Renamed")
        removed.evaluate("location.hash = 2")
        expect(removed.get_by_role("alert")).to_contain_text("Puzzle 2 is no longer")


def test_a_part_of_a_half_copied_site_is_neither_played_nor_kept(host, page):
    home, index = host.publish(RENAMED), host.root / "my site" / "index.html"
    early = index.read_bytes()
    host.publish(SMALL)
    index.write_bytes(early)
    page.goto(home)
    wait_until_kept(page, holding())
    page.goto(f"{home}#1")
    expect(page.get_by_role("alert")).to_contain_text("being updated")
    assert not holding(PART)(page.evaluate(KEPT))


def test_sites_on_one_host_and_the_publishers_own_files_are_left_alone(host, page):
    outer, inner = host.publish(SMALL), host.publish(RENAMED, at="my site/inner")
    for home in outer, inner:
        page.goto(f"{home}#1")
        wait_until_kept(page, holding(PART, "boards/"))
    (host.root / "my site" / "about.html").write_text("<title>Mine</title>")
    page.goto(f"{outer}about.html")
    expect(page).to_have_title("Mine")
    host.publish(AKARI)
    page.goto(f"{outer}#2")
    kept = wait_until_kept(page, lambda n: holding("puzzles/akari")(n) and not holding(PART)(n))
    assert not [name for name in kept if "inner" in name or "about" in name]
    host.state = "down"
    page.goto(f"{inner}#1")
    showing(page, "1. Renamed")


def test_a_loaded_engine_is_kept_whole_and_only_its_changes_are_fetched_again(host, page):
    same, old, new = (f"engine/part-{digit * 12}.zip" for digit in "abc")

    def publish(*names):
        return host.publish(SMALL, engine=EngineFiles(dict.fromkeys(names, b"zip"), {"files": {}}))

    def engine_requests():
        return [path.split("/", 2)[2] for path in host.asked if "/engine/" in path]

    page.goto(home := publish(same, old))
    wait_until_kept(page, holding())
    assert engine_requests() == []
    page.evaluate(
        "home => navigator.serviceWorker.controller.postMessage([`${home}engine/`])", home
    )
    wait_until_kept(page, holding(same, old))
    publish(same, new)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    assert old not in wait_until_kept(page, holding(same, new))
    assert engine_requests() == [same, old, new]


def test_a_puzzle_is_made_offline_after_a_first_visit_that_began_with_the_engine(
    host, page, engine_site
):
    shutil.copytree(engine_site, host.root)
    new = f"{host.address}#new/star-battle/square-6/easy"
    page.set_default_timeout(120_000)
    page.goto(new)
    page.wait_for_url("**/#p=*")
    paths = (path for path in engine_site.glob("engine/*") if path.name != "licences.txt")
    wait_until_kept(page, holding(*(f"engine/{path.name}" for path in paths)))
    host.state = "down"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit_afresh(page, new)
    page.wait_for_url("**/#p=*")
    assert len(read_one(page.url).board) == 36


def test_chromium_finds_the_site_installable(host, browser, tmp_path):
    """A private window can install nothing, so this has a profile of its own."""
    home = host.publish(SMALL, title=MARKUP)
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=shutil.which("chromium"), args=QUIET
    ) as context:
        page = context.new_page()
        page.goto(home)
        wait_until_kept(page, holding())
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = tools.send("Page.getAppManifest")
    assert found["errors"] == []
    wanted = {"name": MARKUP, "scope": home, "startUrl": f"{home}index.html"}
    assert wanted.items() <= found["manifest"].items()


def test_a_site_in_a_folder_registers_nothing_and_notices_a_new_edition(host, page):
    host.publish(SMALL)
    errors, address = [], (host.root / "my site" / "index.html").as_uri()
    page.on("console", lambda note: note.type == "error" and errors.append(note.text))
    page.goto(address)
    expect(page).to_have_title("1 puzzle")
    host.publish(RENAMED)
    page.goto(f"{address}#1")
    expect(page.get_by_role("alert")).to_contain_text("Reload the page")
    page.reload()
    showing(page, "1. Renamed")
    assert errors == page.context.service_workers == []
