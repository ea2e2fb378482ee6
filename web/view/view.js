// The board on the canvas, in one view or two. Points are CSS pixels of the canvas.

import { cellBeside } from "../input/cursor.js";
import { Grasp } from "../input/grasp.js";
import { Colours, recoloured } from "../picture/schemes.js";
import { chosenViews, keepViews } from "../storage/views.js";
import { EndlessCamera } from "./camera/endless.js";
import { framed, journey } from "./camera/framing.js";
import { GlobeStage } from "./globe_stage.js";
import { Flourish, Motion } from "./motion.js";
import { NetPainter } from "./net_painter.js";
import { NetStage } from "./net_stage.js";
import { Painter } from "./painter.js";
import { boxesFor, boxHolds } from "./panes.js";
import { Renderer } from "./renderer.js";
import { Stage } from "./stage.js";

// In pixels: the longest stretch of a stroke that is taken on trust, and the shortest that is split.
const [LONGEST_STRETCH, SHORTEST_STRETCH] = [8, 0.5];
// The radii of a cell, in pixels, below which it is enlarged, and below which it cannot be read.
const [SMALL_RADIUS, UNREADABLE_RADIUS] = [11, 9];
// Each of these gives the net more room than the one before it.
const ROOMIER = ["solid", "solid+net", "net+solid", "net"];

export class View {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.renderer = new Renderer(canvas);
    /** @type {Stage[]} */
    this.shown = [];
    /** @type {Record<string, Painter | NetPainter>} */
    this.painters = {};
    // The cameras and their boxes move independently.
    this.travel = new Motion();
    this.fitting = new Motion();
    this.flourish = new Flourish();
    this.colours = new Colours(() => this.picture && this.show(this.picture));
    new ResizeObserver(() => this.resized()).observe(canvas);
    // Phones take the WebGL context away from a page that is in the background.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer = new Renderer(canvas);
      this.painters = {};
      this.redraw();
    });
    this.grasp = new Grasp(this);
  }

  /** @param {ShownBoard} puzzle */
  open(puzzle) {
    this.travel.halt();
    this.renderer.empty();
    /** @type {Record<string, Stage>} */
    this.stages = {};
    for (const placement of puzzle.placements) {
      const { name, globe, seams } = placement;
      this.stages[name] = new (globe ? GlobeStage : seams ? NetStage : Stage)(
        name,
        placement,
        puzzle,
      );
    }
    this.placement = puzzle.placements[0];
    this.board = puzzle.board;
    /** The views that `next` steps through. The first suits the board best. */
    this.offered = puzzle.art.views;
    const chosen = chosenViews(this.board);
    const known = this.offered.includes(chosen) || (this.stages.net && ROOMIER.includes(chosen));
    this.chosen = known ? chosen : this.offered[0];
    this.shown = [];
    this.painters = {};
    this.picture = null;
    this.borrowed = null;
    /** @type {number[][]} The lists of cells that the card speaks of. */
    this.things = [];
    this.arrange();
  }

  /** The camera of the view that is being handled, or else of the main view. */
  get camera() {
    return (this.shown.find((stage) => stage === this.grasp.stage) ?? this.shown[0]).camera;
  }

  /** Which views are on show: "hemispheres", "solid", "net", "solid+net" or "net+solid". */
  get views() {
    return this.shown.map((stage) => stage.name).join("+");
  }

  /** Whether the view in hand is flat and wholly in sight, so that no drag is needed to move it. */
  get fixed() {
    const { flat, slide, zoom } = this.camera;
    return flat && !slide && zoom <= 1 && !(this.camera instanceof EndlessCamera);
  }

  /** Whether a long band is on show on two decks, which need all the room that there is. */
  get wrapped() {
    const [{ camera }] = this.shown;
    return camera instanceof EndlessCamera && camera.wrapped;
  }

  /** @param {string} views */
  choose(views) {
    keepViews(this.board, views);
    this.chosen = views;
    this.borrowed = null;
    this.arrange();
  }

  /**
   * Shows these views until `release` or the next puzzle, whatever the player had chosen.
   * @param {string} views
   */
  borrow(views) {
    this.borrowed = views;
    this.arrange();
  }

  next() {
    const { offered, shown } = this;
    this.choose(offered[(offered.indexOf(shown[0].name) + 1) % offered.length]);
  }

  /** Makes the other view the main one. The net alone folds up into what it was unfolded from. */
  swap() {
    if (!this.stages.net) return;
    const { views, shown, offered } = this;
    if (shown.length > 1) return this.choose(`${shown[1].name}+${shown[0].name}`);
    const folded = offered.includes(this.folded) ? this.folded : offered.find((v) => v !== "net");
    this.folded = views;
    this.choose(views === "net" ? folded : "net");
  }

  toggleBoth() {
    if (!this.stages.net) return;
    this.choose(ROOMIER[Math.max(0, ROOMIER.indexOf(this.views)) ^ 1]);
  }

  /** The cameras, as plain data for `restore`. */
  get state() {
    return Object.fromEntries(Object.values(this.stages).map((s) => [s.name, s.camera.pose]));
  }

  /** @param {ViewState} state */
  restore(state) {
    for (const { name, camera } of Object.values(this.stages))
      for (const key of /** @type {(keyof Pose)[]} */ (Object.keys(camera.pose)))
        if (state?.[name]?.[key]) Object.assign(camera, { [key]: state[name][key] });
    this.fitting.finish();
    this.redraw();
  }

  get room() {
    return { left: 0, top: 0, width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  /** @param {string} views */
  stagesOf(views) {
    return views.split("+").map((name) => this.stages[name]);
  }

  /** Gives each view its box. One that is on show already glides there from where it is. */
  arrange() {
    const { stages, room } = this;
    const views = (stages.net && this.borrowed) || this.chosen;
    const shown = this.stagesOf(views);
    const boxes = boxesFor(shown, room);
    /** @param {Stage} stage */
    const glides = (stage) =>
      this.painted && stage.name in this.painters && this.shown.includes(stage);
    const starts = shown.map((stage, i) => (glides(stage) ? stage.camera.box : boxes[i]));
    /** @param {number} share */
    const step = (share) => {
      for (const [i, { camera }] of shown.entries()) {
        /** @param {keyof Box} key */
        const at = (key) => starts[i][key] + share * (boxes[i][key] - starts[i][key]);
        camera.box = { left: at("left"), top: at("top"), width: at("width"), height: at("height") };
      }
    };
    step(0);
    if (starts.some((start, i) => start !== boxes[i])) this.fitting.start(step, 260);
    else this.fitting.halt();
    this.shown = shown;
    this.boxes = boxes;
    this.redraw();
  }

  /** The board stays where it was on the screen, and then glides to fit. */
  resized() {
    if (!this.stages) return;
    const { left, top } = this.canvas.getBoundingClientRect();
    // A turned phone is laid out afresh.
    if (this.painted?.screenWidth !== innerWidth) this.painted = null;
    for (const { box } of this.painted ? this.shown.map((stage) => stage.camera) : []) {
      box.left += this.painted.left - left;
      box.top += this.painted.top - top;
    }
    this.arrange();
    // Waiting for the next frame would show the old picture stretched.
    this.draw();
  }

  /** @param {ShownPicture} picture */
  show(picture) {
    this.flourish.follow(this.picture, picture);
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
      const motions = [this.travel, this.fitting, this.flourish];
      for (const motion of motions) motion.advance();
      this.draw();
      if (motions.some((motion) => motion.running)) this.redraw();
    });
  }

  draw() {
    const { renderer, painters, dressed, shown } = this;
    const { width, height } = this.room;
    const { left, top } = this.canvas.getBoundingClientRect();
    this.painted = this.picture && width && height ? { left, top, screenWidth: innerWidth } : null;
    if (!this.painted) return;
    renderer.clear([width, height]);
    const frame = this.flourish.frame(dressed);
    for (const stage of shown) {
      if (stage instanceof NetStage) {
        stage.mark(this.things, this.picture.cursor);
        painters[stage.name] ??= new NetPainter(renderer, stage);
      } else painters[stage.name] ??= new Painter(renderer, stage);
      painters[stage.name].paint(frame, shown.length > 1);
    }
  }

  /** @param {Point} point */
  stageAt(point) {
    const side = this.shown.at(-1);
    return boxHolds(side.camera.box, point) ? side : this.shown[0];
  }

  /**
   * What is under a point, or null. A copy of a cell counts as the cell.
   * @param {Point} point
   */
  pick(point) {
    const stage = this.stageAt(point);
    // A stroke stays in the view in which it began.
    return stage === (this.grasp.stage ?? stage) ? stage.pick(point) : null;
  }

  /**
   * The cells under a straight stroke between two points, however small they are.
   * @param {Point} from @param {Point} to
   */
  cellsAlong(from, to) {
    /** @param {Point} point */
    const at = (point) => ({ point, cell: this.pick(point)?.cell });
    /** @param {ReturnType<typeof at>} a @param {ReturnType<typeof at>} b @returns {number[]} */
    const between = (a, b) => {
      const length = Math.hypot(a.point[0] - b.point[0], a.point[1] - b.point[1]);
      if (length <= (a.cell === b.cell ? LONGEST_STRETCH : SHORTEST_STRETCH))
        return [a.cell, b.cell];
      const middle = at(a.point.map((value, axis) => (value + b.point[axis]) / 2));
      return [...between(a, middle), ...between(middle, b)];
    };
    return [...new Set(between(at(from), at(to)))].filter((cell) => cell !== undefined);
  }

  /**
   * Where a cell can be seen, in the main view if possible, or null.
   * @param {number} cell
   */
  locate(cell) {
    return this.shown.map((stage) => stage.locate(cell)).find(Boolean) ?? null;
  }

  /** The cell nearest the middle of the main view. */
  middleCell() {
    const [stage] = this.shown;
    const [x, y] = stage.camera.focus;
    const gaps = stage.places.map((_, cell) => {
      const point = stage.locate(cell);
      return point ? Math.hypot(point[0] - x, point[1] - y) : Infinity;
    });
    return gaps.indexOf(Math.min(...gaps));
  }

  /**
   * The next cell in a direction of the screen, given as [right, down].
   * @param {number} cell @param {Point} direction
   */
  beside(cell, direction) {
    this.travel.finish();
    return cellBeside(this.shown[0].seenAt(cell), cell, direction);
  }

  /**
   * Keeps in view a cursor that has stepped to `cell` from `origin`.
   * @param {number} cell @param {number} origin
   */
  follow(cell, origin = cell) {
    this.travel.finish();
    this.glide(220, (stage, camera) => {
      const goal = stage === this.shown[0] ? stage.following(cell, origin) : camera;
      const seen = !goal.slide && stage.locate(cell, goal);
      return seen ? goal : framed(stage, camera, [cell], [1], 0);
    });
  }

  /**
   * Moves each view to the camera that `goalOf` makes from a copy of its own, in its last box.
   * @param {number} milliseconds @param {(stage: Stage, camera: Camera) => Camera} goalOf
   */
  glide(milliseconds, goalOf) {
    const steps = this.shown.map((stage, i) => {
      const camera = Object.assign(stage.camera.copy(), { box: this.boxes[i] });
      return journey(stage.camera, goalOf(stage, camera));
    });
    /** @param {number} share */
    const step = (share) => steps.map((go) => go?.(share));
    if (steps.some(Boolean)) this.travel.start(step, milliseconds);
    else this.travel.halt();
    this.redraw();
  }

  /**
   * Turns, slides and zooms to some cells. Those of greater weight matter more. Until `release`,
   * the net gets more room if that is the only way to show each of the `things`, which are lists of
   * cells. Cells are enlarged if their radii are under `least` pixels.
   * @param {{cells: number[], weights?: number[], things?: number[][], least?: number}} subject
   */
  feature({ cells, weights = cells.map(() => 1), things = [], least = SMALL_RADIUS }) {
    this.things = things;
    if (!cells.length) return;
    /** @param {Stage} stage @param {Camera} camera */
    const goalOf = (stage, camera) => framed(stage, camera, [...cells], [...weights], least);
    /** @param {string} views */
    const showsAll = (views) => {
      const stages = this.stagesOf(views);
      const sights = boxesFor(stages, this.room).map((box, i) => {
        const stage = stages[i];
        const goal = goalOf(stage, Object.assign(stage.camera.copy(), { box }));
        /** @param {number} cell */
        return (cell) => stage.pixels(cell, goal) >= UNREADABLE_RADIUS && stage.locate(cell, goal);
      });
      return things.every((thing) => sights.some((sees) => thing.every(sees)));
    };
    if (this.stages.net && things.length && ROOMIER.includes(this.views)) {
      const views = ROOMIER.slice(ROOMIER.indexOf(this.views)).find(showsAll) ?? "net";
      if (views !== this.views) this.borrowed = views;
    }
    // The card that explains the cells may just have changed the canvas's size.
    this.arrange();
    this.glide(550, goalOf);
  }

  /** Goes back to the views that were on show before `feature` changed them. */
  release() {
    this.things = [];
    if (!this.borrowed) return;
    this.borrowed = null;
    this.arrange();
  }

  /**
   * Makes a cell visible at once.
   * @param {number} cell
   */
  reveal(cell) {
    this.settle();
    if (!this.locate(cell)) this.feature({ cells: [cell], least: 0 });
    this.settle();
  }

  /** @param {number} cell */
  turnSolidTo(cell) {
    this.glide(450, (stage, camera) =>
      camera.flat ? camera : framed(stage, camera, [cell], [1], 0),
    );
  }

  /**
   * Zooms the main view about its middle.
   * @param {number} factor
   */
  zoom(factor) {
    this.travel.halt();
    const [{ camera }] = this.shown;
    camera.zoomAt(factor, camera.focus);
    this.redraw();
  }

  /** Takes every view back to how it was first seen. */
  home() {
    for (const stage of Object.values(this.stages))
      if (!this.shown.includes(stage)) stage.camera.reset();
    this.glide(350, (_, camera) => {
      camera.reset();
      return camera;
    });
  }

  /** Ends all motion where it was going. */
  settle() {
    this.travel.finish();
    this.fitting.finish();
    this.flourish.finish();
    this.redraw();
  }
}
