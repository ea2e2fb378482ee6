// Turns the mouse and fingers into clicks, strokes and movements of the camera.

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {number} kind
 * @property {boolean} spent It can no longer become a click.
 * @property {boolean} [byFinger]
 * @property {boolean} [paints]
 * @property {number} [sweepsFrom] The cell that a drag must leave before it paints marks.
 * @property {boolean} [marked] A long press has marked its cell, and a drag now paints on from it.
 * @property {boolean} [moved]
 * @property {number} [timer]
 * @property {(points: Point[]) => void} [stroke]
 */

export const LONG_PRESS_MS = 450;
// How far a press may wander and still be a click.
/** @type {Record<string, number>} */
const SLACK = { mouse: 5, touch: 10 };
const CLICK_OF_BUTTON = [0, 2, 1];

/**
 * An index into `CLICKS`, if the button has a meaning.
 * @param {MouseEvent} event
 */
export const clickOf = (event) =>
  event.shiftKey || event.ctrlKey ? 1 : CLICK_OF_BUTTON[event.button];

/** @param {HTMLCanvasElement} canvas @param {Player} player */
export function listen(canvas, player) {
  const { view } = player;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Press | null} */
  let press = null;
  /** @param {MouseEvent} event */
  const at = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @param {Point} a @param {Point} b */
  const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  /** @param {Point} from @param {Point} to @param {Point} other */
  function pinch(from, to, other) {
    // While one finger paints, it takes two to turn a solid.
    const slide = player.tools.paints ? "drag" : "pan";
    view.camera[slide]((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    const factor = Math.max(1, gap(to, other)) / Math.max(1, gap(from, other));
    view.camera.zoomAt(factor, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
  }

  /** @param {Point} from @param {Point} to @param {Point[]} path */
  function drag(from, to, path) {
    if (press.paints) {
      // The stroke makes that mark again, so that one Undo takes back all.
      if (press.marked && !press.stroke) player.give("undo");
      press.stroke ??= player.stroke(press.start);
      press.stroke([from, ...path, to]);
    } else if (press.kind === 2) view.camera.pan(to[0] - from[0], to[1] - from[1]);
    else view.camera.drag(to[0] - from[0], to[1] - from[1]);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at(event));
    clearTimeout(press?.timer);
    const kind = clickOf(event);
    press = { start: at(event), kind: kind ?? 0, spent: pointers.size > 1 || kind === undefined };
    press.byFinger = event.pointerType !== "mouse";
    press.paints = !press.spent && (kind === 1 || (kind === 0 && player.paintsFrom(press.start)));
    // A finger may rest before it paints. Only groups need a long press, to be erased.
    const rests = press.paints && player.tools.kind !== "group";
    // A board that is flat and wholly in sight has no need to be moved.
    if (
      !press.spent &&
      !press.paints &&
      kind === 0 &&
      player.tools.kind === "piece" &&
      view.fixed
    ) {
      press.sweepsFrom = view.pick(press.start)?.cell;
      press.paints = press.sweepsFrom !== undefined;
    }
    if (!press.byFinger || press.spent || rests) return;
    press.timer = setTimeout(() => {
      const before = player.play.historyIndex;
      press.spent = true;
      player.click(press.start, 1, true);
      if (player.tools.kind === "piece" && player.play.historyIndex > before)
        Object.assign(press, { marked: true, paints: true, sweepsFrom: player.cursor });
    }, LONG_PRESS_MS);
  });

  /** @param {PointerEvent} event */
  function move(event) {
    const [from, to] = [pointers.get(event.pointerId), at(event)];
    if (!from) return player.hover(to);
    // A busy browser merges several movements into one event.
    const path = (event.getCoalescedEvents?.() ?? []).map(at);
    /** @param {Point} point */
    const strays = (point) =>
      gap(press.start, point) > (SLACK[event.pointerType] ?? SLACK.touch) &&
      (press.sweepsFrom === undefined || view.pick(point)?.cell !== press.sweepsFrom);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(from, to, other);
    // The finger that is left after a pinch does not drag a board that one finger paints.
    else if (press.spent && !press.marked && (player.tools.paints || press.paints)) return;
    else if (press.moved || [...path, to].some(strays)) {
      clearTimeout(press.timer);
      press.moved = true;
      drag(from, to, path);
    } else return;
    pointers.set(event.pointerId, to);
    view.redraw();
  }

  canvas.addEventListener("pointermove", move);

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      // The button may come up beyond the last movement that was reported.
      if (type === "pointerup" && pointers.has(event.pointerId)) move(event);
      if (!pointers.delete(event.pointerId)) return;
      clearTimeout(press.timer);
      if (type === "pointerup" && !press.spent && !press.moved)
        player.click(press.start, press.kind, press.byFinger);
    });
  }

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") player.hover(null);
  });
  claimGestures(view);
}

/**
 * Keeps the browser's own gestures off the board, and lets the wheel zoom it.
 * @param {import("../view/view.js").View} view
 */
export function claimGestures(view) {
  const { canvas } = view;
  // Otherwise Chromium makes a quick drag a fling, and spends the next tap on stopping it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch comes as a wheel with Ctrl, in small steps.
      const rate = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015;
      view.camera.zoomAt(Math.exp(-event.deltaY * rate), [event.offsetX, event.offsetY]);
      view.redraw();
    },
    { passive: false },
  );
}
