// Applies the tables of exporting/html/moves.py. A position is two sets of spots, and is changed in place.
import { spotsOf } from "./rules.js";

/** @template Thing @param {Iterable<Thing>} spots @param {Set<Thing>} others */
export const without = (spots, others) => [...spots].filter((spot) => !others.has(spot));
/** @template Thing @param {Set<Thing>} a @param {Set<Thing>} b */
export const flips = (a, b) => [...without(a, b), ...without(b, a)];

/** @param {number[][]} groups @param {Set<number>} spots */
const groupsMeeting = (groups, spots) =>
  new Set(groups.filter((group) => group.some((spot) => spots.has(spot))).flat());

/** @param {Puzzle} puzzle @param {Set<number>} placed */
export const ruledOut = (puzzle, placed) =>
  groupsMeeting(puzzle.moves.exclusive, new Set([...placed, ...puzzle.given]));

/**
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {number} cell
 * @param {number} kind
 * @param {number} button
 */
export function changeCell(puzzle, position, cell, kind, button) {
  const spots = spotsOf(puzzle, cell);
  /** @param {Set<number>} set */
  const bits = (set) =>
    spots.reduce((sum, spot, piece) => sum + (Number(set.has(spot)) << piece), 0);
  const after = puzzle.moves.clicks[[...position.map(bits), kind, button].join()];
  for (const [index, set] of position.entries())
    for (const [piece, spot] of spots.entries())
      if ((after[index] >> piece) & 1) set.add(spot);
      else set.delete(spot);
}

/**
 * Returns the crossed spots that a piece in `gone` ruled out and no remaining piece does.
 * @param {Puzzle} puzzle @param {Position} position @param {number[]} gone
 */
export function freedBy(puzzle, [placed, crossed], gone) {
  const spots = groupsMeeting(puzzle.moves.exclusive, new Set(gone));
  return without(spots, ruledOut(puzzle, placed)).filter((spot) => crossed.has(spot));
}

/** @param {Puzzle} puzzle @param {Position} position */
export function followOn(puzzle, [placed, crossed]) {
  const playable = new Set(puzzle.playable);
  /** @param {number} spot */
  const open = (spot) => playable.has(spot) && !crossed.has(spot);
  for (;;) {
    for (const spot of without(ruledOut(puzzle, placed), placed)) if (open(spot)) crossed.add(spot);
    const held = new Set([...placed, ...puzzle.given]);
    const last = puzzle.moves.needed
      .filter((group) => !group.some((spot) => held.has(spot)))
      .map((group) => group.filter(open))
      .find((spots) => spots.length === 1);
    if (!last) return;
    placed.add(last[0]);
  }
}

/**
 * Returns the pieces and the marks that the player added in a move, as `Play._chosen` does.
 * @param {Puzzle} puzzle
 * @param {Move} move
 * @param {Position} before
 * @param {Position} after
 * @returns {number[][]}
 */
export function chosenIn(puzzle, [, , byHand = [], , , forced = []], before, after) {
  const [pieces, added] = after.map((spots, kind) => without(spots, before[kind]));
  const implied = ruledOut(puzzle, after[0]);
  const marks = added.filter((spot) => !implied.has(spot) || byHand.includes(spot));
  if (byHand.length) return [[], marks];
  /** @param {number} spot */
  const leads = (spot) => {
    const alone = after.map(
      (spots, kind) => new Set(without(spots, new Set([pieces, added][kind]))),
    );
    alone[0].add(spot);
    followOn(puzzle, alone);
    return alone.every((spots, kind) => !flips(spots, after[kind]).length);
  };
  // Earlier releases did not store the forced pieces, so look for the one that led.
  const leader = !forced.length && pieces.length > 1 ? pieces.find(leads) : undefined;
  return [leader === undefined ? without(pieces, new Set(forced)) : [leader], marks];
}
