// Chooses the fills, bands and glyphs that show a position, as drawing/layers/play.py does.

import { row } from "../data/unpack.js";
import { spotsOf } from "../play/rules.js";
import { dot } from "../view/vectors.js";
import { showHint } from "./highlights.js";
import { showShortLines, showWritten, triedLook } from "./notes.js";

/** @param {Colour} a @param {Colour} b @param {number} share */
export const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
/** @param {Colour} colour */
export const deepen = (colour) => colour.map((value) => 228 * (value / 255) ** 1.5);
/** @param {Colour} colour */
const shade = (colour) => mix(colour, deepen(colour).map(Math.floor), 0.4).map(Math.round);

export class Picture {
  /**
   * @param {Play} play
   * @param {Placement} placement
   * @param {{errors: boolean, cursor: number | null, page?: Page, aids?: Aids}} showing
   */
  constructor(play, placement, { errors, cursor, page, aids = {} }) {
    const { puzzle, verdict } = play;
    this.play = play;
    this.cursor = cursor;
    this.puzzle = puzzle;
    this.verdict = verdict;
    this.placement = placement;
    this.art = puzzle.art;
    this.colours = this.art.palette;
    this.plain = !puzzle.art.buttons.length && !puzzle.rules.to_light.length;
    this.fills = [...(verdict.solved ? this.art.enamels : this.art.fills)];
    this.bricked = new Set(this.art.bricked);
    /** @type {Band[]} */
    this.bands = [];
    /** @type {GlyphLayer[]} */
    this.pointed = [];
    /** @type {Map<number, [Tally, Colour]>} */
    this.labels = new Map();
    this.wrong = new Set(verdict.faults.beams);
    const hinting = Boolean(page?.areas && !page.singledOut?.includes(cursor));
    this.showLight();
    if (verdict.solved) this.showSuccess();
    else if (errors) this.showErrors();
    else showWritten(this, aids, hinting);
    if (hinting) showHint(this, page);
    else if (page?.wrong) this.showMistakes(page.wrong);
    else if (cursor !== null && !verdict.solved && !errors) this.showFocus(cursor);
    if (cursor !== null && !verdict.solved) this.outline([cursor], this.colours.CURSOR, 0.07);
    if (page?.refused) this.fill(page.refused, this.colours.TOO_MANY);
    for (const ends of this.art.ends) this.bands.unshift({ ...ends, strokes: ends });
    this.glyphs = [...this.clues(), ...this.pieces(), ...this.art.lineNumbers];
    this.glyphs.push(...this.pointed, ...this.labelGlyphs());
  }

  /** @param {(cell: number) => boolean} chosen @param {Colour} colour */
  tint(chosen, colour) {
    this.fills = this.fills.map((fill, cell) => (chosen(cell) ? mix(fill, colour, 0.72) : fill));
  }

  /** @param {Iterable<number>} cells @param {Colour} colour */
  fill(cells, colour) {
    for (const cell of cells) this.fills[cell] = colour;
  }

  /** @param {number} style */
  lineColour(style) {
    return this.colours.LINES[style % this.colours.LINES.length];
  }

  /**
   * @param {number} line
   * @param {number} style
   * @param {number} width
   * @param {Colour} colour
   * @param {(cell: number) => boolean} only
   */
  stripe(line, style, width, colour = this.lineColour(style), only = () => true) {
    const dashes = this.art.dashes[style % this.art.dashes.length];
    // A stripe breaks at brick walls, where it would look like light passing through.
    /** @param {number} cell */
    const clear = (cell) => !this.bricked.has(cell) && only(cell);
    const strokes = this.art.stripes[line];
    // A line that is no path is drawn as an outline.
    const share = strokes.course === "scattered" ? 0.8 : 1;
    this.bands.push({ strokes, colour, width: share * width, dashes, only: clear });
  }

  /**
   * Joins each pair of touching cells.
   * @param {number[][]} pairs @param {Colour} colour
   */
  link(pairs, colour) {
    const strokes = this.art.links;
    const joined = new Set(pairs.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));
    /** @param {number} cell @param {number} index */
    const only = (cell, index) => joined.has(`${cell},${strokes.others[index]}`);
    if (pairs.length) this.bands.push({ strokes, colour, width: 0.4, only });
  }

  /**
   * @param {number[]} cells
   * @param {Colour} colour
   * @param {number} width
   * @param {number} style
   * @param {number} inset
   */
  outline(cells, colour, width, style = 0, inset = 0.1 + width / 2) {
    const [inside, { sides, dashes }] = [new Set(cells), this.art];
    /** @param {number} cell @param {number} index */
    const only = (cell, index) => inside.has(cell) && !inside.has(sides.across[index]);
    this.bands.push({
      strokes: sides,
      colour,
      width,
      only,
      dashes: dashes[style],
      inset,
    });
  }

  showLight() {
    this.fill(this.verdict.lit, this.colours.LIT);
    for (const { owner, spots, over } of this.verdict.beams
      .filter((beam) => beam.count)
      .sort((a, b) => Number(a.over) - Number(b.over))) {
      const colour = over ? this.colours.ERROR : this.colours.BEAM;
      this.stripe(owner, 0, over ? 0.27 : 0.17, colour, (cell) => spots.includes(cell));
    }
  }

  /** Lights the enamel round the pieces of the first kind. */
  showSuccess() {
    const cells = [...this.verdict.held].filter((spot) => spot < this.puzzle.size);
    for (const cell of cells) this.fills[cell] = mix(this.fills[cell], this.colours.WHITE, 0.22);
    for (const layer of this.art.rays) this.pointed.push({ ...layer, cells });
  }

  showErrors() {
    const { colours, verdict, art } = this;
    for (const [index, region] of verdict.regions.entries()) {
      const unless = region.under ? colours.TOO_FEW : colours.WHITE;
      this.fill(region.spots, region.over ? colours.TOO_MANY : unless);
      for (const group of art.labelPlaces[index]) {
        const cell = group.find((other) => !verdict.filled.has(other)) ?? group[0];
        this.labels.set(cell, [region, colours.INK]);
      }
    }
    /** @type {[number[], Colour, Colour, string, number][]} */
    const kinds = [
      [verdict.unmet, colours.TOO_FEW, colours.LINES[0], "ring", 0.9],
      [verdict.broken, colours.TOO_MANY, colours.BROKEN_CLUE, "corners", 1.1],
    ];
    for (const [cells, pale, deep, shape, size] of kinds) {
      const clues = cells.filter((cell) => art.solid[cell]);
      this.fill(cells, pale);
      this.fill(clues, deep);
      this.pointed.push({ shape, size, cells: clues, colour: colours.WHITE });
    }
    for (const line of verdict.lines.filter((other) => other.over)) {
      const held = line.spots.filter((spot) => verdict.held.has(spot));
      for (const spot of held) this.wrong.add(spot);
      this.stripe(line.owner, 1, 0.2, colours.ERROR);
      const first = art.stripes[line.owner].line.find((cell) => verdict.filled.has(cell));
      this.labelLine(line, first, colours.ERROR);
    }
    const pairs = verdict.faults.apart.map((pair) => this.puzzle.rules.apart[pair]);
    for (const cell of pairs.flat()) this.wrong.add(cell);
    this.link(pairs, colours.ERROR);
    showShortLines(this);
  }

  /** @param {number[]} spots */
  showMistakes(spots) {
    this.wrong = new Set(spots);
    this.fill(
      spots.map((spot) => spot % this.puzzle.size),
      this.colours.TOO_MANY,
    );
  }

  /** @param {number} cursor */
  showFocus(cursor) {
    const { verdict, colours } = this;
    const { cells, across } = this.art.sides;
    const numbered = verdict.numbers.some(({ owner }) => owner === cursor);
    const near = [
      ...this.puzzle.rules.apart.filter((pair) => pair.includes(cursor)).flat(),
      ...across.filter((_, side) => numbered && cells[side] === cursor),
    ].filter((cell) => cell >= 0 && cell !== cursor);
    for (const cell of new Set(near)) this.fills[cell] = shade(this.fills[cell]);
    /** @param {Tally} line */
    const through = ({ owner }) => this.art.stripes[owner].line.includes(cursor);
    // A line has a count for each kind of piece, but is drawn once.
    const lines = new Map(verdict.lines.filter(through).map((line) => [line.owner, line]));
    const beams = verdict.beams.filter(({ spots }) => spots.includes(cursor));
    for (const [style, line] of [...lines.values(), ...beams].entries()) {
      /** @param {number} cell */
      const only = (cell) => !beams.length || (line.spots.length > 1 && line.spots.includes(cell));
      const colour = colours.POINTED_LINES[style % colours.POINTED_LINES.length];
      this.stripe(line.owner, style, 0.08, colour, only);
      for (const layer of this.plain ? this.art.counts[line.owner] : [])
        this.pointed.push({ ...layer, shape: this.countShape(line) });
    }
  }

  /** A count that is far over its number has no shape of its own. @param {Tally} tally */
  countShape({ count, least, most }) {
    const text = `text:${count}${least < most ? "≤" : "/"}${most}`;
    return text in this.art.shapes ? text : "text:!";
  }

  /**
   * Writes a line's count on an empty cell close to `near`, on the same face if possible.
   * @param {Tally} line @param {number} near @param {Colour} colour
   */
  labelLine(line, near, colour) {
    const { line: path, course } = this.art.stripes[line.owner];
    const cells = [...path];
    /** @param {number} cell */
    const normal = (cell) => row(this.placement.frames, 3 * cell + 2, 3);
    const start = cells.indexOf(near);
    /** @param {number} place */
    const steps = (place) => {
      const direct = Math.abs(place - start);
      return course === "closed" ? Math.min(direct, cells.length - direct) : direct;
    };
    const [best] = cells
      .map((cell, place) => [
        cell,
        Math.abs(steps(place) - 1.9) -
          3 * dot(normal(cell), normal(near)) +
          1.5 * Number(!this.art.buttons.length && this.play.crossed.has(cell)),
      ])
      .filter(
        ([cell]) =>
          cell !== near &&
          !this.verdict.filled.has(cell) &&
          !this.labels.has(cell) &&
          (this.plain || !this.art.solid[cell]),
      )
      .sort((a, b) => a[1] - b[1]);
    if (best) this.labels.set(best[0], [line, colour]);
  }

  *clues() {
    yield* this.art.fixed;
    /** @param {Tally} number */
    const state = ({ over, under }) => (over ? "exceeded" : under ? "open" : "met");
    const states = new Map(this.verdict.numbers.map((number) => [number.owner, state(number)]));
    for (const [name, layers] of Object.entries(this.art.numbers)) {
      for (const layer of layers)
        yield { ...layer, cells: layer.cells.filter((cell) => states.get(cell) === name) };
    }
  }

  /** @param {number} spot @param {number} cell */
  lookOf(spot, cell) {
    const { held, filled, solved } = this.verdict;
    if (held.has(spot)) return this.wrong.has(spot) ? "wrong" : solved ? "won" : "placed";
    if (solved || filled.has(cell) || !this.play.playable.has(spot)) return null;
    if (!this.play.crossed.has(spot)) return "open";
    return this.wrong.has(spot) ? "wronglyCrossed" : "crossed";
  }

  *pieces() {
    const all = this.fills.map((_, cell) => cell);
    for (const [piece, looks] of this.art.pieces.entries()) {
      const names = all.map((cell) => {
        const spot = spotsOf(this.puzzle, cell)[piece];
        return triedLook(this, this.lookOf(spot, cell), spot);
      });
      const tried = this.puzzle.writing.looks[piece];
      for (const [name, layers] of Object.entries({ ...looks, ...tried })) {
        const cells = all.filter((cell) => names[cell] === name);
        for (const layer of layers) yield { ...layer, cells };
      }
    }
  }

  *labelGlyphs() {
    for (const [cell, [tally, colour]] of this.labels) {
      const aside = this.verdict.filled.has(cell) || (this.plain && this.play.crossed.has(cell));
      const [size, offset] = aside ? [0.5, [0, -0.6]] : [0.76, [0, 0]];
      const place = { cells: [cell], offset, upright: true };
      yield { ...place, shape: "label", colour, size };
      const shape = this.countShape(tally);
      const share = shape === "text:!" ? 0.4 : 0.8;
      yield { ...place, shape, colour: this.colours.WHITE, size: share * size };
    }
  }
}
