import re
import warnings
from collections import defaultdict

import numpy as np
import pytest
import shapely
import trimesh

import starbattle3d
from starbattle3d.builders import build, presets
from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.exporting.paper.models.faces import inner_corners
from starbattle3d.exporting.paper.models.model import CannotBuildError, can_be_built, to_build
from starbattle3d.formats import library
from starbattle3d.games.akari import Akari
from starbattle3d.meshes.recipes import mesh_recipe
from tests.exporting.paper.folding import built, neighbours, number_box, xy
from tests.exporting.paper.reading import SVG, boards, cells, of_class, points_of
from tests.support import board_for, some_of

SOLIDS = [name for name in presets() if can_be_built(board_for(name))]
OTHERS = ["cube:size=9", "cube-4:removed=0+1+21", "box:width=1,height=2,depth=9"]
CASES = [(name, paper) for name in SOLIDS + OTHERS for paper in ("a4", "letter", "a5", "a3")]


def blank(board):
    if board == board_for("cube-5-layers"):
        # Light cannot follow its layers.
        return library()["cube-5-layers-001"].load()
    # A puzzle with no level would be graded first.
    return Akari(board=board, walls=(), difficulty="easy")


def exported(board, folder, paper="a4"):
    with warnings.catch_warnings(action="ignore"):
        files = starbattle3d.export(blank(board), folder / "model.svg", paper=paper)
    return [file.read_text() for file in files]


def corners_in_space(board):
    points = board.surface.lift(board.net.side_cell, board.net.corners)
    found = defaultdict(list)
    for cell, loop in enumerate(board.cells):
        own = points[board.net.sides_of(cell)]
        for place, vertex in enumerate(loop):
            a, b = own[place - 1] - own[place], own[(place + 1) % len(own)] - own[place]
            found[vertex].append((cell, np.arctan2(np.linalg.norm(np.cross(a, b)), a @ b)))
    return sorted((sorted(c for c, _ in own), sum(a for _, a in own)) for own in found.values())


def assert_builds(svgs, board):
    model = built(svgs, doubled=bool(board.surface.lap))
    assert model.neighbours == neighbours(board)
    if board.surface.lap:
        # Both faces of the strip together make a plain ring.
        assert model.euler == 0
        return model
    real = corners_in_space(board)
    assert model.open_sides == (board.edge_sides[:, 1] < 0).sum()
    assert model.euler == len(real) - len(board.edge_sides) + len(board)
    assert [own for own, _ in model.corners] == [own for own, _ in real]
    assert [a for _, a in model.corners] == pytest.approx([a for _, a in real], abs=0.01)
    return model


@pytest.mark.parametrize(
    ("geometry", "paper"), sorted({*some_of(CASES, 9), ("football", "a4"), ("mobius-18", "a4")})
)
def test_the_exported_net_folds_into_the_board(geometry, paper, tmp_path):
    board = board_for(geometry)
    assert_builds(exported(board, tmp_path, paper), board)


def test_a_curved_mesh_folds_from_several_pieces(tmp_path):
    trimesh.creation.icosphere(1).apply_scale((1, 1, 1.4)).export(tmp_path / "egg.off")
    board = build(mesh_recipe(tmp_path / "egg.off"))
    model = assert_builds(exported(board, tmp_path), board)
    assert (model.euler, model.open_sides) == (2, 0)
    assert model.pieces > 1


@pytest.mark.parametrize(
    ("pattern", "spoilt", "fault"),
    [
        (r">1</text>", ">2</text>", "differ in number|not printed twice"),
        (r"(?s)>1(</text>.*?)>7<", r">7\1>1<", None),
        (r'Z(" fill="none"[^>]*class="cut")', r"\1", "not closed"),
        (r'(M[\d. ]+)L[\d. ]+L[\d. ]+(L[^"]*"[^>]*class="cut")', r"\1\2", None),
        (r'scale\(0.0320\)([^>]*class="join")', r"scale(0.0200)\1", "too small"),
    ],
)
def test_a_spoilt_net_does_not_fold(pattern, spoilt, fault, tmp_path):
    board = board_for("cube-4")
    (svg,) = exported(board, tmp_path)
    assert assert_builds([svg], board).pieces == 1
    changed = re.sub(pattern, spoilt, svg, count=1)
    assert changed != svg
    with pytest.raises(AssertionError, match=fault):
        assert_builds([changed], board)


@pytest.mark.parametrize("geometry", ["cube-4", "icosahedron-2", "rhombicuboctahedron"])
def test_a_net_shows_the_outside(geometry):
    """A mirrored net would fold up just as well, inside out."""
    board = board_for(geometry)
    space = board.surface.lift(board.net.side_cell, board.net.corners)
    (page,) = to_build(blank(board), 186, 215, "grey").drawings
    for cell, loop in cells(boards(page)[0]):
        a, b, c = space[board.net.sides_of(cell)][:3]
        # The page's y runs down, which reverses the sense.
        assert shapely.LinearRing(loop).is_ccw != (np.cross(b - a, c - a) @ a > 0)


def test_a_net_takes_more_pages_before_its_cells_get_small():
    plate = to_build(blank(board_for("cube:size=12")), 186, 215, "grey")
    assert len(plate.drawings) > 1
    assert plate.smallest_cell >= 7


def test_a_net_in_pieces_grows_to_fill_its_page():
    plate = to_build(blank(board_for("frame-2")), 186, 215, "grey")
    assert len(plate.drawings) == 1
    assert plate.smallest_cell > 9


def test_paper_too_small_for_tabs_is_refused():
    with pytest.raises(CannotBuildError, match="too short for tabs"):
        to_build(blank(board_for("football")), 25, 25, "grey")


@pytest.mark.parametrize("geometry", ["football", "cube-6", "icosahedron-3"])
def test_no_number_hides_a_clue(geometry):
    puzzle = next(entry for entry in library().values() if entry.geometry == geometry).load()
    for page in to_build(puzzle, 186, 215, "grey").drawings:
        (group,) = boards(page)
        marks = [shapely.MultiPoint(points_of(g.get("d"))) for g in of_class(group, "glyph")]
        (border,) = of_class(group, "border") or [{"d": "M0 0L0 0"}]
        marks += list(shapely.linestrings(points_of(border.get("d")).reshape(-1, 2, 2)))
        for text in of_class(group, "join"):
            box = shapely.Polygon(xy(number_box(text)))
            assert not shapely.intersects(box, shapely.convex_hull(marks)).any()


@pytest.mark.parametrize("geometry", ["mobius-18", "mobius-two-sided"])
def test_the_halves_of_a_strip_lie_back_to_back(geometry):
    board = board_for(geometry)
    laid = cells(boards(*to_build(blank(board), 270, 170, "grey").drawings)[0])
    corners = np.concatenate([loop for _, loop in laid])
    length, doubled_width = np.ptp(corners, axis=0)
    crease = corners[:, 1].min() + doubled_width / 2
    assert length >= 4.99 * doubled_width / 2
    # Folding puts each cell against the one that is behind it in space.
    middles = np.array([loop.mean(axis=0) for _, loop in laid])
    space = board.surface.lift(
        np.arange(len(board)), board.net.corners.reshape(-1, 4, 2).mean(axis=1)
    )
    for (cell, _), (x, y) in zip(laid, middles, strict=True):
        behind = laid[np.linalg.norm(middles - (x, 2 * crease - y), axis=1).argmin()][0]
        assert np.linalg.norm(space[cell] - space[behind]) < 0.05


def test_every_part_of_a_severed_region_has_its_letter():
    puzzle = library()["cube-4-003"].load()
    group = boards(compose([puzzle], Printing()).pages[0])[0]
    shapes = {cell: shapely.Polygon(loop) for cell, loop in cells(group)}
    labels = [
        (text.text, shapely.Point(*map(float, text.get("transform").split(")")[0][10:].split())))
        for text in group.iter(f"{SVG}text")
        if text.get("class") == "region"
    ]
    severed = set()
    for region in puzzle.regions:
        parts = shapely.get_parts(shapely.union_all([shapes[cell] for cell in region]))
        letters = [[letter for letter, point in labels if part.contains(point)] for part in parts]
        if len(parts) > 1:
            assert letters == [letters[0][:1]] * len(parts)
            assert letters[0][0] not in severed
            severed.add(letters[0][0])
    assert severed


@pytest.mark.parametrize(("geometry", "edges"), [("cube-4", 0), ("corner-2", 6), ("frame-2", 8)])
def test_only_inner_corners_fold_forward(geometry, edges):
    assert inner_corners(board_for(geometry)).sum() == edges
