"""Names for the numpy arrays that pass between layers."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Bytes = NDArray[np.uint8]


def unit(vectors: Floats) -> Floats:
    """Scale (..., d) vectors to length 1. Zero vectors stay zero."""
    lengths = np.sqrt(np.add.reduce(vectors * vectors, axis=-1, keepdims=True))
    scaled: Floats = vectors / (lengths + (lengths == 0))
    return scaled


def cross(a: Floats, b: Floats) -> Floats:
    """Computes `np.cross` without its checks, which cost more than the work on small arrays."""
    ahead, behind = [1, 2, 0], [2, 0, 1]
    product: Floats = a.take(ahead, -1) * b.take(behind, -1) - a.take(behind, -1) * b.take(
        ahead, -1
    )
    return product
