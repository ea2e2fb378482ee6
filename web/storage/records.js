// The stored record of one puzzle's play: its versions, and how two records become one.
import { isNote } from "../play/notes.js";

export const RECORD_VERSION = 2;

/** @returns {PlayRecord} */
export const emptyRecord = () => ({
  version: RECORD_VERSION,
  history: [],
  made: 0,
  seconds: 0,
  hints: 0,
  recorded: false,
  solves: [],
  played: 0,
  rivals: [],
});

/** @returns {State} */
export const emptyState = () => [new Set(), new Set(), new Set()];

/** @param {number} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @param {number} value */
const isTime = (value) => Number.isFinite(value) && value >= 0;
/** @template Item @param {Item[]} list @param {(item: Item) => boolean} test */
const isListOf = (list, test) => Array.isArray(list) && list.every(test);
/** @param {Attempt} attempt */
const isAttempt = (attempt) =>
  isTime(attempt[0]) && isCount(attempt[1]) && typeof attempt[2] === "boolean";
/** @param {Solve} solve */
const isSolve = (solve) =>
  isTime(solve?.seconds) && isCount(solve.hints) && typeof solve.day === "string";

/** @param {Move} move */
function isMove(move) {
  if (!Array.isArray(move)) return false;
  const [placed, crossed, byHand = [], other = null, notes = [], forced = []] = move;
  const spotsFit = [placed, crossed, byHand, forced].every((spots) => isListOf(spots, isCount));
  return spotsFit && (other === null || isAttempt(other)) && isListOf(notes, isNote);
}

/**
 * Version 1 kept no solves, but a move that starts a new attempt tells of one.
 * @param {{history: unknown[][], made: number, seconds: number}} stored @returns {PlayRecord}
 */
function fromVersion1({ history, made, seconds }) {
  const moves = history.map(
    (move, index) =>
      /** @type {Move} */ (
        move?.length > 3 ? [...move.slice(0, 3), [move[3], 0, index < made]] : move
      ),
  );
  const solves = moves
    .filter((move) => move?.[3]?.[2])
    .map((move) => ({ seconds: move[3][0], hints: 0, day: "" }));
  return { ...emptyRecord(), history: moves, made, seconds, solves };
}

/**
 * Returns what was stored as a record of today's version, or null if it is none.
 * @param {PlayRecord | null} stored @returns {PlayRecord | null}
 */
export function asRecord(stored) {
  if (!Array.isArray(stored?.history)) return null;
  const record = stored.version === 1 ? fromVersion1(stored) : stored;
  const { version, history, made, seconds, hints, recorded, solves, played } = record;
  const sound =
    version === RECORD_VERSION &&
    history.every(isMove) &&
    isCount(made) &&
    made <= history.length &&
    isAttempt([seconds, hints, recorded]) &&
    isListOf(solves, isSolve) &&
    isTime(played);
  const rivals = Array.isArray(record.rivals) ? record.rivals.map(asRecord) : [];
  return sound && rivals.every(Boolean)
    ? { version, history, made, seconds, hints, recorded, solves, played, rivals }
    : null;
}

/** @template Thing @param {Set<Thing>} set @param {Iterable<Thing>} things */
export function flipAll(set, things) {
  for (const thing of things) if (!set.delete(thing)) set.add(thing);
}

/**
 * Makes a move, or takes it back, in the sets [placed, crossed, notes].
 * @param {State} state @param {Move} move
 */
export function flipMove(state, [placed, crossed, , , notes = []]) {
  flipAll(state[0], placed);
  flipAll(state[1], crossed);
  flipAll(state[2], notes);
}

/**
 * The `latest` keep their places at the end, since the last solve is the present attempt's.
 * @param {Solve[]} others @param {Solve[]} latest
 */
export function allSolves(others, latest) {
  /** @param {Solve} solve */
  const nameOf = ({ seconds, hints, day }) => `${seconds} ${hints} ${day}`;
  const known = new Set(latest.map(nameOf));
  return [...others.filter((solve) => !known.has(nameOf(solve))), ...latest];
}

/**
 * Yields the sets [placed, crossed, notes] from the empty board on. They are changed in place.
 * @param {PlayRecord} record
 */
function* statesOf({ history, made }) {
  const state = emptyState();
  yield state;
  for (const move of history.slice(0, made)) {
    flipMove(state, move);
    yield state;
  }
}

/** @param {PlayRecord} record */
const stateOf = (record) => [...statesOf(record)].at(-1);
/** @param {Set<unknown>[]} whole @param {Set<unknown>[]} part */
const holdsAll = (whole, part) =>
  part.every(
    (things, i) =>
      things.size <= whole[i].size && [...things].every((thing) => whole[i].has(thing)),
  );

/** @param {PlayRecord} record @param {State} wanted */
function hasBeenAt(record, wanted) {
  for (const state of statesOf(record))
    if ([0, 1].every((i) => state[i].size === wanted[i].size) && holdsAll(state, wanted))
      return true;
  return false;
}

/**
 * As session/play/other_progress.py: the record that continues the other one, if either does.
 * @param {PlayRecord} own @param {PlayRecord} other
 */
function furtherRecord(own, other) {
  const both = [own, other];
  const states = both.map(stateOf);
  const passed = both.filter((record, i) => hasBeenAt(record, states[1 - i]));
  if (passed.length === 2) return other.made > own.made ? other : own;
  return passed[0] ?? both.find((_, i) => holdsAll(states[i], states[1 - i]));
}

/**
 * As `Play.adopt`: goes on from another record. Undo leads back through it into the own one.
 * @param {PlayRecord} own @param {PlayRecord} other @returns {PlayRecord}
 */
export function adoptedRecord(own, other) {
  const moves = own.history.slice(0, own.made);
  const shared = JSON.stringify(other.history.slice(0, own.made)) === JSON.stringify(moves);
  const [placed, crossed, notes] = stateOf(own);
  /** @type {Move[]} */
  const earlier = shared ? [] : [...moves, [[...placed], [...crossed], [], null, [...notes]]];
  // Hints and time that were spent on an unfinished attempt count in whichever goes on.
  /** @param {"seconds" | "hints"} field */
  const most = (field) => Math.max(other[field], own.recorded ? 0 : own[field]);
  return {
    ...own,
    history: [...earlier, ...other.history],
    made: earlier.length + other.made,
    seconds: most("seconds"),
    hints: most("hints"),
    recorded: other.recorded,
    solves: allSolves(own.solves, other.solves),
    played: Math.max(own.played, other.played),
  };
}

/**
 * Returns one record with the solves of both. It stands where the further one does. If the two went
 * different ways, it stands where the own one does, and has the other among its `rivals`.
 * @param {PlayRecord} own @param {PlayRecord} other
 */
export function mergedRecord(own, other) {
  let merged = { ...own, solves: allSolves(other.solves, own.solves) };
  for (const each of [{ ...other, rivals: [] }, ...other.rivals]) {
    const winner = furtherRecord(merged, each);
    if (winner === each) merged = adoptedRecord(merged, each);
    else if (!winner && !merged.rivals.some((rival) => furtherRecord(rival, each) === rival))
      merged.rivals = [...merged.rivals.filter((rival) => !furtherRecord(rival, each)), each];
  }
  const rivals = merged.rivals.filter((rival) => furtherRecord(merged, rival) !== merged);
  return { ...merged, rivals };
}
