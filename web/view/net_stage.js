// The stage of a net. As drawing/layers/seams.py, it shows letters and copies of cells only where
// something lies across a seam.

import { row } from "../data/unpack.js";
import { Stage } from "./stage.js";

export class NetStage extends Stage {
  /** @param {string} name @param {Placement} placement @param {ShownBoard} puzzle */
  constructor(name, placement, puzzle) {
    super(name, placement, puzzle);
    this.mark([], null);
  }

  /**
   * Marks the seams that are crossed by some lists of cells, or by all that touches a cell.
   * @param {number[][]} things @param {number | null} inHand
   */
  mark(things, inHand) {
    const sets = [...things, inHand === null ? [] : this.around(inHand)].map((t) => new Set(t));
    /** @param {Set<number>} thing @param {Seam} seam */
    const crosses = (thing, { cells }) => cells.some((pair) => pair.every((c) => thing.has(c)));
    this.seams = this.placement.seams.filter((seam) => sets.some((thing) => crosses(thing, seam)));
    const crossing = sets.filter((thing) => this.seams.some((seam) => crosses(thing, seam)));
    /** The cells whose copies are shown. */
    this.copied = new Set(crossing.flatMap((thing) => [...thing]));
  }

  /**
   * A cell and all that share a corner with it.
   * @param {number} cell
   */
  around(cell) {
    const { cells, vertices } = this.sides;
    const corners = this.sidesOf[cell].map((side) => vertices[side]);
    return cells.filter((_, side) => corners.includes(vertices[side]));
  }

  /** @param {number} place */
  isOwn(place) {
    return place < this.places.length;
  }

  /** @param {number} place */
  isShownCopy(place) {
    return !this.isOwn(place) && this.copied.has(this.placement.cells[place]);
  }

  /** @param {Vector} start @param {Vector} direction @override */
  cast(start, direction) {
    const hit = super.cast(start, direction);
    return hit && (this.isOwn(hit.place) || this.isShownCopy(hit.place)) ? hit : null;
  }

  /**
   * This stage with only some of its places, for drawing.
   * @param {string} name @param {(place: number) => boolean} kept @returns {Stage}
   */
  part(name, kept) {
    const { triangles, pointPlaces, edges } = this.placement;
    const shown = Array.from(edges.numbers, (_, path) => row(edges.places, path, 2).some(kept));
    /** @param {Rows} rows */
    const ofPaths = (rows) =>
      rows.filter((_, i) => shown[Math.floor((i * shown.length) / rows.length)]);
    const [points, normals, scales, numbers] = [
      edges.points,
      edges.normals,
      edges.scales,
      edges.numbers,
    ].map(ofPaths);
    const placement = {
      ...this.placement,
      triangles: triangles.filter((point) => kept(pointPlaces[point])),
      edges: { ...edges, points, normals, scales, numbers },
    };
    const places = this.places.map((own) => own.filter(kept));
    return Object.assign(Object.create(this), { name, placement, places });
  }
}
