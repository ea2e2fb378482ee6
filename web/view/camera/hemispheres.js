// As drawing/camera/hemispheres.py: shows a globe as two discs, in Lambert's equal-area projection.
// The far side is seen from outside too, so the discs meet like gears.

import { along, clamp, dot, normalised, times } from "../vectors.js";
import { Camera } from "./camera.js";

export class HemispheresCamera extends Camera {
  /** @param {Placement} placement */
  constructor(placement) {
    super(placement);
    this.globe = placement.globe;
  }

  /** Whether one disc lies above the other. */
  get stacked() {
    return this.box.height > this.box.width;
  }

  /** @override */
  get reach() {
    const [long, short] = this.extent;
    return this.stacked ? [short, long] : [long, short];
  }

  /**
   * A disc's directions in space: right, up and out. The near disc is 0, and the far one is 1.
   * @param {number} disc
   */
  axesOf(disc) {
    const kept = this.stacked ? 0 : 1;
    return this.axes.map((axis, i) => (disc && i !== kept ? times(axis, -1) : axis));
  }

  /**
   * Where a disc's middle lies, from the middle of the view, with y upwards.
   * @param {number} disc
   */
  placeOf(disc) {
    const away = (2 * disc - 1) * this.globe.apart;
    return [(this.stacked ? 0 : away) - this.shift[0], (this.stacked ? -away : 0) - this.shift[1]];
  }

  /** @param {Point} place */
  onScreen([x, y]) {
    const { middle, unitsAPixel } = this;
    return [middle[0] + x / unitsAPixel, middle[1] - y / unitsAPixel];
  }

  /** @override */
  get focus() {
    return this.onScreen(this.placeOf(0));
  }

  /**
   * The disc in which a point of the globe is nearer the middle.
   * @param {Vector} point
   */
  discOf(point) {
    return Number(dot(point, this.axes[2]) < 0);
  }

  /**
   * The disc that is nearer a point of the screen.
   * @param {Point} point
   */
  discAt(point) {
    const [x, y] = this.offset(point);
    return Number(this.stacked ? y + this.shift[1] < 0 : x + this.shift[0] > 0);
  }

  /** @param {Vector} point @param {number} disc @override */
  project(point, disc = this.discOf(point)) {
    const [x, y, z] = this.axesOf(disc).map((axis) => dot(axis, normalised(point)));
    const [scale, place] = [this.globe.radius * Math.sqrt(2 / (1 + z)), this.placeOf(disc)];
    return this.onScreen([place[0] + scale * x, place[1] + scale * y]);
  }

  /**
   * The direction from the globe's centre to what is under a screen point, or null off the discs.
   * @param {Point} point
   */
  directionAt(point) {
    const disc = this.discAt(point);
    const [place, axes, { radius, rim }] = [this.placeOf(disc), this.axesOf(disc), this.globe];
    const [x, y] = this.offset(point).map((value, axis) => (value - place[axis]) / radius);
    const square = x * x + y * y;
    if (square > (rim / radius) ** 2) return null;
    const level = times(along(times(axes[0], x), axes[1], y), Math.sqrt(1 - square / 4));
    return along(level, axes[2], 1 - square / 2);
  }

  /**
   * The share of its size that a glyph keeps, since a cell narrows towards the rim.
   * @param {Vector} point @param {number} disc
   */
  glyphShare(point, disc) {
    return Math.sqrt((1 + dot(normalised(point), this.axesOf(disc)[2])) / 2);
  }

  /**
   * Turns the globe with the disc that is `held`, or else with the near one.
   * @param {number} dx @param {number} dy @override
   */
  drag(dx, dy) {
    const [right, up] = this.axesOf(this.held ? this.discAt(this.held) : 0);
    const angle = (Math.hypot(dx, dy) * this.unitsAPixel) / this.globe.radius;
    this.turn(along(times(right, -dy), up, -dx), angle);
  }

  /** @param {Point} step @override */
  shiftBy(step) {
    this.shift = this.reach.map((half, axis) => {
      const most = half * Math.max(0, 1 - 1 / this.zoom);
      return clamp(this.shift[axis] + step[axis], -most, most);
    });
  }
}
