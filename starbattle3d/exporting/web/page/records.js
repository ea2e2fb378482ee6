// The stored record of one puzzle's play: its versions, and how two records become one.
// A move is [placed, crossed, byHand, other, notes], as session/play.py's Change, and may end after
// any but the first field. If it starts a new attempt, `other` is [seconds, hints, recorded] of
// whichever attempt is not being played.
import { isNote } from "./notes.js";

export const RECORD_VERSION = 2;

export const emptyRecord = () => ({
  version: RECORD_VERSION,
  history: [],
  made: 0,
  seconds: 0,
  hints: 0,
  // Whether this attempt is among the solves, each of which is {seconds, hints, day}.
  recorded: false,
  solves: [],
  // When the last move was made, in milliseconds since 1970.
  played: 0,
});

const isCount = (value) => Number.isInteger(value) && value >= 0;
const isTime = (value) => Number.isFinite(value) && value >= 0;
const isListOf = (list, test) => Array.isArray(list) && list.every(test);
const isAttempt = (attempt) =>
  isTime(attempt[0]) && isCount(attempt[1]) && typeof attempt[2] === "boolean";
const isSolve = (solve) =>
  isTime(solve?.seconds) && isCount(solve.hints) && typeof solve.day === "string";

function isMove(move) {
  if (!Array.isArray(move)) return false;
  const [placed, crossed, byHand = [], other = null, notes = []] = move;
  const spotsFit = [placed, crossed, byHand].every((spots) => isListOf(spots, isCount));
  return spotsFit && (other === null || isAttempt(other)) && isListOf(notes, isNote);
}

/** Version 1 kept no solves, but a move that starts a new attempt tells of one. */
function fromVersion1({ history, made, seconds }) {
  const moves = history.map((move, index) =>
    move?.length > 3 ? [...move.slice(0, 3), [move[3], 0, index < made]] : move,
  );
  const solves = moves
    .filter((move) => move?.[3]?.[2])
    .map((move) => ({ seconds: move[3][0], hints: 0, day: "" }));
  return { ...emptyRecord(), history: moves, made, seconds, solves };
}

/** Returns what was stored as a record of today's version, or null if it is none. */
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
  return sound ? { version, history, made, seconds, hints, recorded, solves, played } : null;
}

export function flipAll(set, things) {
  for (const thing of things) if (!set.delete(thing)) set.add(thing);
}

/** Makes a move, or takes it back, in the sets [placed, crossed, notes]. */
export function flipMove(state, [placed, crossed, , , notes = []]) {
  for (const [index, things] of [placed, crossed, notes].entries()) flipAll(state[index], things);
}

/** The `latest` keep their places at the end, since the last solve is the present attempt's. */
export function allSolves(others, latest) {
  const nameOf = ({ seconds, hints, day }) => `${seconds} ${hints} ${day}`;
  const known = new Set(latest.map(nameOf));
  return [...others.filter((solve) => !known.has(nameOf(solve))), ...latest];
}

/** Whether a history has all the moves of another, in a row and from an empty board. */
function retraces(history, part) {
  const flipsOf = ([placed, crossed, , , notes = []]) => JSON.stringify([placed, crossed, notes]);
  const [own, wanted] = [history.map(flipsOf), part.map(flipsOf)];
  const state = [new Set(), new Set(), new Set()];
  for (const [start, move] of history.entries()) {
    const empty = state.every((set) => !set.size);
    if (empty && wanted.every((flipped, i) => flipped === own[start + i])) return true;
    flipMove(state, move);
  }
  return !part.length;
}

/**
 * Returns one record with the solves and the moves of both. If the two went different ways, it
 * stands where the later one did, and Undo leads on into the earlier one.
 */
export function mergedRecord(one, other) {
  const [early, late] = other.played > one.played ? [one, other] : [other, one];
  const shared = { solves: allSolves(early.solves, late.solves), played: late.played };
  for (const [whole, part] of [
    [late, early],
    [early, late],
  ]) {
    if (!retraces(whole.history, part.history)) continue;
    shared.solves = allSolves(part.solves, whole.solves);
    const attempts = ({ history, made }) => history.slice(0, made).filter((m) => m[3]).length;
    if (attempts(whole) !== attempts(part)) return { ...whole, ...shared };
    const most = (field) => Math.max(whole[field], part[field]);
    const recorded = whole.recorded || part.recorded;
    return { ...whole, ...shared, seconds: most("seconds"), hints: most("hints"), recorded };
  }
  const state = [new Set(), new Set(), new Set()];
  // Moves that were undone come into force here, and must not swap the clock on the way back.
  const before = early.history.map((move, i) =>
    i >= early.made && move[3] ? move.with(3, null) : move,
  );
  for (const move of before) flipMove(state, move);
  const [placed, crossed, notes] = state.map((set) => [...set]);
  before.push([placed, crossed, [], [early.seconds, early.hints, early.recorded], notes]);
  return {
    ...late,
    ...shared,
    history: [...before, ...late.history],
    made: before.length + late.made,
  };
}
