"""Reads puzzles from screenshots and photographs.

Only `reader` and the modules below it import OpenCV, so importing this package costs nothing.
"""

from starbattle3d.formats.images.reading import Doubt, Reading
from starbattle3d.formats.images.signatures import check_pixels, picture_format

__all__ = ["Doubt", "Reading", "check_pixels", "picture_format"]
