import os
from dataclasses import replace

import pytest

from starbattle3d import OutOfTimeError, PuzzleError, book, generate, load, make_board, save
from starbattle3d.exporting.paper.book import making
from starbattle3d.exporting.paper.book.gathering import Gatherer
from starbattle3d.exporting.paper.book.manuscript import read_manuscript
from starbattle3d.formats import ReadOptions
from starbattle3d.formats.tour import tour
from starbattle3d.support.budget import Budget
from tests.support import ROOT, ROWS_AS_REGIONS, SMALL_TEXT

GOOD = 'title = "Étoiles"\n[[chapter]]\npuzzles = ["tour-01"]\n'
SECOND = GOOD + "[[chapter]]\n"


def gathered(source, text=None, warn=pytest.fail):
    if text is not None:
        source.write_text(text, encoding="utf-8")
    gatherer = Gatherer(source.parent, ReadOptions(warn=warn), Budget(600), lambda *_: None)
    chapters = gatherer.gather(read_manuscript(source), lambda: None)
    return [entry for chapter in chapters for entry in chapter]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD + "text = oops\n", "not valid TOML.*line 4.*Put text in quotes"),
        (GOOD + 'text = "One\nTwo"', 'line 4.*between """'),
        ("colour = True\n" + GOOD, "line 1.*small letters"),
        (SECOND + "generate = {size = 5,\ncount = 2}", "line 5.*on one line"),
        ("title = 'T'\n[chapter]\n[chapter]", "line 3.*double brackets"),
        (r"{\rtf1\ansi title}", "plain text"),
        (GOOD + 'text = """open\n', "line 4"),
        (GOOD + "text = “curly”\n", "line 4.*straight quotes"),
        (SECOND + 'puzzles = ["mine\\one.json"]', "line 5.*/ in place"),
        (GOOD + "text =\N{NO-BREAK SPACE}'A'", "line 4.*no-break space"),
        ("titel = 'T'", "`titel`.*Did you mean title"),
        ("title = 3", "`title` must be text"),
        ("author = 'A'", "`title` is missing"),
        ("title = 'T'", "no chapter"),
        ("title = 'T'\nchapter = [1]", "chapter 1: expected a table"),
        ("paper = '6x9'\n" + GOOD, "`paper`: '6x9'"),
        ("colour = 'yes'\n" + GOOD, "`colour` must be true or false"),
        (GOOD + "paper = 'a4'", "chapter 1: .*`paper`.*above the first"),
        (SECOND, "chapter 2: it has no puzzles"),
        (SECOND + "puzzle = []", "chapter 2: .*`puzzle`.*Did you mean puzzles"),
        (SECOND + "puzzles = [26]", "chapter 2: each of `puzzles`"),
        (SECOND + "puzzles = ['none/*.json']", r"chapter 2: `puzzles`: no file.*none/\*.json"),
        (SECOND + "puzzles = ['tour-1']", "chapter 2: `puzzles`: tour-1: .*Did you mean"),
        (SECOND + "puzzles = ['-']", "chapter 2: `puzzles`: there is no file -"),
        (SECOND + "puzzles = ['rows.txt']", "chapter 2: .*rows.txt has several solutions"),
        (SECOND + "generate = {size = 5, cont = 2}", "chapter 2: `generate`: .*mean count"),
        (SECOND + "generate = {size = 5, count = 0}", "`count` must be more than 0"),
        (SECOND + "generate = {size = 5, count = true}", "`count` must be a whole number"),
        (SECOND + "generate = {size = 5, timeout = nan}", "`timeout` must be more than 0"),
        (SECOND + "generate = {size = 5, difficulty = 'ok'}", "`difficulty` must be easy"),
        (SECOND + "generate = {size = 5, game = 'chess'}", "`game`: there is no game"),
        (SECOND + "generate = {size = 5, game = 'akari', stars = 2}", "Akari has no stars"),
        (SECOND + "generate = {geometry = 'cub-4'}", "chapter 2: `generate`: .*mean cube-4"),
        (SECOND + "generate = {rows = 5}", "`rows` with `columns`"),
        (SECOND + "generate = {size = 25, count = 1000}", "at most 1,000 puzzles"),
        (SECOND + "generate = {size = 25, count = 1000000}", "at most 1,000 puzzles"),
        (SECOND + "generate = {size = 4, count = 200, jobs = 1}", "no more puzzles"),
    ],
)
def test_a_fault_is_named_and_the_old_book_stays(tmp_path, text, message):
    source, target = tmp_path / "book.toml", tmp_path / "book.pdf"
    source.write_text(text, encoding="utf-8")
    (tmp_path / "rows.txt").write_text(ROWS_AS_REGIONS)
    target.write_bytes(b"old")
    with pytest.raises(PuzzleError, match=f"book.toml: .*{message}"):
        book(source, target)
    assert target.read_bytes() == b"old"


def test_a_cancelled_book_is_not_written(tmp_path):
    (source := tmp_path / "book.toml").write_text(GOOD, encoding="utf-8")
    budget = Budget()

    def report(doing, done, total):
        if doing == "Setting the pages":
            budget.cancel()

    with pytest.raises(OutOfTimeError):
        making.make_book(source, tmp_path / "b.pdf", ReadOptions(), budget=budget, report=report)
    assert list(tmp_path.glob("*.p*")) == []


def test_the_output_never_replaces_an_input(tmp_path):
    (source := tmp_path / "book.toml").write_text(SECOND + "puzzles = 'p.*'", encoding="utf-8")
    (tmp_path / "p.pdf").write_text(SMALL_TEXT)
    os.link(source, tmp_path / "link.pdf")
    for name in "p.pdf", "link.pdf":
        with pytest.raises(PuzzleError, match="one of the inputs"):
            book(source, tmp_path / name)
    with pytest.raises(PuzzleError, match=r"must end in \.pdf"):
        book(source, source)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding, newline):
    text = GOOD + 'text = """\nOne\nline.\n \nTwo."""\n'
    (source := tmp_path / "book.toml").write_text(text, encoding=encoding, newline=newline)
    manuscript = read_manuscript(source)
    assert manuscript.title == "Étoiles"
    assert manuscript.chapters[0].paragraphs == ["One line.", "Two."]


def test_paths_start_at_the_file_and_patterns_sort_naturally(tmp_path, monkeypatch):
    folder = tmp_path / "[draft]"
    for number in 10, 2, 1:
        puzzle = replace(load(f"tour-{number:02}"), title=str(number))
        save(puzzle, folder / "mine" / f"p{number}.json")
    (tmp_path / "tour-05").write_text(SMALL_TEXT)
    monkeypatch.chdir(tmp_path)
    text = 'title = "T"\n[[chapter]]\npuzzles = ["mine/*.json", "tour-05"]'
    entries = gathered(folder / "book.toml", text)
    assert [entry.puzzle.title for entry in entries] == ["1", "2", "10", "Toadstool"]


def test_generating_takes_the_usual_settings_and_never_repeats(tmp_path):
    table = "generate = {game = 'akari', size = 5, wall-share = '30%', count = 2, jobs = 1}\n"
    first = generate("akari", make_board("square:size=5"), seed=1, wall_share=0.3)
    entries = gathered(tmp_path / "b.toml", 'title = "T"\n' + f"[[chapter]]\n{table}" * 2)
    assert entries[0].puzzle.identity == first.identity
    assert [entry.number for entry in entries] == [1, 2, 3, 4]
    assert len({entry.puzzle.identity for entry in entries}) == 4


def test_a_chapters_game_and_stars_hold_for_what_it_generates(tmp_path):
    text = """title = "T"
    [[chapter]]
    game = "akari"
    generate = [{size = 5}, {size = 5, game = "star-battle"}]
    [[chapter]]
    stars = 1
    generate = [{size = 10}, {size = 5, game = "akari"}]"""
    puzzles = [entry.puzzle for entry in gathered(tmp_path / "b.toml", text)]
    assert [puzzle.game for puzzle in puzzles] == ["akari", "star-battle", "star-battle", "akari"]
    assert puzzles[2].star_number == 1


def test_a_repeat_and_small_cells_get_warnings(tmp_path):
    text = 'title = "T"\npaper = "a6"\n[[chapter]]\npuzzles = ["square-14-001", "square-14-001"]'
    (source := tmp_path / "book.toml").write_text(text)
    with pytest.warns(UserWarning, match="puzzle") as warned:
        book(source, tmp_path / "book.pdf")
    repeat, small, _ = (str(warning.message) for warning in warned)
    assert repeat == "puzzle 2 (square-14-001) is the same as puzzle 1"
    assert small.startswith("puzzle 1 (square-14-001) has cells only")


def test_the_example_book_is_the_tour():
    chapters = read_manuscript(ROOT / "books" / "tour.toml").chapters
    assert [id for chapter in chapters for id in chapter.sources] == [e.id for e in tour()]
