// Progress in the browser's local storage, which all tabs share, and in a file.
// The first release had another key, which is read only until a move is saved under today's.
import { readNote } from "../play/notes.js";
import { parsedOrNull, storedText } from "./local.js";
import { asRecord, mergedRecord, RECORD_VERSION } from "./records.js";

/** @param {string} identity */
const firstKey = (identity) => `starbattle3d:${identity}`;
/** @param {string} identity */
const progressKey = (identity) => `starbattle3d:progress:${identity}`;
const PROGRESS_KEYS = /^starbattle3d:(?:progress:)?([0-9a-f]{8,})$/;
const PROGRESS_FORMAT = "starbattle3d-browser-progress";
export const MOST_PROGRESS_BYTES = 20_000_000;

// Records that the browser refused, each with the stored text that it was meant to replace.
/** @type {Map<string, {record: PlayRecord, text: string | null, cause?: string}>} */
const refusedRecords = new Map();
let askedToPersist = false;

/** @param {string} identity */
function storedFor(identity) {
  const text = storedText(progressKey(identity));
  const stored = parsedOrNull(text);
  const own = asRecord(stored);
  // Progress that a newer version of the page stored must be neither read nor replaced.
  const barred = stored?.version > RECORD_VERSION;
  // A puzzle that was only looked at has a record for its clock, which must not hide older moves.
  const played = own?.history.length || own?.solves.length;
  const first = played ? null : asRecord(parsedOrNull(storedText(firstKey(identity))));
  let record = barred ? null : (first ?? own);
  const refused = refusedRecords.get(identity);
  if (refused)
    record =
      record && text !== refused.text ? mergedRecord(refused.record, record) : refused.record;
  return { record, barred, damaged: own || barred ? null : text };
}

/** @param {string} identity @param {PlayRecord} record @param {{damaged?: string | null}} stored */
function storeFor(identity, record, { damaged }) {
  if (damaged) localStorage.setItem(`starbattle3d:damaged:${identity}`, damaged);
  localStorage.setItem(progressKey(identity), JSON.stringify(record));
  // Unless it is asked not to, a browser may delete what a site has stored. Asking may bring up a
  // question, so it waits for a move.
  if (askedToPersist || !record.history.length) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

function storedIdentities() {
  try {
    return Object.keys(localStorage)
      .map((key) => PROGRESS_KEYS.exec(key)?.[1])
      .filter(Boolean);
  } catch {
    return [];
  }
}

/**
 * How far a puzzle has been played, or null if not at all. `completion` is "begun", "solved", or
 * "helped" if every solve took hints. `best` is the best time without hints, or null. Version 1
 * does not say whether its position is solved, so that shows once the puzzle is opened.
 * @param {string} identity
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
  const identities = [...storedIdentities(), ...refusedRecords.keys()];
  const records = identities.sort().map((identity) => [identity, storedFor(identity).record]);
  const puzzles = Object.fromEntries(records.filter(([, record]) => record));
  return JSON.stringify({ format: PROGRESS_FORMAT, version: RECORD_VERSION, puzzles });
}

/**
 * Merges such a file into what is stored. Returns the `count` of its puzzles, and how many of them
 * are `disputed`, so that the player has to choose. If it throws, nothing has changed, and the
 * error's message is for the player. Afterwards call `catchUp`.
 * @param {string} text
 */
export function importProgress(text) {
  /** @param {string} reason */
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
  for (const { identity } of merges) refusedRecords.delete(identity);
  const disputed = merges.filter(({ merged }) => merged.rivals.length).length;
  return { count: merges.length, disputed };
}

/** One puzzle's progress, as one tab sees it. */
export class Progress {
  /** @param {PuzzleRecord} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.identity = puzzle.identity;
    /** @type {Partial<ReturnType<typeof storedFor>>} */
    this.stored = {};
    /** @type {string | null | undefined} The stored text that this tab last read or wrote. */
    this.seen = undefined;
  }

  get text() {
    return storedText(progressKey(this.identity));
  }

  /** Returns the stored progress if it is valid and this tab has not yet read or written it. */
  news() {
    const { text } = this;
    if (text === this.seen) return null;
    this.seen = text;
    this.stored = storedFor(this.identity);
    const { record } = this.stored;
    return record && this.fitted(record);
  }

  /**
   * A file is merged without its puzzles, so a move may name what this puzzle does not have.
   * @param {PlayRecord} record @returns {PlayRecord}
   */
  fitted(record) {
    const playable = new Set(this.puzzle.playable);
    /** @param {number | string} thing */
    const fits = (thing) =>
      typeof thing === "string"
        ? readNote(thing).cells.every((cell) => cell < this.puzzle.size)
        : playable.has(thing);
    /** @param {Move} move */
    const fittedMove = (move) =>
      move
        .slice(0, 6)
        .map((field, i) =>
          i === 3 ? field : /** @type {(number | string)[]} */ (field).filter(fits),
        );
    const history = /** @type {Move[]} */ (record.history.map(fittedMove));
    return { ...record, history, rivals: record.rivals.map((rival) => this.fitted(rival)) };
  }

  /** Why the browser is not keeping this puzzle's progress, or else nothing. */
  get trouble() {
    if (this.stored.barred) return "This browser has progress from a newer version of the page.";
    return refusedRecords.get(this.identity)?.cause;
  }

  /** @param {PlayRecord} record */
  write(record) {
    const { identity, text } = this;
    /** @param {string} [cause] */
    const refuse = (cause) =>
      refusedRecords.set(identity, { record: structuredClone(record), text, cause });
    if (this.stored.barred) return refuse();
    try {
      storeFor(identity, record, this.stored);
      refusedRecords.delete(identity);
      this.seen = this.text;
    } catch (error) {
      refuse(
        /** @type {Error} */ (error).name === "QuotaExceededError"
          ? "This browser's storage is full."
          : "This browser gives the page no storage.",
      );
    }
  }
}
