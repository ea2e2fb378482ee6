"""Puzzles on paper. SVG is the source, and PNG and PDF come from it. None needs a display."""

from starbattle3d.paper.document import Document, Printing, compose
from starbattle3d.paper.saving import save

__all__ = ["Document", "Printing", "compose", "save"]
