// Turns the mouse and fingers into strokes. A drag that starts on the board draws, any other turns
// it, and two fingers turn and zoom. A long tap is a finger's right click.

import { claimGestures, clickOf, LONG_PRESS_MS } from "../input/gestures.js";

// How far a press may wander, in pixels, before it draws on.
const [MOUSE_SLACK, FINGER_SLACK] = [5, 10];
// A stroke is not sent in its first moments, in which a second finger may yet land.
const SECOND_FINGER_MS = 150;
// As in the window: within this many radii of its centre, a press is on no side of its cell.
const MIDDLE = 0.3;
const PIXELS_BETWEEN_LOOKS = 4;
// A border often starts on the rim, where a press may fall just outside the board.
const STEPS_TO_THE_RIM = [3, 7, 12].flatMap((reach) =>
  [-reach, 0, reach].flatMap((x) => [-reach, 0, reach].map((y) => [x, y])),
);

/** @param {Point} a @param {Point} b */
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** One press of the tool on the board. */
class Stroke {
  moved = false;
  sent = false;

  /**
   * @param {import("./screen.js").EditScreen} screen
   * @param {Point} point
   * @param {Hit} hit
   * @param {boolean} secondary
   */
  constructor(screen, point, hit, secondary) {
    this.screen = screen;
    this.board = screen.board;
    this.record = this.board.record;
    this.point = point;
    const first = this.record.art.sides.cells.indexOf(hit.cell);
    const side = Math.hypot(hit.x, hit.y) < MIDDLE ? null : hit.side - first;
    /** @type {Ink} */
    this.ink = { cells: [hit.cell], secondary, side, vertices: [] };
    this.change({ vertices: this.verticesTo(point) });
  }

  /** @param {Partial<Ink>} changes */
  change(changes) {
    this.ink = { ...this.ink, ...changes };
    // The board may have been changed under the finger, by another tab.
    if (this.record === this.board.record) this.board.wet(this.ink);
  }

  /** @param {Point} end */
  verticesTo(end) {
    const [{ point }, passed] = [this, [...this.ink.vertices]];
    const looks = this.screen.parts.tool.onEdges ? 1 + gap(point, end) / PIXELS_BETWEEN_LOOKS : 0;
    for (let look = 1; look <= looks; look++) {
      const share = look / Math.floor(looks);
      const hit = this.board.view.pick(point.map((at, i) => at + (end[i] - at) * share));
      // A corner is only a point, so it is favoured over the sides that meet there.
      if (!hit || hit.cornerGap >= hit.sideGap + 0.45) continue;
      const vertex = this.record.art.sides.vertices[hit.corner];
      if (vertex !== passed.at(-1)) passed.push(vertex);
    }
    return passed;
  }

  /** Returns whether the stroke has grown. @param {Point} point */
  drawTo(point) {
    const { ink } = this;
    const cells = [...new Set([...ink.cells, ...this.board.view.cellsAlong(this.point, point)])];
    const vertices = this.verticesTo(point);
    this.point = point;
    const grown = cells.length > ink.cells.length || vertices.length > ink.vertices.length;
    if (grown) this.change({ cells, vertices });
    return grown;
  }

  send() {
    this.screen.draw(this.ink, !this.sent, this.record);
    this.sent = true;
  }
}

/** @param {import("./screen.js").EditScreen} screen */
export function listenToPen(screen) {
  const { view } = screen.board;
  const { canvas } = view;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Stroke | null} */
  let stroke = null;
  /** @type {"drag" | "pan" | null} What one pointer does when it is not drawing. */
  let handling = null;
  let [timer, began, byFinger] = [0, 0, false];
  /** @param {MouseEvent} event */
  const at = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  /** A stroke that has been sent is always kept. @param {boolean} wanted */
  function endStroke(wanted) {
    clearTimeout(timer);
    if (!stroke) return;
    if (wanted && !stroke.sent) stroke.send();
    if (stroke.sent) screen.liftPen(stroke.ink, stroke.record);
    else screen.board.wet(null);
    // A finger cannot hover, so its long tap is what shows a tool's preview.
    const previews = stroke.ink.secondary && screen.parts.tool.followsPointer;
    if (byFinger) screen.point(wanted && previews ? stroke.ink.cells[0] : null);
    stroke = null;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!screen.parts) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) pointers.clear();
    const [pressed, kind, { tool }] = [at(event), clickOf(event), screen.parts];
    pointers.set(event.pointerId, pressed);
    endStroke(false);
    handling = null;
    if (pointers.size > 1) return;
    const near = (tool.onEdges ? STEPS_TO_THE_RIM : []).map(([x, y]) => [
      pressed[0] + x,
      pressed[1] + y,
    ]);
    const point = tool.draws && kind < 2 && [pressed, ...near].find((place) => view.pick(place));
    if (!point) {
      handling = kind === 2 ? "pan" : "drag";
      return;
    }
    [began, byFinger] = [event.timeStamp, event.pointerType !== "mouse"];
    stroke = new Stroke(screen, point, view.pick(point), kind === 1);
    if (byFinger) timer = setTimeout(() => stroke.change({ secondary: true }), LONG_PRESS_MS);
    else stroke.send();
  });

  /** @param {PointerEvent} event @param {Point} from @param {Point} to */
  function drawOn(event, from, to) {
    // A busy browser merges several movements into one event.
    const path = [...(event.getCoalescedEvents?.() ?? []).map(at), to];
    if (!stroke.moved) {
      if (path.every((point) => gap(from, point) < (byFinger ? FINGER_SLACK : MOUSE_SLACK))) return;
      clearTimeout(timer);
      stroke.moved = true;
      // A finger may rest before it draws.
      if (byFinger) stroke.change({ secondary: false });
    }
    const grown = path.map((point) => stroke.drawTo(point)).includes(true);
    if (stroke.sent ? grown : event.timeStamp - began > SECOND_FINGER_MS) stroke.send();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!screen.parts) return;
    const [from, to] = [pointers.get(event.pointerId), at(event)];
    if (!from) return screen.point(view.pick(to)?.cell ?? null);
    if (stroke) return drawOn(event, from, to);
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      view.camera.drag(dx / 2, dy / 2);
      const factor = Math.max(1, gap(to, other)) / Math.max(1, gap(from, other));
      view.camera.zoomAt(factor, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    } else if (handling) view.camera[handling](dx, dy);
    pointers.set(event.pointerId, to);
    view.redraw();
  }

  canvas.addEventListener("pointermove", move);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    canvas.addEventListener(type, (event) => {
      if (!pointers.has(event.pointerId)) return;
      // The button may come up beyond the last movement that was reported.
      if (type === "pointerup") move(event);
      // A busy page may run the timer of a long tap before it hears that the finger has left.
      if (stroke && byFinger && !stroke.moved)
        stroke.change({ secondary: event.timeStamp - began >= LONG_PRESS_MS });
      pointers.delete(event.pointerId);
      endStroke(type === "pointerup");
    });
  canvas.addEventListener("pointerleave", (event) => {
    if (screen.parts && event.pointerType !== "touch") screen.point(null);
  });
  claimGestures(view);
}
