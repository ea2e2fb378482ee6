"""What the tests of the page's tools and progress share."""

import re

from starbattle3d.games.notes import Dot, Group, Pin, Tint
from tests.web.node import WEB

SIGNS = {"exactly": "", "at least": "≥", "at most": "≤"}
UPRIGHT, SIDEWAYS = {"width": 375, "height": 667}, {"width": 667, "height": 375}
FINGERS = {"has_touch": True, "is_mobile": True}


def expose(page, modules, names):
    """Make functions of the page's modules global. The page's own script keeps them private."""
    source = "\n".join((WEB / f"{name}.js").read_text(encoding="utf-8") for name in modules)
    source = re.sub(r"^import [^;]*;\n|^export ", "", source, flags=re.MULTILINE)
    page.evaluate(f"() => {{ {source}; Object.assign(window, {{ {', '.join(names)} }}); }}")


def as_on_page(note):
    def listed(numbers):
        return ",".join(map(str, sorted(numbers)))

    match note:
        case Tint(cell, colour):
            return f"tint:{cell}:{colour}"
        case Dot(vertices, cells):
            return f"dot:{listed(cells)}:{listed(vertices)}"
        case Group(cells, number, bound):
            return f"group:{listed(cells)}:{SIGNS[bound]}{number}"
        case Pin(cells, is_region):
            return f"pin:{listed(cells)}:{'region' if is_region else 'line'}"
    return f"trial::{note.depth}"
