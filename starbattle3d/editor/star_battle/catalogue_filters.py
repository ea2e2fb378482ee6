"""The settings that narrow the catalogue down: by size, by arrangements, and by what is forced."""

from starbattle3d.editor.spec import Choice, ToolSetting, Values
from starbattle3d.editor.star_battle.catalogue import MOST_CELLS, Effect
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted


def passes(shape: Choice, values: Values) -> bool:
    """Whether a shape of the catalogue, whose traits are its `Effect`, passes every filter."""
    found: Effect = shape.traits
    cells, most_ways = mask_of(shape.cells), values["shape_ways"]
    forced = {
        None: True,
        "star": found.stars,
        "inside": found.ruled_out & cells,
        "outside": found.ruled_out & ~cells,
        "line": found.lines,
    }
    return (
        values["shape_size"] in (None, len(shape.cells))
        and (most_ways is None or len(found.arrangements) <= most_ways)
        and bool(forced[values["shape_forces"]])
    )


def _filter(name: str, label: str, *choices: Choice) -> ToolSetting:
    return ToolSetting(name, label, None, lambda *_: choices, tool="design:stamp")


SETTINGS = (
    _filter(
        "shape_size",
        "Size",
        Choice(None, "Any"),
        *(Choice(size, counted(size, "cell")) for size in range(1, MOST_CELLS + 1)),
    ),
    _filter(
        "shape_ways",
        "Arrangements",
        Choice(None, "Any"),
        Choice(1, "1 way"),
        *(Choice(ways, f"At most {ways} ways") for ways in (2, 3, 4, 6, 9)),
    ),
    _filter(
        "shape_forces",
        "What it forces",
        Choice(None, "Any"),
        Choice("star", "A star"),
        Choice("inside", "Empty cells inside"),
        Choice("outside", "Empty cells outside"),
        Choice("line", "All of a line's stars"),
    ),
)
