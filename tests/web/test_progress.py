"""The page's stored progress: its versions, its file, and what other pages may do to it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from starbattle3d.exporting.html import page_of
from tests.support import SAMPLES, SMALL_STARS, SMALL_TEXT, read_one
from tests.web.playing import expose

PUZZLE = read_one(SMALL_TEXT)
FIRST_KEY, KEY = f"starbattle3d:{PUZZLE.identity}", f"starbattle3d:progress:{PUZZLE.identity}"
NAMES = ["progressOf", "exportProgress", "importProgress", "Progress"]


def sample(name):
    return (SAMPLES / f"browser-{name}.json").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def tab(browser, tmp_path_factory):
    path = tmp_path_factory.mktemp("progress") / "page.html"
    path.write_text(page_of([PUZZLE])[0], encoding="utf-8")
    context = browser.new_context(viewport={"width": 200, "height": 320}, reduced_motion="reduce")
    page = context.new_page()
    page.goto(path.as_uri())
    page.locator("#status:not(:empty)").wait_for()
    expose(page, ["storage/local", "play/notes", "storage/records", "storage/progress"], NAMES)
    yield page
    context.close()


def reopen(page, items):
    """Open the puzzle afresh in a browser that has stored only these items."""
    page.evaluate(
        """items => {
            localStorage.clear();
            for (const item of Object.entries(items)) localStorage.setItem(...item);
            player.options.greeted = [player.puzzle.writing.game];
            player.open(player.puzzle);
        }""",
        items,
    )


def progress(page):
    return page.evaluate("identity => progressOf(identity)", PUZZLE.identity)


def stars(page):
    return sorted(page.evaluate("[...player.play.placed]"))


def place(page, *cells):
    page.evaluate(
        "cs => cs.forEach(cell => player.handle({type: 'Clicked', cell, click: 'primary'}))", cells
    )


def test_the_sample_of_version_2_opens_whole(tab):
    reopen(tab, {KEY: sample("v2")})
    assert stars(tab) == [1, 9]
    assert tab.evaluate("[player.play.notes.size, player.play.triedIn(9), player.play.hints]") == [
        5,
        1,
        1,
    ]
    assert tab.text_content("#status") == "Trial · Pinned: 1 line needs no more stars"
    assert progress(tab)["completion"] == "helped"
    tab.evaluate("for (let i = 0; i < 5; i++) player.give('undo')")
    assert tab.text_content("#card-text") == "Solved in 1:15, with 2 hints."


def test_how_far_a_puzzle_has_been_played(tab):
    reopen(tab, {})
    assert progress(tab) is None
    place(tab, SMALL_STARS[0])
    assert progress(tab)["completion"] == "begun"
    tab.evaluate("player.hint()")
    place(tab, *SMALL_STARS[1:])
    assert (progress(tab)["completion"], progress(tab)["best"]) == ("helped", None)
    for seconds in 90, 70:
        tab.evaluate("seconds => { player.play.restart(); player.play.seconds = seconds }", seconds)
        place(tab, *SMALL_STARS)
    assert (progress(tab)["completion"], int(progress(tab)["best"])) == ("solved", 70)
    assert tab.text_content("#card-text").endswith("new best time: the old one was 1:30.")
    reopen(tab, {FIRST_KEY: sample("v1-restarted")})
    assert (progress(tab)["completion"], progress(tab)["best"]) == ("solved", 75)


def test_progress_of_the_first_release_is_migrated_once_and_left_as_it_was(tab):
    reopen(tab, {FIRST_KEY: sample("v1")})
    place(tab, 12)
    assert tab.evaluate("key => localStorage[key]", FIRST_KEY) == sample("v1")
    reopen(tab, tab.evaluate("({...localStorage})"))
    assert (stars(tab), tab.evaluate("player.play.seconds >= 75")) == ([1, 12], True)


def test_a_damaged_record_is_put_aside(tab):
    reopen(tab, {KEY: sample("v2")[:90]})
    place(tab, 1)
    assert sample("v2")[:90] in tab.evaluate("Object.values(localStorage)")


MERGE_EACH = """games => games.map(([shared, ...own]) => {
    const state = ({placed, crossed}) => [placed, crossed].map(spots => [...spots].sort());
    const {puzzle, play: {constructor: Play}} = player;
    const open = () => new Play(puzzle, {progress: new Progress(puzzle)});
    const solves = play => play.solves.map(solve => solve.seconds);
    const devices = own.map((moves, device) => {
        localStorage.clear();
        const play = open();
        for (const [name, ...rest] of [...shared, ...moves]) {
            play.seconds += 1 + device;
            if (name === "solve") play.make(new Set(rest), new Set());
            else play[name](...rest);
        }
        play.save();
        return {file: exportProgress(), end: state(play), solves: solves(play)};
    });
    localStorage.clear();
    for (const {file} of devices) importProgress(file);
    const once = exportProgress();
    for (const {file} of devices) importProgress(file);
    const grew = exportProgress() !== once, play = open();
    const offered = [play, ...(play.otherRecords.length ? [play.otherPlay] : [])].map(state);
    const passed = [];
    play.save = () => {};
    for (; play.historyIndex; play.undo()) passed.push(state(play));
    const lostSolves = devices.flatMap(d => d.solves).filter(s => !solves(play).includes(s));
    return {ends: devices.map(d => d.end), offered, passed, lostSolves, grew};
})"""


def test_merging_files_offers_both_positions_unless_one_continues_the_other(tab):
    random = Random(4)
    moves = [["click", cell, kind, -1] for cell in range(4) for kind in range(2)]
    moves += [["undo"], ["restart"], ["beginTrial"], ["discardTrial"], ["solve", *SMALL_STARS]]
    games = [
        [random.choices(moves, k=random.choice([0, 2, 9])) for _ in range(3)] for _ in range(60)
    ]
    results = tab.evaluate(MERGE_EACH, games)
    assert {len(result["offered"]) for result in results} == {1, 2}
    for game, result in zip(games, results, strict=True):
        assert (result["lostSolves"], result["grew"]) == ([], False), game
        assert result["offered"][0] in result["ends"], game
        if len(result["offered"]) == 2:
            assert result["offered"] == result["ends"], game
            assert all(game[1:]) or ["undo"] in game[1] + game[2], game
        for end in result["ends"]:
            held = all(
                {*part} <= {*whole} for part, whole in zip(end, result["offered"][0], strict=True)
            )
            assert held or end in result["offered"] + result["passed"], game


@pytest.mark.parametrize("swaps", [1, 2])
def test_the_player_chooses_between_loaded_and_stored_progress(tab, swaps):
    reopen(tab, {})
    place(tab, 9)
    file = tab.evaluate("exportProgress()")
    reopen(tab, {})
    place(tab, 1)
    assert tab.evaluate("file => importProgress(file)", file) == {"count": 1, "disputed": 1}
    # Both outlast a reload, and a move to another browser.
    both = tab.evaluate("exportProgress()")
    reopen(tab, {})
    tab.evaluate("file => importProgress(file)", both)
    reopen(tab, tab.evaluate("({...localStorage})"))
    for label in ["Show the other"] * swaps + ["Keep this one"]:
        tab.get_by_role("button", name=label).dispatch_event("click")
    reopen(tab, tab.evaluate("({...localStorage})"))
    assert stars(tab) == [9 if swaps == 1 else 1]
    expect(tab.locator("#card")).to_be_hidden()


FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; )
        try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
}"""
DENY_STORAGE = """() => void Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") }
})"""


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(FILL_STORAGE, "is full"), (DENY_STORAGE, "no storage")],
    ids=["full", "none"],
)
def test_a_browser_that_keeps_nothing_says_so_and_saves_the_latest_move(visit, tab, spoil, cause):
    page = visit(PUZZLE)
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true } }")
    place(page, 1)
    assert page.evaluate("window.asked")
    page.evaluate(spoil)
    place(page, 9, 12, 15)
    page.evaluate("player.give('undo'); player.open(player.puzzle)")
    expect(page.locator("#card-text")).to_contain_text(cause)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save progress").click()
    reopen(tab, {})
    tab.evaluate("file => importProgress(file)", saved.value.path().read_text())
    tab.evaluate("player.catchUp()")
    assert stars(tab) == stars(page) == [1, 9, 12]


def test_a_file_carries_both_versions_to_another_browser(tab):
    other = "0123456789abcdef0123"
    reopen(tab, {KEY: sample("v2"), f"starbattle3d:{other}": sample("v1")})
    file = tab.evaluate("exportProgress()")
    reopen(tab, {})
    assert tab.evaluate("file => importProgress(file).count", f"\N{BYTE ORDER MARK}{file}\r\n") == 2
    tab.evaluate("player.catchUp()")
    assert stars(tab) == [1, 9]
    assert tab.evaluate("identity => progressOf(identity).seconds", other) == 75


def test_a_bad_file_is_refused_and_changes_nothing(tab):
    good = {"format": "starbattle3d-browser-progress", "version": 2}
    record = json.loads(sample("v2"))
    damages = [
        {"made": 99},
        {"history": [[["x"], []]], "made": 0},
        {"solves": [None]},
        {"hints": -1},
    ]
    files = [
        ("", "not a whole file"),
        (sample("v1"), "not a whole file"),
        (json.dumps(good | {"puzzles": {}})[:-3], "not a whole file"),
        (json.dumps(good | {"version": 3}), "newer version"),
        (json.dumps(good | {"puzzles": []}), "no list of puzzles"),
        (json.dumps(good | {"puzzles": {"a b": record}}), "puzzle 1 in this file is damaged"),
        *(
            (
                json.dumps(good | {"puzzles": {"a" * 20: record, "b" * 20: record | damage}}),
                "puzzle 2",
            )
            for damage in damages
        ),
    ]
    reopen(tab, {})
    for text, reason in files:
        attempt = "text => { try { importProgress(text) } catch (error) { return error.message } }"
        assert reason in tab.evaluate(attempt, text)
        assert tab.evaluate("localStorage.length") == 0


def test_two_tabs_share_notes_trials_and_hints(visit):
    # A tab saves as it closes, so this test must not share its storage with the next.
    tab = visit(PUZZLE)
    reopen(tab, {})
    second = tab.context.new_page()
    second.goto(tab.url)
    second.locator("#status:not(:empty)").wait_for()
    for key in "h", "t", "w", "Space":
        second.keyboard.press(key)
    expect(tab.locator("#status")).to_have_text("Trial · 1 of 5 stars")
    assert tab.evaluate("player.play.hints") == 1
    tab.keyboard.press("Shift+X")
    expect(second.locator("#status")).to_have_text("0 of 5 stars")
    assert second.evaluate("player.play.crossed.has(player.cursor)")


def test_a_guide_judges_moves_and_nothing_is_stored(tab):
    reopen(tab, {})
    tab.evaluate(
        """right => {
            const run = () => { window.asked = true };
            player.successActions = () => [{label: "Next puzzle", run}];
            player.open(player.puzzle, {
                begin: play => play.settle(new Set([right[0]]), new Set()),
                judge: (play, asked) =>
                    [...asked[0]].every(s => right.includes(s)) ? asked : play.position(),
            });
        }""",
        list(SMALL_STARS),
    )
    place(tab, 0, SMALL_STARS[1])
    assert stars(tab) == sorted(SMALL_STARS[:2])
    tab.evaluate("player.give('undo'); player.give('undo')")
    assert stars(tab) == [SMALL_STARS[0]]
    place(tab, *SMALL_STARS[1:])
    tab.get_by_role("button", name="Next puzzle").dispatch_event("click")
    assert tab.evaluate("[window.asked, Object.keys(localStorage)]") == [True, []]
