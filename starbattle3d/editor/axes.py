"""Names each axis of each of a board's symmetries, for the editor's Symmetry setting."""

from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry, axes_named, symmetries, symmetries_named
from starbattle3d.builders import build
from starbattle3d.editor.spec import Choice


def symmetry_called(board: Board, value: str) -> Symmetry | None:
    """`value` is a name, with the axis's number unless that is 1: "mirror" or "mirror 3"."""
    name, _, number = value.partition(" ")
    axes, index = _axes(board, name), int(number or 1) - 1
    return axes[index] if index < len(axes) else None


def symmetry_choices(board: Board) -> list[Choice]:
    choices = [Choice("none", "None")]
    for name in symmetries(board):
        axes = _axes(board, name)
        for number, axis in enumerate(axes, 1):
            if axis:
                which = f" {number} of {len(axes)}{_direction(board, axis)}" * (len(axes) > 1)
                choices.append(
                    Choice(name + f" {number}" * (number > 1), name.capitalize() + which)
                )
    return choices


@lru_cache(maxsize=16)
def _axes(board: Board, name: str) -> list[Symmetry | None]:
    """Axes are numbered on the unedited board, so that blocking a cell renumbers none of them.

    An axis that the edits have spoilt is None.
    """
    whole = build(board.recipe.unedited)
    # A torus has hundreds of slides, so only one of each kind is offered.
    offered = symmetries_named if name == "slide" else axes_named
    own = {_orbits(board, axis): axis for axis in reversed(axes_named(board, name))}
    kept = frozenset(board.origins)
    keys = [
        frozenset(orbit for orbit in orbits if orbit & kept)
        for orbits in dict.fromkeys(_orbits(whole, axis) for axis in offered(whole, name))
    ]
    more = dict.fromkeys(_orbits(board, axis) for axis in offered(board, name))
    return [own.get(key) for key in (*keys, *(key for key in more if key not in keys))]


def _orbits(board: Board, symmetry: Symmetry) -> frozenset[frozenset[int]]:
    """A turn and its reverse have the same orbits, and so count as one axis."""
    origins = board.origins
    return frozenset(
        frozenset(origins[cell] for cell in symmetry.orbit(first)) for first in range(len(board))
    )


def _direction(board: Board, symmetry: Symmetry) -> str:
    if symmetry.name != "mirror" or not board.surface.flat:
        return ""
    middles = board.net.middles
    across, down = abs(middles[list(symmetry.images)] - middles).max(axis=0)
    if np.isclose(min(across, down), 0, atol=1e-6):
        return ", upright" if across > down else ", level"
    return ", slanted"
