// Shows a PlayController on the page, and turns points of the canvas into its events.

import { focusOf } from "../picture/highlights.js";
import { Picture } from "../picture/picture.js";
import { PlayController } from "../play/controller.js";
import { sidesOfCell } from "../play/notes.js";
import { CLICKS } from "../play/tools.js";
import { clockText } from "../play/words.js";
import { Options } from "../storage/options.js";
import { Progress } from "../storage/progress.js";
import { SAVE_PROGRESS } from "../storage/progress_file.js";
import { View } from "../view/view.js";
import { commandButton, element } from "./buttons.js";
import { rulesPages, showCard } from "./cards.js";
import { keyItems } from "./legend.js";
import { openMenu } from "./menu.js";
import { Speech } from "./speech.js";
import { Strips } from "./strips.js";
import { showTools } from "./toolbar.js";
import { wayCanvases } from "./ways.js";

// A hand that has been still for this long is not in the middle of a stroke or of a run of taps.
const PAUSE_MS = 1500;

export class Player extends PlayController {
  /** @param {HTMLCanvasElement} canvas @param {CommandTable} table */
  constructor(canvas, table) {
    const options = new Options();
    super(table, options);
    this.options = options;
    this.view = new View(canvas);
    this.strips = new Strips(element("strips"), this);
    /** @type {() => Button[]} */
    this.menuEntries = () => [];
    /** Whether the keyboard moved the cursor last. */
    this.steering = false;
    /** Whether the player has closed the warning that progress is not being kept. */
    this.warned = false;
    /** Whether the player has asked for the tray of tools. */
    this.wantsTray = false;
    /** Whether a click or a stroke on the board is being handled. */
    this.touching = false;
    this.boardSize = "";
    /** @type {Task | undefined} The task of a lesson that the card last showed. */
    this.task = undefined;
    this.speech = new Speech(element("spoken"));
    /** @param {() => void} change */
    const viewing = (change) => () => {
      change();
      this.refresh();
    };
    Object.assign(this.commands, {
      notes: () => this.toggleTray(),
      menu: () => openMenu(this),
      next_view: viewing(() => this.view.next()),
      unfold: viewing(() => this.view.swap()),
      both_views: viewing(() => this.view.toggleBoth()),
      reset_view: () => this.view.home(),
      zoom_in: () => this.view.zoom(1.25),
      zoom_out: () => this.view.zoom(0.8),
      how_to_play: () => this.explain({ pages: rulesPages(this.puzzle, table, options.oneButton) }),
      click: () => this.clickAtCursor(0),
      right_click: () => this.clickAtCursor(1),
      middle_click: () => this.clickAtCursor(2),
    });
    this.afterEachPause(() => this.play && this.makeRoom());
  }

  /**
   * A play that has a guide is not stored.
   * @param {Puzzle} puzzle @param {Guide | null} guide @param {OpenOptions} options
   */
  open(puzzle, guide = null, { tutor = null, kept = !guide } = {}) {
    this.tutor = tutor;
    this.view.open(puzzle);
    this.wantsTray = false;
    const { game } = puzzle.writing;
    element("name").textContent = puzzle.name;
    element("game").textContent = game;
    element("author").textContent = puzzle.author && `by ${puzzle.author}`;
    element("rule").textContent = puzzle.goal;
    element("note").textContent = puzzle.note;
    element("next_view").hidden = this.view.offered.length < 2;
    element("hint").hidden = !puzzle.solve && !tutor && !guide?.help;
    this.start(puzzle, guide, kept ? new Progress(puzzle) : null);
    if (guide || this.explanation || this.options.greeted.includes(game)) return;
    this.options.set("greeted", [...this.options.greeted, game]);
    this.give("how_to_play");
  }

  /** The tray also shows itself for as long as one of its tools, or a trial, is in use. */
  get trayIsOpen() {
    const { tools, play } = this;
    const inUse = tools.kind !== "piece" || tools.piece > 0 || play.trials.length > 0;
    return (this.wantsTray || inUse || Boolean(this.page?.namesTool)) && !play.verdict.solved;
  }

  toggleTray() {
    this.wantsTray = !this.trayIsOpen;
    this.take("piece");
  }

  /** @param {PlayEvent} event @override */
  handle(event) {
    this.touching = event.type !== "Commanded";
    super.handle(event);
    this.touching = false;
  }

  /** @param {() => void} action */
  afterEachPause(action) {
    let timer = 0;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "keyup"])
      addEventListener(type, (event) => {
        clearTimeout(timer);
        const pressing = event instanceof PointerEvent && event.buttons;
        if (!pressing) timer = setTimeout(action, PAUSE_MS);
      });
  }

  /**
   * Gives room to the card, the tray and the puzzle's note. After a move on the board, room is taken
   * back only at the next pause, since the board would slide from under a stroke or a second tap.
   */
  makeRoom() {
    const { classList } = element("play");
    const noted = this.puzzle.note && !this.play.history.length;
    const wants = { carded: this.page, tooled: this.trayIsOpen, noted };
    for (const [name, wanted] of Object.entries(wants))
      if (wanted || !this.touching) classList.toggle(name, Boolean(wanted));
    // A hint is framed, and the next tap is aimed, before any observer would hear of a new size.
    const size = JSON.stringify(this.view.room);
    if (size !== this.boardSize) this.view.resized();
    this.boardSize = size;
  }

  /**
   * `kind` is an index into `CLICKS`.
   * @param {Point} point @param {number} kind
   */
  click(point, kind, byFinger = false) {
    this.steering = false;
    const hit = this.view.pick(point);
    this.cursor = hit?.cell ?? null;
    if (!hit) return this.handle({ type: "Pointed", cell: null });
    const where = { cell: hit.cell, button: this.buttonAt(hit), rim_place: this.rimPlace(hit) };
    this.handle({ type: "Clicked", click: CLICKS[kind], byFinger, ...where });
  }

  /** @param {number} kind */
  clickAtCursor(kind) {
    if (this.cursor === null) this.step([0, 0]);
    else this.handle({ type: "Clicked", cell: this.cursor, click: CLICKS[kind] });
  }

  /** @param {Hit} hit */
  buttonAt({ x, y }) {
    const { buttons } = this.puzzle.art;
    const found = buttons.findIndex(([at, reach]) => Math.hypot(x - at[0], y - at[1]) <= reach);
    return found < 0 ? null : found;
  }

  /**
   * A corner is only a point, so it is favoured over the sides that meet there.
   * @param {Hit} hit @returns {[number, boolean]}
   */
  rimPlace({ cell, side, corner, sideGap, cornerGap }) {
    const [first] = sidesOfCell(this.puzzle, cell);
    return cornerGap < sideGap + 0.45 ? [corner - first, false] : [side - first, true];
  }

  /**
   * Whether a plain drag from this point paints, and so does not move the board.
   * @param {Point} point
   */
  paintsFrom(point) {
    return this.tools.paints && Boolean(this.view.pick(point));
  }

  /**
   * Gives the function that carries the stroke on through some points.
   * @param {Point} start @returns {(points: Point[]) => void}
   */
  stroke(start) {
    const { play, view } = this;
    const hit = view.pick(start);
    let begun = Boolean(hit);
    this.cursor = null;
    if (hit) this.handle({ type: "StrokeBegan", cell: hit.cell, button: this.buttonAt(hit) });
    return (points) => {
      if (play !== this.play) return;
      const cells = points.slice(1).flatMap((point, i) => view.cellsAlong(points[i], point));
      if (!cells.length) return;
      if (!begun) this.handle({ type: "StrokeBegan", cell: cells[0] });
      begun = true;
      this.handle({ type: "StrokeCrossed", cells });
    };
  }

  /**
   * Moves the cursor in a direction of the screen. The first step only makes it appear.
   * @param {Point} direction
   */
  step(direction) {
    const { view, cursor } = this;
    const cell = cursor === null ? view.middleCell() : view.beside(cursor, direction);
    this.steering = true;
    view.follow(cell, cursor ?? cell);
    this.handle({ type: "Pointed", cell, by_keys: true });
  }

  /** @param {Point | null} point */
  hover(point) {
    const cell = (point && this.view.pick(point)?.cell) ?? null;
    this.steering = false;
    if (cell !== this.cursor) this.handle({ type: "Pointed", cell });
  }

  /** @param {number} seconds */
  tick(seconds) {
    if (!this.play?.running) return;
    this.play.seconds += seconds;
    element("clock").textContent = clockText(this.play.seconds);
  }

  /** @override */
  closeCard() {
    this.warned ||= Boolean(this.explanation?.warning);
    super.closeCard();
  }

  /**
   * It returns after each move, until the player has closed it once.
   * @override
   */
  warning() {
    if (!this.play.unsaved || this.warned) return null;
    const text = `${this.play.progress.trouble} Save a file before you close the page.`;
    const pages = [{ title: "Progress is not being kept", text }];
    return { pages, offer: SAVE_PROGRESS.label, accept: SAVE_PROGRESS.run, warning: true };
  }

  /** @override */
  showCard() {
    const { explanation, page, pageIndex, view, puzzle } = this;
    // A tool that was taken for one task would stand in the way of the next.
    if (this.task !== this.play.guide?.task && this.options.oneButton) this.tools.take("piece");
    this.task = this.play.guide?.task;
    const last = !explanation?.pages[pageIndex + 1];
    const noting = last && this.can("hint_groups");
    const actions = noting ? [commandButton(this, "hint_groups")] : explanation?.actions;
    showCard(page, last ? explanation?.offer : (page.next ?? "Next"), actions);
    element("previous_page").hidden = !pageIndex;
    element("card-key").replaceChildren(...keyItems(page?.key ?? [], puzzle.art));
    element("card-ways").replaceChildren(...(page?.ways ? wayCanvases(page.ways, puzzle.art) : []));
    element("close").hidden = Boolean(explanation?.lasting);
    this.makeRoom();
    if (!page) view.release();
    if (page?.wrong) view.reveal(page.wrong[0] % puzzle.size);
    else if (page?.areas && !page.still) {
      const focus = focusOf(page, puzzle.size);
      // A lesson speaks of the view that it opens in, so it borrows no other.
      view.feature(this.play.guide ? { ...focus, things: [] } : focus);
    }
  }

  /** @override */
  refresh() {
    const { play, view, errors, cursor, page, options, tools, explanation } = this;
    const aids = { ...options, chosen: tools.notes.chosen };
    // A lesson asks for the marks, or makes them itself.
    if (play.guide) aids.automatic = false;
    // A hint draws the marks that it assumes, and says for itself what is wrong.
    if (explanation?.seenFrom) aids.automatic = aids.conflicts = false;
    view.show(new Picture(this.shown, view.placement, { errors, cursor, page, aids }));
    this.strips.show();
    showTools(this);
    this.makeRoom();
    this.speech.follow(this);
    element("clock").textContent = clockText(play.seconds);
    element("clock").hidden = !options.showClock || Boolean(play.guide);
    document.documentElement.dataset.motion = options.lessMotion ? "less" : "full";
    for (const id of ["undo", "redo"]) element(id).toggleAttribute("disabled", !this.can(id));
    element("hint").toggleAttribute("disabled", play.verdict.solved);
  }
}
