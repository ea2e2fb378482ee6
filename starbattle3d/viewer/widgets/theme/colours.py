"""The window's colours: gold and night blue, round panels of cream or of a deeper night."""

from typing import NamedTuple

ICON = "#7078ac"
"""It stands out from light and dark bars alike, so one set of icons serves."""


class Theme(NamedTuple):
    panel: str
    field: str
    button: str
    hover: str
    line: str
    """Lines that only divide."""
    edge: str
    """The outline of something that can be pressed or typed in."""
    ink: str
    quiet: str
    heading: str
    disabled: str
    chosen: str
    on_chosen: str
    tile: str
    """The ground of the chosen tile in a list of pictures."""
    focus: str
    key: str
    """The ground of a legend, on which the colours of the board's lines must show."""
    caution: str
    desk: str
    raised: str
    """The ground of bars, menus, cards and tiles."""
    banner: str
    """Banners are dark in both themes."""
    gold: str = "#ffc93c"
    bright_gold: str = "#ffdc7a"
    on_gold: str = "#232842"
    success: str = "#17694a"
    warning: str = "#9e2a2b"
    begun: str = "#8a5a00"
    several: str = "#8a24ad"
    unknown: str = "#636a8c"


LIGHT = Theme(
    panel="#f9f5ea",
    field="#fffefa",
    button="#fffefa",
    hover="#f1e9d2",
    line="#e2d9c0",
    edge="#968c72",
    ink="#232842",
    quiet="#5b5e78",
    heading="#85590a",
    disabled="#9b9aa3",
    chosen="#313a7c",
    on_chosen="#ffffff",
    tile="#ffeab0",
    focus="#1f5fe0",
    key="#fffefa",
    caution="#fff0c4",
    desk="#69709a",
    raised="#fffefa",
    banner="#272e60",
)
DARK = Theme(
    panel="#171a36",
    field="#10132b",
    button="#2a3059",
    hover="#323968",
    line="#31375f",
    edge="#676fa6",
    ink="#e9ebf9",
    quiet="#aab0d4",
    heading="#f0c35a",
    disabled="#6b7199",
    chosen="#4f5bb8",
    on_chosen="#ffffff",
    tile="#363e78",
    focus="#8fc0ff",
    key="#dde0f0",
    caution="#4a3a12",
    desk="#0e1024",
    raised="#23284d",
    banner="#2e3570",
)
