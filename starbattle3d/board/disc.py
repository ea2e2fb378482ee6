"""Motions of the hyperbolic plane, on the unit disc."""


def from_centre(to: complex, point: complex) -> complex:
    """Returns where `point` goes under the translation that takes the disc's centre to `to`."""
    return (point + to) / ((1 + to.conjugate() * point) or 1e-300)
