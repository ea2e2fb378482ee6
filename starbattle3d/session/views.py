"""The views in which each board opens: the player's last choice, or else the one that suits it."""

from typing import cast, get_args

import msgspec

from starbattle3d.board import Board
from starbattle3d.builders.presets import geometry_name
from starbattle3d.drawing.camera.views import best_view, views_of
from starbattle3d.session.options import Options, Views


def has_views(board: Board, views: str) -> bool:
    return views in get_args(Views) and set(views.split("+")) <= set(views_of(board))


def preferred_views(options: Options, board: Board) -> Views:
    best = best_view(board)
    chosen = options.board_views.get(_name(board), "")
    # A choice for all boards was made when there were no hemispheres, so it is not against them.
    if not chosen and best != "hemispheres" and options.views != Options().views:
        chosen = options.views
    return cast(Views, chosen) if has_views(board, chosen) else best


def with_views(options: Options, board: Board, views: Views) -> Options:
    chosen = options.board_views | {_name(board): views}
    return msgspec.structs.replace(options, board_views=chosen)


def _name(board: Board) -> str:
    name, mesh = geometry_name(board.recipe), board.recipe.mesh
    return f"{name}:faces={len(mesh.faces)}" if mesh else name
