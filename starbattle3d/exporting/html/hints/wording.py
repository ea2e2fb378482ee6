"""Leaves gaps in a sentence for the counts that depend on the player's position.

A sentence becomes a list of plain strings and gaps. A gap is some spots, the words to use if one of
them is open, and the words for several, in which "#" stands for their number.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from starbattle3d.support.bits import members

Gap = tuple[list[int], str, str]

COUNTED_GROUPS = "its open cells", "the cells that can light it"
"""The names of the groups whose cells a sentence counts."""
# For each thing that is counted: the ways to say it of one, and of several. Longer ones come first.
_PHRASES = {
    "need": (
        ("1 more star", "# more stars"),
        ("1 more bulb", "# more bulbs"),
        ("only 1 open cell", "only # open cells"),
    ),
    "place": (
        ("this cell is a star", "these # cells are stars"),
        ("this cell holds a bulb", "these # cells hold bulbs"),
    ),
    "second cross": (
        ("this cell cannot be a cloud", "these # cells cannot be a cloud"),
        ("1 more cell for the cloud", "# more cells for the cloud"),
    ),
    "cross": (
        ("on this cell would", "on any of these # cells would"),
        ("this cell cannot", "these # cells cannot"),
        ("1 more cell", "# more cells"),
        ("1 other cannot", "# others cannot"),
    ),
    "group": (("Only 1 open cell", "Only # open cells"), ("its 1 open cell", "its # open cells")),
    "ringed": (
        ("rules out the ringed cell", "rules out the ringed cells"),
        ("on the ringed cell", "on any ringed cell"),
    ),
}
_SLOTS = [(name, *forms) for name, phrases in _PHRASES.items() for forms in phrases]
_EITHER_FORM = (
    f"{many}|{one}".replace(".", "[.]").replace("#", "[0-9]+") for _, one, many in _SLOTS
)
_ANY_PHRASE = re.compile("|".join(rf"\b({forms})" for forms in _EITHER_FORM))
_MARKED_LINE = re.compile(r"(is marked \d+)(?: and has \d+)?, so it needs (\d+) (?:more )?star")


def with_gaps(text: str, counted: Mapping[str, int]) -> list[str | Gap]:
    """`counted` has the spots of each name in `_PHRASES` whose count may change."""
    if "need" in counted:
        # How many stars a line with a number already has may change too, so that is left unsaid.
        text = _MARKED_LINE.sub(r"\1 and needs \2 more star", text)
    parts: list[str | Gap] = []
    done = 0
    for start, end, slot in _phrases_in(text):
        name, one, many = _SLOTS[slot]
        if len(spots := members(counted.get(name, 0))) > 1 or (spots and text[start:end] != one):
            parts += text[done:start], (spots, one, many)
            done = end
    return [*parts, text[done:]]


@lru_cache(maxsize=4096)
def _phrases_in(text: str) -> list[tuple[int, int, int]]:
    return [(*match.span(), (match.lastindex or 0) - 1) for match in _ANY_PHRASE.finditer(text)]
