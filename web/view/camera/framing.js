// As drawing/camera/framing.py: finds the view that best shows some cells, and the way there.

import { along, clamp, cross, dot, minus, normalised, times } from "../vectors.js";
import { DiscCamera, slideBetween } from "./disc.js";
import { HemispheresCamera } from "./hemispheres.js";

const ALL_ROUND = Array.from({ length: 160 }, (_, i) => {
  const [height, angle] = [1 - (2 * i + 1) / 160, i * Math.PI * (3 - Math.sqrt(5))];
  const across = Math.sqrt(1 - height ** 2);
  return [across * Math.cos(angle), height, across * Math.sin(angle)];
});
const [FINALISTS, MOST_RAYS] = [40, 40];
// The view stays unless another is this much better.
const WORTH_TURNING = 1.06;
const FAR_DISC_WORTH = 0.6;
const ROOMY_RADIUS = 9;
const [BARELY_FACING, FULLY_FACING] = [0.15, 0.77];

/** @param {number[]} values */
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

/** @param {Stage} stage @param {Camera} camera @param {number[]} cells @param {number[]} weights */
function turnTo(stage, camera, cells, weights) {
  const [now, [first]] = [camera.axes[2], cells];
  const plain = stage.facing(first, camera.eye) >= FULLY_FACING;
  if (cells.length === 1 && plain && stage.unhidden(first, camera.eye)) return;
  const chosen = [...cells.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, MOST_RAYS);
  const views = [now, ...ALL_ROUND].map((direction) => {
    const eye = along(camera.centre, direction, camera.distance);
    // Of views that are much alike, the nearer is the easier to follow.
    const bonus = (direction === now ? WORTH_TURNING : 1) * (1 + 0.02 * dot(direction, now));
    const worths = chosen.map((i) => {
      const facing = (stage.facing(cells[i], eye) - BARELY_FACING) / (FULLY_FACING - BARELY_FACING);
      const nearness = camera.distance / Math.hypot(...minus(eye, stage.centres[cells[i]]));
      return clamp(facing, 0, 1) ** 0.7 * weights[i] * nearness * bonus;
    });
    return { direction, eye, worths, bound: sumOf(worths) };
  });
  let [best, most] = [now, 0];
  for (const [rank, view] of views.sort((a, b) => b.bound - a.bound).entries()) {
    if (view.bound <= most || (most && rank >= FINALISTS)) break;
    /** @param {number} worth @param {number} k */
    const seen = (worth, k) => worth && stage.unhidden(cells[chosen[k]], view.eye);
    const worth = sumOf(view.worths.filter(seen));
    if (worth > most) [best, most] = [view.direction, worth];
  }
  if (best !== now) camera.lookFrom(best);
}

/**
 * Turns a globe by the shortest way, until some points lie nearest the middles of its discs.
 * @param {Camera} camera @param {Vector[]} points @param {number[]} weights
 */
function centre(camera, points, weights) {
  const [[, up, now], normals] = [camera.axes, points.map(normalised)];
  const mean = normals.reduce((sum, way, i) => along(sum, way, weights[i]), times(now, 1e-6));
  const directions = [now, normalised(mean), ...ALL_ROUND];
  const worths = directions.map((direction) => {
    const facings = normals.map((normal) => dot(direction, normal));
    const worth = sumOf(facings.map((by, i) => weights[i] * Math.max(by, -FAR_DISC_WORTH * by)));
    return worth * (direction === now ? WORTH_TURNING : 1) * (1 + 0.02 * dot(direction, now));
  });
  const best = directions[worths.indexOf(Math.max(...worths))];
  if (best !== now)
    camera.turn(along(cross(now, best), up, 1e-9), Math.acos(clamp(dot(best, now), -1, 1)));
}

/**
 * Slides and zooms only if some of the cells are out of view, or their radii are below `least`.
 * @param {Stage} stage @param {Camera} camera @param {number[]} cells @param {number} least
 */
function fitTo(stage, camera, cells, least) {
  const radius = cells.map((cell) => stage.pixels(cell, camera)).sort((a, b) => a - b)[
    cells.length >> 1
  ];
  const points = cells.map((cell) => camera.project(stage.centres[cell]));
  const low = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])) - radius);
  const high = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + radius);
  const { middle, size } = camera;
  /** @param {Point} corner */
  const within = (corner) => corner.every((at, i) => Math.abs(at - middle[i]) <= size[i] / 2);
  if (radius >= least && within(low) && within(high)) return;
  const room = 0.9 * Math.min(...size.map((side, axis) => side / (high[axis] - low[axis])));
  const factor = Math.min(room, Math.max(1, (2 * least) / radius));
  if (camera.zoom * factor > 1)
    return camera.centreOn([(low[0] + high[0]) / 2, (low[1] + high[1]) / 2], factor);
  Object.assign(camera, { zoom: 1, shift: camera.windowShift });
}

/**
 * A copy of the camera that shows the cells, enlarged if their radii are under `least` pixels.
 * @param {Stage} stage
 * @param {Camera} camera
 * @param {number[]} cells
 * @param {number[]} weights
 * @param {number} least
 */
export function framed(stage, camera, cells, weights, least) {
  const goal = camera.copy();
  const centres = cells.map((cell) => stage.centres[cell]);
  // A slide crowds the other cells against the rim, so cells that can be read stay where they are.
  const readable = least && cells.every((cell) => stage.pixels(cell, camera) >= ROOMY_RADIUS);
  if (goal instanceof DiscCamera && !readable) goal.slideTo(centres, weights);
  else if (goal instanceof HemispheresCamera) centre(goal, centres, weights);
  else if (!goal.flat) turnTo(stage, goal, cells, weights);
  fitTo(stage, goal, cells, least);
  return goal;
}

/**
 * The axis and the angle of the turn from one set of axes to another.
 * @param {number[][]} from @param {number[][]} to @returns {[number[], number]}
 */
function turnBetween(from, to) {
  const cosine = (sumOf(from.map((axis, i) => dot(axis, to[i]))) - 1) / 2;
  // Every axis moves at right angles to the axis of the turn. This holds for a half turn too.
  const moves = from.map((axis, i) => minus(to[i], axis));
  const [about] = moves
    .map((move, i) => cross(move, moves[(i + 1) % 3]))
    .sort((a, b) => dot(b, b) - dot(a, a));
  const axis = normalised(about);
  const sine = sumOf(from.map((old, i) => dot(cross(old, to[i]), axis))) / 2;
  return [axis, Math.atan2(sine, cosine)];
}

/**
 * The function that moves the camera a share of the way to a goal, or null if it is there.
 * @param {Camera} camera @param {Camera} goal @returns {((share: number) => void) | null}
 */
export function journey(camera, goal) {
  const [from, to] = [camera.pose, goal.pose];
  if (JSON.stringify(from) === JSON.stringify(to)) return null;
  const [about, angle] = turnBetween(from.axes, to.axes);
  return (share) => {
    Object.assign(camera, share < 1 ? from : to);
    if (share >= 1) return;
    if (angle) camera.turn(about, share * angle);
    camera.zoom = from.zoom * (to.zoom / from.zoom) ** share;
    camera.shift = from.shift.map((value, axis) => value + share * (to.shift[axis] - value));
    if (from.slide) camera.slide = slideBetween(from.slide, to.slide, share);
  };
}
