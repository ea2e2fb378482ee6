// Evaluates a Rulebook. A spot is piece × size + cell; a position is two sets of spots.

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function spotsOf(puzzle, cell) {
  return puzzle.pieces.map((_, piece) => piece * puzzle.size + cell);
}

export function judge(puzzle, placed) {
  const { rules, size } = puzzle;
  const held = new Set([...placed, ...puzzle.given]);
  const filled = new Set([...held].map((spot) => spot % size));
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
  const shining = beams.filter((beam) => beam.count).flatMap((beam) => beam.spots);
  const lit = new Set(rules.to_light.length ? [...filled, ...shining] : []);
  const dark = rules.to_light.filter((cell) => !lit.has(cell));
  const unfinished = new Set(lines.filter((line) => !line.count).map((line) => line.owner));
  const misled = rules.sights.filter(
    ([, cells, wanted, line]) =>
      !unfinished.has(line) && held.has(cells.find((cell) => filled.has(cell))) !== wanted,
  );
  const dazzled = beams.filter((beam) => beam.over).flatMap((beam) => beam.spots);
  const faults = {
    lines: lines.filter((line) => line.over),
    regions: regions.filter((region) => region.over),
    apart: rules.apart.flatMap(([a, b], index) => (filled.has(a) && filled.has(b) ? [index] : [])),
    beams: [...new Set(dazzled.filter((spot) => held.has(spot)))],
    numbers: numbers.filter((number) => number.over).map((number) => number.owner),
    sights: [...new Set(misled.map(([clue]) => clue))],
  };
  const broken = [...faults.beams, ...faults.numbers, ...faults.sights];
  const unmet = [...dark, ...numbers.filter((number) => number.under).map(({ owner }) => owner)];
  const solved =
    !unmet.length &&
    filled.size === held.size &&
    ![...lines, ...regions].some((count) => count.under) &&
    !Object.values(faults).some((found) => found.length);
  return { held, filled, lines, regions, beams, numbers, lit, dark, faults, broken, unmet, solved };
}

export function faultText(puzzle, { faults }) {
  const found = Object.entries(puzzle.rules.faults)
    .filter(([kind]) => faults[kind].length)
    .map(([kind, [noun, what]]) => `${counted(faults[kind].length, noun)} ${what}`);
  const last = found.pop();
  if (!last) return "No rule is broken.";
  return found.length ? `${found.join(", ")} and ${last}.` : `${last}.`;
}

export function statusText(puzzle, { held, dark }) {
  if (puzzle.rules.to_light.length) return counted(dark.length, "dark cell");
  const parts = puzzle.pieces.map((plural, piece) => {
    const count = [...held].filter((spot) => Math.floor(spot / puzzle.size) === piece).length;
    const [total, noun] = [puzzle.rules.totals[piece], plural.slice(0, -1)];
    return total ? `${count} of ${counted(total, noun)}` : counted(count, noun);
  });
  return parts.join(", ");
}
