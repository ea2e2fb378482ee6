// Draws a clump as one rounded outline, as drawing/layers/clumps.py does.
import { row } from "../data/unpack.js";

const [INSET, WIDTH, NECK, CROSSING, POINTS] = [0.36, 0.13, 0.2, 0.18, 9];

/** @param {Point} point @param {Point} step @param {number} times */
const moved = ([x, y], [dx, dy], times) => [x + times * dx, y + times * dy];
/** @param {Point} from @param {Point} to @param {number} share */
const between = (from, to, share) => moved(from, moved(to, from, -1), share);
/** A step of this length, to the left of a direction. @param {Point} way @param {number} length */
const leftOf = ([x, y], length) => [-y, x].map((value) => (length * value) / Math.hypot(x, y));

/**
 * Yields the outline's pieces in one cell: a start, the point towards which it bends, and an end.
 * @param {Art["sides"]} sides @param {number} cell @param {number[]} clump
 * @returns {Generator<Point[]>}
 */
function* curvesIn({ cells, paths, across, vertices }, cell, clump) {
  /** @param {number} owner */
  const sidesOf = (owner) => [...cells.keys()].filter((side) => cells[side] === owner);
  /** @param {number} side */
  const outer = (side) => !clump.includes(across[side]);
  /** @param {number} side @param {number} share */
  const along = (side, share) => {
    const path = row(paths, side, paths.length / cells.length);
    const place = share * (path.length / 2 - 1);
    const [low, high] = [Math.floor(place), Math.ceil(place)].map((k) => [...row(path, k, 2)]);
    return between(low, high, 0.5);
  };
  const own = sidesOf(cell);
  const ring = own.flatMap((side) => [along(side, 0), along(side, 0.5)]);
  const inward = Math.sign(
    ring.reduce((sum, [x, y], i) => sum + ring.at(i - 1)[0] * y - ring.at(i - 1)[1] * x, 0),
  );
  // The clump's rim passes a vertex once for each two ends, and twice where it has a neck.
  const rimEnds = clump
    .map(sidesOf)
    .flatMap((loop) =>
      loop.flatMap((side, i) => (outer(side) ? [side, loop[i + 1] ?? loop[0]] : [])),
    )
    .map((side) => vertices[side]);
  for (const [index, side] of own.entries()) {
    const [corner, pair] = [along(side, 0), [own.at(index - 1), side]];
    const ends = pair.map((each) => along(each, 0.5));
    const normals = pair.map((each) => leftOf(moved(along(each, 1), along(each, 0), -1), inward));
    const starts = ends.map((end, i) => moved(end, normals[i], INSET));
    const mitre = moved(normals[0], normals[1], 1);
    const bend = moved(corner, mitre, INSET / Math.max(0.3, Math.hypot(...mitre) ** 2 / 2));
    const passes = rimEnds.filter((vertex) => vertex === vertices[side]).length / 2;
    const crossings = ends.map((end) => between(corner, end, passes > 1 ? 0 : 2 * CROSSING));
    const drawn = pair.map(outer);
    if (drawn[0] && drawn[1] && passes > 1) {
      // Only square corners are sure to face each other. Other necks narrow to a point.
      const neck = Math.abs(Math.hypot(...mitre) ** 2 - 2) < 0.1 ? NECK : 0;
      for (const [i, start] of starts.entries()) {
        const end = moved(corner, leftOf(mitre, inward), i ? -neck : neck);
        yield [start, between(start, bend, 0.5), end];
      }
    } else if (drawn[0] && drawn[1]) yield [starts[0], bend, starts[1]];
    else if (drawn[0] || drawn[1]) {
      const [start, end] = [starts[drawn.indexOf(true)], crossings[drawn.indexOf(false)]];
      yield [start, between(start, end, 0.5), end];
    } else if (passes === 1) {
      const middle = between(crossings[0], crossings[1], 0.5);
      yield [crossings[0], between(middle, bend, 0.5), crossings[1]];
    }
  }
}

/** @param {Art["sides"]} sides @param {number[]} clump @param {Colour} colour @returns {Band} */
export function clumpBand(sides, clump, colour) {
  /** @type {number[][]} */
  const [cells, points] = [[], []];
  for (const cell of clump)
    for (const [start, bend, end] of curvesIn(sides, cell, clump)) {
      cells.push(cell);
      for (let i = 0; i < POINTS; i++) {
        const share = i / (POINTS - 1);
        const point = between(bend, start, (1 - share) ** 3);
        points.push(...moved(point, moved(end, bend, -1), share ** 3));
      }
    }
  return { strokes: { cells, paths: Float32Array.from(points) }, colour, width: WIDTH };
}
