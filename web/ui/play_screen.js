// Where a puzzle or a lesson is played: the player, its clock, and the keeping of its place.

import { listen } from "../input/gestures.js";
import { listenToKeys } from "../input/keys.js";
import { moveBookmark, readBookmark } from "../storage/bookmark.js";
import { progressCommands, SAVE_PROGRESS } from "../storage/progress_file.js";
import { element } from "./buttons.js";
import { bindButtons, closeMenu } from "./menu.js";
import { Player } from "./player.js";

export class PlayScreen {
  /** @param {CommandTable} table */
  constructor(table) {
    this.table = table;
    this.inUse = false;
  }

  /**
   * `actions` are offered on success, and `entries` in the menu. Each is a list of {label, run}.
   * @param {Puzzle} puzzle @param {Button[]} actions @param {Button[]} entries
   * @param {OpenOptions} options
   */
  play(puzzle, actions = [], entries = [], options = {}) {
    const { identity, view } = readBookmark();
    this.open(puzzle, null, actions, entries, options);
    if (identity === puzzle.identity) this.player.view.restore(view);
    this.keep();
  }

  /** @param {Puzzle} puzzle @param {Guide} guide */
  teach(puzzle, guide) {
    this.open(puzzle, guide, [], []);
  }

  /** Puts the puzzle away, which stops its clock. */
  clear() {
    this.keep();
    if (this.inUse) closeMenu();
    this.player?.dropQuestion();
    this.inUse = false;
  }

  /**
   * @param {Puzzle} puzzle @param {Guide} guide @param {Button[]} actions @param {Button[]} entries
   * @param {OpenOptions} [options]
   */
  open(puzzle, guide, actions, entries, options) {
    this.clear();
    // The gallery needs no WebGL, so the player is made only when it is first wanted.
    if (!this.player) this.setUp();
    const { player } = this;
    /** @param {string} text */
    const report = (text) => {
      player.catchUp();
      player.explain({ pages: [{ title: "Progress", text }] });
    };
    player.successActions = () => [...actions, ...(player.play.unsaved ? [SAVE_PROGRESS] : [])];
    player.menuEntries = () => [...entries, ...progressCommands(report)];
    element("play").classList.toggle("teaching", Boolean(guide));
    player.open(puzzle, guide, options);
    this.inUse = true;
  }

  keep() {
    const { player } = this;
    if (!this.inUse || !player.play.progress) return;
    player.catchUp();
    if (player.play.running) player.play.save();
    moveBookmark({ identity: player.puzzle.identity, view: player.view.state });
  }

  setUp() {
    const canvas = document.querySelector("canvas");
    const player = new Player(canvas, this.table);
    // The player is exposed for tests and for the browser's console.
    this.player = player;
    Object.assign(window, { player });
    listen(canvas, player);
    listenToKeys(player);
    bindButtons(player);
    addEventListener("pagehide", () => this.keep());
    document.addEventListener("visibilitychange", () => document.hidden && this.keep());
    // A page that comes back from the browser's cache has missed the storage events.
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, () => this.inUse && player.catchUp());
    let last = performance.now();
    setInterval(() => {
      const now = performance.now();
      // A long gap means that the computer slept, so it counts as two seconds at most.
      if (this.inUse && !document.hidden) player.tick(Math.min(2, (now - last) / 1000));
      last = now;
    }, 250);
  }
}
