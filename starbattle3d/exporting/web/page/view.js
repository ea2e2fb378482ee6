// The board on the canvas: it draws a picture, and finds what is under a point.
import { Camera } from "./camera.js";
import { Decals, lift } from "./decals.js";
import { Edges } from "./edges.js";
import { Renderer } from "./renderer.js";
import { row } from "./unpack.js";
import { along, clamp, cross, dot, minus, times } from "./vectors.js";

const ALL_ROUND = Array.from({ length: 160 }, (_, i) => {
  const [height, angle] = [1 - (2 * i + 1) / 160, i * Math.PI * (3 - Math.sqrt(5))];
  const across = Math.sqrt(1 - height ** 2);
  return [across * Math.cos(angle), height, across * Math.sin(angle)];
});

/** Returns the distance along a ray at which the ray meets a triangle. */
function meeting(start, direction, a, b, c) {
  const [ab, ac, away] = [minus(b, a), minus(c, a), minus(start, a)];
  const [p, q] = [cross(direction, ac), cross(away, ab)];
  const area = dot(ab, p);
  const [u, v] = [dot(away, p) / area, dot(direction, q) / area];
  return u >= -1e-6 && v >= -1e-6 && u + v <= 1 + 1e-6 ? dot(ac, q) / area : Infinity;
}

// In pixels: the longest stretch of a stroke that is taken on trust, and the shortest that is split.
const [LONGEST_STRETCH, SHORTEST_STRETCH] = [8, 0.5];

export class View {
  constructor(canvas) {
    this.canvas = canvas;
    this.renderer = new Renderer(canvas);
    new ResizeObserver(() => this.redraw()).observe(canvas);
    // Phones take the WebGL context away from a page that is in the background.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer = new Renderer(canvas);
      this.loaded = null;
      this.show(this.picture);
    });
  }

  place(placement) {
    this.placement = placement;
    this.camera = new Camera(placement, this.canvas);
  }

  show(picture) {
    this.picture = picture;
    this.stale = true;
    this.redraw();
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.picture) this.draw();
    });
  }

  draw() {
    const { renderer, placement, picture, camera } = this;
    if (this.loaded !== placement) renderer.load("cells", placement);
    if (this.loaded !== placement || this.borders !== picture.art.borders) {
      this.borders = picture.art.borders;
      const { setting } = picture.art.schemes.light.playing;
      renderer.load("grid", new Edges(placement, this.borders, false, setting.grid));
      renderer.load("borders", new Edges(placement, this.borders, true, setting.border));
    }
    if (this.stale)
      renderer.load("cells", {
        colours: [...placement.pointCells].flatMap((cell) => picture.fills[cell]),
      });
    const up = camera.axes[1];
    const turned = up !== this.up && picture.glyphs.some((g) => g.upright && g.cells.length);
    if (this.stale || turned) renderer.load("decals", new Decals(picture, placement, up));
    Object.assign(this, { loaded: placement, stale: false, up });
    renderer.draw(camera, placement);
  }

  /** The cell under a screen point, and where in it, in the terms of a glyph's offset. */
  pick(x, y) {
    const { points, triangles, pointCells, frames, radii, hollow } = this.placement;
    const [start, direction] = this.camera.ray(x, y);
    const corner = (i) => row(points, triangles[i], 3);
    let [nearest, cell] = [Infinity, null];
    for (let i = 0; i < triangles.length; i += 3) {
      const distance = meeting(start, direction, corner(i), corner(i + 1), corner(i + 2));
      if (distance < nearest) [nearest, cell] = [distance, pointCells[triangles[i]]];
    }
    if (cell === null) return null;
    const [right, up, normal] = [0, 1, 2].map((axis) => row(frames, 3 * cell + axis, 3));
    const face = dot(normal, direction) > 0 ? -1 : 1;
    if (hollow && face < 0) return null;
    const away = minus(along(start, direction, nearest), lift(this.placement, cell, 0, 0, 0));
    return { cell, x: (face * dot(away, right)) / radii[cell], y: dot(away, up) / radii[cell] };
  }

  /** The cells under a straight stroke between two screen points, however small they are. */
  cellsAlong(from, to) {
    const at = (point) => ({ point, cell: this.pick(...point)?.cell });
    const between = (a, b) => {
      const length = Math.hypot(a.point[0] - b.point[0], a.point[1] - b.point[1]);
      if (length <= (a.cell === b.cell ? LONGEST_STRETCH : SHORTEST_STRETCH))
        return [a.cell, b.cell];
      const middle = at(a.point.map((value, axis) => (value + b.point[axis]) / 2));
      return [...between(a, middle), ...between(middle, b)];
    };
    return [...new Set(between(at(from), at(to)))].filter((cell) => cell !== undefined);
  }

  /** Where a cell is on the canvas, if it can be seen there and is not edge on. */
  locate(cell) {
    const point = this.camera.project(lift(this.placement, cell, 0, 0, 0));
    const square = Math.abs(dot(row(this.placement.frames, 3 * cell + 2, 3), this.camera.axes[2]));
    const within = point.every((value, axis) => value > 0 && value < this.camera.size[axis]);
    return within && square > 0.35 && this.pick(...point)?.cell === cell ? point : null;
  }

  /** Turns the board to show the most of these cells by weight. The first is always shown. */
  feature({ cells, weights }) {
    const { camera, placement } = this;
    const [axes, now] = [camera.axes, camera.axes[2]];
    const normals = cells.map((cell) => row(placement.frames, 3 * cell + 2, 3));
    const worth = (direction) =>
      normals.reduce((sum, normal, i) => {
        const facing = Math.max(...placement.faces.map((face) => face * dot(normal, direction)));
        return sum + weights[i] * clamp((facing - 0.15) / 0.62, 0, 1) ** 0.7;
      }, 0) * (direction === now ? 1.08 : 1 + 0.02 * dot(direction, now));
    const views = [now, ...(placement.flat ? [] : ALL_ROUND)].map((way) => [worth(way), way]);
    for (const [, direction] of views.sort((a, b) => b[0] - a[0]).slice(0, 30)) {
      if (direction === now) camera.axes = axes;
      else camera.lookFrom(direction);
      if (this.locate(cells[0])) return;
    }
    this.reveal(cells[0]);
  }

  /** Turns the board until a cell can be seen. */
  reveal(cell) {
    const { camera, placement } = this;
    if (this.locate(cell)) return;
    const [right, up, normal] = [0, 1, 2].map((axis) => row(placement.frames, 3 * cell + axis, 3));
    const slants = [right, up].flatMap((axis) =>
      [0.8, -0.8].map((k) => along(times(normal, 0.6), axis, k)),
    );
    for (const direction of [normal, ...slants, times(normal, -1)]) {
      camera.reset();
      if (!placement.flat) camera.lookFrom(direction);
      if (this.locate(cell)) break;
    }
    this.redraw();
  }
}
