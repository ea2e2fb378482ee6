// Evaluates a Rulebook, as games/rules/checker.py does.
// A spot is piece × size + cell; a position is two sets of spots.
import { counted } from "./words.js";

/** @param {PuzzleRecord} puzzle @param {number} cell */
export function spotsOf(puzzle, cell) {
  return puzzle.pieces.map((_, piece) => piece * puzzle.size + cell);
}

/** @param {number[]} things */
const distinct = (things) => [...new Set(things)];
/** @param {Tally[]} counts */
const owners = (counts) => distinct(counts.map((count) => count.owner));
/** @param {Tally[]} counts */
const spotsIn = (counts) => counts.flatMap((count) => count.spots);
/** @param {Tally[]} counts */
const over = (counts) => counts.filter((count) => count.over);
/** @param {Tally[]} counts */
const under = (counts) => counts.filter((count) => count.under);
/** @param {Record<string, unknown[]>} found */
const anyIn = (found) => Object.values(found).some((things) => things.length);

/**
 * Tallies every count with pieces on the `held` spots, and lists what is still lacking.
 * @param {Rulebook} rules @param {Set<number>} held
 */
function measure(rules, held) {
  /** @param {Count} count @returns {Tally} */
  const tally = ([spots, least, most, owner]) => {
    const count = spots.filter((spot) => held.has(spot)).length;
    return { spots, least, most, owner, count, over: count > most, under: count < least };
  };
  const [lines, regions, beams, numbers] = [
    rules.lines,
    rules.regions,
    rules.beams,
    rules.numbers,
  ].map((counts) => counts.map(tally));
  const shining = spotsIn(beams.filter((beam) => beam.count));
  const lit = new Set(rules.to_light.length ? [...held, ...shining] : []);
  const lacks = {
    lines: owners(under(lines)),
    regions: under(regions),
    numbers: owners(under(numbers)),
    dark: rules.to_light.filter((cell) => !lit.has(cell)),
  };
  return { lines, regions, beams, numbers, lit, lacks };
}

/** @param {PuzzleRecord} puzzle @param {Set<number>} placed @param {Set<number>} crossed */
export function judge(puzzle, placed, crossed) {
  const { rules, size } = puzzle;
  const held = new Set([...placed, ...puzzle.given]);
  const filled = new Set([...held].map((spot) => spot % size));
  const now = measure(rules, held);
  const { lines, regions, beams, numbers, lacks } = now;
  const full = [...lines, ...regions, ...beams, ...numbers].filter((c) => c.count >= c.most);
  const touched = rules.apart.filter((pair) => pair.some((cell) => filled.has(cell))).flat();
  const closed = new Set([...crossed, ...spotsIn(full), ...touched]);
  const open = puzzle.playable.filter((spot) => !closed.has(spot) && !filled.has(spot % size));
  // A rule is starved if it would still lack pieces with a piece on every open spot.
  const atBest = measure(rules, new Set([...held, ...open]));
  const unfinished = new Set(owners(lines.filter((line) => !line.count)));
  const misled = rules.sights.filter(
    ([, cells, wanted, line]) =>
      !unfinished.has(line) && held.has(cells.find((cell) => filled.has(cell))) !== wanted,
  );
  const faults = {
    lines: owners(over(lines)),
    regions: over(regions),
    apart: rules.apart.flatMap(([a, b], index) => (filled.has(a) && filled.has(b) ? [index] : [])),
    beams: distinct(spotsIn(over(beams)).filter((spot) => held.has(spot))),
    numbers: owners(over(numbers)),
    sights: distinct(misled.map(([clue]) => clue)),
    shared: [...filled].filter(
      (cell) => spotsOf(puzzle, cell).filter((s) => held.has(s)).length > 1,
    ),
    starved_lines: atBest.lacks.lines,
    starved_regions: atBest.lacks.regions,
    starved_numbers: atBest.lacks.numbers,
    starved_dark: atBest.lacks.dark,
  };
  const cramped = new Set(spotsIn(under([...atBest.lines, ...atBest.regions])));
  const empty = puzzle.playable.filter((spot) => cramped.has(spot) && !held.has(spot));
  const broken = new Set([
    ...faults.beams,
    ...faults.numbers,
    ...faults.sights,
    ...faults.shared,
    ...faults.starved_numbers,
    ...faults.starved_dark,
    ...empty.map((spot) => spot % size),
  ]);
  const unmet = [...lacks.dark, ...lacks.numbers].filter((cell) => !broken.has(cell));
  const solved = !anyIn(faults) && !anyIn(lacks);
  return { ...now, held, filled, open: new Set(open), faults, broken: [...broken], unmet, solved };
}

/** @param {FaultWords} words @param {Record<string, unknown[]>} found */
function listOf(words, found) {
  const parts = Object.entries(words)
    .filter(([kind]) => found[kind].length)
    .map(([kind, [noun, what]]) => `${counted(found[kind].length, noun)} ${what}`);
  const last = parts.pop();
  return parts.length ? `${parts.join(", ")} and ${last}.` : `${last}.`;
}

/**
 * Says why a position is not solved.
 * @param {Puzzle} puzzle @param {Verdict} verdict
 */
export function faultText({ rules }, { faults, lacks }) {
  if (anyIn(faults)) return listOf(rules.faults, faults);
  return `Unfinished: ${listOf(rules.lacks, lacks)} No rule is broken.`;
}

/** @param {Puzzle} puzzle @param {Verdict} verdict */
export function statusText(puzzle, { held, lacks }) {
  if (puzzle.rules.to_light.length) return counted(lacks.dark.length, "dark cell");
  const parts = puzzle.pieces.map((plural, piece) => {
    const count = [...held].filter((spot) => Math.floor(spot / puzzle.size) === piece).length;
    const [total, noun] = [puzzle.rules.totals[piece], plural.slice(0, -1)];
    return total ? `${count} of ${counted(total, noun)}` : counted(count, noun);
  });
  return parts.join(", ");
}
