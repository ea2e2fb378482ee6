"""The editor for Akari."""

from starbattle3d.editor.akari.tools import EDITOR

__all__ = ["EDITOR"]
