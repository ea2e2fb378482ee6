// As drawing/camera/endless.py: a flat view that scrolls round without end.

import { clamp } from "../vectors.js";
import { Camera } from "./camera.js";

const MOST_REPEATS_EACH_WAY = 12;
// In pixels: the width below which a finger misses cells, and the width to which those are enlarged.
const [SMALL_CELL, FINGER_CELL] = [31, 40];
// A board that is this many times as long as it is wide stands on end on an upright screen.
const LONG = 1.5;
const UPENDED = [
  [0, 1, 0],
  [-1, 0, 0],
  [0, 0, 1],
];

/** Keeps a window in the middle of the view, in which every cell appears once. */
export class EndlessCamera extends Camera {
  /** @param {Placement} placement */
  constructor(placement) {
    super(placement);
    this.repeat = placement.repeat;
    this.portrait = matchMedia("(orientation: portrait)");
    this.byFinger = matchMedia("(pointer: coarse)").matches;
  }

  /** Whether the board is turned a quarter clockwise, as a long one is on an upright phone. */
  get upended() {
    // The box does not decide, or the board would turn whenever a card took some of its room.
    return this.portrait.matches && this.extent[0] > LONG * this.extent[1];
  }

  /** The size of the box in pixels, along the board's own axes. */
  get span() {
    return this.upended ? this.size.reverse() : this.size;
  }

  /** @override */
  get screenAxes() {
    return this.upended ? UPENDED : this.axes;
  }

  /** @override */
  twist() {
    return this.upended ? -Math.PI / 2 : 0;
  }

  /** @param {Point} step */
  alongBoard([x, y]) {
    return this.upended ? [-y, x] : [x, y];
  }

  /** @param {Point} point @override */
  offset(point) {
    return this.alongBoard(super.offset(point));
  }

  /** @param {number} dx @param {number} dy @override */
  pan(dx, dy) {
    this.shiftBy(this.alongBoard([-dx * this.unitsAPixel, dy * this.unitsAPixel]));
  }

  /**
   * Cells that are too small for a finger are enlarged, but only an endless side may leave the view.
   * @override
   */
  get wholeZoom() {
    const { lap, cellSize } = this.repeat;
    const widths = this.span.map((side, axis) => (side * cellSize) / (2 * this.extent[axis]));
    const fitting = Math.min(...widths);
    if (!this.byFinger || fitting >= SMALL_CELL) return 1;
    return fitting / Math.min(FINGER_CELL, ...widths.filter((_, axis) => !lap[axis]));
  }

  /** @override */
  get reach() {
    const reach = this.extent.map((half) => half * this.wholeZoom);
    return this.upended ? reach.reverse() : reach;
  }

  /**
   * How far the window has moved from its first place. It moves by whole cells.
   * @override
   */
  get windowShift() {
    const { lap, cellSize } = this.repeat;
    return this.shift.map((value, axis) => lap[axis] && Math.round(value / cellSize) * cellSize);
  }

  /**
   * The shifts of the layout that are needed to fill the view.
   * @override
   */
  repeats() {
    const { lap, period, mirror } = this.repeat;
    const [xs, ys] = period.map((step, axis) => {
      if (!step) return [0];
      // A mirrored lap lies beside the board, and moves the layout's middle.
      const twin = mirror && step > lap[axis] ? mirror[2][axis] : 0;
      const middle = this.shift[axis] - twin / 2;
      const reach = (this.span[axis] * this.unitsAPixel + lap[axis] + Math.abs(twin)) / 2;
      const half = Math.min(reach, MOST_REPEATS_EACH_WAY * step);
      const [first, last] = [Math.ceil((middle - half) / step), Math.floor((middle + half) / step)];
      return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
    });
    return xs.flatMap((x) => ys.map((y) => [x, y]));
  }

  /**
   * Where a point of the board appears in the window, and whether it is mirrored there.
   * @param {Point} point
   */
  inWindow([x, y]) {
    const { lap, period, mirror } = this.repeat;
    const middle = this.windowShift.map((value, axis) => value + this.centre[axis]);
    const twin = mirror && [0, 1].map((i) => x * mirror[0][i] + y * mirror[1][i] + mirror[2][i]);
    const images = (twin ? [[x, y], twin] : [[x, y]]).map((image) =>
      image.map((value, axis) => {
        const away = value - middle[axis];
        return away - (period[axis] && Math.round(away / period[axis]) * period[axis]);
      }),
    );
    const twisted = period[0] > lap[0] ? 0 : 1;
    const mirrored = Boolean(twin) && Math.abs(images[1][twisted]) < Math.abs(images[0][twisted]);
    const point = images[Number(mirrored)].map((value, axis) => value + middle[axis]);
    return { point: [...point, 0], mirrored };
  }

  /** @param {Point} point @override */
  project(point) {
    return super.project(this.inWindow(point).point);
  }

  /** @param {Point} point @override */
  mirroring(point) {
    const { mirror } = this.repeat;
    return this.inWindow(point).mirrored ? [mirror[0][0], mirror[1][1]] : [1, 1];
  }

  /**
   * The ray is moved back by whole periods, to where the layout lies.
   * @param {Point} point @override
   */
  ray(point) {
    const [[start, direction], { period, corner }] = [super.ray(point), this.repeat];
    for (const [axis, step] of period.entries())
      if (step) start[axis] -= Math.floor((start[axis] - corner[axis]) / step) * step;
    return [start, direction];
  }

  /** @param {Point} steps @override */
  shiftBy(steps) {
    this.shift = steps.map((step, axis) => {
      // A finger never scrolls quite straight, and must not push the board aside.
      const seen = this.byFinger ? (this.span[axis] * this.unitsAPixel) / 2 : 0;
      const reach = this.repeat.lap[axis] ? Infinity : Math.max(0, this.extent[axis] - seen);
      return clamp(this.shift[axis] + step, -reach, reach);
    });
  }
}
