// The editor's screen. It shows what the controller in the worker sends, and decides nothing.

import { actionButton, dotted, linkTo, tag } from "../ui/markup.js";
import { Board } from "./board.js";
import { icon, iconButton, showControls } from "./controls.js";
import { Drafts } from "./drafts/drafts.js";
import { listenToKeys } from "./keys.js";
import { Messenger } from "./messenger.js";
import { listenToPen } from "./pen.js";
import { showMore, showNames, showNew } from "./sheets/forms.js";
import { share } from "./sheets/sharing.js";
import { test } from "./testing.js";

/**
 * @typedef {object} Visit What the router gives each time that the editor is opened.
 * @property {import("../engine/client.js").Engine} engine
 * @property {import("../site/catalogue.js").Catalogue} catalogue
 * @property {import("../data/parts.js").Parts} parts
 * @property {{table: CommandTable}} playScreen
 * @property {AbortSignal} signal It aborts when the editor is left.
 * @property {string} address
 */

const BOARD_KEYS =
  "The arrows move the cursor. Space uses the tool there, and X uses it in its second way.";

export class EditScreen {
  /** @type {EditParts} */
  parts = null;
  /** @type {Visit} */
  #visit = null;
  /** @type {Set<(parts: EditParts) => void>} */
  #watchers = new Set();
  /** @type {number | null} The cell that the controller takes the pointer to be on. */
  #pointed = null;
  /** The mark of the last event that was sent. */
  #mark = 0;
  /** @type {EditParts["message"]} The controller's message, once it has been closed. */
  #closed = null;
  /** @type {{text: string, buttons: Button[]} | null} The page's own message. */
  #notice = null;
  /** @type {object | null} */
  #shownMessage = null;
  /** @type {HTMLElement} The control that had the focus when a message took it. */
  #asker = null;
  /** @type {Messenger} */
  messenger = null;
  /** @type {Drafts} */
  drafts = null;

  constructor() {
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "The board" });
    canvas.setAttribute("aria-describedby", "editor-help editor-keys");
    this.board = new Board(canvas);
    const ui = {
      title: tag("b", {}),
      goal: tag("small", {}),
      test: iconButton("Test", "play", () => test(this.drafts)),
      share: iconButton("Share", "share", () => share(this.drafts)),
      undo: iconButton("Undo", "undo", () => this.give("undo")),
      redo: iconButton("Redo", "redo", () => this.give("redo")),
      solution: iconButton("Solution", "look", () => this.give("show_solution")),
      view: iconButton("View", "view", () => this.board.view.next()),
      more: iconButton("More", "more", () => showMore(this)),
      verdict: tag("p.verdict", { role: "status", tabIndex: 0 }),
      message: tag("div.message", { role: "status" }),
      help: tag("p", { id: "editor-help" }),
      options: tag("div.controls.options", { role: "group", ariaLabel: "The tool's options" }),
      palette: tag("div.palette", { role: "group", ariaLabel: "Tools" }),
      aims: tag("div.controls.aims", {}),
      tools: tag("div.tools", {}),
    };
    this.ui = ui;
    const naming = { type: "button", title: "Name the puzzle", onclick: () => showNames(this) };
    ui.tools.append(ui.options, ui.palette, ui.aims);
    const corners = tag("div.corners", {}, ui.undo, ui.redo, ui.solution, ui.view, ui.more);
    this.element = tag(
      "main",
      { id: "editor" },
      tag(
        "header",
        {},
        linkTo("puzzles", "home", icon("house"), tag("span", {}, "Home")),
        tag("h1", {}, tag("button", naming, ui.title, ui.goal)),
        iconButton("New", "new", () => showNew(this)),
        iconButton("Drafts", "library", () => this.drafts.showList()),
        ui.test,
        ui.share,
      ),
      ui.verdict,
      tag("div.stage", {}, canvas, corners),
      tag("div.panel", {}, tag("div.words", {}, ui.help, ui.message), ui.tools),
      tag("p", { id: "editor-keys", hidden: true }, BOARD_KEYS),
    );
    listenToPen(this);
  }

  get signal() {
    return this.#visit.signal;
  }

  get table() {
    return this.#visit.playScreen.table;
  }

  /**
   * The tool and the cameras are as they were left, so that a test play disturbs nothing.
   * @param {Visit} visit
   */
  async enter(visit) {
    const { engine, signal, address } = visit;
    const [tool, last] = [this.parts?.toolEvents, this.drafts?.current?.name];
    [this.#visit, this.#notice, this.#mark] = [visit, null, 0];
    const messenger = new Messenger(
      engine,
      {
        hear: (reply) => this.#hear(reply),
        reopen: () => this.drafts.reopen(),
        fail: (error) => this.#fail(error),
      },
      signal,
    );
    this.messenger = messenger;
    this.drafts = new Drafts({
      engine: messenger,
      signal,
      open: (draft) => messenger.open(draft, matchMedia("(pointer: coarse)").matches),
      send: (event) => this.send(event),
      toolEvents: () => this.parts.toolEvents,
      say: (text, buttons) => this.say(text, buttons),
    });
    this.element.hidden = true;
    const opening = tag("main", { id: "editor-opening" }, tag("h1", {}, "Opening the editor…"));
    document.body.append(opening, this.element);
    signal.addEventListener("abort", () => {
      opening.remove();
      this.element.remove();
    });
    try {
      await this.drafts.start(address);
    } finally {
      opening.remove();
    }
    if (signal.aborted) return;
    this.element.hidden = false;
    listenToKeys(this, signal);
    // Events that were sent again after a reload have restored the tool already.
    if (tool && last === this.drafts.current.name && !this.#mark)
      for (const event of tool) this.send(event);
    this.board.view.canvas.focus({ preventScroll: true });
  }

  /** @param {EditEvent} event */
  send(event) {
    this.#mark = this.drafts.note(event);
    this.messenger.send(event, this.#mark);
    if (event.type !== "Drawn" && event.type !== "CellNumbered") return;
    // A refusal that was closed is shown again if it is given again.
    this.#closed = null;
    if (!this.#notice?.buttons.length) this.#notice = null;
  }

  /** @param {string} command */
  give(command) {
    this.send({ type: "Commanded", command });
  }

  /** @param {Ink} ink @param {boolean} begins @param {ShownBoard} record */
  draw({ cells, secondary, side, vertices }, begins, { board }) {
    this.send({ type: "Drawn", stroke: [cells, secondary, side, vertices], begins, board });
  }

  /** @param {Ink} ink @param {ShownBoard} record */
  liftPen(ink, record) {
    this.send({ type: "PenLifted" });
    if (record === this.board.record) this.board.dry(ink, this.#mark);
  }

  /**
   * The controller hears of the pointer only if it has a use for it.
   * @param {number | null} cell
   */
  point(cell) {
    this.board.point(cell);
    const { tool, working } = this.parts;
    const wanted = tool.followsPointer && tool.draws ? cell : null;
    if (working || wanted === this.#pointed) return;
    this.#pointed = wanted;
    this.send({ type: "Pointed", cell: wanted, board: this.board.record.board });
  }

  /**
   * Shows a message until it is closed. A stroke closes one that has no buttons.
   * @param {string} text @param {Button[]} [buttons]
   */
  say(text, buttons = []) {
    this.#notice = { text, buttons };
    this.#showMessage();
  }

  /**
   * Calls `watcher` now and after each reply.
   * @param {AbortSignal} until @param {(parts: EditParts) => void} watcher
   */
  watch(until, watcher) {
    this.#watchers.add(watcher);
    until.addEventListener("abort", () => this.#watchers.delete(watcher));
    watcher(this.parts);
  }

  /**
   * The address of a picture of a board, if the site has a puzzle on it.
   * @param {string} game @param {string} preset
   */
  pictureOf(game, preset) {
    const { catalogue, parts } = this.#visit;
    const shelves = catalogue.shelves.filter(({ address }) => address.split("/")[1] === preset);
    const shelf = shelves.find((other) => other.game === game) ?? shelves[0];
    return shelf && shelf.puzzles[0].picture + parts.ending;
  }

  /** @param {Error} error */
  #fail({ name, message }) {
    const cause = name === "AbortError" ? "The editor needs the engine." : message;
    this.say(`${cause} Your draft is kept.`, [
      { label: "Try again", run: () => this.messenger.retry() },
    ]);
  }

  /** @param {EditReply} reply */
  #hear(reply) {
    const { ui, board } = this;
    const changed = reply.parts;
    this.drafts.keep(reply.drafts, reply.mark);
    this.parts = { ...this.parts, ...changed };
    const { puzzle, verdict, tool, conditions, checked, working } = this.parts;
    board.follow(reply, this.parts);
    if (reply.board) this.#pointed = null;
    if (changed.puzzle) {
      ui.title.textContent = puzzle.title || "Untitled";
      ui.goal.textContent = puzzle.goal;
      document.title = dotted(puzzle.title || "Untitled", puzzle.gameTitle, "Editor");
    }
    if (changed.verdict) {
      ui.verdict.dataset.status = verdict.status;
      ui.verdict.scrollTop = 0;
      ui.verdict.replaceChildren(tag("span", {}, tag("b", {}, verdict.text), ` ${verdict.notes}`));
    }
    ui.help.textContent = tool.help;
    if (changed.tool) ui.options.scrollLeft = 0;
    for (const name of /** @type {const} */ (["palette", "options", "aims"]))
      if (name in changed || "message" in changed) showControls(ui[name], this.parts[name], this);
    // An event would make a long action start again, or drop a proposal, so the message must be
    // answered first.
    ui.tools.inert = this.parts.message?.closable === false;
    const needs = { undo: "can_undo", redo: "can_redo", test: "draft_shown", share: "draft_shown" };
    for (const name of /** @type {(keyof typeof needs)[]} */ (Object.keys(needs)))
      ui[name].toggleAttribute("disabled", !conditions.includes(needs[name]));
    for (const button of [ui.solution, ui.more]) button.toggleAttribute("disabled", working);
    ui.solution.ariaPressed = `${checked.includes("show_solution")}`;
    ui.view.hidden = board.view.offered.length < 2;
    this.#showMessage();
    for (const watcher of this.#watchers) watcher(this.parts);
    if (changed.tool) this.point(board.cursor);
  }

  #showMessage() {
    const element = this.ui.message;
    const given = this.parts?.message === this.#closed ? null : this.parts?.message;
    // A message that must be answered comes before any other.
    const notice = given?.closable === false ? null : this.#notice;
    const message = notice ?? given ?? null;
    if (message === this.#shownMessage) return;
    this.#shownMessage = message;
    const close = () => {
      if (notice) this.#notice = null;
      else this.#closed = given;
      this.#showMessage();
    };
    const buttons = notice
      ? notice.buttons.map(({ label, run }) => actionButton(label, () => [close(), run()]))
      : given?.buttons.map(({ label, event }) => actionButton(label, () => this.send(event)));
    const closer = { type: "button", ariaLabel: "Close the message", onclick: close };
    const closable = notice || given?.closable;
    const focused = document.activeElement;
    const leads =
      element.contains(focused) || (!closable && message && this.ui.tools.contains(focused));
    if (this.ui.tools.contains(focused)) this.#asker = /** @type {HTMLElement} */ (focused);
    element.classList.toggle("warning", Boolean(!notice && given?.warning));
    element.classList.toggle("question", Boolean(message && !closable));
    element.replaceChildren();
    if (message)
      element.append(
        tag("p", {}, message.text),
        !notice && this.parts.working ? tag("progress", { ariaLabel: "Working" }) : "",
        tag("div", {}, buttons, closable && tag("button.close", closer, icon("cross"))),
      );
    // The keyboard follows an action from its button to Cancel, to Accept, and back.
    const back = this.#asker?.isConnected ? this.#asker : this.board.view.canvas;
    if (leads) ((!closable && buttons?.[0]) || back).focus({ preventScroll: true });
  }
}
