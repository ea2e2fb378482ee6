// Chooses the fills, bands and glyphs that show a position, as drawing/compose.py does.
import { spotsOf } from "./rules.js";
import { row } from "./unpack.js";
import { dot } from "./vectors.js";

const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
const deepen = (colour) => colour.map((value) => 228 * (value / 255) ** 1.5);

export class Picture {
  constructor(play, placement, { errors, cursor, page }) {
    const { puzzle, verdict } = play;
    Object.assign(this, { play, puzzle, verdict, placement, art: puzzle.art });
    this.colours = this.art.palette;
    this.plain = !puzzle.art.buttons.length && !puzzle.rules.to_light.length;
    this.fills = [...this.art.fills];
    this.bands = [];
    this.pointed = [];
    this.labels = new Map();
    this.wrong = new Set(verdict.faults.beams);
    this.showLight();
    if (verdict.solved) this.tint((cell) => !this.art.solid[cell], this.colours.SUCCESS);
    else if (errors) this.showErrors();
    if (page?.areas) this.showHint(page);
    else if (page?.wrong) this.showMistakes(page.wrong);
    else if (cursor !== null && !verdict.solved) this.showFocus(cursor, errors);
    for (const ends of this.art.ends) this.bands.unshift({ ...ends, strokes: ends });
    this.glyphs = [...this.clues(), ...this.pieces(), ...this.art.lineNumbers];
    this.glyphs.push(...this.pointed, ...this.labelGlyphs());
  }

  tint(chosen, colour) {
    this.fills = this.fills.map((fill, cell) => (chosen(cell) ? mix(fill, colour, 0.72) : fill));
  }

  fill(cells, colour) {
    for (const cell of cells) this.fills[cell] = colour;
  }

  lineColour(style) {
    return this.colours.LINES[style % this.colours.LINES.length];
  }

  stripe(line, style, width, colour = this.lineColour(style), only = undefined) {
    const dashes = this.art.dashes[style % this.art.dashes.length];
    this.bands.push({ strokes: this.art.stripes[line], colour, width, dashes, only });
  }

  outline(cells, colour, width, style = 0) {
    const [inside, { sides, dashes }] = [new Set(cells), this.art];
    const only = (cell, index) => inside.has(cell) && !inside.has(sides.across[index]);
    this.bands.push({
      strokes: sides,
      colour,
      width,
      only,
      dashes: dashes[style],
      inset: 0.1 + width / 2,
    });
  }

  showLight() {
    this.fill(this.verdict.lit, this.colours.LIT);
    for (const { owner, spots, over } of this.verdict.beams
      .filter((beam) => beam.count)
      .sort((a, b) => a.over - b.over)) {
      const colour = over ? this.colours.ERROR : this.colours.BEAM;
      this.stripe(owner, 0, over ? 0.27 : 0.17, colour, (cell) => spots.includes(cell));
    }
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
    for (const [cells, pale, deep, shape, size] of [
      [verdict.unmet, colours.TOO_FEW, colours.LINES[0], "ring", 0.9],
      [verdict.broken, colours.TOO_MANY, colours.BROKEN_CLUE, "corners", 1.1],
    ]) {
      const clues = cells.filter((cell) => art.solid[cell]);
      this.fill(cells, pale);
      this.fill(clues, deep);
      this.pointed.push({ shape, size, cells: clues, colour: colours.WHITE });
    }
    for (const line of verdict.lines.filter((other) => other.over)) {
      const held = line.spots.filter((spot) => verdict.held.has(spot));
      for (const spot of held) this.wrong.add(spot);
      this.stripe(line.owner, 1, 0.2, colours.ERROR);
      this.labelLine(line, held[0] % this.puzzle.size, colours.ERROR);
    }
    const pairs = new Set(verdict.faults.apart);
    for (const pair of pairs)
      for (const cell of this.puzzle.rules.apart[pair]) this.wrong.add(cell);
    const only = (_, index) => pairs.has(index >> 1);
    if (pairs.size)
      this.bands.push({ strokes: art.links, colour: colours.ERROR, width: 0.4, only });
  }

  showHint({ areas, ties, ringed, aim, concluded, glyphs }) {
    const involved = new Set([
      ...ringed,
      ...areas.flatMap((area) => area.cells),
      ...ties.flatMap((tie) => tie.cells),
      ...this.verdict.lit,
    ]);
    const fine = this.art.buttons.length > 0;
    this.tint((cell) => !involved.has(cell) && !this.art.solid[cell], this.colours.FADED);
    for (const { cells, line, style } of areas) {
      if (line === null) this.outline(cells, this.lineColour(style), fine ? 0.08 : 0.16, style);
      else this.stripe(line, style, fine ? 0.09 : 0.14);
    }
    for (const tie of ties) this.bands.push({ ...tie, strokes: tie });
    // With two candidates in it, a cell can be shown without giving the step away.
    if (fine) this.fill(aim, this.colours.AIMED);
    this.fill(concluded, this.plain ? this.colours.CONCLUDED : this.colours.CONCLUDED_GREEN);
    this.pointed.push(...glyphs);
  }

  showMistakes(spots) {
    this.wrong = new Set(spots);
    this.fill(
      spots.map((spot) => spot % this.puzzle.size),
      this.colours.TOO_MANY,
    );
  }

  showFocus(cursor, errors) {
    const { verdict, colours } = this;
    const near = [
      ...this.puzzle.rules.apart.filter((pair) => pair.includes(cursor)).flat(),
      ...(verdict.numbers.find(({ owner }) => owner === cursor)?.spots ?? []),
    ].filter((cell) => cell !== cursor);
    // Shading would change the meaning of the error colours.
    if (!errors) {
      for (const cell of near) this.fills[cell] = deepen(this.fills[cell]);
      if (this.plain && !this.art.solid[cursor])
        this.fills[cursor] = mix(this.fills[cursor], colours.WHITE, 0.6);
    }
    if (near.length) this.outline([cursor, ...near], colours.MARK, 0.07);
    const lines = [...verdict.lines, ...verdict.beams].filter(({ spots }) =>
      spots.includes(cursor),
    );
    for (const [style, line] of lines.entries()) {
      const only = (cell) => line.spots.includes(cell);
      this.stripe(line.owner, style, this.plain ? 0.2 : 0.08, this.lineColour(style), only);
      if (this.plain) this.labelLine(line, cursor, this.lineColour(style));
    }
    this.outline([cursor], colours.CURSOR, 0.07);
  }

  /** Writes a line's count on an empty cell close to `near`, on the same face if possible. */
  labelLine(line, near, colour) {
    const cells = [...new Set(this.art.stripes[line.owner].cells)];
    const normal = (cell) => row(this.placement.frames, 3 * cell + 2, 3);
    const start = cells.indexOf(near);
    const [best] = cells
      .map((cell, place) => [
        cell,
        Math.abs(Math.abs(place - start) - 1.9) -
          3 * dot(normal(cell), normal(near)) +
          1.5 * this.play.crossed.has(cell),
      ])
      .filter(
        ([cell]) =>
          cell !== near &&
          !this.verdict.filled.has(cell) &&
          !this.labels.has(cell) &&
          !this.art.solid[cell],
      )
      .sort((a, b) => a[1] - b[1]);
    if (best) this.labels.set(best[0], [line, colour]);
  }

  *clues() {
    yield* this.art.fixed;
    const state = ({ over, under }) => (over ? "exceeded" : under ? "open" : "met");
    const states = new Map(this.verdict.numbers.map((number) => [number.owner, state(number)]));
    for (const [name, layers] of Object.entries(this.art.numbers)) {
      for (const layer of layers)
        yield { ...layer, cells: layer.cells.filter((cell) => states.get(cell) === name) };
    }
  }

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
      const names = all.map((cell) => this.lookOf(spotsOf(this.puzzle, cell)[piece], cell));
      for (const [name, layers] of Object.entries(looks)) {
        const cells = all.filter((cell) => names[cell] === name);
        for (const layer of layers) yield { ...layer, cells };
      }
    }
  }

  *labelGlyphs() {
    for (const [cell, [{ count, least, most }, colour]] of this.labels) {
      const aside = this.verdict.filled.has(cell) || (this.plain && this.play.crossed.has(cell));
      const [size, offset] = aside ? [0.5, [0, -0.6]] : [0.76, [0, 0]];
      const text = `text:${count}${least < most ? "≤" : "/"}${most}`;
      const place = { cells: [cell], offset, upright: true };
      yield { ...place, shape: "label", colour, size };
      const [shape, share] = text in this.art.shapes ? [text, 0.8] : ["text:!", 0.4];
      yield { ...place, shape, colour: this.colours.WHITE, size: share * size };
    }
  }
}
