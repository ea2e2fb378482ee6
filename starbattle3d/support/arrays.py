"""Names for the numpy arrays that pass between layers.

Importing numpy takes as long as all the rest of solving a link, which needs no geometry. So the
modules that every command imports take `np` from here, and numpy is imported on its first use.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

__all__ = ["Bytes", "Flags", "Floats", "Ints", "cross", "np", "unit"]

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Floats = NDArray[np.float64]
    Ints = NDArray[np.intp]
    Flags = NDArray[np.bool_]
    Bytes = NDArray[np.uint8]
else:

    class _Numpy:
        def __getattr__(self, name: str) -> Any:
            value = vars(self)[name] = getattr(importlib.import_module("numpy"), name)
            return value

    np = _Numpy()
    Floats = Ints = Flags = Bytes = Any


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


def xy(numbers: NDArray[np.complex128]) -> Floats:
    """Turns complex numbers into (..., 2) points. `points @ (1, 1j)` turns them back."""
    return np.stack([numbers.real, numbers.imag], axis=-1)
