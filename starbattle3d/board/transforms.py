"""Rotations of space, as matrices for row vectors, and translations of the hyperbolic disc."""

import math

import numpy as np

from starbattle3d.support.arrays import Floats, unit


def rotation_about(axis: Floats, angle: float) -> Floats:
    spin = np.cross(unit(axis), np.eye(3))
    turn: Floats = np.eye(3) + math.sin(angle) * spin + (1 - math.cos(angle)) * spin @ spin
    return turn


def axis_and_angle(turn: Floats) -> tuple[Floats, float]:
    """Returns a rotation's axis and its smaller angle. This is the inverse of `rotation_about`."""
    axis = np.linalg.svd(turn - np.eye(3))[2][-1]
    sine = float(axis @ np.cross(np.eye(3), turn).sum(axis=0)) / 2
    return axis, math.atan2(sine, (np.trace(turn) - 1) / 2)


def from_centre(to: complex, point: complex) -> complex:
    """Returns where `point` goes under the translation that takes the disc's centre to `to`."""
    return (point + to) / ((1 + to.conjugate() * point) or 1e-300)
