"""Penrose's kites and darts, by inflating half tiles.

A vertex is named by its whole coefficients of 1, w, w² and w³, where w is a tenth of a turn.
"""

import cmath
import math
from collections import defaultdict

import numpy as np

from starbattle3d.board import Board, Tile, assemble, trace_lines
from starbattle3d.builders.builder import Builder, Size
from starbattle3d.builders.families.aperiodic import RIBBON_RULE, Steps
from starbattle3d.support.arrays import Ints

_PHI = (1 + math.sqrt(5)) / 2
_ONE = np.eye(4, dtype=np.intp)
_TURN = np.array([(0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (-1, 1, -1, 1)], dtype=np.intp)
_SHRINK = _TURN @ _TURN - _TURN @ _TURN @ _TURN
_GROW = _ONE + _SHRINK
_BASIS = np.array([cmath.rect(1, math.pi / 2 + math.pi * i / 5) for i in range(4)])


class KiteDart(Builder, frozen=True):
    """The `cells` Penrose (P2) kites and darts nearest a star of five darts."""

    name = "kite-dart"
    sizes = ("cells",)
    cells: Size = 135

    def cell_count(self) -> int:
        return self.cells

    def build(self) -> Board:
        # Grow the tiling far enough that the seed's hollows and ragged rim lie outside the disc.
        reach = 0.65 * math.sqrt(self.cells) + 3
        halves = _half_tiles(math.ceil(math.log(reach, _PHI)))
        wings: dict[tuple[Steps, Steps], list[Steps]] = defaultdict(list)
        for tip, wing, tail in halves[abs(halves[:, 0] @ _BASIS) < reach].tolist():
            wings[tuple(tip), tuple(tail)].append(tuple(wing))
        loops = [
            [tip, min(pair), tail, max(pair)]
            for (tip, tail), pair in wings.items()
            if len(pair) == 2
        ]
        loops.sort(key=lambda loop: (_distance(loop), loop))
        loops = loops[: self.cells]
        corners = (np.array(loops) @ _BASIS).tolist()
        return assemble(list(map(Tile, loops, corners)), trace_lines(loops, "ribbon"), RIBBON_RULE)


def _distance(loop: list[Steps]) -> float:
    """Returns a key that orders tiles by the distance of their middles from the centre.

    It works from whole numbers, so ties are exact.
    """
    a, b, c, d = map(sum, zip(*loop, strict=True))
    near, far = a * b + b * c + c * d, a * c + b * d - a * d
    return float(a * a + b * b + c * c + d * d - far + (near + far) * _PHI)


def _half_tiles(rounds: int) -> Ints:
    """Returns the (halves, 3, 4) tip, wing and tail of each half tile.

    The two halves of a tile share their tip and tail.
    """
    # Every second round turns the centre by a tenth, so the seed is turned to make up for it.
    spokes = [np.linalg.matrix_power(_TURN, i + (rounds - 1) // 2 % 2)[0] for i in range(10)]
    seed = np.array(
        [(0 * spokes[i], spokes[i + side], spokes[i]) for i in range(0, 10, 2) for side in (-1, 1)]
    )
    # A sun of five kites and a star of five darts turn into each other.
    if rounds % 2:
        kites, darts = seed @ _GROW, seed[:0]
    else:
        seed[:, 1] = seed[:, 1] @ _GROW
        kites, darts = seed[:0], seed
    for _ in range(rounds):
        tip, wing, tail = (kites @ _GROW).transpose(1, 0, 2)
        on_side, on_axis = wing + (tip - wing) @ _SHRINK, tip + (tail - tip) @ _SHRINK
        new_kites = [(wing, on_side, on_axis), (wing, tail, on_axis)]
        new_darts = [(tip, on_axis, on_side)]
        tip, wing, tail = (darts @ _GROW).transpose(1, 0, 2)
        on_side = tip + (wing - tip) @ _SHRINK
        new_kites.append((tip, on_side, tail))
        new_darts.append((wing, tail, on_side))
        kites, darts = (
            np.concatenate([np.stack(half, axis=1) for half in new])
            for new in (new_kites, new_darts)
        )
    return np.concatenate([kites, darts])
