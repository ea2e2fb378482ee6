"""The commands that move the board and choose its views, which play and the editor share."""

import msgspec
from PySide6.QtWidgets import QMenu

from starbattle3d.session.options import Views
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.widgets.menus import Menus


def add_view_commands(menus: Menus, menu: QMenu, view: BoardView, store: Store) -> None:
    arranger, animator = view.arranger, view.pose_animator

    def toggle_sphere() -> None:
        store.set_options(msgspec.structs.replace(store.options, sphere=not animator.pose.rounded))
        view.halt()
        animator.round_as_preferred()
        show_state()

    menus.add(menu, zoom_in=lambda: view.zoom_by(1.25), zoom_out=lambda: view.zoom_by(0.8))
    menus.add(menu, reset_view=view.reset_view)
    menus.add_group(menu, unfold=arranger.swap, both_views=arranger.toggle_both)
    menus.add(menu, reopen=arranger.recentre, sphere=toggle_sphere)

    def show_state() -> None:
        views = view.stages.views
        menus["reopen"].setEnabled(arranger.can_unfold)
        menus["sphere"].setEnabled(animator.can_round)
        menus["sphere"].setChecked(animator.pose.rounded)
        for command_id, on in ("unfold", views.startswith("net")), ("both_views", "+" in views):
            menus[command_id].setEnabled(arranger.can_unfold)
            menus[command_id].setChecked(arranger.can_unfold and on)

    def remember(views: Views) -> None:
        store.set_options(msgspec.structs.replace(store.options, views=views))

    arranger.changed.connect(show_state)
    arranger.chosen.connect(remember)
    animator.prefers_spheres = lambda: store.options.sphere
    animator.round_as_preferred()
    arranger.show(store.options.views)
