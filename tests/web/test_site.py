"""A site and a set, played by touch at the size of a phone."""

import datetime
import json
import shutil
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from starbattle3d.cli import main
from starbattle3d.exporting import paper
from starbattle3d.exporting.html import page_of
from starbattle3d.exporting.html.packing import inflated
from starbattle3d.exporting.site import Site, SiteFolder, contents
from starbattle3d.formats import library, numbered, to_native
from starbattle3d.formats.native import from_record
from starbattle3d.formats.tour import tour
from starbattle3d.session.course.syllabus import syllabus
from starbattle3d.session.daily import puzzle_of_the_day
from tests.support import SAMPLES, SMALL_STARS, SMALL_TEXT, answer, read_one
from tests.web.node import npm_package

MARKUP = '</script><img src="x" onerror="alert(1)"> $script &amp;'
SMALL = replace(read_one(SMALL_TEXT), title=MARKUP, author=MARKUP)
OTHERS = [
    next(e for e in library().values() if (e.game, e.geometry, e.difficulty) == (game, on, "easy"))
    for game, on in [("star-battle", "cube-4"), ("akari", "square-6"), ("moonlight", "square-6")]
]
FIRST, SECOND = f"p-{SMALL.identity[:10]}", OTHERS[0].id
UPRIGHT, SIDEWAYS = {"width": 375, "height": 667}, {"width": 667, "height": 375}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The folder is made by the command, with workers. Its name needs escaping in an address."""
    root = tmp_path_factory.mktemp("host")
    (root / "small.json").write_text(to_native(SMALL), encoding="utf-8")
    sources = [str(root / "small.json"), *(entry.id for entry in OTHERS)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(contents, "_FEWEST_FOR_WORKERS", 1)
        assert main(["site", *sources, "-o", str(root / "my puzzles")]) == 0
    return root / "my puzzles"


@pytest.fixture
def hosted(folder):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/my%20puzzles/"
        server.shutdown()


@pytest.fixture
def phone(browser):
    """Opens an address on a new phone. An error, or a request outside its folder, is a fault."""
    contexts, faults = [], []

    def open_page(address, viewport=UPRIGHT, **options):
        options |= {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(viewport=viewport, **options))
        own, page = address.partition("#")[0].rpartition("/")[0], contexts[-1].new_page()
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        contexts[-1].on(
            "console", lambda note: "Security" in note.text and faults.append(note.text)
        )
        contexts[-1].on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def tile(page, address):
    return page.locator(f'.tile .face[href="#{address}"]')


def tap_cells(page, cells, times=2):
    """With one button, the first tap marks a cell and the second places a star."""
    for cell in cells:
        point = page.evaluate(
            """cell => {
                player.view.reveal(cell);
                const [x, y] = player.view.locate(cell);
                const { left, top } = player.view.canvas.getBoundingClientRect();
                return [x + left, y + top];
            }""",
            cell,
        )
        for _ in range(times):
            page.touchscreen.tap(*point)


def showing(page, name):
    expect(page.locator("#name")).to_have_text(name)
    expect(page.locator("#board")).to_be_visible()


@pytest.mark.parametrize("place", ["folder", "host"])
def test_from_the_gallery_to_a_solved_puzzle_and_back(phone, folder, hosted, place):
    address = hosted if place == "host" else (folder / "index.html").as_uri()
    page = phone(address, SIDEWAYS if place == "host" else UPRIGHT)
    expect(tile(page, FIRST).locator("b")).to_have_text(f"1. {MARKUP}")
    expect(tile(page, SECOND)).to_contain_text("Easy")
    tile(page, FIRST).scroll_into_view_if_needed()
    expect(tile(page, FIRST).locator("img")).to_have_js_property("naturalWidth", 176)
    assert page.evaluate("document.documentElement.scrollWidth <= screen.width")
    loaded = []
    page.on("request", lambda r: ".js?" in r.url and loaded.append(r.url.split("/")[-2]))
    tile(page, FIRST).tap()
    showing(page, f"1. {MARKUP}")
    assert loaded == ["puzzles", "boards"]
    tap_cells(page, SMALL_STARS[:2])
    page.tap("#up")
    expect(tile(page, FIRST)).to_contain_text("Begun")
    page.get_by_role("link", name="Continue").tap()
    showing(page, f"1. {MARKUP}")
    tap_cells(page, SMALL_STARS[2:])
    page.get_by_role("button", name="Next puzzle").tap()
    showing(page, "2. Cube")
    page.go_back()
    expect(page.locator("#card-title")).to_have_text("Solved!")
    page.go_back()
    expect(tile(page, FIRST)).to_contain_text("Solved")
    expect(page.locator(".bar")).to_contain_text("1 of 4 solved")


def test_a_set_follows_its_address_and_continues_where_it_was(phone, tmp_path):
    puzzles = [SMALL, OTHERS[0].load(), library()["cube-4-002"].load()]
    text = page_of(puzzles, hints=False)[0]
    assert text.count('data-part="boards/') == 2
    (tmp_path / "set.html").write_text(text, encoding="utf-8")
    address = (tmp_path / "set.html").as_uri()
    page = phone(f"{address}#3")
    showing(page, "3. Cube")
    page.goto(f"{address}#9")
    expect(page.get_by_role("alert")).to_contain_text("nothing at “9”")
    page.goto(f"{address}#2")
    showing(page, "2. Cube")
    page.go_back()
    page.go_back()
    showing(page, "3. Cube")
    page.go_forward()
    page.go_forward()
    showing(page, "2. Cube")
    page.tap("#next_view")
    tap_cells(page, answer(puzzles[1])[:1])
    view = page.evaluate("player.view.zoom(1.5), player.view.state")
    page.goto("about:blank")
    page.goto(address)
    page.get_by_role("link", name="Continue").tap()
    showing(page, "2. Cube")
    assert page.evaluate("player.view.state") == view
    page.go_back()
    expect(tile(page, SECOND)).to_contain_text("Begun")
    seconds = page.evaluate("player.play.seconds")
    assert (
        page.evaluate("new Promise(done => setTimeout(() => done(player.play.seconds), 300))")
        == seconds
    )


def test_old_progress_shows_as_solved_in_another_tab_and_on_another_device(phone, hosted, tmp_path):
    first = phone(hosted)
    expect(tile(first, FIRST)).not_to_contain_text("Solved")
    old = {"version": 1, "history": [[list(SMALL_STARS), []]], "made": 1, "seconds": 75}
    stored = {f"starbattle3d:{SMALL.identity}": json.dumps(old), "starbattle3d-lessons": "rules"}
    first.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    first.context.new_page().goto(hosted)
    expect(tile(first, FIRST)).to_contain_text("Solved")
    with first.expect_download() as saved:
        first.get_by_role("button", name="Save progress").tap()
    assert json.loads(saved.value.path().read_text())["lessons"] == ["rules"]
    other = phone(hosted)
    (tmp_path / "cut.json").write_bytes(saved.value.path().read_bytes()[:-9])
    for path, outcome in (tmp_path / "cut.json", "Nothing was"), (saved.value.path(), "1 puzzle"):
        with other.expect_file_chooser() as chooser:
            other.get_by_role("button", name="Load progress").tap()
        chooser.value.set_files(path)
        expect(other.locator("#transfer-outcome")).to_contain_text(outcome)
    expect(tile(other, FIRST)).to_contain_text("Solved")
    expect(other.get_by_role("link", name="The course")).to_contain_text("1 of ")


def test_the_sheet_is_the_one_that_export_makes(phone, hosted):
    page = phone(hosted)
    page.get_by_role("link", name="Print 2. Cube").tap()
    (expected,) = paper.compose([OTHERS[0].load()], paper.Printing()).pages
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as SVG").tap()
    assert saved.value.path().read_text(encoding="utf-8") == expected.svg()
    for size in "A4", "Letter":
        assert page.pdf(format=size).count(b"/Type /Page\n") == 1


def test_a_missing_file_is_named(phone, folder, tmp_path):
    shutil.copy(folder / "index.html", tmp_path)
    page = phone((tmp_path / "index.html").as_uri() + "#2")
    expect(page.get_by_role("alert")).to_contain_text(f"puzzles/{SECOND}.js did not load")


def test_the_librarys_gallery_has_boards_then_levels_and_the_windows_daily_puzzle(phone, tmp_path):
    SiteFolder(tmp_path).write(Site().completed({}))
    page = phone((tmp_path / "index.html").as_uri(), timezone_id="Pacific/Auckland")
    page.get_by_role("link", name="Akari", exact=True).tap()
    tile(page, "board/akari/cube-4").tap()
    shelf = [e for e in library().values() if (e.game, e.geometry) == ("akari", "cube-4")]
    expect(page.locator(".tile")).to_have_count(sum(entry.shelved for entry in shelf))
    expect(page.locator("#gallery h2").first).to_contain_text("Easy")
    for number in range(6):
        day = datetime.date(2027, 1, 1) + datetime.timedelta(number * 101)
        # It is still the day before in UTC.
        page.clock.set_fixed_time(f"{day}T02:00:00+12:00")
        page.evaluate("address => { location.hash = address }", f"puzzles/{number}")
        daily = page.get_by_role("link", name="Today's puzzle")
        expect(daily).to_have_attribute("href", f"#{puzzle_of_the_day(day).id}")


def test_a_board_has_a_shelf_for_each_rule_and_names_it(phone, tmp_path):
    SiteFolder(tmp_path).write(Site().completed({}))
    page = phone((tmp_path / "index.html").as_uri())
    tile(page, "board/star-battle/square-10").tap()
    expect(page.locator("[aria-current]")).to_have_text("2 stars per line and region")
    page.get_by_role("link", name="2 stars per line, 1 per region").tap()
    assert page.url.endswith("#board/star-battle/square-10/2-1")
    puzzles = (e.load() for e in numbered("star-battle") if e.geometry == "square-10")
    count = sum(len(puzzle.regions) == 20 for puzzle in puzzles)
    expect(page.locator(".tile")).to_have_count(count)


def test_a_retired_puzzle_is_not_listed_but_its_id_opens_it(phone, tmp_path):
    retired, site = library()["square-6-001"], Site()
    SiteFolder(tmp_path).write(
        site.completed(
            contents._files([retired], hints=False, engine=False, printing=paper.Printing()).files
        )
    )
    page = phone(f"{(tmp_path / 'index.html').as_uri()}#{retired.id}")
    expect(page.locator("#name")).to_contain_text(f"{retired.number}. ")
    page.tap("#more")
    page.get_by_role("button", name="More like this").tap()
    expect(tile(page, numbered("star-battle")[0].id)).to_be_visible()
    expect(tile(page, retired.id)).to_have_count(0)


def test_midnight_changes_the_gallerys_card_and_not_the_puzzle_in_play(phone, hosted):
    page = phone(hosted, timezone_id="UTC")
    card = page.get_by_role("link", name="Today's puzzle")
    # The day's number is a multiple of four, so it is the turn of the first of the four puzzles.
    page.clock.set_fixed_time("2027-01-03T23:59:00Z")
    page.goto(f"{hosted}#today")
    showing(page, f"1. {MARKUP}")
    page.clock.set_fixed_time("2027-01-04T00:01:00Z")
    page.reload()
    showing(page, f"1. {MARKUP}")
    page.goto(f"{hosted}#today")
    showing(page, "2. Cube")
    page.tap("#up")
    expect(card).to_have_attribute("href", f"#{SECOND}")
    page.clock.set_fixed_time("2027-01-05T00:01:00Z")
    expect(card).to_have_attribute("href", f"#{OTHERS[1].id}")


def test_home_is_light_and_leads_through_the_tour_in_its_order(browser, tmp_path):
    stops = tour()[:2]
    files = Site().completed(
        contents._files(stops, hints=False, engine=False, printing=paper.Printing()).files
    )
    SiteFolder(tmp_path).write(files)
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri())
        page.locator(".tile img[src]").first.wait_for(state="attached")
        wanted = page.locator("img[src]").evaluate_all("all => all.map(i => i.dataset.src)")
        entries = [library()[name.split("/")[1].split(".")[0]] for name in wanted]
        pictures = [contents.thumbnail(contents.draw(entry.load())) for entry in entries]
        # These are the page, the service worker, the manifest and the icons.
        at_the_top = [content for name, content in files.items() if "/" not in name]
        assert sum(map(len, at_the_top + pictures)) < 400_000
        page.get_by_role("link", name="The Tour").click()
        expect(page.locator(".tile")).to_have_count(len(tour()))
        tile(page, stops[0].id).click()
        expect(page.locator("#note")).to_have_text(stops[0].record["note"])
        for cell in answer(stops[0].load()):
            page.evaluate("cell => player.act(() => player.play.click(cell, 0, -1))", cell)
            expect(page.locator("#note")).to_be_hidden()
        page.get_by_role("button", name="Next puzzle").click()
        showing(page, f"2. {stops[1].record['title']}")
        page.get_by_role("link", name="Home").click()
        expect(page.get_by_role("link", name="The Tour")).to_contain_text("1 of ")


def test_a_streak_counts_the_days_in_a_row_that_have_a_solve(phone, hosted):
    page = phone(hosted, timezone_id="UTC")
    card = page.get_by_role("link", name="Today's puzzle")
    # The four puzzles take turns from 3 January. Nothing is solved on the third.
    identities = [SMALL.identity, *(entry.identity for entry in OTHERS)]
    blank = {"version": 2, "history": [], "made": 0, "seconds": 0, "hints": 0, "played": 1}
    for identity, day in zip(identities[:3], (2, 4, 5), strict=True):
        solves = [{"seconds": 9, "hints": 0, "day": f"2027-01-0{day}"}]
        record = json.dumps(blank | {"recorded": False, "solves": solves})
        stored = {f"starbattle3d:progress:{identity}": record}
        page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    for day, ending in (
        (5, "Solved · 2 days in a row"),
        (6, "Easy · 2 days in a row"),
        (7, "Solved"),
    ):
        page.clock.set_fixed_time(f"2027-01-0{day}T12:00:00Z")
        page.reload()
        assert card.text_content().endswith(ending)


# Every rule of axe-core that is on by default, its advice on best practice included.
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .map(({id, nodes}) => [id, nodes.map(node => node.target)])"""


@pytest.mark.parametrize(
    ("scheme", "viewport"), [("light", {"width": 1280, "height": 800}), ("dark", UPRIGHT)]
)
def test_axe_finds_no_violation_on_any_screen(phone, folder, scheme, viewport):
    page = phone((folder / "index.html").as_uri(), viewport, color_scheme=scheme)
    page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8") + ";0")
    screens = [
        ("#gallery h1", None),
        ("#card", f'.face[href="#{SECOND}"]'),
        ("#board", "#close"),
        ("#card-key li", "#hint"),
        ("#tray", "#notes"),
        ("#menu", "#more"),
        ("#board", "#menu-close"),
        ("#gallery h1", "#up"),
        ("#card", '[href^="#lesson/"]'),
        (".lesson", "#up"),
    ]
    for shown, way in screens:
        if way:
            page.locator(way).dispatch_event("click")
        page.locator(shown).first.wait_for()
        assert page.evaluate(VIOLATIONS) == [], way


def opened(page, address):
    """Load an address afresh. Return the identity of the puzzle in play, or the page's excuse."""
    page.goto("about:blank")
    page.goto(address)
    found = """window.player?.puzzle?.identity
        || document.querySelector("[role=alert]")?.textContent
        || document.getElementById("card-text").textContent"""
    return page.wait_for_function(f"() => {found}").json_value()


@pytest.mark.parametrize("command", ["site", "export"])
def test_a_released_number_opens_its_puzzle_or_none_after_any_rewrite(
    phone, tmp_path, monkeypatch, command
):
    """The sample was made by the first release, of square-6-030 and these Akaris' first two."""
    monkeypatch.setattr(contents, "syllabus", list)
    two, three, new, newer = (library()[f"akari-square-6-00{n}"] for n in range(1, 5))
    index = shutil.copytree(SAMPLES / "site-v1", tmp_path / "site") / "index.html"
    output, address = index.parent if command == "site" else index, index.as_uri()

    def write(*entries):
        assert main([command, *(e.id for e in entries), "--no-hints", "-o", str(output)]) == 0

    write(new, three, two)
    page = phone(address)
    assert opened(page, f"{address}#3") == three.identity
    assert page.url == f"{address}#{three.id}"
    if command == "site":
        assert not (index.parent / "puzzles/3.js").exists()
        page.goto(f"{address}#print/3")
        expect(page.get_by_role("link", name="Play")).to_have_attribute("href", f"#{three.id}")
    write(newer)
    assert "Puzzle 3 is no longer" in opened(page, f"{address}#3")
    assert "nothing at" in opened(page, f"{address}#{three.id}")
    write(newer, new, three)
    for number, entry in (3, three), (4, new), (5, newer):
        assert opened(page, f"{address}#{number}") == entry.identity
    assert "Puzzle 1 is no longer" in opened(page, f"{address}#1")


def test_a_title_stays_text_and_no_hints_leaves_no_answer(phone, tmp_path, monkeypatch):
    lessons = syllabus()[:2]
    monkeypatch.setattr(contents, "syllabus", lambda: lessons)
    puzzle, public = from_record(lessons[0].puzzle), tmp_path / "public"
    (tmp_path / "test.json").write_text(to_native(puzzle), encoding="utf-8")
    command = ["site", str(tmp_path / "test.json"), "-o", str(public), "--title", MARKUP]

    def parts():
        texts = (path.read_bytes().split(b'"')[1] for path in public.glob("*/*.js"))
        return [json.loads(inflated(text)) for text in texts]

    def answers():
        own = [part for part in parts() if part.get("identity") == puzzle.identity]
        return [part for part in own if part["solve"] or "lesson" in part]

    assert main(command) == 0
    assert len(answers()) == 2
    assert main([*command, "--no-hints"]) == 0
    assert answers() == []
    (sheet,) = (part["pages"] for part in parts() if "pages" in part)
    (blank,) = paper.compose([puzzle], paper.Printing(answers=False)).pages
    assert [page["svg"] for page in sheet] == [blank.svg()]
    page = phone((public / "index.html").as_uri())
    expect(page.locator("#gallery h1")).to_have_text(MARKUP)
    expect(page).to_have_title(MARKUP)
    expect(page.get_by_role("link", name="Learn to play")).to_contain_text("0 of 1 lesson")


def test_a_lesson_is_finished_by_touch(phone, folder):
    lesson, page = syllabus()[0], phone((folder / "index.html").as_uri())
    page.get_by_role("link", name="Learn to play").tap()
    expect(page.locator("#card-text")).to_contain_text("so tap twice on it")
    tap_cells(page, [0])
    expect(page.locator("#card-text")).to_contain_text("not what this step shows")
    assert page.evaluate("player.play.placed.size") == 0
    for task in lesson.tasks[:-1]:
        (moves,) = task.answers
        tap_cells(page, moves.place)
        tap_cells(page, moves.cross, times=1)
    tap_cells(page, sorted(set(lesson.solution) - {12, 19}))
    page.get_by_role("button", name="Next lesson").tap()
    showing(page, syllabus()[1].title)
    page.tap("#up")
    expect(page.locator(".lesson").first).to_contain_text("Done")
