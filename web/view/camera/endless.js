// As drawing/camera/endless.py: a flat view that scrolls round without end.

import { clamp } from "../vectors.js";
import { Camera } from "./camera.js";

const MOST_REPEATS_EACH_WAY = 12;
// A band that is this many times as long as it is wide is wrapped on an upright screen.
const LONG = 1.8;
// In cells: what shows beyond each end of a deck, and the gap between two decks.
const [BEYOND, GAP] = [0.55, 0.5];

/**
 * Keeps a window in the middle of the view, in which every cell appears once. On an upright screen
 * a long band wraps like text onto two *decks*, so that its cells are large and all in sight.
 */
export class EndlessCamera extends Camera {
  /** @param {Placement} placement */
  constructor(placement) {
    super(placement);
    this.repeat = placement.repeat;
    this.portrait = matchMedia("(orientation: portrait)");
    this.byFinger = matchMedia("(pointer: coarse)").matches;
  }

  /** The box does not decide this, or the board would change whenever a card took some room. */
  get wrapped() {
    return this.portrait.matches && !this.repeat.lap[1] && this.extent[0] > LONG * this.extent[1];
  }

  /** The size of the window, or of its part on each deck. It is 0 where the board has an edge. */
  get window() {
    const { lap, cellSize } = this.repeat;
    return this.wrapped ? [Math.ceil(lap[0] / cellSize / 2 - 1e-6) * cellSize, 0] : lap;
  }

  /** How far the board is moved on each deck, from the top one down. */
  get decks() {
    if (!this.wrapped) return [[0, 0]];
    const { lap, cellSize, corner } = this.repeat;
    const rise = this.centre[1] - corner[1] + (GAP * cellSize) / 2;
    return [0, 1].map((deck) => [lap[0] / 2 - (deck + 0.5) * this.window[0], deck ? -rise : rise]);
  }

  /** @override */
  get reach() {
    if (!this.wrapped) return this.extent;
    return [this.window[0] / 2 + BEYOND * this.repeat.cellSize, this.extent[1] + this.decks[0][1]];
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
    return this.decks.flatMap((deck) => this.repeatsOn(deck));
  }

  /** @param {Point} deck */
  repeatsOn(deck) {
    const { lap, period, mirror } = this.repeat;
    const [xs, ys] = period.map((step, axis) => {
      if (!step) return [0];
      // A mirrored lap lies beside the board, and moves the layout's middle.
      const twin = mirror && step > lap[axis] ? mirror[2][axis] : 0;
      const middle = this.shift[axis] - deck[axis] - twin / 2;
      const reach = (this.size[axis] * this.unitsAPixel + lap[axis] + Math.abs(twin)) / 2;
      const half = Math.min(reach, MOST_REPEATS_EACH_WAY * step);
      const [first, last] = [Math.ceil((middle - half) / step), Math.floor((middle + half) / step)];
      return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
    });
    return xs.flatMap((x) => ys.map((y) => [x + deck[0], y + deck[1]]));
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
    const [[x, y], { decks }] = [this.inWindow(point).point, this];
    const past = x + decks[0][0] - this.centre[0] - this.windowShift[0] > this.window[0] / 2;
    const deck = decks.at(past ? -1 : 0);
    return super.project([x + deck[0], y + deck[1], 0]);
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
    const deck = this.decks.at(start[1] < this.centre[1] ? -1 : 0);
    for (const [axis, step] of period.entries()) {
      start[axis] -= deck[axis];
      if (step) start[axis] -= Math.floor((start[axis] - corner[axis]) / step) * step;
    }
    return [start, direction];
  }

  /** @param {Point} steps @override */
  shiftBy(steps) {
    this.shift = steps.map((step, axis) => {
      // A finger never scrolls quite straight, and must not push the board aside.
      const seen = this.byFinger ? (this.size[axis] * this.unitsAPixel) / 2 : 0;
      const reach = this.repeat.lap[axis] ? Infinity : Math.max(0, this.reach[axis] - seen);
      return clamp(this.shift[axis] + step, -reach, reach);
    });
  }
}
