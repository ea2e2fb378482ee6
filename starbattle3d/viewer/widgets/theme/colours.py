"""The window's colours: gold and night blue, round panels of cream or of a deeper night."""

from typing import NamedTuple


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
    bar: str
    """The bars, menus and tool buttons are dark in both themes, so one set of icons serves."""
    card: str
    """Hints and banners, which are dark in both themes too."""
    bar_hover: str = "#363e78"
    bar_checked: str = "#454f98"
    on_bar: str = "#eef0fc"
    on_bar_quiet: str = "#c0c6ea"
    on_bar_disabled: str = "#7078aa"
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
    bar="#212752",
    card="#272e60",
)
DARK = Theme(
    panel="#1b1f3d",
    field="#13162e",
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
    bar="#10132b",
    card="#2e3570",
)
