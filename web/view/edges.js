// Makes the triangles of a board's thick or thin edges, along the paths that Python sent.
import { row } from "../data/unpack.js";
import { along, cross, minus, normalised, times } from "./vectors.js";

const TURN = 2 * Math.PI;

/**
 * One of the directions along a globe at a point.
 * @param {Vector} point @param {number} angle
 */
function tangentAt(point, angle) {
  const east = normalised(
    cross(point, Math.abs(normalised(point)[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]),
  );
  return along(times(east, Math.cos(angle)), normalised(cross(point, east)), Math.sin(angle));
}

export class Edges {
  /** @param {Placement} placement @param {Rows} borders @param {boolean} thick */
  constructor({ edges, flat, globe }, borders, thick) {
    /** @type {number[]} */
    this.points = [];
    /** @type {number[]} */
    this.triangles = [];
    /** @type {number[] | undefined} On a globe, the renderer widens each edge on the screen. */
    this.normals = globe && [];
    const { numbers, points, normals, scales, radii } = edges;
    const [chosen, length] = [new Set(borders), points.length / 3 / numbers.length];
    const joints = new Map();
    for (const [path, number] of numbers.entries()) {
      if (chosen.has(number) !== thick) continue;
      /** @param {Rows} array @param {number} i */
      const at = (array, i) => row(array, path * length + Math.min(length - 1, Math.max(0, i)), 3);
      const [first, last] = row(scales, path, 2).map((scale) => scale * radii[Number(thick)]);
      // Seen only from the front, a tube needs only two facets.
      const facets = globe ? 1 : flat ? 2 : thick ? 8 : 4;
      this.sheet(length, facets + 1, (i, k) => {
        const radius = first + ((last - first) * i) / (length - 1);
        const ahead = minus(at(points, i + 1), at(points, i - 1));
        if (globe) return this.widened(at(points, i), ahead, k ? radius : -radius);
        const normal = normalised(at(normals, i));
        const aside = normalised(cross(ahead, normal));
        const angle = (TURN * k) / facets;
        const beside = along(at(points, i), aside, radius * Math.cos(angle));
        return along(beside, normal, radius * Math.sin(angle));
      });
      if (!thick) continue;
      joints.set(`${at(points, 0)}`, [at(points, 0), first]);
      joints.set(`${at(points, length)}`, [at(points, length), last]);
    }
    for (const [centre, radius] of joints.values())
      this.sheet(flat || globe ? 2 : 5, globe ? 17 : 11, (i, k) => {
        if (globe)
          return this.widened(centre, tangentAt(centre, (TURN * k) / 16), radius * (i || 0.01));
        const [down, around] = [(TURN * i) / (flat ? 4 : 8), (TURN * k) / 10];
        const level = [Math.cos(around), Math.sin(around)].map((value) => value * Math.sin(down));
        return along(centre, [...level, Math.cos(down)], radius);
      });
  }

  /** @param {Vector} point @param {Vector} ahead @param {number} radius */
  widened(point, ahead, radius) {
    this.normals.push(...times(normalised(ahead), radius));
    return [...point];
  }

  /**
   * Adds a grid of points, and the triangles between them.
   * @param {number} rows
   * @param {number} columns
   * @param {(row: number, column: number) => number[]} pointAt
   */
  sheet(rows, columns, pointAt) {
    for (let i = 0; i < rows; i++) {
      for (let k = 0; k < columns; k++) {
        const n = this.points.length / 3;
        this.points.push(...pointAt(i, k));
        if (i && k) this.triangles.push(n - columns - 1, n - columns, n, n - columns - 1, n, n - 1);
      }
    }
  }
}
