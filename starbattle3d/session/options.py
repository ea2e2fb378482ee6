"""The player's options, which are stored with the settings."""

from typing import Literal

from starbattle3d.drawing.style import Style

Views = Literal["solid+net", "net+solid", "solid", "net"]
"""The views of a board that is not flat. The first one is the main view."""


class Options(Style, frozen=True):
    automatic_marks: bool = False
    show_lines: bool = True
    show_touching: bool = True
    show_conflicts: bool = True
    show_clock: bool = True
    follow_on: bool = True
    views: Views = "solid+net"
    sphere: bool = False
    """Whether convex solids are shown rounded."""
    show_keys: bool = True
