import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from starbattle3d.builders import recipe_for
from starbattle3d.drawing import draw, palette
from starbattle3d.drawing.glyphs.symbols import DYES
from starbattle3d.drawing.interiors import interiors
from starbattle3d.games import GenerateRequest, game_named
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.session.options import Options
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.library.thumbnails import thumbnail
from tests.support import answer, board_for
from tests.viewer.driver import LEFT, PLAIN, RIGHT

U = Qt.Key.Key_U
STAR_BUTTON = -0.52, -0.52


def made(game, geometry):
    puzzle = game_named(game).generate(GenerateRequest(recipe_for(geometry), 1), Budget())
    return puzzle, answer(puzzle)


def bare_sky(geometry, **clues):
    return Moonlight(board=board_for(geometry), **{"moons": ()} | clues)


@pytest.mark.parametrize("geometry", ["square-7", "cube-4", "torus-10", "cylinder-10"])
def test_a_button_is_hit_where_it_is_drawn(open_window, qtbot, geometry):
    ui = open_window(bare_sky(geometry))
    ui.view.arranger.show("solid")
    board, stage, pixels = ui.play.puzzle.board, ui.view.scene.stage, ui.pixels()
    faces = set()
    for piece, colour in enumerate((palette.SUN, palette.CLOUD)):
        painted = (pixels == colour).all(axis=-1)
        beside = [np.roll(painted, step, axis) for step in (1, -1) for axis in (0, 1)]
        inside = painted & np.all(beside, axis=0)
        found = np.argwhere(inside)[:, ::-1] / ui.view.devicePixelRatioF()
        for x, y in found[:: len(found) // 12]:
            point = QPoint(int(x), int(y))
            if (cell := ui.view.cell_at(point)) is None:
                continue
            towards_eye = stage.camera.eye - stage.body.centres[cell]
            facing = stage.body.cell_normals[cell] @ towards_eye / np.linalg.norm(towards_eye)
            if abs(facing) > 0.5:
                faces.add((piece, facing > 0))
                qtbot.mouseClick(ui.view, RIGHT, PLAIN, point)
                assert ui.play.position == Position(0, 1 << piece * len(board) + cell)
                qtbot.mouseClick(ui.view, LEFT, PLAIN, point)
                assert ui.play.position == Position()
    assert len(faces) == (4 if board.surface.see_through else 2)


def test_the_centre_sets_and_removes_even_if_the_hand_slips(open_window):
    ui = open_window(bare_sky("square-7", stars=(48,)))
    for button, placed in (LEFT, 1), (RIGHT, 1 << 49), (Qt.MouseButton.MiddleButton, 0):
        ui.click(0, button)
        assert ui.play.position.placed == placed
    before = ui.play.position
    ui.click(48, RIGHT)
    assert ui.play.position == before
    ui.drag([ui.point_of(8), ui.point_of(8) + QPoint(0, -9)], RIGHT)
    assert ui.play.position.placed == 1 << 49 + 8


def test_a_right_drag_sweeps_the_kind_of_button_that_it_starts_on(open_window):
    ui = open_window(bare_sky("square-7"))

    def sweep(first, last, offset):
        ui.drag([ui.point_of(first, offset), ui.point_of(last, offset)], RIGHT)
        return ui.play.position

    assert sweep(8, 11, STAR_BUTTON) == Position(0, mask_of(range(8, 12)))
    ui.key(U)
    assert sweep(3, 17, (0.52, -0.52)) == Position(0, mask_of([52, 59, 66]))
    ui.key(U)
    assert sweep(0, 1, (0, 0.2)) == Position(0, mask_of([0, 1, 49, 50]))


def test_a_solution_hides_the_other_buttons(open_window):
    puzzle, solution = made("moonlight", "square-7")
    ui = open_window(puzzle)
    used = {spot % 49 for spot in solution} | {cell for cell, _ in puzzle.moons}
    empty = min(set(range(49)) - used)
    assert ui.colour_of(empty, STAR_BUTTON) == palette.SUN
    ui.ask(command="solution")
    ui.agree()
    assert ui.colour_of(empty, STAR_BUTTON) == palette.WHITE


def test_the_colours_of_the_pieces_are_chosen_and_kept(open_window, home):
    ui = open_window(bare_sky("square-7"))
    usual = ui.count(palette.SUN), ui.count(palette.CLOUD)
    ui.window.options.choices["star_colour"].setCurrentText("Green")
    ui.window.options.choices["cloud_colour"].setCurrentText("Blue")
    assert (ui.count(palette.SUN), ui.count(palette.CLOUD)) == (0, 0)
    chosen = ui.count(DYES["green"][1]), ui.count(DYES["blue"][1])
    assert chosen == pytest.approx(usual, rel=0.05)
    ui.window.store.flush()
    assert Store(home, pytest.fail).options.dyes == ("green", "blue")


def test_light_and_numbers_answer_at_once(open_window):
    ui = open_window(Akari(board=board_for("square-7"), walls=(3,), numbers=((3, 1),)))

    def signs(cell):
        ui.click(cell)
        ui.look_away()
        return [bool(ui.count(sign)) for sign in (palette.MET, palette.EXCEEDED, palette.ERROR)]

    assert signs(2) == [True, False, False]
    assert [ui.colour_of(cell) for cell in (0, 4)] == [palette.LIT, palette.WHITE]
    assert ui.colour_of(9, (0, 0.5)) == palette.BEAM
    assert ui.colour_of(9, (0.5, 0)) == palette.LIT
    assert signs(4) == [False, True, False]
    assert signs(0) == [False, True, True]
    ui.key(Qt.Key.Key_E)
    assert ui.colour_of(48) == palette.TOO_FEW


@pytest.mark.parametrize("geometry", ["square-7", "cube-4", "torus-10", "dodecahedron-1"])
def test_a_moon_is_lit_towards_its_lit_side(open_window, geometry):
    board = board_for(geometry)
    moons = {cell: side for side, cell in enumerate(range(3, len(board), len(board) // 4))}
    ui = open_window(Moonlight(board=board, moons=tuple((c, 1 << s % 4) for c, s in moons.items())))
    looked = 0
    for cell, lit in moons.items():
        ways = board.net.midpoints[board.net.sides_of(cell)] - interiors(board).centres[cell]
        offsets = 0.25 * ways / np.linalg.norm(ways, axis=1, keepdims=True)
        if all(ui.point_of(cell, offset) for offset in offsets):
            seen = [ui.colour_of(cell, offset)[0] > 170 for offset in offsets]
            assert seen == [side == lit % 4 for side in range(4)]
            looked += 1
    assert looked


def test_size_and_colours_change_the_board_and_are_kept(open_window, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"version": 1, "options": {"show_clock": false}}')
    ui = open_window(bare_sky("square-7"))
    yellow, brightness = ui.count(palette.SUN), ui.pixels().mean()
    ui.window.options.choices["size"].setCurrentText("Large")
    assert ui.count(palette.SUN) > 1.3 * yellow
    ui.window.options.choices["colours"].setCurrentText("Night")
    assert ui.pixels().mean() < brightness / 2
    ui.window.store.flush()
    assert Store(home, pytest.fail).options == Options(
        show_clock=False, size="large", colours="night"
    )


def test_a_thumbnail_shows_which_sides_of_a_moon_are_lit(qtbot):
    dark, lit = (thumbnail(draw(bare_sky("square-7", moons=((24, s),))), 96) for s in (0, 15))
    assert lit.pixelColor(48, 45).red() > dark.pixelColor(48, 45).red() + 80
