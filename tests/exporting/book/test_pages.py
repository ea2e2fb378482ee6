import re
from dataclasses import replace

import pytest

from starbattle3d import book, load, save
from starbattle3d.exporting.paper.book.gathering import BookPuzzle
from starbattle3d.exporting.paper.book.layout import _answer_rows
from starbattle3d.exporting.paper.book.page import page_on
from starbattle3d.exporting.paper.rendering import typeset
from starbattle3d.exporting.paper.sizes import paper_size
from starbattle3d.limits import MAX_NOTE, MAX_TITLE
from tests.exporting.book.reading import colours_of, margins_of, needs_poppler, pages_of, poppler
from tests.support import SMALL_LINK, run_program

pytestmark = [needs_poppler, pytest.mark.filterwarnings("ignore:.*mm across")]
MARKUP = "#panic() *A* $x$ <b> // @c"
BOOK = f'''
title = "{MARKUP}"
author = "The #author"
imprint = "All rights reserved."

[[chapter]]
title = "Flat = [ground]"
text = """One
paragraph.

_Another_ #one."""
puzzles = ["square-6-001", "square-6-002", "tour-07", "{SMALL_LINK}"]

[[chapter]]
title = "Solid"
puzzles = ["tour-03", "tour-01", "tour-04"]

[[chapter]]
generate = {{ size = 5, count = 2, jobs = 1 }}
'''


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    source = tmp_path_factory.mktemp("book") / "book.toml"
    source.write_text(BOOK, encoding="utf-8")
    return book(source, source.with_suffix(".pdf"))


@pytest.fixture(scope="module")
def pages(pdf):
    return pages_of(pdf)


def test_users_text_is_never_markup(pages):
    assert MARKUP in pages[1]
    assert pages[2] == "All rights reserved."
    assert "Flat = [ground]" in pages[3]
    assert "One paragraph. _Another_ #one." in pages[5]


def test_the_longest_words_fit_the_smallest_paper(tmp_path):
    words = {"title": "W" * MAX_TITLE, "author": "W" * MAX_TITLE, "note": "M" * MAX_NOTE}
    save(replace(load(SMALL_LINK), **words), tmp_path / "wordy.json")
    source = tmp_path / "book.toml"
    names = "".join(f'{key} = "{"W" * MAX_TITLE}"\n' for key in ("title", "subtitle", "author"))
    source.write_text(f'{names}[[chapter]]\npuzzles = "wordy.json"', encoding="utf-8")
    pages = pages_of(book(source, tmp_path / "book.pdf", paper="90x90mm"))
    assert pages[1].count("W") == 3 * MAX_TITLE
    assert max(text.count("M") for text in pages.values()) == MAX_NOTE


def test_the_contents_point_at_chapters_on_right_hand_pages(pages):
    listed = re.findall(r"([A-Z][^.]*?) ?(?:\. ?)+(\d+)", pages[3].removeprefix("Contents"))
    opened = [(name, int(page)) for name, page in listed if not name.startswith("How to play")]
    assert [name for name, _ in opened] == ["Flat = [ground]", "Solid", "Chapter 3", "Answers"]
    assert all(page % 2 for _, page in opened)
    for name, page in listed:
        assert name.removeprefix("How to play ") in pages[int(page)]
    assert len(pages) % 2 == 0


def test_puzzles_and_answers_point_at_each_other(pages):
    puzzles = [
        (page, int(rules), int(answer))
        for page, text in pages.items()
        for rules, answer in re.findall(r"Rules on page (\d+) Answer on page (\d+)", text)
    ]
    assert len(puzzles) == 9
    for number, (page, rules, answer) in enumerate(puzzles, 1):
        assert re.search(rf"\b{number} [A-Z]", pages[page])
        assert re.search(rf"\b{number} page {page}\b", pages[answer])
        assert rules < page
        assert "how to play" in pages[rules].lower()
    assert puzzles[0][0] == puzzles[1][0], "two small boards share a page"


def test_the_rules_come_once_for_each_kind_with_an_example(pages):
    taught = [text for text in pages.values() if "How to start." in text]
    assert len(taught) == 3
    everything = " ".join(pages.values())
    assert everything.count("No two stars may touch") == 2
    assert everything.count("No bulb may shine on another") == 1


@pytest.mark.parametrize("third", ["cube-4-001", "square-6-001"])
def test_a_last_answer_alone_is_as_large_as_those_before_it(third):
    names = "cube-4-001", "cube-4-001", third
    entries = [BookPuzzle(number, "", load(name), 0) for number, name in enumerate(names, 1)]
    (pair, width), (last, its_width) = _answer_rows(entries, page_on(paper_size("6x9in")))
    assert (pair, last, its_width) == ([1, 2], [3], width)


def test_cramped_hemispheres_get_facing_pages(tmp_path):
    text = 'title = "T"\npaper = "a4"\n[[chapter]]\npuzzles = ["tour-27", "icosahedron-3-001"]'
    (source := tmp_path / "book.toml").write_text(text)
    pages = pages_of(book(source, tmp_path / "book.pdf"))
    fronts = [number for number, text in pages.items() if "The front Answer" in text]
    backs = [number for number, text in pages.items() if "The back Answer" in text]
    assert (fronts, backs, pages[7]) == ([8, 10], [9, 11], "")
    assert "1 page 8" in pages[13]
    assert "2 page 10" in pages[13]


def test_a_puzzle_without_a_level_is_graded(pages):
    assert load(SMALL_LINK).difficulty is None
    assert re.search(r"\b4 Square easy", " ".join(pages.values()), re.IGNORECASE)


def test_margins_mirror_and_skipped_pages_are_blank(pdf, pages):
    full = [page for page, text in pages.items() if "Answer on page" in text]
    right_hand, left_hand = (next(p for p in full if p % 2 == side) for side in (1, 0))
    inside, outside = margins_of(pdf, right_hand)
    assert inside > outside + 0.05 > 0.4
    assert margins_of(pdf, left_hand) == pytest.approx((outside, inside), abs=0.03)
    assert margins_of(pdf, 4) is None
    assert all(text.endswith(str(page)) for page, text in pages.items() if text and page > 2)


@pytest.mark.parametrize("paper", ["a6", "5x8in", "6x9in", "a4", "11x8.5in"])
def test_the_gutter_grows_as_print_on_demand_asks(paper):
    page = page_on(paper_size(paper))
    asked = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
    assert [pages for pages, _ in page.gutters] == list(asked)
    for pages, gutter in page.gutters:
        assert gutter > 25.4 * asked[pages]
        assert page.paper_width - page.width - gutter > 25.4 * 0.35


def test_a_thick_book_gets_a_wider_gutter(tmp_path, monkeypatch):
    def thickened(template, data, *arguments, **options):
        data["chapters"][0]["paragraphs"] = ["Word"] * 21_000
        return typeset(template, data, *arguments, **options)

    monkeypatch.setattr("starbattle3d.exporting.paper.book.making.typeset", thickened)
    (source := tmp_path / "b.toml").write_text('title = "T"\n[[chapter]]\npuzzles = "tour-01"')
    thick = book(source, tmp_path / "b.pdf", paper="5x8in")
    assert int(re.search(r"Pages: +(\d+)", poppler("pdfinfo", thick))[1]) > 700
    assert margins_of(thick, 3)[0] > 0.875


def test_fonts_are_embedded_and_the_ink_is_black_unless_colour_is_asked_for(pdf, tmp_path):
    fonts = poppler("pdffonts", pdf).splitlines()[2:]
    assert fonts
    assert all(font.split()[-5] == "yes" for font in fonts)
    assert "432 x 648 pts" in poppler("pdfinfo", pdf)
    assert {len(set(colour)) for colour in colours_of(pdf)} == {1}
    coloured = book(pdf.with_suffix(".toml"), tmp_path / "c.pdf", paper="a5", colour=True)
    assert any(len(set(colour)) == 3 for colour in colours_of(coloured))
    assert "419.528 x 595.276 pts" in poppler("pdfinfo", coloured)


def test_workers_draw_the_same_book(pdf, tmp_path, monkeypatch):
    monkeypatch.setattr("starbattle3d.exporting.paper.book.layout._BOARDS_WORTH_WORKERS", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert book(pdf.with_suffix(".toml"), tmp_path / "b.pdf").read_bytes() == pdf.read_bytes()


def test_the_command_gives_the_same_bytes_on_more_cores(pdf, tmp_path):
    source = tmp_path / "other name.toml"
    source.write_text(BOOK.replace("jobs = 1", "jobs = 2"), encoding="utf-8")
    done = run_program("book", source, "-o", tmp_path / "again.pdf")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "again.pdf").read_bytes() == pdf.read_bytes()
    assert "Date" not in poppler("pdfinfo", pdf)
