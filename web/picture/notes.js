// Draws the player's notes, as drawing/layers/notes.py, and the aids that drawing/layers/play.py adds to them.

import { row } from "../data/unpack.js";
import { automaticMarks, pinnedUnits } from "../play/counting.js";
import { notesOfKind, sidesOfCell } from "../play/notes.js";
import { dot } from "../view/vectors.js";
import { mix } from "./picture.js";

const DOT_RADIUS = 0.42;
const GROUP_STYLES = [2, 3, 1];
const GROUP_BADGE_PLACES = [
  [0.56, -0.56],
  [-0.56, -0.56],
  [0.56, 0.56],
];
const MOST_SHORT_LINES_LABELLED = 12;

/**
 * `chosen` is the cells of a group that has no number yet.
 * @param {Picture} picture @param {Aids} aids @param {boolean} hinting
 */
export function showWritten(picture, { automatic, conflicts, chosen = [] }, hinting) {
  const { play, puzzle, colours, fills } = picture;
  const { writing } = puzzle;
  const implied = automatic ? [...automaticMarks(play)] : [];
  // Among many dots, the few open cells are found by their full colour.
  if (picture.plain && implied.length && !hinting)
    for (const cell of new Set([...implied, ...play.crossed]))
      fills[cell] = mix(fills[cell], colours.FADED, 0.64).map(Math.round);
  const unmarked = implied.filter((cell) => !play.crossed.has(cell));
  picture.pointed.push(...writing.automatic.map((layer) => ({ ...layer, cells: unmarked })));
  for (const { cells, detail } of notesOfKind(play.notes, "tint"))
    picture.fill(cells, Object.values(writing.tints)[Number(detail)]);
  for (const cell of chosen) fills[cell] = mix(fills[cell], colours.LINES[GROUP_STYLES[0]], 0.45);
  showPins(picture);
  showGroups(picture);
  showDots(picture);
  if (conflicts) showConflicts(picture);
}

/**
 * A pinned line is run over with a highlighter, and a pinned region is edged with one.
 * @param {Picture} picture
 */
function showPins(picture) {
  const { pin, pinnedRegion } = picture.puzzle.writing;
  // They go beneath any beams of light.
  const above = picture.bands.splice(0);
  for (const { owner, cells, isRegion } of pinnedUnits(picture.play)) {
    if (isRegion || cells.length < 2) picture.outline(cells, pinnedRegion, 0.24);
    else picture.stripe(owner, 0, 0.7, pin, (cell) => cells.includes(cell));
  }
  picture.bands.push(...above);
}

/** @param {Note} a @param {Note} b */
function byCellsThenNumber(a, b) {
  const place = a.cells.findIndex((cell, i) => cell !== b.cells[i]);
  return place < 0 ? a.cells.length - b.cells.length : a.cells[place] - (b.cells[place] ?? -1);
}

/**
 * Groups that overlap take different lanes, each with its own colour and inset.
 * @param {Picture} picture
 */
function showGroups(picture) {
  /** @type {{cells: number[], lane: number}[]} */
  const laid = [];
  for (const { cells, detail } of notesOfKind(picture.play.notes, "group").sort(
    byCellsThenNumber,
  )) {
    const crowds = GROUP_STYLES.map(
      (_, lane) =>
        laid.filter((g) => g.lane === lane && cells.some((c) => g.cells.includes(c))).length,
    );
    const lane = crowds.indexOf(Math.min(...crowds));
    const colour = picture.colours.LINES[GROUP_STYLES[lane]];
    laid.push({ cells, lane });
    picture.outline(cells, colour, 0.13);
    picture.bands.at(-1).inset += 0.13 * lane;
    showGroupNumber(picture, cells, detail, colour, GROUP_BADGE_PLACES[lane]);
  }
}

/**
 * The number shows on every side of a solid that the group reaches.
 * @param {Picture} picture
 * @param {number[]} members
 * @param {string} label
 * @param {Colour} colour
 * @param {Point} place
 */
function showGroupNumber(picture, members, label, colour, [x, y]) {
  /** @param {number} cell */
  const normal = (cell) => row(picture.placement.frames, 3 * cell + 2, 3);
  /** @type {number[]} */
  const cells = [];
  for (const cell of members)
    if (cells.every((other) => dot(normal(cell), normal(other)) <= 0.55)) cells.push(cell);
  const { WHITE } = picture.colours;
  /** @param {string} shape @param {Colour} paint @param {number} size @param {number} shift */
  const add = (shape, paint, size, shift = 0) =>
    picture.pointed.push({
      shape,
      cells,
      colour: paint,
      size,
      offset: [x + shift, y],
      upright: true,
    });
  add("disc", WHITE, 0.42);
  add("disc", colour, 0.38);
  const size = 0.57 / (label.length + 1);
  for (const [i, character] of [...label].entries())
    add(`text:${character}`, WHITE, size, (i - (label.length - 1) / 2) * size * 1.4);
}

/**
 * Each cell draws its own sector of a dot, so a dot bends round an edge and crosses a seam.
 * @param {Picture} picture
 */
function showDots(picture) {
  const { puzzle } = picture;
  const { paths: sidePaths, vertices } = puzzle.art.sides;
  /** @param {number} side @param {number} share */
  const along = (side, share) => {
    const path = row(sidePaths, side, sidePaths.length / vertices.length);
    const steps = share * (path.length / 2 - 1);
    return [0, 1].map(
      (i) => (path[2 * Math.floor(steps) + i] + path[2 * Math.ceil(steps) + i]) / 2,
    );
  };
  /** @type {number[][]} */
  const [cells, paths] = [[], []];
  for (const note of notesOfKind(picture.play.notes, "dot")) {
    const ends = note.detail.split(",").map(Number);
    for (const cell of note.cells) {
      const sides = sidesOfCell(puzzle, cell);
      /** @param {number} i */
      const at = (i) => sides[i % sides.length];
      const i = sides.findIndex((_, k) => ends.every((_, n) => ends.includes(vertices[at(k + n)])));
      if (i < 0) continue;
      const [middle, ...limits] =
        ends.length === 1
          ? [along(at(i), 0), along(at(i + sides.length - 1), 0.5), along(at(i), 0.5)]
          : [along(at(i), 0.5), along(at(i), 0), along(at(i), 1)];
      /** @param {Point} point */
      const bearing = ([x, y]) => Math.atan2(y - middle[1], x - middle[0]);
      const inward = bearing([0, 0]);
      const [first, last] = limits
        .map((limit) => bearing(limit) - inward)
        .map((angle) => Math.atan2(Math.sin(angle), Math.cos(angle)));
      cells.push(cell);
      for (let step = 0; step <= 8; step++) {
        const angle = inward + first + ((last - first) * step) / 8;
        paths.push(...[Math.cos, Math.sin].map((f, k) => middle[k] + (DOT_RADIUS / 2) * f(angle)));
      }
    }
  }
  const strokes = { cells, paths: Float32Array.from(paths) };
  if (cells.length) picture.bands.push({ strokes, colour: puzzle.writing.dot, width: DOT_RADIUS });
}

/**
 * Only the pieces that touch, and the lines and regions that have too many.
 * @param {Picture} picture
 */
function showConflicts(picture) {
  const { verdict, colours, puzzle } = picture;
  /** @param {number[]} spots */
  const blame = (spots) => {
    for (const spot of spots) if (verdict.held.has(spot)) picture.wrong.add(spot);
  };
  for (const { owner, spots } of verdict.lines.filter((line) => line.over)) {
    picture.stripe(owner, 1, 0.2, colours.ERROR);
    blame(spots);
  }
  const pairs = verdict.faults.apart.map((pair) => puzzle.rules.apart[pair]);
  picture.link(pairs, colours.ERROR);
  blame(pairs.flat());
  for (const { spots } of verdict.faults.regions) {
    picture.outline(spots, colours.ERROR, 0.2, 1);
    blame(spots);
  }
}

/**
 * For the error view. Call it last, so that other counts have the first choice of cells.
 * @param {Picture} picture
 */
export function showShortLines(picture) {
  const [colour] = picture.colours.LINES;
  const short = new Map(picture.verdict.lines.filter((l) => l.under).map((l) => [l.owner, l]));
  const above = picture.bands.splice(0);
  for (const [owner, line] of short) {
    picture.stripe(owner, 2, 0.06, colour);
    if (picture.plain && short.size <= MOST_SHORT_LINES_LABELLED)
      picture.labelLine(line, line.spots[0], colour);
  }
  picture.bands.push(...above);
}

/**
 * Returns the name of a look, or of that look in the colour of the trial that made the move.
 * @param {Picture} picture @param {string} name @param {number} spot
 */
export function triedLook({ play, puzzle }, name, spot) {
  const depth = name === "placed" || name === "crossed" ? play.triedIn(spot) : 0;
  return depth ? name + ((depth - 1) % puzzle.writing.trials.length) : name;
}
