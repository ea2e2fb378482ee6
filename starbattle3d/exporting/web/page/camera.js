// As drawing/camera.py: the eye keeps its distance, and zooming narrows the view.
import { along, clamp, cross, dot, minus, times } from "./vectors.js";

export class Camera {
  constructor({ camera, flat }, canvas) {
    Object.assign(this, camera, { flat, canvas, home: camera.axes });
    this.reset();
  }

  reset() {
    Object.assign(this, { axes: this.home, zoom: 1, shift: [0, 0] });
  }

  get size() {
    return [Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight)];
  }

  get unitsAPixel() {
    const [width, height] = this.size;
    return (2.16 * Math.max(this.extent[0] / width, this.extent[1] / height)) / this.zoom;
  }

  get target() {
    return this.onPlane(this.centre, this.shift);
  }

  onPlane(origin, [x, y]) {
    return along(along(origin, this.axes[0], x), this.axes[1], y);
  }

  offset(x, y) {
    const [width, height] = this.size;
    return [(x - width / 2) * this.unitsAPixel, (height / 2 - y) * this.unitsAPixel];
  }

  drag(dx, dy) {
    if (this.flat) return this.pan(dx, dy);
    const speed = 3.4 / Math.min(...this.size) / Math.max(1, this.zoom);
    this.turn(this.onPlane([0, 0, 0], [-dy, -dx]), speed * Math.hypot(dx, dy));
  }

  turn(about, angle) {
    const axis = times(about, 1 / (Math.hypot(...about) || 1));
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    this.axes = this.axes.map((v) =>
      along(along(times(v, cos), cross(axis, v), sin), axis, dot(axis, v) * (1 - cos)),
    );
  }

  /** Looks from this direction, and keeps the board upright. */
  lookFrom(direction) {
    const level = cross([1e-6, 1, 2e-6], direction);
    const right = times(level, 1 / Math.hypot(...level));
    this.axes = [right, cross(direction, right), direction];
  }

  pan(dx, dy) {
    this.shiftBy(-dx * this.unitsAPixel, dy * this.unitsAPixel);
  }

  zoomAt(factor, x, y) {
    const before = this.offset(x, y);
    this.zoom = clamp(this.zoom * factor, 0.4, this.mostZoom);
    const after = this.offset(x, y);
    this.shiftBy(before[0] - after[0], before[1] - after[1]);
  }

  /** Limits the view, so that the board cannot be moved off the screen. */
  shiftBy(dx, dy) {
    const shift = [this.shift[0] + dx, this.shift[1] + dy];
    const reach = this.radius * (this.flat ? 1 : Math.max(0, 1 - 1 / this.zoom));
    this.shift = shift.map((value) => value * Math.min(1, reach / (Math.hypot(...shift) || 1)));
  }

  /** The start and direction of the ray under a screen point. */
  ray(x, y) {
    const point = this.onPlane(this.target, this.offset(x, y));
    const start = along(this.flat ? point : this.target, this.axes[2], this.distance);
    return [start, minus(point, start)];
  }

  project(point) {
    const [x, y, z] = this.axes.map((axis) => dot(axis, minus(point, this.target)));
    const scale = (this.flat ? 1 : this.distance / (this.distance - z)) / this.unitsAPixel;
    return [this.size[0] / 2 + x * scale, this.size[1] / 2 - y * scale];
  }
}
