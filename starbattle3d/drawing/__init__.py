"""A puzzle and its state of play become a Picture, and a Picture becomes triangles."""

from starbattle3d.drawing.layers.play import Showing, draw
from starbattle3d.drawing.picture import Band, Glyphs, Picture

__all__ = ["Band", "Glyphs", "Picture", "Showing", "draw"]
