// Draws what a hint's page points at, as drawing/layers/hint.py does.
import { clumpBand } from "./clumps.js";
import { deepen, mix } from "./picture.js";

const [GROUP_STYLE, FULL_LINE_STYLE] = [2, 3];
// A badge's size and offset on a cell with a piece, on one with a mark, and on an empty one.
/** @type {Record<string, [number, Point]>} */
const BADGE_ON = { piece: [0.35, [-0.65, 0.65]], mark: [0.48, [-0.5, 0.5]], empty: [0.62, [0, 0]] };
const DARK_FILL = 100;

/** @param {number[]} spots @param {number} size */
const cellsOfSpots = (spots, size) => [...new Set(spots.map((spot) => spot % size))];

/**
 * The cells that a page names, with how much each matters to the view, as in framing.py.
 * @param {Page} page @param {number} size
 */
export function focusOf({ areas, aim, concluded, ringed, placed, crossed, tags }, size) {
  const weights = new Map();
  /** @param {number[]} cells @param {number} total */
  const share = (cells, total) => {
    for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + total / cells.length);
  };
  for (const { cells } of areas) share(cells, 1 / areas.length);
  // Once a chain is under way, its latest link matters more than the spot that it began with.
  const underWay = areas.length && tags.some(([, tag]) => tag === "?");
  const groups = underWay ? [concluded] : [[...aim, ...concluded], ringed];
  for (const spots of [...groups, [...placed, ...crossed]]) share(cellsOfSpots(spots, size), 0.6);
  const cells = [...weights.keys()].sort((a, b) => weights.get(b) - weights.get(a) || a - b);
  const named = [...ringed, ...concluded, ...placed, ...crossed, ...tags.map(([cell]) => cell)];
  const single = cellsOfSpots(named, size).map((cell) => [cell]);
  const things = [...areas.map((area) => area.cells), ...single];
  return { cells, weights: cells.map((cell) => weights.get(cell)), things };
}

/** @param {Picture} picture @param {Page} page */
function tintForHint(picture, { areas, ringed, aim, concluded, placed }) {
  const { art, colours, fills, puzzle } = picture;
  /** @param {number[]} spots */
  const cellsOf = (spots) => cellsOfSpots(spots, puzzle.size);
  const involved = new Set([...cellsOf(ringed), ...areas.flatMap((area) => area.cells)]);
  for (const { spots } of picture.verdict.beams)
    for (const cell of spots.some((spot) => placed.includes(spot)) ? spots : []) {
      if (!picture.verdict.lit.has(cell)) fills[cell] = colours.SUPPOSED_LIGHT;
      involved.add(cell);
    }
  const grouped = new Set(areas.flatMap((area) => (area.style === GROUP_STYLE ? area.cells : [])));
  for (const cell of grouped) fills[cell] = deepen(fills[cell]);
  // An outline alone is hard to see on a wall.
  for (const { cells, style } of areas)
    if (cells.length === 1 && Math.max(...fills[cells[0]]) < DARK_FILL)
      fills[cells[0]] = mix(fills[cells[0]], colours.LINES[style], 0.55);
  /** @param {number} cell */
  const kept = (cell) => involved.has(cell) || art.solid[cell] || picture.verdict.lit.has(cell);
  picture.tint((cell) => !kept(cell), colours.FADED);
  picture.fill(cellsOf(concluded), picture.plain ? colours.CONCLUDED : colours.CONCLUDED_GREEN);
  // With two candidates in it, a cell can be shown without giving the step away.
  if (art.buttons.length && !concluded.length) picture.fill(cellsOf(aim), colours.AIMED);
}

/** @param {Picture} picture @param {Page} page */
function outlineAreas(picture, { areas, aim, fullLines = [], fullRegions = [] }) {
  const fine = picture.art.buttons.length > 0;
  for (const line of fullLines) picture.stripe(line, FULL_LINE_STYLE, 0.1);
  for (const cells of fullRegions)
    picture.outline(cells, picture.lineColour(FULL_LINE_STYLE), 0.1, FULL_LINE_STYLE);
  for (const { cells, line, style, clump } of areas) {
    const colour = picture.lineColour(style);
    if (line !== null) picture.stripe(line, style, fine ? 0.09 : 0.14);
    else if (clump) picture.bands.push(clumpBand(picture.art.sides, cells, colour));
    else picture.outline(cells, colour, fine && cells.length > 1 ? 0.05 : 0.16, style);
  }
  if (fine) picture.outline(cellsOfSpots(aim, picture.puzzle.size), picture.colours.SURROUND, 0.12);
}

/** @param {Picture} picture @param {Page} page */
function* hintGlyphs({ puzzle, verdict }, { placed, crossed, known, ringed, looks }) {
  const { size, solve } = puzzle;
  const filled = new Set([...verdict.filled, ...cellsOfSpots(placed, size)]);
  /** @param {number} spot */
  const empty = (spot) => !filled.has(spot % size);
  const spotsByLook = {
    ghost: placed,
    known: known.filter(empty),
    supposed: crossed.filter(empty),
    ringOnPiece: ringed.filter((spot) => !empty(spot)),
    ring: ringed.filter(empty),
  };
  for (const [look, spots] of Object.entries(spotsByLook))
    for (const [piece, layers] of (looks ?? solve.looks).entries()) {
      const own = spots.filter((spot) => Math.floor(spot / size) === piece);
      for (const layer of layers[look]) yield { ...layer, cells: cellsOfSpots(own, size) };
    }
}

/**
 * Each area's label goes on every side of a solid, by choice on a cell that is its alone.
 * @param {Picture} picture @param {Page} page
 */
function* hintBadges({ art, colours, play, puzzle, verdict }, page) {
  /** @param {...number[]} spots */
  const cellsOf = (...spots) => new Set(cellsOfSpots(spots.flat(), puzzle.size));
  const numbered = art.lineNumbers.map((layer) => [...layer.cells]);
  const [taken, marked] = [
    cellsOf([...verdict.filled], page.placed, page.ringed, ...numbered),
    cellsOf([...play.crossed], page.crossed, page.known),
  ];
  const concluded = cellsOf(page.concluded);
  /** @param {number} cell */
  const piece = (cell) => taken.has(cell) || art.solid[cell];
  /** @param {number} cell */
  const mark = (cell) => marked.has(cell) || art.buttons.length > 0;
  /** @param {number} cell */
  const crowding = (cell) =>
    page.areas.filter((area) => area.cells.includes(cell)).length + 4 * Number(concluded.has(cell));
  /** @param {number} cell */
  const cost = (cell) => crowding(cell) + (mark(cell) ? 0.6 : 0) + (piece(cell) ? 99 : 0);
  /**
   * @param {number} cell
   * @param {string} label
   * @param {Colour} colour
   * @param {number} size
   * @param {Point} offset
   */
  function* badge(cell, label, colour, size, offset) {
    const place = { cells: [cell], offset, upright: true };
    yield { ...place, shape: "disc", colour: colours.WHITE, size };
    yield { ...place, shape: "disc", colour, size: 0.9 * size };
    yield { ...place, shape: `text:${label}`, colour: colours.WHITE, size: 0.68 * size };
  }
  const labelled = new Set();
  const named = page.areas.filter((area) => area.label);
  for (const { sides, label, style } of named.sort((a, b) => a.cells.length - b.cells.length)) {
    const free = sides.map((side) => side.filter((cell) => !labelled.has(cell)));
    // A side with only pieces goes without, if another side can take the label.
    const roomy = free.filter((side) => !side.every(piece));
    for (const side of roomy.length ? roomy : free.filter((cells) => cells.length).slice(0, 1)) {
      const cell = side.reduce((best, other) => (cost(other) < cost(best) ? other : best));
      labelled.add(cell);
      const room = BADGE_ON[piece(cell) ? "piece" : mark(cell) ? "mark" : "empty"];
      yield* badge(cell, label, colours.LINES[style], ...room);
    }
  }
  for (const [cell, tag, shift] of page.tags)
    for (const layer of badge(cell, tag, colours.INK, 0.35, shift ? [0, 0] : [0.65, 0.65]))
      yield shift ? { ...layer, shifts: [shift] } : layer;
}

/** @param {Picture} picture @param {Page} page */
export function showHint(picture, page) {
  tintForHint(picture, page);
  outlineAreas(picture, page);
  picture.pointed.push(...hintGlyphs(picture, page), ...hintBadges(picture, page));
}
