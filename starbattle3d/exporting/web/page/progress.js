// Progress in the browser's local storage, which all tabs share, and in a file.
// Pages that know only version 1 overwrite whatever is under their key, so later versions have a
// key of their own. What such a page stored is read, and never changed.
import { readNote } from "./notes.js";
import { asRecord, mergedRecord, RECORD_VERSION } from "./records.js";

const firstKey = (identity) => `starbattle3d:${identity}`;
const progressKey = (identity) => `starbattle3d:progress:${identity}`;
const PROGRESS_KEYS = /^starbattle3d:(?:progress:)?([0-9a-f]{8,})$/;
const PROGRESS_FORMAT = "starbattle3d-browser-progress";
export const MOST_PROGRESS_BYTES = 20_000_000;

function parsedOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A browser may refuse a page its storage. */
export function storedText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function checksum(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  return sum;
}

/** `absorbed` stands for the version 1 moves that the record has taken in. */
function storedFor(identity) {
  const text = storedText(progressKey(identity));
  const stored = parsedOrNull(text);
  const [own, first] = [stored, parsedOrNull(storedText(firstKey(identity)))].map(asRecord);
  const absorbed = first ? checksum(JSON.stringify([first.history, first.made])) : undefined;
  const isNews = first && absorbed !== stored?.absorbed;
  // Progress that a newer version of the page stored must be neither read nor replaced.
  const barred = stored?.version > RECORD_VERSION;
  const record = barred ? null : own && isNews ? mergedRecord(own, first) : (own ?? first);
  return { record, absorbed, barred, damaged: own || barred ? null : text };
}

function storeFor(identity, record, { absorbed, damaged }) {
  if (damaged) localStorage.setItem(`starbattle3d:damaged:${identity}`, damaged);
  localStorage.setItem(progressKey(identity), JSON.stringify({ ...record, absorbed }));
}

/**
 * How far a puzzle has been played, or null if not at all. `completion` is "begun", "solved", or
 * "helped" if every solve took hints. `best` is the best time without hints, or null.
 * Version 1 does not say whether its position is solved, so that shows once the puzzle is opened.
 */
export function progressOf(identity) {
  const { record } = storedFor(identity);
  if (!record?.made && !record?.solves.length) return null;
  const { solves, seconds, played } = record;
  const times = solves.filter((solve) => !solve.hints).map((solve) => solve.seconds);
  const completion = times.length ? "solved" : solves.length ? "helped" : "begun";
  return { completion, best: times.length ? Math.min(...times) : null, solves, seconds, played };
}

/** Returns the text of a file that holds the progress of every puzzle. */
export function exportProgress() {
  const identities = Object.keys(localStorage).flatMap((key) => PROGRESS_KEYS.exec(key)?.[1] ?? []);
  const records = identities.sort().map((identity) => [identity, storedFor(identity).record]);
  const puzzles = Object.fromEntries(records.filter(([, record]) => record));
  return JSON.stringify({ format: PROGRESS_FORMAT, version: RECORD_VERSION, puzzles });
}

/**
 * Merges such a file into what is stored, and returns how many puzzles it holds. If it throws,
 * nothing has changed, and the error's message is for the player. Afterwards call `catchUp`.
 */
export function importProgress(text) {
  const refusal = (reason) => new Error(`${reason} Nothing was changed.`);
  if (text.length > MOST_PROGRESS_BYTES) throw refusal("This file is too large to be progress.");
  const file = parsedOrNull(text.trim());
  if (file?.format !== PROGRESS_FORMAT)
    throw refusal("This is not a whole file of progress that was saved from one of these pages.");
  if (file.version > RECORD_VERSION) throw refusal("This file needs a newer version of the page.");
  if (file.puzzles?.constructor !== Object) throw refusal("This file has no list of puzzles.");
  const merges = Object.entries(file.puzzles).map(([identity, given], index) => {
    const [record, stored] = [asRecord(given), storedFor(identity)];
    if (!record || PROGRESS_KEYS.exec(progressKey(identity))?.[1] !== identity)
      throw refusal(`The progress of puzzle ${index + 1} in this file is damaged.`);
    if (stored.barred) throw refusal("This browser has progress from a newer version of the page.");
    const merged = stored.record ? mergedRecord(stored.record, record) : record;
    return { identity, merged, stored, before: storedText(progressKey(identity)) };
  });
  const done = [];
  try {
    for (const merge of merges) {
      storeFor(merge.identity, merge.merged, merge.stored);
      done.unshift(merge);
    }
  } catch {
    for (const { identity, before } of done) {
      if (before === null) localStorage.removeItem(progressKey(identity));
      else localStorage.setItem(progressKey(identity), before);
    }
    throw refusal("This browser has no room for the progress, or does not keep any.");
  }
  return merges.length;
}

/** One puzzle's progress, as one tab sees it. */
export class Progress {
  constructor(puzzle) {
    Object.assign(this, { puzzle, identity: puzzle.identity, stored: {} });
  }

  get texts() {
    return [progressKey, firstKey].map((key) => storedText(key(this.identity))).join("\n");
  }

  /** Returns the stored progress if it is valid and this tab has not yet read or written it. */
  news() {
    const { texts } = this;
    if (texts === this.seen) return null;
    this.seen = texts;
    this.stored = storedFor(this.identity);
    const { record } = this.stored;
    return record && { ...record, history: record.history.map(this.fitting()) };
  }

  /** A file is merged without its puzzles, so a move may name what this puzzle does not have. */
  fitting() {
    const playable = new Set(this.puzzle.playable);
    const fits = (thing) =>
      typeof thing === "string"
        ? readNote(thing).cells.every((cell) => cell < this.puzzle.size)
        : playable.has(thing);
    return (move) => move.slice(0, 5).map((field, i) => (i === 3 ? field : field.filter(fits)));
  }

  get unsaved() {
    return Boolean(this.stored.barred || this.failed);
  }

  write({ history, made, seconds, hints, recorded, solves, played }) {
    if (this.stored.barred) return;
    const record = { history, made, seconds, hints, recorded, solves, played };
    try {
      storeFor(this.identity, { version: RECORD_VERSION, ...record }, this.stored);
      Object.assign(this, { seen: this.texts, failed: false });
    } catch {
      this.failed = true;
    }
  }
}
