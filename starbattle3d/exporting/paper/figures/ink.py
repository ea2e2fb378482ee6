"""The inks in which a board can be printed."""

from collections.abc import Sequence
from typing import Literal

Ink = Literal["colour", "grey", "flood"]
"""With `flood` there are only black and white, and every outline is closed."""


def brightness(rgb: Sequence[int]) -> int:
    red, green, blue = map(int, rgb)
    return round(0.3 * red + 0.59 * green + 0.11 * blue)


def printed(rgb: Sequence[int], ink: Ink) -> str:
    """Returns the SVG colour that stands for a colour of the screen."""
    if ink == "colour":
        return f"#{bytes(map(int, rgb)).hex()}"
    grey = brightness(rgb)
    # Dark greys go to black, and pale ones to white, which print better.
    dark, pale = (150, 149) if ink == "flood" else (80, 228)
    return "#" + 3 * f"{0 if grey < dark else 255 if grey > pale else grey:02x}"
