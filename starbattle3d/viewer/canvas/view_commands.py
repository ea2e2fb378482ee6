"""The commands that move the board and choose its views, which play and the editor share."""

import msgspec
from PySide6.QtWidgets import QMenu

from starbattle3d.session.options import Views
from starbattle3d.session.storage.store import Store
from starbattle3d.session.views import preferred_views, with_views
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.widgets.menus import Menus


def add_view_commands(menus: Menus, menu: QMenu, view: BoardView, store: Store) -> None:
    arranger, animator = view.arranger, view.pose_animator

    def sphere_in_view() -> bool:
        return animator.pose.rounded and view.stages.views != "hemispheres"

    def toggle_sphere() -> None:
        store.set_options(msgspec.structs.replace(store.options, sphere=not sphere_in_view()))
        view.halt()
        animator.round_as_preferred()
        if view.stages.views == "hemispheres":
            arranger.choose("solid")
        show_state()

    menus.add(menu, zoom_in=lambda: view.zoom_by(1.25), zoom_out=lambda: view.zoom_by(0.8))
    menus.add(menu, reset_view=view.reset_view, next_view=arranger.next_view)
    menus.add_group(menu, unfold=arranger.swap, both_views=arranger.toggle_both)
    menus.add(menu, reopen=arranger.recentre, sphere=toggle_sphere)

    def show_state() -> None:
        views = view.stages.views
        for command_id in "next_view", "reopen":
            menus[command_id].setEnabled(arranger.can_unfold)
        menus["sphere"].setEnabled(animator.can_round)
        menus["sphere"].setChecked(sphere_in_view())
        for command_id, on in ("unfold", views.startswith("net")), ("both_views", "+" in views):
            menus[command_id].setEnabled(arranger.can_unfold)
            menus[command_id].setChecked(arranger.can_unfold and on)

    def remember(views: Views) -> None:
        store.set_options(with_views(store.options, view.scene.picture.board, views))

    arranger.changed.connect(show_state)
    arranger.chosen.connect(remember)
    animator.prefers_spheres = lambda: store.options.sphere
    animator.round_as_preferred()
    arranger.preferred = lambda board: preferred_views(store.options, board)
    arranger.show_preferred()
