"""Finds sets of cubes that resemble a surface."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from starbattle3d.board import Mesh
from starbattle3d.builders.cubes import cube_surface
from starbattle3d.support.arrays import Flags, Floats
from starbattle3d.support.budget import checkpoint

_GRAINS_ACROSS = 64
# A cube is kept if the shape fills this share of it. The small shares keep legs and thin walls.
_FILLINGS = 0.5, 0.3, 0.12, 0.02
_SHIFTS = (0, 0, 0), (0.5, 0.5, 0.5), (0.5, 0, 0), (0, 0.5, 0), (0, 0, 0.5)
_SIZES_OF_CUBE = 7
_BLOCK = list(product((0, 1), repeat=3))


def remeshed_as_cubes(samples: Floats, area: float, faces: range) -> Iterator[Mesh]:
    """Yields surfaces of cubes, in the place of the surface that `samples` cover densely."""
    grains, grain = _solid(samples)
    middle = (grains.min(axis=0) + grains.max(axis=0)) / 2
    # Steps have about one and a half times the area of the slope that they stand for.
    usual = (1.5 * area / faces.stop) ** 0.5
    for pitch, shift in product(usual * np.geomspace(0.8, 1.6, _SIZES_OF_CUBE), _SHIFTS):
        checkpoint()
        places = np.floor((grains - middle) / pitch + shift).astype(int)
        lowest = places.min(axis=0) - 1
        shape = places.max(axis=0) - lowest + 2
        counts = np.bincount(np.ravel_multi_index((places - lowest).T, shape), None, shape.prod())
        shares = counts.reshape(shape) * (grain / pitch) ** 3
        for filling in _FILLINGS:
            cubes = _without_pinches(shares >= filling, shares)
            if sum(np.diff(cubes, axis=axis).sum() for axis in range(3)) in faces:
                mesh = cube_surface([(x, y, z) for x, y, z in np.argwhere(cubes).tolist()])
                points = (np.array(mesh.vertices) + lowest - shift) * pitch + middle
                yield Mesh(tuple(map(tuple, points.tolist())), mesh.faces)


def _solid(samples: Floats) -> tuple[Floats, float]:
    """Returns the middles of the fine cubes that are on or inside the surface, and their side."""
    grain = float(np.ptp(samples, axis=0).max()) / _GRAINS_ACROSS
    origin = samples.min(axis=0) - 2.5 * grain
    places = ((samples - origin) / grain).astype(int)
    shell = np.zeros(places.max(axis=0) + 3, dtype=bool)
    shell[tuple(places.T)] = True
    # Thickening the shell for a moment closes any cracks in it.
    inside = ~_grown(_outside(_grown(np.pad(shell, 1))))[1:-1, 1:-1, 1:-1]
    return origin + (np.argwhere(inside) + 0.5) * grain, grain


def _without_pinches(cubes: Flags, shares: Floats) -> Flags:
    """Adds cubes until none meet only at an edge or a corner, and keeps the largest piece."""
    x, y, z = (size - 1 for size in cubes.shape)
    while True:
        blocks = [cubes[i : x + i, j : y + j, k : z + k] for i, j, k in _BLOCK]
        codes = np.tensordot(1 << np.arange(8), blocks, 1)
        pinches = np.argwhere(_pinched()[codes])
        if not len(pinches):
            break
        for corner in pinches:
            block = [tuple(place) for place in (corner + _BLOCK).tolist()]
            if _pinched()[sum(int(cubes[place]) << bit for bit, place in enumerate(block))]:
                cubes[max((p for p in block if not cubes[p]), key=lambda p: shares[p])] = True
    return ~_outside(max(_pieces(cubes), key=np.count_nonzero, default=cubes))


@cache
def _pinched() -> np.ndarray:
    """Says for each way to fill the 8 places round a vertex whether cubes or gaps fall apart."""
    blocks = (np.arange(256)[:, None] >> np.arange(8) & 1).reshape(-1, 2, 2, 2)
    return np.array([max(len(_pieces(b)), len(_pieces(~b))) > 1 for b in blocks.astype(bool)])


def _grown(cubes: Flags) -> Flags:
    """Adds every cube that shares a face with one of these."""
    grown = cubes.copy()
    for axis in range(3):
        old, new = cubes.swapaxes(0, axis), grown.swapaxes(0, axis)
        new[1:] |= old[:-1]
        new[:-1] |= old[1:]
    return grown


def _flooded(start: Flags, within: Flags) -> Flags:
    """Returns the cubes of `within` that a chain of faces joins to one of `start`."""
    while not np.array_equal(reached := _grown(start) & within, start):
        start = reached
    return reached


def _outside(cubes: Flags) -> Flags:
    """Returns the gaps that are open to the border of the array, and so are not hollows."""
    border = np.ones_like(cubes)
    border[1:-1, 1:-1, 1:-1] = False
    return _flooded(border & ~cubes, ~cubes)


def _pieces(cubes: Flags) -> list[Flags]:
    pieces = []
    while cubes.any():
        first = np.arange(cubes.size).reshape(cubes.shape) == cubes.argmax()
        pieces.append(_flooded(first, cubes))
        cubes = cubes & ~pieces[-1]
    return pieces
