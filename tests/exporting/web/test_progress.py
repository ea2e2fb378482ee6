"""The page's stored progress: its versions, its file, and what other pages may do to it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from starbattle3d.exporting.web import page_of
from tests.exporting.web.playing import expose
from tests.support import SAMPLES, SMALL_STARS, SMALL_TEXT, read_one

PUZZLE = read_one(SMALL_TEXT)
FIRST_KEY, KEY = f"starbattle3d:{PUZZLE.identity}", f"starbattle3d:progress:{PUZZLE.identity}"
NAMES = ["progressOf", "exportProgress", "importProgress"]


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
    expose(page, ["notes", "records", "progress"], NAMES)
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
    page.evaluate("cells => cells.forEach(cell => player.clickOn({cell}, 0))", cells)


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
    tab.evaluate("for (let i = 0; i < 5; i++) player.commands.undo()")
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


def test_a_page_of_the_first_release_adds_to_the_record_and_cannot_destroy_it(tab):
    def store_as_the_first_release(history):
        record = {"version": 1, "history": history, "made": len(history), "seconds": 3}
        tab.evaluate(
            "item => { localStorage.setItem(...item); player.catchUp() }",
            [FIRST_KEY, json.dumps(record)],
        )

    reopen(tab, {FIRST_KEY: sample("v1")})
    place(tab, 12)
    store_as_the_first_release([])
    assert stars(tab) == [1, 12]
    store_as_the_first_release([[[23], []]])
    place(tab, 15)
    tab.evaluate("player.open(player.puzzle)")
    assert stars(tab) == [1, 12, 15]
    tab.evaluate("for (let i = 0; i < 5; i++) player.commands.undo()")
    assert stars(tab) == [23]


def test_a_damaged_record_is_put_aside(tab):
    reopen(tab, {KEY: sample("v2")[:90]})
    place(tab, 1)
    assert sample("v2")[:90] in tab.evaluate("Object.values(localStorage)")


MERGE_EACH = """games => games.map(([shared, ...own]) => {
    const state = ({placed, crossed, notes}) =>
        JSON.stringify([placed, crossed, notes].map(s => [...s].sort()));
    const open = () => new player.play.constructor(player.puzzle);
    const solves = play => play.solves.map(solve => solve.seconds);
    const [one, other] = own.map((moves, device) => {
        localStorage.clear();
        const play = open(), states = [];
        for (const [name, ...rest] of [...shared, ...moves]) {
            play.seconds += 1 + device;
            if (name === "solve") play.make(new Set(rest), new Set());
            else play[name](...rest);
        }
        play.played = device + 1;
        play.save();
        const file = exportProgress();
        play.save = () => {};
        for (; play.made; play.undo()) states.push(state(play));
        return {file, states, solves: solves(play)};
    });
    return [[one, other], [other, one]].map(files => {
        localStorage.clear();
        for (const {file} of files) importProgress(file);
        const once = exportProgress();
        for (const {file} of files) importProgress(file);
        const play = open(), reached = [];
        const twice = exportProgress();
        play.save = () => {};
        while (play.made < play.history.length) play.redo();
        for (; play.made; play.undo()) reached.push(state(play));
        return {
            lost: [...one.states, ...other.states].filter(s => !reached.includes(s)),
            lostSolves: [...one.solves, ...other.solves].filter(s => !solves(play).includes(s)),
            grew: twice !== once,
        };
    });
})"""


def test_merging_files_loses_no_position_and_no_solve(tab):
    random = Random(4)
    moves = [["click", cell, kind, -1] for cell in range(4) for kind in range(2)]
    moves += [["undo"], ["restart"], ["beginTrial"], ["discardTrial"], ["solve", *SMALL_STARS]]
    games = [
        [random.choices(moves, k=random.choice([0, 2, 9])) for _ in range(3)] for _ in range(40)
    ]
    for game, results in zip(games, tab.evaluate(MERGE_EACH, games), strict=True):
        assert results == [{"lost": [], "lostSolves": [], "grew": False}] * 2, game


def test_a_file_carries_both_versions_to_another_browser(tab):
    other = "0123456789abcdef0123"
    reopen(tab, {KEY: sample("v2"), f"starbattle3d:{other}": sample("v1")})
    file = tab.evaluate("exportProgress()")
    reopen(tab, {})
    assert tab.evaluate("file => importProgress(file)", f"\N{BYTE ORDER MARK}{file}\r\n") == 2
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
    tab.evaluate("player.commands.undo(); player.commands.undo()")
    assert stars(tab) == [SMALL_STARS[0]]
    place(tab, *SMALL_STARS[1:])
    tab.get_by_role("button", name="Next puzzle").dispatch_event("click")
    assert tab.evaluate("[window.asked, Object.keys(localStorage)]") == [True, []]
