"""The player's options, which are stored with the settings."""

from typing import Literal

import msgspec

from starbattle3d.drawing.style import Style

Views = Literal["solid+net", "net+solid", "solid", "net", "hemispheres"]
"""The views of a board that is not flat. The first one is the main view."""


class Options(Style, frozen=True):
    """Stored settings name every option, so a change of default reaches only a new player."""

    automatic_marks: bool = True
    one_button: bool = False
    """Whether a plain click leads from an empty cell through a mark to a piece."""
    less_motion: bool = False
    show_lines: bool = True
    show_touching: bool = True
    show_conflicts: bool = True
    show_clock: bool = True
    follow_on: bool = True
    views: Views = "solid+net"
    """An earlier release's one choice for all boards. Its default counts as no choice."""
    board_views: dict[str, str] = msgspec.field(default_factory=dict)
    """The view that the player last chose for each board, by the board's name."""
    sphere: bool = False
    """Whether convex solids are shown rounded."""
