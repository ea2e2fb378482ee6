// The player's choices, which all puzzles share. Without storage, they last for this visit.
import { parsedOrNull, storedText, storeText } from "./local.js";

const OPTIONS_KEY = "starbattle3d-options";

export class Options {
  constructor() {
    // Every option is stored whenever one is, so a new default reaches only a new player.
    this.automatic = true;
    this.oneButton = matchMedia("(pointer: coarse)").matches;
    this.lessMotion = false;
    this.showClock = true;
    this.conflicts = true;
    this.followOn = true;
    /** @type {string[]} The games whose rules have been shown. */
    this.greeted = [];
    this.recall();
  }

  /** A damaged option stays as it is. */
  recall() {
    const stored = parsedOrNull(storedText(OPTIONS_KEY));
    for (const [name, usual] of Object.entries(this))
      if (stored?.[name]?.constructor === usual.constructor)
        Object.assign(this, { [name]: stored[name] });
  }

  /** @template {keyof Options} Name @param {Name} name @param {Options[Name]} value */
  set(name, value) {
    this.recall();
    Object.assign(this, { [name]: value });
    storeText(OPTIONS_KEY, JSON.stringify(this));
  }
}
