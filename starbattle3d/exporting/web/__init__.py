"""Exports puzzles as one HTML file that plays them offline in a browser."""

from starbattle3d.exporting.web.document import page_of

__all__ = ["page_of"]
