"""The program's colours, and the choice of a colour for each region."""

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.picture import Colour
from starbattle3d.games.scenery import RegionColour
from starbattle3d.support.arrays import Bytes, Floats, Ints


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


INK = rgb("#232842")
GRID = rgb("#737a93")
WHITE = rgb("#ffffff")
WALL = rgb("#3b4058")
BRICK = rgb("#c79a82")
UNASSIGNED = rgb("#eef0f4")
GOLD = rgb("#ffc21a")
SUCCESS = rgb("#fff0b8")
MARK = rgb("#454b66")
AUTOMATIC_MARK = rgb("#7d8399")
ERROR = rgb("#c8102e")
TOO_MANY = rgb("#ff8a85")
TOO_FEW = rgb("#9cc4ff")
FADED = rgb("#f4f5f8")
CONCLUDED = rgb("#ffe14d")
SUPPOSED = rgb("#8a24ad")
SUPPOSED_LIGHT = rgb("#ecd7f7")
CURSOR = rgb("#1b2038")
COUNT = rgb("#4d5573")
LIT = rgb("#fff2ae")
BEAM = rgb("#ffcf45")
BULB = rgb("#fffbe0")
MET = rgb("#6fe3a1")
MET_NUMBER = rgb("#a3aac4")
BROKEN_CLUE = rgb("#a30f2a")
AIMED = rgb("#fff8d2")
SURROUND = rgb("#ffcc00")
EXCEEDED = rgb("#e5233f")
SUN = rgb("#ffd21f")
SUN_RIM = rgb("#a86a00")
CLOUD = rgb("#12141f")
CLOUD_RIM = rgb("#2a2e44")
DRAWN_LINE = rgb("#6f8fd0")
TRACE = rgb("#bcc2d4")
GIVEN = rgb("#dfe3ee")
MOON_SKY = rgb("#28346e")
MOON_LIT = rgb("#fff8d6")
MOON_DARK = rgb("#4c5a9c")
# For boards on which yellow already means light.
CONCLUDED_GREEN = rgb("#a5eec0")
SKY_TOP = rgb("#f3f5fa")
SKY_BOTTOM = rgb("#ccd4e6")
LINES = tuple(map(rgb, ("#0b63ce", "#d9480f", "#00806a", "#9c36b5", "#7a5c00", "#495057")))
# The lines through the cell in hand. They are quieter than a hint's, which have the same hues.
POINTED_LINES = tuple(map(rgb, ("#3d6db5", "#b85c38", "#2b7f70", "#8a55a0", "#7a6730", "#5a6170")))
REGIONS = tuple(
    map(
        rgb,
        (
            *("#a9d3f5", "#ffd6a0", "#b7e6b0", "#f8b9c9", "#cdbdf2", "#fbf0a6", "#9fe0da"),
            *("#f7b39c", "#c3d6cf", "#d9e99a", "#f0c6ee", "#aebcf0", "#e3cfb6", "#cff5e4"),
        ),
    )
)
# What each colour of `REGIONS` becomes on a solved board.
ENAMELS = tuple(
    map(
        rgb,
        (
            *("#1f72c9", "#d2503c", "#23914f", "#c22f6c", "#6645c4", "#d9692a", "#0e8f9c"),
            *("#b8303f", "#2a6a88", "#4f9a2e", "#9a3bb0", "#3549bd", "#8f2f62", "#12997c"),
        ),
    )
)
# The colours that a designer can give to regions. Each is dark enough to show in a grey print.
CHOSEN: dict[RegionColour, Colour] = {
    "shade": rgb("#c6c6c6"),
    "red": rgb("#f7a19c"),
    "orange": rgb("#ffbd78"),
    "yellow": rgb("#f0d64f"),
    "green": rgb("#97d98b"),
    "blue": rgb("#8ec3f5"),
    "purple": rgb("#c7acf2"),
}
CHOSEN_ENAMELS = tuple(
    map(rgb, ("#6b7080", "#c4303f", "#d9692a", "#b08a00", "#23914f", "#1f86d9", "#8a3fc4"))
)
# Beside chosen colours, the other regions move this far towards white.
PALING = 0.72


def mix(colours: Bytes, other: Colour, share: float) -> Bytes:
    mixed = colours + (np.array(other, dtype=float) - colours) * share
    return np.asarray(mixed.round(), dtype=np.uint8)


def deepen(colours: Bytes) -> Bytes:
    """Makes colours darker and richer, so that they are not mistaken for a face in shadow."""
    return np.asarray(228 * (colours / 255) ** 1.5, dtype=np.uint8)


def shade(colours: Bytes) -> Bytes:
    """Goes a part of the way to `deepen`."""
    return np.asarray(0.6 * colours + 0.4 * deepen(colours) + 0.5, dtype=np.uint8)


def region_colours(board: Board, region_of: Ints) -> Bytes:
    """Returns (regions, 3) colours. Touching regions contrast, and colours repeat only late."""
    touching: list[set[int]] = [set() for _ in range(region_of.max() + 1)]
    owner = region_of.tolist()
    for cells in board.vertex_cells:
        around = {owner[cell] for cell in cells} - {-1}
        for region in around:
            touching[region] |= around
    distances = _distances(np.array(REGIONS, dtype=float))
    chosen: dict[int, int] = {}
    uses = np.zeros(len(REGIONS))
    for region, others in enumerate(touching):
        taken = [chosen[other] for other in others if other in chosen]
        contrast = distances[taken].min(axis=0, initial=_CLEARLY_UNLIKE)
        chosen[region] = int((contrast - 25 * np.minimum(uses - uses.min(), 1)).argmax())
        uses[chosen[region]] += 1
    return np.array(REGIONS, dtype=np.uint8)[list(chosen.values())]


_CLEARLY_UNLIKE = 75.0


def _distances(colours: Floats) -> Floats:
    """Returns the distance between each pair of colours, weighted roughly as the eye sees it."""
    differences = (colours[:, None] - colours) * np.sqrt([2.5, 4, 2]) / 1.5
    distances: Floats = np.linalg.norm(differences, axis=-1)
    return distances
