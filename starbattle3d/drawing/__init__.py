"""A puzzle and its state of play become a Picture, and a Picture becomes triangles."""

from typing import TYPE_CHECKING

from starbattle3d.drawing.picture import Band, Glyphs, Picture

__all__ = ["Band", "Glyphs", "Picture", "Showing", "draw"]

if TYPE_CHECKING:
    from starbattle3d.drawing.layers.play import Showing, draw
else:

    def __getattr__(name: str) -> object:
        """Import the layers on first use. They need shapely, and a hint's highlights do not."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from starbattle3d.drawing.layers import play

        return getattr(play, name)
