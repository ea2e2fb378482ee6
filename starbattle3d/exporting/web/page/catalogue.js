// The puzzles of a set or a site, as catalogue.py lists them, and how far each has been played.
import { Play } from "./play.js";
import { progressOf } from "./progress.js";

// Python's number for 1 January 1970, where the first day of the year 1 is 1.
const FIRST_UNIX_DAY = 719_163;
const MILLISECONDS_A_DAY = 86_400_000;

/** "solved", "helped" (solved, but only with hints), "begun" or "new". */
export const completionOf = (entry) => progressOf(entry.identity)?.completion ?? "new";
export const isDone = (entry) => ["solved", "helped"].includes(completionOf(entry));

export class Catalogue {
  constructor(record) {
    Object.assign(this, record);
    for (const shelf of this.shelves) shelf.puzzles = [];
    for (const entry of this.puzzles) {
      entry.shelf = this.shelves[entry.shelf];
      entry.shelf.puzzles.push(entry);
    }
  }

  /** An address is a puzzle's id, or its place in the set. */
  find(address) {
    const byPlace = /^\d+$/.test(address) ? this.puzzles[address - 1] : undefined;
    return this.puzzles.find((entry) => entry.address === address) ?? byPlace;
  }

  /** Progress of version 1 does not say whether it is solved. A `Play` finds out, and stores it. */
  async judgeOldProgress(parts) {
    const isOld = (progress) => progress?.completion === "begun" && !progress.played;
    const old = this.puzzles.filter((entry) => isOld(progressOf(entry.identity)));
    await Promise.allSettled(
      old.map(async ({ address }) => new Play(await parts.load(`puzzles/${address}`))),
    );
  }

  nameOf(entry) {
    return `${entry.number}. ${entry.title || entry.shelf.title}`;
  }

  /** The next puzzle that is not solved, round the end of the list if need be. */
  after(entry) {
    const place = this.puzzles.indexOf(entry);
    const others = [...this.puzzles.slice(place + 1), ...this.puzzles.slice(0, place)];
    return others.find((other) => !isDone(other));
  }

  /** As session/daily.py, by the calendar of the place where the player is. */
  ofTheDay(date) {
    const { rota } = this.site;
    const midnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
    const day = midnight / MILLISECONDS_A_DAY + FIRST_UNIX_DAY;
    const shelf = rota[day % rota.length];
    return this.find(shelf[Math.floor(day / rota.length) % shelf.length]);
  }
}
