// The puzzles of a set or a site, as catalogue.py lists them, and how far each has been played.

import { Play } from "../play/game.js";
import { Progress, progressOf } from "../storage/progress.js";
import { entryAt } from "./addresses.js";

// Python's number for 1 January 1970, where the first day of the year 1 is 1.
const FIRST_UNIX_DAY = 719_163;
const MILLISECONDS_A_DAY = 86_400_000;

/**
 * "solved", "helped" (solved, but only with hints), "begun" or "new".
 * @param {{identity: string}} entry
 */
export const completionOf = (entry) => progressOf(entry.identity)?.completion ?? "new";
/** @param {Entry} entry */
export const isDone = (entry) => ["solved", "helped"].includes(completionOf(entry));

/**
 * As `_lot` in session/daily.py.
 * @param {Entry} entry @param {number} day
 */
function dailyLot({ identity }, day) {
  let lot = Number.parseInt(identity.slice(0, 8), 16) ^ day;
  for (let round = 0; round < 3; round++) lot = Math.imul(lot ^ (lot >>> 16), 0x45d9f3b);
  return lot >>> 0;
}

/** @param {Date} date */
const midnightOf = (date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());

export class Catalogue {
  /** @param {CatalogueRecord} record */
  constructor(record) {
    this.title = record.title;
    this.games = record.games;
    this.families = record.families;
    this.levels = record.levels;
    this.numbers = record.numbers;
    this.site = record.site;
    const shelves = record.shelves.map((shelf) => ({
      ...shelf,
      puzzles: /** @type {Entry[]} */ ([]),
    }));
    /** @type {Entry[]} A retired puzzle is not listed, but its address still opens it. */
    this.entries = record.puzzles.map((entry) => ({ ...entry, shelf: shelves[entry.shelf] }));
    this.puzzles = this.entries.filter((entry) => !entry.retired);
    for (const entry of this.puzzles) entry.shelf.puzzles.push(entry);
    this.tour = (record.site?.tour ?? []).map((place) => this.entries[place]);
    /** @type {Shelf[]} */
    this.shelves = shelves.filter((shelf) => shelf.puzzles.length);
  }

  /** @param {string} address */
  find(address) {
    if (this.site && address === "today") return this.ofTheDay(new Date());
    return entryAt(address, this.entries, this.numbers);
  }

  /**
   * Progress of version 1 does not say whether it is solved. A `Play` finds out, and stores it.
   * @param {import("../data/parts.js").Parts} parts
   */
  async judgeOldProgress(parts) {
    /** @param {ReturnType<typeof progressOf>} progress */
    const isOld = (progress) => progress?.completion === "begun" && !progress.played;
    const old = this.puzzles.filter((entry) => isOld(progressOf(entry.identity)));
    await Promise.allSettled(
      old.map(async ({ address }) => {
        const puzzle = await parts.playable(`puzzles/${address}`);
        return new Play(puzzle, { progress: new Progress(puzzle) });
      }),
    );
  }

  /** @param {Entry} entry */
  nameOf(entry) {
    return `${this.tour.indexOf(entry) + 1 || entry.number}. ${entry.title || entry.shelf.title}`;
  }

  /**
   * The next puzzle that is not solved, round the end of the list if need be. The Tour keeps its
   * order, and has an end.
   * @param {Entry} entry
   */
  after(entry) {
    if (this.tour.includes(entry)) return this.tour[this.tour.indexOf(entry) + 1];
    const place = this.puzzles.indexOf(entry);
    const onward = [...this.puzzles.slice(place + 1), ...this.puzzles];
    return onward.find((other) => other.address !== entry.address && !isDone(other));
  }

  /**
   * How many days in a row have a solve of one of these puzzles. Today's may still be to come.
   * @param {Date} today
   */
  streak(today) {
    const solves = this.entries.flatMap(({ identity }) => progressOf(identity)?.solves ?? []);
    const solvedOn = new Set(solves.map(({ day }) => Date.parse(day)));
    /** @param {number} daysAgo */
    const kept = (daysAgo) => solvedOn.has(midnightOf(today) - daysAgo * MILLISECONDS_A_DAY);
    const start = kept(0) ? 0 : 1;
    let days = 0;
    while (kept(start + days)) days++;
    return days;
  }

  /**
   * As session/daily.py, by the calendar of the place where the player is.
   * @param {Date} date
   */
  ofTheDay(date) {
    const { rota } = this.site;
    const day = midnightOf(date) / MILLISECONDS_A_DAY + FIRST_UNIX_DAY;
    const candidates = rota[day % rota.length].map((place) => this.entries[place]);
    return candidates.reduce((best, next) =>
      dailyLot(next, day) > dailyLot(best, day) ? next : best,
    );
  }
}
