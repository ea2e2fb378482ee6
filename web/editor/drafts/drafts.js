// Keeps the draft that is open: stores each change, follows other tabs, and loses no stroke.
import { parsedOrNull } from "../../storage/local.js";
import { saveToFile } from "./files.js";
import { showList } from "./list.js";
import { leaveRescue, rescues } from "./rescue.js";
import {
  allDrafts,
  continues,
  markDiscarded,
  news,
  newToken,
  storedDraft,
  toOpen,
  unwritten,
  writeDraft,
} from "./storage.js";

/** @typedef {import("./storage.js").Draft} Draft */
/**
 * What `PageStore.changes` returns.
 * @typedef {{name: string, opened: Draft, saved: Draft[], discarded: Draft[], working: boolean}} Changes
 */
/**
 * @typedef {object} Host The editor's screen.
 * @property {Pick<import("../../engine/client.js").Engine, "call">} engine
 * @property {AbortSignal} signal It aborts when the editor is left.
 * @property {(draft: Draft | null) => Promise<unknown>} open Starts the controller afresh.
 * @property {(event: any) => void} send
 * @property {() => object[]} toolEvents They give a fresh controller the present tool and settings.
 * @property {(text: string, buttons?: Button[]) => void} say
 */

const OPEN_KEY = "starbattle3d-open-draft";

/** Drafts that storage refused outlast the editor's screen, so the page as a whole guards them. */
let refused = false;
addEventListener("beforeunload", (event) => refused && unwritten.size && event.preventDefault());
addEventListener("pagehide", () => {
  for (const draft of unwritten.values())
    addEventListener("pageshow", leaveRescue({ draft, events: [] }), { once: true });
});

/**
 * The draft that this tab returns to, also after a reload. One that is blank is kept nowhere else.
 * @type {{place: string, blank?: Draft} | null}
 */
let openHere = null;
try {
  openHere = parsedOrNull(sessionStorage.getItem(OPEN_KEY));
} catch {
  // The newest draft opens instead.
}

export class Drafts {
  /** @type {{mark: number, event: object, repeated?: boolean}[]} What `current` does not yet show. */
  #journal = [];
  #marks = 0;
  /** @type {(() => void)[]} */
  #waiting = [];
  #working = false;
  #opening = false;
  #warned = false;
  /** The revision from another tab that was last tried. */
  #followed = "";

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    /** @type {Draft} The open draft, as the engine last handed it over. */
    this.current = null;
    /** The name that it is stored under. */
    this.place = "";
    const { signal } = host;
    const follow = () => this.#follow();
    news.addEventListener("message", follow, { signal });
    for (const type of ["visibilitychange", "pageshow", "focus"])
      addEventListener(type, follow, { signal });
    const hide = () => addEventListener("pageshow", this.#rescue(), { once: true });
    addEventListener("pagehide", hide, { signal });
    signal.addEventListener("abort", () => this.#rescue());
  }

  /**
   * Opens a copy of a link's puzzle if `address` is `p=DATA`, or else the last draft.
   * @param {string} address
   */
  async start(address) {
    const left = rescues();
    for (const { draft, forget } of left.filter(({ events }) => !events.length))
      await this.#write(draft).then(forget);
    if (address.startsWith("p=")) {
      const { engine, signal } = this.host;
      const made = await engine.call("draft_from_link", { data: address.slice(2) }, { signal });
      // A reload must not make a second copy.
      history.replaceState(null, "", "#edit");
      await this.add(made.draft);
      // The puzzle may be half played, so its answer waits until it is asked for.
      return this.host.send({ type: "Commanded", command: "show_solution" });
    }
    const cutShort = left.find(({ events }) => events.length);
    const place = cutShort
      ? ((await this.#write(cutShort.draft)) ?? cutShort.draft.name)
      : openHere?.place;
    const kept = (await allDrafts()).filter((draft) => !draft.discarded);
    try {
      await this.open(
        kept.find(({ name }) => name === place) ?? openHere?.blank ?? kept[0] ?? null,
      );
      // Of two tabs that start together, only one takes the events.
      if (cutShort?.forget()) this.#repeat(cutShort.events);
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name === "AbortError") throw error;
      await this.open(null);
      cutShort?.forget();
      const list = { label: "Drafts", run: () => this.showList() };
      this.host.say(`Your last draft is kept, but cannot be opened. ${message}`, [list]);
    }
  }

  /** Null opens a blank draft. If it rejects, the open draft stays. @param {Draft | null} draft */
  async open(draft) {
    await this.settled();
    this.#opening = true;
    try {
      await this.host.open(draft);
    } finally {
      this.#opening = false;
    }
  }

  /** Stores and opens a draft that the engine has just made. @param {Draft} made */
  async add(made) {
    const draft = { ...made, writer: newToken() };
    const written = this.#write(draft);
    await Promise.all([written, this.open(draft)]);
  }

  /** Goes on in a new worker from where the last one was ended. */
  async reopen() {
    const { place } = this;
    await this.#goOnIn(this.current);
    if (place !== this.place) this.#setPlace(place);
  }

  /** Opens a draft with the same tool, and applies the unsaved events to it. @param {Draft} draft */
  async #goOnIn(draft) {
    const tool = this.host.toolEvents();
    this.#opening = true;
    try {
      // An event that comes meanwhile would overtake the others, and opening again withdraws it.
      for (let marks = -1; marks !== this.#marks; ) {
        marks = this.#marks;
        await this.host.open(draft);
      }
    } finally {
      this.#opening = false;
    }
    const events = this.#unsaved;
    this.#journal = [];
    this.#repeat([...tool, ...events]);
  }

  /** An event gets only one more try, in case it is what ended the worker. @param {object[]} events */
  #repeat(events) {
    const before = this.#marks;
    for (const event of events) this.host.send(event);
    for (const entry of this.#journal) entry.repeated ||= entry.mark > before;
  }

  /** Takes each event before the engine does, and returns its mark. @param {{type: string}} event */
  note(event) {
    if (event.type !== "Pointed") this.#journal.push({ mark: ++this.#marks, event });
    return this.#marks;
  }

  /**
   * Takes each answer of the engine, with the mark of the last event that it has had.
   * @param {Changes | null} changes @param {number} [mark]
   */
  keep(changes, mark = 0) {
    if (!changes || this.host.signal.aborted) return;
    this.#journal = this.#journal.filter((entry) => entry.mark > mark);
    this.#working = changes.working;
    const open = changes.opened ?? changes.saved.find(({ name }) => name === changes.name);
    if (open) {
      if (changes.opened || open.name !== this.current.name) this.#setPlace(open.name, open);
      this.current = open;
    }
    for (const draft of changes.saved) this.#write(draft);
    for (const draft of changes.discarded)
      markDiscarded(draft.name, true, (stored) => continues(draft, stored)).catch(() => {});
    if (this.#journal.length) return;
    for (const resume of this.#waiting.splice(0)) resume();
  }

  /** Resolves to the open draft once it has every stroke that has been made. */
  async settled() {
    if (this.#journal.length) await new Promise((resume) => this.#waiting.push(() => resume(0)));
    return this.current;
  }

  /** Tries again to store the drafts that were refused. Each that is taken brings on the next. */
  async writeRefused() {
    const [first] = unwritten.values();
    if (refused && first) await this.#write(first);
  }

  showList() {
    return showList(this);
  }

  /** @param {string} place @param {Draft} [opened] */
  #setPlace(place, opened) {
    // A tab that is duplicated gets this too, and must not pass for the same writer.
    const blank = opened && !opened.base ? { ...opened, writer: "" } : undefined;
    this.place = place;
    openHere = { place, blank };
    try {
      sessionStorage.setItem(OPEN_KEY, JSON.stringify(openHere));
    } catch {
      // The newest draft opens instead.
    }
  }

  get #unsaved() {
    return this.#journal.filter(({ repeated }) => !repeated).map(({ event }) => event);
  }

  #rescue() {
    if (!this.#unsaved.length || !this.current) return () => {};
    const events = [...this.host.toolEvents(), ...this.#unsaved, { type: "PenLifted" }];
    return leaveRescue({ draft: this.current, events });
  }

  /** Resolves to the name that it is stored under, if it is. @param {Draft} draft */
  async #write(draft) {
    let place;
    try {
      place = await writeDraft(draft);
    } catch (error) {
      if (!this.#warned) this.#warn(/** @type {Error} */ (error).message);
      refused = this.#warned = true;
      return null;
    }
    const { name, writer } = this.current ?? {};
    if (draft.name === name && draft.writer === writer) {
      if (place !== this.place && place !== name) this.#sayBothAreKept();
      this.#setPlace(place);
    }
    if (refused && !unwritten.size) {
      if (this.#warned) this.host.say("Your drafts are being kept again.");
      refused = this.#warned = false;
    } else await this.writeRefused();
    return place;
  }

  /** @param {string} trouble */
  #warn(trouble) {
    const save = async () => this.host.say(await saveToFile(this.host, await this.settled()));
    const text = `${trouble} Your draft is not being kept, so save it before you close the page.`;
    this.host.say(text, [{ label: "Save to a file", run: save }]);
  }

  #sayBothAreKept() {
    this.host.say("Another tab changed this draft at the same time. Both versions are kept.", [
      { label: "Drafts", run: () => this.showList() },
    ]);
  }

  /** Nothing here would be lost by opening the draft afresh. */
  get #idle() {
    const busy = this.#journal.length || this.#working || this.#opening;
    const waiting = [...unwritten.values()].some(({ writer }) => writer === this.current?.writer);
    return this.current && !busy && !waiting && !document.hidden && !this.host.signal.aborted;
  }

  async #follow() {
    const { current, host } = this;
    if (!this.#idle) return;
    /** @type {import("./storage.js").StoredDraft} */
    const stored = await storedDraft(this.place).catch(/** @returns {null} */ () => null);
    if (!stored || continues(current, stored) || stored.revision === this.#followed) return;
    if (!this.#idle || current !== this.current) return;
    this.#followed = stored.revision;
    try {
      await this.#goOnIn(toOpen(stored));
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name !== "AbortError") host.say(`Another tab changed this draft. ${message}`);
      return;
    }
    await this.settled();
    this.#follow();
  }
}
