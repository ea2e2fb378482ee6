"""Puzzles on paper. SVG is the source, and PNG and PDF come from it. None needs a display."""

from starbattle3d.exporting.paper.document import Document, Printing, compose
from starbattle3d.exporting.paper.saving import save

__all__ = ["Document", "Printing", "compose", "save"]
