"""Motions of the hyperbolic plane, on the unit disc."""


def from_centre(to: complex, point: complex) -> complex:
    """Where the point goes as the disc's centre slides to `to`."""
    return (point + to) / ((1 + to.conjugate() * point) or 1e-300)
