// As drawing/camera/camera.py: the eye keeps its distance, and zooming narrows the view.
import { along, clamp, cross, dot, minus, normalised, times } from "../vectors.js";

export class Camera {
  /** @param {Placement} placement */
  constructor({ camera, flat }) {
    this.flat = flat;
    this.centre = camera.centre;
    this.radius = camera.radius;
    this.distance = camera.distance;
    this.extent = camera.extent;
    this.mostZoom = camera.mostZoom;
    this.home = camera.axes;
    /** @type {Slide | undefined} Only a disc has one. */
    this.slide = undefined;
    /** @type {Point | null} The point of the screen that a drag has hold of. */
    this.held = null;
    /** The part of the canvas to which the board is fitted. Screen points are the canvas's. */
    this.box = { left: 0, top: 0, width: 1, height: 1 };
    this.reset();
  }

  reset() {
    /** @type {number[][]} */
    this.axes = this.home;
    this.zoom = 1;
    /** @type {Point} */
    this.shift = [0, 0];
  }

  /**
   * All that the player can change, as plain data.
   * @returns {Pose}
   */
  get pose() {
    return { axes: this.axes, zoom: this.zoom, shift: this.shift };
  }

  /** @returns {this} */
  copy() {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this);
  }

  get size() {
    return [Math.max(1, this.box.width), Math.max(1, this.box.height)];
  }

  get middle() {
    return [this.box.left + this.box.width / 2, this.box.top + this.box.height / 2];
  }

  /** The point of the screen at which the board is best seen. */
  get focus() {
    return this.middle;
  }

  /** Half the width and height of all that is to be seen, as it lies on the screen. */
  get reach() {
    return this.extent;
  }

  get unitsAPixel() {
    const [[width, height], [across, down]] = [this.size, this.reach];
    return (2 * Math.max(across / width, down / height)) / this.zoom;
  }

  /**
   * The screen point if it is in the box, and otherwise null.
   * @param {Point} point
   */
  within(point) {
    const { middle, size } = this;
    return point.every((at, axis) => Math.abs(at - middle[axis]) < size[axis] / 2) ? point : null;
  }

  get eye() {
    return along(this.target, this.axes[2], this.distance);
  }

  // The next five matter only to an endless view or to a disc.

  get windowShift() {
    return [0, 0];
  }

  repeats() {
    return [[0, 0]];
  }

  /** @param {Point} _point */
  mirroring(_point) {
    return [1, 1];
  }

  /**
   * How far the board is turned anticlockwise at a point.
   * @param {Point} _point
   */
  twist(_point) {
    return 0;
  }

  /** @param {Point} _point */
  pixelsAUnit(_point) {
    return 1 / this.unitsAPixel;
  }

  get target() {
    return this.onPlane(this.centre, this.shift);
  }

  /** @param {Vector} origin @param {Point} point */
  onPlane(origin, [x, y]) {
    return along(along(origin, this.axes[0], x), this.axes[1], y);
  }

  /** @param {Point} point */
  offset([x, y]) {
    const { middle, unitsAPixel } = this;
    return [(x - middle[0]) * unitsAPixel, (middle[1] - y) * unitsAPixel];
  }

  /** @param {number} dx @param {number} dy */
  drag(dx, dy) {
    if (this.flat) return this.pan(dx, dy);
    const speed = 3.4 / Math.min(...this.size) / Math.max(1, this.zoom);
    this.turn(this.onPlane([0, 0, 0], [-dy, -dx]), speed * Math.hypot(dx, dy));
  }

  /** @param {Vector} about @param {number} angle */
  turn(about, angle) {
    const axis = normalised(about);
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    this.axes = this.axes.map((v) =>
      along(along(times(v, cos), cross(axis, v), sin), axis, dot(axis, v) * (1 - cos)),
    );
  }

  /**
   * Looks from this direction, and keeps the board upright unless that is from near a pole.
   * @param {number[]} direction
   */
  lookFrom(direction) {
    const up = Math.abs(direction[1]) > 0.93 ? this.axes[1] : [0, 1, 0];
    const right = normalised(cross(along(up, [1, 0, 2], 1e-6), direction));
    this.axes = [right, cross(direction, right), direction];
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.shiftBy([-dx * this.unitsAPixel, dy * this.unitsAPixel]);
  }

  /** @param {number} factor @param {Point} point */
  zoomAt(factor, point) {
    const before = this.offset(point);
    this.zoom = clamp(this.zoom * factor, 0.4, this.mostZoom);
    const after = this.offset(point);
    this.shiftBy([before[0] - after[0], before[1] - after[1]]);
  }

  /**
   * Brings a screen point to the middle, and zooms by the factor.
   * @param {Point} point @param {number} factor
   */
  centreOn(point, factor) {
    const offset = this.offset(point);
    this.zoom = Math.min(this.zoom * factor, this.mostZoom);
    this.shiftBy(offset);
  }

  /**
   * Limits the view, so that the board cannot be moved off the screen.
   * @param {Point} step
   */
  shiftBy([dx, dy]) {
    const shift = [this.shift[0] + dx, this.shift[1] + dy];
    const reach = this.radius * (this.flat ? 1 : Math.max(0, 1 - 1 / this.zoom));
    this.shift = shift.map((value) => value * Math.min(1, reach / (Math.hypot(...shift) || 1)));
  }

  /**
   * The start and direction of the ray under a screen point.
   * @param {Point} point
   */
  ray(point) {
    const goal = this.onPlane(this.target, this.offset(point));
    const start = along(this.flat ? goal : this.target, this.axes[2], this.distance);
    return [start, minus(goal, start)];
  }

  /** @param {Point} point */
  project(point) {
    const [x, y, z] = this.axes.map((axis) => dot(axis, minus(point, this.target)));
    const scale = (this.flat ? 1 : this.distance / (this.distance - z)) / this.unitsAPixel;
    return [this.middle[0] + x * scale, this.middle[1] - y * scale];
  }
}
