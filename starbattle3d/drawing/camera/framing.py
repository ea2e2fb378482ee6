"""Finds the view that best shows some cells, and moves the camera to it."""

import copy
import math
from collections.abc import Callable
from functools import cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.transforms import axis_and_angle, rotation_about
from starbattle3d.drawing.camera import visibility
from starbattle3d.drawing.camera.camera import Camera, axes_looking_from
from starbattle3d.drawing.camera.visibility import FirstHit
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers.hint import cells_of
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.support.arrays import Floats, Ints, unit

_DIRECTIONS = 160
_FINALISTS = 40
_MOST_RAYS = 40
# The view stays unless another is this much better.
_WORTH_TURNING = 1.06
_WORTH_OF_SEEING_ALL = 2
_FAR_DISC_WORTH = 0.6
_CLEARLY_FACING = 0.62
_FULLY_FACING = 0.15 + _CLEARLY_FACING
LEAST_CELL_PIXELS = 9


def importance(board: Board, highlights: Highlights) -> Floats:
    """Returns how much each cell matters to the view. Each area counts equally, however small."""
    weights = np.zeros(len(board))
    for area in highlights.areas:
        weights[list(area.cells)] += 1 / max(1, len(area.cells)) / len(highlights.areas)
    tried = highlights.tried.placed | highlights.tried.crossed
    groups = [highlights.aim | highlights.concluded | highlights.wrong, highlights.ringed]
    if highlights.turns and highlights.areas:
        # Once a chain is under way, its latest link matters more than the spot that it began with.
        groups = [highlights.concluded]
    for spots in *groups, tried:
        cells = cells_of(board, spots)
        weights[cells] += 0.6 / max(1, len(cells))
    return weights


def framed(
    camera: Camera, body: Body, weights: Floats, first_hit: FirstHit, enlarging: bool = True
) -> Camera:
    goal = copy.copy(camera)
    cells = np.flatnonzero(weights)
    if not len(cells):
        return goal
    if not camera.flat:
        goal.axes = _best_axes(camera, body, cells, weights[cells], first_hit)
    _fit(goal, body, cells, LEAST_CELL_PIXELS * enlarging)
    return goal


def centred(goal: Camera, body: Body, weights: Floats) -> Camera:
    """Turns a globe by the shortest way, until the cells lie nearest the middles of its discs."""
    cells = np.flatnonzero(weights)
    if not len(cells):
        return goal
    normals, weights, now = body.cell_normals[cells], weights[cells], goal.axes[2]
    directions = np.vstack([now, unit(weights @ normals + 1e-6 * now), _all_round()])
    facing = directions @ normals.T
    worth = np.maximum(facing, -_FAR_DISC_WORTH * facing) @ weights
    worth[0] *= _WORTH_TURNING
    best = directions[(worth * (1 + 0.02 * directions @ now)).argmax()]
    if best @ now < 1 - 1e-9:
        axis = unit(np.cross(now, best) + 1e-9 * goal.axes[1])
        goal.turn(math.acos(max(-1.0, best @ now)) * axis)
    _fit(goal, body, cells, LEAST_CELL_PIXELS)
    return goal


def journey(camera: Camera, goal: Camera) -> Callable[[float], None] | None:
    """Returns a function that moves the camera a share of the way to `goal`.

    Returns None if the camera is there already.
    """
    axes, zoom, shift = camera.axes, camera.zoom, camera.shift
    if np.allclose(axes, goal.axes) and zoom == goal.zoom and np.allclose(shift, goal.shift):
        return None
    axis, angle = axis_and_angle(axes.T @ goal.axes)

    def step(share: float) -> None:
        camera.axes = axes @ rotation_about(axis, share * angle)
        camera.zoom = zoom * (goal.zoom / zoom) ** share
        camera.shift = shift + share * (goal.shift - shift)

    return step


def aim_between(camera: Camera, body: Body, solid: Camera, net: Camera, openness: float) -> None:
    """Aims the camera at a partly unfolded board, between the views of its solid and its net."""
    camera.size, camera.axes = solid.size, solid.axes
    camera.zoom, camera.shift = solid.zoom, solid.shift
    if step := journey(camera, net):
        step(openness)
    # The middle of the net is at the origin, and it is seen without perspective.
    camera.radius += openness**6 * float(np.linalg.norm(camera.centre))
    camera.centre = (1 - openness**6) * camera.centre
    camera.distance /= 1 - 0.9 * openness
    # A solid spreads fastest at first.
    wanted = net.half_height + (solid.half_height - net.half_height) * (1 - openness) ** 2
    camera.zoom *= camera.half_height / wanted
    if max(solid.zoom, net.zoom) <= 1:
        # A curved board may swell on the way.
        reach = abs(2 * camera.project(body.points)[:, :2] / camera.size - 1).max()
        camera.zoom /= max(1.0, float(reach) / 0.96)


def _best_axes(
    camera: Camera, body: Body, cells: Ints, weights: Floats, first_hit: FirstHit
) -> Floats:
    if len(cells) > _MOST_RAYS:
        chosen = np.argsort(-weights, kind="stable")[:_MOST_RAYS]
        cells, weights = cells[chosen], weights[chosen]
    if len(cells) == 1 and visibility.facing(camera, body, cells, first_hit, _FULLY_FACING)[0]:
        return camera.axes
    # Three faces are all in sight only from over the corner between them.
    between = np.unique(body.cell_normals[cells].round(2) + 0.0, axis=0).sum(axis=0)
    directions = np.vstack([camera.axes[2], unit(between + 1e-6 * camera.axes[2]), _all_round()])
    eyes, centres = camera.centre + camera.distance * directions, body.centres[cells]
    facing = (unit(eyes[:, None] - centres) * body.cell_normals[cells]).sum(axis=-1)
    facing = abs(facing) if body.board.surface.see_through else facing
    worth = (np.clip((facing - 0.15) / _CLEARLY_FACING, 0, 1) ** 0.7) * weights
    # The near side of a ring looks larger than the far side.
    worth *= camera.distance / np.linalg.norm(eyes[:, None] - centres, axis=-1)
    worth[facing.min(axis=1) >= visibility.CLEAR_FACING] *= _WORTH_OF_SEEING_ALL
    worth[0] *= _WORTH_TURNING
    # Of views that are much alike, the nearer is the easier to follow.
    worth *= 1 + 0.02 * (directions @ directions[0])[:, None]

    def unhidden(view: int) -> float:
        beyond = centres + 0.01 * (centres - eyes[view])
        return sum(
            float(value)
            for cell, end, value in zip(cells, beyond, worth[view], strict=True)
            if value and first_hit(eyes[view], end) == cell
        )

    best, most, bounds = 0, -1.0, worth.sum(axis=1)
    for view in np.argsort(-bounds)[:_FINALISTS].tolist():
        if bounds[view] > most and (value := unhidden(view)) > most:
            best, most = view, value
    if best == 0:
        return camera.axes
    near_pole = abs(directions[best, 1]) > 0.93
    return axes_looking_from(directions[best], camera.axes[1] if near_pole else np.eye(3)[1])


@cache
def _all_round() -> Floats:
    index = np.arange(_DIRECTIONS)
    height, angle = 1 - (2 * index + 1) / _DIRECTIONS, index * math.pi * (3 - math.sqrt(5))
    across = np.sqrt(1 - height**2)
    return np.stack([across * np.cos(angle), height, across * np.sin(angle)], axis=1)


def _fit(camera: Camera, body: Body, cells: Ints, least: float) -> None:
    """Slide and zoom only if some of the cells are out of view, or all have radii below `least`."""
    radius = float(np.median(body.radii[cells])) * camera.size[1] / (2 * camera.half_height)
    points = camera.project(body.centres[cells])[:, :2]
    low, high = points.min(axis=0) - radius, points.max(axis=0) + radius
    if radius >= least and (low >= 0).all() and (high <= camera.size).all():
        return
    factor = min(0.9 * (camera.size / (high - low)).min(), max(1, 2 * least / radius))
    if camera.zoom * factor <= 1:
        camera.zoom, camera.shift = 1.0, np.zeros(2)
        return
    camera.centre_on((low + high) / 2, factor)
