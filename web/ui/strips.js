// The unrolled lines under the board, which take the same clicks and drags as it does.
import { clickOf, LONG_PRESS_MS } from "../input/gestures.js";
import { CLICKS } from "../play/tools.js";
import { laidOut, roomFor } from "./strip_layout.js";
import { StripPainter } from "./strip_painter.js";

const REST_MS = 280;
const MOST_SHARE_OF_SCREEN = { wide: 0.24, upright: 0.36 };

/**
 * @typedef {object} Press
 * @property {number} kind
 * @property {number} strip
 * @property {number} place
 * @property {number | null} button
 * @property {boolean} byFinger
 * @property {boolean} [stroking]
 */

export class Strips {
  /** @param {HTMLElement} holder @param {Player} player */
  constructor(holder, player) {
    this.holder = holder;
    this.player = player;
    this.canvas = document.createElement("canvas");
    // A screen reader has the same counts from the cursor.
    holder.ariaHidden = "true";
    holder.tabIndex = -1;
    Object.assign(holder.style, { overflow: "hidden auto", outline: "none", flex: "none" });
    Object.assign(this.canvas.style, { display: "block", width: "100%", touchAction: "pan-y" });
    holder.replaceChildren(this.canvas);
    /** @type {number[][]} The cells of each strip. */
    this.rows = [];
    /** @type {Press | null} */
    this.press = null;
    /** @type {Map<string, boolean>} */
    this.backwards = new Map();
    this.frame = this.timer = 0;
    this.listen();
    new ResizeObserver(() => this.redraw()).observe(holder);
    matchMedia("(orientation: portrait)").addEventListener("change", () => {
      if (player.play) this.show();
    });
  }

  /** Follows the player. Call it after the view has been given its picture. */
  show() {
    // A wrapped band has all its lines straight and in sight, and needs the room.
    const { wrapped } = this.player.view;
    const unrolled = wrapped ? null : this.player.unrolled;
    this.holder.classList.toggle("given-way", wrapped);
    this.unrolled = unrolled && { ...unrolled, strips: this.asSeen(unrolled) };
    this.holder.hidden = !this.unrolled;
    const rows = this.unrolled?.strips.map(({ cells }) => cells) ?? [];
    // A stroke must not run on into the line that has taken its strip's place.
    const pressed = this.press?.strip;
    if (`${rows[pressed]}` !== `${this.rows[pressed]}`) this.press = null;
    this.rows = rows;
    this.arrange();
    this.redraw();
  }

  /**
   * Lets each new strip run the way that its line does on the screen, and then keeps it so.
   * @param {import("../play/strips.js").Unrolled} unrolled
   */
  asSeen({ strips, inHand }) {
    const known = this.backwards;
    this.backwards = new Map();
    return strips.map((strip) => {
      const { cells } = strip;
      const backwards = known.get(`${cells}`) ?? this.runsBack(cells, cells.indexOf(inHand));
      this.backwards.set(`${cells}`, backwards);
      if (!backwards) return strip;
      const [borders, folds] = [strip.borders, strip.folds].map((places) =>
        places.map((place) => cells.length - place),
      );
      return { ...strip, cells: [...cells].reverse(), borders, folds };
    });
  }

  /**
   * Whether a line runs leftwards or upwards, on either side of one of its places.
   * @param {number[]} cells @param {number} place
   */
  runsBack(cells, place) {
    const near = cells.slice(Math.max(0, place - 1), place + 2);
    const points = near.map((cell) => this.player.view.locate(cell)).filter(Boolean);
    const steps = points.slice(1).map(([x, y], i) => [x - points[i][0], y - points[i][1]]);
    // A step over a seam is long, and says nothing of the way.
    const [x, y] = steps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [0, 0];
    return (2 * Math.abs(x) > Math.abs(y) ? x : y) < 0;
  }

  /** Keeps one height for each board, so that the board never jumps. */
  arrange() {
    const { holder, canvas, player, rows } = this;
    if (!this.unrolled) return;
    const lengths = [...player.hand.lengths];
    const width = holder.offsetWidth || innerWidth;
    const share = MOST_SHARE_OF_SCREEN[innerWidth < innerHeight ? "upright" : "wide"];
    const height = roomFor(lengths, width, Math.round(share * innerHeight));
    for (const [i, { length }] of rows.entries()) lengths[i] = Math.max(lengths[i] ?? 0, length);
    this.layout = laidOut(lengths, width, height);
    holder.style.height = `${height}px`;
    canvas.style.height = `${this.layout.height}px`;
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.arrange();
      if (this.unrolled) this.paint();
    });
  }

  paint() {
    const { canvas, layout, player } = this;
    const [{ strips, inHand, region }, width] = [this.unrolled, canvas.clientWidth];
    canvas.width = width * devicePixelRatio;
    canvas.height = layout.height * devicePixelRatio;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    const painter = new StripPainter(pen, player.view.dressed, layout);
    for (const [index, strip] of strips.entries())
      painter.strip(index, strip, inHand, player.cursor);
    if (region) painter.count(region, "Region: ", [width / 2, layout.height - 11], "center");
    if (strips.length) return;
    const verb = matchMedia("(pointer: coarse)").matches ? "Tap" : "Point at";
    const middle = [width / 2, this.holder.clientHeight / 2];
    painter.write(`${verb} a cell, and its lines are laid out straight here.`, middle, "center");
  }

  /** @param {MouseEvent} event */
  at({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    for (const [strip, cells] of this.rows.entries())
      for (const [place, cell] of cells.entries()) {
        const [[across, down], { size }] = [this.layout.corner(strip, place), this.layout];
        const x = (2 * (clientX - left - across)) / size - 1;
        const y = 1 - (2 * (clientY - top - down)) / size;
        if (Math.abs(x) <= 1 && Math.abs(y) <= 1) return { strip, place, cell, x, y };
      }
    return null;
  }

  listen() {
    const { canvas, player } = this;
    // Only a pointer that rests takes a cell in hand, so the strips stay while it travels here.
    for (const target of [player.view.canvas, canvas])
      target.addEventListener("pointermove", ({ buttons }) => {
        if (!buttons) this.after(REST_MS, () => this.hold(target === canvas));
      });
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => {
      this.move(event);
      if (this.at(event)) this.click(this.press?.kind);
      this.press = null;
    });
    canvas.addEventListener("pointercancel", () => {
      this.press = null;
    });
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") player.handle({ type: "Pointed", cell: null });
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {number} milliseconds @param {() => void} action */
  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }

  /** @param {boolean} on_strip */
  hold(on_strip) {
    const { player } = this;
    const cell = player.cursor;
    if (!this.unrolled || cell === null) return;
    if (cell !== player.hand.cell) player.handle({ type: "Held", cell, on_strip });
    if (on_strip && !player.view.locate(cell)) player.view.follow(cell);
  }

  /** @param {PointerEvent} event */
  down(event) {
    const [found, kind, byFinger] = [this.at(event), clickOf(event), event.pointerType !== "mouse"];
    clearTimeout(this.timer);
    this.press = null;
    if (!found || kind === undefined) return;
    this.canvas.setPointerCapture(event.pointerId);
    const { buttons } = this.player.puzzle.art;
    const hit = buttons.findIndex(
      ([[x, y], reach]) => Math.hypot(found.x - x, found.y - y) <= reach,
    );
    this.press = { ...found, kind, byFinger, button: hit < 0 || byFinger ? null : hit };
    if (byFinger) this.after(LONG_PRESS_MS, () => this.click(1));
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [found, { press, player }] = [this.at(event), this];
    if (press && found?.strip === press.strip && found.place !== press.place) {
      const [cells, { across }] = [this.rows[press.strip], this.layout];
      const [first, last] = [press.place, found.place].sort((a, b) => a - b);
      const sameRow = Math.floor(first / across) === Math.floor(last / across);
      const crossed = sameRow ? cells.slice(first, last + 1) : [found.cell];
      if (CLICKS[press.kind] !== "middle") {
        const start = { cell: cells[press.place], button: press.button, on_strip: true };
        if (!press.stroking) player.handle({ type: "StrokeBegan", ...start });
        if (this.press) player.handle({ type: "StrokeCrossed", cells: crossed });
      }
      Object.assign(press, { stroking: true, place: found.place });
    }
    const cell = found?.cell ?? null;
    if (cell !== player.cursor) player.handle({ type: "Pointed", cell });
  }

  /** @param {number} kind */
  click(kind) {
    const { press } = this;
    if (!press || press.stroking) return;
    this.press = null;
    const { button, byFinger, strip, place } = press;
    const where = { cell: this.rows[strip][place], button, on_strip: true };
    this.player.handle({ type: "Clicked", click: CLICKS[kind], byFinger, ...where });
    if (byFinger) this.hold(true);
  }
}
