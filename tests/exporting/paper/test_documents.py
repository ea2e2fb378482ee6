import dataclasses
import io
import shutil
import subprocess

import numpy as np
import pytest
import shapely
import typst
from PIL import Image

from starbattle3d.builders import presets
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper import Printing, compose, rendering, save
from starbattle3d.exporting.paper.figures.projection import evened
from starbattle3d.formats import library, to_native
from tests.exporting.paper.reading import boards, cells, shift_of, texts
from tests.support import (
    NO_DISPLAY,
    ROWS_AS_REGIONS,
    SMALL_TEXT,
    read_one,
    run_program,
    some_of,
    start_xvfb,
)

TITLE = "<b>Café & “Звёзды”</b> ]]>"


def poppler(program, *arguments):
    if not shutil.which(program):
        pytest.skip("poppler is not installed")
    return subprocess.run(
        [program, *map(str, arguments)], capture_output=True, text=True, check=True
    ).stdout


def patches_of(white):
    """Labels the areas that a paint program's fill would reach, diagonal leaks included."""
    width = white.shape[1]
    edges = np.diff(np.pad(white, ((0, 0), (1, 1))).astype(np.int8).ravel())
    starts, stops = np.flatnonzero(edges == 1), np.flatnonzero(edges == -1)
    parent = list(range(len(starts)))

    def root(run):
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    firsts = np.searchsorted(stops, starts - (width + 2))
    lasts = np.searchsorted(starts, stops - (width + 2), side="right")
    for run, (first, last) in enumerate(zip(firsts.tolist(), lasts.tolist(), strict=True)):
        for above in range(first, last):
            a, b = root(run), root(above)
            parent[max(a, b)] = min(a, b)
    roots = np.array([root(run) for run in range(len(parent))])
    areas = np.bincount(roots, stops - starts)

    def fill(x, y):
        assert white[y, x]
        label = roots[np.searchsorted(starts, y * (width + 2) + x, side="right") - 1]
        return label, areas[label]

    return fill


def as_printed(board, cell, corners):
    """The cell with its arcs, moved to where its corners were printed."""
    own = board.net.corners[board.net.sides_of(cell)]
    move = np.linalg.lstsq(np.c_[own, np.ones(len(own))], corners, rcond=None)[0]
    return shapely.transform(interiors(board).polygons[cell], lambda xy: xy @ move[:2] + move[2])


@pytest.mark.parametrize("preset", sorted({"icosahedron-3", *some_of(presets(), 4)}))
def test_one_fill_colours_exactly_one_cell(tmp_path, preset):
    puzzle = next(entry for entry in library().values() if entry.geometry == preset).load()
    document = compose([puzzle], Printing(flood_fill=True))
    image = Image.open(save(document, tmp_path / "p.png")[0])
    pixels, scale = np.array(image.convert("L")), image.width / document.pages[0].width
    assert set(np.unique(pixels)) == {0, 255}
    fill, labels = patches_of(pixels == 255), []
    (board,) = boards(document.pages[0])
    shift = shift_of(document.pages[0], board)
    for cell, loop in cells(board):
        if cell not in puzzle.scenery.walls:
            shape = as_printed(evened(puzzle.board), cell, (loop + shift) * scale)
            spoke = shapely.maximum_inscribed_circle(shape)
            # A line's thread or its mark may cover the middle.
            ring = shapely.Point(spoke.coords[0]).buffer(0.6 * spoke.length, quad_segs=3)
            clicks = [(x, y) for x, y in np.array(ring.exterior.coords, int) if pixels[y, x]]
            label, area = max((fill(x, y) for x, y in clicks), key=lambda found: found[1])
            assert 0.6 < area / shape.area < 1.1
            labels.append(label)
    assert len(set(labels)) == len(labels) == len(puzzle.board) - len(puzzle.scenery.walls)


def test_a_sheet_says_what_a_solver_needs():
    puzzle = dataclasses.replace(library()["polar-6-001"].load(), title=TITLE, author="Zoë")
    (page,) = compose([puzzle], Printing(paper="letter")).pages
    words, svg = " ".join(texts(page)), page.svg()
    for part in (
        TITLE,
        "by Zoë",
        "easy",
        "2 stars in each ring",
        "may touch",
        "The lines through one cell",
    ):
        assert part in words
    assert 'width="215.9mm" height="279.4mm"' in svg
    assert svg.count("A") > 2 * 72, "the rings are arcs"
    assert "glyph" not in svg
    assert compose([puzzle], Printing(solution=True)).pages[0].svg().count("glyph") == 2 * 12


@pytest.mark.parametrize("colour", [False, True])
def test_colour_is_an_option(tmp_path, colour):
    document = compose([library()["cube-4-001"].load()], Printing(colour=colour, solution=True))
    pixels = np.array(Image.open(save(document, tmp_path / "p.png")[0]).convert("RGB")).astype(int)
    assert (np.ptp(pixels, axis=2) > 40).any() == colour


def test_a_booklet_of_mixed_games_with_no_display(tmp_path):
    (mine := tmp_path / "mine.json").write_text(
        to_native(dataclasses.replace(read_one(SMALL_TEXT), title=TITLE))
    )
    ids = (
        "moonlight-001",
        "akari-square-7-001",
        "cube-4-001",
        "square-8-001",
        "polar-6-001",
        "square-6-001",
    )
    result = run_program(
        "export", mine, *ids, "--per-page", 4, "-o", tmp_path / "b.pdf", env=NO_DISPLAY
    )
    assert result.returncode == 0, result.stderr
    assert "puzzle 4 (Cube) has cells only" in result.stderr
    pages = poppler("pdftotext", "-raw", tmp_path / "b.pdf", "-").split("\f")[:-1]
    assert [page.split()[-1] for page in pages] == ["1", "2", "3", "4"]
    assert ["Answers" in page for page in pages] == [False, False, True, True]
    assert TITLE.replace(" ", "") in "".join(pages[0].split())
    assert "(A4)" in poppler("pdfinfo", tmp_path / "b.pdf")
    assert len(poppler("pdfimages", "-list", tmp_path / "b.pdf").splitlines()) == 2, "no bitmaps"


def test_the_pdf_is_true_to_size(tmp_path):
    document = compose([read_one(SMALL_TEXT)], Printing())
    save(document, tmp_path / "p.pdf")
    poppler("pdftoppm", "-r", 254, "-gray", "-singlefile", tmp_path / "p.pdf", tmp_path / "p")
    dark = np.array(Image.open(io.BytesIO((tmp_path / "p.pgm").read_bytes()))) < 100
    columns = np.flatnonzero(dark.sum(axis=0) > 1000) / 10
    (board,) = boards(document.pages[0])
    corners = np.concatenate([loop for _, loop in cells(board)])
    corners += shift_of(document.pages[0], board)
    assert (columns.min(), columns.max()) == pytest.approx(
        (corners[:, 0].min(), corners[:, 0].max()), abs=0.8
    )


def test_the_pdf_looks_like_the_png(tmp_path):
    document = compose([library()["akari-square-14-001"].load()], Printing(solution=True))
    for name in "p.pdf", "p.png":
        save(document, tmp_path / name)
    poppler("pdftoppm", "-r", 200, "-gray", "-singlefile", tmp_path / "p.pdf", tmp_path / "p")
    one, other = (
        np.array(Image.open(tmp_path / n).convert("L"), int)[400:2300, :1650]
        for n in ("p.pgm", "p.png")
    )
    assert (abs(one - other) > 200).mean() < 0.001


def test_a_pdf_has_its_title_and_each_page_its_own_way_up(tmp_path):
    title = '#panic("x") $a$ *b* \\ ' + TITLE
    puzzle = dataclasses.replace(library()["mobius-18-001"].load(), title=title)
    save(compose([puzzle], Printing(paper="letter", answers=True)), tmp_path / "p.pdf")
    facts = " ".join(poppler("pdfinfo", "-l", 3, tmp_path / "p.pdf").split())
    assert f"Title: {title}" in facts
    assert "Page 1 size: 792 x 612 pts" in facts
    assert "Page 3 size: 612 x 792 pts" in facts
    assert title in poppler("pdftotext", tmp_path / "p.pdf", "-")


@pytest.mark.parametrize(("flood_fill", "dots"), [(False, 200), (True, 300)])
def test_a_png_knows_its_true_size(tmp_path, flood_fill, dots):
    document = compose([read_one(SMALL_TEXT)], Printing(flood_fill=flood_fill))
    image = Image.open(save(document, tmp_path / "p.png")[0])
    assert image.info["dpi"] == pytest.approx((dots, dots), abs=0.01)
    assert np.array(image.size) / dots * 25.4 == pytest.approx([210, 297], abs=0.2)


def test_characters_that_no_font_has_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(rendering, "_fonts", lambda: typst.Fonts(include_system_fonts=False))
    document = compose([dataclasses.replace(read_one(SMALL_TEXT), title="Café 星")], Printing())
    save(document, tmp_path / "p.pdf")
    (warning,) = document.warnings
    assert "no font here has '星'" in warning
    assert "Café" in poppler("pdftotext", tmp_path / "p.pdf", "-")


FROM_THREADS_THEN_SHOW = """
import sys
from concurrent.futures import ThreadPoolExecutor
import starbattle3d

puzzle = starbattle3d.load("square-6-001")
paths = [f"{sys.argv[1]}/{number}.{end}" for number in (1, 2) for end in ("pdf", "png")]
with ThreadPoolExecutor(4) as pool:
    list(pool.map(lambda path: starbattle3d.export(puzzle, path), paths))
assert "PySide6" not in sys.modules

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

def look_and_close():
    print(any(window.isVisible() for window in QApplication.topLevelWidgets()))
    QApplication.closeAllWindows()

run = QApplication.exec
QApplication.exec = lambda *_: QTimer.singleShot(0, look_and_close) or run()
starbattle3d.show(puzzle)
"""


def test_first_exports_from_threads_need_no_qt_and_the_window_opens_after_them(tmp_path):
    env = NO_DISPLAY | {"DISPLAY": start_xvfb()}
    result = run_program(tmp_path, python=("-c", FROM_THREADS_THEN_SHOW), env=env)
    assert (result.returncode, result.stdout) == (0, "True\n"), result.stderr
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()
    assert "Star Battle" in poppler("pdftotext", tmp_path / "2.pdf", "-")


def test_a_puzzle_that_is_not_unique_warns():
    puzzle = read_one(ROWS_AS_REGIONS)
    assert compose([puzzle], Printing()).warnings == ["Square has several solutions"]


def test_an_input_is_never_overwritten(tmp_path):
    (source := tmp_path / "p.svg").write_text(SMALL_TEXT)
    (link := tmp_path / "link.svg").symlink_to(source)
    result = run_program("export", link, "-o", source)
    assert (result.returncode, source.read_text()) == (2, SMALL_TEXT)
    assert "one of the inputs" in result.stderr


@pytest.mark.parametrize("flood_fill", [False, True])
def test_lines_that_hold_at_most_their_number_are_marked_and_explained(flood_fill):
    exact = library()["square-6-001"].load()
    lines = tuple(dataclasses.replace(v, at_most=i < 3) for i, v in enumerate(exact.board.lines))
    puzzle = dataclasses.replace(exact, board=dataclasses.replace(exact.board, lines=lines))
    marked, plain = (
        compose([p], Printing(flood_fill=flood_fill)).pages[0] for p in (puzzle, exact)
    )
    assert "at most its number" in " ".join(texts(marked))
    assert "at most" not in " ".join(texts(plain))
    strokes = [
        sum(path.get("d", "").count("M") for path in boards(page)[0].iter())
        for page in (marked, plain)
    ]
    # A ring and a tail at both ends of each of the three lines.
    assert strokes[0] - strokes[1] == 4 * 3


def test_a_puzzle_without_a_level_is_given_its_own():
    puzzle = read_one(SMALL_TEXT)
    assert puzzle.difficulty is None
    assert texts(compose([puzzle], Printing()).pages[0])[:2] == ["Star Battle: Square", "easy"]


@pytest.mark.parametrize("name", ["cube-4-001", "akari-cube-4-001", "octahedron-3-001"])
@pytest.mark.parametrize("per_page", [1, 2])
def test_an_answer_lies_the_same_way_as_its_net(name, per_page):
    pages = compose([library()[name].load()], Printing(per_page=per_page, answers=True)).pages
    shapes = []
    for page in pages:
        (board,) = boards(page)
        middles = np.array(
            [np.mean(corners, axis=0) for _, corners in sorted(dict(cells(board)).items())]
        )
        shapes.append((middles - middles.mean(axis=0)) / np.ptp(middles[:, 0]))
    assert np.allclose(*shapes, atol=1e-3)
