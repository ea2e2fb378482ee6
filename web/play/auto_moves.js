// Applies the tables of exporting/html/moves.py. A position is two sets of spots, and is changed in place.
import { spotsOf } from "./rules.js";

export function put(set, spot, present) {
  if (present) set.add(spot);
  else set.delete(spot);
}

export const without = (spots, others) => [...spots].filter((spot) => !others.has(spot));
export const flips = (a, b) => [...without(a, b), ...without(b, a)];

const groupsMeeting = (groups, spots) =>
  new Set(groups.filter((group) => group.some((spot) => spots.has(spot))).flat());

export const ruledOut = (puzzle, placed) =>
  groupsMeeting(puzzle.moves.exclusive, new Set([...placed, ...puzzle.given]));

export function changeCell(puzzle, position, cell, kind, button) {
  const spots = spotsOf(puzzle, cell);
  const bits = (set) => spots.reduce((sum, spot, piece) => sum + (set.has(spot) << piece), 0);
  const after = puzzle.moves.clicks[[...position.map(bits), kind, button].join()];
  for (const [index, set] of position.entries())
    for (const [piece, spot] of spots.entries()) put(set, spot, (after[index] >> piece) & 1);
}

/** Returns the crossed spots that a piece in `gone` ruled out and no remaining piece does. */
export function freedBy(puzzle, [placed, crossed], gone) {
  const spots = groupsMeeting(puzzle.moves.exclusive, new Set(gone));
  return without(spots, ruledOut(puzzle, placed)).filter((spot) => crossed.has(spot));
}

export function followOn(puzzle, [placed, crossed]) {
  const playable = new Set(puzzle.playable);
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

/** Returns the pieces and the marks that the player added in a move, as `Play._chosen` does. */
export function chosenIn(puzzle, [, , byHand = [], , , forced = []], before, after) {
  const [pieces, added] = after.map((spots, kind) => without(spots, before[kind]));
  const implied = ruledOut(puzzle, after[0]);
  const marks = added.filter((spot) => !implied.has(spot) || byHand.includes(spot));
  if (byHand.length) return [[], marks];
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
