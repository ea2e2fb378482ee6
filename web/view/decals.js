// Lays bands and glyphs on their cells, through the polynomial that Python fitted to each.
import { row } from "../data/unpack.js";
import { clamp, dot } from "./vectors.js";

// In cell radii. Layers need no heights of their own, since they are painted in order.
const HEIGHT = 0.06;
// A label that is set off from the middle of its cell may reach a border, and must lie above it.
const LABEL_RISE = 2.7;

/**
 * A point in the own coordinates of a place's cell, raised above one of its faces.
 * @param {Placement} placement
 * @param {number} place
 * @param {number} x
 * @param {number} y
 * @param {number} face
 */
export function lift({ patches, frames, radii }, place, x, y, face) {
  const width = patches.length / radii.length;
  const terms = [1, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y];
  const point = [0, 0, 0];
  for (let i = 0; i < 3; i++) {
    point[i] = face * HEIGHT * radii[place] * frames[9 * place + 6 + i];
    for (let k = 0; 3 * k < width; k++) point[i] += terms[k] * patches[place * width + 3 * k + i];
  }
  return point;
}

/**
 * The part of a path between two shares of its length.
 * @param {Rows} path @param {number[]} shares
 */
function dashOf(path, [from, to]) {
  const last = path.length / 2 - 1;
  return Array.from({ length: last + 1 }, (_, i) => {
    const place = (from + ((to - from) * i) / last) * last;
    const k = Math.min(last - 1, Math.floor(place));
    return [0, 1].map(
      (c) => path[2 * k + c] + (path[2 * k + 2 + c] - path[2 * k + c]) * (place - k),
    );
  });
}

/**
 * An outline stops short where it turns within a cell, or its strokes would cross.
 * @param {number[]} cells
 * @param {number} index
 * @param {Rows} path
 * @param {number} depth
 * @param {Band["only"]} only
 */
function cornerCuts(cells, index, path, depth, only) {
  const cell = cells[index];
  const before = cells[index - 1] === cell ? index - 1 : cells.lastIndexOf(cell);
  const after = cells[index + 1] === cell ? index + 1 : cells.indexOf(cell);
  const cut = Math.min(0.4, depth / Math.hypot(path.at(-2) - path[0], path.at(-1) - path[1]));
  return [only(cell, before) ? cut : 0, only(cell, after) ? 1 - cut : 1];
}

export class Decals {
  /** @param {ColouredPicture} picture @param {Stage} stage */
  constructor(picture, stage) {
    const { placement } = stage;
    this.stage = stage;
    this.placement = placement;
    /** @type {number[]} */
    this.points = [];
    /** @type {number[]} */
    this.colours = [];
    /** @type {number[]} */
    this.triangles = [];
    /** @type {number[] | undefined} On a globe, each point's step on the screen. */
    this.normals = placement.globe && [];
    for (const face of placement.faces) {
      for (const band of picture.bands) this.band(band, face);
      for (const layer of picture.glyphs) this.glyphs(layer, picture.art.shapes[layer.shape], face);
    }
  }

  /**
   * @param {number} place
   * @param {number} x
   * @param {number} y
   * @param {number} face
   * @param {Colour} colour
   * @param {Point} step
   */
  add(place, x, y, face, colour, step = [0, 0]) {
    this.normals?.push(step[0], step[1], 0);
    const point = lift(this.placement, place, x, y, face);
    this.points.push(point[0], point[1], point[2]);
    this.colours.push(colour[0], colour[1], colour[2]);
  }

  /** @param {Band} band @param {number} face */
  band({ strokes: { cells, paths }, colour, width, only, inset = 0, dashes = [[0, 1]] }, face) {
    for (const [index, cell] of cells.entries()) {
      if (only && !only(cell, index)) continue;
      const whole = row(paths, index, paths.length / cells.length);
      const [first, last] = inset
        ? cornerCuts(cells, index, whole, inset - width / 2, only)
        : [0, 1];
      for (const dash of dashes) {
        const path = dashOf(
          whole,
          dash.map((share) => clamp(share, first, last)),
        );
        for (const place of this.stage.places[cell])
          this.ribbon(place, path, width, inset, face, colour);
      }
    }
  }

  /**
   * @param {number} place
   * @param {Point[]} path
   * @param {number} width
   * @param {number} inset
   * @param {number} face
   * @param {Colour} colour
   */
  ribbon(place, path, width, inset, face, colour) {
    const inward = inset * Math.sign(path[0][0] * path[1][1] - path[0][1] * path[1][0]);
    for (const [i, [x, y]] of path.entries()) {
      const [before, after] = [path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
      const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
      const n = this.points.length / 3;
      for (const left of [inward - width / 2, inward + width / 2])
        this.add(place, x - left * Math.sin(angle), y + left * Math.cos(angle), face, colour);
      if (i) this.triangles.push(n - 2, n - 1, n, n - 1, n + 1, n);
    }
  }

  /** @param {GlyphLayer} layer @param {Shape} shape @param {number} face */
  glyphs(layer, shape, face) {
    for (const [index, cell] of layer.cells.entries())
      for (const place of this.stage.places[cell]) this.glyph(place, layer, index, shape, face);
  }

  /**
   * How far a glyph is turned clockwise from its place's own axes.
   * @param {number} place @param {GlyphLayer} layer @param {number} index
   */
  angleOf(place, { upright, towards }, index) {
    const { stage, placement } = this;
    if (towards) {
      const [[x, y], [a, b, c, d]] = [towards[index], row(placement.axes, place, 4)];
      const hand = Math.sign(a * d - b * c);
      return Math.atan2(hand * (x * d - y * c), hand * (y * a - x * b));
    }
    if (placement.flat) return stage.camera.twist(stage.centres[place]);
    if (!upright) return 0;
    const [right, top] = stage.frame(place).map((axis) => dot(stage.camera.axes[1], axis));
    return Math.atan2(right, top + 1e-3);
  }

  /**
   * @param {number} place
   * @param {GlyphLayer} layer
   * @param {number} index
   * @param {Shape} shape
   * @param {number} face
   */
  glyph(place, layer, index, { points, triangles }, face) {
    const { colour, size, offset = [0, 0], shifts } = layer;
    const [across, along] = shifts?.[index] ?? [0, 0];
    const level = this.placement.globe && !layer.towards;
    const angle = level ? 0 : this.angleOf(place, layer, index);
    const radius = this.placement.radii[place];
    const [a, b, c, d] = row(this.placement.axes, place, 4);
    const [sin, cos, first] = [Math.sin(angle), Math.cos(angle), this.points.length / 3];
    const rise = face * (layer.upright && offset.some(Boolean) ? LABEL_RISE : 1);
    for (let i = 0; i < points.length; i += 2) {
      const u = face * (points[i] * size + offset[0]);
      const v = points[i + 1] * size + offset[1];
      const x = u * cos + v * sin;
      const y = v * cos - u * sin;
      if (level) this.add(place, across, along, 0, colour, [x * radius, y * radius]);
      else this.add(place, across + x * a + y * c, along + x * b + y * d, rise, colour);
    }
    for (const corner of triangles) this.triangles.push(first + corner);
  }
}
