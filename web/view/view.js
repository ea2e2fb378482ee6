// The board on the canvas, as a solid, a net or both. Points are CSS pixels of the canvas.

import { cellBeside, tiltedTo } from "../input/cursor.js";
import { Grasp } from "../input/grasp.js";
import { Colours, recoloured } from "../picture/schemes.js";
import { framed, journey } from "./camera/framing.js";
import { Motion } from "./motion.js";
import { Painter } from "./painter.js";
import { boxesFor, boxHolds, fittingViews } from "./panes.js";
import { Renderer } from "./renderer.js";
import { Stage } from "./stage.js";

// In pixels: the longest stretch of a stroke that is taken on trust, and the shortest that is split.
const [LONGEST_STRETCH, SHORTEST_STRETCH] = [8, 0.5];
// The radii of a cell, in pixels, below which it is enlarged, and below which it cannot be read.
const [SMALL_RADIUS, UNREADABLE_RADIUS] = [11, 9];
// Each of these gives the net more room than the one before it.
const ROOMIER = ["solid", "solid+net", "net+solid", "net"];

export class View {
  constructor(canvas) {
    Object.assign(this, { canvas, renderer: new Renderer(canvas), shown: [], painters: {} });
    // The cameras and their boxes move independently.
    [this.travel, this.fitting] = [new Motion(), new Motion()];
    this.colours = new Colours(() => this.picture && this.show(this.picture));
    new ResizeObserver(() => this.resized()).observe(canvas);
    // Phones take the WebGL context away from a page that is in the background.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      Object.assign(this, { renderer: new Renderer(canvas), painters: {} });
      this.redraw();
    });
    this.grasp = new Grasp(this);
  }

  open(puzzle) {
    const [solid, net] = puzzle.placements.map(
      (placement, i) => new Stage(i ? "net" : "solid", placement, puzzle),
    );
    this.travel.halt();
    this.renderer.empty();
    Object.assign(this, { stages: { solid, net }, placement: solid.placement, shown: [] });
    Object.assign(this, { painters: {}, picture: null, borrowed: null, usual: null });
    this.arrange();
  }

  /** The camera of the view that is being handled, or else of the main view. */
  get camera() {
    return (this.shown.find((stage) => stage === this.grasp.stage) ?? this.shown[0]).camera;
  }

  /** Which views are on show, main one first: "solid", "net", "solid+net" or "net+solid". */
  get views() {
    return this.shown.map((stage) => stage.name).join("+");
  }

  choose(views) {
    Object.assign(this, { chosen: views, borrowed: null });
    this.arrange();
  }

  /** Shows these views until `release` or the next puzzle, whatever the player had chosen. */
  borrow(views) {
    this.borrowed = views;
    this.arrange();
  }

  /** Makes the other view the main one. */
  swap() {
    if (this.stages.net) this.choose(ROOMIER[3 - ROOMIER.indexOf(this.views)]);
  }

  toggleBoth() {
    if (this.stages.net) this.choose(ROOMIER[ROOMIER.indexOf(this.views) ^ 1]);
  }

  /** The views and their cameras, as plain data for `restore`. */
  get state() {
    const { solid, net } = this.stages;
    return { views: this.chosen, solid: solid.camera.pose, net: net?.camera.pose };
  }

  restore(state) {
    for (const { name, camera } of Object.values(this.stages).filter(Boolean))
      for (const key of Object.keys(camera.pose)) camera[key] = state?.[name]?.[key] ?? camera[key];
    if (ROOMIER.includes(state?.views)) this.choose(state.views);
    this.fitting.finish();
    this.redraw();
  }

  get room() {
    return { left: 0, top: 0, width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  stagesOf(views) {
    return views.split("+").map((name) => this.stages[name]);
  }

  /** Gives each view its box. One that is on show already glides there from where it is. */
  arrange() {
    const { stages, room } = this;
    if (!room.width || !room.height) this.usual = null;
    else this.usual ??= stages.net ? fittingViews(stages, room) : "solid";
    const views = (stages.net && (this.borrowed ?? this.chosen ?? this.usual)) ?? "solid";
    const shown = this.stagesOf(views);
    const boxes = boxesFor(shown, room);
    const glides = (stage) =>
      this.painted && stage.name in this.painters && this.shown.includes(stage);
    const starts = shown.map((stage, i) => (glides(stage) ? stage.camera.box : boxes[i]));
    const step = (share) => {
      for (const [i, { camera }] of shown.entries())
        camera.box = Object.fromEntries(
          Object.entries(starts[i]).map(([key, at]) => [key, at + share * (boxes[i][key] - at)]),
        );
    };
    step(0);
    if (starts.some((start, i) => start !== boxes[i])) this.fitting.start(step, 260);
    else this.fitting.halt();
    Object.assign(this, { shown, boxes });
    this.redraw();
  }

  /** The board stays where it was on the screen, and then glides to fit. */
  resized() {
    if (!this.stages) return;
    const { left, top } = this.canvas.getBoundingClientRect();
    // A turned phone is laid out afresh.
    if (this.painted?.screenWidth !== innerWidth) this.usual = this.painted = null;
    for (const { box } of this.painted ? this.shown.map((stage) => stage.camera) : []) {
      box.left += this.painted.left - left;
      box.top += this.painted.top - top;
    }
    this.arrange();
    // Waiting for the next frame would show the old picture stretched.
    this.draw();
  }

  show(picture) {
    this.picture = picture;
    this.dressed = recoloured(picture, this.colours.name);
    const { sky_top, sky_bottom } = this.dressed.setting;
    const sky = `linear-gradient(rgb(${sky_top}), rgb(${sky_bottom}))`;
    document.documentElement.style.setProperty("--sky", sky);
    this.redraw();
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.travel.advance();
      this.fitting.advance();
      this.draw();
      if (this.travel.running || this.fitting.running) this.redraw();
    });
  }

  draw() {
    const { renderer, painters, dressed, shown } = this;
    const { width, height } = this.room;
    const { left, top } = this.canvas.getBoundingClientRect();
    this.painted = this.picture && width && height ? { left, top, screenWidth: innerWidth } : null;
    if (!this.painted) return;
    renderer.clear([width, height]);
    for (const stage of shown) {
      painters[stage.name] ??= new Painter(renderer, stage, dressed.art.borders);
      painters[stage.name].paint(dressed, shown.length > 1);
    }
  }

  stageAt(x, y) {
    const side = this.shown.at(-1);
    return boxHolds(side.camera.box, x, y) ? side : this.shown[0];
  }

  /** What is under a point, or null. A copy of a cell counts as the cell. */
  pick([x, y]) {
    const stage = this.stageAt(x, y);
    // A stroke stays in the view in which it began.
    return stage === (this.grasp.stage ?? stage) ? stage.pick(x, y) : null;
  }

  /** The cells under a straight stroke between two points, however small they are. */
  cellsAlong(from, to) {
    const at = (point) => ({ point, cell: this.pick(point)?.cell });
    const between = (a, b) => {
      const length = Math.hypot(a.point[0] - b.point[0], a.point[1] - b.point[1]);
      if (length <= (a.cell === b.cell ? LONGEST_STRETCH : SHORTEST_STRETCH))
        return [a.cell, b.cell];
      const middle = at(a.point.map((value, axis) => (value + b.point[axis]) / 2));
      return [...between(a, middle), ...between(middle, b)];
    };
    return [...new Set(between(at(from), at(to)))].filter((cell) => cell !== undefined);
  }

  /** Where a cell can be seen, in the main view if possible, or null. */
  locate(cell) {
    return this.shown.map((stage) => stage.locate(cell)).find(Boolean) ?? null;
  }

  /** The radius in pixels of a cell in the main view. */
  radiusOf(cell) {
    return this.shown[0].pixels(cell);
  }

  /** The cell nearest the middle of the main view. */
  middleCell() {
    const [stage] = this.shown;
    const [x, y] = stage.camera.middle;
    const gaps = stage.places.map((_, cell) => {
      const point = stage.locate(cell);
      return point ? Math.hypot(point[0] - x, point[1] - y) : Infinity;
    });
    return gaps.indexOf(Math.min(...gaps));
  }

  /** The next cell in a direction of the screen, given as [right, down]. */
  beside(cell, direction) {
    this.travel.finish();
    return cellBeside(this.shown[0], cell, direction);
  }

  /** Keeps in view a cursor that has stepped to `cell` from `origin`. */
  follow(cell, origin = cell) {
    this.travel.finish();
    this.glide(220, (stage, camera) => {
      const goal = stage === this.shown[0] ? tiltedTo(stage, cell, origin) : camera;
      const seen = !goal.slide && stage.locate(cell, goal);
      return seen ? goal : framed(stage, camera, [cell], [1], 0);
    });
  }

  /** Moves each view to the camera that `goalOf` makes from a copy of its own, in its last box. */
  glide(milliseconds, goalOf) {
    const steps = this.shown.map((stage, i) => {
      const camera = Object.assign(stage.camera.copy(), { box: this.boxes[i] });
      return journey(stage.camera, goalOf(stage, camera));
    });
    const step = (share) => steps.map((go) => go?.(share));
    if (steps.some(Boolean)) this.travel.start(step, milliseconds);
    else this.travel.halt();
    this.redraw();
  }

  /**
   * Turns, slides and zooms to some cells. Those of greater weight matter more. Until `release`,
   * the net gets more room if that is the only way to show each of the `things`, which are lists
   * of cells. Cells are enlarged if their radii are under `least` pixels.
   */
  feature({ cells, weights = cells.map(() => 1), things = [], least = SMALL_RADIUS }) {
    if (!cells.length) return;
    const goalOf = (stage, camera) => framed(stage, camera, [...cells], [...weights], least);
    const showsAll = (views) => {
      const stages = this.stagesOf(views);
      const sights = boxesFor(stages, this.room).map((box, i) => {
        const stage = stages[i];
        const goal = goalOf(stage, Object.assign(stage.camera.copy(), { box }));
        return (cell) => stage.pixels(cell, goal) >= UNREADABLE_RADIUS && stage.locate(cell, goal);
      });
      return things.every((thing) => sights.some((sees) => thing.every(sees)));
    };
    if (this.stages.net && things.length) {
      const views = ROOMIER.slice(ROOMIER.indexOf(this.views)).find(showsAll) ?? "net";
      if (views !== this.views) this.borrowed = views;
    }
    // The card that explains the cells may just have changed the canvas's size.
    this.arrange();
    this.glide(550, goalOf);
  }

  /** Goes back to the views that were on show before `feature` changed them. */
  release() {
    if (!this.borrowed) return;
    this.borrowed = null;
    this.arrange();
  }

  /** Makes a cell visible at once. */
  reveal(cell) {
    this.settle();
    if (!this.locate(cell)) this.feature({ cells: [cell], least: 0 });
    this.settle();
  }

  turnSolidTo(cell) {
    this.glide(450, (stage, camera) =>
      camera.flat ? camera : framed(stage, camera, [cell], [1], 0),
    );
  }

  /** Zooms the main view about its middle. */
  zoom(factor) {
    this.travel.halt();
    const [{ camera }] = this.shown;
    camera.zoomAt(factor, ...camera.middle);
    this.redraw();
  }

  /** Takes every view back to how it was first seen. */
  home() {
    for (const stage of Object.values(this.stages))
      if (stage && !this.shown.includes(stage)) stage.camera.reset();
    this.glide(350, (_, camera) => {
      camera.reset();
      return camera;
    });
  }

  /** Ends all motion where it was going. */
  settle() {
    this.travel.finish();
    this.fitting.finish();
    this.redraw();
  }
}
