"""The editor for Moonlight."""

from starbattle3d.editor.moonlight.tools import EDITOR

__all__ = ["EDITOR"]
