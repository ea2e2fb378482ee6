"""The commands that move the board, which play and the editor share."""

from PySide6.QtWidgets import QMenu

from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.widgets.menus import Menus


def add_view_commands(menus: Menus, menu: QMenu, view: BoardView) -> None:
    animator = view.pose_animator
    menus.add(menu, zoom_in=lambda: view.zoom_by(1.25), zoom_out=lambda: view.zoom_by(0.8))
    menus.add(menu, reset_view=view.reset_view, unfold=animator.toggle_net)

    def show_state() -> None:
        menus["unfold"].setEnabled(animator.can_unfold)
        menus["unfold"].setChecked(animator.can_unfold and animator.pose.openness > 0)

    animator.changed.connect(show_state)
    show_state()
