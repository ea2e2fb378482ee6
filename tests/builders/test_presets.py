import math
from collections import Counter

import numpy as np
import pytest
import shapely

from starbattle3d.builders import builders, presets
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.games.star_battle.feasibility import plain_obstacle, star_total
from tests.support import board_for, pairs

# Cells, lines, Euler characteristic, star numbers.
TABLE = {
    "square-6": (36, 12, 1, [1]),
    "square-7": (49, 14, 1, [1]),
    "square-8": (64, 16, 1, [1]),
    "square-10": (100, 20, 1, [2]),
    "square-14": (196, 28, 1, [3]),
    "square-17": (289, 34, 1, [4]),
    "square-25": (625, 50, 1, []),
    "cylinder-10": (100, 20, 0, [2]),
    "torus-10": (100, 20, 0, [2]),
    "polar-6": (72, 12, 0, [1, 2]),
    "circles-10": (90, 20, 0, [2]),
    "ellipses": (84, 28, 0, [1]),
    "triangles-4": (96, 24, 1, [1, 2]),
    "triangles-5": (150, 30, 1, [2]),
    "hexagons-6": (91, 33, 1, [1, 2]),
    "hexagons-7": (127, 39, 1, [2]),
    "half-hex": (85, 27, 1, [1]),
    "cairo-6": (72, 12, 1, [1, 2, 3]),
    "basket-weave-6": (72, 24, 1, [1, 2]),
    "fractal-16": (160, 32, 1, [1, 2]),
    "penrose-115": (115, 20, 1, [1, 2]),
    "kite-dart-135": (135, 26, 1, [1]),
    "ammann-beenker-72": (72, 16, 1, [1, 2]),
    "ammann-beenker-160": (160, 24, 1, [2]),
    "hyperbolic-4-5": (80, 20, 1, [1]),
    "hyperbolic-4-5-wide": (120, 40, 1, [1]),
    "hyperbolic-4-6": (96, 24, 1, [1]),
    "hyperbolic-3-7": (112, 56, 1, [1]),
    "hyperbolic-5-4": (51, 95, 1, [1]),
    "cube-4": (96, 12, 2, [1, 2, 3]),
    "cube-6": (216, 18, 2, [5, 6]),
    "cube-5-layers": (150, 15, 2, [2, 3]),
    "prism-3-3-4": (66, 10, 2, [1, 2]),
    "tetrahedron-5": (100, 15, 2, [1, 2, 3]),
    "octahedron-3": (72, 12, 2, [2]),
    "icosahedron-2": (80, 12, 2, [1, 2, 3]),
    "icosahedron-3": (180, 18, 2, [1, 2, 4]),
    "dodecahedron-1": (60, 12, 2, [1, 2]),
    "dodecahedron-2": (240, 24, 2, [3, 4]),
    "rhombic-dodecahedron-3": (108, 12, 2, [4]),
    "triacontahedron-2": (120, 12, 2, [4]),
    "rhombicuboctahedron": (96, 12, 2, [3]),
    "football": (180, 32, 2, [1, 2]),
    "corner-2": (72, 12, 2, [2]),
    "frame-2": (128, 20, 0, [1, 2]),
    "cross-2": (120, 18, 2, [1, 2]),
    "mobius-18": (108, 21, 0, [1]),
    "mobius-two-sided": (72, 12, 0, [1, 2]),
    "klein-6": (72, 12, 0, [1, 2]),
}
every_preset = pytest.mark.parametrize("name", presets())


def inner_vertices(board):
    rim = board.edge_sides[board.edge_sides[:, 1] < 0, 0]
    vertices = np.array([v for loop in board.cells for v in loop])
    return set(vertices) - set(vertices[rim]) - set(vertices[board.net.next_side[rim]])


def corner_angles(board):
    """For each vertex, (bearing, angle) of each cell's corner there, in degrees."""
    found = {}
    for cell, loop in enumerate(board.cells):
        points = board.net.corners[board.net.sides_of(cell)] @ (1, 1j)
        for i, vertex in enumerate(loop):
            a, b = points[i - 1] - points[i], points[(i + 1) % len(loop)] - points[i]
            angle = round(abs(np.angle(a / b, deg=True)))
            found.setdefault(vertex, []).append((np.angle(a + b), angle))
    return found


def cyclic(angles):
    turns = [angles[i:] + angles[:i] for i in range(len(angles))]
    return min(min(turn, turn[::-1]) for turn in turns)


@every_preset
def test_counts(name):
    board = board_for(name)
    euler = len(board.vertex_cells) - len(board.edge_sides) + len(board)
    assert (len(board), len(board.lines), euler, list(presets()[name].stars)) == TABLE[name]


def test_no_preset_is_missing():
    assert list(presets()) == list(TABLE)


@pytest.mark.parametrize(
    ("geometry", "lines_a_cell", "cells_a_vertex", "touching"),
    [
        ("square-10", 2, (4, 4), (8, 8)),
        ("cube-4", 2, (3, 4), (7, 8)),
        ("cube-5-layers", 3, (3, 4), (7, 8)),
        ("triangles-5", 3, (6, 6), (12, 12)),
        ("penrose:cells=1500", 2, (3, 7), (7, 11)),
        ("ammann-beenker:cells=800", 2, (3, 8), (8, 12)),
        ("kite-dart:cells=1500", 2, (3, 5), (8, 10)),
        ("cairo-6", 2, (3, 4), (7, 7)),
        ("basket-weave-6", 3, (3, 4), (7, 7)),
        ("klein-6", 2, (4, 4), (8, 8)),
    ],
)
def test_interior_cells(geometry, lines_a_cell, cells_a_vertex, touching):
    board = board_for(geometry)
    inner = inner_vertices(board)
    cells = [cell for cell, loop in enumerate(board.cells) if inner.issuperset(loop)]
    degrees = [len(board.vertex_cells[vertex]) for vertex in inner]
    touches = [len(board.touching[cell]) for cell in cells]
    assert {len(board.lines_through[cell]) for cell in cells} == {lines_a_cell}
    assert (min(degrees), max(degrees)) == cells_a_vertex
    assert (min(touches), max(touches)) == touching


# de Bruijn's vertices; his two stars look alike without the arrows.
PENROSE = [
    (72, 72, 72, 72, 72),
    (72, 144, 144),
    (108, 108, 144),
    (72, 72, 72, 144),
    (36, 72, 36, 108, 108),
    (36, 36, 72, 72, 72, 72),
    (36, 36, 72, 36, 36, 72, 72),
]
AMMANN_BEENKER = [
    (90, 135, 135),
    (45, 90, 135, 90),
    (45, 90, 45, 90, 90),
    (45, 45, 45, 90, 45, 90),
    (45, 45, 45, 45, 45, 45, 90),
    (45,) * 8,
]


@pytest.mark.parametrize(
    ("geometry", "legal"),
    [
        ("penrose-115", PENROSE),
        ("penrose:cells=1500", PENROSE),
        ("ammann-beenker-72", AMMANN_BEENKER),
        ("ammann-beenker-160", AMMANN_BEENKER),
        ("ammann-beenker:cells=800", AMMANN_BEENKER),
    ],
)
def test_aperiodic_vertices_are_legal(geometry, legal):
    board = board_for(geometry)
    angles = corner_angles(board)
    seen = {cyclic(tuple(a for _, a in sorted(angles[v]))) for v in inner_vertices(board)}
    assert seen <= set(map(cyclic, legal))
    assert len(board) < 500 or len(seen) == len(legal)


@every_preset
def test_glued_vertices_meet_in_space_and_others_do_not(name):
    board = board_for(name)
    points = board.surface.lift(board.net.side_cell, board.net.corners)
    vertices = np.array([v for loop in board.cells for v in loop])
    together = np.linalg.norm(points[:, None] - points, axis=-1) < 1e-6
    expected = vertices[:, None] == vertices
    if name == "klein-6":
        # It must pass through itself, and does so where each figure 8 crosses.
        x, y = board.net.corners.T
        crossing = x % 6 == 0
        expected |= crossing[:, None] & crossing & (y[:, None] % 6 == y % 6)
    assert (together == expected).all()


@every_preset
def test_net_does_not_overlap(name):
    polygons = interiors(board_for(name)).polygons
    assert shapely.union_all(polygons, grid_size=1e-7).area == pytest.approx(
        shapely.area(polygons).sum(), rel=1e-5
    )


@every_preset
def test_adjacency_agrees_with_the_loops(name):
    board = board_for(name)
    for a, b in pairs(range(len(board))):
        shared = len(set(board.cells[a]) & set(board.cells[b]))
        assert (b in board.touching[a], b in board.neighbours[a]) == (shared > 0, shared > 1)


@every_preset
def test_paths_step_from_neighbour_to_neighbour(name):
    board = board_for(name)
    jumps = {("polar-6", "diameter"): 1, ("mobius-two-sided", "column"): 2}
    for line in board.lines:
        if line.course != "scattered":
            after = line.cells[1:] + line.cells[: line.course == "closed"]
            gaps = sum(
                b not in board.neighbours[a] for a, b in zip(line.cells, after, strict=False)
            )
            assert gaps == jumps.get((name, line.kind), 0)


@pytest.mark.parametrize(("name", "most"), [("cube-4", 2), ("icosahedron-2", 4)])
def test_lines_share_several_cells(name, most):
    assert max(len(set(a.cells) & set(b.cells)) for a, b in pairs(board_for(name).lines)) == most


def test_a_mobius_row_joins_its_mirror_row():
    lines = Counter(
        (line.kind, len(line.cells), line.share) for line in board_for("mobius-18").lines
    )
    assert lines == {("row", 36, 6): 3, ("column", 6, 1): 18}


def test_polar_arcs_are_circles_round_the_centre():
    net = board_for("polar-6").net
    radii = np.linalg.norm(net.along(np.flatnonzero(net.sweeps), np.linspace(0, 1, 9)), axis=-1)
    assert len(radii) == 2 * 72
    assert np.ptp(radii, axis=1).max() < 1e-9


@pytest.mark.parametrize("geometry", ["hyperbolic-4-5-wide", "hyperbolic:p=7,q=3,layers=2"])
def test_hyperbolic_edges_are_geodesics(geometry):
    """In Klein's model of the same plane, geodesics are straight."""
    net = board_for(geometry).net
    disc = net.along(np.arange(len(net.sweeps)), np.array([0, 0.3, 1])) @ (1, 1j) / 10
    start, middle, end = (2 * disc / (1 + abs(disc) ** 2)).T
    assert net.has_arcs
    assert abs(np.angle((middle - start) / (end - start))).max() < 1e-7


@pytest.mark.parametrize(
    ("geometry", "q", "cells", "lines"),
    [
        ("hyperbolic:p=3,q=7,layers=3", 7, 112, 56),
        ("hyperbolic:p=5,q=4,layers=2,centre=cell", 4, 51, 95),
    ],
)
def test_unsplit_hyperbolic_patches(geometry, q, cells, lines):
    board = board_for(geometry)
    assert (len(board), len(board.lines)) == (cells, lines)
    assert {len(board.vertex_cells[v]) for v in inner_vertices(board)} == {q}
    start, end = (board.net.corners[s] @ (1, 1j) / 10 for s in (slice(None), board.net.next_side))
    lengths = 2 * np.arctanh(abs((start - end) / (1 - start.conj() * end)))
    side = 2 * math.acosh(math.cos(math.pi / len(board.cells[0])) / math.sin(math.pi / q))
    assert lengths == pytest.approx(side)


def signed_corners(board):
    """For each vertex, (bearing, angle) of each corner there. Angles may be reflex."""
    found = {}
    for cell, loop in enumerate(board.cells):
        points = board.net.corners[board.net.sides_of(cell)] @ (1, 1j)
        anticlockwise = shapely.LinearRing(board.net.corners[board.net.sides_of(cell)]).is_ccw
        for i, vertex in enumerate(loop):
            a, b = points[i - 1] - points[i], points[(i + 1) % len(loop)] - points[i]
            first, last = (b, a) if anticlockwise else (a, b)
            angle = round(np.angle(last / first, deg=True)) % 360
            found.setdefault(vertex, []).append((round(np.angle(first, deg=True)) % 360, angle))
    return found


# By each corner's angle: a kite's tip, wing and tail, and a dart's.
KITE = {"K": (0, 72), "k": (1, 72), "T": (2, 144)}
DART = {"D": (0, 72), "d": (1, 36), "R": (2, 216)}
# Conway's sun, star, ace, deuce, jack, queen and king.
KITE_AND_DART = ["KKKKK", "DDDDD", "Rkk", "TTdd", "KKdTd", "Dkkkk", "DDDkk"]


@pytest.mark.parametrize("cells", [135, 600, 1500])
def test_kite_and_dart_vertices_are_legal(cells):
    board = board_for(f"kite-dart:cells={cells}")
    corners = signed_corners(board)
    letters = {}
    for vertex, around in corners.items():
        for cell, (bearing, angle) in zip(board.vertex_cells[vertex], around, strict=True):
            loop = board.cells[cell]
            tail = corners[loop[2]][board.vertex_cells[loop[2]].index(cell)][1]
            names = {place: name for name, place in (KITE if tail == 144 else DART).items()}
            place = (0, 1, 2, 1)[loop.index(vertex)], angle
            letters.setdefault(vertex, []).append((bearing, names[place]))
    seen = {cyclic("".join(name for _, name in sorted(letters[v]))) for v in inner_vertices(board)}
    assert seen == set(map(cyclic, KITE_AND_DART))
    assert sorted(letters[0]) == [(bearing, "D") for bearing, _ in sorted(letters[0])]


@pytest.mark.parametrize("cells", [35, 149, 150, 500, 1600, 4600])
def test_a_kite_and_dart_disc_is_part_of_every_larger_one(cells):
    small, large = (board_for(f"kite-dart:cells={n}") for n in (cells, 3 * cells))
    assert large.cells[:cells] == small.cells
    assert large.net.corners[: 4 * cells] == pytest.approx(small.net.corners)


def test_cairo_pentagons_are_alike_and_pairs_share_their_short_side():
    board = board_for("cairo-6")
    corners = board.net.corners @ (1, 1j)
    lengths = abs(corners[board.net.next_side] - corners)
    assert {a for around in corner_angles(board).values() for _, a in around} == {90, 120}
    short = board.edge_cells[lengths[board.edge_sides[:, 0]] < 0.9 * lengths.max()]
    assert len(short) == 36
    assert all(board.lines_through[a] == board.lines_through[b] for a, b in short)


def test_basket_weave_has_its_t_junctions():
    assert sum(map(len, board_for("basket-weave-6").neighbours)) == 2 * 156


@pytest.mark.parametrize("geometry", ["basket-weave-6", "fractal-16", "fractal:size=11,seed=3"])
def test_rectangles_are_on_the_lines_that_they_span_and_touch_as_drawn(geometry):
    board = board_for(geometry)
    polygons = interiors(board).polygons
    side = len(board.lines) // 2
    assert shapely.area(polygons).sum() == side**2
    middles = [[(0, -i - 0.5), (side, -i - 0.5)] for i in range(side)]
    middles += [[(i + 0.5, 0), (i + 0.5, -side)] for i in range(side)]
    for line, middle in zip(board.lines, shapely.linestrings(middles), strict=True):
        assert sorted(line.cells) == list(np.flatnonzero(shapely.intersects(polygons, middle)))
    for cell, polygon in enumerate(polygons):
        assert board.touching[cell] == tuple(np.flatnonzero(shapely.touches(polygons, polygon)))


def curve_points(board):
    sides = np.arange(len(board.net.sweeps))
    return board.net.along(sides, np.linspace(0, 1, 7)) @ (1, 1j)


def test_every_side_of_the_rosette_lies_on_one_of_ten_circles():
    points = curve_points(board_for("circles-10"))
    radius = abs(points).max() / 1.45
    centres = 0.45j * radius * np.exp(1j * math.tau * np.arange(10) / 10)
    errors = abs(abs(points[..., None] - centres) - radius).max(axis=1)
    assert errors.min(axis=1).max() < 1e-9
    assert set(errors.argmin(axis=1)) == set(range(10))


def test_arcs_follow_the_seven_ellipses_closely():
    points = curve_points(board_for("ellipses"))
    turned = points[..., None] / abs(points).max() * np.exp(1j * math.pi * np.arange(7) / 7)
    errors = abs(np.hypot(turned.imag, turned.real / 0.55) - 1).max(axis=1)
    assert errors.min(axis=1).max() < 0.003


def test_the_halves_of_a_hexagon_differ_in_a_line():
    board = board_for("half-hex")
    assert Counter(map(len, board.cells)) == {6: 37, 4: 48}
    assert len(set(board.lines_through)) == len(board)


def test_the_klein_bottle_is_closed_and_one_sided():
    board = board_for("klein-6")
    assert (board.edge_sides >= 0).all()
    vertices = np.array([v for loop in board.cells for v in loop])
    one, other = board.edge_sides.T
    # The net's cells are all wound alike, so only a mirrored seam runs the same way on both.
    assert (vertices[one] == vertices[other]).sum() == 12


@pytest.mark.parametrize(
    ("name", "parameter"),
    [
        *((name, "size") for name in ("cairo", "basket-weave", "fractal", "half-hex", "klein")),
        ("circles", "size"),
        ("ellipses", "size"),
        ("kite-dart", "cells"),
    ],
)
@pytest.mark.parametrize("size", [3, 4, 9])
def test_other_sizes_are_counted_before_they_are_built(name, parameter, size):
    board = board_for(f"{name}:{parameter}={size}")
    assert builders()[name](**{parameter: size}).cell_count() == len(board)
    assert len(board.pieces(range(len(board)))) == 1
    assert shapely.is_valid(interiors(board).polygons).all()


def test_every_cell_of_the_klein_bottle_can_be_seen_from_outside():
    body = Body(board_for("klein-6"))
    origin, one, other = body.points[body.triangles].transpose(1, 0, 2)
    sides = np.stack([one - origin, other - origin], axis=-1)

    def is_clear(cell, direction):
        frames = np.concatenate(
            [sides, np.broadcast_to(-direction[:, None], (len(sides), 3, 1))], 2
        )
        usable = (body.triangle_cell != cell) & (abs(np.linalg.det(frames)) > 1e-12)
        offsets = (body.centres[cell] - origin)[usable, :, None]
        u, v, distance = np.linalg.solve(frames[usable], offsets)[..., 0].T
        return not ((u >= 0) & (v >= 0) & (u + v <= 1) & (distance > 0)).any()

    for cell, normal in enumerate(body.cell_normals):
        leans = 0, (0, 0.9, 0), (0, -0.9, 0)
        assert any(is_clear(cell, face * normal + lean) for lean in leans for face in (1, -1)), cell


def test_bricks_on_three_lines_fix_the_number_of_stars():
    assert star_total(board_for("basket-weave-6"), 1) == 8
    assert star_total(board_for("fractal-16"), 1) is None
    assert "3 does not divide 20" in plain_obstacle(board_for("basket-weave:size=5"), 1, 1)
