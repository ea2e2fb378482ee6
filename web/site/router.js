// Shows whatever the address names, so that Back, Forward, a link and a reload all work alike.
//   ID, 3            a puzzle             puzzles, puzzles/GAME    Home
//   print/PUZZLE     its sheet            board/GAME/BOARD         one board's puzzles
//   today            the day's puzzle     course, lesson/ID        the course, and a lesson
//   tour             the Tour
// engine/screens.js has the addresses that need the engine.

import { readBookmark } from "../storage/bookmark.js";
import { element } from "../ui/buttons.js";
import { CardGuide } from "../ui/lesson_card.js";
import { tag } from "../ui/markup.js";
import { absenceOf, addressNow, goTo, needsEngine } from "./addresses.js";
import { EngineAccess } from "./engine/access.js";
import { Gallery } from "./gallery.js";
import { sheetScreen } from "./printing.js";
import { sharingButtons } from "./sharing.js";

export class Router {
  /**
   * `playScreen` is where puzzles are played. See ui/play_screen.js.
   * @param {import("./catalogue.js").Catalogue} catalogue
   * @param {import("../data/parts.js").Parts} parts
   * @param {import("../ui/play_screen.js").PlayScreen} playScreen
   */
  constructor(catalogue, parts, playScreen) {
    this.catalogue = catalogue;
    this.parts = parts;
    this.playScreen = playScreen;
    this.scrolls = new Map();
    /** Aborts when the address changes. */
    this.visit = new AbortController();
    this.engineAccess = catalogue.site?.engine && new EngineAccess(this);
    this.gallery = new Gallery(catalogue, parts.ending);
    this.screen = tag("main", { id: "gallery" });
    document.body.append(this.screen);
    element("up").hidden = false;
  }

  async start() {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => this.follow());
    // Another tab may solve a puzzle that the gallery shows.
    const refresh = () => {
      const lasting = this.address.startsWith("print/") || needsEngine(this.address);
      if (!this.playScreen.inUse && !lasting) this.follow();
    };
    addEventListener("storage", ({ key }) => !key?.includes("bookmark") && refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && refresh());
    // The gallery's puzzle of the day follows the date. A timer for midnight would miss a sleep.
    let date = new Date().toDateString();
    setInterval(() => {
      const before = date;
      date = new Date().toDateString();
      if (date !== before) refresh();
    }, 1000);
    await this.follow();
  }

  get lastPlayed() {
    const { identity } = readBookmark();
    return this.catalogue.entries.find((entry) => entry.identity === identity);
  }

  async follow() {
    this.visit.abort();
    this.visit = new AbortController();
    const { signal } = this.visit;
    if (!this.playScreen.inUse) this.scrolls.set(this.address, scrollY);
    const refreshing = this.address === addressNow();
    this.address = addressNow();
    this.gallery.watcher.disconnect();
    document.body.classList.add("loading");
    try {
      const show = await this.prepare(this.address);
      if (!signal.aborted) show(refreshing);
    } catch (error) {
      if (!signal.aborted)
        this.browse(
          this.gallery.notice("This cannot be shown", /** @type {Error} */ (error).message),
        );
    }
    if (!signal.aborted) document.body.classList.remove("loading");
  }

  /**
   * Loads what an address needs, and returns the function that shows it.
   * @param {string} address @returns {Promise<(refreshing: boolean) => void>}
   */
  async prepare(address) {
    const { catalogue, gallery, parts } = this;
    const [, kind, rest] = /^([^/]*)\/?(.*)$/s.exec(address);
    const { site } = catalogue;
    const entry = catalogue.find(address);
    if (entry) {
      const puzzle = await parts.playable(`puzzles/${entry.address}`);
      return () => {
        this.settleAt(entry.address);
        this.play(entry, puzzle);
      };
    }
    if (this.engineAccess && needsEngine(address))
      return this.engineAccess.prepare(address, this.visit.signal);
    if (kind === "lesson" && site?.lessons.some(({ id }) => id === rest)) {
      const puzzle = await parts.playable(`lessons/${rest}`);
      return () => this.teach(puzzle);
    }
    const printed = kind === "print" && site && catalogue.find(rest);
    if (printed) {
      const sheet = await parts.load(`sheets/${printed.address}`);
      const title = catalogue.nameOf(printed);
      return () => {
        this.settleAt(`print/${printed.address}`);
        this.browse(sheetScreen(title, printed, gallery.placeOf(printed), sheet));
      };
    }
    let screen = null;
    if (kind === "puzzles" || !address)
      screen = gallery.home(rest, this.lastPlayed, (text) => this.report(text));
    else if (kind === "board") screen = gallery.shelf(rest);
    else if (address === "course" && site) screen = gallery.course();
    else if (address === "tour" && catalogue.tour.length) screen = gallery.tour();
    if (!screen) throw new Error(absenceOf(address, catalogue.numbers));
    return (refreshing) => this.browse(screen, refreshing);
  }

  /**
   * Puts a puzzle's own address in the bar, so that a reload or a copied link gives the same.
   * @param {string} address
   */
  settleAt(address) {
    this.address = address;
    history.replaceState(null, "", `#${encodeURI(address)}`);
  }

  /** @param {string} text */
  async report(text) {
    await this.follow();
    const outcome = element("transfer-outcome");
    outcome?.replaceChildren(text);
    outcome?.scrollIntoView({ block: "nearest" });
  }

  /** @param {GalleryScreen} screen @param {boolean} [refreshing] */
  browse({ title, content }, refreshing) {
    this.playScreen.clear();
    document.title = title;
    document.body.classList.add("browsing");
    this.screen.replaceChildren(...content);
    if (!refreshing) this.screen.querySelector("h1").focus({ preventScroll: true });
    scrollTo(0, this.scrolls.get(this.address) ?? 0);
  }

  /** @param {string} title @param {string} back @param {string} label */
  leaveGallery(title, back, label) {
    document.title = title;
    document.body.classList.remove("browsing");
    Object.assign(element("up"), { hash: encodeURI(back), title: label });
    element("up").lastChild.textContent = label;
    element("board").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Entry} entry @param {Puzzle} puzzle */
  play(entry, puzzle) {
    const name = this.catalogue.nameOf(entry);
    this.leaveGallery(name, "puzzles", "Home");
    const following = this.catalogue.after(entry);
    const onward = following
      ? { label: "Next puzzle", run: () => goTo(following.address) }
      : { label: "All puzzles", run: () => goTo("puzzles") };
    const printing = { label: "Print", run: () => goTo(`print/${entry.address}`) };
    const more = { label: "More like this", run: () => goTo(this.gallery.placeOf(entry)) };
    const entries = [onward, ...(this.gallery.large ? [more] : [])];
    const { site } = this.catalogue;
    const extras = this.engineAccess?.extrasFor(entry, puzzle);
    if (site) entries.push(printing, ...sharingButtons(this.playScreen, name));
    entries.push(...(extras?.entries ?? []));
    this.playScreen.play({ ...puzzle, name }, [onward], entries, { tutor: extras?.tutor });
  }

  /** @param {Puzzle} puzzle */
  teach(puzzle) {
    const { lessons } = this.catalogue.site;
    const following = lessons[lessons.findIndex(({ id }) => id === puzzle.lesson.id) + 1];
    this.leaveGallery(puzzle.name, "course", "Course");
    const onward = following
      ? { label: "Next lesson", run: () => goTo(`lesson/${following.id}`) }
      : { label: "Play a puzzle", run: () => goTo("puzzles") };
    this.playScreen.teach(puzzle, new CardGuide(puzzle, onward));
  }
}
