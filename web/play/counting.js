// Counts for the player, as games/unit_counts.py: the units at a cell, and the totals of the pins.
import { pinOf } from "./notes.js";
import { spotsOf } from "./rules.js";
import { counted } from "./words.js";

/**
 * Every line, corridor and region. A line counts all kinds of piece together.
 * @param {Play} play @returns {(Tally & {name: string, cells: number[], isRegion?: boolean})[]}
 */
function unitsIn({ puzzle: { size, writing }, verdict }) {
  /** @type {Map<number, Tally & {name: string}>} */
  const lines = new Map();
  for (const line of verdict.lines) {
    const sum = lines.get(line.owner);
    if (sum)
      for (const field of /** @type {const} */ (["count", "least", "most"]))
        sum[field] += line[field];
    else lines.set(line.owner, { ...line, name: writing.lineNames[line.owner] });
  }
  return [
    ...lines.values(),
    ...verdict.beams.map((beam, index) => ({ ...beam, name: writing.beamNames[index] })),
    ...verdict.regions.map((region) => ({ ...region, name: "Region", isRegion: true })),
  ].map((unit) => ({ ...unit, cells: unit.spots.map((spot) => spot % size) }));
}

/** @param {Play} play @param {number} cell */
export const unitsAt = (play, cell) => unitsIn(play).filter(({ cells }) => cells.includes(cell));

/** @param {Play} play */
export function pinnedUnits(play) {
  if (![...play.notes].some((note) => note.startsWith("pin:"))) return [];
  return unitsIn(play).filter((unit) => play.notes.has(pinOf(unit.cells, unit.isRegion)));
}

/**
 * The empty cells that the pieces plainly rule out. A game with buttons crosses them out instead.
 * @param {Play} play @returns {Set<number>}
 */
export function automaticMarks({ puzzle, verdict, playable }) {
  if (puzzle.art.buttons.length) return new Set();
  const { lines, regions, numbers, filled, lit } = verdict;
  const full = [
    ...[...lines, ...regions].filter(({ count, most }) => count >= most),
    ...numbers.filter(({ count, most }) => count === most),
  ];
  const touched = puzzle.rules.apart.filter((pair) => pair.some((cell) => filled.has(cell)));
  const cells = [...full.flatMap(({ spots }) => spots), ...touched.flat()];
  return new Set(cells.filter((cell) => playable.has(cell) && !filled.has(cell) && !lit.has(cell)));
}

/**
 * Describes each unit at a cell, as in "Row 3: 1 of 2, 5 open".
 * @param {Play} play @param {number} cell
 */
export function describedUnits(play, cell) {
  const { puzzle, verdict, playable, crossed } = play;
  const closed = new Set([...automaticMarks(play), ...verdict.filled, ...verdict.lit]);
  /** @param {number} other */
  const isOpen = (other) =>
    !closed.has(other) && spotsOf(puzzle, other).some((s) => playable.has(s) && !crossed.has(s));
  return unitsAt(play, cell).map((unit) => {
    const { name, count, least, most, cells } = unit;
    const tally = `${count} of ${least < most ? "at most " : ""}${most}`;
    return { ...unit, text: `${name}: ${tally}, ${cells.filter(isOpen).length} open` };
  });
}

/**
 * Such as "2 lines need 3 more stars · 1 region needs 2 more stars".
 * @param {Play} play
 */
export function pinnedTotals(play) {
  const { pieces } = play.puzzle;
  const [piece, pinned] = [pieces.length > 1 ? "piece" : pieces[0].slice(0, -1), pinnedUnits(play)];
  const parts = ["line", "region"].map((noun) => {
    const units = pinned.filter(({ isRegion = false }) => isRegion === (noun === "region"));
    if (!units.length) return "";
    const [need, room] = /** @type {const} */ (["least", "most"]).map((bound) =>
      units.reduce((sum, unit) => sum + Math.max(0, unit[bound] - unit.count), 0),
    );
    const cells = units.flatMap((unit) => unit.cells);
    const verb = (room && !need ? "take" : "need") + (units.length === 1 ? "s" : "");
    const span = need === room ? "" : need ? `${need} to ` : "at most ";
    const more = room ? counted(room, `more ${piece}`) : `no more ${piece}s`;
    const crossing = new Set(cells).size < cells.length ? " (crossings count twice)" : "";
    return `${counted(units.length, noun)} ${verb} ${span}${more}${crossing}`;
  });
  return parts.filter(Boolean).join(" · ");
}
