// Finds places for strips in the room under the board, as viewer/play/strip_layout.py does.

// In pixels.
export const [NAME_WIDTH, COUNT_WIDTH] = [104, 116];
const [LARGEST, COMFORTABLE, SMALLEST] = [38, 28, 22];
const [GAP, MARGIN, FOOT] = [10, 6, 22];
// On a narrow screen the name and the count stand above the cells, which a finger must hit.
const [NARROW, CAPTION, SIDES] = [640, 16, 26];

/** @typedef {ReturnType<typeof layouts>[number]} Layout */

/**
 * The height to keep for strips of these lengths. They wrap only if their cells would be too small.
 * @param {number[]} lengths @param {number} width @param {number} most
 */
export function roomFor(lengths, width, most) {
  const all = layouts(lengths, width).filter(({ size }) => size >= COMFORTABLE);
  const [lowest] = [...all].sort((a, b) => a.rows - b.rows);
  const fitting = all.find(({ height }) => height <= Math.min(most, 1.4 * lowest.height));
  return fitting?.height ?? Math.min(most, lowest.height);
}

/**
 * The largest cells that fit. If none do, the layout is higher than asked, and must scroll.
 * @param {number[]} lengths @param {number} width @param {number} height
 */
export function laidOut(lengths, width, height) {
  const all = layouts(lengths, width);
  return all.find((each) => each.height <= height) ?? all.find(({ size }) => size === COMFORTABLE);
}

/**
 * From the largest cells to the smallest, each in as many columns as there is room for.
 * @param {number[]} lengths @param {number} width
 */
function layouts(lengths, width) {
  const [strips, longest] = [lengths.length, Math.max(...lengths)];
  const narrow = width < NARROW;
  const [labels, caption] = narrow ? [SIDES, CAPTION] : [NAME_WIDTH + COUNT_WIDTH, 0];
  const count = (LARGEST - (narrow ? COMFORTABLE : SMALLEST)) / 2 + 1;
  return Array.from({ length: count }, (_, step) => {
    const size = LARGEST - 2 * step;
    const rows = Math.ceil(longest / Math.max(1, Math.floor((width - labels) / size)));
    const across = Math.ceil(longest / rows);
    const wide = labels + across * size;
    // Two lines are easier to compare one above the other.
    const columns = Math.max(1, Math.min(Math.floor(width / wide), Math.ceil(strips / 2)));
    const deep = Math.ceil(strips / columns);
    const left = (width - Math.ceil(strips / deep) * wide) / 2 + (narrow ? SIDES / 2 : NAME_WIDTH);
    /** How many rows of cells lie above a strip in its column. @param {number} strip */
    const above = (strip) =>
      columns > 1
        ? strip * rows
        : lengths.slice(0, strip).reduce((sum, each) => sum + Math.ceil(each / across), 0);
    /** @param {number} strip */
    const top = (strip) => strip * caption + above(strip) * (size + GAP);
    /** The top left corner of a cell. @param {number} strip @param {number} place */
    const corner = (strip, place) => [
      Math.round(left) + Math.floor(strip / deep) * wide + (place % across) * size,
      MARGIN + caption + top(strip % deep) + Math.floor(place / across) * (size + GAP),
    ];
    return { size, across, narrow, corner, rows: above(deep), height: top(deep) + FOOT };
  });
}
