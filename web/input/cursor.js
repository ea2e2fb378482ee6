// As viewer/play/key_cursor.py: steps from cell to cell by the directions of the screen.
import { lift } from "../view/decals.js";
import { along, clamp, cross, dot, minus, times } from "../view/vectors.js";

// The board turns when the cursor's cell faces more than this many radians from the eye.
const [MOST_TILT, SPARE_TILT] = [0.8, 0.25];

/**
 * The normal of the face that is played on.
 * @param {Stage} stage @param {number} cell
 */
function playedNormal(stage, cell) {
  const normal = stage.frame(cell)[2];
  const behind = stage.placement.faces.length > 1 && dot(normal, stage.camera.axes[2]) < 0;
  return times(normal, behind ? -1 : 1);
}

/**
 * The angle on the screen from a cell to a point, as if the cell faced the eye.
 * @param {Stage} stage @param {number} cell @param {Point} point @param {Camera} camera
 */
function bearing(stage, cell, point, camera = stage.camera) {
  const [[right, up, out], centre] = [camera.axes, stage.centres[cell]];
  const normal = playedNormal(stage, cell);
  let way = minus(point, centre);
  way = along(way, normal, -dot(way, normal));
  way = along(way, along(normal, out, 1), -dot(way, out) / Math.max(1 + dot(normal, out), 1e-6));
  const [x, y] = camera.mirroring(centre);
  return Math.atan2(y * dot(way, up), x * dot(way, right)) + camera.twist(centre);
}

/** @param {Stage} stage @param {number} cell @param {number} side */
function middleOfSide(stage, cell, side) {
  const path = stage.sidePath(side);
  const half = (path.length / 2 - 1) / 2;
  const [a, b] = [2 * Math.floor(half), 2 * Math.ceil(half)];
  return lift(stage.placement, cell, (path[a] + path[b]) / 2, (path[a + 1] + path[b + 1]) / 2, 0);
}

/**
 * The next cell to the right by `dx` and down by `dy`, or the same cell if there is none.
 * @param {Stage} stage @param {number} cell @param {Point} direction
 */
export function cellBeside(stage, cell, [dx, dy]) {
  // All directions lean slightly the same way, so that no two tie for a diagonal side.
  const heading = Math.atan2(-dy, dx) + 0.02;
  /** @param {Point} point */
  const fit = (point) => Math.cos(bearing(stage, cell, point) - heading);
  // Prefer a side with a neighbour to one on the rim, unless its direction is much worse.
  const [[beyond]] = stage.sidesOf[cell]
    .map((side) => [stage.sides.across[side], fit(middleOfSide(stage, cell, side))])
    .sort((a, b) => b[1] + 0.3 * Number(b[0] >= 0) - a[1] - 0.3 * Number(a[0] >= 0));
  if (beyond >= 0) return beyond;
  // Jump a hole, since some cells have no other way in.
  /** @param {number} other */
  const gap = (other) => Math.hypot(...minus(stage.centres[other], stage.centres[cell]));
  const ahead = [...stage.places.keys()].filter((c) => c !== cell && fit(stage.centres[c]) > 0.8);
  return ahead.sort((a, b) => gap(a) - gap(b))[0] ?? cell;
}

/**
 * A copy of the camera, turned just enough to face a cell that was reached from `origin`.
 * @param {Stage} stage @param {number} cell @param {number} origin
 */
export function tiltedTo(stage, cell, origin) {
  const [goal, normal] = [stage.camera.copy(), playedNormal(stage, cell)];
  const excess = Math.acos(clamp(dot(normal, goal.axes[2]), -1, 1)) - MOST_TILT;
  if (excess <= 1e-6) return goal;
  goal.turn(cross(goal.axes[2], normal), excess + SPARE_TILT);
  if (origin === cell) return goal;
  // Roll, so that the key that led here leads straight on.
  const before = bearing(stage, origin, stage.centres[cell]);
  goal.turn(goal.axes[2], bearing(stage, cell, stage.centres[origin], goal) + Math.PI - before);
  return goal;
}
