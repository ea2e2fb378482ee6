"""The page's two hemispheres agree with Python's projection, and can be played on."""

import io

import numpy as np
import pytest
from PIL import Image

from starbattle3d.drawing.camera.hemispheres import DISC_RADIUS, Discs, to_disc
from starbattle3d.drawing.camera.sphere import rounded
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.formats.library import library
from starbattle3d.support.arrays import unit
from tests.web.test_views import PHONE, TWO_FRAMES, assert_picks, near_each_side, open_board, picked

LOCATE_ALL = "player.puzzle.art.fills.map((_, cell) => player.view.locate(cell))"
SCREENS = pytest.mark.parametrize("screen", [{"viewport": {"width": 900, "height": 560}}, PHONE])


class Globe:
    """Python's projection, at the size and in the attitude that the page has now."""

    def __init__(self, page):
        size, axes, self.scale = page.evaluate(
            """() => {
                const {size, axes, globe, unitsAPixel} = player.view.camera;
                return [size, axes, globe.radius / unitsAPixel];
            }"""
        )
        self.size, self.axes, self.discs = np.array(size), np.array(axes), Discs.fitting(*size)

    def on_screen(self, places):
        return self.size / 2 + places * (self.scale, -self.scale)

    def project(self, points):
        return self.on_screen(self.discs.places(unit(points) @ self.axes.T))


def drag(page, start, step):
    canvas = page.locator("#board").bounding_box()
    start = np.add(start, (canvas["x"], canvas["y"]))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*start + step, steps=2)
    page.mouse.up()


@SCREENS
def test_every_cell_is_in_sight_and_is_picked_where_python_projects_it(visit, screen):
    board, page = open_board(visit, "football", **screen)
    assert page.evaluate("player.view.views") == "hemispheres"
    page.evaluate("player.view.camera.drag(70, -40)")
    globe, sphere = Globe(page), rounded(board)
    assert globe.discs.stacked == (screen is PHONE)
    assert 0.95 < (2 * globe.scale * globe.discs.extent / globe.size).max() <= 1
    assert np.allclose(page.evaluate(LOCATE_ALL), globe.project(Body(sphere).centres), atol=0.5)
    points = sphere.surface.lift(board.net.side_cell, near_each_side(board))
    assert_picks(board, picked(page, globe.project(points)), np.arange(len(points)))
    # Beyond the equator a cell is drawn in both discs, and takes clicks in both.
    directions = unit(points) @ globe.axes.T
    for centre, flip in zip(globe.discs.centres, globe.discs.flips, strict=True):
        places = to_disc(directions * flip)
        reach = np.linalg.norm(places, axis=1) / DISC_RADIUS
        sides = np.flatnonzero((reach > 0.92) & (reach < 0.995))
        assert_picks(board, picked(page, globe.on_screen(centre + places[sides])), sides)
        assert picked(page, globe.on_screen(centre + np.full((1, 2), 0.75 * DISC_RADIUS))) == [None]


def test_the_shader_paints_each_cell_where_it_is_picked_and_nothing_beyond_the_rims(visit):
    page = visit(
        library()["football-019"].load(), hints=False, viewport={"width": 900, "height": 560}
    )
    page.evaluate(
        """() => {
            const {view} = player, fills = view.dressed.fills.map((_, cell) => [cell, 0, 200]);
            player.closeCard();
            view.resized();
            view.settle();
            view.dressed = {...view.dressed, fills, glyphs: [], bands: []};
            view.camera.drag(-55, 30);
            view.redraw();
        }"""
    )
    page.evaluate(TWO_FRAMES)
    pixels = np.array(Image.open(io.BytesIO(page.locator("#board").screenshot())).convert("RGB"))
    rows, columns = np.nonzero((pixels[..., 1] == 0) & (pixels[..., 2] == 200))
    points = np.column_stack([columns, rows])[::97] + 0.5
    cells = np.array([hit["cell"] if hit else -1 for hit in picked(page, points)])
    assert len(set(cells)) > 170
    assert (cells == pixels[rows, columns, 0][::97]).mean() > 0.99
    assert cells.min() == 0


@SCREENS
def test_what_is_dragged_in_either_disc_follows_the_pointer(visit, screen):
    _, page = open_board(visit, "icosahedron-3", **screen)
    for disc in 0, 1:
        globe = Globe(page)
        start = globe.on_screen(globe.discs.centres[disc])
        held = globe.discs.direction_at(globe.discs.centres[disc]) @ globe.axes
        drag(page, start, (30, -24))
        assert np.allclose(Globe(page).project(held[None])[0] - start, (30, -24), atol=1)
    assert page.evaluate("[player.play.placed.size, player.play.crossed.size]") == [0, 0]


@SCREENS
def test_the_cursor_goes_the_way_of_its_key_in_both_discs_and_a_hint_is_central(visit, screen):
    board, page = open_board(visit, "triacontahedron-2", **screen)
    normals = Body(rounded(board)).cell_normals
    globe, places = Globe(page), np.array(page.evaluate(LOCATE_ALL))
    central = np.flatnonzero(abs(normals @ globe.axes[2]) > 0.85)
    beside = "([cells, way]) => cells.map(cell => player.view.beside(cell, way))"
    for way in [1, 0], [0, -1]:
        steps = places[page.evaluate(beside, [central.tolist(), way])] - places[central]
        assert (unit(steps) @ way).min() > 0.4
    cell = int(abs(normals @ globe.axes[2]).argmin())
    page.evaluate("cell => player.view.feature({cells: [cell], least: 0})", cell)
    assert normals[cell] @ Globe(page).axes[2] > 0.98


def test_a_board_opens_in_the_view_that_suits_it_and_then_in_the_one_chosen(visit):
    def views():
        page.wait_for_function("() => window.player?.play")
        return page.evaluate("player.view.views")

    _, page = open_board(visit, "icosahedron-2")
    seen = [views()]
    for key in "ffbfb":
        page.keyboard.press(key)
        seen.append(views())
    assert seen == ["hemispheres", "net", "hemispheres", "solid+net", "net+solid", "net"]
    for expected in "hemispheres", "solid":
        page.evaluate("player.view.next()")
        page.reload()
        assert views() == expected
    page.evaluate("player.view.open({...player.puzzle, board: 'boards/another'})")
    assert views() == "hemispheres"
    # A bookmark of an earlier release names its views, and has no camera for the globe.
    page.evaluate("player.view.restore({views: 'solid+net', solid: {zoom: 2}, net: {zoom: 1}})")
    assert [views(), page.evaluate("player.view.stages.solid.camera.zoom")] == ["hemispheres", 2]
