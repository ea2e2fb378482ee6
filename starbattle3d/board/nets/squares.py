"""Nets for surfaces made of squares, in which squares lie side by side only where they join."""

from itertools import pairwise
from random import Random

import numpy as np

from starbattle3d.board.board import Groups
from starbattle3d.board.nets.polygons import set_apart
from starbattle3d.board.nets.walk import FlatFace, spread
from starbattle3d.support.arrays import Floats, xy

_SQUARES_TRIED, _MOST_TRIES = 2_400, 80
_Corners = tuple[complex, ...]
_Piece = dict[int, _Corners]


def unfold_squares(points: Floats, faces: Groups) -> list[FlatFace]:
    """Opens a closed surface whose equal squares are wound anticlockwise as seen from outside.

    Of several nets it takes the one that keeps flat parts whole, has few pieces and is compact.
    """
    corners = points[np.array(faces)]
    sides = corners[:, [1, 3]] - corners[:, :1]
    length = float(np.linalg.norm(sides[0, 0]))
    unfolder = _Unfolder(faces, np.cross(sides[:, 0], sides[:, 1]) / length**2)
    tries = max(1, min(_MOST_TRIES, _SQUARES_TRIED // len(faces)))
    best = min(map(unfolder.pieces, range(tries)), key=unfolder.faults)
    pieces = [{face: np.array(own) for face, own in piece.items()} for piece in best]
    laid = {face: own for piece in pieces for face, own in piece.items()}
    set_apart(pieces, laid)
    flats = []
    for face in range(len(faces)):
        flat = xy(laid[face])
        axes = (flat[[1, 3]] - flat[0]).T @ sides[face] / length
        flats.append(FlatFace(corners[face, 0] - length * flat[0] @ axes, axes))
    return flats


class _Unfolder:
    def __init__(self, faces: Groups, normals: Floats) -> None:
        self._edges = [list(pairwise((*face, face[0]))) for face in faces]
        owner = {e: (face, i) for face, own in enumerate(self._edges) for i, e in enumerate(own)}
        self._beside = [
            [
                (other, (side, its), bool(normals[face] @ normals[other] > 0.5))
                for side, (a, b) in enumerate(own)
                for other, its in [owner[b, a]]
            ]
            for face, own in enumerate(self._edges)
        ]

    def pieces(self, attempt: int) -> list[_Piece]:
        """Even attempts spread evenly from one square or another, and odd ones at random."""
        laid: dict[tuple[complex, complex], tuple[int, int]] = {}

        def claim(face: int, corners: _Corners) -> _Corners | None:
            own = dict(zip(pairwise((*corners, corners[0])), self._edges[face], strict=True))
            for (p, q), (a, b) in own.items():
                if (p, q) in laid or laid.get((q, p), (b, a)) != (b, a):
                    return None
            laid.update(own)
            return corners

        def seed(face: int) -> _Corners:
            laid.clear()
            claim(face, corners := (0j, 1 + 0j, 1 + 1j, 1j))
            return corners

        def attach(piece: _Piece, face: int, other: int, hinge: tuple[int, int]) -> _Corners | None:
            side, its = hinge
            start, end = piece[face][(side + 1) % 4], piece[face][side]
            up = 1j * (end - start)
            corners = start, end, end + up, start + up
            return claim(other, corners[-its:] + corners[:-its])

        count = len(self._edges)
        firsts = [attempt // 2 % count, *range(count)]
        random = Random(attempt) if attempt % 2 else None
        return spread(firsts, seed, self._beside.__getitem__, attach, random)

    def faults(self, pieces: list[_Piece]) -> tuple[int, int, float]:
        cuts_in_flat_parts = sum(
            other not in piece or piece[other][its] != corners[(side + 1) % 4]
            for piece in pieces
            for face, corners in piece.items()
            for other, (side, its), level in self._beside[face]
            if level
        )
        cloud = np.array(list(pieces[0].values()))
        return (
            cuts_in_flat_parts,
            len(pieces),
            np.ptp(cloud.real) ** 2 + 2 * np.ptp(cloud.imag) ** 2,
        )
