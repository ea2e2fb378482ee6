// The player's choices, which all puzzles share.
import { storedText } from "./progress.js";

const OPTIONS_KEY = "starbattle3d-options";

export class Options {
  /** `greeted` lists the games whose rules have been shown. */
  constructor() {
    Object.assign(this, { automatic: false, conflicts: true, greeted: [] });
    this.recall();
  }

  recall() {
    try {
      const stored = JSON.parse(storedText(OPTIONS_KEY));
      for (const [name, usual] of Object.entries(this))
        if (stored?.[name]?.constructor === usual.constructor) this[name] = stored[name];
    } catch {
      // Damaged options leave the usual ones in force.
    }
  }

  set(name, value) {
    this.recall();
    this[name] = value;
    try {
      localStorage.setItem(OPTIONS_KEY, JSON.stringify(this));
    } catch {
      // Without storage, the choice lasts for this visit.
    }
  }
}
