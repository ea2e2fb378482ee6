import re
from itertools import combinations

import numpy as np
import pytest
import shapely

from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.exporting.paper.figures.flat import to_solve
from starbattle3d.formats import library
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle.puzzle import StarBattle
from tests.exporting.paper.reading import boards, cells, of_class, points_of, texts
from tests.support import board_for


def page_of(preset, **options):
    puzzle = next(entry for entry in library().values() if entry.geometry == preset).load()
    return compose([puzzle], Printing(**options)).pages[0]


def with_arcs(path):
    """The polygon that a path of lines and short circular arcs draws."""
    points = []
    for kind, text in re.findall(r"([MLA])([^MLAZ]*)", path):
        values = list(map(float, text.split()))
        end = complex(*values[-2:])
        if kind == "A":
            chord = end - points[-1]
            half = np.arcsin(min(1, abs(chord) / 2 / values[0])) * (1 if values[4] else -1)
            centre = points[-1] + chord / 2 * (1 + 1j / np.tan(half))
            points += list(centre + (points[-1] - centre) * np.exp(2j * half * np.arange(1, 8) / 8))
        points.append(end)
    return shapely.Polygon([(point.real, point.imag) for point in points])


def shapes_of(group):
    paths = {int(path.get("data-cell")): path for path in group.iter() if path.get("data-cell")}
    return [with_arcs(paths[cell].get("d")) for cell in sorted(paths)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("preset", ["hyperbolic-5-4", "hyperbolic-3-7", "circles-10", "ellipses"])
def test_every_cell_of_a_round_board_has_7_mm(preset, paper):
    (group,) = boards(page_of(preset, paper=paper))
    shapes = shapes_of(group)
    assert len(shapes) == len(board_for(preset))
    assert min(2 * shapely.maximum_inscribed_circle(s, 0.01).length for s in shapes) >= 7
    assert shapely.union_all(shapes).area == pytest.approx(sum(s.area for s in shapes), rel=1e-3)


@pytest.mark.parametrize("preset", ["hyperbolic-5-4", "hyperbolic-3-7"])
def test_the_strips_that_need_a_star_are_drawn_through_their_own_cells(preset):
    page = page_of(preset)
    (group,) = boards(page)
    rule = "1 star in each region and drawn strip, and at most 1 in any other strip."
    assert rule in " ".join(texts(page))
    shapes = shapely.buffer(shapes_of(group), 0.05)
    (stripes,) = of_class(group, "drawn-line")
    pieces = [shapely.LineString(points_of(f"M{d}")) for d in stripes.get("d").split("M")[1:]]
    exact = [cell for line in board_for(preset).lines if not line.at_most for cell in line.cells]
    assert all(shapes[cell].contains(piece) for cell, piece in zip(exact, pieces, strict=True))


def box_of(text):
    x, y, scale = map(float, re.findall(r"[\d.]+", text.get("transform")))
    # The widths and the height of DejaVu Sans Bold's digits.
    half, height = 69.6 * scale * len(text.text) / 2, 74 * scale
    return shapely.box(x - half, y - height, x + half, y)


@pytest.mark.parametrize(
    ("geometry", "per_page"),
    [
        ("cube-4", 1),
        ("football", 1),
        ("cross-2", 1),
        ("icosahedron-2", 1),
        ("icosahedron-2", 4),
        ("mobius-18", 1),
    ],
)
def test_seam_numbers_are_off_the_edges_and_off_each_other(geometry, per_page):
    # With a region for each cell, every edge is a thick border.
    regions = tuple((cell,) for cell in range(len(board_for(geometry))))
    puzzle = StarBattle(board=board_for(geometry), regions=regions, line_stars=1, region_stars=1)
    space = {1: (180, 220), 4: (88, 90)}[per_page]
    (group,) = boards(to_solve(puzzle, *space, "grey").drawings[0])
    boxes = [box_of(text) for text in of_class(group, "join")]
    board = shapely.union_all([shapely.Polygon(loop) for _, loop in cells(group)])
    border = float(of_class(group, "border")[0].get("stroke-width"))
    assert min(board.distance(box) for box in boxes) > border / 2 + 0.2
    assert min(a.distance(b) for a, b in combinations(boxes, 2)) > 0.2


def test_a_border_lies_whole_on_top_of_a_broader_fold():
    (group,) = boards(page_of("cube-4"))
    (fold,), (border,) = of_class(group, "fold"), of_class(group, "border")
    assert list(group).index(fold) < list(group).index(border)
    assert border.get("stroke-dasharray") is None
    assert float(fold.get("stroke-width")) > float(border.get("stroke-width")) + 1


def test_the_heading_names_the_game_and_building_has_its_own_paragraph():
    lines = texts(page_of("cube-4"))
    assert lines[0].endswith(": Cube")
    assert lines[0].split(":")[0] in ("Star Battle", "Akari")
    assert sum(line.startswith("To build it") for line in lines) == 1


def test_the_diagram_of_a_large_board_has_cells_that_can_be_seen():
    svg = (
        compose([Akari(board=board_for("cube:size=7"), walls=(), difficulty="easy")], Printing())
        .pages[0]
        .svg()
    )
    paths = re.findall(r'class="cell" d="([^"]*)"', svg)
    assert len(paths) > 30
    assert min(np.ptp(points_of(path), axis=0).min() for path in paths) > 3
