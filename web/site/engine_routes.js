// The addresses that need the engine.
//   p=DATA     a link's puzzle                 new                    the form for a new puzzle
//   test=DATA  the same, with nothing stored   new/GAME/BOARD/LEVEL   makes one
//   open       reads what is pasted            edit, edit/…           the editor

import { onBoard } from "../data/unpack.js";
import { Engine } from "../engine/client.js";
import { Tutor } from "../play/tutor.js";
import { capitalised } from "../play/words.js";
import { rememberLink } from "../storage/links.js";
import { element } from "../ui/buttons.js";
import { actionButton, dotted, tag } from "../ui/markup.js";
import { goTo } from "./addresses.js";
import { topBar } from "./gallery.js";
import { USUAL_WISH, wishScreen } from "./making.js";
import { openScreen } from "./opening.js";
import { share, sharingButtons } from "./sharing.js";

/** @typedef {() => void} Show */

/** Goes on from a screen that Back should not return to. @param {string} address */
const passTo = (address) => location.replace(`#${encodeURI(address)}`);

/** @param {string} game @param {string} board @param {() => string} level @returns {Button} */
const anotherButton = (game, board, level) => ({
  label: "Another like this",
  run: () => goTo(`new/${game}/${board}/${level() || "any"}`),
});

/** @param {string} link @returns {Button} */
const editButton = (link) => ({ label: "Edit a copy", run: () => goTo(`edit/p=${link}`) });

export class EngineRoutes {
  /** @param {import("./router.js").Router} router */
  constructor(router) {
    this.router = router;
    this.engine = new Engine(router.catalogue.site.engine);
    this.wish = USUAL_WISH;
    this.pasted = "";
    /** @type {Map<string, string[]>} What the reader said of the text that each link came from. */
    this.warnings = new Map();
    /** Where a test play goes back to. */
    this.editorAddress = "edit";
    addEventListener("hashchange", ({ oldURL }) => {
      const { hash } = new URL(oldURL);
      if (/^#edit($|\/(?!p=))/.test(hash)) this.editorAddress = hash.slice(1);
    });
    addEventListener("paste", (event) => this.paste(event));
  }

  /** @param {ClipboardEvent} event */
  paste({ target, clipboardData }) {
    const inField = target instanceof Element && target.closest("input, textarea");
    const text = clipboardData.getData("text/plain");
    if (inField || !text.trim() || document.querySelector("body.editing, dialog[open]")) return;
    this.pasted = text;
    if (this.router.address === "open") this.router.follow();
    else goTo("open");
  }

  /**
   * What the engine adds to one of the site's own puzzles.
   * @param {Entry} entry @param {Puzzle} puzzle
   */
  extrasFor({ shelf, level }, { link }) {
    const board = link ? `p=${link}` : shelf.address.split("/")[1];
    const entries = [anotherButton(shelf.game, board, () => level)];
    if (!link) return { entries, tutor: null };
    return { entries: [...entries, editButton(link)], tutor: new Tutor(this.engine, link) };
  }

  /** @param {string} address @param {AbortSignal} signal @returns {Promise<Show>} */
  async prepare(address, signal) {
    const { router } = this;
    const [, kind, rest] = /^(\w+).?(.*)$/s.exec(address);
    try {
      if (kind === "open") return this.prepareOpening(signal);
      if (kind === "new") return await this.prepareNew(rest, signal);
      if (kind === "edit") return await this.prepareEditor(rest, signal);
      return await this.prepareLink(rest, kind === "test", signal);
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      const text = name === "AbortError" ? "This needs the engine, which was not loaded." : message;
      const actions = [
        (!this.engine.ready || kind === "new") && actionButton("Try again", () => router.follow()),
        kind === "new" && rest && actionButton("Choose another", () => passTo("new")),
      ];
      const title = kind === "new" ? "No puzzle was made" : "This cannot be shown";
      return () => router.browse(router.gallery.notice(title, text, actions));
    }
  }

  /** @param {string} title @param {string} text @param {string} [cancelTo] */
  showWork(title, text, cancelTo = "puzzles") {
    const parts = [
      tag("p", { role: "status" }, text),
      tag("progress", { ariaLabel: title }),
      actionButton("Cancel", () => passTo(cancelTo)),
    ];
    this.router.browse({ title, content: [topBar(title, null), tag("div.form", {}, parts)] });
  }

  /** @param {AbortSignal} visit @returns {Show} */
  prepareOpening(visit) {
    const { router, pasted } = this;
    this.pasted = "";
    /** @param {object} request @param {AbortSignal} cancelling */
    const read = async (request, cancelling) => {
      const signal = AbortSignal.any([visit, cancelling]);
      const reading = await this.engine.call("read", request, { signal });
      if (reading.link) {
        this.warnings.set(reading.link, reading.warnings);
        passTo(`p=${reading.link}`);
      }
      return reading;
    };
    return () => router.browse(openScreen(router.gallery, pasted, read));
  }

  /** @param {string} rest @param {AbortSignal} signal @returns {Promise<Show>} */
  async prepareNew(rest, signal) {
    const { router, engine } = this;
    const [game, board, ...more] = rest.replace(/\/$/, "").split("/");
    if (!board) {
      this.showWork("New puzzle", "Listing the boards…");
      const offers = await engine.call("offers", {}, { signal });
      const screen = wishScreen(offers, { ...this.wish, ...(game && { game }) }, (wish) => {
        this.wish = wish;
        passTo(`new/${wish.game}/${wish.board}/${wish.level}`);
      });
      return () => router.browse(screen);
    }
    this.showWork("New puzzle", "Making a puzzle with exactly one solution…", "new");
    const level = ["", "any"].includes(more.join("/")) ? null : more.join("/");
    const made = await engine.call("make", { game, board, level }, { signal });
    const take = () => passTo(`p=${made.link}`);
    if (!made.missed) return take;
    const actions = [
      actionButton(`Take the ${made.level} one`, take),
      actionButton("Choose another", () => passTo("new")),
    ];
    return () => router.browse(router.gallery.notice("New puzzle", made.missed, actions));
  }

  /** @param {string} link @param {boolean} testing @param {AbortSignal} signal */
  async prepareLink(link, testing, signal) {
    const { catalogue, parts } = this.router;
    this.showWork("Opening the puzzle", "Drawing its board…", testing ? "edit" : "puzzles");
    const opened = await this.engine.call("open", { link }, { signal });
    const puzzle = onBoard(opened.puzzle, opened.board);
    // A site that gives no hints for a puzzle of its own gives none for a link to it.
    const own = catalogue.entries.find(({ identity }) => identity === puzzle.identity);
    const helped = !own || Boolean((await parts.load(`puzzles/${own.address}`)).solve);
    const doubt = opened.doubt && `This puzzle ${opened.doubt}.`;
    puzzle.note = [doubt, ...(this.warnings.get(link) ?? []), puzzle.note].join(" ").trim();
    return () => this.playLink(puzzle, opened.game, { testing, helped }, signal);
  }

  /**
   * The board is shown first, and its level when that is known.
   * @param {Puzzle} puzzle
   * @param {string} game
   * @param {{testing: boolean, helped: boolean}} manner
   * @param {AbortSignal} signal
   */
  async playLink(puzzle, game, { testing, helped }, signal) {
    const { router } = this;
    const { identity, link, name, writing } = puzzle;
    const tutor = new Tutor(this.engine, link);
    const sitting = { tutor: helped ? tutor : null, kept: !testing };
    let level = "";
    if (testing) {
      const back = { label: "Back to the editor", run: () => goTo(this.editorAddress) };
      router.leaveGallery(name, this.editorAddress, "Editor");
      router.playScreen.play(puzzle, [back], [back], sitting);
    } else {
      const another = anotherButton(game, `p=${link}`, () => level);
      const entries = [another, ...sharingButtons(router.playScreen, name)];
      if (helped) entries.push(editButton(link));
      router.leaveGallery(name, "puzzles", "Home");
      router.playScreen.play(puzzle, [another], entries, sitting);
      rememberLink({ identity, link, name, facts: writing.game });
    }
    const judged = await tutor.judge(signal);
    if (!judged || signal.aborted) return;
    level = judged.level;
    const standing = capitalised(level || judged.doubt || "not graded");
    const facts = dotted(writing.game, standing);
    element("name").textContent = dotted(name, standing);
    element("game").textContent = facts;
    if (!testing) rememberLink({ identity, link, name, facts });
  }

  /** @param {string} address @param {AbortSignal} signal @returns {Promise<Show>} */
  async prepareEditor(address, signal) {
    const { router, engine } = this;
    const { catalogue, parts, playScreen } = router;
    const script = new URL(catalogue.site.engine.editor, location.href).href;
    const { openEditor } = await import(script).catch(() => {
      throw new Error("The editor did not load. Check the connection, and reload the page.");
    });
    signal.throwIfAborted();
    playScreen.clear();
    const { classList } = document.body;
    classList.remove("browsing");
    classList.add("editing");
    signal.addEventListener("abort", () => classList.remove("editing"));
    /** @param {string} link @param {string} title */
    async function shareLink(link, title) {
      const url = new URL(`#p=${link}`, location.href).href;
      return { url, outcome: await share(url, title) };
    }
    const leave = () => goTo("puzzles");
    const setting = { engine, catalogue, parts, playScreen, leave, signal, address };
    try {
      await openEditor({ ...setting, share: shareLink });
    } catch (error) {
      if (!signal.aborted) classList.remove("editing");
      throw error;
    }
    return () => {};
  }
}
