// The stage of the two hemispheres, on which every cell is in sight.

import { Camera } from "./camera/camera.js";
import { HemispheresCamera } from "./camera/hemispheres.js";
import { Stage } from "./stage.js";
import { times } from "./vectors.js";

export class GlobeStage extends Stage {
  /** @param {string} name @param {Placement} placement @param {ShownBoard} puzzle */
  constructor(name, placement, puzzle) {
    super(name, placement, puzzle);
    this.camera = new HemispheresCamera(placement);
  }

  /** @param {Point} screenPoint @returns {Hit | null} @override */
  pick(screenPoint) {
    const { camera, placement } = this;
    const direction = camera.directionAt(screenPoint);
    const hit = direction && this.cast(times(direction, camera.distance), times(direction, -1));
    if (!hit) return null;
    const [centre, disc] = [this.centres[hit.place], camera.discAt(screenPoint)];
    // Glyphs are upright on the screen, wherever their cell is.
    const [x, y] = camera.project(centre, disc);
    const radius = this.pixels(hit.place) * camera.glyphShare(centre, disc);
    const offset = { x: (screenPoint[0] - x) / radius, y: (y - screenPoint[1]) / radius };
    const side = this.nearestSide({ ...hit, point: times(direction, camera.globe.radius) });
    return { cell: placement.cells[hit.place], ...offset, ...side };
  }

  /** @param {Vector} start @param {Vector} direction @override */
  cast(start, direction) {
    const hit = super.cast(start, direction);
    // A ray through a hole meets the inside of the globe, which is not shown.
    return hit?.face > 0 ? hit : null;
  }

  /** @param {number} cell @param {Camera} camera @override */
  locate(cell, camera = this.camera) {
    return camera.within(camera.project(this.centres[cell]));
  }

  /**
   * The globe as an ordinary solid, seen from the side that a cell is on.
   * @param {number} cell @override
   */
  seenAt(cell) {
    const disc = this.camera.discOf(this.centres[cell]);
    const camera = Object.assign(new Camera(this.placement), { axes: this.camera.axesOf(disc) });
    return Object.assign(Object.create(this), { camera });
  }

  /** @param {number} cell @param {number} origin @override */
  following(cell, origin) {
    const goal = this.camera.copy();
    goal.axes = super.following.call(this.seenAt(origin), cell, origin).axes;
    goal.axes = goal.axesOf(this.camera.discOf(this.centres[origin]));
    return goal;
  }
}
