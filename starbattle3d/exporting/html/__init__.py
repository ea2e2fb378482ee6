"""Exports puzzles as one HTML file that plays them offline in a browser."""

from starbattle3d.exporting.html.document import page_of

__all__ = ["page_of"]
