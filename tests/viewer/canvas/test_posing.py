"""The flat view of a solid, and hyperbolic sliding."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from starbattle3d.board.nets.panels import panels_of
from starbattle3d.session.edit.editing import blank
from starbattle3d.support.bits import members
from starbattle3d.viewer.canvas import arranger
from tests.support import SMALL_LINK
from tests.viewer.driver import Designer

HYPERBOLIC = "hyperbolic:p=3,q=7,layers=3,exact_from=7"


@pytest.fixture
def play(open_window):
    def play_(source):
        return open_window(source)

    return play_


def still(user):
    view = user.view
    user.qtbot.waitUntil(
        lambda: not (view.moving or view.pose_animator.stager.busy or view.arranger.stager.busy),
        timeout=30_000,
    )


def unfold(user):
    user.key(Qt.Key.Key_F)
    still(user)


def test_a_move_and_a_hint_in_the_flat_view(play):
    player = play("cube-4-001")
    board = player.play.puzzle.board
    hidden = next(cell for cell in board.free_cells if player.point_of(cell) is None)
    unfold(player)
    assert player.window.menus["unfold"].isChecked()
    player.qtbot.mouseClick(player.view, Qt.MouseButton.LeftButton, pos=player.point_of(hidden))
    assert list(members(player.play.position.placed)) == [hidden]
    player.key(Qt.Key.Key_U)
    before = player.play.position
    player.ask(Qt.Key.Key_H)
    player.ask(Qt.Key.Key_H)
    assert player.play.position != before
    assert player.view.viewpoint.flat
    unfold(player)
    assert not player.view.viewpoint.flat
    assert not player.window.menus["unfold"].isChecked()


def test_a_cut_border_is_drawn_on_both_sides(play):
    player = play("cube-4-001")
    player.key(Qt.Key.Key_F)
    # Any other motion ends the unfolding at once, and never halfway.
    player.key(Qt.Key.Key_Home)
    board, picture = player.play.puzzle.board, player.view.scene.picture
    pixels = player.pixels()
    sides = board.edge_sides[picture.borders & ~panels_of(board).joined].ravel()
    middles = np.pad(board.net.midpoints[sides], ((0, 0), (0, 1)))
    places = player.view.viewpoint.project(middles) * player.view.devicePixelRatioF()
    x, y, _ = places.astype(int).T
    assert len(sides)
    assert abs(pixels[y, x].astype(int) - picture.setting.border).max() < 60


def test_a_large_board_unfolds_without_animation(play, monkeypatch):
    monkeypatch.setattr(arranger, "MOST_CELLS_ANIMATED", 10)
    player = play(blank(None, "cube-4"))
    player.key(Qt.Key.Key_F)
    assert not player.view.moving
    still(player)
    assert all(player.point_of(cell) for cell in (0, 55, 95))


def test_drawing_and_removing_cells_in_the_flat_view(play):
    player = play(SMALL_LINK)
    assert not player.window.menus["unfold"].isEnabled()
    player.window.edit(blank(None, "cube-4"))
    designer = Designer(player)
    unfold(designer)
    designer.use("Draw")
    designer.stroke([0, 1, 2])
    assert designer.design.puzzle.regions == ((0, 1, 2),)
    designer.use("Board")
    designer.use("Remove cells")
    designer.click(40)
    designer.wait()
    assert designer.design.puzzle.board.recipe.removed == (40,)
    assert designer.view.viewpoint.flat


def test_a_rim_cell_is_dragged_to_the_centre_and_clicked(play):
    player = play(blank(None, HYPERBOLIC))
    assert "drawn strip" in player.read_rules().rules.text()
    radii = player.view.scene.stage.body.radii
    cell, middle = int(radii.argmin()), player.view.rect().center()
    home = player.point_of(cell)
    for _ in range(3):
        player.drag([player.point_of(cell), middle])
        if (player.point_of(cell) - middle).manhattanLength() < 40:
            break
    assert player.view.scene.stage.body.radii[cell] > 0.8 * radii.max() > 3 * radii[cell]
    player.click(cell)
    assert list(members(player.play.position.placed)) == [cell]
    player.key(Qt.Key.Key_Home)
    assert player.point_of(cell) == home
    # The board slides to a cell only where that cell is too small to read.
    for side, slides in (660, False), (330, True):
        player.view.setFixedSize(side, side)
        player.view.bring_into_view(np.eye(len(radii))[cell])
        still(player)
        assert (
            (player.point_of(cell) - player.view.rect().center()).manhattanLength() < 5
        ) == slides
        reach = abs(
            2 * player.view.viewpoint.project(player.view.scene.stage.body.points) / side - 1
        )
        assert 0.9 < reach[:, :2].max() < 1


def test_the_plane_slides_in_the_editor_and_cannot_be_lost(play):
    player = play(SMALL_LINK)
    player.window.edit(blank(None, "hyperbolic:p=5,q=4,layers=2"))
    designer = Designer(player)
    designer.use("Draw")
    radii = designer.view.scene.stage.body.radii
    designer.drag([QPoint(3, 3), QPoint(40, 3)])
    for _ in range(25):
        designer.key(Qt.Key.Key_Right)
    slid = designer.view.scene.stage.body.radii
    cell = int(slid.argmax())
    assert slid[cell] > 0.3 * radii.max()
    assert slid[cell] > 1.3 * radii[cell]
    designer.click(cell)
    assert designer.design.puzzle.regions == ((cell,),)
