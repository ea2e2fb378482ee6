// The reverse of packing.py.

/** @param {string} _key @param {{deltas?: number[], width: number, step: number} | null} value */
export function unpackedRows(_key, value) {
  if (!value?.deltas) return value;
  const { deltas, width, step } = value;
  for (let i = width; i < deltas.length; i++) deltas[i] += deltas[i - width];
  return Float32Array.from(deltas, (whole) => whole * step);
}

/** @param {string} text */
export async function unpack(text) {
  if (typeof DecompressionStream === "undefined")
    throw new Error("This browser is too old to unpack it. Update the browser, or use another.");
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return JSON.parse(await new Response(stream).text(), unpackedRows);
}

/**
 * Joins a puzzle's record to its board's, which other puzzles may share.
 * @param {PuzzleRecord} puzzle @param {BoardRecord} board @returns {Puzzle}
 */
export function onBoard(puzzle, { art, placements }) {
  return { ...puzzle, art: { ...art, ...puzzle.art }, placements };
}

/**
 * One of the equal rows that an array holds.
 * @param {Rows} array @param {number} index @param {number} width
 */
export function row(array, index, width) {
  return array.subarray(index * width, (index + 1) * width);
}
