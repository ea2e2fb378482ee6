// The cell in hand, and its lines as straight strips, as session/play/strips.py.
import { capitalised } from "./words.js";

const FULL_LINE_STYLE = 3;

/** @typedef {{line: number, start: number}} Row */
/** @typedef {{cells: number[], count: number, least: number, most: number}} StripTally */
/** @typedef {ReturnType<Hand["strip"]>} Strip */
/** @typedef {{strips: Strip[], inHand: number | null, region: Tally | null}} Unrolled */

export class Hand {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** @type {number | null} */
    this.cell = null;
    /** @type {Row[]} */
    this.rows = [];
    /** The cells of each line. There are none if all are straight and wholly in sight. */
    this.lines = puzzle.writing.unrolling ? puzzle.art.stripes.map(({ line }) => [...line]) : [];
    /** @type {number[][]} */
    this.through = Array.from({ length: puzzle.size }, () => /** @type {number[]} */ ([]));
    for (const [line, cells] of this.lines.entries())
      for (const cell of cells) this.through[cell].push(line);
    /** @type {number[]} The longest line that comes first at a cell, or second, and so on. */
    this.lengths = [];
    for (const lines of this.through)
      for (const [place, line] of lines.entries())
        this.lengths[place] = Math.max(this.lengths[place] ?? 0, this.lines[line].length);
  }

  /**
   * A strip must not move under the pointer, so there it stays put.
   * @param {number} cell
   */
  take(cell, onStrip = false) {
    if (cell === this.cell) return;
    const through = this.through[cell];
    const staying = this.rows.map((row) => (onStrip && through.includes(row.line) ? row : null));
    const fresh = through
      .filter((line) => !staying.some((row) => row?.line === line))
      .map((line) => ({ line, start: this.cut(line, cell) }));
    const rows = [];
    // A row with nothing to replace it is kept too, if a later one would otherwise move up.
    for (const [place, row] of staying.entries())
      if (fresh.length || staying.slice(place).some(Boolean))
        rows.push(row ?? fresh.shift() ?? this.rows[place]);
    this.cell = cell;
    this.rows = [...rows, ...fresh];
  }

  /**
   * A ring is cut opposite the cell, at a fold if possible.
   * @param {number} line @param {number | null} cell
   */
  cut(line, cell) {
    if (this.puzzle.art.stripes[line].course !== "closed") return 0;
    const { length } = this.lines[line];
    const opposite =
      cell === null ? 0 : (this.lines[line].indexOf(cell) + Math.ceil(length / 2)) % length;
    /** @param {number} place */
    const distance = (place) =>
      Math.min(Math.abs(place - opposite), length - Math.abs(place - opposite));
    const near = this.puzzle.writing.unrolling[line].folds.filter((f) => 4 * distance(f) <= length);
    return near.sort((a, b) => distance(a) - distance(b))[0] ?? opposite;
  }

  /**
   * The lines that a hint or a task names, or else those in hand.
   * @param {Verdict} verdict @param {Page} [page] @returns {Unrolled | null}
   */
  unrolled(verdict, page) {
    const { cell, lines } = this;
    if (!lines.length) return null;
    const named = [...this.named(page)].map(([line, { style, cells }]) =>
      this.strip({ line, start: this.cut(line, null) }, style, cells, verdict),
    );
    if (named.length || cell === null) return { strips: named, inHand: null, region: null };
    const through = this.through[cell];
    const strips = this.rows.map((row) => {
      const style = through.includes(row.line) ? through.indexOf(row.line) : through.length;
      return this.strip(row, style, [cell], verdict);
    });
    // Beside a hint about another region, this one's count would mislead.
    const regions = page?.areas?.length ? [] : verdict.regions;
    const region = regions.find(({ spots }) => spots.includes(cell)) ?? null;
    return { strips, inHand: cell, region };
  }

  /**
   * Each line that is named, whole or by one of its corridors, with its style and cells.
   * @param {Page} [page]
   */
  named(page) {
    /** @type {Map<number, {style: number, cells: number[]}>} */
    const named = new Map();
    for (const area of page?.areas ?? []) {
      const { cells } = area;
      /** @param {Count} beam */
      const isArea = ([spots]) =>
        spots.length === cells.length && cells.every((cell) => spots.includes(cell));
      const line =
        area.line ?? (cells.length > 1 ? this.puzzle.rules.beams.find(isArea)?.[3] : null);
      if (typeof line === "number" && !named.has(line)) named.set(line, area);
    }
    for (const line of page?.fullLines ?? [])
      if (!named.has(line)) named.set(line, { style: FULL_LINE_STYLE, cells: [] });
    return named;
  }

  /** @param {Row} row @param {number} style @param {number[]} about @param {Verdict} verdict */
  strip({ line, start }, style, about, verdict) {
    const [whole, { name, folds }] = [this.lines[line], this.puzzle.writing.unrolling[line]];
    const cells = [...whole.slice(start), ...whole.slice(0, start)];
    const regions = cells.map((cell) => verdict.regions.find(({ spots }) => spots.includes(cell)));
    const turns = folds.map((fold) => (fold - start + cells.length) % cells.length);
    return {
      name: capitalised(name),
      style,
      cells,
      borders: [...cells.keys()].filter((i) => i && regions[i] !== regions[i - 1]),
      folds: turns.filter(Boolean).sort((a, b) => a - b),
      closed: this.puzzle.art.stripes[line].course === "closed",
      tally: this.tally(line, about, verdict),
    };
  }

  /**
   * Where walls divide the line, it counts only the corridor that matters, if there is one.
   * @param {number} line @param {number[]} about @param {Verdict} verdict
   * @returns {StripTally | null}
   */
  tally(line, about, { lines, beams }) {
    const beam = beams.find(
      ({ owner, spots }) => owner === line && about.length && about.every((c) => spots.includes(c)),
    );
    const counts = beam ? [beam] : lines.filter(({ owner }) => owner === line);
    if (!counts.length) return null;
    const [count, least, most] = /** @type {const} */ (["count", "least", "most"]).map((field) =>
      counts.reduce((sum, each) => sum + each[field], 0),
    );
    return { cells: beam?.spots ?? this.lines[line], count, least, most };
  }
}
