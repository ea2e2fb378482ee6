// Cuts a globe's triangles and edges finely enough to bend. The renderer pushes the new points out
// to the sphere, so only the corners need to be sent.

import { row } from "../data/unpack.js";
import { along, minus } from "./vectors.js";

/** @param {Placement} placement @returns {Placement} */
export function finelyCut(placement) {
  const { cuts } = placement.globe;
  return { ...placement, ...cutCells(placement, cuts), edges: cutEdges(placement.edges, cuts) };
}

/** @param {Placement} placement @param {number} cuts */
function cutCells({ points, triangles, pointPlaces }, cuts) {
  const [fine, places, corners] = /** @type {number[][]} */ ([[], [], []]);
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => row(points, triangles[t + k], 3));
    for (let i = 0; i <= cuts; i++)
      for (let k = 0; k <= i; k++) {
        const n = places.length;
        fine.push(...along(along(a, minus(b, a), i / cuts), minus(c, b), k / cuts));
        places.push(pointPlaces[triangles[t]]);
        if (k) corners.push(n - i - 1, n - 1, n);
        if (k && k < i) corners.push(n - i - 1, n, n - i);
      }
  }
  return {
    points: new Float32Array(fine),
    pointPlaces: new Float32Array(places),
    triangles: new Float32Array(corners),
  };
}

/** @param {Placement["edges"]} edges @param {number} cuts */
function cutEdges(edges, cuts) {
  const length = edges.points.length / 3 / edges.numbers.length;
  const fine = [];
  for (let i = 0; 3 * i < edges.points.length; i++) {
    const end = row(edges.points, i, 3);
    for (let k = cuts - 1; i % length && k; k--)
      fine.push(...along(end, minus(row(edges.points, i - 1, 3), end), k / cuts));
    fine.push(...end);
  }
  return { ...edges, points: new Float32Array(fine) };
}
