// The little that a site with the engine needs before any of the engine's files is loaded.

import { Engine } from "../../engine/client.js";
import { reloadIfReplaced } from "../../offline/keeping.js";
import { Tutor } from "../../play/tutor.js";
import { goTo } from "../addresses.js";
import { anotherButton, editButton } from "./buttons.js";

export class EngineAccess {
  /** @param {import("../router.js").Router} router */
  constructor(router) {
    this.router = router;
    this.record = router.catalogue.site.engine;
    this.engine = new Engine(this.record);
    /** @type {import("./screens.js").EngineScreens} */
    this.screens = null;
    /** A text that is waiting to be read. */
    this.pasted = "";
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

  /** @param {string} link */
  tutorFor(link) {
    return new Tutor(this.engine, link);
  }

  /**
   * What the engine adds to one of the site's own puzzles.
   * @param {Entry} entry @param {Puzzle} puzzle
   */
  extrasFor({ shelf, level }, { link }) {
    const board = link ? `p=${link}` : shelf.address.split("/")[1];
    const entries = [anotherButton(shelf.game, board, () => level)];
    if (!link) return { entries, tutor: null };
    return { entries: [...entries, editButton(link)], tutor: this.tutorFor(link) };
  }

  /** @param {"screens" | "editor"} name */
  async bundle(name) {
    if (location.protocol === "file:")
      throw new Error("The engine needs a web server, and this page was opened from a folder.");
    try {
      return await import(new URL(this.record[name], location.href).href);
    } catch {
      await reloadIfReplaced();
      throw new Error("The engine could not be loaded. Check the connection, and reload the page.");
    }
  }

  /** @param {string} address @param {AbortSignal} signal */
  async prepare(address, signal) {
    const { EngineScreens } = await this.bundle("screens");
    signal.throwIfAborted();
    this.screens ??= new EngineScreens(this);
    return this.screens.prepare(address, signal);
  }
}
