// Paints unrolled lines on a canvas, as viewer/play/strips.py does.
import { row } from "../data/unpack.js";
import { COUNT_WIDTH, NAME_WIDTH } from "./strip_layout.js";

/** @typedef {import("../play/strips.js").Strip} Strip */

const [FOLD_GAP, ROUNDING, LABEL_GAP] = [2, 5, 18];
/** @type {WeakMap<Shape, Path2D>} */
const paths = new WeakMap();

/** @param {Shape} shape */
function pathOf(shape) {
  if (!paths.has(shape)) {
    const steps = [...shape.triangles].map(
      (point, i) => `${i % 3 ? "L" : "M"}${row(shape.points, point, 2).join(" ")}`,
    );
    paths.set(shape, new Path2D(steps.join("")));
  }
  return paths.get(shape);
}

/** @param {Pick<Tally, "count" | "least" | "most">} tally */
const countText = ({ count, least, most }) =>
  `${count} of ${least < most ? "at most " : ""}${most}${count === least && count === most ? " ✓" : ""}`;

export class StripPainter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {ColouredPicture} picture
   * @param {import("./strip_layout.js").Layout} layout
   */
  constructor(pen, picture, layout) {
    this.pen = pen;
    this.picture = picture;
    this.layout = layout;
    const { palette } = picture.art;
    this.dark = Math.max(...picture.setting.sky_bottom) < 128;
    this.ink = this.dark ? palette.FADED : palette.INK;
    this.alarm = this.dark ? palette.TOO_MANY : palette.ERROR;
    pen.lineCap = "round";
    pen.textBaseline = "middle";
    pen.font = `13px ${getComputedStyle(pen.canvas).fontFamily}`;
  }

  /**
   * @param {string} text @param {Point} point @param {CanvasTextAlign} align
   * @param {Colour} colour @param {number} [width]
   */
  write(text, [x, y], align, colour = this.ink, width = undefined) {
    Object.assign(this.pen, { textAlign: align, fillStyle: `rgb(${colour})` });
    this.pen.fillText(text, x, y, width);
  }

  /**
   * @param {Pick<Tally, "count" | "least" | "most">} tally @param {string} label
   * @param {Point} point @param {CanvasTextAlign} align @param {number} [width]
   */
  count(tally, label, point, align, width) {
    const colour = tally.count > tally.most ? this.alarm : this.ink;
    this.write(label + countText(tally), point, align, colour, width);
  }

  /** @param {Path2D} path @param {Colour} colour @param {number} width */
  stroke(path, colour, width) {
    Object.assign(this.pen, { strokeStyle: `rgb(${colour})`, lineWidth: width });
    this.pen.stroke(path);
  }

  /** @param {number} index @param {Strip} strip @param {number} inHand @param {number} cursor */
  strip(index, strip, inHand, cursor) {
    const { pen, picture } = this;
    const [{ size, corner }, { LINES }] = [this.layout, picture.art.palette];
    const colour = LINES[strip.style % LINES.length].map((v) => (this.dark ? 90 + 0.65 * v : v));
    const corners = strip.cells.map((_, place) => corner(index, place));
    this.tiles(strip, corners);
    for (const place of strip.borders)
      this.stroke(new Path2D(`M${corners[place]}v${size}`), picture.setting.border, 3);
    this.glyphs(strip.cells, corners);
    for (const [place, cell] of strip.cells.entries()) {
      const [x, y] = corners[place];
      pen.fillStyle = `rgb(${colour})`;
      if (strip.tally?.cells.includes(cell)) pen.fillRect(x, y + size + 3, size, 2);
      const ring = new Path2D();
      ring.roundRect(x + 3, y + 2, size - 6, size - 4, 4);
      if (cell === inHand) this.stroke(ring, colour, 2.5);
      else if (cell === cursor) this.stroke(ring, picture.setting.border, 1.5);
    }
    this.labels(strip, corners[0], corners.at(-1), colour);
  }

  /**
   * Each face of the solid is one rounded tile.
   * @param {Strip} strip @param {Point[]} corners
   */
  tiles({ cells, folds }, corners) {
    const { pen, picture } = this;
    const { size, across } = this.layout;
    const starts = [...cells.keys()].filter((i) => i % across === 0 || folds.includes(i));
    for (const [i, start] of starts.entries()) {
      const [stop, [left, top], tile] = [
        starts[i + 1] ?? cells.length,
        corners[start],
        new Path2D(),
      ];
      tile.roundRect(left + FOLD_GAP, top, (stop - start) * size - 2 * FOLD_GAP, size, ROUNDING);
      pen.save();
      pen.clip(tile);
      for (let place = start; place < stop; place++) {
        pen.fillStyle = `rgb(${picture.fills[cells[place]]})`;
        pen.fillRect(corners[place][0], top, size, size);
        this.stroke(new Path2D(`M${corners[place]}v${size}`), picture.setting.grid, 1);
      }
      pen.restore();
      this.stroke(tile, picture.setting.grid, 1.2);
    }
  }

  /** @param {number[]} cells @param {Point[]} corners */
  glyphs(cells, corners) {
    const { pen, picture } = this;
    const half = this.layout.size / 2;
    // A shifted glyph belongs to a line's own number, which the strip's count gives.
    for (const layer of picture.glyphs.filter(({ shifts }) => !shifts))
      for (const [index, cell] of layer.cells.entries()) {
        const [place, [x, y]] = [cells.indexOf(cell), layer.offset ?? [0, 0]];
        if (place < 0) continue;
        pen.save();
        pen.transform(half, 0, 0, -half, corners[place][0] + half, corners[place][1] + half);
        if (layer.towards) pen.rotate(this.turn(cells, place, layer.towards[index]));
        pen.transform(layer.size, 0, 0, layer.size, x, y);
        pen.fillStyle = `rgb(${layer.colour})`;
        pen.fill(pathOf(picture.art.shapes[layer.shape]));
        pen.restore();
      }
  }

  /**
   * How to turn a glyph that points at a side, now that the next cell lies to the right.
   * @param {number[]} cells @param {number} place @param {Point} towards
   */
  turn(cells, place, [x, y]) {
    const { sides } = this.picture.art;
    let onward = 0;
    for (const step of [-1, 1]) {
      const side = sides.cells.findIndex(
        (cell, i) => cell === cells[place] && sides.across[i] === cells[place + step],
      );
      if (side < 0) continue;
      const path = row(sides.paths, side, sides.paths.length / sides.cells.length);
      onward = Math.atan2(step * (path[1] + path.at(-1)), step * (path[0] + path.at(-2)));
    }
    return Math.atan2(y, x) - onward - Math.PI / 2;
  }

  /** @param {Strip} strip @param {Point} first @param {Point} last @param {Colour} colour */
  labels({ name, closed, tally }, [left, top], [x, y], colour) {
    const { size, across, narrow } = this.layout;
    const [first, last] = [top + size / 2, y + size / 2];
    // Dots say that the two ends are joined.
    for (const step of closed ? [2, 6, 10] : [])
      this.stroke(
        new Path2D(`M${left - step} ${first}h.1M${x + size + step} ${last}h.1`),
        colour,
        2.5,
      );
    if (narrow) {
      this.write(name, [left + FOLD_GAP, top - 9], "left");
      if (tally) this.count(tally, "", [left + across * size - FOLD_GAP, top - 9], "right");
      return;
    }
    this.write(name, [left - LABEL_GAP, first], "right", this.ink, NAME_WIDTH - LABEL_GAP);
    if (tally) this.count(tally, "", [x + size + LABEL_GAP, last], "left", COUNT_WIDTH - LABEL_GAP);
  }
}
