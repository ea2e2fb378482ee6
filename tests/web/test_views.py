"""The page's views agree with Python's geometry, and behave as the window's do."""

from random import Random

import numpy as np
import pytest

from starbattle3d.board.nets.layout import lay_out
from starbattle3d.board.nets.motions import moved
from starbattle3d.board.nets.opening import opened
from starbattle3d.drawing.camera import panes
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.endless import EndlessCamera
from starbattle3d.drawing.camera.pose import Pose, Slide, dragged, showing
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.seams import SeamMarks
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.net_with_ghosts import NetWithGhosts
from starbattle3d.games.akari import Akari
from tests.support import board_for

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def open_board(visit, geometry, views=None, **options):
    board = board_for(geometry)
    page = visit(Akari(board=board, walls=()), hints=False, **options)
    page.keyboard.press("Escape")
    page.evaluate("player.view.resized(); player.view.settle()")
    if views:
        page.evaluate("views => { player.view.choose(views); player.view.settle() }", views)
    return board, page


def fitted(camera, page):
    camera.size = np.array(page.evaluate("player.view.camera.size"), dtype=float)
    return camera


def net_camera(layout):
    own = Body(opened(layout.board, 1))
    if layout.repeat:
        return EndlessCamera(own, layout.repeat)
    return Camera(own, Body(NetWithGhosts(layout).board).points)


def picked(page, points):
    pick = """points => points.map(point => {
        const hit = player.view.pick(point), {across, vertices} = player.puzzle.art.sides;
        return hit && {...hit, across: across[hit.side], vertex: vertices[hit.corner]};
    })"""
    return page.evaluate(pick, points[:, :2].tolist())


def near_each_side(board):
    """A point of the net for each side: near the side, and nearer its start than its end."""
    net = board.net
    on_side = net.along(np.arange(len(net.corners)), np.array([0.35]))[:, 0]
    return on_side + 0.25 * (interiors(board).centres[net.side_cell] - on_side)


def assert_picks(board, hits, sides):
    found = [[hit[key] for key in ("cell", "side", "across", "vertex")] for hit in hits]
    expected = board.net.side_cell[sides], sides, board.across[sides], board.side_vertex[sides]
    assert len(sides) > 40
    assert found == np.transpose(expected).tolist()


def test_picking_on_a_turned_solid_and_on_its_net_with_the_copies(visit):
    board, page = open_board(visit, "icosahedron-2", "solid")
    body, cells, flat = Body(board), board.net.side_cell, near_each_side(board)
    camera = fitted(Camera(body), page)
    camera.drag(70, -40)
    page.evaluate("player.view.camera.drag(70, -40)")
    eyes = camera.eye - body.centres[cells]
    facing = (eyes * body.cell_normals[cells]).sum(axis=1) > 0.2 * np.linalg.norm(eyes, axis=1)
    points = camera.project(board.surface.lift(cells, flat))
    assert_picks(board, picked(page, points[facing]), np.flatnonzero(facing))

    page.evaluate("player.view.swap()")
    layout = lay_out(board)
    sides, places = board.net.sides_of_all(layout.cells)
    laid = np.pad(moved(flat[sides], layout.motions[places]), ((0, 0), (0, 1)))
    assert len(layout.cells) > len(board)
    page.evaluate("cells => { player.view.things = [cells]; player.view.draw() }", cells.tolist())
    assert_picks(board, picked(page, fitted(net_camera(layout), page).project(laid)), sides)


@pytest.mark.parametrize(("geometry", "down"), [("mobius-18", 20), ("klein-6", 280)])
def test_an_endless_view_scrolls_and_mirrors_as_the_window_does(visit, geometry, down):
    board, page = open_board(visit, geometry, "net")
    layout = lay_out(board)
    camera = fitted(net_camera(layout), page)
    flat = np.pad(near_each_side(board), ((0, 0), (0, 1)))
    centres = np.pad(interiors(board).centres, ((0, 0), (0, 1)))
    mirrored = set()
    for step in (333, 0), (-2345, 7), (801, -11), (150, down):
        camera.drag(*step)
        page.evaluate("step => player.view.camera.drag(...step)", step)
        assert_picks(board, picked(page, camera.project(flat)), np.arange(len(flat)))
        repeats = page.evaluate("player.view.camera.repeats()")
        assert np.allclose(repeats, camera.repeats())
        # Right on the screen leads to whichever cell Python shows there.
        places = camera.project(centres)[:, :2]
        right = page.evaluate(
            "player.puzzle.art.fills.map((_, c) => player.view.beside(c, [1, 0]))"
        )
        ways = places[right] - places
        width = ways[:, 0].max()
        inner = places[:, 0] < places[:, 0].max() - width / 2
        assert np.allclose(ways[inner], (width, 0), atol=0.01)
        mirrored |= {camera.mirroring(point).min() for point in centres}
    assert mirrored == {1, -1}


def test_sliding_agrees_with_the_window(visit):
    board, page = open_board(visit, "hyperbolic-3-7")
    page.evaluate("Object.assign(player.view.camera, {zoom: 1, shift: [0, 0]})")
    camera, slide, random = fitted(Camera(Body(board)), page), Slide(), Random(3)
    cells, flat = board.net.side_cell, near_each_side(board)

    def assert_same():
        seen = page.evaluate("player.view.camera.slide")
        assert complex(*seen["focus"]) == pytest.approx(slide.focus, abs=2e-3)
        assert complex(*seen["turn"]) == pytest.approx(slide.turn, abs=2e-3)

    for _ in range(12):
        start = camera.size * (random.uniform(0.2, 0.8), random.random())
        step = np.array([random.uniform(-90, 90), random.uniform(-90, 90)])
        ends = (complex(*camera.ray(*p)[0][:2]) / board.surface.disc for p in (start, start + step))
        slide = dragged(board, slide, *ends)
        page.evaluate(
            "([held, step]) => Object.assign(player.view.camera, {held}).drag(...step)",
            [start.tolist(), step.tolist()],
        )
        assert_same()
        camera = fitted(Camera(Body(Pose(slide=slide).applied(board))), page)
        # The page fits the board by its rounded edges, which moves the tiny cells at the rim.
        scale = page.evaluate("player.view.camera.unitsAPixel")
        camera.zoom = 2 * camera.half_height / camera.size[1] / scale
        assert camera.zoom == pytest.approx(1, abs=2e-3)
    points = camera.project(Pose(slide=slide).applied(board).surface.lift(cells, flat))
    assert_picks(board, picked(page, points), np.arange(len(flat)))
    far = Body(Pose(slide=slide).applied(board)).radii.argsort()[:2]
    slide = showing(board, slide, np.isin(np.arange(len(board)), far).astype(float))
    page.evaluate("cells => player.view.feature({cells})", far.tolist())
    assert_same()


def test_both_views_take_clicks_and_a_click_in_the_net_turns_the_solid(visit):
    board, page = open_board(visit, "cube-4", viewport={"width": 1200, "height": 700})
    page.keyboard.press("b")
    assert page.evaluate("player.view.views") == "solid+net"
    room, boxes = page.evaluate("[player.view.room, player.view.boxes]")
    aspects = Camera(Body(board)).aspect, net_camera(lay_out(board)).aspect
    assert [panes.ScreenBox(**box) for box in boxes] == list(
        panes.split(room["width"], room["height"], *aspects)
    )
    canvas = page.locator("#board").bounding_box()
    on_solid = "player.puzzle.art.fills.map((_, cell) => player.view.stages.solid.locate(cell))"
    hidden = page.evaluate(on_solid).index(None)
    for name, placed in ("net", [hidden]), ("solid", []):
        x, y = page.evaluate("([name, c]) => player.view.stages[name].locate(c)", [name, hidden])
        page.mouse.click(x + canvas["x"], y + canvas["y"])
        assert page.evaluate("[...player.play.placed]") == placed


def test_steps_go_round_a_solid_and_a_phone_shows_one_view(visit):
    board, page = open_board(visit, "cube-4", **PHONE)
    assert page.evaluate("player.view.views") == "solid"
    assert page.evaluate("2 * player.view.shown[0].pixels(0)") >= 44
    walk = page.evaluate(
        """() => {
            const {view} = player, walk = [view.middleCell()];
            for (let i = 0; i < 16; i++) {
                walk.push(view.beside(walk[i], [1, 0]));
                view.follow(walk[i + 1], walk[i]);
                if (!view.locate(walk[i + 1])) return [];
            }
            return walk;
        }"""
    )
    assert walk[0] == walk[-1]
    assert set(walk) in [set(line.cells) for line in board.lines]


def test_a_new_box_moves_nothing_at_once_and_an_idle_view_draws_nothing(visit):
    _, page = open_board(visit, "square-6", reduced_motion="no-preference")
    page.evaluate(TWO_FRAMES)
    before, after = page.evaluate(
        """() => new Promise(done => {
            const {view} = player, {canvas} = view;
            const place = () =>
                view.locate(0).map((at, i) => at + canvas.getBoundingClientRect()["xy"[i]]);
            const before = place();
            new ResizeObserver(() => done([before, place()])).observe(canvas);
            document.querySelector("header").style.paddingTop = "120px";
        })"""
    )
    assert after == pytest.approx(before)
    page.wait_for_function("() => !player.view.frame")
    assert page.evaluate("player.view.camera.box") == page.evaluate("player.view.room")
    page.evaluate("() => { window.drawn = 0; player.view.renderer.clear = () => window.drawn++ }")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("[window.drawn, player.view.frame]") == [0, 0]


def test_a_phone_wraps_a_mobius_strip_so_that_its_cells_are_large_and_all_in_sight(visit):
    board, page = open_board(visit, "mobius-18", **PHONE)
    everywhere = "player.puzzle.art.fills.map((_, cell) => player.view.locate(cell))"
    width = page.evaluate("2 * player.view.shown[0].pixels(0)")
    assert width >= 34
    heights = None
    for step in (0, 0), (-130, 25), (-800, -40), (1234, 9):
        page.evaluate("step => player.view.camera.drag(...step)", step)
        places = np.array(page.evaluate(everywhere))
        assert [hit["cell"] for hit in picked(page, places)] == list(range(len(board)))
        # There are two decks of 9 by 6 cells, and a crooked drag moves them neither up nor down.
        assert np.ptp(places, axis=0) / width == pytest.approx((8, 11.5), abs=0.01)
        heights = np.sort(places[:, 1]) if heights is None else heights
        assert np.sort(places[:, 1]) == pytest.approx(heights, abs=0.01)
        # What shows beyond the end of the top deck begins the bottom one.
        last = places[(places[:, 0] > places[:, 0].max() - 1) & (places[:, 1] < heights.mean())]
        beyond, first = last + width * np.array([[(1, 0)], [(-8, 6.5)]])
        assert [[hit["cell"] for hit in picked(page, p)] for p in (beyond, first)] == [
            [int(np.linalg.norm(places - place, axis=1).argmin()) for place in first]
        ] * 2


def test_letters_and_copies_show_only_where_the_window_shows_them(visit):
    board, page = open_board(visit, "cube-4", "net")
    layout = lay_out(board)
    drawn = Body(NetWithGhosts(layout).board)
    marks, ghosts = SeamMarks(layout, drawn), layout.cells[len(board) :].tolist()
    points = fitted(net_camera(layout), page).project(drawn.centres[len(board) :])
    point_at = """cell => {
        player.handle({type: "Pointed", cell});
        player.view.draw();
        const {seams, placement} = player.view.stages.net;
        return seams.map(seam => placement.seams.indexOf(seam));
    }"""
    counts = set()
    for cell in range(0, len(board), 5):
        numbers, copied = marks.crossed_by([{cell, *board.touching[cell]}])
        assert page.evaluate(point_at, cell) == sorted(numbers)
        found = [hit and hit["cell"] for hit in picked(page, points)]
        assert found == [ghost if ghost in copied else None for ghost in ghosts]
        counts.add(len(numbers))
    assert counts >= {0, 1, 2}
