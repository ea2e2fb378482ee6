"""What goes on which page, on paper of any size, and that words and boards keep apart."""

import dataclasses
import io
import json
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from PIL import Image

from starbattle3d import export, load
from starbattle3d.cli import main
from starbattle3d.errors import InputError
from starbattle3d.exporting.html.packing import inflated
from starbattle3d.exporting.paper import Printing, compose, save
from starbattle3d.exporting.paper.models import model
from starbattle3d.limits import MAX_NOTE
from tests.exporting.paper.reading import SVG, boards, cells, of_class, shift_of, texts
from tests.exporting.paper.test_documents import poppler

SQUARES = [f"square-8-00{number}" for number in range(1, 7)]


def pages_of(*names, **options):
    return compose([load(name) for name in names], Printing(**options)).pages


def words_of(page):
    return " ".join(texts(page))


def lines_of(page):
    """The words and the box of each line that is no part of a drawing."""
    for text in ElementTree.fromstring(page.svg()).findall(f"{SVG}text"):
        x, y, width, size = (float(text.get(n)) for n in ("x", "y", "textLength", "font-size"))
        yield text.text, shapely.box(x, y - 0.7 * size, x + width, y + 0.2 * size)


def board_boxes(page):
    for board in boards(page):
        corners = np.concatenate([loop for _, loop in cells(board)]) + shift_of(page, board)
        yield shapely.box(*corners.min(axis=0), *corners.max(axis=0))


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("a5", (148, 210)),
        ("6x9in", (152.4, 228.6)),
        ("Legal", (215.9, 355.6)),
        ("30x21cm", (300, 210)),
    ],
)
def test_a_pdf_has_the_size_that_was_asked_for(tmp_path, paper, size):
    assert main(["export", SQUARES[0], "--paper", paper, "-o", str(tmp_path / "p.pdf")]) == 0
    found = re.search(r"Page size: +(\S+) x (\S+) pts", poppler("pdfinfo", tmp_path / "p.pdf"))
    assert np.array(found.groups(), float) / 72 * 25.4 == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize("paper", ["a11", "6x9", "10x10mm", "", 4])
def test_a_size_that_is_none_is_refused(tmp_path, paper):
    with pytest.raises(InputError, match="paper"):
        export(load(SQUARES[0]), tmp_path / "p.pdf", paper=paper)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("paper", "per_page"), [("a6", 1), ("6x9in", 2), ("a5", 4), ("a4", 6), ("420x297mm", 6)]
)
@pytest.mark.parametrize("words", ["W", "星の戦い", "שלום עולם ", "long words "])
def test_long_text_is_all_there_and_clear_of_the_boards_and_edges(paper, per_page, words):
    title, note = (words * 80)[:80].strip(), (words * MAX_NOTE)[:MAX_NOTE].strip()
    wordy = dataclasses.replace(load("square-6-001"), title=title, note=note)
    puzzles = [wordy, load("polar-6-001"), load("akari-square-7-001")]
    pages = compose(puzzles, Printing(paper, per_page)).pages
    for text in title, note:
        assert text.replace(" ", "") in words_of(pages[0]).replace(" ", "")
    for page in pages:
        boxes = [box for _, box in lines_of(page)] + list(board_boxes(page))
        assert all(map(shapely.box(5, 5, page.width - 5, page.height - 5).contains, boxes))
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_paper_with_no_room_for_a_board_is_refused():
    with pytest.raises(InputError, match="no room for the board; choose larger paper, or fewer"):
        pages_of("cube-4-001", "polar-6-001", paper="90x90mm", per_page=6)


def test_the_words_of_an_svg_lie_where_poppler_finds_them_in_the_pdf(tmp_path):
    document = compose([load("polar-6-001")], Printing(paper="a5"))
    save(document, tmp_path / "p.pdf")
    found = ElementTree.fromstring(poppler("pdftotext", "-bbox", tmp_path / "p.pdf", "-"))
    lines = list(lines_of(document.pages[0]))
    words = [word for word in found.iter() if word.tag.endswith("word")]
    assert len(words) == sum(len(line.split()) for line, _ in lines) > 30
    for word in words:
        left, top, right, bottom = (
            float(word.get(name)) / 72 * 25.4 for name in ("xMin", "yMin", "xMax", "yMax")
        )
        middle = shapely.LineString([(left, (top + bottom) / 2), (right, (top + bottom) / 2)])
        assert any(word.text in line and box.buffer(0.1).contains(middle) for line, box in lines)


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_booklet_gives_the_rules_once_for_each_game_and_kind_of_board(per_page):
    names = *SQUARES, "square-6-001", "polar-6-001", "polar-6-002", "akari-square-7-001"
    pages = pages_of(*names, per_page=per_page, answers=False)
    words = " ".join(map(words_of, pages))
    assert words.count(load(SQUARES[0]).rules) == 2
    assert words.count(load("akari-square-7-001").rules) == 1
    assert words.count("The lines through one cell") == 1
    assert words.count("in each row, column and region") == 7
    assert words.count("rules on page 1") == 7 - per_page


def test_boards_of_one_kind_on_a_page_are_the_same_size():
    (page,) = pages_of(*SQUARES, per_page=6, answers=False)
    areas = [box.area for box in board_boxes(page)]
    assert areas == pytest.approx([areas[0]] * 6)


@pytest.mark.parametrize(
    ("name", "options", "models"),
    [
        ("cube-4-001", {}, [True]),
        ("cube-4-001", {"per_page": 2}, [False]),
        ("cube-4-001", {"per_page": 2, "whole_page_nets": True}, [True]),
        ("cube-4-001", {"flood_fill": True}, [False]),
        ("mobius-18-001", {}, [False, True]),
        ("dodecahedron-1-001", {}, [False, True]),
        ("torus-10-001", {}, [False]),
    ],
)
def test_only_a_puzzle_with_its_own_pages_has_a_model(name, options, models):
    pages = pages_of(name, **options)
    assert ["To build" in words_of(page) for page in pages[:2]] == models
    folds = [bool(of_class(ElementTree.fromstring(page.svg()), "cut")) for page in pages[:2]]
    assert folds == models


@pytest.mark.parametrize(
    ("name", "paper", "discs"),
    [
        ("football-001", "a4", [2]),
        ("dodecahedron-2-001", "a4", [1, 1]),
        ("icosahedron-3-001", "letter", [1, 1]),
        ("football-001", "a5", [1, 1]),
    ],
)
def test_hemispheres_take_a_turned_page_or_two_pages_to_leave_room_to_write(name, paper, discs):
    document = compose([load(name)], Printing(paper))
    assert document.warnings == []
    groups = [board for page in document.pages[: len(discs)] for board in boards(page)]
    assert [len(of_class(group, "fringe")) for group in groups] == discs
    shapes = [shapely.Polygon(loop) for group in groups for _, loop in cells(group)]
    assert 2 * shapely.length(shapely.maximum_inscribed_circle(shapes)).min() > 6.9


def test_the_answer_to_a_model_has_solid_stars():
    _, answers = pages_of("cube-4-001", answers=True)
    assert {star.get("fill") for star in of_class(*boards(answers), "glyph")} == {"#000000"}


def test_a_sites_sheets_have_the_paper_that_is_asked_for(tmp_path):
    command = ["site", "square-6-001", "--no-hints", "-o", str(tmp_path / "site"), "--paper"]
    assert main([*command, "huge"]) == 2
    assert not (tmp_path / "site").exists()
    assert main([*command, "letter"]) == 0
    (part,) = (tmp_path / "site" / "sheets").iterdir()
    (page,) = json.loads(inflated(part.read_bytes().split(b'"')[1]))["pages"]
    sheet = ElementTree.fromstring(page["svg"])
    assert (sheet.get("width"), sheet.get("height")) == ("215.9mm", "279.4mm")


@pytest.mark.parametrize("solution", [False, True])
def test_a_bare_board_is_cropped_and_has_no_words(solution):
    pages = pages_of("square-8-001", "square-6-001", bare=True, solution=solution)
    for page, side in zip(pages, (8, 6), strict=True):
        assert texts(page) == []
        assert ("glyph" in page.svg()) == solution
        assert len(cells(*boards(page))) == side**2
        dark = np.array(Image.open(io.BytesIO(page.png(50.8))).convert("L")) < 128
        for axis in 0, 1:
            inked = np.flatnonzero(dark.any(axis=axis))
            assert max(inked[0], dark.shape[1 - axis] - 1 - inked[-1]) <= 4, "within 2 mm"


def test_bare_boards_have_a_page_or_a_file_each(tmp_path):
    puzzles = [load("square-8-001"), load("mobius-18-001")]
    assert len(export(puzzles, tmp_path / "b.svg", bare=True)) == 2
    assert main(["export", *SQUARES[:3], "--bare", "-o", str(tmp_path / "b.pdf")]) == 0
    assert poppler("pdftotext", tmp_path / "b.pdf", "-") == "\f" * 3


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("b.svg", ["--per-page", "2"]),
        ("b.svg", ["--answers"]),
        ("b.svg", ["--whole-page-nets"]),
        ("b.html", []),
        ("b.glb", []),
    ],
)
def test_options_that_make_no_sense_for_a_bare_board_are_refused(tmp_path, capsys, name, options):
    assert main(["export", SQUARES[0], "--bare", *options, "-o", str(tmp_path / name)]) == 2
    assert "a bare board is" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_solid_whose_model_cannot_be_built_is_printed_flat_with_its_rules(monkeypatch):
    def refuse(*_, **__):
        raise model.CannotBuildError("its edges are too short")

    monkeypatch.setattr(model, "to_build", refuse)
    document = compose([puzzle := load("cube-4-001")], Printing())
    (warning,) = document.warnings
    assert re.fullmatch("Cube is printed flat: no model .* its edges are too short", warning)
    (page,) = document.pages
    assert puzzle.rules in words_of(page)
    assert "To build" not in words_of(page)
    assert len(boards(page)) == 1
