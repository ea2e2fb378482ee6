"""A solid that is printed flat can be solved from its SVG alone."""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
import shapely

from starbattle3d import api
from starbattle3d.exporting.paper.figures.flat import (
    answer,
    board_notes,
    lines_diagram,
    on_own_pages,
    to_solve,
)
from starbattle3d.formats import library
from tests.exporting.paper.reading import SVG, boards, cells, of_class, points_of

ROUND = ["dodecahedron-1-001", "icosahedron-2-001", "tour-24", "tour-27", "tour-30", "tour-35"]
NETS = [
    "tour-03",
    "tour-10",
    "tour-16",
    "tour-19",
    "octahedron-3-001",
    "frame-2-001",
    "cross-2-001",
]
STRIPS = ["tour-15", "tour-22", "tour-31"]
PORTRAIT, LANDSCAPE = (115, 160), (180, 110)
TWO_PAGES = 116, 150
APART = [("tour-27", TWO_PAGES), ("tour-30", TWO_PAGES)]


@cache
def puzzle_named(name):
    return library()[name].load()


@cache
def printed(name, space=PORTRAIT):
    if space == TWO_PAGES:
        front, back = on_own_pages(puzzle_named(name), *space, "grey").drawings
        (both,) = boards(front)
        both.extend(*boards(back))
        return None, both
    (drawing,) = to_solve(puzzle_named(name), *space, "grey").drawings
    return drawing, boards(drawing)[0]


def polygons(group):
    return np.array([shapely.Polygon(loop) for _, loop in sorted(cells(group), key=lambda c: c[0])])


def strokes(group, name):
    paths = "".join(path.get("d") for path in of_class(group, name))
    return [points_of(f"M{part}") for part in paths.split("M")[1:]]


def labels(group, name):
    """Each label's words, and the middle of its small letters."""
    found = []
    for text in of_class(group, name):
        x, y, scale = map(float, re.findall(r"[-\d.]+", text.get("transform")))
        found.append((text.text, np.array([x, y - 28 * scale])))
    return found


def nearest(named, point):
    return min(named, key=lambda pair: np.linalg.norm(pair[1] - point))[0]


def stubs(group):
    """Each short stroke that leads out of a cell, with the letter at its tip."""
    letters = labels(group, "line")
    return [(stub, nearest(letters, stub[-1])) for stub in strokes(group, "stub")]


def cells_along(shapes, points):
    along = shapely.LineString(points)
    crossed = (
        shapely.length(shapely.intersection(shapes, along)) > 0.5 * shapely.area(shapes) ** 0.5
    )
    return set(np.flatnonzero(crossed).tolist())


def cut_edges(board, group):
    """For each edge whose cells lie apart: its ends in one cell, and the same ends in the other."""
    loops = dict(cells(group))
    for one, other in board.edge_cells[board.edge_cells[:, 1] >= 0].tolist():
        shared = sorted(set(board.cells[one]) & set(board.cells[other]))
        ends = np.array([[loops[c][board.cells[c].index(v)] for v in shared] for c in (one, other)])
        if abs(ends[0] - ends[1]).max() > 0.01:
            yield ends


@pytest.mark.parametrize("space", [PORTRAIT, LANDSCAPE])
@pytest.mark.parametrize("name", ROUND + NETS + STRIPS)
def test_each_cell_is_printed_once_and_whole_with_no_label_of_a_line_or_join_on_it(name, space):
    drawing, group = printed(name, space)
    assert sorted(cell for cell, _ in cells(group)) == list(range(len(puzzle_named(name).board)))
    assert bool(of_class(group, "fringe")) == (name in ROUND)
    shapes = polygons(group)
    whole = shapely.union_all(shapes, grid_size=0.01)
    assert whole.area == pytest.approx(shapely.area(shapes).sum(), rel=2e-3)
    x, y, width, height = map(float, re.search('viewBox="(.*?)"', drawing.svg())[1].split())
    assert width <= space[0]
    assert height <= space[1]
    marks = shapely.multipoints([at for kind in ("line", "join") for _, at in labels(group, kind)])
    assert shapely.box(x, y, x + width, y + height).contains(whole.union(marks.buffer(0.9)))
    assert whole.distance(marks) > 1


def test_a_hemisphere_on_its_own_page_holds_nothing_of_the_other():
    puzzle, found = puzzle_named("tour-30"), []
    for drawing in on_own_pages(puzzle, *TWO_PAGES, "grey").drawings:
        x, y, width, height = map(float, re.search('viewBox="(.*?)"', drawing.svg())[1].split())
        assert width <= TWO_PAGES[0]
        assert height <= TWO_PAGES[1]
        (group,) = boards(drawing)
        points = [at for path in group.iter(f"{SVG}path") for at in points_of(path.get("d"))]
        points += [at for kind in ("line", "join", "region") for _, at in labels(group, kind)]
        assert shapely.box(x, y, x + width, y + height).contains(shapely.multipoints(points))
        found += [cell for cell, _ in cells(group)]
    assert sorted(found) == list(range(len(puzzle.board)))


@pytest.mark.parametrize(
    ("name", "space"),
    [(name, PORTRAIT) for name in ROUND + NETS + STRIPS if name != "tour-16"] + APART,
)
def test_borders_and_letters_give_back_the_regions(name, space):
    puzzle, (_, group) = puzzle_named(name), printed(name, space)
    thick = np.array([stroke.mean(axis=0) for stroke in strokes(group, "border")]) @ (1, 1j)
    owners = [cell for cell, loop in cells(group) for _ in loop]
    middles = (
        np.concatenate([loop + np.roll(loop, -1, 0) for _, loop in cells(group)]) @ (1, 1j) / 2
    )
    beside = defaultdict(list)
    for cell, middle in zip(owners, middles, strict=True):
        if abs(thick - middle).min() > 0.01:
            beside[(abs(middles - middle) < 0.01).argmax()].append(cell)
    shapes = shapely.STRtree(polygons(group))
    for letter, point in labels(group, "region"):
        beside[letter].append(int(shapes.nearest(shapely.Point(point))))
    region_of = {cell: frozenset([cell]) for cell in range(len(puzzle.board))}
    for together in beside.values():
        merged = frozenset().union(*(region_of[cell] for cell in together))
        region_of.update(dict.fromkeys(merged, merged))
    assert set(region_of.values()) == set(map(frozenset, puzzle.scenery.regions))


@pytest.mark.parametrize(("name", "space"), [*product(ROUND, [PORTRAIT, LANDSCAPE]), *APART])
def test_following_the_threads_from_disc_to_disc_gives_the_lines(name, space):
    _, group = printed(name, space)
    shapes, signs, followed = polygons(group), stubs(group), defaultdict(set)
    for index, thread in enumerate(strokes(group, "thread")):
        letters = set()
        for end, before in (
            () if np.allclose(thread[0], thread[-1]) else (thread[:2], thread[:-3:-1])
        ):
            here = [
                (stub[-1] - end, name) for stub, name in signs if abs(stub[1] - end).max() < 0.3
            ]
            letters.add(max(here, key=lambda s: s[0] @ (end - before) / np.hypot(*s[0]))[1])
        (key,) = letters or [index]
        followed[key] |= cells_along(shapes, thread)
    lines = puzzle_named(name).board.lines
    assert sorted(map(sorted, followed.values())) == sorted(sorted(line.cells) for line in lines)


@pytest.mark.parametrize("name", NETS)
def test_going_straight_on_from_each_letter_of_a_net_gives_the_lines(name):
    _, group = printed(name)
    shapes, followed = polygons(group), defaultdict(set)
    whole = shapely.union_all(shapely.buffer(shapes, 0.05))
    for (tail, start, _), letter in stubs(group):
        if np.allclose(tail, start):
            tail = np.array(min(shapes, key=shapely.Point(start).distance).centroid.coords[0])
        ray = shapely.LineString([start, start + 200 * (tail - start)])
        run = min(shapely.get_parts(ray & whole), key=shapely.Point(start).distance)
        followed[letter] |= cells_along(shapes, run.coords)
    lines = puzzle_named(name).board.lines
    assert sorted(map(sorted, followed.values())) == sorted(sorted(line.cells) for line in lines)


@pytest.mark.parametrize("name", NETS + STRIPS)
def test_edges_that_join_have_tags_of_one_number_that_point_the_same_way(name):
    _, group = printed(name)
    tags = defaultdict(list)
    for (number, _), drop in zip(labels(group, "join"), strokes(group, "tag"), strict=True):
        heading = (drop[0] - (drop[1] + drop[2]) / 2) @ (1, 1j)
        tags[number].append((drop[0] @ (1, 1j), heading / abs(heading)))
    assert set(map(len, tags.values())) == {2}

    def beside(tag, ends):
        start, end = (ends @ (1, 1j) - tag[0]) / tag[1]
        return np.sign((end - start).real) * (abs((end - start).imag) < 0.1 and abs(end.imag) < 6)

    for one, other in cut_edges(puzzle_named(name).board, group):
        pairs = (order for pair in tags.values() for order in (pair, pair[::-1]))
        assert any(beside(a, one) * beside(b, other) == 1 for a, b in pairs)


@pytest.mark.parametrize(("name", "space"), [*product(ROUND, [PORTRAIT, LANDSCAPE]), *APART])
def test_a_point_of_the_rim_lies_at_the_same_numbers_in_both_discs(name, space):
    _, group = printed(name, space)
    circles = [fringe.find(f"{SVG}circle") for fringe in of_class(group, "fringe")]
    centres = np.array([complex(float(c.get("cx")), float(c.get("cy"))) for c in circles])

    def bearing(point):
        disc = abs(centres - point @ (1, 1j)).argmin()
        return disc, point @ (1, 1j) - centres[disc]

    marks = {(number, bearing(at)[0]): bearing(at)[1] for number, at in labels(group, "join")}
    for ends in cut_edges(puzzle_named(name).board, group):
        for number in "13":
            turns = [abs(np.angle(way / marks[number, d])) for d, way in map(bearing, ends[:, 0])]
            assert turns[0] == pytest.approx(turns[1], abs=0.02)


@pytest.mark.parametrize("space", [PORTRAIT, LANDSCAPE])
@pytest.mark.parametrize("name", ["tour-03", "tour-19", "tour-30"])
def test_an_answer_has_only_its_stars_and_lies_as_the_puzzle_does(name, space):
    puzzle = puzzle_named(name)
    expected = api.solve(puzzle).pieces["stars"]
    solution = sum(1 << cell for cell in expected)
    (group,) = boards(answer(puzzle, 50, 50, "grey", solution, space).drawings[0])
    shapes = shapely.STRtree(polygons(group))
    stars = [shapes.nearest(shapely.Point(star.mean(axis=0))) for star in strokes(group, "glyph")]
    assert set(stars) == set(expected)
    assert not [*group.iter(f"{SVG}text"), *of_class(group, "thread"), *of_class(group, "fringe")]
    large = dict(cells(printed(name, space)[1]))
    for cell, loop in cells(group):
        turn = ((loop[1] - loop[0]) @ (1, 1j)) / ((large[cell][1] - large[cell][0]) @ (1, 1j))
        assert abs(np.angle(turn)) < 0.01


@pytest.mark.parametrize("name", ["tour-01", "tour-03", "tour-15", "tour-22", "tour-24"])
def test_the_notes_speak_of_just_the_marks_that_are_printed(name):
    notes, (_, group) = " ".join(board_notes(puzzle_named(name))), printed(name)
    words = {"fringe": "discs", "thread": "thread", "line": "small letter", "join": "join"}
    for kind, word in words.items():
        assert (word in notes) == bool(of_class(group, kind)), kind


@pytest.mark.parametrize("name", ["tour-16", "tour-29", "tour-30"])
def test_grey_ink_is_only_grey_and_flood_ink_is_only_black_and_white(name):
    puzzle = puzzle_named(name)

    def colours(ink):
        drawings = *to_solve(puzzle, *PORTRAIT, ink).drawings, lines_diagram(puzzle, 35, ink)
        found = re.findall('"#([0-9a-f]+)"', "".join(drawing.svg() for drawing in drawings))
        return {tuple(bytes.fromhex(c if c[3:] else "".join(2 * d for d in c))) for c in found}

    assert all(red == green == blue for red, green, blue in colours("grey"))
    assert colours("flood") == {(0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("name", ROUND + NETS)
def test_no_two_marks_overlap(name):
    _, group = printed(name)
    marks = [at for kind in ("line", "join") for _, at in labels(group, kind)]
    assert min(np.linalg.norm(a - b) for a, b in combinations(marks, 2)) > 1.9


def test_a_worked_example_shows_its_crosses_and_its_shaded_cells():
    plate = to_solve(puzzle_named("square-6-001"), 55, 55, "grey", crossed=0b110, shaded=[7, 8])
    (group,) = boards(plate.drawings[0])
    shapes = shapely.STRtree(polygons(group))
    assert [shapes.nearest(shapely.Point(c.mean(0))) for c in strokes(group, "glyph")] == [1, 2]
    paths = [path for path in group.iter(f"{SVG}path") if path.get("data-cell")]
    assert {p.get("data-cell") for p in paths if p.get("fill") != "#ffffff"} == {"7", "8"}


@pytest.mark.parametrize("name", ["tour-24", "tour-30"])
def test_threads_show_on_a_tinted_region(name):
    _, board = printed(name)
    fills = {int(e.get("fill")[1:3], 16) for e in board.iter() if e.get("data-cell")}
    threads = {int(path.get("stroke")[1:3], 16) for path in of_class(board, "thread")}
    assert max(threads) + 40 < min(fills) < 255
