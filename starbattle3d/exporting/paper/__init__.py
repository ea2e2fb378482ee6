"""Lays puzzles out on paper as SVG, and makes PNG and PDF from that, without a display."""

from starbattle3d.exporting.paper.document import Document, Printing, compose
from starbattle3d.exporting.paper.saving import save

__all__ = ["Document", "Printing", "compose", "save"]
