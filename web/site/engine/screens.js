// Shows the addresses that need the engine. This is a bundle of its own, loaded on first need.
//   p=DATA     a link's puzzle                 new                    the form for a new puzzle
//   test=DATA  the same, with nothing stored   new/GAME/BOARD/LEVEL   makes one
//   open       reads what is pasted            edit, edit/…           the editor

import { onBoard } from "../../data/unpack.js";
import { capitalised } from "../../play/words.js";
import { rememberLink } from "../../storage/links.js";
import { element } from "../../ui/buttons.js";
import { actionButton, dotted, tag } from "../../ui/markup.js";
import { goTo } from "../addresses.js";
import { topBar } from "../gallery.js";
import { sharingButtons } from "../sharing.js";
import { anotherButton, editButton } from "./buttons.js";
import { keepLink, recallLink } from "./last_link.js";
import { USUAL_WISH, wishScreen } from "./making.js";
import { openScreen } from "./opening.js";

/** @typedef {() => void} Show */

const CANCELLED = [
  "Loading was cancelled",
  "This needs the engine, which is downloaded only once.",
];

/** Goes on from a screen that Back should not return to. @param {string} address */
const passTo = (address) => location.replace(`#${encodeURI(address)}`);

/** @param {string} url */
const withoutIndex = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");
/** @param {string} url */
const isThisPage = (url) => url.length < 2000 && withoutIndex(url) === withoutIndex(location.href);

export class EngineScreens {
  /** @param {import("./access.js").EngineAccess} access */
  constructor(access) {
    this.access = access;
    this.router = access.router;
    this.engine = access.engine;
    this.wish = USUAL_WISH;
    /** @type {Map<string, string[]>} What the reader said of the text that each link came from. */
    this.warnings = new Map();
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
      const failure = kind === "new" ? "No puzzle was made" : "This cannot be shown";
      const [title, text] = name === "AbortError" ? CANCELLED : [failure, message];
      const actions = [
        (!this.engine.ready || kind === "new") && actionButton("Try again", () => router.follow()),
        kind === "new" && rest && actionButton("Choose another", () => passTo("new")),
      ];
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
    const { router, access } = this;
    const { pasted } = access;
    access.pasted = "";
    /** @param {{text: string}} request @param {AbortSignal} cancelling */
    const read = async (request, cancelling) => {
      const [page, address] = request.text.trim().split("#");
      // Only this site knows what the address of one of its own puzzles stands for.
      if (isThisPage(page) && router.catalogue.find(address)) {
        passTo(address);
        return {};
      }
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
    const { catalogue } = this.router;
    this.showWork("Opening the puzzle", "Drawing its board…", testing ? "edit" : "puzzles");
    const last = await recallLink(this.access.record, link);
    const opened = last?.opened ?? (await this.engine.call("open", { link }, { signal }));
    // The player adds to its records, and those that are kept must stay as they came.
    const puzzle = structuredClone(onBoard(opened.puzzle, opened.board));
    // A site that gives no hints for a puzzle of its own gives none for a link to it.
    const own = catalogue.entries.some(({ identity }) => identity === puzzle.identity);
    const helped = catalogue.site.hints || !own;
    const doubt = opened.doubt && `This puzzle ${opened.doubt}.`;
    puzzle.note = [doubt, ...(this.warnings.get(link) ?? []), puzzle.note].join(" ").trim();
    return () => this.playLink(puzzle, opened, { testing, helped, level: last?.level }, signal);
  }

  /**
   * The board is shown first, and its level when that is known.
   * @param {Puzzle} puzzle
   * @param {import("./last_link.js").Opened} opened
   * @param {{testing: boolean, helped: boolean, level?: string}} manner
   * @param {AbortSignal} signal
   */
  async playLink(puzzle, opened, { testing, helped, level }, signal) {
    const { router, access } = this;
    const { identity, link, name, writing } = puzzle;
    const tutor = access.tutorFor(link);
    const options = { tutor: helped ? tutor : null, kept: !testing };
    router.settleAt(`${testing ? "test" : "p"}=${link}`);
    if (testing) {
      const back = { label: "Back to the editor", run: () => goTo(access.editorAddress) };
      router.leaveGallery(name, access.editorAddress, "Editor");
      router.playScreen.play(puzzle, [back], [back], options);
    } else {
      const another = anotherButton(opened.game, `p=${link}`, () => level);
      const entries = [another, ...sharingButtons(router.playScreen, name)];
      if (helped) entries.push(editButton(link));
      router.leaveGallery(name, "puzzles", "Home");
      router.playScreen.play(puzzle, [another], entries, options);
      rememberLink({ identity, link, name, facts: writing.game });
    }
    const judged = level ? { level, doubt: "" } : await tutor.judge(signal);
    if (!judged || signal.aborted) return;
    level = judged.level;
    const standing = capitalised(level || judged.doubt || "not graded");
    const facts = dotted(writing.game, standing);
    // It comes first, since a phone cuts the heading short.
    element("name").textContent = dotted(standing, name);
    element("game").textContent = facts;
    if (testing) return;
    rememberLink({ identity, link, name, facts });
    if (level) keepLink(access.record, { opened, level });
  }

  /** @param {string} address @param {AbortSignal} signal @returns {Promise<Show>} */
  async prepareEditor(address, signal) {
    const { router, engine } = this;
    const { catalogue, parts, playScreen } = router;
    const { openEditor } = await this.access.bundle("editor");
    signal.throwIfAborted();
    playScreen.clear();
    const { classList } = document.body;
    classList.remove("browsing");
    classList.add("editing");
    signal.addEventListener("abort", () => classList.remove("editing"));
    const leave = () => goTo("puzzles");
    try {
      await openEditor({ engine, catalogue, parts, playScreen, leave, signal, address });
    } catch (error) {
      if (!signal.aborted) classList.remove("editing");
      throw error;
    }
    return () => {};
  }
}
