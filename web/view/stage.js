// One view of the board, with its camera: it finds what is under a point, and where a cell is.
// A cell may lie in several places. The first places are the cells themselves, and copies follow.

import { row } from "../data/unpack.js";
import { tiltedTo } from "../input/cursor.js";
import { Camera } from "./camera/camera.js";
import { DiscCamera } from "./camera/disc.js";
import { EndlessCamera } from "./camera/endless.js";
import { lift } from "./decals.js";
import { along, clamp, cross, dot, minus, normalised } from "./vectors.js";

/**
 * Returns the distance along a ray at which the ray meets a triangle.
 * @param {Vector} start @param {Vector} direction @param {Vector[]} corners
 */
function meeting(start, direction, [a, b, c]) {
  const [ab, ac, away] = [minus(b, a), minus(c, a), minus(start, a)];
  const [p, q] = [cross(direction, ac), cross(away, ab)];
  const area = dot(ab, p);
  const [u, v] = [dot(away, p) / area, dot(direction, q) / area];
  return u >= -1e-6 && v >= -1e-6 && u + v <= 1 + 1e-6 ? dot(ac, q) / area : Infinity;
}

/** @param {Point} point @param {Rows} path */
function distanceToPath([x, y], path) {
  let least = Infinity;
  for (let i = 2; i < path.length; i += 2) {
    const [dx, dy] = [path[i] - path[i - 2], path[i + 1] - path[i - 1]];
    const [u, v] = [x - path[i - 2], y - path[i - 1]];
    const share = clamp((u * dx + v * dy) / (dx * dx + dy * dy), 0, 1);
    least = Math.min(least, Math.hypot(u - share * dx, v - share * dy));
  }
  return least;
}

export class Stage {
  /** @param {string} name @param {Placement} placement @param {ShownBoard} puzzle */
  constructor(name, placement, { size, art }) {
    const { cells, points, triangles, pointPlaces, disc, repeat } = placement;
    this.name = name;
    this.placement = placement;
    this.sides = art.sides;
    this.camera = new (disc ? DiscCamera : repeat ? EndlessCamera : Camera)(placement);
    this.centres = Array.from(cells, (_, place) => lift(placement, place, 0, 0, 0));
    this.places = Array.from({ length: size }, () => /** @type {number[]} */ ([]));
    for (const [place, cell] of cells.entries()) this.places[cell].push(place);
    this.sidesOf = this.places.map(() => /** @type {number[]} */ ([]));
    for (const [side, cell] of art.sides.cells.entries()) this.sidesOf[cell].push(side);
    // A ray is tried on a place's triangles only if it passes within their reach.
    this.patches = this.centres.map(() => ({
      reach: 0,
      triangles: /** @type {Vector[][]} */ ([]),
    }));
    for (let i = 0; i < triangles.length; i += 3) {
      const place = pointPlaces[triangles[i]];
      const [patch, centre] = [this.patches[place], this.centres[place]];
      const corners = [0, 1, 2].map((k) => [...row(points, triangles[i + k], 3)]);
      patch.triangles.push(corners);
      for (const corner of corners)
        patch.reach = Math.max(patch.reach, 1.001 * Math.hypot(...minus(corner, centre)));
    }
  }

  /**
   * A place's directions in space: right, up and out.
   * @param {number} place
   */
  frame(place) {
    return [0, 1, 2].map((axis) => row(this.placement.frames, 3 * place + axis, 3));
  }

  /**
   * A side's path in its cell's own coordinates.
   * @param {number} side
   */
  sidePath(side) {
    const { paths, cells } = this.sides;
    return row(paths, side, paths.length / cells.length);
  }

  /**
   * The radius of a cell's glyphs on the screen.
   * @param {number} cell @param {Camera} camera
   */
  pixels(cell, camera = this.camera) {
    return this.placement.radii[cell] * camera.pixelsAUnit(this.centres[cell]);
  }

  /**
   * The first place on a ray, and the point at which the ray meets it.
   * @param {Vector} start @param {Vector} direction
   */
  cast(start, direction) {
    const way = normalised(direction);
    let nearest = Infinity;
    /** @type {number | null} */
    let place = null;
    for (const [index, { reach, triangles }] of this.patches.entries()) {
      const aside = cross(minus(this.centres[index], start), way);
      if (dot(aside, aside) > reach * reach) continue;
      for (const corners of triangles) {
        const distance = meeting(start, way, corners);
        if (distance < nearest) [nearest, place] = [distance, index];
      }
    }
    if (place === null) return null;
    const face = dot(this.frame(place)[2], way) > 0 ? -1 : 1;
    if (this.placement.hollow && face < 0) return null;
    return { place, face, point: along(start, way, nearest) };
  }

  /**
   * See `View.pick`.
   * @param {Point} screenPoint @returns {Hit | null}
   */
  pick(screenPoint) {
    const [start, direction] = this.camera.ray(screenPoint);
    const hit = this.cast(start, direction);
    if (!hit) return null;
    const { place, face, point } = hit;
    const cell = this.placement.cells[place];
    const [u, v] = this.inFrame(place, minus(point, this.centres[place]));
    const twist = this.camera.twist(this.centres[place]);
    const [sin, cos] = [Math.sin(twist), Math.cos(twist)];
    const [x, y] = [face * (u * cos - v * sin), u * sin + v * cos];
    return { cell, x, y, ...this.nearestSide(hit) };
  }

  /**
   * The side and the corner of a cell that are nearest a point of it.
   * @param {{place: number, point: Point}} hit
   */
  nearestSide({ place, point }) {
    const [cell, own] = [this.placement.cells[place], this.ownCoordinates(place, point)];
    /** @param {(path: Rows) => number} gapTo */
    const nearest = (gapTo) =>
      this.sidesOf[cell]
        .map((side) => [side, gapTo(this.sidePath(side))])
        .reduce((best, other) => (other[1] < best[1] ? other : best));
    const [side, sideGap] = nearest((path) => distanceToPath(own, path));
    const [corner, cornerGap] = nearest(([x, y]) => Math.hypot(x - own[0], y - own[1]));
    return { side, sideGap, corner, cornerGap };
  }

  /** @param {number} place @param {Vector} way */
  inFrame(place, way) {
    const [right, up] = this.frame(place);
    return [dot(way, right), dot(way, up)].map((length) => length / this.placement.radii[place]);
  }

  /**
   * The reverse of `lift`, found by correcting a guess a few times.
   * @param {number} place @param {Point} point
   */
  ownCoordinates(place, point) {
    const [a, b, c, d] = row(this.placement.axes, place, 4);
    let [x, y] = [0, 0];
    for (let round = 0; round < 4; round++) {
      const [u, v] = this.inFrame(place, minus(point, lift(this.placement, place, x, y, 0)));
      [x, y] = [x + u * a + v * c, y + u * b + v * d];
    }
    return [x, y];
  }

  /**
   * The cosine by which a cell's visible face is turned towards an eye.
   * @param {number} cell @param {number[]} eye
   */
  facing(cell, eye) {
    const cosine = dot(normalised(minus(eye, this.centres[cell])), this.frame(cell)[2]);
    return this.placement.faces.length > 1 ? Math.abs(cosine) : cosine;
  }

  /** @param {number} cell @param {number[]} eye */
  unhidden(cell, eye) {
    return this.cast(eye, minus(this.centres[cell], eye))?.place === cell;
  }

  /**
   * Where a cell is on the canvas, if it can be seen there and is not edge on.
   * @param {number} cell @param {Camera} camera
   */
  locate(cell, camera = this.camera) {
    const [point, { flat, eye }] = [camera.within(camera.project(this.centres[cell])), camera];
    if (!point) return null;
    return flat || (this.facing(cell, eye) > 0.3 && this.unhidden(cell, eye)) ? point : null;
  }

  /**
   * The stage in which the cursor's steps from a cell are judged.
   * @param {number} _cell @returns {Stage}
   */
  seenAt(_cell) {
    return this;
  }

  /**
   * A copy of the camera, turned to keep up with a cursor that has stepped to `cell`.
   * @param {number} cell @param {number} origin @returns {Camera}
   */
  following(cell, origin) {
    return tiltedTo(this, cell, origin);
  }
}
